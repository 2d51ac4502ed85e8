//! The top level of open Hex and Rex: PUCT search guided by a policy and value network that was
//! trained by self-play, as in AlphaZero (Silver and others, 2018).

mod features;
mod filter;
mod kernel;
mod network;
mod policy;
mod search;
#[cfg(any(test, feature = "bench"))]
pub mod training;

pub use network::Network;
pub use policy::{Evaluation, Policy};
pub use search::{PuctParams, PuctSearch};

#[cfg(test)]
mod tests;
