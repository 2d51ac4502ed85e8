//! A position as a puzzle.
//!
//! It is written like `4x6-best-1122.1.0-1344.0.1`, with `n` in place of `x` if colours may not
//! repeat.

use std::fmt;
use std::str::FromStr;

use rand::Rng;

use super::engine::{self, OpeningBook};
use super::review::{GuessReview, Mark, review_guess};
use super::{Author, Code, HouseRules, Knowledge, Letters, Row, Setup, Turn};
use crate::games::Budget;
use crate::games::puzzle::Difficulty;

/// The share of the codes that makes a first guess wrong in a drill, if it leaves so many more than
/// the best. Nearly every opening is too close to the best for a mark in a review.
const WEAK_OPENING: f64 = 0.025;

/// Some rows, and a guess to find after them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Drill {
    pub known: Knowledge,
    pub task: Task,
}

/// What a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// Find a code that fits all the rows.
    Fit,
    /// Find a guess that gets no bad mark.
    Best,
}

impl Drill {
    /// The position before each of `guesses` that was marked down.
    pub fn of_game(setup: Setup, guesses: &[GuessReview]) -> impl Iterator<Item = Self> {
        let marked = guesses.iter().enumerate().filter(|(_, guess)| guess.is_mistake());
        marked.map(move |(index, guess)| Self {
            known: Knowledge {
                setup,
                rows: guesses[..index].iter().map(|guess| guess.turn.row).collect(),
            },
            task: if guess.candidates == 1 || guess.turn.last_allowed {
                Task::Fit
            } else {
                Task::Best
            },
        })
    }

    /// A position from a random game. Finding the one code that is left is harder than finding one
    /// of several, and choosing the best guess is harder still.
    pub fn random(difficulty: Difficulty, rng: &mut impl Rng) -> Self {
        let small = Setup::new(3, 4, true).unwrap_or(Setup::CLASSIC);
        let (setup, task, wanted) = match difficulty.number() {
            1 => (small, Task::Fit, 1..=2),
            2 => (Setup::CLASSIC, Task::Fit, 3..=8),
            3 => (Setup::CLASSIC, Task::Fit, 1..=1),
            4 => (Setup::CLASSIC, Task::Best, 4..=6),
            _ => (Setup::CLASSIC, Task::Best, 7..=14),
        };
        loop {
            let secret = setup.draw(rng);
            let mut known = Knowledge::after(setup, &[]);
            while let Some(guess) =
                engine::random_possible(&known, rng).filter(|&guess| guess != secret)
            {
                known.rows.push(Row { guess, answer: secret.answer(guess) });
                if wanted.contains(&engine::count_possible(&known)) {
                    return Self { known, task };
                }
            }
        }
    }

    /// Reviews `guess` as if it had been played here. It solves the drill unless it is a mistake.
    pub fn review(
        &self,
        guess: Code,
        openings: Option<&OpeningBook>,
        budget: Budget,
    ) -> Option<GuessReview> {
        // A mark does not depend on the answer, so any possible secret will do.
        let secret = engine::first_possible(&self.known)?;
        let row = Row { guess, answer: secret.answer(guess) };
        let turn = Turn { row, author: Author::Player, last_allowed: self.task == Task::Fit };
        let review = review_guess(&self.known, turn, openings, budget)?;
        let is_weak_opening = self.known.rows.is_empty() && review.loss >= WEAK_OPENING;
        let least = is_weak_opening.then_some(Mark::Inaccuracy).filter(|_| !review.is_best());
        Some(GuessReview { mark: review.mark.max(least), ..review })
    }
}

impl fmt::Display for Drill {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let setup = self.known.setup;
        let by = if setup.repeats() { 'x' } else { 'n' };
        let task = if self.task == Task::Fit { "fit" } else { "best" };
        write!(out, "{}{by}{}-{task}", setup.pegs(), setup.colours())?;
        self.known.rows.iter().try_for_each(|Row { guess, answer }| {
            write!(out, "-{guess}.{}.{}", answer.black, answer.white)
        })
    }
}

/// The text is not a drill.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not the position of a drill")]
pub struct ParseDrillError;

impl FromStr for Drill {
    type Err = ParseDrillError;

    fn from_str(text: &str) -> Result<Self, ParseDrillError> {
        let read = || {
            let mut parts = text.split('-');
            let board = parts.next()?;
            let (pegs, colours) = board.split_once(['x', 'n'])?;
            let setup =
                Setup::new(pegs.parse().ok()?, colours.parse().ok()?, board.contains('x')).ok()?;
            let task = match parts.next()? {
                "fit" => Task::Fit,
                "best" => Task::Best,
                _ => return None,
            };
            let row = |part: &str| {
                setup.read_row(&part.replacen('.', "=", 1).replace('.', ","), Letters::ENGLISH).ok()
            };
            let known = Knowledge { setup, rows: parts.map(row).collect::<Option<_>>()? };
            let is_sound = known.rows.len() < usize::from(*HouseRules::GUESSES.end())
                && !known.rows.iter().any(|row| row.is_hit())
                && engine::count_possible(&known) > 0;
            is_sound.then_some(Self { known, task })
        };
        read().ok_or(ParseDrillError)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn a_made_up_drill_reads_back_and_has_a_right_answer_and_a_wrong_one() {
        let mut rng = StdRng::seed_from_u64(3);
        for drill in (0..30).map(|index| Drill::random(Difficulty::new(1 + index % 5), &mut rng)) {
            assert_eq!(drill.to_string().parse(), Ok(drill.clone()));
            let review = |guess| drill.review(guess, None, Budget::UNLIMITED).unwrap();
            let wrong = review(drill.known.rows[0].guess);
            assert!(wrong.is_mistake() && !review(wrong.best).is_mistake(), "{drill}");
        }
    }

    #[test]
    fn text_that_is_no_position_is_no_drill() {
        assert!("4n10-best".parse::<Drill>().is_ok());
        for text in [
            "",
            "4x6",
            "9x6-fit",
            "4x6-win",
            "4x6-fit-1122",
            "4x6-fit-1122.4.0",
            "4x6-fit-1111.1.0-1111.2.0",
        ] {
            assert_eq!(text.parse::<Drill>(), Err(ParseDrillError), "{text}");
        }
    }
}
