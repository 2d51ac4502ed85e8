//! What came of an answer to a puzzle: a diagram, and the same in words.

use maud::{Markup, html};

use super::diagram::Diagram;
use super::wording;
use crate::games::hex::Cell;
use crate::games::hex::puzzle::{HexPuzzle, Question, Refutation};
use crate::games::puzzle::Puzzle;
use crate::web::http::PageContext;
use crate::wording::t;

/// An answer with its verdict.
pub struct Solution<'a> {
    pub puzzle: &'a HexPuzzle,
    pub answer: Option<Cell>,
    /// Whether to show the right answers, which someone who will try again must not see.
    pub shows_right: bool,
}

impl Solution<'_> {
    /// `more` is said after the verdict.
    pub fn draw(&self, ctx: &PageContext, more: Option<String>) -> Markup {
        let question = self.puzzle.question();
        let sentences = [self.verdict(ctx, &question), self.others(ctx, &question), more];
        html! {
            p.hex-news data-refutation=[self.refutation().map(|refutation| refutation.reply)] {
                (sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
            }
            (self.diagram(&question).draw())
            @if !self.puzzle.is_proved() { p.hint.centred { (t!(ctx, "hex-puzzle-unproved")) } }
        }
    }

    fn refutation(&self) -> Option<&Refutation> {
        self.puzzle.refutation(self.answer?)
    }

    fn diagram(&self, question: &Question) -> Diagram<'_> {
        let is_swap = self.answer.is_some() && self.answer == question.swap();
        let mut board = self.answer.map_or(question.board(), |cell| *question.after(cell).board());
        let played = self.answer.map(|cell| if is_swap { cell.mirrored() } else { cell });
        let reply = self.refutation().map(|refutation| refutation.reply);
        let hidden = self.refutation().map_or(&[][..], |refutation| &refutation.hidden);
        for &cell in hidden.iter().chain(&reply) {
            board.set(cell, Some(question.mover().other()));
        }
        // A swap mirrors the board, so the right answers no longer lie where they did.
        let starred = if self.shows_right && !is_swap { self.puzzle.right_answers() } else { &[] };
        Diagram { board, numbered: played.into_iter().chain(reply).collect(), hidden, starred }
    }

    fn verdict(&self, ctx: &PageContext, question: &Question) -> Option<String> {
        let answer = name(ctx, question, self.answer?);
        let is_proved = self.puzzle.is_proved();
        let Some(Refutation { hidden, reply, .. }) = self.refutation() else {
            return Some(match (is_proved, question.hidden()) {
                (false, _) => t!(ctx, "hex-puzzle-good", answer = answer),
                (true, 0) => t!(ctx, "hex-puzzle-wins", answer = answer),
                (true, _) => t!(ctx, "hex-puzzle-wins-dark", answer = answer),
            });
        };
        let by = wording::colour(ctx, question.mover().other());
        let reply = reply.to_string();
        Some(match (is_proved, hidden.len()) {
            (false, _) => t!(ctx, "hex-puzzle-worse", answer = answer, by = by, reply = reply),
            (true, 0) => t!(ctx, "hex-puzzle-loses", answer = answer, by = by, reply = reply),
            (true, count) => t!(
                ctx,
                "hex-puzzle-loses-dark",
                answer = answer,
                count = count,
                hidden = list(ctx, question, hidden),
                by = by,
                reply = reply
            ),
        })
    }

    /// The right answers that were not given.
    fn others(&self, ctx: &PageContext, question: &Question) -> Option<String> {
        const MAX_NAMED: usize = 4;
        let right = self.puzzle.right_answers();
        let others = right.iter().copied().filter(|&cell| Some(cell) != self.answer);
        let others: Vec<_> = others.take(MAX_NAMED).collect();
        let answers = list(ctx, question, &others);
        let was_right = self.answer.is_some_and(|answer| right.contains(&answer));
        (self.shows_right && !others.is_empty()).then(|| match was_right {
            true => t!(ctx, "hex-puzzle-also", answers = answers),
            false => t!(ctx, "hex-puzzle-right", count = others.len(), answers = answers),
        })
    }
}

fn name(ctx: &PageContext, question: &Question, answer: Cell) -> String {
    if question.swap() == Some(answer) { t!(ctx, "hex-puzzle-swap") } else { answer.to_string() }
}

fn list(ctx: &PageContext, question: &Question, cells: &[Cell]) -> String {
    cells.iter().map(|&cell| name(ctx, question, cell)).collect::<Vec<_>>().join(", ")
}
