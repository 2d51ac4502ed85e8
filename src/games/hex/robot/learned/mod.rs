//! The top level of open Hex: a network that learned from its own games, and the search that it leads.

mod features;
mod kernel;
#[cfg(any(test, feature = "bench"))]
pub mod learning;
mod network;
mod search;

pub use network::Network;
pub use search::{Search, Temper};

#[cfg(test)]
mod tests;
