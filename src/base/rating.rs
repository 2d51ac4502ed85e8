//! A player's strength, by Glicko-2.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
pub use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

/// A rating with a larger deviation is provisional.
pub const SETTLED_DEVIATION: f64 = 110.0;
/// The deviation grows once for each such time without a game. With a day, a club that meets every
/// fortnight would lose between its evenings most of what they had shown.
const PERIOD: SignedDuration = SignedDuration::from_hours(7 * 24);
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
    use rand::seq::SliceRandom;
    use rand::seq::index::sample;
    use rand::{RngExt, SeedableRng};

    use super::*;

    const DAY: SignedDuration = SignedDuration::from_hours(24);

    fn rating(points: f64, deviation: f64) -> Rating {
        Rating { points, deviation, ..Rating::default() }
    }

    /// Rates a game whose winner is drawn by the two players' true `strengths`.
    fn play(ratings: &mut [Rating], strengths: &[f64], [one, other]: [usize; 2], rng: &mut StdRng) {
        let chance = 1.0 / (1.0 + 10_f64.powf((strengths[other] - strengths[one]) / 400.0));
        let (winner, loser) = if rng.random_bool(chance) { (one, other) } else { (other, one) };
        (ratings[winner], ratings[loser]) = (
            ratings[winner].after(&[(ratings[loser], Outcomes::WIN)]),
            ratings[loser].after(&[(ratings[winner], Outcomes::LOSS)]),
        );
    }

    /// Plays 26 evenings of a new club of 14, who are `idle` after each. Returns how many are
    /// settled at the end of each such break.
    fn settled_in_club(games_an_evening: usize, idle: SignedDuration, seed: u64) -> [usize; 26] {
        let strengths: [f64; 14] = std::array::from_fn(|player| 50.0 * player as f64);
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut ratings = [Rating::default(); 14];
        let mut order: [usize; 14] = std::array::from_fn(|player| player);
        std::array::from_fn(|_| {
            for _ in 0..games_an_evening {
                order.shuffle(rng);
                for &pair in order.as_chunks().0 {
                    play(&mut ratings, &strengths, pair, rng);
                }
            }
            let then = Timestamp::UNIX_EPOCH;
            ratings = ratings.map(|rating| rating.after_absence(then, then + idle));
            ratings.iter().filter(|rating| !rating.strength().is_provisional).count()
        })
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
        let after = |days| settled.after_absence(then, then + DAY * days);
        assert_eq!([after(0), after(6), after(-30)], [settled; 3]);
        assert!(after(7).deviation > settled.deviation);
        assert!(!after(540).strength().is_provisional && after(560).strength().is_provisional);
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
            play(&mut ratings, &strengths, [pair.index(0), pair.index(1)], rng);
            if game >= 3_000 {
                sums.iter_mut().zip(ratings).for_each(|(sum, rating)| *sum += rating.points);
            }
        }
        assert!(sums.is_sorted(), "{sums:?}");
        assert!(ratings.iter().all(|rating| !rating.strength().is_provisional), "{ratings:?}");
    }

    #[test]
    fn a_fortnightly_club_has_a_leaderboard_within_a_few_evenings() {
        // The evening after which half are settled, and how many are after a year: medians of 51.
        let figures = |games, idle| {
            let clubs: Vec<_> = (0..51).map(|seed| settled_in_club(games, idle, seed)).collect();
            let median = |evening: usize| {
                let mut settled: Vec<_> = clubs.iter().map(|club| club[evening - 1]).collect();
                *settled.select_nth_unstable(25).1
            };
            ((1..=26).find(|&evening| median(evening) >= 7), median(26))
        };
        let table = |idle| [2, 3, 4, 5].map(|games| figures(games, idle));
        let fortnightly = table(DAY * 14);
        assert_eq!(fortnightly, [(Some(10), 14), (Some(7), 14), (Some(5), 14), (Some(4), 14)]);
        assert_eq!(fortnightly, table(SignedDuration::ZERO), "the breaks delay nothing");
        let if_each_day_counted = table(PERIOD * 14);
        assert_eq!(if_each_day_counted, [(None, 0), (Some(20), 5), (Some(8), 11), (Some(6), 13)]);
    }
}
