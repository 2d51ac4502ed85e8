//! Uptime, which game clocks go by. It passes only while the server runs and can save, so an outage
//! is charged to nobody.

use std::ops::{Add, Sub};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Milliseconds that servers have run on this database.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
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

/// The longest gap between two readings of the time while the server runs.
const TICK: Duration = Duration::from_millis(500);
/// If it has not been read for longer, the whole process was frozen. A commit that takes longer has
/// a frozen disk.
const FROZEN_AFTER: Duration = Duration::from_secs(2);

/// Counts the time in which players can move. It pauses while the server is frozen or cannot save.
pub struct Stopwatch {
    counted: Duration,
    read_at: Instant,
    is_save_failing: bool,
    commit_began_at: Option<Instant>,
    /// How many times it has resumed after a pause.
    resumptions: u64,
    was_standing: bool,
}

impl Default for Stopwatch {
    fn default() -> Self {
        Self {
            counted: Duration::ZERO,
            read_at: Instant::now(),
            is_save_failing: false,
            commit_began_at: None,
            resumptions: 0,
            was_standing: false,
        }
    }
}

impl Stopwatch {
    /// Notes whether saving fails, and returns whether that has changed.
    pub fn note_failing(&mut self, is_failing: bool) -> bool {
        self.read(Instant::now());
        std::mem::replace(&mut self.is_save_failing, is_failing) != is_failing
    }

    pub fn is_save_failing(&self) -> bool {
        self.is_save_failing
    }

    pub fn begin_commit(&mut self) {
        self.commit_began_at = Some(Instant::now());
    }

    pub fn end_commit(&mut self) {
        self.read(Instant::now());
        self.commit_began_at = None;
    }

    fn read(&mut self, now: Instant) -> Duration {
        let gap = now - std::mem::replace(&mut self.read_at, now);
        let is_disk_frozen = self.commit_began_at.is_some_and(|began| now - began > FROZEN_AFTER);
        let is_standing = self.is_save_failing || is_disk_frozen || gap > FROZEN_AFTER;
        if !is_standing {
            self.counted += gap;
            self.resumptions += u64::from(self.was_standing);
        }
        self.was_standing = is_standing;
        self.counted
    }
}

#[derive(Clone)]
pub struct Uptime {
    resumed_from: Moment,
    stopwatch: Arc<Mutex<Stopwatch>>,
}

impl Uptime {
    pub fn resume(from: Moment, stopwatch: Arc<Mutex<Stopwatch>>) -> Self {
        Self { resumed_from: from, stopwatch }
    }

    /// A counter that grows each time the clocks resume after a pause.
    pub fn epoch(&self) -> u64 {
        self.stopwatch.lock().resumptions.wrapping_add_signed(self.resumed_from.0)
    }

    pub fn now(&self) -> Moment {
        let mut stopwatch = self.stopwatch.lock();
        self.resumed_from + stopwatch.read(Instant::now())
    }

    /// Reads the time every [`TICK`], for ever, so that an idle server is not taken for a frozen
    /// one.
    pub async fn keep_ticking(&self) {
        loop {
            self.now();
            tokio::time::sleep(TICK).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds counted after a reading at each of these seconds from the start.
    fn counted<const N: usize>(stopwatch: &mut Stopwatch, readings: [u64; N]) -> [u64; N] {
        let start = stopwatch.read_at;
        readings.map(|second| stopwatch.read(start + Duration::from_secs(second)).as_secs())
    }

    #[test]
    fn the_time_that_the_process_was_frozen_does_not_count() {
        let mut stopwatch = Stopwatch::default();
        assert_eq!(counted(&mut stopwatch, [1, 2, 64, 65]), [1, 2, 2, 3]);
        assert_eq!(stopwatch.resumptions, 1);
    }

    #[test]
    fn nor_does_the_time_that_a_commit_hangs() {
        let mut stopwatch = Stopwatch::default();
        stopwatch.commit_began_at = Some(stopwatch.read_at);
        assert_eq!(counted(&mut stopwatch, [1, 2, 3, 4, 5]), [1, 2, 2, 2, 2]);
        stopwatch.commit_began_at = None;
        assert_eq!(counted(&mut stopwatch, [1]), [3]);
    }
}
