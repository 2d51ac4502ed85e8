//! Games as SGF files: what HexGui, benzene, Little Golem and PlayHex write, and our own.
//!
//! Black is Red and White is Blue. `RU` names a variant other than open Hex. Four properties are
//! our own: `SW` says whether the swap rule holds, `HB` and `HW` hold Black's and White's hits, and
//! `LO` says that notes were left out.

mod branches;
mod other_game;
mod property;
mod read;
mod syntax;
mod write;

pub use read::read_all;
pub(super) use read::{decode, read_text};
pub use write::write;

use jiff::civil::Date;

use super::tree::{FullError, GameTree, Step};
use super::{MoveError, Transcript, Variant};

/// The largest file that is read.
pub const MAX_BYTES: usize = 1 << 20;
/// How deeply variations may be nested.
pub const MAX_DEPTH: usize = 1_000;
/// How many games of one file are read.
pub const MAX_GAMES: usize = 500;

/// A game, with what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// The tree's main line, from its last set-up.
    pub transcript: Transcript,
    pub tree: GameTree,
    /// Red's name and Blue's, empty where unknown. They are as they stood after a swap of sides.
    pub names: [String; 2],
    pub date: Option<Date>,
    /// Whether comments or variations were left out, since they were beyond the tree's limits or
    /// broke the rules.
    pub is_abridged: bool,
}

impl File {
    /// A game with no names, no date and no notes.
    pub fn of(transcript: Transcript) -> Self {
        let tree = GameTree::of(&transcript);
        Self { transcript, tree, names: Default::default(), date: None, is_abridged: false }
    }

    /// Replaces the tree. The game keeps its result only if the main line is the same.
    pub(super) fn set_tree(&mut self, tree: GameTree) {
        let main_line =
            |tree: &GameTree| Vec::from_iter(tree.line(GameTree::ROOT).map(|id| tree[id].step));
        let end = tree.leaf(GameTree::ROOT);
        let kept = self.transcript.ending().filter(|_| main_line(&tree) == main_line(&self.tree));
        let ending = tree[end].step.ending().or(kept);
        let swap = self.transcript.start().swap || tree.has_swap();
        let had_swapped = self.swapped_sides();
        self.transcript = Transcript::new(&tree.position(end, swap), ending);
        self.tree = tree;
        if self.swapped_sides() != had_swapped {
            self.names.reverse();
        }
    }

    /// Whether the players changed colours in the main line, even before a set-up.
    fn swapped_sides(&self) -> bool {
        self.tree.line(GameTree::ROOT).any(|id| self.tree[id].step == Step::SwapSides)
    }
}

/// Reads a file that holds exactly one game.
pub fn read(bytes: &[u8]) -> Result<File, ReadError> {
    let mut games = read_all(bytes)?.into_iter();
    match (games.next(), games.next()) {
        (Some((_, game)), None) => game,
        (_, second) => Err(ReadError {
            line: second.map_or(1, |(line, _)| line),
            cause: FormatError::SecondGame,
        }),
    }
}

/// Why a file was refused, and on which line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    pub line: usize,
    pub cause: FormatError,
}

/// What is wrong with a file. Text quoted from it is cut short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("the file is larger than 1 MB")]
    TooLarge,
    #[error("variations are nested more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("this is not SGF, in which a game starts with (;")]
    NotSgf,
    #[error("the file ends before a closing {0}")]
    Unclosed(char),
    #[error("unexpected {0:?}")]
    Unexpected(String),
    #[error("a second game starts here")]
    SecondGame,
    #[error("only the first {MAX_GAMES} games of a file are read")]
    TooManyGames,
    #[error("this is a game of {0}, not of Hex")]
    OtherEvent(String),
    #[error("GM[{0}] is another game; Hex is GM[11]")]
    OtherGame(String),
    #[error("this looks like Go; a game of Hex says GM[11]")]
    Go,
    #[error("SZ[{0}] is not a square board of 3 to 19 cells a side")]
    InvalidSize(String),
    #[error("{0:?} is not a cell")]
    InvalidCell(String),
    #[error("PL[{0}] names neither B nor W")]
    InvalidPlayer(String),
    #[error("SW[{0}] says neither on nor off")]
    InvalidSwapRule(String),
    #[error("stones cannot be set up in a dark game")]
    DarkSetup,
    #[error("{0} is written as a hit, but no hidden stone is there")]
    FalseHit(super::Cell),
    #[error(transparent)]
    IllegalMove(#[from] MoveError),
    #[error(transparent)]
    TooLong(#[from] FullError),
}

/// The value of `RU` for a variant.
fn rules_name(variant: Variant) -> &'static str {
    match variant {
        Variant::Dark => "Dark Hex",
        Variant::Abrupt => "Abrupt Dark Hex",
        Variant::Open => "Hex",
        Variant::Rex => "Rex",
    }
}

pub(super) fn quoted(text: &str) -> String {
    text.chars().take(20).collect()
}

#[cfg(test)]
mod tests;
