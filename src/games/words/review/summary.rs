//! One player's game in a few figures, for their averages.

use serde::{Deserialize, Serialize};

use super::{PlayerStats, Review};
use crate::games::words::Transcript;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSummary {
    pub score: i32,
    /// The highest of the others'.
    pub against: i32,
    pub bingos: usize,
    /// In a mean turn, if enough of their racks are known.
    pub equity_lost: Option<f32>,
}

impl GameSummary {
    /// Without a `review`, no equity is known.
    pub fn of(transcript: &Transcript, player: usize, review: Option<&Review>) -> Option<Self> {
        let mut scores = transcript.scores();
        let score = (player < scores.len()).then(|| scores.remove(player))?;
        Some(Self {
            score,
            against: scores.into_iter().max().unwrap_or(0),
            bingos: PlayerStats::of(transcript, player, |_| false).bingos,
            equity_lost: review.and_then(|review| review.mean_equity_lost(player)),
        })
    }
}
