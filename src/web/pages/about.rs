//! Static pages: how to play, and the credits.

use actix_web::{HttpRequest, HttpResponse};
use maud::html;
use rust_embed::RustEmbed;

use crate::games::with_game;
use crate::web::games::GamePages;
use crate::web::http::{Reply, RequestContext, Route, WebError};

use crate::web::ui::page::{Page, Section};
use crate::web::ui::paths;
use crate::wording::t;

/// The licence notices of the third-party works in the binary.
#[derive(RustEmbed)]
#[folder = "assets/licences"]
struct Licences;

pub async fn how_to_play(request: RequestContext, http: HttpRequest) -> Reply {
    let kind = http.match_info().get("game").unwrap_or(request.page.branding.games.front());
    with_game!(kind, G => guide::<G>(&request).await).ok_or(WebError::NoSuchPage)
}

/// A game that is not on offer keeps its guide, for those who still have a table of it.
async fn guide<G: GamePages>(request: &RequestContext) -> HttpResponse {
    let ctx = &request.page;
    let title = t!(ctx, "how-to-play-game", game = G::title(ctx));
    let body = html! {
        article.prose {
            h1 { (title) }
            @if ctx.is_offered::<G>() {
                a.button href=(ctx.url(paths::COURSE.of(G::KIND))) { (t!(ctx, "guide-course")) }
            }
            (G::how_to_play(ctx))
            @if ctx.is_offered::<G>() {
                a.button.primary href=(ctx.url(paths::PLAY.of(G::KIND))) { (t!(ctx, "guide-play")) }
            }
            a.button href=(ctx.url(paths::TOGETHER)) { (t!(ctx, "guide-together-title")) }
            a.button href=(ctx.url(paths::LEARN)) { (t!(ctx, "learn-more")) }
        }
    };
    Page::new(title, body).of_game::<G>().in_section(Section::Learn).answer(request).await
}

/// What is the same in every game: tables, dailies, events and groups.
pub async fn together(request: RequestContext) -> HttpResponse {
    let ctx = &request.page;
    let title = t!(ctx, "guide-together-title");
    let about = |page: Route, name: String, text: String| {
        html! { p { a href=(ctx.url(page)) { (name) } ": " (text) } }
    };
    let body = html! {
        article.prose {
            h1 { (title) }
            p { (t!(ctx, "guide-hot-seat")) }
            p { (t!(ctx, "guide-room")) }
            p { (t!(ctx, "guide-lobby")) }
            p { (t!(ctx, "guide-seat")) }
            p { (t!(ctx, "guide-host")) }
            p { (t!(ctx, "guide-clock")) }
            h2 { (t!(ctx, "guide-many-title")) }
            p { (t!(ctx, "guide-dailies")) }
            (about(paths::GROUPS, t!(ctx, "group-found"), t!(ctx, "guide-groups")))
            (about(paths::EVENTS, t!(ctx, "event-host"), t!(ctx, "guide-events")))
            a.button href=(ctx.url(paths::LEARN)) { (t!(ctx, "learn-more")) }
        }
    };
    Page::new(title, body).in_section(Section::Learn).answer(&request).await
}

pub async fn credits(request: RequestContext) -> HttpResponse {
    let ctx = &request.page;
    let body = html! {
        article.prose {
            h1 { (t!(ctx, "credits-title")) }
            p { (t!(ctx, "credits-text")) }
            @for name in Licences::iter() {
                @if let Some(file) = Licences::get(&name) {
                    details {
                        summary { (name.trim_end_matches(".txt")) }
                        pre lang="en" { (String::from_utf8_lossy(&file.data)) }
                    }
                }
            }
        }
    };
    Page::new(t!(ctx, "credits-title"), body).answer(&request).await
}
