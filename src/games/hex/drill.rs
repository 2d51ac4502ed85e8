//! Drills: the positions of open Hex in which a player threw a win away.

use std::fmt;
use std::str::FromStr;

use super::line::Line;
use super::puzzle::{Analysis, Question};
use super::review::Review;
use super::{Colour, Move, Position, Transcript, Variant};
use crate::games::puzzle::Puzzle;
use crate::games::{Budget, Job};

/// A move that lost this much of its player's chance becomes a drill.
const MIN_LOSS: f32 = 0.6;
/// The most drills that one game gives a player.
const MAX_DRILLS: usize = 3;

/// A position to find the winning move in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill(Line);

/// The text is not a drill.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not the position of a drill")]
pub struct ParseDrillError;

/// Turns each player's worst blunders in a game into drills, a little at a time. It leaves out a
/// position that proves to have been lost already, and one that would take the blunder as right.
#[derive(Default)]
pub struct DrillFinder {
    pub drills: Vec<Drill>,
    unchecked: Vec<Blunder>,
}

struct Blunder {
    drill: Drill,
    played: Option<Move>,
    analysis: Analysis,
}

impl Blunder {
    /// Whether the drill's verdicts are known, and take the move that was played as right.
    fn is_accepted(&self) -> bool {
        let answer = self.played.and_then(|played| self.drill.question().answer(played).ok());
        let verdicts = self.analysis.output().flatten();
        verdicts.zip(answer).is_some_and(|(puzzle, answer)| puzzle.mark(&answer) == Ok(1))
    }
}

impl DrillFinder {
    /// It finds nothing in another variant than open Hex.
    pub fn new(game: &Transcript, review: &Review) -> Self {
        if game.start().variant != Variant::Open {
            return Self::default();
        }
        let mut plies = Colour::BOTH.map(|colour| blunders(game, review, colour)).concat();
        plies.sort_unstable();
        let blunder = |ply: usize| {
            let drill = Drill(Line::of(game, ply).truncated());
            let analysis = Analysis::new(drill.question());
            Blunder { drill, played: game.plies()[ply].attempt(), analysis }
        };
        Self { drills: Vec::new(), unchecked: plies.into_iter().rev().map(blunder).collect() }
    }

    /// Returns `false` if there was nothing left to do.
    pub fn step(&mut self, budget: Budget) -> bool {
        let Some(mut blunder) = self.unchecked.pop() else { return false };
        blunder.analysis.step(budget);
        match blunder.analysis.has_answer() {
            Some(true) if !blunder.is_accepted() => self.drills.push(blunder.drill),
            Some(_) => {}
            None => self.unchecked.push(blunder),
        }
        true
    }
}

/// The indices of the worst plies of `colour`. Those that the review names come first.
fn blunders(game: &Transcript, review: &Review, colour: Colour) -> Vec<usize> {
    let is_named = |ply: usize| review.swings.iter().any(|swing| swing.number == ply + 1);
    let mut losses: Vec<_> =
        review.losses(game, colour).filter(|&(_, loss)| loss >= MIN_LOSS).collect();
    losses.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    losses.sort_by_key(|&(ply, _)| !is_named(ply));
    losses.into_iter().take(MAX_DRILLS).map(|(ply, _)| ply).collect()
}

impl Drill {
    /// The drill of an open position in which the players have had a stone each in turn.
    pub fn of(question: &Question) -> Self {
        let position = Position::new(question.observation().start());
        let line = Line::of(&Transcript::new(&position, None), 0);
        let last = question.observation().last_cell();
        Self(last.and_then(|cell| line.after(Some(Move::Try(cell))).ok()).unwrap_or(line))
    }

    /// The number of the move that is to be found, from 1.
    pub fn move_number(&self) -> usize {
        self.0.cursor() + 1
    }

    pub fn line(&self) -> &Line {
        &self.0
    }

    pub fn mover(&self) -> Colour {
        self.0.position().mover()
    }

    pub fn question(&self) -> Question {
        Question::of(&self.0.position())
    }
}

/// Writes the drill's line in characters that need no escaping in a URL.
impl fmt::Display for Drill {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.to_string().replace(',', "_").replace(':', "-"))
    }
}

impl FromStr for Drill {
    type Err = ParseDrillError;

    fn from_str(text: &str) -> Result<Self, ParseDrillError> {
        let line = Line::parse(&text.replace('_', ",").replace('-', ":"), Variant::Open);
        let line = line.ok().filter(|line| line.position().winner().is_none());
        line.map(|line| Self(line.truncated())).ok_or(ParseDrillError)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hex::Start;
    use crate::games::hex::puzzle::PuzzleMaker;
    use crate::games::hex::puzzle::tests::{RACE_FOR_F6, finish};
    use crate::games::hex::review::review;
    use crate::games::hex::tests::size;
    use crate::games::puzzle::{Difficulty, Puzzle};

    fn drills(side: u8, moves: &str) -> Vec<Drill> {
        let mut position = Position::new(Start::new(size(side), Variant::Open, false));
        moves.split(' ').for_each(|cell| position.play(cell.parse().unwrap()).unwrap());
        let game = Transcript::new(&position, None);
        let mut finder = DrillFinder::new(&game, &review(&game, Budget::UNLIMITED).unwrap());
        while finder.step(Budget::UNLIMITED) {}
        finder.drills
    }

    #[test]
    fn a_new_puzzle_comes_back_whole_from_its_address() {
        for (seed, number) in (0..6).zip([1, 2, 3].into_iter().cycle()) {
            let puzzle = finish(PuzzleMaker::single(Difficulty::new(number), seed)).pop().unwrap();
            let drill: Drill = Drill::of(&puzzle.question()).to_string().parse().unwrap();
            assert_eq!(finish(Analysis::new(drill.question())), Some(puzzle));
        }
    }

    #[test]
    fn each_win_that_was_thrown_away_becomes_a_drill() {
        let addresses: Vec<_> = drills(3, "a1 c1 b2").iter().map(Drill::to_string).collect();
        assert_eq!(addresses, ["3", "3_a1"]);
    }

    #[test]
    fn a_blunder_on_a_large_board_becomes_a_drill_that_refuses_it() {
        let blunder = drills(11, &format!("{RACE_FOR_F6} a1")).pop().unwrap();
        assert_eq!(blunder.move_number(), 21);
        let puzzle = finish(Analysis::new(blunder.question())).unwrap();
        assert_eq!(puzzle.mark(&"a1".parse().unwrap()), Ok(0));
    }
}
