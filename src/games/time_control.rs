//! How much thinking time the rules give. The table keeps the clocks.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TimeControl {
    /// `10m+5s`: minutes for the whole game, and seconds added after each turn.
    Increment { minutes: u16, seconds: u16 },
    /// `3d`: days for each turn.
    PerMove { days: u16 },
}

impl TimeControl {
    pub const MINUTES: RangeInclusive<u16> = 1..=180;
    pub const SECONDS: RangeInclusive<u16> = 0..=180;
    pub const DAYS: RangeInclusive<u16> = 1..=14;
}

#[derive(Debug, PartialEq, Eq)]
pub struct BadTimeControl;

impl FromStr for TimeControl {
    type Err = BadTimeControl;

    fn from_str(text: &str) -> Result<Self, BadTimeControl> {
        let amount = |text: &str, unit: char, range: RangeInclusive<u16>| {
            let number = text.trim().strip_suffix(unit)?.trim().parse().ok()?;
            range.contains(&number).then_some(number)
        };
        let text = text.trim().to_lowercase();
        if let Some(days) = amount(&text, 'd', Self::DAYS) {
            return Ok(Self::PerMove { days });
        }
        // A form that does not escape its plus sign delivers a space.
        let (base, increment) = text.split_once('m').ok_or(BadTimeControl)?;
        let minutes = base.trim().parse().ok().filter(|minutes| Self::MINUTES.contains(minutes));
        let seconds = match increment.trim_start_matches([' ', '+']) {
            "" => Some(0),
            increment => amount(increment, 's', Self::SECONDS),
        };
        let (minutes, seconds) = minutes.zip(seconds).ok_or(BadTimeControl)?;
        Ok(Self::Increment { minutes, seconds })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Increment { minutes, seconds } => write!(out, "{minutes}m+{seconds}s"),
            Self::PerMove { days } => write!(out, "{days}d"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_controls_read_as_people_write_them() {
        for (text, read) in
            [("10m+5s", "10m+5s"), ("10M 5S", "10m+5s"), ("3m", "3m+0s"), (" 3d", "3d")]
        {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), read);
        }
        for text in ["", "10", "0m", "181m", "5m+5", "5m+-5s", "15d", "soon"] {
            assert_eq!(text.parse::<TimeControl>(), Err(BadTimeControl), "{text}");
        }
    }
}
