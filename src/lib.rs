//! Games of hidden information for any phone: Codebreaker, Hex with Dark Hex, and a crossword
//! tile game. The stable interfaces are the command line and HTTP, described under `docs/`.

mod app;
mod base;
mod chat;
mod cli;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod games;
#[cfg(not(feature = "bench"))]
mod games;
mod ntfy;
mod store;
mod table;
mod web;
mod wording;

pub use cli::run;
