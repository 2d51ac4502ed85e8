//! Work that no request waits out: the engines' threads, stored analysis, and upkeep.

mod assessor;
pub mod backlog;
pub mod backups;
pub(super) mod chronicle;
mod codebreaker;
mod hex;
mod job;
mod pool;
mod runner;
#[cfg(test)]
mod tests;
pub mod upkeep;
mod words;

pub use assessor::Assessor;
pub use codebreaker::{CodeAnalysis, CodeReview, CodeTries};
pub use hex::HexSurvey;
pub use job::{Job, Png, Step};
pub use pool::{Pool, PoolError};
pub use runner::{Analysis, Jobs, Keep};
pub use words::{EndgameTry, WordsReview, WordsStudy};
