//! Games of hidden information for any phone: Codebreaker, Hex with Dark Hex, and a crossword
//! tile game. The stable interfaces are the command line and HTTP, described under `docs/`.

mod cli;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod games;
#[cfg(not(feature = "bench"))]
mod games;

pub use cli::run;
