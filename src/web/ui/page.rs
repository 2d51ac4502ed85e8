//! The frame around every page, and the small parts that pages share.

use actix_web::HttpResponse;
use actix_web::http::header::{ContentType, HeaderName, HeaderValue};
use maud::{DOCTYPE, Markup, html};

use super::assets::{self, THEME_COLOUR};
use crate::base::name::Name;
use crate::web::http::Reader;
use crate::wording::{Language, t};

/// No history in browser storage and nothing that a strict CSP forbids. Our own refusals are
/// swapped in; what a proxy says while the server is down is not.
const HTMX_CONFIG: &str = r#"{"historyEnabled":false,"historyCacheSize":0,"allowEval":false,"allowScriptTags":false,"includeIndicatorStyles":false,"attributesToSettle":[],"defaultSettleDelay":0,"timeout":30000,"responseHandling":[{"code":"204","swap":false},{"code":"2..|40[3489]|413|42[29]|50[03]","swap":true},{"code":"...","swap":false}]}"#;

pub struct Page {
    title: String,
    main: Markup,
    head: Markup,
    outside_main: Markup,
    stylesheets: Vec<&'static str>,
    uses_htmx: bool,
}

impl Page {
    pub fn new(title: String, main: Markup) -> Self {
        let (head, outside_main) = Default::default();
        Self { title, main, head, outside_main, stylesheets: vec!["site.css"], uses_htmx: false }
    }

    pub fn with_stylesheet(mut self, name: &'static str) -> Self {
        self.stylesheets.push(name);
        self
    }

    pub fn with_head(self, more: Markup) -> Self {
        Self { head: html! { (self.head) (more) }, ..self }
    }

    /// Asks search engines to leave the page out.
    pub fn unlisted(self) -> Self {
        self.with_head(html! { meta name="robots" content="noindex"; })
    }

    /// Loads htmx, and adds `lasting`, which stays in place when `main` is swapped.
    pub fn with_htmx(self, lasting: Markup) -> Self {
        Self { outside_main: lasting, uses_htmx: true, ..self }
    }

    pub fn answer(self, reader: &Reader) -> HttpResponse {
        fragment(self.render(reader))
    }

    pub fn render(self, reader: &Reader) -> Markup {
        html! {
            (DOCTYPE)
            html lang=(reader.language.tag()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="theme-color" content=(THEME_COLOUR);
                    (title(&self.title))
                    @for name in self.stylesheets { link rel="stylesheet" href=(assets::url(reader, name)); }
                    link rel="icon" href=(assets::url(reader, "icon.svg")) type="image/svg+xml";
                    link rel="apple-touch-icon" href=(assets::url(reader, "icon-192.png"));
                    link rel="manifest" href=(reader.url("/manifest.webmanifest"));
                    @if self.uses_htmx {
                        meta name="htmx-config" content=(HTMX_CONFIG);
                        script defer src=(assets::url(reader, "htmx.min.js")) {}
                        noscript { link rel="stylesheet" href=(assets::url(reader, "noscript.css")); }
                    }
                    (self.head)
                }
                body hx-history=[self.uses_htmx.then_some("false")] {
                    (masthead(reader))
                    main #main { (self.main) }
                    (footer(reader, self.outside_main))
                }
            }
        }
    }
}

pub fn title(text: &str) -> Markup {
    html! { title { (text) " · nopeek" } }
}

fn masthead(reader: &Reader) -> Markup {
    html! {
        header.masthead {
            a.brand href=(reader.url("/")) { "nopeek" }
            a href=(reader.url("/record")) { (t!(reader, "record-title")) }
        }
    }
}

fn footer(reader: &Reader, lasting: Markup) -> Markup {
    let joint = if reader.here.contains('?') { '&' } else { '?' };
    html! {
        footer {
            (lasting)
            nav aria-label=(t!(reader, "language-switch")) {
                @for language in Language::ALL {
                    a href=(reader.url(format_args!("{}{joint}lang={}", reader.here, language.tag())))
                        lang=(language.tag()) rel="nofollow"
                        aria-current=[(language == reader.language).then_some("true")] {
                        (t!(language, "language-name"))
                    }
                }
            }
            p {
                a href=(reader.url("/how-to-play")) { (t!(reader, "how-to-play")) }
                a href=(reader.url("/credits")) { (t!(reader, "credits-title")) }
            }
        }
    }
}

pub fn fragment(markup: Markup) -> HttpResponse {
    HttpResponse::Ok().content_type(ContentType::html()).body(markup.into_string())
}

/// Adds one of htmx's own headers to `response`.
pub fn tell_htmx(
    mut response: HttpResponse,
    name: &'static str,
    value: &'static str,
) -> HttpResponse {
    response.headers_mut().insert(HeaderName::from_static(name), HeaderValue::from_static(value));
    response
}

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
