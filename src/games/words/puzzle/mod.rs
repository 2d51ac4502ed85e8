//! Duplicate: everyone gets the same rack on the same board, and tries to find the top play.

mod draw;
mod maker;
mod word_set;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use maker::PuzzleMaker;
use word_set::WordSet;

use super::lists::Lists;
use super::{
    Board, FoundPlay, Lexicon, PlacementError, Play, Tile, TileSet, Tiles, Words, WrittenPlay,
    best_plays, cgp, each_play,
};
use crate::games::Library;
use crate::games::puzzle::Puzzle;

/// One rack of a game of duplicate.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredPuzzle", into = "StoredPuzzle")]
pub struct WordsPuzzle {
    question: Question,
    top: Option<Play>,
    /// Every word that some legal play forms. So a play is legal if all its words are here.
    words: WordSet,
}

/// A board, and the rack to play on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub board: Board,
    pub rack: Tiles,
}

/// What sort of set to make.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PuzzleRules {
    pub tiles: TileSet,
    pub length: Length,
}

/// How many racks a set has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Length {
    /// Five fresh racks, whose top plays are everyday words. One of them is a bingo.
    #[default]
    FiveRacks,
    /// Until the bag ends, with each leave kept for the next rack.
    WholeGame,
}

/// What is done with a rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Play(Play),
    /// Gives the rack up.
    Pass,
}

/// Why a play is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    #[error(transparent)]
    Placement(#[from] PlacementError),
    /// No legal play forms these words. At least one of them is not in the word list.
    #[error("not all of {0:?} are words")]
    UnknownWords(Vec<String>),
}

impl Question {
    /// The position in CGP, with no rack but the solver's.
    pub fn cgp(&self) -> String {
        cgp::write(&self.board, &self.rack, &[0, 0], 0)
    }

    /// A play with the top score that engines may name. Of equals it is one that saves a blank, and
    /// then one of everyday words.
    pub fn top_play(&self, lists: &Lists) -> Option<Play> {
        let set = self.board.set();
        let everyday = lists.everyday(set)?;
        let tops = best_plays(lists.for_engines(set)?, &self.board, &self.rack);
        tops.iter().map(FoundPlay::play).min_by_key(|play| {
            (play.spent().count(Tile::BLANK), everyday.unknown_words(&self.board, play).len())
        })
    }

    /// Checks that `play` fits the board, and is made of the rack's tiles.
    fn place(&self, play: &Play) -> Result<Play, PlacementError> {
        let written = WrittenPlay::of_tiles(&self.board, play.square, play.direction, play.tiles());
        let play = written.to_play(&self.board)?;
        let lacking = play.spent().without(&self.rack);
        if lacking.is_empty() { Ok(play) } else { Err(PlacementError::NotOnRack(lacking)) }
    }
}

impl WordsPuzzle {
    /// The puzzle whose answer is `top`, and which accepts any play that `allowed` does.
    pub fn new(question: Question, top: Option<Play>, allowed: &Lexicon) -> Self {
        let Question { board, rack } = &question;
        let mut plays = Vec::new();
        each_play(allowed, board, rack, |found| plays.push(found.play().without_blanks()));
        plays.sort_unstable();
        plays.dedup();
        let words = plays.iter().flat_map(|play| board.words(play));
        let words = words.map(|word| word.letters()).collect();
        Self { question, top, words }
    }

    /// The play that is laid after this rack. Only a word list that allows no play leaves none.
    pub fn top(&self) -> Option<&Play> {
        self.top.as_ref()
    }
}

impl Puzzle for WordsPuzzle {
    const KIND: &'static str = "words-puzzles";
    const BUILDS_ON_ANSWERS: bool = true;

    type Game = Words;
    type Rules = PuzzleRules;
    type Question = Question;
    type Answer = Answer;
    type AnswerError = AnswerError;
    type Maker = PuzzleMaker;

    fn maker(rules: &PuzzleRules, seed: u64, library: &Arc<Library>) -> Option<PuzzleMaker> {
        PuzzleMaker::of_set(rules, seed, library)
    }

    fn dailies() -> Vec<(&'static str, PuzzleRules)> {
        let names =
            ["words-puzzles/en", "words-puzzles/nb", "words-puzzles/sv", "words-puzzles/da"];
        let rules = TileSet::ALL.map(|tiles| PuzzleRules { tiles, length: Length::FiveRacks });
        names.into_iter().zip(rules).collect()
    }

    fn question(&self) -> Question {
        self.question.clone()
    }

    /// A word that engines avoid may outscore the top play. It earns as much.
    fn mark(&self, answer: &Answer) -> Result<i32, AnswerError> {
        let Answer::Play(play) = answer else { return Ok(0) };
        let board = &self.question.board;
        let play = self.question.place(play)?;
        let words = board.words(&play).into_iter().map(|word| word.letters());
        let unknown: Vec<_> = words.filter(|word| !self.words.contains(word)).collect();
        match unknown.is_empty() {
            true => Ok(board.score(&play).min(self.top_points())),
            false => Err(AnswerError::UnknownWords(unknown)),
        }
    }

    fn top_points(&self) -> i32 {
        self.top.map_or(0, |top| self.question.board.score(&top))
    }

    /// A percentage. It is rounded down, so that 100 means every top play.
    fn score(points: i32, top: i32) -> i32 {
        (100 * points).checked_div(top).unwrap_or(100)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredPuzzle {
    tiles: TileSet,
    /// The rows, as in CGP.
    board: String,
    rack: Tiles,
    top: Option<Play>,
    words: WordSet,
}

impl TryFrom<StoredPuzzle> for WordsPuzzle {
    type Error = cgp::CgpError;

    fn try_from(stored: StoredPuzzle) -> Result<Self, Self::Error> {
        let StoredPuzzle { tiles, board, rack, top, words } = stored;
        Ok(Self { question: Question { board: cgp::read_rows(tiles, &board)?, rack }, top, words })
    }
}

impl From<WordsPuzzle> for StoredPuzzle {
    fn from(WordsPuzzle { question: Question { board, rack }, top, words }: WordsPuzzle) -> Self {
        Self { tiles: board.set(), board: cgp::write_rows(&board), rack, top, words }
    }
}
