//! Each member's points for the week, the month and all time. They are kept as running totals.
//!
//! A daily is added once its day and the next are over. Until then it is open, and is counted for
//! each reader afresh. So a group's table never reads the games of a closed day.

use std::collections::HashMap;
use std::ops::{AddAssign, Sub};

use jiff::civil::Date;
use jiff::{SignedDuration, ToSpan};

use super::sql;
use crate::base::ids::{GroupKey, PlayerId};
use crate::db::{Db, DbResult};
use crate::runtime::Transaction;
use crate::runtime::timers::{Deadline, Timer};

const DAY: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    /// From Monday.
    Week,
    Month,
    All,
}

/// Points by results, and by how well one played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GroupPoints {
    pub by_result: i32,
    pub by_skill: i32,
}

impl Period {
    /// The name of the one that holds `date`.
    pub(in crate::app) fn key(self, date: Date) -> String {
        match self {
            Self::Week => date.strftime("%G-W%V").to_string(),
            Self::Month => date.strftime("%Y-%m").to_string(),
            Self::All => "all".into(),
        }
    }

    /// A date in the one before that which holds `date`.
    pub(in crate::app) fn date_before(self, date: Date) -> Option<Date> {
        match self {
            Self::Week => Some(date.saturating_sub(1.week())),
            Self::Month => Some(date.saturating_sub(1.month())),
            Self::All => None,
        }
    }
}

impl AddAssign for GroupPoints {
    fn add_assign(&mut self, more: Self) {
        self.by_result += more.by_result;
        self.by_skill += more.by_skill;
    }
}

impl Sub for GroupPoints {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            by_result: self.by_result - other.by_result,
            by_skill: self.by_skill - other.by_skill,
        }
    }
}

/// Adds points that were won on `date`, or with negative ones takes them back.
pub fn add_points(db: Db, member: i64, date: Date, points: GroupPoints) -> DbResult<()> {
    [Period::Week, Period::Month, Period::All]
        .into_iter()
        .try_for_each(|period| sql::add_points(db, member, &period.key(date), points))
}

/// Each member's total in the period that holds `date`, without the open days.
pub fn totals(
    db: Db,
    group: GroupKey,
    period: Period,
    date: Date,
) -> DbResult<HashMap<i64, GroupPoints>> {
    Ok(sql::totals(db, group, &period.key(date))?.into_iter().collect())
}

/// Notes in each of the player's groups that there may be a daily to count.
pub fn open_days_of(tx: &Transaction, player: PlayerId) -> DbResult<()> {
    let now = tx.db.trusted_now(tx.now)?;
    let yesterday = tx.services.calendar.date_of(now).saturating_sub(1.day());
    for group in sql::open_days(tx.db, player, yesterday)? {
        tx.set_timer(Timer::GroupDays(group), Some(Deadline::Calendar(now + DAY)))?;
    }
    Ok(())
}

/// Notes that the dailies before `open_from` are in the totals. With `None`, all of them are.
pub fn close_days(tx: &Transaction, group: GroupKey, open_from: Option<Date>) -> DbResult<()> {
    let next = Deadline::Calendar(tx.db.trusted_now(tx.now)? + DAY);
    tx.set_timer(Timer::GroupDays(group), open_from.map(|_| next))?;
    sql::set_open_from(tx.db, group, open_from)
}
