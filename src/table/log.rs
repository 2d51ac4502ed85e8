//! The table's log: who did what, for everyone there to read. It holds facts, not wording.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{MemberId, Settings};
use crate::base::time::Moment;
use crate::games::Seat;

/// How many events a table keeps.
pub const KEPT: u32 = 500;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Log<R> {
    /// The latest [`KEPT`], oldest first. They are shared, since each move copies the table.
    #[serde(skip)]
    events: Arc<Vec<LogEvent<MemberId, R>>>,
    /// How many events there have been in all.
    #[serde(rename = "entries_ever")]
    length: u32,
    /// When something last happened that everyone at the table could see, other than a move.
    #[serde(rename = "stirred_at")]
    last_activity_at: Moment,
}

/// `P` names a person: a [`MemberId`] where the event is stored, and a [`super::Occupant`] where
/// it is shown.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct LogEvent<P, R> {
    pub by: P,
    /// Whom it was done to or for, or else the same as `by`.
    pub about: P,
    /// The winners of a game, or who had which seat when the rules were changed.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub named: Vec<(Seat, P)>,
    pub what: EventKind<R>,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum EventKind<R> {
    Joined,
    RobotSeated,
    Left,
    Removed,
    LetIn,
    SeatTakenBack,
    SeatHandedOver,
    HostPassed,
    HostTaken,
    RulesChanged {
        old: Box<Settings<R>>,
        new: Box<Settings<R>>,
        /// The rules of the running game after the change, if one was running.
        during: Option<Box<R>>,
    },
    Locked,
    Started {
        game: u32,
    },
    Ended {
        game: u32,
        was_called_off: bool,
    },
    DoorClosed,
    DoorOpened,
    Resigned,
    TimedOut,
    Autopilot,
    AgreedToCallOff,
    NoFirstMove,
    /// Lost a tournament's game that was unfinished when its round ended.
    Adjudicated,
    /// The same, without having opened the table.
    NeverCame,
    WinClaimed,
    RematchDeclined,
    /// The next game was to be rated, and no longer is.
    RatedLapsed,
    TimeGiven,
    OnHoliday {
        days: u32,
    },
    BackFromHoliday,
}

impl<R: Clone> Log<R> {
    pub fn new(at: Moment) -> Self {
        Self { events: Arc::default(), length: 0, last_activity_at: at }
    }

    /// Puts back the events, which are stored apart.
    pub fn with_events(self, events: Vec<LogEvent<MemberId, R>>) -> Self {
        Self { events: Arc::new(events), ..self }
    }

    pub fn push(&mut self, event: LogEvent<MemberId, R>, at: Moment) {
        let events = Arc::make_mut(&mut self.events);
        events.push(event);
        events.drain(..events.len().saturating_sub(KEPT as usize));
        self.length += 1;
        self.note_activity(at);
    }

    pub fn note_activity(&mut self, at: Moment) {
        self.last_activity_at = at;
    }

    pub fn last_activity_at(&self) -> Moment {
        self.last_activity_at
    }

    /// How many events there have been, with those that are no longer kept.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// The latest `count` events, oldest first.
    pub fn latest(&self, count: u32) -> &[LogEvent<MemberId, R>] {
        &self.events[self.events.len().saturating_sub(count as usize)..]
    }

    /// Whether any event that is kept names this member.
    pub fn names(&self, id: MemberId) -> bool {
        self.events.iter().any(|event| {
            event.by == id || event.about == id || event.named.iter().any(|&(_, named)| named == id)
        })
    }
}
