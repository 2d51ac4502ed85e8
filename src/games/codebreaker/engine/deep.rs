//! Branch and bound over whole games, for optimal play and for the gamble.
//!
//! A guess is dropped as soon as lower bounds on its parts add up to the best cost known. Each
//! part's bound is tightened in steps: from its size, from its best split, and then exactly.

use rustc_hash::FxHashMap;

use super::judges::Shortlist;
use super::measure::Measure;
use super::packed::{Packed, Splitter, misses};
use super::scan::{OutOfTime, Position, Scanner};
use super::vector::Instructions;
use crate::games::Budget;
use crate::games::codebreaker::Setup;

/// What is remembered of positions is forgotten when it grows past about this many bytes.
const MEMORY: usize = 4 << 20;
/// What a remembered position takes besides its codes.
const BYTES_A_POSITION: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The cost is the guesses still needed, summed over the possible codes.
    FewestGuesses,
    /// The cost is the codes that this many guesses, at least one, do not crack.
    CrackWithin(u32),
}

impl Goal {
    fn after_a_guess(self) -> Self {
        match self {
            Self::FewestGuesses => self,
            Self::CrackWithin(guesses) => Self::CrackWithin(guesses - 1),
        }
    }

    /// What a guess costs by itself.
    fn fee(self, codes: &[Packed]) -> u32 {
        if self == Self::FewestGuesses { codes.len() as u32 } else { 0 }
    }

    /// A lower bound on the cost of parts, from their sizes.
    fn floor(self, setup: Setup) -> Measure {
        let ways = misses(setup.pegs()) as u32;
        match self {
            Self::FewestGuesses => Measure::Guesses(ways),
            Self::CrackWithin(guesses) => Measure::Beyond(
                (0..guesses).fold(0, |room: u32, _| room.saturating_mul(ways).saturating_add(1)),
            ),
        }
    }

    /// Whether [`Self::floor`] is the true cost of so many codes.
    fn is_plain(self, codes: usize) -> bool {
        codes <= 2 || matches!(self, Self::CrackWithin(..=1))
    }
}

/// A guess, and what it costs with the best play after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub guess: Packed,
    pub cost: u32,
}

/// The budget ran out, perhaps after some guess had been played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unfinished(pub Option<Line>);

/// What is known of a position.
#[derive(Clone, Copy)]
struct Bound {
    least: u32,
    exact: bool,
    /// The guess that looks best one guess ahead.
    lead: Packed,
}

pub struct Solver {
    pub scanner: Scanner,
    known: FxHashMap<Goal, FxHashMap<Box<[Packed]>, Bound>>,
    bytes: usize,
}

impl Solver {
    pub fn new(setup: Setup, instructions: Instructions, budget: Budget) -> Self {
        Self {
            scanner: Scanner::new(setup, instructions, budget),
            known: FxHashMap::default(),
            bytes: 0,
        }
    }

    /// The best guess. Ties go to a possible code, and then to the lowest.
    pub fn best(&mut self, position: Position, goal: Goal) -> Result<Line, Unfinished> {
        let mut best = None;
        let finished = self.improve(position, goal, &mut best);
        finished.ok().and(best).ok_or(Unfinished(best))
    }

    /// What `guess` costs with the best play after it.
    pub fn cost(
        &mut self,
        position: Position,
        goal: Goal,
        guess: Packed,
    ) -> Result<u32, OutOfTime> {
        self.play(position, goal, guess, u32::MAX)
    }

    fn improve(
        &mut self,
        position: Position,
        goal: Goal,
        best: &mut Option<Line>,
    ) -> Result<(), OutOfTime> {
        let Bound { least, lead, .. } = self.look_ahead(position, goal)?;
        let best = best.insert(Line { guess: lead, cost: self.cost(position, goal, lead)? });
        if best.cost == least {
            return Ok(());
        }
        let order = |guess| (position.codes.binary_search(&guess).is_err(), guess);
        for (floor, guess) in self.rivals(position, goal, best.cost + 1)? {
            let bar = best.cost + u32::from(order(guess) < order(best.guess));
            if floor < bar && guess != best.guess {
                let cost = self.play(position, goal, guess, bar)?;
                if cost < bar {
                    *best = Line { guess, cost };
                }
            }
        }
        Ok(())
    }

    /// The cost of a position if it is below `bar`, and otherwise a lower bound that is not.
    fn solve(&mut self, position: Position, goal: Goal, bar: u32) -> Result<u32, OutOfTime> {
        let bound = self.bound(position, goal)?;
        if bound.exact || bound.least >= bar {
            return Ok(bound.least);
        }
        let mut best = bar.min(self.play(position, goal, bound.lead, bar)?);
        if best > bound.least {
            for (floor, guess) in self.rivals(position, goal, best)? {
                if floor.max(bound.least) >= best {
                    break;
                }
                best = best.min(self.play(position, goal, guess, best)?);
            }
        }
        self.remember(position, goal, Bound { least: best, exact: best < bar, ..bound });
        Ok(best)
    }

    /// The cost of `guess` if it is below `bar`, and otherwise a lower bound that is not.
    fn play(
        &mut self,
        position: Position,
        goal: Goal,
        guess: Packed,
        bar: u32,
    ) -> Result<u32, OutOfTime> {
        if self.scanner.budget.is_spent() {
            return Err(OutOfTime);
        }
        let (setup, next) = (position.setup(), goal.after_a_guess());
        let split = Splitter::new(setup, guess).split(position.codes);
        let floor = |codes: &[Packed]| next.floor(setup).cost(&[codes.len() as u32]) as u32;
        let mut parts: Vec<_> =
            split.largest_first().into_iter().map(|codes| (codes, floor(codes))).collect();
        let mut cost = goal.fee(position.codes) + parts.iter().map(|(_, least)| least).sum::<u32>();
        parts.retain(|(codes, _)| !next.is_plain(codes.len()));
        let symmetry = &position.symmetry.after(guess);
        for exactly in [false, true] {
            for (codes, least) in &mut parts {
                if cost >= bar {
                    return Ok(cost);
                }
                let (part, others) = (Position { codes, symmetry }, cost - *least);
                *least = if exactly {
                    self.solve(part, next, bar - others)?
                } else {
                    self.bound(part, next)?.least
                };
                cost = others + *least;
            }
        }
        Ok(cost)
    }

    /// The guesses that might cost less than `bar`, each with a lower bound, the lowest first.
    fn rivals<'a>(
        &mut self,
        position: Position<'a>,
        goal: Goal,
        bar: u32,
    ) -> Result<impl Iterator<Item = (u32, Packed)> + use<'a>, OutOfTime> {
        let fee = goal.fee(position.codes);
        let mut shortlist = Shortlist::new(goal.after_a_guess().floor(position.setup()), bar - fee);
        self.scanner.scan(position, &mut shortlist)?;
        let twins = position.twins();
        let rivals = shortlist.most_promising_first().into_iter();
        let rivals = rivals.filter(move |rival| position.symmetry.is_lowest(rival.guess, twins));
        Ok(rivals.map(move |rival| (fee + rival.cost, rival.guess)))
    }

    fn bound(&mut self, position: Position, goal: Goal) -> Result<Bound, OutOfTime> {
        if let Some(&bound) = self.known.get(&goal).and_then(|known| known.get(position.codes)) {
            return Ok(bound);
        }
        let bound = self.look_ahead(position, goal)?;
        self.remember(position, goal, bound);
        Ok(bound)
    }

    fn look_ahead(&mut self, position: Position, goal: Goal) -> Result<Bound, OutOfTime> {
        let (setup, next) = (position.setup(), goal.after_a_guess());
        let lead = self.scanner.best(position, next.floor(setup))?;
        let sizes = Splitter::new(setup, lead.guess).sizes(position.codes);
        let exact = sizes.iter().all(|&size| next.is_plain(size as usize));
        Ok(Bound { least: goal.fee(position.codes) + lead.cost as u32, exact, lead: lead.guess })
    }

    fn remember(&mut self, position: Position, goal: Goal, bound: Bound) {
        if self.bytes > MEMORY {
            self.known.clear();
            self.bytes = 0;
        }
        if self.known.entry(goal).or_default().insert(position.codes.into(), bound).is_none() {
            self.bytes += size_of_val(position.codes) + BYTES_A_POSITION;
        }
    }
}
