//! What a finished game shows about how well someone played.

use std::iter::Sum;

use serde::{Deserialize, Serialize};

use super::Seat;

/// What a player's choices cost and what chance gave them, in the game's own measure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    pub lost: f64,
    pub lucky: f64,
}

impl Skill {
    /// `lost` rounded to millionths, so that sums that differ only by floating-point error rank as
    /// equals.
    pub fn rank(self) -> i64 {
        (self.lost * 1e6).round() as i64
    }
}

impl Sum for Skill {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            lost: sum.lost + part.lost,
            lucky: sum.lucky + part.lucky,
        })
    }
}

/// How one player did in a finished game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Assessment {
    pub seat: Seat,
    /// `None` if it was not measured, or the game shows too little of it.
    pub skill: Option<Skill>,
    /// The positions in which the player went wrong, each as text that is safe in a URL.
    pub drills: Vec<String>,
}
