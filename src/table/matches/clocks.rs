//! The players' clocks. They are worked out from the times of a game's events, and never stored.

use std::time::Duration;

use crate::base::time::Moment;
use crate::games::{Seat, TimeControl};

#[derive(Clone)]
pub struct Clocks {
    control: TimeControl,
    /// The time that each seat had at `read_at`.
    left: [Duration; Seat::COUNT],
    read_at: Moment,
    /// The overtime that the rules have added to each clock.
    extra: [Duration; Seat::COUNT],
}

fn allowance(control: TimeControl) -> Duration {
    Duration::from_secs(match control {
        TimeControl::Increment { minutes, .. } => u64::from(minutes) * 60,
        TimeControl::PerMove { days } => u64::from(days) * 24 * 60 * 60,
        TimeControl::PerGuess { seconds } => seconds.into(),
    })
}

/// The minutes that a clock of over an hour shows: rounded, and from a day on to whole hours. It is
/// `None` for a shorter clock, which the page counts down in seconds.
pub fn coarse_minutes(left: Duration) -> Option<u64> {
    match (left.as_secs() + 30) / 60 {
        ..=60 => None,
        minutes @ ..1_440 => Some(minutes),
        minutes => Some(minutes / 60 * 60),
    }
}

impl Clocks {
    pub fn start(control: TimeControl, at: Moment) -> Self {
        Self {
            control,
            left: [allowance(control); Seat::COUNT],
            read_at: at,
            extra: Default::default(),
        }
    }

    /// Charges the seats that were awaited `before` an event, and tops up those whose turn it
    /// ended.
    pub fn charge(&mut self, before: &[Seat], after: &[Seat], mover: Option<Seat>, at: Moment) {
        for &seat in before {
            let left = self.left(seat, true, at);
            self.left[seat.index()] = match self.control {
                TimeControl::PerGuess { .. } if mover == Some(seat) => allowance(self.control),
                _ if after.contains(&seat) || mover.is_none() => left,
                // It may have run out, if the table gave more time.
                TimeControl::PerMove { .. } => allowance(self.control),
                _ if left.is_zero() => left,
                TimeControl::Increment { seconds, .. } => {
                    left + Duration::from_secs(seconds.into())
                }
                TimeControl::PerGuess { .. } => allowance(self.control),
            };
        }
        self.read_at = at;
    }

    /// Raises the overtime that `seat` has been given to `extra` in all.
    pub fn extend(&mut self, seat: Seat, extra: Duration) {
        let had = std::mem::replace(&mut self.extra[seat.index()], extra);
        self.left[seat.index()] += extra.saturating_sub(had);
    }

    pub fn left(&self, seat: Seat, is_running: bool, now: Moment) -> Duration {
        let spent = if is_running { now.since(self.read_at) } else { Duration::ZERO };
        self.left[seat.index()].saturating_sub(spent)
    }

    /// When the flag of an awaited seat falls.
    pub fn flag_falls_at(&self, seat: Seat) -> Moment {
        self.read_at + self.left[seat.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const A: Seat = Seat::FIRST;
    const B: Seat = Seat::SECOND;

    #[test]
    fn the_increment_comes_when_the_turn_passes_and_not_before() {
        let mut clocks = Clocks::start("1m+5s".parse().unwrap(), Moment(0));
        clocks.charge(&[A], &[A], Some(A), Moment(10_000));
        assert_eq!(clocks.flag_falls_at(A), Moment(60_000));
        clocks.charge(&[A], &[B], Some(A), Moment(20_000));
        assert_eq!(clocks.left(A, false, Moment(50_000)), Duration::from_secs(45));
        assert_eq!(clocks.left(B, true, Moment(50_000)), Duration::from_secs(30));
    }

    #[test]
    fn days_a_move_are_not_saved_up() {
        let mut clocks = Clocks::start("1d".parse().unwrap(), Moment(0));
        clocks.charge(&[A], &[B], Some(A), Moment(1_000));
        clocks.charge(&[B], &[A], Some(B), Moment(2_000));
        assert_eq!(clocks.flag_falls_at(A), Moment(86_402_000));
    }
}
