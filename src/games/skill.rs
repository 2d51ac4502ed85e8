//! What a finished game tells of how someone played.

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
    /// What was lost in millionths, so that sums that differ only by rounding rank as equals.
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

#[derive(Clone, Serialize, Deserialize)]
pub struct Assessment {
    pub seat: Seat,
    /// In games that have a measure of it.
    pub skill: Option<Skill>,
    /// The positions in which the player went wrong, each written so that it can stand in an address.
    pub drills: Vec<String>,
}
