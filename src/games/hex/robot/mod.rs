//! The Hex robots. They are given one player's [`Observation`], and never the hidden stones.
//!
//! The top level of open Hex and Rex is a PUCT search with a neural network, as in AlphaZero.
//! The lower levels use Monte Carlo tree search with RAVE, as in MoHex. In the
//! dark, tries are sampled from a policy network.

mod connections;
mod dark;
mod h_search;
mod mcts;
mod neural;
mod open;
mod opening_book;
mod patterns;
mod solver;
mod symmetry;
mod top_moves;
mod vector;

use std::cmp::Reverse;
use std::time::Duration;

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

pub use self::connections::{Connection, End};
pub(super) use self::dark::is_sure_try;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use self::dark::training::{DarkOpponents, DarkTrainer, DarkTrainingConfig};
pub use self::dark::{TryEvaluation, beliefs, evaluate_try};
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use self::neural::training::{OpenTrainer, OpenTrainingConfig};
pub(super) use self::neural::{Evaluation, Policy};
pub use self::open::{even_openings, first_stone_chance, judged_cell, judged_size};
pub use self::opening_book::is_solved;
pub(super) use self::solver::{OutOfWorkError, Solver};
pub use self::top_moves::{TopMoves, TopMovesSearch};
use super::bitboard::{CellId, HexGrid, MAX_WORDS};
use super::{Colour, Move, Observation, Variant};
use crate::games::{Budget, Level};

/// The longest that a robot thinks at a table, which leaves time to store its move within 1 s.
const TABLE_TIME: Duration = Duration::from_millis(800);

/// A search ends at whichever of these limits it meets first.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub playouts: usize,
    pub budget: Budget,
}

impl Effort {
    /// A fixed number of playouts, which is repeatable with a seeded generator.
    pub fn of_playouts(playouts: usize) -> Self {
        Self { playouts, budget: Budget::UNLIMITED }
    }

    /// As many playouts as fit in `time` from now.
    pub fn of_time(time: Duration) -> Self {
        Self { playouts: usize::MAX, budget: Budget::of(time) }
    }

    /// One of `parts` equal parts of this effort, starting now.
    pub(super) fn share(self, parts: usize) -> Self {
        let time = self.budget.left().map(|left| left / parts as u32);
        let budget = time.map_or(self.budget, |time| self.budget.at_most(time));
        Self { playouts: self.playouts / parts, budget }
    }

    fn allows_more_than(self, playouts: usize) -> bool {
        playouts < self.playouts && !self.budget.is_spent()
    }
}

/// The move that a search chose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub best: Move,
    /// How many playouts it took to find the move, or in the dark to estimate its chance.
    pub playouts: usize,
    /// The player's chance after `best`; 0 or 1 where proven.
    pub chance: f32,
}

/// A search of an open position, which can be stopped and run further.
trait Search: Send {
    /// Searches until the effort is spent or the winner is proved, and returns the number of
    /// playouts.
    fn run(&mut self, effort: Effort, rng: &mut SmallRng) -> usize;

    /// The winner under best play, if that is proved.
    fn winner(&self) -> Option<Colour>;

    /// The moves, best first. There is always one, even where all lose.
    fn ranked(&self) -> Vec<Candidate>;

    /// The principal variation: the best move, and then the best of each colour in turn, for as
    /// long as the search supports them. Only the network's search goes beyond the first.
    fn main_line(&self) -> Vec<CellId> {
        vec![self.ranked()[0].cell_id]
    }
}

/// A move at the root of a search, with its result.
#[derive(Clone, Copy)]
struct Candidate {
    cell_id: CellId,
    /// The mover's chance after it: 0 or 1 only where that is proved.
    chance: f32,
    playouts: usize,
}

/// Puts a proved win first and proved losses last, and the rest by their `merit`. Equals keep their
/// order.
fn rank(mut moves: Vec<Candidate>, merit: fn(&Candidate) -> f32) -> Vec<Candidate> {
    let key = |one: &Candidate| (one.chance == 1.0, one.chance > 0.0, merit(one).to_bits());
    moves.sort_by_key(|one| Reverse(key(one)));
    moves
}

/// The best move that `effort` finds for the player to move, in a game that is not over.
/// In the dark it is one of several good moves, drawn as the top level would draw it.
pub fn advise(observation: &Observation, effort: Effort, rng: &mut impl Rng) -> Advice {
    analyse(observation, Level::Top, effort, rng)
}

/// A robot's move at a table.
pub fn play(observation: &Observation, level: Level, budget: Budget, rng: &mut impl Rng) -> Move {
    if observation.start().variant.is_dark() {
        let grid = HexGrid::<MAX_WORDS>::new(observation.board().size());
        return dark::play(&grid, observation, level, &mut SmallRng::from_rng(rng));
    }
    let budget = budget.at_most(TABLE_TIME);
    let playouts = match level {
        Level::Low => 100,
        Level::Middle => 2_000,
        Level::Top => 20_000,
    };
    let advice = analyse(observation, level, Effort { playouts, budget }, rng);
    let is_gentle = level == Level::Low && observation.start().variant == Variant::Open;
    if is_gentle { open::weakened(observation, advice, rng) } else { advice.best }
}

/// Like [`advise`], but with the search that `level` uses.
pub fn analyse(
    observation: &Observation,
    level: Level,
    effort: Effort,
    rng: &mut impl Rng,
) -> Advice {
    let rng = &mut SmallRng::from_rng(rng);
    if !observation.start().variant.is_dark() {
        return open::advise(observation, level, effort, rng);
    }
    let size = observation.board().size();
    match size.span().div_ceil(64) {
        1 => dark::advise(&HexGrid::<1>::new(size), observation, effort, rng),
        2 => dark::advise(&HexGrid::<2>::new(size), observation, effort, rng),
        3 => dark::advise(&HexGrid::<3>::new(size), observation, effort, rng),
        _ => dark::advise(&HexGrid::<MAX_WORDS>::new(size), observation, effort, rng),
    }
}

#[cfg(test)]
pub(super) mod tests;
