//! What a rollout is worth to the player who is advised.

use std::ops::{Add, Mul, Sub};

use crate::games::words::endgame::Forecast;
use crate::games::words::value::Prediction;
use crate::games::words::win_model::WinModel;

/// The utility of a point of spread, relative to a win. It keeps the play good in a game that is
/// all but decided.
const SPREAD_WEIGHT: f32 = 0.0005;

/// A chance of winning and a final lead over the best opponent, or the difference of two such.
#[derive(Clone, Copy, Default)]
pub struct Outcome {
    pub win: f32,
    pub lead: f32,
}

impl Outcome {
    /// Estimates it by the win model. `standings` are in the order of play from the next to move,
    /// so the advised player's is the last.
    pub fn likely(standings: &[f32], bag: usize) -> Self {
        let own = standings.len() - 1;
        let best = standings[..own].iter().copied().fold(f32::MIN, f32::max);
        // Without the others' turn, a rollout that stops short would look better than one that
        // plays the game out.
        let lead = standings[own] - best - WinModel::FITTED.turn(standings.len(), bag);
        Self { win: WinModel::FITTED.chance(standings, own, bag), lead }
    }

    /// By the value network, for a player who now has this `lead`.
    pub fn predicted(prediction: Prediction, lead: i32) -> Self {
        Self { win: prediction.chance(lead as f32), lead: lead as f32 + prediction.mean }
    }

    /// The end of a game that was not played perfectly, so that a narrow `lead` is no sure win.
    pub fn roughly(lead: i32) -> Self {
        Self { win: Forecast::estimated(lead).chance(), lead: lead as f32 }
    }

    /// The mean of so many samples.
    pub fn mean(count: usize, mut sample: impl FnMut() -> Self) -> Self {
        (0..count).fold(Self::default(), |sum, _| sum + sample()) * (count as f32).recip()
    }

    /// What one more point would add to it.
    pub fn slope(&self, bag: usize) -> Self {
        Self { win: self.win * (1.0 - self.win) / WinModel::FITTED.scale(bag), lead: 1.0 }
    }

    pub fn utility(&self) -> f32 {
        self.win + SPREAD_WEIGHT * self.lead
    }
}

impl Add for Outcome {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { win: self.win + other.win, lead: self.lead + other.lead }
    }
}

impl Sub for Outcome {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { win: self.win - other.win, lead: self.lead - other.lead }
    }
}

impl Mul<f32> for Outcome {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { win: self.win * factor, lead: self.lead * factor }
    }
}
