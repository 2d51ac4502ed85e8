//! What each guess of a finished game cost, given only what its player knew at the time.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use super::engine::TrueCost;

use super::engine::{self, Comparison, Coverage, OpeningBook, has_par};
use super::{Author, Board, Code, Knowledge, Row, Setup, Turn};
use crate::games::{Budget, Seat, Skill};

/// The grade of a guess, by the share of the candidates that it lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Mark {
    /// The guess lost less than 5%, or is as good as optimal.
    Sound,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    /// The mark for a loss of `lost` out of `whole`. Integer arithmetic keeps the thresholds exact.
    fn of(lost: u64, whole: u64) -> Self {
        match lost * 100 / whole {
            25.. => Self::Blunder,
            10.. => Self::Mistake,
            5.. => Self::Inaccuracy,
            _ => Self::Sound,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Sound => "none",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// The review of one guess.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GuessReview {
    pub turn: Turn,
    /// The codes that were possible before the guess.
    pub candidates: usize,
    /// Whether the guess was one of them.
    pub could_win: bool,
    /// The codes that its answer really left. A hit leaves none.
    pub after: usize,
    /// The codes that it leaves on average.
    pub left: f64,
    /// The guess that leaves the fewest codes on average. For a last allowed guess, only possible
    /// codes count.
    pub best: Code,
    pub best_left: f64,
    /// Skill: `left` less `best_left`, as a share of the candidates, and never below 0.
    pub loss: f64,
    /// `None` for a guess by the autopilot or from advice.
    pub mark: Option<Mark>,
    /// Luck: `left` less `after`, as a share of the candidates. Above 0 the answer was lucky.
    pub luck: f64,
    /// `None` where optimal play is out of reach. It ignores the limit on guesses.
    pub true_cost: Option<TrueCost>,
    /// How much of the search for `best` was completed.
    pub coverage: Coverage,
}

impl GuessReview {
    /// Whether `best` is proved, and with it the loss and the mark.
    pub fn is_exact(&self) -> bool {
        self.coverage.is_exact()
    }

    /// The optimal guess, if known. There is none for a last allowed guess, since no play follows
    /// it.
    pub fn optimal(&self) -> Option<Code> {
        self.true_cost.filter(|_| !self.turn.last_allowed).map(|cost| cost.optimal)
    }

    /// Whether no other guess would have been better, by the best measure that is known.
    pub fn is_best(&self) -> bool {
        match self.true_cost {
            _ if self.turn.last_allowed => self.could_win,
            Some(cost) => cost.guesses_lost == 0.0,
            None => self.loss == 0.0,
        }
    }

    /// Whether the mark is an inaccuracy or worse.
    pub fn is_mistake(&self) -> bool {
        self.mark > Some(Mark::Sound)
    }

    /// What the guess lost and gained by luck: in guesses if `setup` has a par, and else as a share
    /// of the candidates.
    pub fn skill(&self, setup: Setup) -> Option<Skill> {
        match has_par(setup) {
            true => self
                .true_cost
                .map(|cost| Skill { lost: cost.guesses_lost, lucky: cost.guesses_lucky }),
            false => Some(Skill { lost: self.loss, lucky: self.luck }),
        }
    }

    fn with_true_cost(
        mut self,
        known: &Knowledge,
        openings: Option<&OpeningBook>,
        budget: Budget,
    ) -> Self {
        self.true_cost = engine::true_cost(known, self.candidates, self.turn.row, openings, budget);
        Self { mark: self.mark.map(|mark| if self.is_best() { Mark::Sound } else { mark }), ..self }
    }

    /// Reviews a guess by one-ply search, without its true cost. It is `None` if the rows
    /// contradict each other.
    fn from_one_ply(known: &Knowledge, turn: Turn, budget: Budget) -> Option<Self> {
        let comparison = engine::compare(known, turn.row.guess, turn.last_allowed, budget).ok()?;
        let Comparison { candidates, left, best, best_left, coverage } = comparison;
        let average = |sum: u64| sum as f64 / candidates as f64;
        let lost = left.saturating_sub(best_left);
        let after = codes_after(known, turn.row);
        let could_win = known.contradicting_row(turn.row.guess).is_none();
        let mark = match (turn.last_allowed, could_win) {
            (true, true) => Mark::Sound,
            (true, false) => Mark::Blunder,
            (false, _) => Mark::of(lost, (candidates as u64).pow(2)),
        };
        Some(Self {
            turn,
            candidates,
            could_win,
            after,
            left: average(left),
            best,
            best_left: average(best_left),
            loss: average(lost) / candidates as f64,
            mark: (turn.author == Author::Player).then_some(mark),
            luck: (average(left) - after as f64) / candidates as f64,
            true_cost: None,
            coverage,
        })
    }
}

/// Reviews one player's turns, one search at a time. It stops at a row that contradicts earlier
/// ones.
///
/// The marks come first. The true costs follow from the last guess backwards, since the later ones
/// are the cheapest.
pub struct Reviewer {
    setup: Setup,
    turns: Vec<Turn>,
    openings: Option<Arc<OpeningBook>>,
    guesses: Vec<GuessReview>,
    /// How many of `guesses`, from the end, have had their true cost searched for.
    true_costs_done: usize,
}

impl Reviewer {
    /// Starts a review. An opening book saves the slowest searches.
    pub fn new(setup: Setup, turns: &[Turn], openings: Option<Arc<OpeningBook>>) -> Self {
        Self { setup, turns: turns.to_vec(), openings, guesses: Vec::new(), true_costs_done: 0 }
    }

    /// Goes on from `guesses`, a review that has come far enough to know its skill. Where there is
    /// a par, that leaves nothing to do.
    pub fn resume(setup: Setup, guesses: Vec<GuessReview>) -> Self {
        let turns = guesses.iter().map(|guess| guess.turn).collect();
        let true_costs_done = if has_par(setup) { guesses.len() } else { 0 };
        Self { setup, turns, openings: None, guesses, true_costs_done }
    }

    /// The reviews so far.
    pub fn guesses(&self) -> &[GuessReview] {
        &self.guesses
    }

    pub fn is_done(&self) -> bool {
        self.true_costs_done == self.turns.len()
    }

    /// The sum over all guesses, once that is known.
    pub fn skill(&self) -> Option<Skill> {
        let each = self.guesses.iter().map(|guess| guess.skill(self.setup));
        each.sum::<Option<Skill>>().filter(|_| self.guesses.len() == self.turns.len())
    }

    /// Does the next search.
    pub fn step(&mut self, budget: Budget) {
        if let Some(&turn) = self.turns.get(self.guesses.len()) {
            match GuessReview::from_one_ply(&self.before(self.guesses.len()), turn, budget) {
                Some(guess) => self.guesses.push(guess),
                None => self.turns.truncate(self.guesses.len()),
            }
        } else if !self.is_done() {
            self.true_costs_done += 1;
            let index = self.turns.len() - self.true_costs_done;
            self.guesses[index] = self.guesses[index].with_true_cost(
                &self.before(index),
                self.openings.as_deref(),
                budget,
            );
        }
    }

    fn before(&self, index: usize) -> Knowledge {
        Knowledge::after(self.setup, &self.turns[..index])
    }

    /// How many searches are left in the current phase: marks, or true costs.
    fn searches_left(&self) -> usize {
        let done = if self.guesses.len() < self.turns.len() {
            self.guesses.len()
        } else {
            self.true_costs_done
        };
        self.turns.len() - done
    }
}

/// A whole review within one budget. A search may take half of what is left, since few of them are
/// slow.
pub fn review(
    setup: Setup,
    turns: &[Turn],
    openings: Option<Arc<OpeningBook>>,
    budget: Budget,
) -> Vec<GuessReview> {
    let mut reviewer = Reviewer::new(setup, turns, openings);
    while !reviewer.is_done() {
        let shared = budget.left().filter(|_| reviewer.searches_left() > 1);
        reviewer.step(shared.map_or(budget, |left| budget.at_most(left / 2)));
    }
    reviewer.guesses
}

/// The codes that one player could not rule out, before their first guess and after each.
#[derive(Clone, Serialize, Deserialize)]
pub struct Curve {
    pub seat: Seat,
    pub possible: Vec<usize>,
}

impl Curve {
    pub fn of(setup: Setup, board: &Board) -> Self {
        let after =
            |guesses| engine::count_possible(&Knowledge::after(setup, &board.turns[..guesses]));
        Self { seat: board.seat, possible: (0..=board.turns.len()).map(after).collect() }
    }
}

/// Reviews one guess made after the rows of `known`. It is `None` if those contradict each other.
pub fn review_guess(
    known: &Knowledge,
    turn: Turn,
    openings: Option<&OpeningBook>,
    budget: Budget,
) -> Option<GuessReview> {
    GuessReview::from_one_ply(known, turn, budget)
        .map(|review| review.with_true_cost(known, openings, budget))
}

fn codes_after(known: &Knowledge, row: Row) -> usize {
    if row.is_hit() { 0 } else { engine::count_possible(&known.with(row)) }
}

#[cfg(test)]
mod tests;
