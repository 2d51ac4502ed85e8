//! What the engine makes of the study board's position: its moves, its main line and its proofs.

use maud::{Markup, html};

use super::super::wording::percent;
use super::super::{board, connections, first_stones, wording};
use super::StudyPage;
use super::address::{MAX_MOVES, MOVE, Options};
use super::tools::switch;
use crate::games::hex::jobs::HexTopMoves;
use crate::games::hex::robot::{self, TopMoves};
use crate::games::hex::{Cell, Colour, Move, Variant};
use crate::runtime::jobs::Analysis;
use crate::web::http::{RequestContext, WebError};
use crate::web::ui::review;
use crate::wording::t;

/// The engine rests while stones are being set up, and once the game is over.
pub async fn analyse(
    request: &RequestContext,
    page: StudyPage<'_>,
) -> Result<Analysis<TopMoves>, WebError> {
    let job = HexTopMoves::new(page.study.position(), page.options.depth);
    match job.filter(|_| page.options.brush.is_none()) {
        Some(job) => Ok(request.jobs().get(job, None).await?),
        None => Ok(Analysis { output: None, is_done: true }),
    }
}

/// What is drawn over the board.
pub fn marks(page: StudyPage, analysis: &Analysis<TopMoves>) -> Markup {
    let Some(top_moves) = &analysis.output else { return Markup::default() };
    let size = page.study.position().board().size();
    html! {
        @if let Some((winner, cells)) = top_moves.winner.zip(top_moves.winning_cells.as_ref()) {
            (connections::winning_cells(winner, cells))
        }
        @if shows_connections(page, top_moves) {
            @for connection in &top_moves.connections { (connections::draw(size, connection)) }
        }
        @for (rank, &(cell, chance)) in top_moves.candidates.iter().enumerate() {
            (board::mark(cell, &board::short_chance(chance), rank == 0))
        }
    }
}

pub fn card(page: StudyPage, analysis: &Analysis<TopMoves>) -> Markup {
    let ctx = page.ctx;
    html! {
        @if let Some(top_moves) = &analysis.output {
            section.card {
                h2 { (t!(ctx, "hex-study-best")) }
                @if let Some(winner) = top_moves.winner { (verdict(page, top_moves, winner)) }
                (swap_advice(page, top_moves))
                (candidates(page, top_moves))
                (main_line(page, &top_moves.line))
                @if top_moves.winner.is_none() { (further(page, top_moves)) }
                (swap_hint(page))
                p.hint { (t!(ctx, "hex-study-hint")) }
            }
        }
        @if !analysis.is_done { (review::working(ctx)) }
    }
}

/// The connections of a proved win are its reason, so they are always shown.
fn shows_connections(page: StudyPage, top_moves: &TopMoves) -> bool {
    page.options.has_connections || top_moves.winner.is_some()
}

/// The link that plays `cells` from the page's position.
fn url_after(page: StudyPage, cells: &[Cell]) -> String {
    page.ctx.url(page.address.href(page.options.onward()).with(MOVE, wording::cells(cells)))
}

fn verdict(page: StudyPage, top_moves: &TopMoves, winner: Colour) -> Markup {
    let ctx = page.ctx;
    let [own, other] = [winner, winner.other()].map(|colour| wording::colour(ctx, colour));
    html! {
        p data-proved=(winner.key()) {
            strong { (t!(ctx, "hex-study-proved", colour = own.as_str())) }
            @if top_moves.winning_cells.is_some() {
                " " (t!(ctx, "hex-study-winning-cells", colour = own, other = other))
            }
            @if !top_moves.connections.is_empty() { " " (t!(ctx, "hex-study-connections-hint")) }
        }
    }
}

/// Says so if a swap beats every move. On a large board the search cannot tell.
fn swap_advice(page: StudyPage, top_moves: &TopMoves) -> Markup {
    let position = page.study.position();
    let size = position.board().size();
    let can_tell = robot::judged_size(position.start().variant, size) == size;
    let is_behind = top_moves.candidates.first().is_some_and(|&(_, chance)| chance < 0.5);
    html! {
        @if can_tell && is_behind && position.resolve(Move::Swap).is_ok() {
            p data-swap { strong { (t!(page.ctx, "hex-study-swap")) } }
        }
    }
}

fn candidates(page: StudyPage, top_moves: &TopMoves) -> Markup {
    let ctx = page.ctx;
    html! {
        ol.hex-swings {
            @for &(cell, chance) in &top_moves.candidates {
                li data-candidate=(cell) {
                    a.roomy href=(url_after(page, &[cell])) rel="nofollow" { (cell) }
                    ": "
                    @match chance {
                        1.0 => (t!(ctx, "hex-study-wins")),
                        0.0 => (t!(ctx, "hex-study-loses")),
                        _ => (t!(ctx, "hex-study-chance", chance = percent(chance).clamp(1, 99))),
                    }
                }
            }
        }
    }
}

/// Each move of the line is a link that plays the line as far as that move.
fn main_line(page: StudyPage, line: &[Cell]) -> Markup {
    let line = &line[..line.len().min(MAX_MOVES)];
    let mover = page.study.position().mover();
    html! {
        @if line.len() > 1 {
            h3 { (t!(page.ctx, "hex-study-main-line")) }
            p.hex-moves {
                @for (index, cell) in line.iter().enumerate() {
                    a href=(url_after(page, &line[..=index])) rel="nofollow" data-main-line=(cell) {
                        (board::chip([mover, mover.other()][index % 2])) (cell)
                    }
                    " "
                }
            }
        }
    }
}

/// What more the reader can ask of a position that is not proved.
fn further(page: StudyPage, top_moves: &TopMoves) -> Markup {
    let StudyPage { ctx, options, .. } = page;
    let toggled = Options { has_connections: !options.has_connections, ..options };
    html! {
        div.chips.tabs {
            @if let Some(depth) = options.depth.deeper() {
                @let label = html! { (t!(ctx, "think-longer")) };
                (switch(page, Options { depth, ..options }, false, label))
            }
            @if page.study.position().start().variant == Variant::Open {
                @let label = html! { (t!(ctx, "hex-study-connections")) };
                (switch(page, toggled, options.has_connections, label))
            }
        }
        @if options.has_connections {
            p.hint {
                @if top_moves.connections.is_empty() { (t!(ctx, "hex-study-no-connections")) }
                @else { (t!(ctx, "hex-study-connections-hint")) }
            }
        }
    }
}

/// The engine's moves take no account of a swap, so where one matters the map is a tap away.
fn swap_hint(page: StudyPage) -> Markup {
    let position = page.study.position();
    let map = first_stones::address(position.board().size(), position.start().variant);
    html! {
        @if position.board().count() == 0 || position.resolve(Move::Swap).is_ok() {
            p { a.roomy href=(page.ctx.url(map)) { (t!(page.ctx, "hex-first-stones")) } }
        }
    }
}
