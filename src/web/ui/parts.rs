//! The small components that pages share.

use maud::{Markup, html};

use super::qr::qr_code;
use super::{paths, share};
use crate::base::ids::TableCode;
use crate::base::name::Name;
use crate::games::Forfeit;
use crate::web::http::{Fields, Href, PageContext};
use crate::wording::t;

/// An error message.
pub fn notice(message: &str) -> Markup {
    html! { p.notice role="alert" { (message) } }
}

/// A message that is no error, such as a flash.
pub fn news(message: &str) -> Markup {
    html! { p.news role="status" { (message) } }
}

/// A plain form that posts `content` to `to`.
pub fn post_form(ctx: &PageContext, to: impl Into<Href>, content: Markup) -> Markup {
    html! { form method="post" action=(ctx.url(to)) { (content) } }
}

pub fn hidden(name: &str, value: impl ToString) -> Markup {
    html! { input type="hidden" name=(name) value=(value.to_string()); }
}

pub fn name_field(label: &str, typed: Option<&str>, is_required: bool) -> Markup {
    html! {
        label.field {
            span { (label) }
            input
                name="name"
                value=[typed]
                required[is_required]
                maxlength=(Name::MAX_LEN * 2)
                dir="auto"
                autocomplete="nickname";
        }
    }
}

/// It is never refilled after a refusal, unlike other fields.
pub fn password_field(label: &str) -> Markup {
    html! {
        label.field { span { (label) } input type="password" name="password" autocomplete="off"; }
    }
}

/// An overlay that takes all taps for a moment, so that a second tap hits nothing that the first
/// has brought.
pub fn tap_guard() -> Markup {
    html! { div.tap-guard {} }
}

/// The one line over a board that is not at a table: the link `back`, shown as an arrow, the
/// `title`, and any `buttons`.
pub fn board_heading(back: Markup, title: &str, buttons: Markup) -> Markup {
    html! { header.board-heading { (back) h1 dir="auto" { (title) } (buttons) } }
}

pub fn back_link(ctx: &PageContext, to: impl Into<Href>, label: &str) -> Markup {
    html! { a.back href=(ctx.url(to)) { "← " (label) } }
}

pub fn date(ctx: &PageContext, on: jiff::Timestamp) -> Markup {
    html! { time datetime=(on) { (ctx.calendar.date_of(on)) } }
}

/// The form for typing the code of a table or an event.
pub fn code_form(ctx: &PageContext, typed: &str) -> Markup {
    html! {
        form.inline action=(ctx.url(paths::JOIN)) {
            label.field {
                span { (t!(ctx, "join-code")) }
                input
                    name="code"
                    value=(typed)
                    required
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false";
            }
            button { (t!(ctx, "join-go")) }
        }
    }
}

/// Warns that a link will not work on another device, if the site listens on localhost only.
pub fn local_only_hint(ctx: &PageContext) -> Markup {
    html! {
        @if let Some(port) = ctx.local_port {
            p.hint {
                (t!(ctx, "invite-local-only"))
                " "
                code { "nopeek serve --listen 0.0.0.0:" (port) }
            }
        }
    }
}

/// Asks before a step that is hard to undo. `label` opens a sheet at the foot of the screen, with
/// the step's `cost` and the `form` that takes it. A tap anywhere else closes the sheet.
pub fn with_confirmation(ctx: &PageContext, label: &str, cost: &str, form: Markup) -> Markup {
    html! {
        details.asking {
            summary { (label) }
            div.sheet {
                p { strong { (label) } br; (cost) }
                (form)
                span.button aria-hidden="true" { (t!(ctx, "door-withdraw")) }
            }
        }
    }
}

/// How a game was won, if not by playing it out.
pub fn forfeit_text(ctx: &PageContext, why: Forfeit) -> String {
    match why {
        Forfeit::Resigned => t!(ctx, "games-by-resignation"),
        Forfeit::Removed => t!(ctx, "games-by-removal"),
        Forfeit::Absent | Forfeit::Adjudicated => t!(ctx, "games-by-forfeit"),
        Forfeit::TimedOut => t!(ctx, "games-on-time"),
    }
}

/// The link and the QR code that invite others, and the `code` to type if there is one.
pub fn invitation(ctx: &PageContext, code: Option<TableCode>, to: Href) -> Markup {
    let link = ctx.link(to);
    html! {
        section.invitation.wood {
            @match code {
                Some(code) => { p { (t!(ctx, "invite-hint")) } p.code { (code) } }
                None => p { (t!(ctx, "invite-link-hint")) },
            }
            (share::link(ctx, &link))
            details { summary { (t!(ctx, "invite-qr")) } (qr_code(&link, &t!(ctx, "qr-label"))) }
            (local_only_hint(ctx))
        }
    }
}

/// A row of links to other views of a page: each one's address and label, and whether it is shown.
pub fn tabs(
    ctx: &PageContext,
    label: &str,
    tabs: impl IntoIterator<Item = (Href, String, bool)>,
) -> Markup {
    html! {
        nav.chips.tabs aria-label=(label) {
            @for (to, text, is_shown) in tabs {
                a.button.small href=(ctx.url(to)) aria-current=[is_shown.then_some("true")] {
                    (text)
                }
            }
        }
    }
}

/// A box that sends `on`, and is ticked if it was in `typed`.
pub fn tick(name: &str, label: &str, typed: &Fields) -> Markup {
    html! {
        label.tick {
            input type="checkbox" name=(name) value="on" checked[typed.get(name) == Some("on")];
            (label)
        }
    }
}

/// A list item that links to `to`, with `token` as its icon.
pub fn line(
    ctx: &PageContext,
    to: impl Into<Href>,
    token: Markup,
    title: &str,
    hint: Markup,
) -> Markup {
    html! {
        li {
            a href=(ctx.url(to)) {
                span.token aria-hidden="true" { b { (token) } }
                span { strong { (title) } " " span.hint { (hint) } }
            }
        }
    }
}
