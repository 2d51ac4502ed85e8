//! The streak of a daily. It is worked out from the days that were played, so nothing counts twice.

use super::daily::today;
use super::model::{Contestant, DayPlayed};
use super::sql;
use crate::base::calendar::{Calendar, Day};
use crate::db::{Db, DbResult};
use crate::games::Daily;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Streak {
    pub days: u32,
    pub best: u32,
}

impl Streak {
    pub fn of(db: Db, calendar: &Calendar, daily: Daily, who: &Contestant) -> DbResult<Self> {
        Ok(Self::up_to(today(db, calendar, daily)?, &sql::days_played(db, daily, who)?))
    }

    /// `played` has the latest day first. Today breaks no streak until it is lost, and nor does a
    /// game that still runs.
    pub(super) fn up_to(today: Day, played: &[DayPlayed]) -> Self {
        // A day after today was played while the server's clock was wrong.
        let counts = |played: &&DayPlayed| !played.is_late && played.day.date <= today.date;
        let in_time: Vec<_> = played.iter().filter(counts).collect();
        let reaches = |latest: Day, played: &DayPlayed| {
            played.day.date == latest.date || latest.follows(played.day)
        };
        let mut latest = today;
        let mut finished = &in_time[..];
        while let [running, rest @ ..] = finished
            && !running.progress.is_done()
            && reaches(latest, running)
        {
            latest = running.day;
            finished = rest;
        }
        let continues = |later: &&DayPlayed, earlier: &&DayPlayed| {
            later.progress.is_won() && earlier.progress.is_won() && later.day.follows(earlier.day)
        };
        let runs = || finished.chunk_by(continues);
        let length =
            |run: &[&DayPlayed]| if run[0].progress.is_won() { run.len() as u32 } else { 0 };
        Self {
            days: runs().next().filter(|run| reaches(latest, run[0])).map_or(0, length),
            best: runs().map(length).max().unwrap_or(0),
        }
    }
}
