//! Slow work, and the threads that it runs on.

mod pool;

pub use pool::{Pool, PoolError};
