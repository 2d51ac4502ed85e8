//! Slow work, and the threads that it runs on.

pub mod backlog;
mod pool;
pub mod upkeep;

pub use pool::{Pool, PoolError};
