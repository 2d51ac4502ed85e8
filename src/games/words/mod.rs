//! Words: a crossword tile game for two to four players.
//!
//! [`Words`] is the game itself. [`each_play`] and [`best_plays`] generate moves, [`advice`] looks
//! ahead, and [`review`] grades a finished game. [`gcg`] reads and writes games, [`cgp`] reads
//! positions, [`lists`] holds the word lists, and [`puzzle`] makes games of duplicate.
//!
//! ```
//! use nopeek::games::words::lists::Lists;
//! use nopeek::games::words::{TileSet, best_plays, cgp};
//!
//! let lists = Lists::default();
//! let lexicon = lists.for_play(TileSet::English).expect("English is embedded");
//! let empty_board = ["15"; 15].join("/");
//! let (board, rack) = cgp::read(TileSet::English, &format!("{empty_board} DGINORW/"))?;
//!
//! let best = best_plays(lexicon, &board, &rack)[0];
//! assert_eq!(board.main_word(&best.play()).to_string(), "8D WORDING");
//! assert_eq!(best.score, 82);
//! # Ok::<(), cgp::CgpError>(())
//! ```

pub(crate) mod achievements;
pub mod advice;
pub(crate) mod anagram_drill;
mod anagrams;
pub(crate) mod analysis;
mod board;
pub mod cgp;
pub(crate) mod chances;
pub(crate) mod course;
pub(crate) mod definitions;
pub mod drill;
mod effort;
pub mod endgame;
pub mod gcg;
pub(crate) mod generator;
mod glossary;
mod house_rules;
mod inference;
pub(crate) mod jobs;
mod leave;
mod lexicon;
mod list_file;
mod list_tally;
pub mod lists;
pub(crate) mod look_up;
mod notation;
mod position;
mod pre_endgame;
pub mod puzzle;
mod rack;
pub mod review;
pub(crate) mod robot;
mod rules;
pub(crate) mod self_play;
mod simulation;
mod square;
mod static_eval;
pub mod study;
mod tile;
mod tile_set;
mod transcript;
mod value;
mod view;
mod win_model;

pub use board::{Board, Play, Word};
pub use effort::Effort;
pub use generator::{FoundPlay, best_plays, each_play};
pub use house_rules::{Challenge, CustomStart, HouseRules, UnknownWord};
pub use inference::LastMove;
use leave::LeaveValues;
pub use lexicon::Lexicon;
pub use notation::{PlacementError, WrittenPlay};
pub use position::{Opponent, Position};
use rack::Rack;
pub use rules::{Deal, Event, Move, MoveError, OVERTIME_POINTS, Words};
pub use square::{Direction, ParseSquareError, Premium, Square};
use static_eval::StaticEval;
pub use tile::{Tile, Tiles};
pub use tile_set::TileSet;
pub use transcript::{Transcript, Turn, TurnAction, TurnSnapshot};
pub use view::{Hand, PlayerView, PublicMove, PublicTurn, View};

/// The tiles on a full rack.
pub const RACK: usize = 7;
/// The bonus for playing a full rack.
pub const BINGO: i32 = 50;

/// What `benches/words` measures besides the public interface. None of it is stable.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod internals {
    pub use super::generator::{Grid, best_equity};
    pub use super::inference::{Dealer, Inference};
    pub use super::leave::LeaveValues;
    pub use super::pre_endgame::PreEndgame;
    pub use super::rack::Rack;
    pub use super::robot::{best_static_move, play as robot_move, play_or_exchange_all};
    pub use super::self_play::duel;
    pub use super::simulation::compare;
    pub use super::static_eval::StaticEval;
    pub use super::value::learning::learn;
    pub use super::win_model::WinModel;
}

#[cfg(test)]
mod tests;
