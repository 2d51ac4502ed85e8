//! A move under simulation, and how it compares with another in the deals that both have met.

use super::outcome::Outcome;
use super::rack_model::RackModel;
use super::rollout::Rollout;
use super::sim_move::LATE_BAG;
use super::{Root, SimMove};
use crate::games::words::RACK;
use crate::games::words::endgame::MoveCache;
use crate::games::words::generator::Grid;

/// How many draws the mean of the rack model is taken over, in each deal.
const DRAWS: usize = 12;
/// The mean equity of a turn.
const MEAN_EQUITY: f32 = 44.0;
/// What a long simulation makes of a point of the leave's value, of the mean rack that it draws to,
/// and of the reply. A reply counts for less than its points, since an open board serves both.
const LEAVE_WEIGHT: f32 = 0.25;
const RACK_WEIGHT: f32 = 0.8;
const REPLY_WEIGHT: f32 = 0.6;
/// For each part of a [`Sample`]: how many rollouts static equity counts for, and the usual
/// standard deviation of a gap, in points.
const PRIORS: [Prior; 2] = [Prior { weight: 8.0, noise: 8.0 }, Prior { weight: 30.0, noise: 19.0 }];
const LATE_PRIORS: [Prior; 2] =
    [Prior { weight: 12.0, noise: 18.0 }, Prior { weight: 12.0, noise: 34.0 }];
/// How many rollouts that usual deviation counts for.
const NOISE_WEIGHT: f32 = 8.0;

#[derive(Clone, Copy)]
struct Prior {
    weight: f32,
    noise: f32,
}

/// One rollout's outcome, in two parts that add up to it. The first is what the replies and the
/// mean draw foretell, and has little noise. The second is the rest, less the luck of the draw.
type Sample = [Outcome; 2];

pub struct Candidate<'a> {
    pub sim_move: SimMove,
    /// The board after it.
    grid: Grid<'a>,
    rack_model: RackModel<'a>,
    /// The outcome that its static equity predicts.
    prior: Outcome,
    /// One for each deal, from the first on.
    samples: Vec<Sample>,
}

/// By how much one candidate is better than another.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub mean: Outcome,
    /// The standard error of its utility.
    pub error: f32,
}

impl Gap {
    /// The utility that is to be gained by knowing which is better. It approximates the normal loss
    /// function.
    pub fn value_of_information(&self) -> f32 {
        let z_score = self.mean.utility().abs() / self.error.max(f32::EPSILON);
        0.4 * self.error * (-z_score * (1.25 + 0.35 * z_score)).exp()
    }
}

impl<'a> Candidate<'a> {
    pub fn new(root: &Root<'a>, sim_move: SimMove) -> Self {
        let mut grid = root.grid.clone();
        if let SimMove::Play(found) = sim_move {
            grid.place(&found.placement);
        }
        let mut prior = root.likely(sim_move.equity(&root.rack, &root.static_eval), &[], sim_move);
        prior.win = root.proved_chance(sim_move).unwrap_or(prior.win);
        Self { sim_move, rack_model: RackModel::new(&grid), grid, prior, samples: Vec::new() }
    }

    pub fn deals(&self) -> usize {
        self.samples.len()
    }

    /// Plays it out in one more deal, and returns the outcome, less the luck of the first draw.
    pub fn roll_out(&mut self, root: &Root<'a>, deal: &[u8], cache: &mut MoveCache<'a>) -> Outcome {
        let mut rollout = Rollout::new(root, &self.grid, deal);
        let outcome = rollout.play(self.sim_move, &root.static_eval, cache);
        let sample = if rollout.replies.is_empty() {
            [outcome, Outcome::default()]
        } else {
            let (drawn, mean) = self.racks(root, &deal[deal.len() - root.bag..]);
            let leave = root.static_eval.of(self.sim_move.kept(&root.rack));
            let gain = self.sim_move.score() as f32
                + LEAVE_WEIGHT * leave
                + RACK_WEIGHT * (mean - MEAN_EQUITY);
            rollout.replies.iter_mut().for_each(|it| *it = REPLY_WEIGHT * (*it - MEAN_EQUITY));
            let foretold = root.likely(gain, &rollout.replies, self.sim_move);
            [foretold, outcome - foretold - foretold.slope(root.bag) * (drawn - mean)]
        };
        self.samples.push(sample);
        sample[0] + sample[1]
    }

    /// The rack model's equity after drawing from the front of `bag`, and its mean over draws from
    /// evenly spaced places. All are equally likely, so the difference has a mean of zero.
    fn racks(&self, root: &Root, bag: &[u8]) -> (f32, f32) {
        let kept = root.rack.only(self.sim_move.kept(&root.rack));
        let count = (RACK - kept.places().len()).min(bag.len());
        let draws = bag.len().clamp(1, DRAWS);
        let equity = |draw: usize| {
            let tiles = (0..count).map(|tile| bag[(draw * bag.len() / draws + tile) % bag.len()]);
            self.rack_model.equity(&kept.with(tiles))
        };
        let drawn = equity(0);
        (drawn, (drawn + (1..draws).map(equity).sum::<f32>()) / draws as f32)
    }

    /// Its chance of winning, by its own rollouts and its prior.
    pub fn win(&self) -> f32 {
        let weight = PRIORS[0].weight;
        let sum: f32 = self.samples.iter().map(|[foretold, rest]| foretold.win + rest.win).sum();
        (weight * self.prior.win + sum) / (weight + self.deals() as f32)
    }

    /// The posterior of its gap to `other`. Each part of the samples is shrunk towards what static
    /// equity predicts, and the noisy part more so.
    pub fn gap(&self, other: &Self, root: &Root) -> Gap {
        let count = self.deals().min(other.deals()) as f32;
        let level = Outcome { win: other.win().clamp(0.0, 1.0), ..other.prior };
        let slope = level.slope(root.bag).utility();
        let priors = if root.bag <= LATE_BAG { LATE_PRIORS } else { PRIORS };
        let predicted = [self.prior - other.prior, Outcome::default()];
        let mut mean = Outcome::default();
        let mut variance = 0.0;
        for (part, Prior { weight, noise }) in priors.into_iter().enumerate() {
            let gaps = self.samples.iter().zip(&other.samples).map(|(a, b)| a[part] - b[part]);
            let (sum, squares) = gaps.fold((Outcome::default(), 0.0), |(sum, squares), gap| {
                (sum + gap, squares + gap.utility().powi(2))
            });
            let scatter = (squares - sum.utility().powi(2) / count.max(1.0)).max(0.0);
            let usual = NOISE_WEIGHT * (noise * slope).powi(2);
            mean = mean + (predicted[part] * weight + sum) * (weight + count).recip();
            variance += (scatter + usual) / (NOISE_WEIGHT + count) / (weight + count);
        }
        Gap { mean, error: variance.sqrt() }
    }
}
