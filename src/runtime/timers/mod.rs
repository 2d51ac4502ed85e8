//! Things that are due later. A deadline is a row, written with the change that calls for it, so it
//! outlasts a crash. Those that are near are also kept in memory, to fire on time.

mod sql;

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;

use tokio::sync::Notify;
use tokio::time::{Instant, timeout};

pub use sql::{clear, is_any_clock_running, is_set};

use super::{Services, Transaction};
use crate::base::ids::{GroupKey, ParseIdError, TableCode};
use crate::base::time::Moment;

use crate::db::{Db, DbError, DbResult};
use crate::table::ContestId;

/// How often the stored deadlines are looked through.
const SCAN_INTERVAL: Duration = Duration::from_secs(5);
/// Deadlines within this time are kept in memory.
const HORIZON: Duration = Duration::from_secs(15);
/// The most that one scan takes by the calendar, so that a pile of old ones is worked off gently.
const CALENDAR_BATCH: u32 = 20;
/// In the site's time zone.
const VACUUM_HOUR: i8 = 4;
const MAX_VACUUM_WAIT: SignedDuration = SignedDuration::from_hours(23);

/// What is due. Each has one deadline at most. A handler checks for itself what there is to do, so
/// one that fires early or twice does no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Timer {
    /// A robot is to move, or a flag to fall.
    Table(TableCode),
    /// The running round is to end, or its entrants are to be reminded of that.
    Round(ContestId),
    /// The contest is to be deleted.
    ContestExpiry(ContestId),
    /// The dailies that the group has played are to be added to its totals.
    GroupDays(GroupKey),
    /// Deleted names are to be wiped from the file.
    Vacuum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadline {
    /// For clocks, which stand still while the server is down.
    Uptime(Moment),
    /// By the trusted time of `db::site`, and up to [`SCAN_INTERVAL`] late.
    Calendar(Timestamp),
}

#[derive(Default)]
pub struct Timers {
    state: Mutex<State>,
    changed: Notify,
}

#[derive(Default)]
struct State {
    near: HashMap<Timer, Moment>,
    /// The timers whose handlers are running. None fires again until its handler has returned.
    running: HashSet<Timer>,
}

impl Transaction<'_> {
    /// Gives `timer` its deadline, or with `None` cancels it.
    pub fn set_timer(&self, timer: Timer, deadline: Option<Deadline>) -> DbResult<()> {
        let Some(deadline) = deadline else { return clear(self.db, timer) };
        sql::put(self.db, timer, deadline)?;
        let Deadline::Uptime(at) = deadline else { return Ok(()) };
        if at <= self.at + HORIZON {
            let services = self.services.clone();
            self.after_commit(move || {
                services.timers.state.lock().near.insert(timer, at);
                services.timers.changed.notify_one();
            });
        }
        self.db.save_uptime(self.at)
    }

    /// Has deleted names wiped from the file, at the next quiet hour of the night. That stops all
    /// moves for a time, so it is not done for each deletion.
    pub fn schedule_vacuum(&self) -> DbResult<()> {
        if is_set(self.db, Timer::Vacuum)? {
            return Ok(());
        }
        let night = self.services.calendar.next_time_at(VACUUM_HOUR);
        let due = night.map_or(self.now, |night| night.min(self.now + MAX_VACUUM_WAIT));
        self.set_timer(Timer::Vacuum, Some(Deadline::Calendar(due)))
    }
}

/// Calls `handle` for each timer as it falls due, for ever. The handler sets or cancels its
/// deadline.
pub async fn run<F>(services: &Services, handle: impl Fn(Timer) -> F)
where
    F: Future<Output = DbResult<()>> + Send + 'static,
{
    let mut scan_at = Instant::now();
    loop {
        if Instant::now() >= scan_at {
            scan_at = Instant::now() + SCAN_INTERVAL;
            // While nothing can be saved, a handler would only fail. Its deadline stays stored.
            if services.database.require_saving().is_ok()
                && let Err(error) = scan(services).await
            {
                tracing::warn!("the timers could not be read: {error}");
            }
        }
        let now = services.uptime.now();
        let (due, next_at) = services.timers.state.lock().take_due(now);
        for timer in due {
            tokio::spawn(fire(services.clone(), timer, handle(timer)));
        }
        let until_scan = scan_at.saturating_duration_since(Instant::now());
        let wait = next_at.map_or(until_scan, |at| at.since(now).min(until_scan));
        let _ = timeout(wait, services.timers.changed.notified()).await;
    }
}

impl State {
    /// Marks the timers that are due as running, and returns them with the next deadline.
    fn take_due(&mut self, now: Moment) -> (Vec<Timer>, Option<Moment>) {
        let is_due = |timer: &Timer, at: &mut Moment| *at <= now && !self.running.contains(timer);
        let due: Vec<_> = self.near.extract_if(is_due).map(|(timer, _)| timer).collect();
        self.running.extend(&due);
        (due, self.near.values().copied().filter(|&at| at > now).min())
    }
}

async fn scan(services: &Services) -> DbResult<()> {
    let at = services.uptime.now();
    let now = services.calendar.now();
    let read = move |db: Db| {
        let mut timers = sql::due_by_uptime(db, at + HORIZON)?;
        let by_calendar = sql::due_by_calendar(db, db.trusted_now(now)?, CALENDAR_BATCH)?;
        timers.extend(by_calendar.into_iter().map(|timer| (timer, at)));
        Ok(timers)
    };
    let stored = services.read(read).await?;
    let mut state = services.timers.state.lock();
    for (timer, due_at) in stored {
        // What is in memory may have been set after this was read.
        state.near.entry(timer).or_insert(due_at);
    }
    Ok(())
}

async fn fire(
    services: Services,
    timer: Timer,
    handler: impl Future<Output = DbResult<()>> + Send + 'static,
) {
    let panicked = |_| Err(DbError::Failed("its handler panicked".into()));
    match tokio::spawn(handler).await.unwrap_or_else(panicked) {
        // A later scan finds the deadline again, once saving works.
        Ok(()) | Err(DbError::Stopped(_)) => {}
        // Any other failure would only repeat. The next change sets a new deadline.
        Err(error) => {
            tracing::error!("{} could not be saved, and is given up: {error}", timer.describe());
            let _ = services.write(move |tx| tx.set_timer(timer, None)).await;
        }
    }
    services.timers.state.lock().running.remove(&timer);
    services.timers.changed.notify_one();
}

impl Timer {
    /// For the log, which must hold no code or key.
    fn describe(self) -> &'static str {
        match self {
            Self::Table(_) => "a table's robot or clock",
            Self::Round(_) => "the end of a round",
            Self::ContestExpiry(_) => "the deletion of an old contest",
            Self::GroupDays(_) => "the adding up of a group's points",
            Self::Vacuum => "the wiping of deleted names",
        }
    }
}

impl fmt::Display for Timer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Table(code) => write!(out, "table {code}"),
            Self::Round(contest) => write!(out, "round {contest}"),
            Self::ContestExpiry(contest) => write!(out, "expiry {contest}"),
            Self::GroupDays(group) => write!(out, "group {group}"),
            Self::Vacuum => out.write_str("vacuum"),
        }
    }
}

impl FromStr for Timer {
    type Err = ParseIdError;

    fn from_str(text: &str) -> Result<Self, ParseIdError> {
        match text.split_once(' ').unwrap_or((text, "")) {
            ("table", code) => code.parse().map(Self::Table),
            ("round", contest) => contest.parse().map(Self::Round),
            ("expiry", contest) => contest.parse().map(Self::ContestExpiry),
            ("group", group) => group.parse().map(Self::GroupDays),
            ("vacuum", "") => Ok(Self::Vacuum),
            _ => Err(ParseIdError),
        }
    }
}
