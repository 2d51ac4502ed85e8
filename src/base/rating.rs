//! A player's strength, by Glicko-2.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
pub use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

/// A rating with a larger deviation is provisional.
pub const SETTLED_DEVIATION: f64 = 110.0;
/// The deviation grows once for each such time without a game.
const PERIOD: SignedDuration = SignedDuration::from_hours(24);
/// A cap on the periods counted. After this many, any deviation has grown back to a new player's.
const MAX_PERIODS: i64 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub points: f64,
    pub deviation: f64,
    pub volatility: f64,
}

/// A rating as it is shown: rounded, and marked if it is provisional.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Strength {
    pub points: i32,
    pub is_provisional: bool,
}

impl Rating {
    /// The rating after one rating period with these results against these opponents.
    pub fn after(self, results: &[(Self, Outcomes)]) -> Self {
        let results: Vec<_> =
            results.iter().map(|&(other, result)| (other.into(), result)).collect();
        glicko2_rating_period(&self.into(), &results, &Glicko2Config::new()).into()
    }

    /// The rating that lies `weight` of the way from this one to `other`.
    pub fn towards(self, other: Self, weight: f64) -> Self {
        let between = |from: f64, to: f64| from + weight * (to - from);
        Self {
            points: between(self.points, other.points),
            deviation: between(self.deviation, other.deviation),
            volatility: between(self.volatility, other.volatility),
        }
    }

    /// The rating `now`, with the deviation that it has gained since the player last `played_on`
    /// that day.
    pub fn after_absence(self, played_on: Timestamp, now: Timestamp) -> Self {
        let periods = now.duration_since(played_on).as_secs() / PERIOD.as_secs();
        (0..periods.min(MAX_PERIODS)).fold(self.into(), |rating, _| decay_deviation(&rating)).into()
    }

    pub fn strength(self) -> Strength {
        Strength {
            points: self.points.round() as i32,
            is_provisional: self.deviation > SETTLED_DEVIATION,
        }
    }
}

impl Default for Rating {
    fn default() -> Self {
        Glicko2Rating::new().into()
    }
}

impl From<Glicko2Rating> for Rating {
    fn from(Glicko2Rating { rating, deviation, volatility }: Glicko2Rating) -> Self {
        Self { points: rating, deviation, volatility }
    }
}

impl From<Rating> for Glicko2Rating {
    fn from(Rating { points, deviation, volatility }: Rating) -> Self {
        Self { rating: points, deviation, volatility }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::seq::index::sample;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn rating(points: f64, deviation: f64) -> Rating {
        Rating { points, deviation, ..Rating::default() }
    }

    #[test]
    fn glickmans_worked_example_comes_out() {
        let after = rating(1500.0, 200.0).after(&[
            (rating(1400.0, 30.0), Outcomes::WIN),
            (rating(1550.0, 100.0), Outcomes::LOSS),
            (rating(1700.0, 300.0), Outcomes::LOSS),
        ]);
        // The paper rounds as it goes, which moves its last digit.
        assert!((after.points - 1464.06).abs() < 0.01, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
    }

    #[test]
    fn absence_makes_a_settled_rating_provisional_and_never_less_known_than_a_new_one() {
        let settled = rating(1700.0, 60.0);
        let then = Timestamp::UNIX_EPOCH;
        let after = |days| settled.after_absence(then, then + PERIOD * days);
        assert_eq!([after(0), after(-3)], [settled; 2]);
        assert!(!after(30).strength().is_provisional && after(90).strength().is_provisional);
        assert_eq!(after(100_000), rating(1700.0, 350.0));
    }

    #[test]
    fn ratings_find_the_order_of_players_whose_strengths_are_known() {
        let strengths: [f64; 8] = std::array::from_fn(|player| 1000.0 + 150.0 * player as f64);
        let rng = &mut StdRng::seed_from_u64(1);
        let mut ratings = [Rating::default(); 8];
        let mut sums = [0.0; 8];
        for game in 0..4_000 {
            let pair = sample(rng, strengths.len(), 2);
            let one = pair.index(0);
            let other = pair.index(1);
            let chance = 1.0 / (1.0 + 10_f64.powf((strengths[other] - strengths[one]) / 400.0));
            let (winner, loser) = if rng.random_bool(chance) { (one, other) } else { (other, one) };
            (ratings[winner], ratings[loser]) = (
                ratings[winner].after(&[(ratings[loser], Outcomes::WIN)]),
                ratings[loser].after(&[(ratings[winner], Outcomes::LOSS)]),
            );
            if game >= 3_000 {
                sums.iter_mut().zip(ratings).for_each(|(sum, rating)| *sum += rating.points);
            }
        }
        assert!(sums.is_sorted(), "{sums:?}");
        assert!(ratings.iter().all(|rating| !rating.strength().is_provisional), "{ratings:?}");
    }
}
