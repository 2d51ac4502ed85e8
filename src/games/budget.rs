//! How much an engine may spend. This is the only place under `games` that reads a clock.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    deadline: Option<Instant>,
    threads: usize,
}

impl Budget {
    /// One thread, for as long as the work takes.
    pub const UNLIMITED: Self = Self { deadline: None, threads: 1 };

    /// One thread, for `time` from now.
    pub fn of(time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), threads: 1 }
    }

    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// This budget, ending after `time` from now at the latest.
    pub fn at_most(self, time: Duration) -> Self {
        let time = self.left().map_or(time, |left| left.min(time));
        Self::of(time).with_threads(self.threads)
    }

    pub fn threads(self) -> usize {
        self.threads
    }

    /// The time left, or `None` if there is no limit.
    pub fn left(self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub fn is_spent(self) -> bool {
        self.left() == Some(Duration::ZERO)
    }
}
