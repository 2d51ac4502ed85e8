//! Branch and bound over whole games, for optimal play and for the gamble.
//!
//! A guess is dropped as soon as lower bounds on its parts add up to the best cost known. The
//! bounds are tightened in steps, and all parts take a cheap step before any takes a dearer one.

use super::bound::{Bound, Proof, Whole};
use super::goal::Goal;
use super::judges::Shortlist;
use super::memory::Memory;
use super::packed::{Packed, Splitter, misses};
use super::scan::{OutOfTime, Position, Scanner};
use super::vector::Instructions;
use crate::games::Budget;
use crate::games::codebreaker::Setup;

/// A guess, and what it costs with the best play after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub guess: Packed,
    pub cost: u32,
}

/// The budget ran out, perhaps after some guess had been played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unfinished(pub Option<Line>);

/// A position to search, and what is known from it or from one that it is a part of.
#[derive(Clone, Copy)]
struct Task<'a> {
    position: Position<'a>,
    goal: Goal,
    whole: &'a Whole,
}

/// The ways to tighten the bound on a part, from the cheapest.
#[derive(Clone, Copy)]
enum Step {
    PossibleGuesses,
    AllGuesses,
    /// Proving a little of every part is far cheaper than proving much of one.
    ShareOfTheGap,
    WholeGap,
}

pub struct Solver {
    pub scanner: Scanner,
    pub memory: Memory,
}

impl Solver {
    pub fn new(setup: Setup, instructions: Instructions, budget: Budget) -> Self {
        Self { scanner: Scanner::new(setup, instructions, budget), memory: Memory::default() }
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
        let whole = &Whole::new(&mut self.scanner, position, most_ways(position))?;
        self.play(Task { position, goal, whole }, guess, u32::MAX)
    }

    fn improve(
        &mut self,
        position: Position,
        goal: Goal,
        best: &mut Option<Line>,
    ) -> Result<(), OutOfTime> {
        let Bound { least, proof, lead } =
            Bound::by_best_split(&mut self.scanner, position, goal, most_ways(position))?;
        if proof == Proof::Exact {
            *best = Some(Line { guess: lead, cost: least });
            return Ok(());
        }
        let whole = &Whole::new(&mut self.scanner, position, most_ways(position))?;
        let task = Task { position, goal, whole };
        let solved = self.memory.recall(position.codes, goal).filter(|it| it.proof == Proof::Exact);
        let best = best.insert(match solved {
            Some(solved) => Line { guess: solved.lead, cost: solved.least },
            None => Line { guess: lead, cost: self.play(task, lead, u32::MAX)? },
        });
        if *best == (Line { guess: lead, cost: least }) {
            return Ok(());
        }
        let least = solved.map_or(least, |solved| solved.least);
        let order = |guess| (position.codes.binary_search(&guess).is_err(), guess);
        for (floor, guess) in self.rivals(task, best.cost + 1)? {
            let bar = best.cost + u32::from(order(guess) < order(best.guess));
            if floor.max(least) < bar && guess != best.guess {
                let cost = self.play(task, guess, bar)?;
                if cost < bar {
                    *best = Line { guess, cost };
                }
            }
        }
        Ok(())
    }

    /// Tightens `bound` until it is exact or reaches `bar`.
    fn solve(&mut self, part: Task, bound: Bound, bar: u32) -> Result<Bound, OutOfTime> {
        let Task { position, goal, whole } = part;
        let whole = &Whole::new(&mut self.scanner, position, whole.ways)?;
        let task = Task { position, goal, whole };
        let mut best = Line { guess: bound.lead, cost: bar.min(self.play(task, bound.lead, bar)?) };
        if best.cost > bound.least {
            for (floor, guess) in self.rivals(task, best.cost)? {
                if floor.max(bound.least) >= best.cost {
                    break;
                }
                if guess != bound.lead {
                    let cost = self.play(task, guess, best.cost)?;
                    if cost < best.cost {
                        best = Line { guess, cost };
                    }
                }
            }
        }
        let proof = if best.cost < bar { Proof::Exact } else { Proof::Search };
        let bound = Bound { least: best.cost, proof, lead: best.guess };
        self.memory.remember(position.codes, goal, bound);
        Ok(bound)
    }

    /// The cost of `guess` if it is below `bar`, and otherwise a lower bound that is not.
    fn play(&mut self, task: Task, guess: Packed, bar: u32) -> Result<u32, OutOfTime> {
        if self.scanner.budget.is_spent() {
            return Err(OutOfTime);
        }
        let (Task { position, whole, .. }, goal) = (task, task.goal.after_a_guess());
        let split = Splitter::new(position.setup(), guess).split(position.codes);
        let by_size = |codes| (codes, Bound::by_size(codes, goal, whole.ways));
        let mut parts: Vec<_> = split.largest_first().into_iter().rev().map(by_size).collect();
        let mut cost = task.goal.fee(position.codes);
        cost += parts.iter().map(|(_, bound)| bound.least).sum::<u32>();
        let symmetry = &position.symmetry.after(guess);
        for step in [Step::PossibleGuesses, Step::AllGuesses, Step::ShareOfTheGap, Step::WholeGap] {
            parts.retain(|(_, bound)| bound.proof < Proof::Exact);
            let mut waiting: usize = parts.iter().map(|(codes, _)| codes.len()).sum();
            for (codes, bound) in &mut parts {
                if cost >= bar {
                    return Ok(cost);
                }
                let part = Task { position: Position { codes, symmetry }, goal, whole };
                let (gap, others) = (bar - cost, cost - bound.least);
                *bound = match step {
                    Step::PossibleGuesses => {
                        bound.by_possible_guesses(&self.scanner, codes, goal, whole)?
                    }
                    Step::AllGuesses => self.look_ahead(part, *bound)?,
                    Step::ShareOfTheGap => {
                        self.solve(part, *bound, bound.least + share(gap, codes.len(), waiting))?
                    }
                    Step::WholeGap => self.solve(part, *bound, bound.least + gap)?,
                };
                cost = others + bound.least;
                waiting -= codes.len();
            }
        }
        Ok(cost)
    }

    fn look_ahead(&mut self, part: Task, bound: Bound) -> Result<Bound, OutOfTime> {
        let Task { position, goal, whole } = part;
        if let Some(known) = self.memory.recall(position.codes, goal) {
            return Ok(Bound { least: known.least.max(bound.least), ..known });
        }
        if bound.proof >= Proof::AllGuesses {
            return Ok(bound);
        }
        let bound = bound.by_all_guesses(&mut self.scanner, position, goal, whole)?;
        self.memory.remember(position.codes, goal, bound);
        Ok(bound)
    }

    /// The guesses that might cost less than `bar`, each with a lower bound, the lowest first.
    fn rivals<'a>(
        &mut self,
        Task { position, goal, whole }: Task<'a>,
        bar: u32,
    ) -> Result<impl Iterator<Item = (u32, Packed)> + use<'a>, OutOfTime> {
        let fee = goal.fee(position.codes);
        let mut shortlist = Shortlist::new(goal.after_a_guess().floor(whole.ways), bar - fee);
        self.scanner.scan(position, &mut shortlist)?;
        let twins = position.twins();
        let rivals = shortlist.most_promising_first().into_iter();
        let rivals = rivals.filter(move |rival| position.symmetry.is_lowest(rival.guess, twins));
        Ok(rivals.map(move |rival| (fee + rival.cost, rival.guess)))
    }
}

/// What a part of so many `codes` is to prove of `gap`, which `waiting` codes have left to close.
/// That is a third more than its due, since some parts will fall short.
fn share(gap: u32, codes: usize, waiting: usize) -> u32 {
    let share = (4 * u64::from(gap) * codes as u64).div_ceil(3 * waiting as u64);
    share.min(gap.into()) as u32
}

fn most_ways(position: Position) -> u32 {
    misses(position.setup().pegs()) as u32
}
