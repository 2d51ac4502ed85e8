//! The buttons that step through a game or a line.

use maud::{Markup, html};

use crate::web::http::Reader;
use crate::wording::t;

/// `url` leads to the page after so many plies.
pub fn buttons(reader: &Reader, ply: usize, plies: usize, url: impl Fn(usize) -> String) -> Markup {
    let steps = [
        (0, "«", t!(reader, "hex-step-first")),
        (ply.saturating_sub(1), "‹", t!(reader, "hex-step-back")),
        (plies.min(ply + 1), "›", t!(reader, "hex-step-on")),
        (plies, "»", t!(reader, "hex-step-last")),
    ];
    html! {
        div.hex-steps {
            @for (to, sign, label) in steps {
                a.button.idle[to == ply] href=(url(to)) rel="nofollow" aria-label=(label) title=(label) { (sign) }
            }
        }
    }
}
