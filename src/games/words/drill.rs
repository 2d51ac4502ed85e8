//! Positions that have an address of their own: a bingo that was missed, an endgame that was thrown
//! away, and the endless puzzles.

use std::fmt;
use std::str::FromStr;

use super::anagram_drill::AnagramDrill;
use super::generator::{FoundPlay, each_play};
use super::lists::Lists;
use super::puzzle::Question;
use super::review::Review;
use super::study::SolvedEndgame;
use super::{Effort, Lexicon, Move, Play, Position, RACK, TileSet, Transcript, TurnAction, cgp};

/// An endgame that takes the solver more than this is too deep for a person, too.
const SOLVER_STEPS: u64 = 2_000;
const MAX_DRILLS_PER_GAME: usize = 3;

/// A position, and what to find in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Drill {
    pub task: Task,
    pub position: Position,
}

/// What a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Bingo,
    /// A move after which the game ends as well as it can.
    Endgame,
    /// A play with the top score, as in duplicate.
    Top,
}

impl Task {
    fn name(self) -> &'static str {
        ["bingo", "endgame", "top"][self as usize]
    }
}

impl Drill {
    /// The drill that asks for the top play of a puzzle.
    pub fn of_question(question: &Question) -> Result<Self, cgp::CgpError> {
        let position = cgp::position(question.board.set(), &question.cgp())?;
        Ok(Self { task: Task::Top, position })
    }

    /// The highest-scoring play of the kind that is asked for. An endgame's is up to the solver.
    pub fn best_play(&self, lists: &Lists) -> Option<Play> {
        let Position { board, rack, .. } = &self.position;
        match self.task {
            Task::Bingo => self.best_bingo(lists.for_engines(board.set())?),
            Task::Top => Question { board: board.clone(), rack: rack.clone() }.top_play(lists),
            Task::Endgame => None,
        }
    }

    /// The highest-scoring bingo, if there is one.
    pub fn best_bingo(&self, lexicon: &Lexicon) -> Option<Play> {
        let mut best = Vec::new();
        each_play(lexicon, &self.position.board, &self.position.rack, |found| {
            if found.tile_count() == RACK {
                found.join_if_best(&mut best);
            }
        });
        best.first().map(FoundPlay::play)
    }

    /// The letters of its bingo, if that is what it asks for.
    pub(crate) fn anagram(&self, lexicon: &Lexicon) -> Option<AnagramDrill> {
        let board = &self.position.board;
        let bingo = self.best_bingo(lexicon).filter(|_| self.task == Task::Bingo)?;
        Some(AnagramDrill::of(board.set(), &board.main_word(&bingo)))
    }

    /// The first endgame that `player` threw, and then the highest bingos that they missed.
    pub fn of_game(
        transcript: &Transcript,
        player: usize,
        review: &Review,
        lexicon: &Lexicon,
    ) -> Vec<Self> {
        let own = || review.moves.iter().filter(|reviewed| reviewed.player == player);
        let made = |turn: usize| match transcript.turns[turn].action {
            TurnAction::Play(play) => Move::Play(play),
            _ => Move::Pass,
        };
        let has_won = transcript.winners() == [player];
        let thrown = own().filter(|_| !has_won).find_map(|reviewed| {
            let position = Position::before(transcript, reviewed.turn)?;
            let effort = Effort::UNLIMITED.at_most(SOLVER_STEPS);
            let solved = SolvedEndgame::of(&position, &made(reviewed.turn), lexicon, effort)?;
            let is_drill = solved.is_proved && solved.is_thrown() && solved.line[0] != Move::Pass;
            is_drill.then_some(Self { task: Task::Endgame, position })
        });
        let mut missed: Vec<_> = own()
            .filter(|reviewed| !matches!(made(reviewed.turn), Move::Play(play) if play.is_bingo()))
            .filter_map(|reviewed| {
                let gain = reviewed.rated.as_ref()?.bingo.as_ref()?.score - reviewed.score;
                (gain > 0).then_some((-gain, reviewed.turn))
            })
            .collect();
        missed.sort_unstable();
        let bingos = missed.into_iter().filter_map(|(_, turn)| Position::before(transcript, turn));
        let bingos = bingos.map(|position| Self { task: Task::Bingo, position });
        thrown.into_iter().chain(bingos).take(MAX_DRILLS_PER_GAME).collect()
    }
}

/// Writes `bingo_en_ROWS_RACK_LEAD`, with `.` between the rows and `0` for a blank, so that it is
/// safe in a URL.
impl fmt::Display for Drill {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Position { board, rack, .. } = &self.position;
        let rows = cgp::write_rows(board).replace('/', ".");
        let rack = rack.to_string().replace('?', "0");
        write!(
            out,
            "{}_{}_{rows}_{rack}_{}",
            self.task.name(),
            board.set().key(),
            self.position.lead()
        )
    }
}

/// The text is not a drill.
#[derive(Debug, thiserror::Error)]
#[error("this is not the position of a drill")]
pub struct ParseDrillError;

impl FromStr for Drill {
    type Err = ParseDrillError;

    fn from_str(text: &str) -> Result<Self, ParseDrillError> {
        // The fields are pasted into a CGP line, where a space or a slash would add a field.
        if text.contains(|symbol: char| symbol.is_whitespace() || symbol == '/') {
            return Err(ParseDrillError);
        }
        let [task, set, rows, rack, lead] = text.split('_').collect::<Vec<_>>()[..] else {
            return Err(ParseDrillError);
        };
        let task =
            [Task::Bingo, Task::Endgame, Task::Top].into_iter().find(|known| known.name() == task);
        let line = format!("{} {}/ {lead}/0", rows.replace('.', "/"), rack.replace('0', "?"));
        let position = TileSet::named(set).and_then(|set| cgp::position(set, &line).ok());
        let drill = task.zip(position).map(|(task, position)| Self { task, position });
        drill
            .filter(|drill| drill.task != Task::Endgame || drill.position.bag() == 0)
            .ok_or(ParseDrillError)
    }
}
