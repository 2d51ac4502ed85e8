//! The people and robots at a table.

use serde::{Deserialize, Serialize};

use crate::base::ids::PlayerId;
use crate::base::name::Name;
use crate::games::{Level, Seat};

/// A member's number at their table. It is never given out twice.
pub type MemberId = u32;

#[derive(Clone, PartialEq)]
pub struct Member {
    pub id: MemberId,
    pub who: Occupant,
    pub role: Role,
    /// `None` for a robot or a deleted player. It stays once they have gone, so that deleting the
    /// player still takes their name from the log.
    pub player: Option<PlayerId>,
    /// An Argon2id hash in PHC form.
    pub password: Option<String>,
    pub played: u32,
    pub won: u32,
}

/// Someone who was dealt into a game. Unlike a member, they outlast the table.
#[derive(Clone)]
pub struct Participant {
    pub seat: Seat,
    pub who: Occupant,
    pub player: Option<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Occupant {
    Person {
        name: Name,
    },
    /// A lone player who gave no name, or someone who has been deleted.
    Unnamed,
    /// Someone who gave no name and plays with others, from whom their seat's number tells them.
    Numbered {
        number: u8,
    },
    Robot {
        level: Level,
        /// From 1, among the table's robots of that level.
        #[serde(rename = "twin")]
        number: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Role {
    Seated {
        seat: Seat,
    },
    /// Came to watch. Whether they may is up to the table's rule, and then to `approved`.
    Watching {
        approved: bool,
    },
    /// Has asked the host for the seat of another member.
    Claiming {
        member: MemberId,
    },
    /// Was refused the seat that they asked for, and may try again.
    Refused,
    /// Was sent away by the host, and stays out until let back in.
    Barred,
    /// Kept only for as long as the log or the last game names them.
    Gone,
}

impl From<Option<Name>> for Occupant {
    fn from(name: Option<Name>) -> Self {
        name.map_or(Self::Unnamed, |name| Self::Person { name })
    }
}

impl Occupant {
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Person { name } => Some(name),
            Self::Unnamed | Self::Numbered { .. } | Self::Robot { .. } => None,
        }
    }

    pub fn robot_level(&self) -> Option<Level> {
        match self {
            Self::Robot { level, .. } => Some(*level),
            Self::Person { .. } | Self::Unnamed | Self::Numbered { .. } => None,
        }
    }

    pub fn is_robot(&self) -> bool {
        self.robot_level().is_some()
    }

    pub(in crate::table) fn is_called(&self, wanted: &Name) -> bool {
        matches!(self, Self::Person { name } if name.is_like(wanted))
    }
}

impl Role {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seated { seat } => Some(seat),
            _ => None,
        }
    }

    /// Whether they are at the table, or at its door, without a seat.
    pub(in crate::table) fn is_waiting_or_watching(self) -> bool {
        matches!(self, Self::Watching { .. } | Self::Claiming { .. } | Self::Refused)
    }
}
