//! The buttons that step through a game or a line.

use maud::{Markup, html};

use crate::web::http::PageContext;
use crate::wording::t;

/// The buttons for first, back, forward and last. `url` gives the page after a number of plies.
pub fn buttons(
    ctx: &PageContext,
    ply: usize,
    plies: usize,
    url: impl Fn(usize) -> String,
) -> Markup {
    let steps = [
        (0, "«", t!(ctx, "hex-step-first")),
        (ply.saturating_sub(1), "‹", t!(ctx, "step-back")),
        (plies.min(ply + 1), "›", t!(ctx, "step-on")),
        (plies, "»", t!(ctx, "hex-step-last")),
    ];
    html! {
        div.steps {
            @for (to, sign, label) in steps {
                a.button.idle[to == ply] href=(url(to)) rel="nofollow" aria-label=(label)
                    title=(label)
                {
                    (sign)
                }
            }
        }
    }
}
