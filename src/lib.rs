//! Games of hidden information for any phone: Codebreaker, Hex with Dark Hex, and a crossword
//! tile game.
//!
//! The crate is a web server, whose command line and HTTP interface are described under `docs/`,
//! and a library, [`games`], with the rules, engines and file formats. To build the library alone,
//! turn off the default feature `server`:
//!
//! ```toml
//! nopeek = { version = "0.2", default-features = false }
//! ```
//!
//! Every game implements [`games::Game`]. Here two robots play Dark Hex, each from its own view:
//!
//! ```
//! use nopeek::games::hex::{Hex, HouseRules};
//! use nopeek::games::{Budget, Game, Level, Library, Seat, Viewer};
//! use rand::SeedableRng;
//!
//! let rng = &mut rand::rngs::SmallRng::seed_from_u64(1);
//! let library = Library::default();
//! let deal = Hex::deal(&HouseRules::default(), &[Seat::FIRST, Seat::SECOND], rng);
//! let mut game = Hex::new(&deal);
//!
//! while let [seat] = game.awaiting()[..] {
//!     let view = game.view(Viewer::Player(seat));
//!     let attempt = Hex::robot(&view, Level::Low, &library, Budget::UNLIMITED, rng);
//!     let event = game.decide(seat, attempt, &library, rng)?;
//!     game.apply(&event);
//! }
//! assert_eq!(game.outcome().unwrap().winners().len(), 1);
//! # Ok::<(), nopeek::games::hex::MoveError>(())
//! ```

pub mod games;

#[cfg(feature = "server")]
mod app;
#[cfg(feature = "server")]
mod base;
#[cfg(feature = "server")]
mod chat;
#[cfg(feature = "server")]
mod cli;
#[cfg(feature = "server")]
mod db;
#[cfg(feature = "server")]
mod ntfy;
#[cfg(all(feature = "server", not(feature = "bench")))]
mod pairing;
#[cfg(all(feature = "server", feature = "bench"))]
#[doc(hidden)]
pub mod pairing;
#[cfg(feature = "server")]
mod runtime;
#[cfg(feature = "server")]
mod table;
#[cfg(feature = "server")]
mod web;
#[cfg(feature = "server")]
mod wording;

#[cfg(feature = "server")]
pub use cli::run;
