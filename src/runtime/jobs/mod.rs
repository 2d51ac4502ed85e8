//! The engines' threads, how they are shared out, and running each [`crate::games::Job`] once for
//! all who ask.

mod key;
mod pool;
mod queue;
mod runner;
mod sql;
mod task;
#[cfg(test)]
mod tests;

pub use key::JobId;
pub use pool::{Pool, PoolError};
pub use queue::Requester;
pub use runner::{Analysis, JobReply, JobRequest, Jobs};
