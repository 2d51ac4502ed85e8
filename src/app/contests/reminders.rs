//! Reminders that a league or homework is about to end, for those who have games left in it.

use jiff::{SignedDuration, Timestamp};

use super::{Contests, sql};
use crate::app::alerts::{self, NotificationKind, Subject};
use crate::base::ids::{PlayerId, TableCode};
use crate::db::DbResult;
use crate::games::Tempo;
use crate::runtime::Transaction;
use crate::table::ContestId;

/// How long before the end each reminder comes. From the first on, a league stands in the inbox.
/// Homework always does, since it has no tables that would.
const AHEAD: [SignedDuration; 2] = [SignedDuration::from_hours(72), SignedDuration::from_hours(24)];

#[derive(Clone, Copy)]
pub struct Reminder {
    pub code: TableCode,
    pub ends_on: Timestamp,
    pub games_left: u32,
}

/// When the next reminder is due, or else the end itself.
pub fn next_due(ends_on: Timestamp, now: Timestamp) -> Timestamp {
    AHEAD.into_iter().map(|ahead| ends_on - ahead).find(|&due| due > now).unwrap_or(ends_on)
}

/// Alerts each who has a game left, if the contest is open for days and ends soon.
pub fn send(tx: &Transaction, id: ContestId) -> DbResult<()> {
    let cause = (NotificationKind::Reminder, Subject::Contest(id));
    for player in sql::players_to_remind(tx.db, id, tx.now + AHEAD[0])? {
        alerts::notify_of_item(tx, player, cause, Some(Tempo::Days), tx.at)?;
    }
    Ok(())
}

impl Contests {
    pub(in crate::app) async fn reminders(&self, player: PlayerId) -> DbResult<Vec<Reminder>> {
        let ends_by = self.services.calendar.now() + AHEAD[0];
        self.services.read(move |db| sql::reminders(db, player, ends_by)).await
    }
}
