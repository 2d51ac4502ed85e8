//! Reads and writes games as GCG: the files of Woogles, Quackle and Elise, and our own.
//!
//! What GCG has no line for is written as a `#note`, since macondo refuses a line that it does not
//! know, such as the `#forfeit` of our earlier files.

mod doubt;
mod line;
mod players;
mod quackle;
mod read;
mod write;

pub use doubt::{Doubt, DoubtKind};
pub use read::read;
pub use write::write;

use super::{PlacementError, Tiles, Transcript, cgp};
use crate::games::Forfeit;

/// The largest file that is read.
pub const MAX_BYTES: usize = 1 << 20;
/// Ten times the length of a long game.
pub const MAX_TURNS: usize = 300;
const MAX_QUOTE_LEN: usize = 40;

/// Quackle's word for a rack that it does not know.
const UNKNOWN_RACK: &str = "UNKNOWN";
/// `#note rack-as-known ABC` gives the true rack of the move before it, whose own is a placeholder.
const TRUE_RACK: &str = "rack-as-known";
/// `#note in-doubt total 213` keeps a [`Doubt`] about the turn before it.
const DOUBT: &str = "in-doubt";
/// GCG writes a turn lost to a wrong challenge as a pass. This note tells the two apart.
const LOST_CHALLENGE: &str = "lost challenge";
const MACONDO_LOST_CHALLENGE: &str = "#unsuccessful-challenge";
/// `#note challenge-penalty NICK -10` is a turn, since macondo has no line for it.
const CHALLENGE_PENALTY: &str = "challenge-penalty";
/// `#note only-for Quackle` says that the next line is no turn, and only makes that program's score
/// come out right.
const ONLY_FOR: &str = "only-for";

const FORFEITS: [(&str, Forfeit); 5] = [
    ("resigned", Forfeit::Resigned),
    ("removed", Forfeit::Removed),
    ("timed-out", Forfeit::TimedOut),
    ("absent", Forfeit::Absent),
    ("adjudicated", Forfeit::Adjudicated),
];

/// A game, with its players' names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub transcript: Transcript,
    /// One for each player.
    pub names: Vec<String>,
    /// Where the transcript differs from what was written, in the order of the turns.
    pub repairs: Vec<Doubt>,
    /// In an unfinished game, as much as is known of the rack of the player to move.
    pub next_rack: Tiles,
}

impl File {
    pub fn new(transcript: Transcript, names: Vec<String>) -> Self {
        Self { transcript, names, repairs: Vec::new(), next_rack: Tiles::default() }
    }

    /// The position after the last turn, as CGP.
    pub fn next_cgp(&self) -> String {
        let mut scores = self.transcript.scores();
        scores.rotate_left(self.transcript.next_mover());
        scores.resize(scores.len().max(2), 0);
        cgp::write(&self.transcript.board(), &self.next_rack, &scores, 0)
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
    #[error("the game has more than {MAX_TURNS} turns")]
    TooLong,
    #[error("this is not GCG, in which a line starts with # or >")]
    NotGcg,
    #[error("the file holds no game")]
    NoGame,
    #[error("a second game starts here; save each game in a file of its own")]
    SecondGame,
    #[error("{0:?} is not the standard game or one of our tile sets")]
    OtherGame(String),
    #[error("{0:?} is not one of the players")]
    UnknownPlayer(String),
    #[error("write a move like >nick: RACK 8D WORD +score total")]
    InvalidMove,
    #[error("there is no play of this player's to withdraw")]
    NothingToWithdraw,
    #[error(
        "the total is written as {written}, but the scores add up to {sum}, so a play is missing"
    )]
    MissingPlay { written: i32, sum: i32 },
    #[error(transparent)]
    Placement(#[from] PlacementError),
}

fn quoted(text: &str) -> String {
    let shown = text.chars().filter(|symbol| !symbol.is_control() || symbol.is_whitespace());
    let words = shown.take(MAX_QUOTE_LEN).collect::<String>();
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The first word, and the rest with single spaces.
fn split_word(text: &str) -> (&str, String) {
    let mut words = text.split_whitespace();
    (words.next().unwrap_or_default(), words.collect::<Vec<_>>().join(" "))
}
