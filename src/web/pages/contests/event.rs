//! Finding an event, and showing it on a phone or a projector.

use actix_web::web::Path;
use maud::{Markup, html};

use super::event_renderer::{EventRenderer, FormatParts};
use super::{projector, redirect_to_attempt, same_deal, standings, tournament};
use crate::app::contests::{ContestError, EventStage, EventView, Order, Scoreboard};
use crate::app::inbox::Viewing;
use crate::app::reviews::AssessmentScope;
use crate::base::ids::TableCode;
use crate::games::{with_game, with_same_deal};
use crate::runtime::Error;
use crate::table::ContestId;
use crate::web::games::contests::SameDealPages;
use crate::web::http::{Fields, Href, Limit, Reply, RequestContext, WebError};
use crate::web::ui::form_error::FormError;
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::page::Page;
use crate::web::ui::regions::Regions;
use crate::web::ui::{contests, live, paths, review};

/// The event that a request has found.
pub struct OpenEvent {
    pub request: RequestContext,
    pub code: TableCode,
    pub scoreboard: Scoreboard,
}

/// Which of an event's two live pages is meant, and what it is to show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Phone(Order),
    /// With the earlier round that it looks back on, if any.
    Projector(Order, Option<u8>),
}

/// Why a form was refused, and the name that was typed in it. The default is no refusal.
#[derive(Clone, Copy, Default)]
pub struct RejectedForm<'a> {
    pub error: Option<&'a FormError>,
    pub typed_name: Option<&'a str>,
}

pub async fn show(request: RequestContext, code: Path<String>, query: Fields) -> Reply {
    let screen = Screen::Phone(standings::order_in(&query));
    OpenEvent::find(request, &code).await?.show(screen, &query).await
}

pub async fn show_projector(request: RequestContext, code: Path<String>, query: Fields) -> Reply {
    let screen = Screen::Projector(standings::order_in(&query), query.parsed("round"));
    OpenEvent::find(request, &code).await?.show(screen, &query).await
}

/// Redirects to the entrant's table, or to the event's page if they have none just now.
pub async fn play(request: RequestContext, code: Path<String>) -> Reply {
    let OpenEvent { request, code, .. } = OpenEvent::find(request, &code).await?;
    match request.app().contests.play_round(code, request.player_id()).await {
        Err(Error::Refused(ContestError::NoRoundRunning)) => {
            Ok(request.redirect(paths::EVENT.of(code)))
        }
        Err(Error::Refused(ContestError::NotEntered)) if request.is_browser => {
            Ok(request.redirect(paths::EVENT.of(code)))
        }
        attempt => Ok(redirect_to_attempt(&request, attempt?)),
    }
}

impl Screen {
    /// The screen that sent a form or a poll.
    pub fn of(fields: &Fields) -> Self {
        let order = standings::order_in(fields);
        match fields.get("screen") {
            Some(_) => Self::Projector(order, fields.parsed("back_on")),
            None => Self::Phone(order),
        }
    }

    pub fn is_phone(self) -> bool {
        matches!(self, Self::Phone(_))
    }

    pub fn order(self) -> Order {
        let (Self::Phone(order) | Self::Projector(order, _)) = self;
        order
    }

    pub fn in_order(self, order: Order) -> Self {
        match self {
            Self::Phone(_) => Self::Phone(order),
            Self::Projector(_, round) => Self::Projector(order, round),
        }
    }

    pub fn href(self, code: TableCode) -> Href {
        let page = match self {
            Self::Phone(_) => paths::EVENT.of(code),
            Self::Projector(_, round) => {
                paths::EVENT_SCREEN.of(code).with_all(round.map(|round| ("round", round)))
            }
        };
        standings::in_order(page, self.order())
    }

    fn poll(self, code: TableCode) -> Href {
        let poll = standings::in_order(paths::EVENT_POLL.of(code), self.order());
        match self {
            Self::Phone(_) => poll,
            Self::Projector(_, round) => {
                poll.with("screen", 1).with_all(round.map(|round| ("back_on", round)))
            }
        }
    }
}

impl OpenEvent {
    /// A wrong code counts against the visitor's rate limit, as it does for a table.
    pub async fn find(request: RequestContext, typed: &str) -> Result<Self, WebError> {
        if let Ok(code) = typed.parse()
            && let Some(is_known) = request.app().contests.knows(code, request.player_id()).await?
        {
            if !is_known {
                request.may_try_code()?;
            }
            let scoreboard = request.app().contests.scoreboard(ContestId::Event(code));
            return Ok(Self { request, code, scoreboard });
        }
        request.spend(Limit::WrongCodes)?;
        Err(ContestError::NoSuchContest.into())
    }

    /// It also starts on any assessments that the standings lack.
    pub async fn view(&self, order: Order) -> Result<EventView, WebError> {
        let view = self.scoreboard.event(self.request.player_id(), order).await?;
        if !view.is_assessed() {
            self.request.app().reviews.start_assessing(self.games(), self.request.requester());
        }
        Ok(view)
    }

    fn games(&self) -> AssessmentScope {
        AssessmentScope::Contest(ContestId::Event(self.code))
    }

    /// Like [`Self::view`], but first waits a little for those assessments. A tournament's are too
    /// slow for that, unless its standings go by them.
    pub async fn assessed_view(&self, order: Order) -> Result<EventView, WebError> {
        let view = self.view(order).await?;
        let is_worth_waiting =
            !view.plan.is_tournament() || order == Order::Skill || view.stage == EventStage::Over;
        if view.is_assessed() || !is_worth_waiting {
            return Ok(view);
        }
        self.request.jobs().catch_up_on(self.games()).await;
        self.view(order).await
    }

    async fn show(&self, screen: Screen, query: &Fields) -> Reply {
        match live::note_script(&self.request, query, screen.href(self.code)) {
            Some(response) => Ok(response),
            None => self.page(screen, RejectedForm::default()).await,
        }
    }

    pub async fn page(&self, screen: Screen, rejected: RejectedForm<'_>) -> Reply {
        let request = &self.request;
        let ctx = &request.page;
        let here = screen.href(self.code);
        let view = self.assessed_view(screen.order()).await?;
        let mut regions = Regions::new(self.code, None);
        let content = self.render(screen, &view, rejected, &mut regions).await?;
        let reloads =
            !regions.holds_inputs && rejected.error.is_none() && view.stage != EventStage::Over;
        let body = html! {
            div #notice { @if let Some(error) = rejected.error { (error.notice(ctx)) } }
            (content)
            input #seen type="hidden" name="seen" value=(regions.finish().0);
        };
        let head = if screen.is_phone() && view.calls_to_table() {
            let refresh = format!("0;url={}", ctx.url(paths::EVENT_PLAY.of(self.code)));
            let redirect = html! { meta http-equiv="refresh" content=(refresh); };
            live::without_script(request.script, redirect)
        } else {
            html! { @if reloads { (live::reload(request.script)) } }
        };
        let persistent = live::poller(ctx, request.script, &here, screen.poll(self.code), reloads);
        let title = contests::name(ctx, ContestId::Event(self.code));
        let mut page = event_page(&view, title, body).with_head(head).with_htmx(persistent);
        if !screen.is_phone() {
            let own = with_same_deal!(&view.game, G => G::STUDY_STYLES).unwrap_or_default();
            page = own.iter().copied().fold(page, Page::with_style).with_style("projector.css");
        }
        let viewing = Viewing { event: Some(self.code), ..Viewing::default() };
        let mut response = page.viewing(viewing).shown_at(here.clone()).answer(request).await;
        if reloads {
            live::finish_reloading_page(request, &mut response, here);
        }
        Ok(response)
    }

    /// The part of the page that the long poll keeps up to date.
    pub async fn render(
        &self,
        screen: Screen,
        view: &EventView,
        rejected: RejectedForm<'_>,
        regions: &mut Regions<'_>,
    ) -> Result<Markup, WebError> {
        let renderer = EventRenderer { ctx: &self.request.page, code: self.code, view, screen };
        let parts = self.format_parts(&renderer).await?;
        Ok(match screen {
            Screen::Phone(_) => renderer.phone(&parts, rejected, regions),
            Screen::Projector(..) => projector::render(&renderer, &parts, regions),
        })
    }

    async fn format_parts(&self, renderer: &EventRenderer<'_>) -> Result<FormatParts, WebError> {
        let game = &renderer.view.game;
        let parts = match renderer.view.plan.is_tournament() {
            true => with_game!(game, G => tournament::parts::<G>(renderer)),
            false => with_same_deal!(game, G => same_deal::parts::<G>(self, renderer).await?),
        };
        Ok(parts.flatten().ok_or(ContestError::NoSuchContest)?)
    }
}

/// A page about an event, with the stylesheets that it needs.
pub fn event_page(view: &EventView, title: String, body: Markup) -> Page {
    let own =
        with_same_deal!(&view.game, G => G::stylesheets()).filter(|_| !view.plan.is_tournament());
    let styles = own.into_iter().flatten().chain([review::STYLE, contests::STYLE, "events.css"]);
    styles.fold(Page::new(title, body), Page::with_style).unlisted()
}

/// Starts on the puzzles of the event's next round, so that its host will not have to wait.
pub fn prepare_ahead(request: &RequestContext, code: TableCode) {
    let contests = request.app().contests.clone();
    let host = request.player_id();
    let requester = request.requester();
    // What fails here is tried again when the round starts.
    tokio::spawn(async move { contests.prepare_next_rounds(code, host, requester).await });
}
