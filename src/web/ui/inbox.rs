//! What waits for the reader, as every page shows it: the header's count, and a call to a round.

use maud::{Markup, html};

use super::{contests, paths};
use crate::app::inbox::{InboxSummary, Viewing};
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

/// The running round that waits for the reader, or 0.
pub fn due_round(summary: &InboxSummary) -> u8 {
    summary.event.and_then(|event| event.due_round).unwrap_or(0)
}

/// The banner for a round that has begun, and the long poll that brings the next. Anything else
/// that `is_new` gets a banner for a few seconds.
pub fn call(ctx: &PageContext, summary: &InboxSummary, viewing: Viewing, is_new: bool) -> Markup {
    let poll = paths::INBOX_POLL
        .href()
        .with("count", summary.count)
        .with("round", due_round(summary))
        .with_all(viewing.table.map(|code| ("table", code)))
        .with_all(viewing.event.map(|code| ("event", code)));
    html! {
        @if let Some(event) = summary.event {
            @if let Some(round) = event.due_round {
                a.called.button.primary
                    href=(ctx.url(paths::EVENT_PLAY.of(event.code)))
                    data-round-due=(event.code)
                {
                    (t!(ctx, "prompt-round", round = round)) " →"
                }
            } @else {
                // Without JavaScript, only the event's own page moves on by itself.
                noscript { (contests::back_to(ctx, ContestId::Event(event.code))) }
            }
        }
        @if is_new && due_round(summary) == 0 {
            a.called.brief.button.primary href=(ctx.url(paths::NEXT_GAME)) {
                (t!(ctx, "games-waiting", count = summary.count)) " →"
            }
        }
        @if summary.expects_more {
            i hx-get=(ctx.url(poll)) hx-trigger="load, again delay:20ms, every 3s"
                hx-sync="this:drop" {}
        }
    }
}
