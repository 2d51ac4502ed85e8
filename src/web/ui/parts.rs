//! The small parts that pages share.

use maud::{Markup, html};

use super::paths;
use crate::base::name::Name;
use crate::web::http::Reader;
use crate::wording::t;

/// Says why something was refused.
pub fn notice(message: &str) -> Markup {
    html! { p.notice role="alert" { (message) } }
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

pub fn date(on: jiff::Timestamp) -> Markup {
    html! { time datetime=(on) { (on.strftime("%Y-%m-%d")) } }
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
