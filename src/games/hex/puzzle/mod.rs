//! Hex puzzles: a position, and a verdict on every cell in it.
//!
//! [`PuzzleMaker`] finds new ones, and [`Analysis`] gives the verdicts for a position that is
//! already chosen, as those of a drill and of a lesson are.

mod analysis;
#[cfg(any(test, feature = "bench"))]
#[doc(hidden)]
pub mod brute_force;
mod candidates;
mod course;
mod estimate;
mod maker;
mod prover;
mod question;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::analysis::Analysis;
pub use self::course::Lesson;
pub use self::maker::{PuzzleMaker, SET_SIZE};
pub use self::question::Question;
use super::{Cell, Hex, MoveError};
use crate::games::Library;
use crate::games::puzzle::Puzzle;

/// A position in which the player to move must find a winning cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct HexPuzzle {
    question: Question,
    /// The right answers, the most natural first.
    right: Vec<Cell>,
    /// Between them, they cover every other answer.
    refutations: Vec<Refutation>,
    /// If not, the verdicts are only the engine's opinion.
    is_proved: bool,
}

/// How the opponent beats some of the wrong answers. A set holds dozens, so its stored names are
/// short.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Refutation {
    #[serde(rename = "of")]
    pub answers: Vec<Cell>,
    /// In the dark, where the hidden stones lie. They win even if the solver gets to see them.
    #[serde(rename = "if", default, skip_serializing_if = "Vec::is_empty")]
    pub hidden: Vec<Cell>,
    #[serde(rename = "by")]
    pub reply: Cell,
}

/// There is one sort of set: an easy position, a hard one and one in the dark.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SetRules {}

impl HexPuzzle {
    /// The right answers, the most natural first. There is at least one.
    pub fn right_answers(&self) -> &[Cell] {
        &self.right
    }

    /// What beats `answer`, unless it is right.
    pub fn refutation(&self, answer: Cell) -> Option<&Refutation> {
        self.refutations.iter().find(|refutation| refutation.answers.contains(&answer))
    }

    /// Whether the right answers are proved to win and the others to lose. If not, the right ones
    /// are those that the engine holds near its best.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }
}

impl Puzzle for HexPuzzle {
    const KIND: &'static str = "hex-puzzles";

    type Game = Hex;
    type Rules = SetRules;
    type Question = Question;
    type Answer = Cell;
    type AnswerError = MoveError;
    type Maker = PuzzleMaker;

    fn maker(_: &SetRules, seed: u64, _: &Arc<Library>) -> Option<PuzzleMaker> {
        Some(PuzzleMaker::set(seed))
    }

    fn dailies() -> Vec<(&'static str, SetRules)> {
        vec![(Self::KIND, SetRules {})]
    }

    fn question(&self) -> Question {
        self.question.clone()
    }

    fn mark(&self, answer: &Cell) -> Result<i32, MoveError> {
        self.question.check(*answer)?;
        Ok(self.right.contains(answer).into())
    }

    fn top_points(&self) -> i32 {
        1
    }
}

#[cfg(test)]
pub(super) mod tests;
