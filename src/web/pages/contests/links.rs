//! The links to contests that other pages show.

use maud::{Markup, html};

use crate::app::contests::{ListedContest, Progress};
use crate::games::with_game;
use crate::table::ContestId;
use crate::web::games::contests::{DailyPages, DailyText};
use crate::web::games::{DEFAULT_CONTEST_GAME, with_contest_game};
use crate::web::http::{PageContext, RequestContext, WebError};
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::parts::line;
use crate::web::ui::{contests, paths};
use crate::wording::t;

/// A list item for today's daily of each game on offer that has one.
pub async fn dailies(request: &RequestContext) -> Result<Vec<Markup>, WebError> {
    let mut lines = Vec::new();
    for kind in request.page.branding.games.kinds() {
        lines.extend(with_contest_game!(daily, kind, G => daily_line::<G>(request).await?));
    }
    Ok(lines)
}

async fn daily_line<G: DailyPages>(request: &RequestContext) -> Result<Markup, WebError> {
    let ctx = &request.page;
    let today = request.app().contests.daily::<G>(request.player_id(), None).await?;
    let days = today.streak.days;
    let hint = html! {
        @match today.own {
            Progress::NotBegun => (G::daily_text(ctx, DailyText::Waiting)),
            progress => (G::progress_text(ctx, progress)),
        }
        @if days > 0 {
            " · "
            span data-daily-streak=(days) { (t!(ctx, "daily-streak-line", days = days)) }
        }
    };
    Ok(line(ctx, paths::DAILY, html! { (today.date.day()) }, &G::daily_title(ctx), hint))
}

/// A button that leads to `/daily`, if its game is on offer.
pub fn daily_button(ctx: &PageContext) -> Option<Markup> {
    let title = with_game!(DEFAULT_CONTEST_GAME, G => G::daily_title(ctx))?;
    let button = html! { a.button href=(ctx.url(paths::DAILY)) { (title) } };
    ctx.branding.games.contains(DEFAULT_CONTEST_GAME).then_some(button)
}

/// A button that leads to the form for a new event of the game `kind`.
pub fn host_event_button(ctx: &PageContext, kind: &str) -> Markup {
    let game = (kind != DEFAULT_CONTEST_GAME).then_some(("game", kind));
    html! {
        a.button href=(ctx.url(paths::EVENTS.href().with_all(game))) { (t!(ctx, "event-host")) }
    }
}

/// A card of the visitor's events and challenges, if they have any.
pub async fn own_contests(request: &RequestContext) -> Result<Markup, WebError> {
    let ctx = &request.page;
    let own = request.app().contests.of(request.player_id()).await?;
    Ok(html! {
        @if !own.is_empty() {
            section.card {
                h2 { (t!(ctx, "contests-own")) }
                ul.lines { @for contest in own { (contest_line(ctx, contest)) } }
            }
        }
    })
}

pub fn contest_line(ctx: &PageContext, contest: ListedContest) -> Markup {
    let ListedContest { id, kind, rules, format, entrants, .. } = &contest;
    let is_event = matches!(id, ContestId::Event(_));
    let variant = with_game!(kind, G => rules.of::<G>().map(|rules| G::variant(ctx, &rules)));
    let hint = html! {
        (variant.flatten().unwrap_or_default()) " · "
        @if is_event { (contests::format_name(ctx, *format, contest.is_at_own_pace)) " · " }
        (t!(ctx, "contest-players", count = (*entrants)))
        @match (contest.has_begun, contest.is_over) {
            _ if !is_event => {}
            (_, true) => { " · " (t!(ctx, "event-state-over")) }
            (true, _) => { " · " b.won { (t!(ctx, "event-state-running")) } }
            (false, _) => { " · " b.won { (t!(ctx, "event-waiting")) } }
        }
    };
    let token = if is_event { "★" } else { "!" };
    line(ctx, contests::page(*id), html! { (token) }, &contests::name(ctx, *id), hint)
}
