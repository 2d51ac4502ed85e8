//! Puzzles: positions whose answers are worked out beforehand. Dailies, events, drills and lessons
//! all ask them.

mod grid;
mod set;

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

pub use grid::{Grid, ParseGridError, Square};
pub use set::{Attempt, Deal, Event, Mark, MoveError, PuzzleSet, SetRules, View};

use super::{Game, Job, Library, Stored};

/// One position, with all that is needed to mark an answer to it. Marking takes no engine and no
/// word list, so a stored puzzle never changes.
pub trait Puzzle: Stored + Debug + Hash {
    /// The [`Game::KIND`] of a set of these.
    const KIND: &'static str;
    /// Whether each position of a set shows the answer to the one before, which then cannot be kept
    /// back until a timed round ends.
    const BUILDS_ON_ANSWERS: bool = false;

    /// The game that the position is from.
    type Game: Game;
    /// What sort of set to make. The default is a daily's.
    type Rules: Stored + Default + Debug + PartialEq + Hash;
    /// What the solver is shown. It has no field able to hold an answer.
    type Question: Clone + Hash + Send + Sync + 'static;
    /// A move in the position.
    type Answer: Stored + Debug + Hash;
    /// Why a move is no answer at all, so that it costs nothing.
    type AnswerError: Debug + Send + 'static;
    /// The job that makes a set.
    type Maker: Job<Output = Vec<Self>>;

    /// The job that makes the set with this `seed`, unless `library` lacks what it needs.
    fn maker(rules: &Self::Rules, seed: u64, library: &Arc<Library>) -> Option<Self::Maker>;

    /// The name and the rules of each daily. The names are stored.
    fn dailies() -> Vec<(&'static str, Self::Rules)>;

    fn question(&self) -> Self::Question;

    /// The points that `answer` earns, from 0 to [`Puzzle::top_points`].
    fn mark(&self, answer: &Self::Answer) -> Result<i32, Self::AnswerError>;

    /// The points of the best answer.
    fn top_points(&self) -> i32;

    /// The score of a set in which `points` were earned, out of `top`.
    fn score(points: i32, _top: i32) -> i32 {
        points
    }
}

/// How hard a single puzzle is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty(u8);

impl Difficulty {
    pub const EASIEST: Self = Self(1);
    pub const HARDEST: Self = Self(5);

    /// The difficulty that is nearest to `number`.
    pub fn new(number: u8) -> Self {
        Self(number).clamp(Self::EASIEST, Self::HARDEST)
    }

    pub fn number(self) -> u8 {
        self.0
    }
}
