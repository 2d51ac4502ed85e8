//! The form that opens an event. Its game, its format and where it is played are chosen by links,
//! since each has fields of its own.

use maud::{Markup, html};

use super::event::prepare_ahead;
use super::event_plan::{self, DEFAULT_ROUNDS, DEFAULT_SECONDS, FORMATS};
use crate::app::contests::{Format, Plan};
use crate::games::{same_deal_kind, with_kind, with_same_deal};
use crate::web::games::DEFAULT_CONTEST_GAME;
use crate::web::games::contests::{EventText, SameDealPages};
use crate::web::http::{Fields, Href, Limit, PageContext, Reply, RequestContext, WebError};
use crate::web::pages::start::read_game;
use crate::web::ui::contests::{self, format_name};
use crate::web::ui::form_error::FormError;
use crate::web::ui::game_info::offered_games;
use crate::web::ui::page::Page;
use crate::web::ui::parts::{hidden, post_form, tabs, tick};
use crate::web::ui::paths;
use crate::web::ui::rule_field::{self, RuleField};
use crate::web::ui::rule_form::{GameRules, RuleForm, differences};
use crate::wording::t;

/// The lengths of a round, and the days, that the form offers. Any other can be posted.
const OFFERED_MINUTES: [u16; 6] = [1, 3, 5, 10, 30, 60];
const OFFERED_DAYS: [u8; 6] = [1, 3, 7, 14, 30, 90];

/// A format as the form offers it.
#[derive(Clone, Copy, PartialEq)]
struct Kind {
    format: Format,
    is_at_own_pace: bool,
    is_on_boards: bool,
}

pub async fn form(request: RequestContext, query: Fields) -> Reply {
    page(&request, &query, None).await
}

pub async fn open(request: RequestContext, fields: Fields) -> Reply {
    let ctx = &request.page;
    let kind = match fields.filled("game") {
        Some(_) => read_game(ctx, &fields),
        None if ctx.branding.games.contains(DEFAULT_CONTEST_GAME) => Ok(DEFAULT_CONTEST_GAME),
        None => return Err(WebError::NotOffered),
    };
    let plan = kind.and_then(|game| Ok((game, event_plan::read_plan(ctx, &fields)?)));
    let opened = match plan {
        Ok((game, plan)) => {
            let played = kind_of(game, plan.format);
            with_kind!(played, G => open_event::<G>(&request, &fields, plan).await)
        }
        Err(message) => Some(Err(message.into())),
    };
    match opened.ok_or(WebError::NoSuchPage)? {
        Ok(event) => Ok(request.redirect(event)),
        Err(error) => Ok(error.finish(page(&request, &fields, Some(&error)).await?)),
    }
}

/// What is played at the tables of an event of `game`: that, or its puzzles.
fn kind_of(game: &str, format: Format) -> &str {
    same_deal_kind(game).filter(|_| format == Format::SameDeal).unwrap_or(game)
}

async fn open_event<G: GameRules>(
    request: &RequestContext,
    fields: &Fields,
    plan: Plan,
) -> Result<Href, FormError> {
    let rules = event_plan::read_rules::<G>(&request.page, fields, plan)?;
    let group = event_plan::read_group(&request.page, fields)?;
    request.spend(Limit::NewTables)?;
    let code =
        request.app().contests.open_event::<G>(&request.identity, &rules, plan, group).await?;
    prepare_ahead(request, code);
    Ok(paths::EVENT.of(code))
}

async fn page(request: &RequestContext, typed: &Fields, error: Option<&FormError>) -> Reply {
    let ctx = &request.page;
    let offered = &ctx.branding.games;
    let game = [typed.filled("game"), Some(DEFAULT_CONTEST_GAME)].into_iter().flatten();
    let game = game.into_iter().find(|kind| offered.contains(kind)).unwrap_or(offered.front());
    let kinds = Kind::all(typed.get("board") == Some("on"));
    let is_chosen = |kind: &&Kind| {
        typed.get("format") == Some(kind.field())
            && kind.is_at_own_pace == typed.filled("days").is_some()
    };
    let kind = *kinds.iter().find(is_chosen).unwrap_or(&kinds[0]);
    let group = typed.filled("group");
    let href = |game: &str, kind: Kind| {
        let page = paths::EVENTS.href().with("game", game).with("format", kind.field());
        page.with_all(kind.is_at_own_pace.then_some(("days", kind.default_days())))
            .with_all(kind.is_on_boards.then_some(("board", "on")))
            .with_all(group.map(|key| ("group", key)))
    };
    let games = offered_games(ctx).into_iter().map(|(it, name)| (href(it, kind), name, it == game));
    let formats = kinds.iter().map(|&it| (href(game, it), it.name(ctx, game), it == kind));
    let places = [(false, t!(ctx, "event-on-phones")), (true, t!(ctx, "event-on-boards"))].map(
        |(is_on_boards, name)| {
            (href(game, Kind { is_on_boards, ..kind }), name, is_on_boards == kind.is_on_boards)
        },
    );
    let form = html! {
        (hidden("game", game)) (hidden("format", kind.field()))
        @if let Some(key) = group { (hidden("group", key)) }
        (plan_inputs(ctx, kind, typed))
        button.primary { (t!(ctx, "event-open")) }
        details open[error.is_some()] {
            summary { (t!(ctx, "rules-title")) }
            @let played = kind_of(game, kind.format);
            (with_kind!(played, G => rule_inputs::<G>(ctx, kind, typed)).unwrap_or_default())
        }
    };
    let body = html! {
        div.narrow {
            h1 { (t!(ctx, "event-host")) }
            @if let Some(error) = error { (error.notice(ctx)) }
            @if offered.kinds().len() > 1 { (tabs(ctx, &t!(ctx, "rule-game"), games)) }
            (tabs(ctx, &t!(ctx, "event-format"), formats))
            @if kind.format != Format::SameDeal { (tabs(ctx, &t!(ctx, "event-where"), places)) }
            section.card { p { (kind.tagline(ctx, game)) } (post_form(ctx, paths::EVENTS, form)) }
            p.hint { (t!(ctx, "event-host-hint")) }
        }
    };
    let page = Page::new(t!(ctx, "event-host"), body).with_style(contests::STYLE);
    Ok(page.shown_at(href(game, kind)).answer(request).await)
}

fn plan_inputs(ctx: &PageContext, kind: Kind, typed: &Fields) -> Markup {
    let lengths = OFFERED_MINUTES.map(|minutes| ((60 * minutes).to_string(), minutes.to_string()));
    let days = OFFERED_DAYS.map(|days| (days.to_string(), days.to_string()));
    let rounds = RuleField::number("rounds", t!(ctx, "event-rounds"), DEFAULT_ROUNDS, Plan::ROUNDS);
    let length = RuleField::new(
        "seconds",
        t!(ctx, "event-minutes"),
        DEFAULT_SECONDS.to_string(),
        lengths.into(),
    );
    let days =
        RuleField::new("days", t!(ctx, "event-days"), kind.default_days().to_string(), days.into());
    let fields = match kind.format {
        Format::SameDeal if kind.is_at_own_pace => vec![rounds, days],
        Format::SameDeal => vec![rounds, length],
        Format::Swiss => vec![rounds],
        Format::RoundRobin => Vec::from_iter(kind.is_at_own_pace.then_some(days)),
    };
    html! {
        (rule_field::inputs(&fields, typed))
        @if kind.is_on_boards {
            (hidden("board", "on"))
            p.hint { (t!(ctx, "event-on-boards-hint")) }
        } @else if kind.format != Format::SameDeal {
            p { (tick("rated", &t!(ctx, "event-rated-label"), typed)) }
        }
    }
}

fn rule_inputs<G: GameRules>(ctx: &PageContext, kind: Kind, typed: &Fields) -> Markup {
    let (rules, policy) = event_plan::base_rules::<G>(kind.format);
    let mut form = RuleForm::of_rules::<G>(ctx, &rules, policy);
    form.fields.retain(|field| field.name != "clock" || !kind.is_at_own_pace && !kind.is_on_boards);
    let own = differences::<G>(ctx, &G::first_rules(ctx), &G::Rules::default(), policy);
    let own = own.iter().map(|field| (field.name.as_str(), field.value.as_str()));
    let chosen =
        own.chain(typed.pairs()).fold(Fields::default(), |all, (name, it)| all.with(name, it));
    html! { (rule_field::inputs(&form.fields, &chosen)) (form.extras(&chosen)) }
}

impl Kind {
    /// The default comes first.
    fn all(is_on_boards: bool) -> Vec<Self> {
        let kinds = [
            (Format::SameDeal, false),
            (Format::SameDeal, true),
            (Format::Swiss, false),
            (Format::RoundRobin, false),
            (Format::RoundRobin, true),
        ];
        let kind = |(format, is_at_own_pace)| Self {
            format,
            is_at_own_pace,
            is_on_boards: is_on_boards && format != Format::SameDeal,
        };
        kinds.map(kind).into()
    }

    fn default_days(self) -> u8 {
        if self.format == Format::SameDeal { 7 } else { 30 }
    }

    fn field(self) -> &'static str {
        FORMATS.iter().find(|&&(_, format)| format == self.format).map_or("", |(text, _)| text)
    }

    fn name(self, ctx: &PageContext, game: &str) -> String {
        match self.format {
            Format::SameDeal if !self.is_at_own_pace => {
                same_deal_text(ctx, game, EventText::Format)
            }
            format => format_name(ctx, format, self.is_at_own_pace),
        }
    }

    fn tagline(self, ctx: &PageContext, game: &str) -> String {
        let most = self.format.max_entrants();
        match self.format {
            Format::SameDeal if self.is_at_own_pace => t!(ctx, "homework-tagline", most = most),
            Format::SameDeal => same_deal_text(ctx, game, EventText::Tagline),
            Format::Swiss => t!(ctx, "swiss-tagline", most = most),
            Format::RoundRobin if self.is_at_own_pace => t!(ctx, "league-tagline", most = most),
            Format::RoundRobin => t!(ctx, "round-robin-tagline", most = most),
        }
    }
}

fn same_deal_text(ctx: &PageContext, game: &str, text: EventText) -> String {
    let kind = kind_of(game, Format::SameDeal);
    with_same_deal!(kind, G => G::event_text(ctx, &Default::default(), text)).unwrap_or_default()
}
