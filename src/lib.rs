//! Games of hidden information for any phone: Codebreaker, Hex with Dark Hex, and a crossword
//! tile game. The stable interfaces are the command line and HTTP, described under `docs/`.

mod base_url;
mod chance;
mod chat;
mod cli;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod games;
#[cfg(not(feature = "bench"))]
mod games;
mod ids;
mod language;
mod pegs;
mod pool;
mod store;
mod table;
mod uptime;
mod web;

pub use cli::run;
