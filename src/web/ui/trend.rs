//! How what a player loses in a game has changed over their games, in any game's own measure.

use std::cmp::Ordering;

use maud::{Markup, html};

use crate::web::http::PageContext;
use crate::wording::t;

/// The trend compares the later half of the games with the earlier. With fewer games than this, it
/// would show only luck.
pub const MIN_GAMES: usize = 10;

/// How many standard errors the halves must differ by (Welch's t) before that is called a change.
/// It is far above the usual 2, since a player looks again after every game.
const MIN_T: f64 = 4.5;

/// What each of a player's games lost, the oldest first.
pub struct Trend<'a> {
    pub losses: &'a [f64],
    /// A loss that a player would notice. The chart is at least that tall, and a change of under a
    /// tenth of it is not worth a word, however steady it is.
    pub noticeable: f64,
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let add = |(sum, count), value| (sum + value, count + 1.0);
    let (sum, count) = values.into_iter().fold((0.0, 0.0), add);
    (count > 0.0).then(|| sum / count)
}

impl Trend<'_> {
    /// A bar for each game. A flawless game still gets a thin one.
    pub fn bars(&self, label: &str) -> Markup {
        let tallest = self.losses.iter().copied().fold(self.noticeable, f64::max);
        html! {
            svg viewBox={ "0 0 " (10 * self.losses.len().max(MIN_GAMES)) " 42" }
                preserveAspectRatio="none" role="img" aria-label=(label)
            {
                @for (index, loss) in self.losses.iter().enumerate() {
                    @let height = (40.0 * loss / tallest).round() + 2.0;
                    rect x=(10 * index + 1) y=(42.0 - height) width="8" height=(height) {}
                }
            }
        }
    }

    /// Whether the player has got better, or when that can be told.
    pub fn sentence(&self, ctx: &PageContext) -> String {
        match self.direction() {
            None => t!(ctx, "trend-too-few", least = MIN_GAMES),
            Some(Ordering::Less) => t!(ctx, "trend-better"),
            Some(Ordering::Equal) => t!(ctx, "trend-level"),
            Some(Ordering::Greater) => t!(ctx, "trend-worse"),
        }
    }

    /// How the later games compare with the earlier. A difference that chance could explain counts
    /// as none.
    fn direction(&self) -> Option<Ordering> {
        if self.losses.len() < MIN_GAMES {
            return None;
        }
        let (earlier, later) = self.losses.split_at(self.losses.len() / 2);
        let [(before, before_variance), (after, after_variance)] = [earlier, later].map(|losses| {
            let count = losses.len() as f64;
            let average = mean(losses.iter().copied()).unwrap_or_default();
            let squares: f64 = losses.iter().map(|loss| (loss - average).powi(2)).sum();
            (average, squares / (count - 1.0) / count)
        });
        let noise = MIN_T * (before_variance + after_variance).sqrt();
        let is_real = (after - before).abs() > noise.max(self.noticeable / 10.0);
        Some(if is_real { after.total_cmp(&before) } else { Ordering::Equal })
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Losses that are skewed as real ones are, around `average`.
    fn losses(count: usize, average: f64, rng: &mut StdRng) -> Vec<f64> {
        let loss = |_| -average * (rng.random::<f64>() * rng.random::<f64>()).ln() / 2.0;
        (0..count).map(loss).collect()
    }

    fn direction(losses: &[f64]) -> Ordering {
        Trend { losses, noticeable: 0.5 }.direction().unwrap()
    }

    #[test]
    fn under_one_in_a_hundred_who_never_change_are_told_so_in_a_month_of_daily_looks() {
        let rng = &mut StdRng::seed_from_u64(0);
        let is_ever_told = |month: Vec<f64>| {
            (MIN_GAMES..=month.len()).any(|played| direction(&month[..played]).is_ne())
        };
        let told = (0..2_000).filter(|_| is_ever_told(losses(30, 2.0, rng))).count();
        assert!(told < 20, "{told}");
    }

    #[test]
    fn a_real_change_is_told_in_either_direction() {
        let rng = &mut StdRng::seed_from_u64(0);
        let [careless, careful] = [2.0, 0.2].map(|average| losses(20, average, rng));
        assert!(direction(&[&careless[..], &careful].concat()).is_lt());
        assert!(direction(&[careful, careless].concat()).is_gt());
    }
}
