//! Time as tables count it: it passes only while the server runs and can save, so other time is charged to nobody.

use std::ops::{Add, Sub};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

/// Milliseconds that servers have run on this database.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub i64);

impl Moment {
    /// The time from `earlier` to this moment, or zero if it is not earlier.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

impl Sub<Duration> for Moment {
    type Output = Self;

    fn sub(self, time: Duration) -> Self {
        Self(self.0.saturating_sub(time.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

/// The spells in which nothing could be saved.
#[derive(Default)]
pub struct Stoppages {
    since: Option<Instant>,
    past: Duration,
    ended: u64,
}

impl Stoppages {
    /// Notes whether saving works, and says whether that is news.
    pub fn note(&mut self, is_stopped: bool) -> bool {
        match (self.since, is_stopped) {
            (None, true) => self.since = Some(Instant::now()),
            (Some(since), false) => {
                *self =
                    Self { since: None, past: self.past + since.elapsed(), ended: self.ended + 1 }
            }
            _ => return false,
        }
        true
    }

    pub fn is_stopped(&self) -> bool {
        self.since.is_some()
    }
}

#[derive(Clone)]
pub struct Uptime {
    resumed_from: Moment,
    started: Instant,
    stoppages: Arc<Mutex<Stoppages>>,
}

impl Uptime {
    pub fn resume(from: Moment, stoppages: Arc<Mutex<Stoppages>>) -> Self {
        Self { resumed_from: from, started: Instant::now(), stoppages }
    }

    /// Differs after each time that clocks have stood still.
    pub fn run(&self) -> Moment {
        Moment(self.resumed_from.0.wrapping_add_unsigned(self.stoppages.lock().ended))
    }

    pub fn now(&self) -> Moment {
        let Stoppages { since, past, .. } = *self.stoppages.lock();
        self.resumed_from + (since.unwrap_or_else(Instant::now) - self.started).saturating_sub(past)
    }
}
