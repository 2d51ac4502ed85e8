//! The layout around every page: head, masthead and footer.

use actix_web::HttpResponse;
use maud::{DOCTYPE, Markup, html};

use super::assets::{self, THEME_COLOUR};
use super::game_info::GameInfo;
use super::htmx::{HTMX_CONFIG, fragment};
use super::parts::tap_guard;
use super::{flash, inbox, lobby, paths};
use crate::app::inbox::{InboxSummary, Viewing};

use crate::web::http::{Href, PageContext, RequestContext};
use crate::wording::{Language, t};

/// The four places that the masthead leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Play,
    Games,
    Learn,
    Me,
}

/// A builder for a whole HTML page.
pub struct Page {
    title: String,
    main: Markup,
    head: Markup,
    before_main: Markup,
    outside_main: Markup,
    stylesheets: Vec<&'static str>,
    uses_htmx: bool,
    here: Option<Href>,
    section: Option<Section>,
    viewing: Viewing,

    follows_tap: bool,
}

impl Page {
    pub fn new(title: String, main: Markup) -> Self {
        Self {
            title,
            main,
            head: Markup::default(),
            before_main: Markup::default(),
            outside_main: Markup::default(),
            stylesheets: vec!["site.css"],
            uses_htmx: false,
            here: None,
            section: None,
            viewing: Viewing::default(),

            follows_tap: false,
        }
    }

    /// Gives the page a game's stylesheets.
    pub fn of_game<G: GameInfo>(self) -> Self {
        G::stylesheets().into_iter().fold(self, Self::with_style)
    }

    pub fn with_style(mut self, stylesheet: &'static str) -> Self {
        if !self.stylesheets.contains(&stylesheet) {
            self.stylesheets.push(stylesheet);
        }
        self
    }

    pub fn in_section(self, section: Section) -> Self {
        Self { section: Some(section), ..self }
    }

    /// Names what the page shows, so that it does not call the reader to it.
    pub fn viewing(self, viewing: Viewing) -> Self {
        Self { viewing, ..self }
    }

    /// Has the page ignore taps for a moment, if a tap has brought it.
    pub fn guarded(self, follows_tap: bool) -> Self {
        Self { follows_tap, ..self }
    }

    pub fn with_head(self, more: Markup) -> Self {
        Self { head: html! { (self.head) (more) }, ..self }
    }

    /// Sets the URL that GETs this page, for one that may be the response to a POST. The language
    /// links lead there.
    pub fn shown_at(self, here: impl Into<Href>) -> Self {
        Self { here: Some(here.into()), ..self }
    }

    /// Adds `cover` as the sibling before `main` and the footer, so that a CSS sibling selector can
    /// hide them.
    pub fn with_cover(self, cover: Markup) -> Self {
        Self { before_main: cover, ..self }
    }

    /// Asks search engines to leave the page out.
    pub fn unlisted(self) -> Self {
        self.with_head(html! { meta name="robots" content="noindex"; })
    }

    /// Until `is_done`, keeps fetching a page that waits for a background job: by htmx, or with
    /// JavaScript off by reloading.
    pub fn refreshing_until(self, ctx: &PageContext, is_done: bool) -> Self {
        if is_done {
            return self;
        }
        let refresh = format!("2;url={}", ctx.refill_url());
        let reload = html! { noscript { meta http-equiv="refresh" content=(refresh); } };
        self.with_head(reload).with_htmx(Markup::default())
    }

    /// Loads htmx, and adds `persistent` markup, which stays in place when `main` is swapped.
    pub fn with_htmx(self, persistent: Markup) -> Self {
        Self { outside_main: html! { (self.outside_main) (persistent) }, uses_htmx: true, ..self }
    }

    pub async fn answer(self, request: &RequestContext) -> HttpResponse {
        // The page that reports a database failure must still render, so an error counts as empty.
        let summary = request.app().inbox.summary(request.player_id(), self.viewing).await;
        self.answer_with(request, &summary.unwrap_or_default())
    }

    /// For a page that has read the inbox's `summary` already.
    pub fn answer_with(mut self, request: &RequestContext, summary: &InboxSummary) -> HttpResponse {
        let ctx = &request.page;
        self.main = html! { (flash::message(ctx, request.flash)) (self.main) };
        fragment(self.guarded(request.follows_tap).render(ctx, summary, summary.count))
    }

    /// The whole document, with `waiting` as the header's count.
    pub fn render(mut self, ctx: &PageContext, summary: &InboxSummary, waiting: u32) -> Markup {
        if summary.expects_more {
            self.uses_htmx = true;
            self = self.with_style(lobby::STYLE);
        }
        html! {
            (DOCTYPE)
            html lang=(ctx.language.tag()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="theme-color" content=(THEME_COLOUR);
                    (title(ctx, &self.title))
                    @for name in self.stylesheets {
                        link rel="stylesheet" href=(assets::url(ctx, name));
                    }
                    link rel="icon" href=(assets::icon_url(ctx, ".svg")) type="image/svg+xml";
                    link rel="apple-touch-icon" href=(assets::icon_url(ctx, "-192.png"));
                    link rel="manifest" href=(ctx.url(paths::MANIFEST));
                    @if self.uses_htmx {
                        meta name="htmx-config" content=(HTMX_CONFIG);
                        script defer src=(assets::url(ctx, "htmx.min.js")) {}
                        noscript { link rel="stylesheet" href=(assets::url(ctx, "noscript.css")); }
                    }
                    (self.head)
                }
                body hx-history=[self.uses_htmx.then_some("false")] {
                    a.skip href="#main" { (t!(ctx, "skip-to-content")) }
                    (masthead(ctx, waiting, self.section))
                    @if summary.expects_more {
                        @let label = t!(ctx, "inbox-title");
                        aside #inbox-call aria-live="assertive" aria-label=(label) {
                            (inbox::call(ctx, summary, self.viewing, false))
                        }
                    }
                    @if let Some(text) = &ctx.notice {
                        aside.news dir="auto" data-notice aria-label=(t!(ctx, "admin-notice")) {
                            (text)
                        }
                    }
                    (self.before_main)
                    main #main { (self.main) }
                    @if self.follows_tap { (tap_guard()) }
                    (footer(ctx, self.here.as_ref().unwrap_or(&ctx.here), self.outside_main))
                }
            }
        }
    }
}

pub fn title(ctx: &PageContext, text: &str) -> Markup {
    html! { title { (text) " · " (ctx.branding.name) } }
}

/// How to reach whoever runs the site, as a link if it can be one.
pub fn contact(ctx: &PageContext) -> Markup {
    let Some(text) = &ctx.branding.contact else { return Markup::default() };
    let href = match text {
        _ if text.contains(char::is_whitespace) => None,
        _ if ["https://", "http://", "mailto:"].iter().any(|scheme| text.starts_with(scheme)) => {
            Some(text.clone())
        }
        _ => text
            .split_once('@')
            .filter(|(user, host)| !user.is_empty() && host.contains('.'))
            .map(|_| format!("mailto:{text}")),
    };
    html! {
        p data-contact {
            (t!(ctx, "contact"))
            " "
            @match href { Some(href) => a href=(href) { (text) }, None => bdi { (text) } }
        }
    }
}

fn masthead(ctx: &PageContext, waiting: u32, current: Option<Section>) -> Markup {
    let places = [
        (Section::Play, paths::HOME, t!(ctx, "play-title")),
        (Section::Games, paths::GAMES, t!(ctx, "games-title")),
        (Section::Learn, paths::LEARN, t!(ctx, "learn-title")),
        (Section::Me, paths::RECORD, t!(ctx, "record-title")),
    ];
    html! {
        header.masthead {
            a.brand.long[ctx.branding.name.chars().count() > 7] href=(ctx.url(paths::HOME)) {
                (ctx.branding.name)
            }
            nav aria-label=(t!(ctx, "site-places")) {
                @for (section, route, label) in places {
                    @let is_current = current == Some(section);
                    a href=(ctx.url(route)) aria-current=[is_current.then_some("page")] {
                        (label)
                        @if section == Section::Games {
                            span #waiting { (inbox::badge(ctx, waiting)) }
                        }
                    }
                }
            }
        }
    }
}

fn footer(ctx: &PageContext, here: &Href, persistent: Markup) -> Markup {
    html! {
        footer {
            (persistent)
            nav aria-label=(t!(ctx, "language-switch")) {
                @for language in Language::ALL {
                    a href=(ctx.url(here.clone().with("lang", language.tag())))
                        lang=(language.tag()) rel="nofollow"
                        aria-current=[(language == ctx.language).then_some("true")] {
                        (language.own_name())
                    }
                }
            }
            p {
                "nopeek " (env!("CARGO_PKG_VERSION")) " ·"
                a href=(ctx.url(paths::CREDITS)) { (t!(ctx, "credits-title")) }
                a href=(ctx.url(paths::PRIVACY)) { (t!(ctx, "privacy-short")) }
            }
            (contact(ctx))
        }
    }
}
