//! Drills: the list of those that are due, the endless puzzles that come after them, and one drill.

use actix_web::HttpRequest;
use actix_web::web::Path;
use maud::{Markup, html};

use super::exercise::{self, may_store_progress};
use crate::app::drills::DueDrill;
use crate::games::puzzle::Difficulty;
use crate::games::with_game;
use crate::web::games::puzzles::AnswerForm;
use crate::web::games::{DrillPage, GamePages};
use crate::web::http::{Fields, Href, PageContext, Reply, RequestContext, WebError};
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::{self, back_link, board_heading};
use crate::web::ui::paths;
use crate::web::ui::review::not_yet_assessed;
use crate::web::ui::share;
use crate::wording::t;

/// The query field that marks a puzzle as made for its solver's level, and says which that was.
const LEVEL: &str = "level";
const MAX_LISTED: usize = 10;

/// A game's kind and a position.
type DrillId = (String, String);

fn address((kind, position): &DrillId) -> Href {
    paths::DRILL.of(kind, position.clone())
}

fn id_of(drill: &DueDrill) -> DrillId {
    (drill.kind.clone(), drill.position.clone())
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
    let last = request.app().tables.last_played(request.player_id()).await?;
    let mut kinds = ctx.branding.games.kinds().to_vec();
    kinds.sort_by_key(|&kind| Some(kind) != last);
    let body = html! {
        div.narrow {
            h1 { (t!(ctx, "drills-title")) }
            p { (t!(ctx, "drills-hint")) }
            @if !has_caught_up { (not_yet_assessed(ctx)) }
            @if !due.is_empty() {
                section.card {
                    h2 data-due=(due.len()) { (t!(ctx, "drills-due", count = due.len())) }
                    ul.lines {
                        @for drill in due.iter().take(MAX_LISTED) {
                            (line(ctx, &id_of(drill), None))
                        }
                    }
                }
            }
            section.card {
                h2 { (t!(ctx, "drills-endless")) }
                @if due.is_empty() { p { (t!(ctx, "drills-none")) } }
                ul.lines {
                    @for kind in kinds {
                        @let name = with_game!(kind, G => G::family(ctx)).unwrap_or_default();
                        (endless_link(&request, kind, &name).await?)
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

/// The list item that leads to the next puzzle of the game `kind`, and says how hard it will be.
pub async fn endless_link(
    request: &RequestContext,
    kind: &'static str,
    title: &str,
) -> Result<Markup, WebError> {
    let ctx = &request.page;
    let difficulty = request.app().learning.difficulty(request.player_id(), kind).await?;
    let hint = html! { (level_text(ctx, difficulty)) };
    Ok(parts::line(ctx, paths::NEXT_DRILL.href().with("game", kind), html! { "∞" }, title, hint))
}

fn level_text(ctx: &PageContext, difficulty: Difficulty) -> String {
    t!(ctx, "drills-level", level = difficulty.number(), most = Difficulty::HARDEST.number())
}

/// Redirects to the first drill that is due, or else to a new one at the visitor's level. The
/// `game` in the query narrows both. Without it, the new one is of the game that they last played.
pub async fn next(request: RequestContext, query: Fields) -> Reply {
    let offered = &request.page.branding.games;
    let wanted = query.filled("game");
    let [due, _] = own_drills(&request).await?;
    if let Some(drill) = due.iter().find(|drill| wanted.is_none_or(|kind| kind == drill.kind)) {
        return Ok(request.redirect(address(&id_of(drill))));
    }
    let last = request.app().tables.last_played(request.player_id()).await?;
    let kind = wanted.or(last.filter(|kind| offered.contains(kind))).unwrap_or(offered.front());
    with_game!(kind, G => new_drill::<G>(&request).await).unwrap_or(Err(WebError::NoSuchPage))
}

async fn new_drill<G: GamePages>(request: &RequestContext) -> Reply {
    if !request.page.is_offered::<G>() {
        return Err(WebError::NotOffered);
    }
    let difficulty = request.app().learning.difficulty(request.player_id(), G::KIND).await?;
    let position = G::new_drill(request, difficulty).await?;
    Ok(request.redirect(paths::DRILL.of(G::KIND, position).with(LEVEL, difficulty.number())))
}

pub async fn show(request: RequestContext, path: Path<DrillId>, query: Fields) -> Reply {
    with_game!(&path.0, G => page::<G>(&request, &path.1, &query, None).await)
        .unwrap_or(Err(WebError::NoSuchPage))
}

pub async fn answer(
    request: RequestContext,
    http: HttpRequest,
    path: Path<DrillId>,
    fields: Fields,
) -> Reply {
    let query = Fields::parse(http.query_string().as_bytes());
    with_game!(&path.0, G => page::<G>(&request, &path.1, &query, Some(&fields)).await)
        .unwrap_or(Err(WebError::NoSuchPage))
}

async fn page<G: GamePages>(
    request: &RequestContext,
    position: &str,
    query: &Fields,
    answer: Option<&Fields>,
) -> Reply {
    if !request.page.is_offered::<G>() {
        return Err(WebError::NotOffered);
    }
    let ctx = &request.page;
    let app = request.app();
    let difficulty = query.parsed(LEVEL).map(Difficulty::new);
    let level = difficulty.map(|difficulty| (LEVEL, difficulty.number()));
    let here = paths::DRILL.of(G::KIND, position.to_owned()).with_all(level);
    let form = AnswerForm::on_page(ctx, here.clone(), answer);
    let DrillPage { position, task, exercise } = G::drill(request, position, &form).await?;
    let link = ctx.link(paths::DRILL.of(G::KIND, position.clone()));

    let mut comes_back = None;
    if let Some(is_right) = exercise.is_right {
        if difficulty.is_some() && may_store_progress(request) {
            app.learning
                .note_answer(&request.identity, G::KIND, position.clone(), is_right)
                .await?;
        }
        comes_back = app.drills.answer(request.player_id(), G::KIND, position, is_right).await?;
    }
    let when = html! {
        @if let Some(date) = comes_back {
            " " (t!(ctx, "drill-comes-back")) " " time { (date) } "."
        }
    };
    // Someone who is going through what is due goes on to any game's.
    let stays = difficulty.is_some() || count_due(request).await? == 0;
    let next = paths::NEXT_DRILL.href().with_all(stays.then_some(("game", G::KIND)));
    let back = back_link(ctx, paths::DRILLS, &t!(ctx, "drills-title"));
    let body = html! {
        div.stage {
            (board_heading(back, &task, Markup::default()))
            (exercise::verdict(ctx, &exercise, when))
            (exercise.body)
            @if exercise.is_right.is_some() {
                a.button.primary[exercise.is_right == Some(true)] href=(ctx.url(next)) {
                    (t!(ctx, "drill-next"))
                }
            }
            @if let Some(difficulty) = difficulty {
                p.hint.centred data-level=(difficulty.number()) { (level_text(ctx, difficulty)) }
            }
            details.card {
                summary { (t!(ctx, "review-share")) }
                p.hint { (t!(ctx, "drill-link")) }
                (share::link(ctx, &link))
            }
        }
    };
    let page = Page::new(task, body).shown_at(here).unlisted();
    Ok(exercise::answer::<G>(request, page, &exercise).await)
}
