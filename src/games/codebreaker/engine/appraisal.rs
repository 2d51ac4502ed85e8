//! How one guess compares with the best that a player could have made.

use serde::{Deserialize, Serialize};

use super::deep::Solver;
use super::goal::Goal;
use super::measure::Measure;
use super::packed::{Packed, Splitter};
use super::possible::{Contradiction, list_possible};
use super::reach::Forecast;
use super::scan::Position;
use super::sweep::Sweep;
use super::symmetry::Symmetry;
use super::{Coverage, Instructions};
use crate::games::Budget;
use crate::games::codebreaker::{Code, Knowledge};

/// A guess beside the one that leaves the fewest codes on average.
pub struct Comparison {
    pub candidates: usize,
    /// The codes that the guess leaves, summed over the possible secrets.
    pub left: u64,
    pub best: Code,
    pub best_left: u64,
    pub coverage: Coverage,
}

/// What a guess costs over the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrueCost {
    /// How many more guesses it needs on average than `optimal` does, with perfect play after both.
    pub guesses_lost: f64,
    pub optimal: Code,
}

/// Compares `guess` with all codes, or if it `must_hit` with the possible ones.
pub fn compare(
    known: &Knowledge,
    guess: Code,
    must_hit: bool,
    budget: Budget,
) -> Result<Comparison, Contradiction> {
    let (codes, symmetry) = (&list_possible(known)?, &Symmetry::of(known));
    let position = Position { codes, symmetry };
    let mut sweep = Sweep::new(position, &[Measure::Squares], Instructions::fastest(), budget);
    let coverage = if must_hit { sweep.possible_codes() } else { sweep.all_codes() };
    let left = Measure::Squares.cost(&Splitter::new(known.setup, Packed::new(guess)).sizes(codes));
    let found = sweep.best(0);
    // A search that was cut short may not have come to the guess itself.
    let (best, best_left) = if left < found.cost && !must_hit {
        (guess, left)
    } else {
        (found.guess.code(known.setup), found.cost)
    };
    Ok(Comparison { candidates: codes.len(), left, best, best_left, coverage })
}

/// The true cost of `guess` where there are so many `candidates`, if it is in reach.
pub fn true_cost(
    known: &Knowledge,
    candidates: usize,
    guess: Code,
    budget: Budget,
) -> Option<TrueCost> {
    let forecast = Forecast::new(known.setup, candidates);
    if forecast.is_hopeless(budget) {
        return None;
    }
    let (codes, symmetry) = (&list_possible(known).ok()?, &Symmetry::of(known));
    let position = Position { codes, symmetry };
    let mut solver = Solver::new(known.setup, Instructions::fastest(), forecast.allowance(budget));
    let optimal = solver.best(position, Goal::FewestGuesses).ok()?;
    let cost = solver.cost(position, Goal::FewestGuesses, Packed::new(guess)).ok()?;
    let guesses_lost = f64::from(cost - optimal.cost) / codes.len() as f64;
    Some(TrueCost { guesses_lost, optimal: optimal.guess.code(known.setup) })
}
