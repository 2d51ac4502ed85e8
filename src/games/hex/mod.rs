//! Hex: Red joins top to bottom and Blue joins left to right. In Dark Hex, neither sees the other's
//! stones.
//!
//! [`Hex`] is the game at a table, and [`Position`] is the referee by itself. A [`robot`] is given
//! only one player's [`Observation`]. [`sgf`] and [`line`](mod@line) read and write files
//! and links, and [`import`] reads either, or a list of moves. A [`study`] edits a file's [`tree`]
//! of variations.
//!
//! ```
//! use nopeek::games::hex::robot::{self, Effort};
//! use nopeek::games::hex::{Colour, Perspective, sgf};
//! use rand::SeedableRng;
//!
//! let file = sgf::read(b"(;GM[11]SZ[3];B[a1];W[c1];B[a2];W[c2])")?;
//! let mut position = file.transcript.position(4);
//!
//! let observation = position.observation(Perspective::Of(Colour::Red));
//! let rng = &mut rand::rngs::SmallRng::seed_from_u64(1);
//! let advice = robot::advise(&observation, Effort::of_playouts(100), rng);
//! assert_eq!(advice.best.to_string(), "a3");
//!
//! position.play(advice.best)?;
//! assert_eq!(position.winner(), Some(Colour::Red));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod board;
mod cell;
pub mod dark_review;
pub mod drill;
pub mod first_stones;
mod house_rules;
pub mod import;
pub(crate) mod jobs;
pub mod line;
mod link;
mod position;
pub mod puzzle;
pub mod review;
pub mod robot;
mod rules;
pub mod sgf;
pub mod study;
mod transcript;
pub mod tree;
mod view;

pub use board::Board;
pub use cell::{Cell, Colour, ParseCellError, Size, SizeError};
pub use house_rules::{CustomStart, HouseRules, ParseVariantError, Variant};
pub use position::{MAX_PLIES, Move, MoveError, Ply, Position, Start};
pub use rules::{Deal, Event, Hex};
pub use transcript::{Ending, Transcript};
pub use view::{HistoryError, Observation, ObservedPly, Perspective, View};

#[cfg(test)]
mod tests;
