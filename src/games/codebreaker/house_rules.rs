//! What the host of a Codebreaker table can choose.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Setup;
use crate::games::{RatingPool, Rules, Scoring, Seat, Tempo, TimeControl};

/// The settings of a game of Codebreaker.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct HouseRules {
    pub setup: Setup,
    pub guesses: u8,
    pub pace: Pace,
    pub autopilot: bool,
    /// The help for each seat, by [`Seat::index`].
    pub help: [Help; Seat::COUNT],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
}

/// Whether the players take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// One after another.
    Turns,
    /// All at once, a round at a time.
    Together,
}

/// How much help a player gets. Each level includes the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Help {
    None,
    /// Questions a guess that cannot be the secret.
    Guard,
    /// Says how many codes are still possible.
    Count,
    /// Gives the best guess on request.
    Advice,
}

impl Help {
    /// The level as forms write it, from 0 to 3.
    pub fn level(self) -> u8 {
        self as u8
    }
}

impl HouseRules {
    /// The values that `guesses` may have.
    pub const GUESSES: RangeInclusive<u8> = 2..=20;

    pub fn help_for(&self, seat: Seat) -> Help {
        self.help[seat.index()]
    }

    /// The level of help that most seats have. A tie goes to the last seats, which are the
    /// likeliest to be empty and so to have the table's own level.
    pub fn common_help(&self) -> Help {
        let seats_with =
            |level: &Help| Reverse(self.help.iter().filter(|&help| help == level).count());
        self.help.into_iter().rev().min_by_key(seats_with).unwrap_or(Help::Guard)
    }
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            setup: Setup::CLASSIC,
            guesses: 10,
            pace: Pace::Turns,
            autopilot: false,
            help: [Help::Guard; Seat::COUNT],
            clock: None,
        }
    }
}

impl Rules for HouseRules {
    fn allows_autopilot(&self) -> bool {
        self.autopilot
    }

    fn time_control(&self) -> Option<TimeControl> {
        self.clock
    }

    fn scoring(&self) -> Scoring {
        Scoring::FewestTries { most: self.guesses.into() }
    }

    fn one_per_pool() -> Vec<Self> {
        vec![Self::default()]
    }

    fn pool(&self) -> RatingPool {
        RatingPool::new("codebreaker")
    }

    fn is_fair(&self) -> bool {
        let is_unaided = !self.autopilot && self.common_help() <= Help::Guard;
        let takes_skill = self.setup.pegs() >= 4 && self.setup.colours() >= 6 && self.guesses >= 6;
        is_unaided && takes_skill && *self == self.clone().evened()
    }

    fn for_strangers(tempo: Tempo) -> Self {
        Self { pace: Pace::Together, clock: Some(tempo.guess_clock(90)), ..Self::default() }
    }

    fn evened(self) -> Self {
        Self { help: [self.common_help(); Seat::COUNT], ..self }
    }

    fn vacate(&mut self, seat: Seat) {
        self.help[seat.index()] = self.common_help();
    }

    fn is_practice(&self) -> bool {
        self.help_for(Seat::FIRST) == Help::Advice
    }

    fn record_key(&self) -> Option<String> {
        let repeats = if self.setup.repeats() { "repeats" } else { "no-repeats" };
        Some(format!("{}x{}/{repeats}/{}", self.setup.pegs(), self.setup.colours(), self.guesses))
    }
}
