//! How long the bot waits before it connects again.

use std::time::Duration;

use tokio::time::Instant;

const FIRST_WAIT: Duration = Duration::from_millis(250);
/// After a connection that Discord took.
const BRIEF_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(2 * 60);
/// Discord takes one identify in this time.
const LEAST_BETWEEN_IDENTIFIES: Duration = Duration::from_secs(5);
const MOST_BETWEEN_IDENTIFIES: Duration = Duration::from_secs(10 * 60);
/// A session that has lasted this long starts the gaps between identifies afresh.
const STEADY: Duration = Duration::from_secs(20 * 60);

#[derive(Default)]
pub struct Pace {
    waited: Duration,
    was_admitted: bool,
    /// When the bot last identified, and how long after that it may again.
    identified: Option<(Instant, Duration)>,
}

impl Pace {
    pub fn note_identify(&mut self, now: Instant) {
        let recent = self.identified.filter(|&(at, _)| now - at < STEADY);
        let gap = recent.map_or(LEAST_BETWEEN_IDENTIFIES, |(_, gap)| 2 * gap);
        self.identified = Some((now, gap.min(MOST_BETWEEN_IDENTIFIES)));
    }

    pub fn note_admitted(&mut self) {
        self.was_admitted = true;
    }

    /// The wait after a connection that has ended `now`.
    pub fn wait(&mut self, must_identify: bool, now: Instant) -> Duration {
        let longest =
            if std::mem::take(&mut self.was_admitted) { BRIEF_WAIT } else { LONGEST_WAIT };
        self.waited = (2 * self.waited).clamp(FIRST_WAIT, longest);
        let identified = self.identified.filter(|_| must_identify);
        self.waited.max(identified.map_or(Duration::ZERO, |(at, gap)| at + gap - now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Discord resets a token at 1,000 identifies a day.
    #[test]
    fn however_long_sessions_last_a_day_has_under_500_identifies() {
        for (short_ones, seconds) in
            (0..12).flat_map(|count| [1, 90, 1_200].map(|long| (count, long)))
        {
            let (mut pace, start) = (Pace::default(), Instant::now());
            let mut lives = std::iter::repeat_n(0, short_ones).chain([seconds]).cycle();
            let (mut now, mut identifies) = (start, 0);
            while now - start < Duration::from_secs(86_400) {
                pace.note_identify(now);
                pace.note_admitted();
                let ended = now + Duration::from_secs(lives.next().unwrap());
                let next = ended + pace.wait(true, ended);
                assert!(next - now >= LEAST_BETWEEN_IDENTIFIES);
                (now, identifies) = (next, identifies + 1);
            }
            assert!(identifies < 500, "{identifies} with {short_ones} and {seconds}");
        }
    }

    #[test]
    fn a_resume_that_worked_is_soon_followed_by_another_and_failures_back_off() {
        let mut pace = Pace::default();
        pace.note_identify(Instant::now());
        let waits = [true, true, true, true, false, false, true].map(|is_admitted| {
            pace.was_admitted = is_admitted;
            pace.wait(false, Instant::now()).as_millis()
        });
        assert_eq!(waits, [250, 500, 1_000, 1_000, 2_000, 4_000, 1_000]);
    }
}
