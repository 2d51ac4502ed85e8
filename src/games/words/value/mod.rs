//! The value network: how a game of two will end, judged from the board and from what is known of
//! the racks, with no search for moves.
//!
//! A rack may be known in full, in part or not at all. The rest of it is taken to be drawn at
//! random. The network serves while the bag has tiles, and for the first position without.

mod bingo_lanes;
mod features;
#[cfg(any(test, feature = "bench"))]
mod gradient;
mod hot_spots;
#[cfg(feature = "bench")]
pub mod learning;
mod network;
mod pool;
mod premiums;
#[cfg(test)]
mod tests;

use super::Rack;
pub use features::Features;
pub use network::Network;
use network::OUTPUTS;

/// The points that an output of 1 stands for.
const UNIT: f32 = 30.0;

/// What a player will gain on the other from here to the end, as a logistic distribution.
#[derive(Clone, Copy, Debug)]
pub struct Prediction {
    pub mean: f32,
    /// The gain that is as likely to be beaten as not. Bingos draw the mean away from it.
    median: f32,
    /// The lead that multiplies the odds of winning by e.
    scale: f32,
}

impl Prediction {
    fn of([mean, skew, log_scale, _]: [f32; OUTPUTS]) -> Self {
        Self { mean: UNIT * mean, median: UNIT * (mean + skew), scale: UNIT * log_scale.exp() }
    }

    /// The same for the other player, from before they made this `score`.
    pub fn before(self, score: i32) -> Self {
        Self { mean: score as f32 - self.mean, median: score as f32 - self.median, ..self }
    }

    /// The chance of winning for a player who now has this `lead`.
    pub fn chance(&self, lead: f32) -> f32 {
        1.0 / (1.0 + (-(lead + self.median) / self.scale).exp())
    }
}

impl Network {
    /// The prediction for the player to move, whose `known` tiles come first.
    pub fn predict(&self, board: &Features, known: [&Rack; 2]) -> Prediction {
        Prediction::of(self.forward(&board.inputs(known)).outputs)
    }
}
