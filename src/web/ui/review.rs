//! What all reviews share.

use maud::{Markup, html};

use super::paths;
use crate::app::reviews::Finished;
use crate::base::ids::GameKey;
use crate::games::{Game, Seat};
use crate::table::{ContestId, RoundId};
use crate::web::http::{PageContext, RequestContext, WebError};
use crate::wording::t;

/// The stylesheet for analysis, wherever it is shown: in reviews, drills and contests.
pub const STYLE: &str = "review.css";

/// A link back to the game's contest. With none it leads one of its players to its table, while
/// that still shows this game. An event's code lets its holder in, so only those in it get that.
pub async fn way_back(request: &RequestContext, key: GameKey) -> Result<Markup, WebError> {
    let ctx = &request.page;
    let player = request.player_id();
    if let Some(RoundId { contest, .. }) = request.app().contests.round_of(key).await? {
        let is_known = match contest {
            ContestId::Event(code) => request.app().contests.is_known_to(code, player).await?,
            _ => true,
        };
        return Ok(html! { @if is_known { (super::contests::back_to(ctx, contest)) } });
    }
    let code = request.app().tables.showing(player, key).await?;
    Ok(html! {
        @if let Some(code) = code {
            a.back href=(ctx.url(paths::TABLE.of(code))) { (t!(ctx, "back-to-table")) }
        }
    })
}

/// Says so, if a game against a robot was practice.
pub fn practice_note(ctx: &PageContext, is_practice: bool) -> Markup {
    html! { @if is_practice { p.hint data-practice { (t!(ctx, "review-practice")) } } }
}

/// The finished game of kind `G` that `key` names, if the visitor may see it.
pub async fn load<G: Game>(
    request: &RequestContext,
    key: GameKey,
) -> Result<Finished<G>, WebError> {
    request.app().reviews.finished(request.player_id(), key).await?.ok_or(WebError::NoSuchGame)
}

/// The part of a page that a background job fills in. Until it `is_done`, htmx fetches the page
/// again and swaps this part in. The page must call
/// [`Page::refreshing_until`](super::page::Page::refreshing_until).
pub fn pending_section(ctx: &PageContext, is_done: bool, content: Markup) -> Markup {
    // The server holds a request that names a job, so that one can go at once.
    let trigger = ctx.awaited_job.get().map_or("every 2s", |_| "load delay:200ms, every 3s");
    html! {
        @if is_done {
            div #analysis { (content) }
        } @else {
            div #analysis
                aria-busy="true"
                hx-get=(ctx.refill_url())
                hx-select-oob="#analysis,#also-analysis,#caption"
                hx-trigger=(trigger)
                hx-sync="this:drop"
            {
                (content)
            }
        }
    }
}

/// A second such part, which is fetched with the first.
pub fn second_pending_section(content: Markup) -> Markup {
    html! { div #also-analysis { (content) } }
}

/// A third, within a line of text.
pub fn pending_caption(content: &Markup) -> Markup {
    html! { span #caption { (content) } }
}

/// A placeholder for a job's result.
pub fn working(ctx: &PageContext) -> Markup {
    html! { p.hint.working data-pending { (t!(ctx, "review-working")) } }
}

/// A note that the page leaves out a game which is still being analysed.
pub fn not_yet_assessed(ctx: &PageContext) -> Markup {
    html! { p.hint data-pending { (t!(ctx, "review-not-yet-assessed")) } }
}

/// A placeholder that fetches the review's headline for `seat`, so that the game's last move need
/// not wait for the analysis.
pub fn awaited_headline(ctx: &PageContext, key: GameKey, seat: Seat) -> Markup {
    let url = ctx.url(paths::REVIEW.of(key).with("headline", seat.number()));
    html! {
        p #headline hx-get=(url) hx-trigger="load delay:200ms, every 3s" hx-sync="this:drop" {}
    }
}

/// The out-of-band swaps that answer [`awaited_headline`]: the sentence if it is ready, and the
/// result to share.
pub fn headline(sentence: Option<String>, result: Markup) -> Markup {
    html! {
        @if let Some(sentence) = sentence { p #headline hx-swap-oob="true" { (sentence) } }
        div #result hx-swap-oob="true" { (result) }
    }
}
