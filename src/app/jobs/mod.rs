//! Work that no request waits out: the engines' threads, stored analysis, and upkeep.

mod assessor;
pub mod backlog;
mod codebreaker;
mod job;
mod pool;
mod reviews;
mod runner;
#[cfg(test)]
mod tests;
pub mod upkeep;

pub use assessor::Assessor;
pub use codebreaker::{CodeAnalysis, CodeReview, CodeTries};
pub use job::{Job, Png, Step};
pub use pool::{Pool, PoolError};
pub use reviews::WordsReview;
pub use runner::{Analysis, Jobs, Keep};
