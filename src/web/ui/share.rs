//! Passing something on: as text to select, or by a plain link to the phone's own apps.

use maud::{Markup, html};

use crate::web::http::{PageContext, encode_segment};
use crate::wording::t;

/// The query field that carries a result's grid, so that a link's preview shows only what the
/// player chose to share.
pub const GRID_FIELD: &str = "grid";

/// A result as `text` that gives nothing away, with its `link`. A link that does give something
/// away stands apart, under a `hint` that says so.
pub fn grid(ctx: &PageContext, text: &str, link: &str, hint: Option<String>) -> Markup {
    html! {
        p.hint { (t!(ctx, "review-share-grid")) }
        @match hint {
            Some(hint) => { pre.grid { (text) } p.hint { (hint) } (selectable(link)) }
            None => pre.grid { (text) "\n" a href=(link) tabindex="-1" { (link) } },
        }
        (apps(ctx, &format!("{text}\n{link}")))
    }
}

/// A link as text that one tap selects. By itself it suits a secret, which is not for sending.
pub fn selectable(url: &str) -> Markup {
    html! { p.link { a href=(url) { (url) } } }
}

/// A link to give to others.
pub fn link(ctx: &PageContext, url: &str) -> Markup {
    html! { (selectable(url)) (apps(ctx, url)) }
}

/// Links that open a new text message, e-mail or WhatsApp message with `text` in it.
pub fn apps(ctx: &PageContext, text: &str) -> Markup {
    // A mail's lines end in CRLF (RFC 6068), and iPhones need the `&` in a text message's link.
    let mail = text.replace('\n', "\r\n");
    html! {
        p.apps {
            a.button.small href={ "sms:?&body=" (encode_segment(text)) } { (t!(ctx, "share-sms")) }
            a.button.small href={ "mailto:?body=" (encode_segment(&mail)) } {
                (t!(ctx, "share-mail"))
            }
            a.button.small href={ "https://wa.me/?text=" (encode_segment(text)) } rel="noreferrer" {
                "WhatsApp"
            }
        }
    }
}
