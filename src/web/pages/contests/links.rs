//! The links to contests that other pages show.

use maud::{Markup, html};

use crate::app::contests::{ListedContest, Progress, Today};
use crate::games::{Daily, same_deal_kind, with_kind, with_same_deal};
use crate::table::ContestId;
use crate::web::games::DEFAULT_CONTEST_GAME;
use crate::web::games::contests::SameDealPages;
use crate::web::http::{PageContext, RequestContext, WebError};
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::parts::line;
use crate::web::ui::rule_form::GameRules;
use crate::web::ui::{contests, paths};
use crate::wording::t;

/// A list item for today's daily of each game on offer, with the visitor's streak in it.
pub async fn dailies_with_streaks(request: &RequestContext) -> Result<Vec<Markup>, WebError> {
    let mut lines = Vec::new();
    for today in todays(request).await? {
        let streak = request.app().contests.streak(today.daily, request.player_id()).await?;
        lines.push(daily_line(&request.page, &today, streak.days));
    }
    Ok(lines)
}

/// The same without the streaks, whose cost grows with the days played.
pub async fn dailies(request: &RequestContext) -> Result<Vec<Markup>, WebError> {
    Ok(todays(request).await?.iter().map(|today| daily_line(&request.page, today, 0)).collect())
}

/// A card of today's dailies that the visitor has yet to finish, besides the one `shown`.
pub async fn other_dailies(request: &RequestContext, shown: Daily) -> Result<Markup, WebError> {
    let mut left = todays(request).await?;
    left.retain(|today| today.daily.kind != shown.kind && !today.own.is_done());
    Ok(html! {
        @if !left.is_empty() {
            ul.card.lines { @for today in &left { (daily_line(&request.page, today, 0)) } }
        }
    })
}

async fn todays(request: &RequestContext) -> Result<Vec<Today>, WebError> {
    let ctx = &request.page;
    let mut todays = Vec::new();
    for kind in ctx.branding.games.kinds().iter().filter_map(|game| same_deal_kind(game)) {
        if let Some(first) = first_daily(ctx, kind) {
            todays.push(request.app().contests.today(first, request.player_id()).await?);
        }
    }
    Ok(todays)
}

/// The daily of a game's `kind` that a new reader is offered.
fn first_daily(ctx: &PageContext, kind: &str) -> Option<Daily> {
    with_same_deal!(kind, G => Daily::by_rules::<G>(&G::first_rules(ctx)))?
}

fn daily_line(ctx: &PageContext, today: &Today, days: u32) -> Markup {
    with_same_deal!(today.daily.kind, G => line_of::<G>(ctx, today, days)).unwrap_or_default()
}

fn line_of<G: SameDealPages>(ctx: &PageContext, today: &Today, days: u32) -> Markup {
    let is_done = today.own.is_done();
    let hint = html! {
        span data-daily=(G::FAMILY) data-done[is_done] {
            @match today.own {
                Progress::NotBegun => (t!(ctx, "daily-waits")),
                progress => (G::progress_text(ctx, progress)),
            }
        }
        @if days > 0 {
            " · "
            span data-daily-streak=(days) { (t!(ctx, "daily-streak-line", days = days)) }
        }
    };
    let token = html! { @if is_done { "✓" } @else { (today.date.day()) } };
    let href = contests::of_daily(paths::DAILY.href(), today.daily);
    line(ctx, href, token, &G::daily_title(ctx), hint)
}

/// A button that leads to the daily of the first game on offer.
pub fn daily_button(ctx: &PageContext) -> Option<Markup> {
    let daily = first_daily(ctx, same_deal_kind(ctx.branding.games.front())?)?;
    let title = with_same_deal!(daily.kind, G => G::daily_title(ctx))?;
    let href = contests::of_daily(paths::DAILY.href(), daily);
    Some(html! { a.button href=(ctx.url(href)) { (title) } })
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
    let variant = with_kind!(kind, G => rules.of::<G>().map(|rules| G::variant(ctx, &rules)));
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
