//! The ids of contests and their rounds. A table knows no more of a contest than this.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::base::ids::{ChallengeKey, ParseIdError, TableCode};
use crate::games::Daily;

/// As text these are `DAILY/DATE`, 32 hexadecimal digits and a six-letter code, so one column or
/// field can hold any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum ContestId {
    Daily(Daily, Date),
    Challenge(ChallengeKey),
    /// No table has the same code.
    Event(TableCode),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoundId {
    pub contest: ContestId,
    /// From 1.
    pub number: u8,
}

impl ContestId {
    pub fn round(self, number: u8) -> RoundId {
        RoundId { contest: self, number }
    }
}

impl fmt::Display for ContestId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Daily(daily, date) => write!(out, "{}/{date}", daily.name),
            Self::Challenge(key) => key.fmt(out),
            Self::Event(code) => code.fmt(out),
        }
    }
}

impl FromStr for ContestId {
    type Err = ParseIdError;

    fn from_str(text: &str) -> Result<Self, ParseIdError> {
        let Some((name, date)) = text.rsplit_once('/') else {
            return text.parse().map(Self::Challenge).or_else(|_| text.parse().map(Self::Event));
        };
        let daily = Daily::all().find(|daily| daily.name == name).ok_or(ParseIdError)?;
        Ok(Self::Daily(daily, date.parse().map_err(|_| ParseIdError)?))
    }
}

impl From<ContestId> for String {
    fn from(id: ContestId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for ContestId {
    type Error = ParseIdError;

    fn try_from(text: String) -> Result<Self, ParseIdError> {
        text.parse()
    }
}
