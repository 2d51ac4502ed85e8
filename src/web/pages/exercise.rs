//! What the pages of a drill and of a lesson share.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use maud::{Markup, html};

use crate::games::{same_deal_kind, with_same_deal};
use crate::web::games::contests::SameDealPages;
use crate::web::games::{Exercise, GamePages, puzzles};
use crate::web::http::{Limit, PageContext, RequestContext};
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::page::{Page, Section};
use crate::web::ui::review;
use crate::wording::t;

/// Whether the answer was right, and then `more`. It is empty until there has been an answer.
pub fn verdict(ctx: &PageContext, exercise: &Exercise, more: Markup) -> Markup {
    html! {
        @if let Some(is_right) = exercise.is_right {
            p.news[is_right].notice[!is_right] role="status" data-right=(is_right) {
                @if is_right { (t!(ctx, "drill-right")) } @else { (t!(ctx, "drill-wrong")) }
                (more)
            }
        }
    }
}

/// Storing a new guest counts as opening a table. Over that limit they can still solve.
pub fn may_store_progress(request: &RequestContext) -> bool {
    request.identity.sign_in.is_some() || request.spend(Limit::NewTables).is_ok()
}

/// Answers with the `page` that holds the `exercise`.
pub async fn answer<G: GamePages>(
    request: &RequestContext,
    page: Page,
    exercise: &Exercise,
) -> HttpResponse {
    let kind = same_deal_kind(G::KIND).unwrap_or_default();
    let own = with_same_deal!(kind, Set => [&Set::stylesheets(), Set::STUDY_STYLES].concat());
    let styles = own.into_iter().flatten().chain([review::STYLE, puzzles::STYLE]);
    let page = styles.fold(page, Page::with_style).in_section(Section::Learn);
    let mut response = page.with_htmx(Markup::default()).answer(request).await;
    if exercise.is_refused {
        *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
    }
    response
}
