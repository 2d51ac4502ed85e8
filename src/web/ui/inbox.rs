//! What waits for the reader, as every page shows it: the header's count, and a banner.

use maud::{Markup, html};

use super::{contests, paths};
use crate::app::inbox::{InboxSummary, Viewing};
use crate::app::lobby::SeekStatus;
use crate::table::ContestId;
use crate::web::http::PageContext;
use crate::wording::t;

pub fn badge(ctx: &PageContext, count: u32) -> Markup {
    html! {
        @if count > 0 {
            b.count-badge
                data-waiting=(count)
                role="img"
                aria-label=(t!(ctx, "games-waiting", count = count))
            {
                (count)
            }
        }
    }
}

/// The out-of-band swap that brings the header's count up to date.
pub fn badge_update(ctx: &PageContext, count: u32) -> Markup {
    html! { span #waiting hx-swap-oob="innerHTML" { (badge(ctx, count)) } }
}

/// The banner's part of a summary, as a poll names it.
pub fn banner_state(summary: &InboxSummary) -> String {
    let round = summary.event.and_then(|event| event.due_round).unwrap_or(0);
    match summary.seek {
        Some(SeekStatus::Paired(code)) => format!("{round}-{code}"),
        Some(SeekStatus::Seeking) => format!("{round}-seeking"),
        None => round.to_string(),
    }
}

/// The banner for an opponent who has been found or a round that has begun, and the long poll that
/// brings the next. Anything else that `is_new` gets a banner for a few seconds.
pub fn call(ctx: &PageContext, summary: &InboxSummary, viewing: Viewing, is_new: bool) -> Markup {
    let poll = paths::INBOX_POLL
        .href()
        .with("count", summary.count)
        .with("banner", banner_state(summary))
        .with_all(viewing.table.map(|code| ("table", code)))
        .with_all(viewing.event.map(|code| ("event", code)))
        .with_all(viewing.lobby.then_some(("lobby", 1)));
    let due_round = summary.event.and_then(|event| Some((event.code, event.due_round?)));
    html! {
        @if let Some(SeekStatus::Paired(code)) = summary.seek {
            a.called.button.primary href=(ctx.url(paths::TABLE.of(code))) data-called=(code) {
                (t!(ctx, "call-paired")) " →"
            }
        } @else if let Some((code, round)) = due_round {
            @let play = ctx.url(paths::EVENT_PLAY.of(code));
            a.called.button.primary href=(play) data-round-due=(code) {
                (t!(ctx, "prompt-round", round = round)) " →"
            }
        } @else if is_new {
            a.called.brief.button.primary href=(ctx.url(paths::NEXT_GAME)) {
                (t!(ctx, "games-waiting", count = summary.count)) " →"
            }
        }
        @if summary.seek == Some(SeekStatus::Seeking) {
            a.seeking href=(ctx.url(paths::LOBBY)) { (t!(ctx, "call-seeking")) }
        }
        @if let Some(event) = summary.event.filter(|event| event.due_round.is_none()) {
            // Without JavaScript, only the event's own page moves on by itself.
            noscript { (contests::back_to(ctx, ContestId::Event(event.code))) }
        }
        @if summary.expects_more {
            i hx-get=(ctx.url(poll)) hx-trigger="load, again delay:20ms, every 3s"
                hx-sync="this:drop" {}
        }
    }
}
