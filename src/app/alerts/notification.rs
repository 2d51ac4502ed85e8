//! What the outbox holds.

use serde::{Deserialize, Serialize};

use crate::base::ids::{PlayerId, TableCode};
use crate::base::time::Moment;
use crate::table::{ContestId, Prompt};

/// Where a player's alerts go.
#[derive(Clone)]
pub struct NtfyTopic {
    pub name: String,
    /// The tag of the language that its alerts are in.
    pub language: String,
    /// What its links begin with.
    pub site: String,
}

/// What an alert is about, and leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The player's own list, as for a challenge or a test.
    Player,
    Table(TableCode),
    Contest(ContestId),
}

#[derive(Clone, Copy)]
pub struct Notification {
    pub player: PlayerId,
    pub subject: Subject,
    pub kind: NotificationKind,
    /// A player who has looked at the table since then needs no alert.
    pub unless_seen_since: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NotificationKind {
    YourMove,
    CallOff,
    Request,
    Start,
    Rematch,
    Result,
    Challenged,
    /// Of a group or an event.
    AtTheDoor,
    Round,
    Reminder,
    Paired,
    LittleTime,
    Test,
}

/// The part of ntfy's daily quota that an alert counts against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum QuotaShare {
    Turn,
    ClockWarning,
    Test,
}

impl From<Prompt> for NotificationKind {
    fn from(prompt: Prompt) -> Self {
        match prompt {
            Prompt::Paired => Self::Paired,
            Prompt::Move => Self::YourMove,
            Prompt::CallOff => Self::CallOff,
            Prompt::Request => Self::Request,
            Prompt::Start => Self::Start,
            Prompt::Rematch => Self::Rematch,
            Prompt::Result => Self::Result,
        }
    }
}

impl Subject {
    pub(super) fn table(self) -> Option<TableCode> {
        if let Self::Table(code) = self { Some(code) } else { None }
    }

    pub(super) fn contest(self) -> Option<ContestId> {
        if let Self::Contest(id) = self { Some(id) } else { None }
    }
}

impl NotificationKind {
    pub fn share(self) -> QuotaShare {
        match self {
            Self::LittleTime => QuotaShare::ClockWarning,
            Self::Test => QuotaShare::Test,
            _ => QuotaShare::Turn,
        }
    }
}
