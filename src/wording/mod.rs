//! The languages, and the names of things in each.

mod language;
pub mod pegs;

pub use language::Language;
pub(crate) use language::t;
