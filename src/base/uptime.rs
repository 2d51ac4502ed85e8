//! Time as tables count it: it passes only while the server runs, so downtime is charged to nobody.

use std::ops::{Add, Sub};
use std::time::{Duration, Instant};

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

#[derive(Clone, Copy)]
pub struct Uptime {
    resumed_from: Moment,
    started: Instant,
}

impl Uptime {
    pub fn resume(from: Moment) -> Self {
        Self { resumed_from: from, started: Instant::now() }
    }

    pub fn resumed_from(self) -> Moment {
        self.resumed_from
    }

    pub fn now(self) -> Moment {
        self.resumed_from + self.started.elapsed()
    }
}
