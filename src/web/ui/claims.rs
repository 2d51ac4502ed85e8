//! Asking for one's place back, and the answer to it. Groups and events look alike in that.

use maud::{Markup, html};

use super::parts::{hidden, name_field, post_form};
use crate::app::claims::Claim;
use crate::base::name::Name;
use crate::web::http::{Href, PageContext};
use crate::wording::t;

/// A folded form, in which someone names the place that was theirs.
pub fn form(ctx: &PageContext, action: Href) -> Markup {
    let content = html! {
        (name_field(&t!(ctx, "claim-name"), None, true)) button { (t!(ctx, "claim-ask")) }
    };
    html! {
        details.card { summary { (t!(ctx, "claim-title")) } (post_form(ctx, action, content)) }
    }
}

/// For someone who has just been told that `name` is taken.
pub fn offer(ctx: &PageContext, action: Href, name: &str) -> Markup {
    let content = html! { (hidden("name", name)) button { (t!(ctx, "claim-offer", name = name)) } };
    post_form(ctx, action, content)
}

pub fn waiting(ctx: &PageContext, name: &Name, number: u16) -> Markup {
    html! {
        section.card.centred data-claim=(number) {
            p { (t!(ctx, "claim-waiting", name = name.to_string())) }
            p.code { (number) }
        }
    }
}

/// A claim on the place of `name`, whom the forms give in `field`. They post to `grant` and
/// `refuse`.
pub fn request(
    ctx: &PageContext,
    name: &str,
    field: &str,
    claim: &Claim,
    [grant, refuse]: &[Href; 2],
) -> Markup {
    let form = |action: &Href, button: Markup| {
        let ids = html! { (hidden(field, claim.holder)) (hidden("number", claim.number)) };
        post_form(ctx, action.clone(), html! { (ids) (button) })
    };
    html! {
        section.card.request data-claim=(claim.number) {
            p { (t!(ctx, "claim-request", name = name, number = claim.number.to_string())) }
            div.pair {
                (form(grant, html! { button.primary { (t!(ctx, "claim-grant")) } }))
                (form(refuse, html! { button { (t!(ctx, "claim-refuse")) } }))
            }
        }
    }
}
