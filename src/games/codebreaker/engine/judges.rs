//! Judges, which are shown guess after guess with the parts that each leaves.
//!
//! The possible guesses come first and then the rest, each round from the lowest. So a later guess
//! has to be strictly better, and that is the whole of the tie-break.

use super::kernel::Limits;
use super::measure::Measure;
use super::packed::{Packed, misses};
use crate::games::codebreaker::Setup;

/// What all guesses of one round have in common.
#[derive(Clone, Copy, Debug, Default)]
pub struct Round {
    possible: bool,
    /// The codes that a guess does not hit.
    missed: u32,
    answers: u32,
}

impl Round {
    pub fn new(setup: Setup, codes: &[Packed], possible: bool) -> Self {
        let missed = codes.len() as u32 - u32::from(possible);
        Self { possible, missed, answers: misses(setup.pegs()) as u32 }
    }

    fn limits(self, measure: Measure, bar: u64) -> Option<Limits> {
        measure.limits(self.missed, self.answers, bar)
    }
}

pub trait Judge {
    fn begin(&mut self, round: Round);

    /// What a guess must meet to be of interest, or `None` if no guess of this round can be.
    fn limits(&mut self) -> Option<Limits>;

    fn consider(&mut self, guess: Packed, sizes: &[u32]);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scored {
    pub cost: u64,
    pub guess: Packed,
}

/// Finds the best guess by one measure.
#[derive(Clone, Copy)]
pub struct Ranking {
    pub measure: Measure,
    pub best: Scored,
    round: Round,
    /// Worked out when asked for, since the best guess often changes many times in one block.
    limits: Option<Option<Limits>>,
}

impl Ranking {
    pub fn new(measure: Measure) -> Self {
        let best = Scored { cost: u64::MAX, guess: Packed::default() };
        Self { measure, best, round: Round::default(), limits: None }
    }
}

impl Judge for Ranking {
    fn begin(&mut self, round: Round) {
        (self.round, self.limits) = (round, None);
    }

    fn limits(&mut self) -> Option<Limits> {
        *self.limits.get_or_insert_with(|| self.round.limits(self.measure, self.best.cost))
    }

    #[inline]
    fn consider(&mut self, guess: Packed, sizes: &[u32]) {
        let cost = self.measure.cost(sizes);
        if cost < self.best.cost {
            (self.best, self.limits) = (Scored { cost, guess }, None);
        }
    }
}

impl Judge for Vec<Ranking> {
    fn begin(&mut self, round: Round) {
        self.iter_mut().for_each(|ranking| ranking.begin(round));
    }

    fn limits(&mut self) -> Option<Limits> {
        self.iter_mut().filter_map(Ranking::limits).reduce(Limits::or)
    }

    fn consider(&mut self, guess: Packed, sizes: &[u32]) {
        self.iter_mut().for_each(|ranking| ranking.consider(guess, sizes));
    }
}

/// Collects every guess that costs less than a bar and tells something.
pub struct Shortlist {
    measure: Measure,
    bar: u64,
    round: Round,
    limits: Option<Limits>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub cost: u32,
    squares: u32,
    pub guess: Packed,
}

impl Shortlist {
    pub fn new(measure: Measure, bar: u32) -> Self {
        Self {
            measure,
            bar: bar.into(),
            round: Round::default(),
            limits: None,
            entries: Vec::new(),
        }
    }

    pub fn most_promising_first(mut self) -> Vec<Entry> {
        self.entries.sort_unstable_by_key(|entry| (entry.cost, entry.squares));
        self.entries
    }
}

impl Judge for Shortlist {
    fn begin(&mut self, round: Round) {
        (self.round, self.limits) = (round, round.limits(self.measure, self.bar));
    }

    fn limits(&mut self) -> Option<Limits> {
        self.limits
    }

    fn consider(&mut self, guess: Packed, sizes: &[u32]) {
        let (cost, Round { possible, missed, .. }) = (self.measure.cost(sizes), self.round);
        let is_new = || possible || sizes.iter().sum::<u32>() == missed && !sizes.contains(&missed);
        if cost < self.bar && is_new() {
            let squares = Measure::Squares.cost(sizes).try_into().unwrap_or(u32::MAX);
            self.entries.push(Entry { cost: cost as u32, squares, guess });
        }
    }
}
