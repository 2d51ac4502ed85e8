//! Games as GCG files: what Woogles, Quackle and Elise write, and our own.
//!
//! `#note forfeit NICK resigned` says that a player left. It is a note since macondo refuses a line
//! that it does not know, such as the `#forfeit` of our earlier files.

mod line;
mod read;
mod write;

pub use read::read;
pub use write::write;

use super::{Misfit, Transcript};
use crate::games::Forfeit;

pub const MOST_BYTES: usize = 1 << 20;
/// Ten times the length of a long game.
pub const MOST_TURNS: usize = 300;
/// GCG writes a turn lost to a wrong challenge as a pass. This note tells the two apart.
const LOST_CHALLENGE: &str = "lost challenge";

const FORFEITS: [(&str, Forfeit); 3] = [
    ("resigned", Forfeit::Resigned),
    ("removed", Forfeit::Removed),
    ("timed-out", Forfeit::TimedOut),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub transcript: Transcript,
    /// One for each player.
    pub names: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadFile {
    pub line: usize,
    pub cause: Cause,
}

/// What is wrong with a file. Text quoted from it is cut short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the file is larger than 1 MB")]
    TooLarge,
    #[error("the game has more than {MOST_TURNS} turns")]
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
    BadMove,
    #[error("a rack has at most 7 tiles, and no more blanks than the tile set")]
    BadRack,
    #[error("there is no play of this player's to withdraw")]
    NothingToWithdraw,
    #[error("the total is written as {written}, but the scores add up to {sum}")]
    WrongTotal { written: i32, sum: i32 },
    #[error(transparent)]
    Misfit(#[from] Misfit),
}
