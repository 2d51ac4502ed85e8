//! The small parts that pages share.

use maud::{Markup, html};

use super::paths;
use super::qr::qr_code;
use crate::base::ids::TableCode;
use crate::base::name::Name;
use crate::games::Forfeit;
use crate::web::http::{Href, Reader};
use crate::wording::t;

/// Says why something was refused.
pub fn notice(message: &str) -> Markup {
    html! { p.notice role="alert" { (message) } }
}

/// Says what was done.
pub fn news(message: &str) -> Markup {
    html! { p.news role="status" { (message) } }
}

/// A form that is one button.
pub fn post_button(reader: &Reader, to: impl Into<Href>, content: Markup) -> Markup {
    html! { form method="post" action=(reader.url(to)) { (content) } }
}

pub fn hidden(name: &str, value: impl ToString) -> Markup {
    html! { input type="hidden" name=(name) value=(value.to_string()); }
}

pub fn name_field(label: &str, typed: Option<&str>, is_required: bool) -> Markup {
    html! {
        label.field {
            span { (label) }
            input name="name" value=[typed] required[is_required] maxlength=(Name::LONGEST * 2) dir="auto" autocomplete="nickname";
        }
    }
}

/// A password is the one thing that a refusal does not send back.
pub fn password_field(label: &str) -> Markup {
    html! { label.field { span { (label) } input type="password" name="password" autocomplete="off"; } }
}

/// A link to give to others, as text that one tap selects.
pub fn shared_link(url: &str) -> Markup {
    html! { p.link { a href=(url) { (url) } } }
}

pub fn date(reader: &Reader, on: jiff::Timestamp) -> Markup {
    html! { time datetime=(on) { (reader.calendar.date_of(on)) } }
}

pub fn code_form(reader: &Reader, typed: &str) -> Markup {
    html! {
        form.inline action=(reader.url(paths::JOIN)) {
            label.field {
                span { (t!(reader, "join-code")) }
                input name="code" value=(typed) required autocomplete="off" autocapitalize="characters" spellcheck="false";
            }
            button { (t!(reader, "join-go")) }
        }
    }
}

/// Beside a link for another device: why it will not work, if only this machine can reach the site.
pub fn local_only_hint(reader: &Reader) -> Markup {
    html! {
        @if let Some(port) = reader.local_port {
            p.hint { (t!(reader, "invite-local-only")) " " code { "nopeek serve --listen 0.0.0.0:" (port) } }
        }
    }
}

/// A step that is hard to take back: `label` opens what it costs, and the `form` that takes it.
pub fn asking_first(label: &str, cost: &str, form: Markup) -> Markup {
    html! { details.asking { summary { (label) } p { (cost) } (form) } }
}

/// How a game was won, if not by playing it out.
pub fn cut_short(reader: &Reader, why: Forfeit) -> String {
    match why {
        Forfeit::Resigned => t!(reader, "games-by-resignation"),
        Forfeit::Removed => t!(reader, "games-by-removal"),
        Forfeit::TimedOut => t!(reader, "games-on-time"),
    }
}

/// The code and the link by which others come in.
pub fn invitation(reader: &Reader, code: TableCode, to: Href) -> Markup {
    let link = reader.link(to);
    html! {
        section.invitation.wood {
            p { (t!(reader, "invite-hint")) }
            p.code { (code) }
            (shared_link(&link))
            details { summary { (t!(reader, "invite-qr")) } (qr_code(&link, &t!(reader, "qr-label"))) }
            (local_only_hint(reader))
        }
    }
}

/// A line of a list that leads somewhere, with a `token` to know it by.
pub fn line(
    reader: &Reader,
    to: impl Into<Href>,
    token: Markup,
    title: &str,
    hint: Markup,
) -> Markup {
    html! { li { a href=(reader.url(to)) { span.token aria-hidden="true" { b { (token) } } span { strong { (title) } " " span.hint { (hint) } } } } }
}
