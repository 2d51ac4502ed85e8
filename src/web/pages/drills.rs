//! Drills: the list of those that are due, and one drill, of any game.

use actix_web::http::StatusCode;
use actix_web::web::Path;
use maud::{Markup, html};

use crate::app::drills::DueDrill;
use crate::games::with_game;
use crate::web::games::{DrillPage, GamePages};
use crate::web::http::{Fields, Href, PageContext, Reply, RequestContext, WebError};
use crate::web::ui::share;

use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::{self, back_link, board_heading};
use crate::web::ui::paths;
use crate::web::ui::review::{self, not_yet_assessed};
use crate::wording::t;

/// How many random drills of each game are offered to someone who has none due.
const RANDOM_DRILLS: usize = 3;
const MAX_LISTED: usize = 10;

/// A game's kind and a position.
type DrillId = (String, String);

fn address((kind, position): &DrillId) -> Href {
    paths::DRILL.of(kind, position.clone())
}

fn id_of(drill: &DueDrill) -> DrillId {
    (drill.kind.clone(), drill.position.clone())
}

/// One random drill of each game on offer that can make one.
fn random_drills(ctx: &PageContext) -> impl Iterator<Item = DrillId> {
    let kinds = ctx.branding.games.kinds().iter();
    kinds.filter_map(|&kind| Some((kind.to_owned(), with_game!(kind, G => G::made_up_drill())??)))
}

fn drills_to_offer(ctx: &PageContext) -> Vec<DrillId> {
    (0..RANDOM_DRILLS).flat_map(|_| random_drills(ctx)).collect()
}

/// The visitor's drills of the games on offer: those that are due, and those that come later.
async fn own_drills(request: &RequestContext) -> Result<[Vec<DueDrill>; 2], WebError> {
    let mut lists = request.app().drills.of(request.player_id()).await?;
    for list in &mut lists {
        list.retain(|drill| request.page.branding.games.contains(&drill.kind));
    }
    Ok(lists)
}

pub async fn count_due(request: &RequestContext) -> Result<usize, WebError> {
    let [due, _] = own_drills(request).await?;
    Ok(due.len())
}

/// The list item that leads to the drills, and says how many are `due`.
pub fn link(ctx: &PageContext, due: usize) -> Markup {
    let hint =
        if due == 0 { t!(ctx, "drills-tagline") } else { t!(ctx, "drills-due", count = due) };
    parts::line(ctx, paths::DRILLS, html! { "✓" }, &t!(ctx, "drills-title"), html! { (hint) })
}

pub async fn list(request: RequestContext) -> Reply {
    let has_caught_up = request.jobs().catch_up().await;
    let ctx = &request.page;
    let [due, later] = own_drills(&request).await?;
    let body = html! {
        div.narrow {
            h1 { (t!(ctx, "drills-title")) }
            p { (t!(ctx, "drills-hint")) }
            @if !has_caught_up { (not_yet_assessed(ctx)) }
            section.card {
                @if due.is_empty() {
                    @let offered = drills_to_offer(ctx);
                    @if offered.is_empty() {
                        p { (t!(ctx, "drills-none")) }
                        a.button.primary href=(ctx.url(paths::HOME)) { (t!(ctx, "guide-play")) }
                    } @else {
                        h2 { (t!(ctx, "drills-made-up")) }
                        ul.lines { @for drill in &offered { (line(ctx, drill, None)) } }
                    }
                } @else {
                    h2 data-due=(due.len()) { (t!(ctx, "drills-due", count = due.len())) }
                    ul.lines {
                        @for drill in due.iter().take(MAX_LISTED) {
                            (line(ctx, &id_of(drill), None))
                        }
                    }
                }
            }
            @if !later.is_empty() {
                section.card #later {
                    h2 { (t!(ctx, "drills-later", count = later.len())) }
                    ul.lines {
                        @for drill in later.iter().take(MAX_LISTED) {
                            (line(ctx, &id_of(drill), Some(drill)))
                        }
                    }
                }
            }
        }
    };
    Ok(Page::new(t!(ctx, "drills-title"), body).in_section(Section::Learn).answer(&request).await)
}

fn line(ctx: &PageContext, drill: &DrillId, later: Option<&DueDrill>) -> Markup {
    let words = with_game!(&drill.0, G => G::drill_task(ctx, &drill.1));
    html! {
        @if let Some((task, game)) = words.flatten() {
            li {
                a href=(ctx.url(address(drill))) {
                    span class={ "token " (drill.0) } {}
                    span {
                        strong { (task) }
                        " "
                        span.hint {
                            (game)
                            @if let Some(later) = later { " " time { (later.due) } }
                        }
                    }
                }
            }
        }
    }
}

/// Redirects to the first drill that is due, or else to a random one.
pub async fn next(request: RequestContext) -> Reply {
    let [due, _] = own_drills(&request).await?;
    let drill = due.first().map(id_of).or_else(|| random_drills(&request.page).next());
    Ok(request.redirect(drill.as_ref().map_or(paths::DRILLS.href(), address)))
}

pub async fn show(request: RequestContext, path: Path<DrillId>) -> Reply {
    with_game!(&path.0, G => page::<G>(&request, &path.1, None).await)
        .unwrap_or(Err(WebError::NoSuchPage))
}

pub async fn answer(request: RequestContext, path: Path<DrillId>, fields: Fields) -> Reply {
    with_game!(&path.0, G => page::<G>(&request, &path.1, Some(&fields)).await)
        .unwrap_or(Err(WebError::NoSuchPage))
}

async fn page<G: GamePages>(
    request: &RequestContext,
    position: &str,
    answer: Option<&Fields>,
) -> Reply {
    if !request.page.is_offered::<G>() {
        return Err(WebError::NotOffered);
    }
    let ctx = &request.page;
    let DrillPage { position, task, body, is_right, is_refused } =
        G::drill(request, position, answer).await?;

    let here = paths::DRILL.of(G::KIND, position.clone());
    let comes_back = match is_right {
        Some(is_right) => {
            request.app().drills.answer(request.player_id(), G::KIND, position, is_right).await?
        }
        None => None,
    };
    let next = html! {
        a.button.primary[is_right == Some(true)] href=(ctx.url(paths::NEXT_DRILL)) {
            (t!(ctx, "drill-next"))
        }
    };
    let back = back_link(ctx, paths::DRILLS, &t!(ctx, "drills-title"));
    let body = html! {
        div.stage {
            (board_heading(back, &task, Markup::default()))
            @if let Some(is_right) = is_right {
                p.news[is_right].notice[!is_right] role="status" data-right=(is_right) {
                    @if is_right { (t!(ctx, "drill-right")) } @else { (t!(ctx, "drill-wrong")) }
                    @if let Some(date) = comes_back {
                        " "
                        (t!(ctx, "drill-comes-back"))
                        " "
                        time { (date) }
                        "."
                    }
                }
            }
            (body)
            @if is_right.is_some() { (next) }
            details.card {
                summary { (t!(ctx, "review-share")) }
                p.hint { (t!(ctx, "drill-link")) }
                (share::link(ctx, &ctx.link(here.clone())))
            }
        }
    };
    let mut response = Page::new(task, body)
        .of_game::<G>()
        .in_section(Section::Learn)
        .with_style(review::STYLE)
        .with_htmx(Markup::default())
        .shown_at(here)
        .unlisted()
        .answer(request)
        .await;
    if is_refused {
        *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
    }
    Ok(response)
}
