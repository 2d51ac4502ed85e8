//! Work that no request waits out: the engines' threads, stored analysis, and upkeep.

pub mod backlog;
mod job;
mod pool;
mod reviews;
mod runner;
#[cfg(test)]
mod tests;
pub mod upkeep;

pub use job::{Job, Png, Step};
pub use pool::{Pool, PoolError};
pub use reviews::{CodeAnalysis, CodeReview, WordsReview};
pub use runner::{Analysis, Jobs};
