//! Finding an event, and showing it on a phone or a projector.

use actix_web::web::Path;
use maud::{Markup, html};

use super::event_renderer::EventRenderer;
use super::{contest_page, projector, redirect_to_attempt};
use crate::app::contests::{ContestError, EventStage, EventView, Progress, Scoreboard};
use crate::app::inbox::Viewing;
use crate::app::reviews::AssessmentScope;
use crate::base::ids::TableCode;
use crate::runtime::Error;
use crate::table::ContestId;
use crate::web::games::contests::EventPages;
use crate::web::http::{Fields, Href, Limit, Reply, RequestContext, WebError};
use crate::web::ui::form_error::FormError;
use crate::web::ui::regions::Regions;
use crate::web::ui::{contests, live, paths};

/// The event that a request has found.
pub struct OpenEvent {
    pub request: RequestContext,
    pub code: TableCode,
    pub scoreboard: Scoreboard,
}

/// Evaluates the reply `$body` with `$game` as the game of the [`OpenEvent`] `$event`.
macro_rules! with_event_game {
    ($event:expr, $game:ident => $body:expr) => {{
        use $crate::web::games::with_contest_game;
        let kind = $event.scoreboard.game().await?;
        $crate::web::pages::contests::or_not_found(with_contest_game!(event, &kind, $game => $body))
    }};
}
pub(super) use with_event_game;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Phone,
    Projector,
}

/// Why a form was refused, and the name that was typed in it. The default is no refusal.
#[derive(Clone, Copy, Default)]
pub struct RejectedForm<'a> {
    pub error: Option<&'a FormError>,
    pub typed_name: Option<&'a str>,
}

pub async fn show(request: RequestContext, code: Path<String>, query: Fields) -> Reply {
    OpenEvent::find(request, &code).await?.show(Screen::Phone, &query).await
}

pub async fn show_projector(request: RequestContext, code: Path<String>, query: Fields) -> Reply {
    OpenEvent::find(request, &code).await?.show(Screen::Projector, &query).await
}

/// Redirects to the entrant's table, or to the event's page if no round is running.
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
        if fields.get("screen").is_some() { Self::Projector } else { Self::Phone }
    }

    pub fn href(self, code: TableCode) -> Href {
        match self {
            Self::Phone => paths::EVENT.of(code),
            Self::Projector => paths::EVENT_SCREEN.of(code),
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
    pub async fn view<G: EventPages>(&self) -> Result<EventView<G>, WebError> {
        let view = self.scoreboard.event(self.request.player_id()).await?;
        if !view.is_assessed() {
            self.request.app().reviews.start_assessing(self.games(), self.request.requester());
        }
        Ok(view)
    }

    fn games(&self) -> AssessmentScope {
        AssessmentScope::Contest(ContestId::Event(self.code))
    }

    /// Like [`Self::view`], but first waits for the assessments that break the last round's ties.
    pub async fn assessed_view<G: EventPages>(&self) -> Result<EventView<G>, WebError> {
        let view = self.view().await?;
        if view.is_assessed() {
            return Ok(view);
        }
        self.request.jobs().catch_up_on(self.games()).await;
        self.view().await
    }

    async fn show(&self, screen: Screen, query: &Fields) -> Reply {
        match live::note_script(&self.request, query, screen.href(self.code)) {
            Some(response) => Ok(response),
            None => with_event_game!(self, G => {
                self.page::<G>(screen, RejectedForm::default()).await
            }),
        }
    }

    pub async fn page<G: EventPages>(&self, screen: Screen, rejected: RejectedForm<'_>) -> Reply {
        let request = &self.request;
        let ctx = &request.page;
        let here = screen.href(self.code);
        let view = self.assessed_view::<G>().await?;
        let mut regions = Regions::new(self.code, None);
        let content = self.render(screen, &view, rejected.typed_name, &mut regions).await?;
        let reloads =
            !regions.holds_inputs && rejected.error.is_none() && view.stage != EventStage::Over;
        let body = html! {
            div #notice { @if let Some(error) = rejected.error { (error.notice(ctx)) } }
            (content)
            input #seen type="hidden" name="seen" value=(regions.finish().0);
        };
        let head = if screen == Screen::Phone && should_go_to_table(&view) {
            let refresh = format!("0;url={}", ctx.url(paths::EVENT_PLAY.of(self.code)));
            let redirect = html! { meta http-equiv="refresh" content=(refresh); };
            live::without_script(request.script, redirect)
        } else {
            html! { @if reloads { (live::reload(request.script)) } }
        };
        let poll = paths::EVENT_POLL
            .of(self.code)
            .with_all((screen == Screen::Projector).then_some(("screen", 1)));
        let persistent = live::poller(ctx, request.script, &here, poll, reloads);
        let title = contests::name(ctx, ContestId::Event(self.code));
        let mut page = contest_page::<G>(title, body).with_head(head).with_htmx(persistent);
        if screen == Screen::Projector {
            page = page.with_style("projector.css");
        }
        let viewing = Viewing { event: Some(self.code), ..Viewing::default() };
        let mut response =
            page.viewing(viewing).shown_at(here.clone()).unlisted().answer(request).await;
        if reloads {
            live::finish_reloading_page(request, &mut response, here);
        }
        Ok(response)
    }

    /// The part of the page that the long poll keeps up to date.
    pub async fn render<G: EventPages>(
        &self,
        screen: Screen,
        view: &EventView<G>,
        typed_name: Option<&str>,
        regions: &mut Regions<'_>,
    ) -> Result<Markup, WebError> {
        let renderer = EventRenderer { ctx: &self.request.page, code: self.code, view };
        match screen {
            Screen::Phone => Ok(renderer.phone(typed_name, regions)),
            Screen::Projector => projector::render(self, &renderer, regions).await,
        }
    }
}

/// Whether the visitor is in the running round, and has yet to open their table.
pub fn should_go_to_table<G: EventPages>(view: &EventView<G>) -> bool {
    let has_time = matches!(view.stage, EventStage::Running { left } if !left.is_zero());
    has_time && view.you().is_some_and(|you| you.progress == Progress::NotBegun)
}
