//! The best line of an endgame, one move to a page.

use maud::{Markup, html};

use super::picture::{self, TileStyle};
use super::sheet::ScoreSheet;
use super::{replay, summary, wording};
use crate::games::words::study::SolvedEndgame;
use crate::games::words::{Move, Position, TileSet, Tiles};
use crate::web::http::{Href, PageContext};
use crate::wording::t;

/// The page for a `step` of the line from this turn, counted from 1.
pub fn path(sheet: &ScoreSheet, turn: usize, step: usize) -> Href {
    sheet.turn_path(turn).with("step", step)
}

fn outcome(ctx: &PageContext, lead: i32) -> String {
    match lead {
        1.. => t!(ctx, "words-ends-won", points = lead),
        0 => t!(ctx, "words-ends-drawn"),
        _ => t!(ctx, "words-ends-lost", points = lead.abs()),
    }
}

/// How the game ends for the mover along the best line, and if `with_made`, after the move that was
/// made.
pub fn outcomes(ctx: &PageContext, solved: &SolvedEndgame, with_made: bool) -> Markup {
    html! {
        (t!(ctx, "words-best-line-ends", outcome = outcome(ctx, solved.best_lead)))
        @if with_made {
            " " (t!(ctx, "words-made-line-ends", outcome = outcome(ctx, solved.made_lead)))
        }
        @if !solved.is_proved { " " (t!(ctx, "words-not-proved")) }
    }
}

pub fn step(
    ctx: &PageContext,
    sheet: &ScoreSheet,
    turn: usize,
    solved: &SolvedEndgame,
    step: usize,
) -> Option<Markup> {
    let transcript = sheet.transcript();
    let position = Position::before(transcript, turn)?;
    let first = transcript.turns[turn].player;
    let mut later = transcript.turns[turn..].iter().map(|turn| turn.player);
    let names =
        [first, later.find(|&player| player != first).unwrap_or((first + 1) % transcript.players)]
            .map(|player| sheet.name(player));
    let mut board = position.board.clone();
    let mut racks = [position.rack.clone(), position.unseen()];
    let mut scores = [position.score, position.score - position.lead()];
    let start = score_line(t!(ctx, "words-line-start"), names, scores);
    let mut shown = None;
    let mut lines = Vec::new();
    for (index, made) in solved.line.iter().enumerate() {
        let play = if let Move::Play(play) = made { Some(play) } else { None };
        let side = index % 2;
        let is_current = index + 1 == step;
        lines.push(html! {
            li {
                a.words-line href=(ctx.url(path(sheet, turn, index + 1)))
                    aria-current=[is_current.then_some("step")]
                {
                    span {
                        bdi { (names[side]) } ": " strong { (wording::advised(ctx, &board, made)) }
                    }
                    " "
                    b { (summary::signed(play.map_or(0, |play| board.score(play)))) }
                }
            }
        });
        if is_current {
            shown = Some(html! {
                (picture::board(
                    ctx,
                    &board,
                    play.map(|play| (play, TileStyle::Offered)),
                    Markup::default()
                ))
                (picture::rack(ctx, board.set(), racks[side].as_slice()))
            });
        }
        if let Some(play) = play {
            scores[side] += board.score(play);
            racks[side] = racks[side].without(&play.spent());
            board = board.after(play);
        }
    }
    let near =
        |step: usize| (1..=solved.line.len()).contains(&step).then(|| path(sheet, turn, step));
    let previous = near(step.checked_sub(1)?);
    let title = t!(ctx, "words-right-line", number = transcript.move_number(turn));
    Some(html! {
        (replay::heading(ctx, sheet, &title, previous, near(step.saturating_add(1))))
        div.words-pair {
            div { (shown?) }
            section.card {
                ol.words-sheet {
                    (start)
                    @for line in lines { (line) }
                    (settlement(ctx, board.set(), names, &racks, scores, solved.best_lead))
                }
                h2 { bdi { (names[0]) } }
                p { (outcomes(ctx, solved, false)) }
            }
        }
    })
}

/// A line of the sheet with both players' `scores`.
fn score_line(label: String, names: [&str; 2], scores: [i32; 2]) -> Markup {
    html! {
        li.words-line data-scores={ (scores[0]) "/" (scores[1]) } {
            span { (label) } " "
            b { bdi { (names[0]) } " " (scores[0]) " – " bdi { (names[1]) } " " (scores[1]) }
        }
    }
}

/// The leftover tiles, and the final score. A line that was not searched to the end of the game
/// does not come to its `lead`, and has neither.
fn settlement(
    ctx: &PageContext,
    set: TileSet,
    names: [&str; 2],
    racks: &[Tiles; 2],
    mut scores: [i32; 2],
    lead: i32,
) -> Markup {
    let counted = [0, 1].map(|side| match racks[side].is_empty() {
        true => (&racks[1 - side], set.worth(&racks[1 - side])),
        false => (&racks[side], -set.worth(&racks[side])),
    });
    scores.iter_mut().zip(counted).for_each(|(score, (_, points))| *score += points);
    html! {
        @if scores[0] - scores[1] == lead {
            @for (name, (tiles, points)) in names.into_iter().zip(counted) {
                li.words-line {
                    @let tiles = wording::tiles(ctx, tiles);
                    span { bdi { (name) } ": " (t!(ctx, "words-act-leftover", tiles = tiles)) } " "
                    b { (summary::signed(points)) }
                }
            }
            (score_line(t!(ctx, "words-line-end"), names, scores))
        }
    }
}
