//! A move under simulation, and how it compares with another in the deals that both have met.

use super::deal::{Deal, draw};
use super::outcome::Outcome;
use super::rollout::Rollout;
use super::sim_move::LATE_BAG;
use super::{Root, SimMove};
use crate::games::words::endgame::MoveCache;
use crate::games::words::value::Features;
use crate::games::words::{RACK, Rack};

/// How many times an estimate deals the racks anew. That takes about as long as a rollout.
const REDEALS: usize = 32;
/// How many samples a prior's usual noise counts for.
const NOISE_WEIGHT: f32 = 8.0;

/// A move's outcome is the sum of two parts, which are sampled apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// What the value network makes of the position after it, with both racks dealt. Where that
    /// does not serve, it is the prior.
    Estimate,
    /// What a rollout adds to that.
    Correction,
}

/// What is expected of the gap between two moves in one [`Part`], before it is sampled.
#[derive(Clone, Copy)]
struct Prior {
    /// How many samples the expectation counts for.
    weight: f32,
    /// The usual standard deviation of a sample, in points.
    noise: f32,
}

impl Part {
    pub const BOTH: [Self; 2] = [Self::Estimate, Self::Correction];

    fn prior(self, root: &Root) -> Prior {
        let (weight, noise) = match (self, root.uses_network, root.bag <= LATE_BAG) {
            (Self::Estimate, true, false) => (3.0, 3.5),
            (Self::Estimate, true, true) => (0.8, 3.5),
            (Self::Correction, true, false) => (60.0, 20.0),
            (Self::Correction, true, true) => (26.0, 26.0),
            (Self::Estimate, false, _) => (1.0, 0.0),
            (Self::Correction, false, false) => (30.0, 24.0),
            (Self::Correction, false, true) => (10.0, 36.0),
        };
        Prior { weight, noise }
    }
}

pub struct Candidate<'a> {
    pub sim_move: SimMove,
    /// The board after it.
    board: Box<Features<'a>>,
    /// The outcome that is predicted with no racks dealt.
    pub prior: Outcome,
    /// For each [`Part`], one for each deal from the first on.
    samples: [Vec<Outcome>; 2],
}

/// By how much one candidate is better than another.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub mean: Outcome,
    /// The standard error of its utility.
    pub error: f32,
    /// For each [`Part`], the share of the variance that one more sample would remove.
    pub yields: [f32; 2],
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
        let board = Box::new(sim_move.board_after(&root.grid));
        let known = [&Rack::empty(root.rack.set()), &root.kept(sim_move)];
        let mut prior = root.predict(sim_move, &board, known);
        prior.win = root.proved_chance(sim_move).unwrap_or(prior.win);
        Self { sim_move, board, prior, samples: Default::default() }
    }

    pub fn deals(&self, part: Part) -> usize {
        self.samples[part as usize].len()
    }

    /// Samples a `part` of its outcome in one more deal.
    pub fn sample(
        &mut self,
        part: Part,
        root: &Root<'a>,
        deal: &Deal,
        cache: &mut MoveCache<'a>,
    ) -> Outcome {
        let Self { sim_move, board, prior, .. } = &*self;
        let rollout = || Rollout::new(root, &board.grid, &deal.tiles);
        let ends_game = root.position.pass_ends_game && sim_move.score() == 0;
        let sample = match (part, root.uses_network) {
            (Part::Estimate, _) if ends_game => rollout().play(*sim_move, root, cache),
            (Part::Correction, _) if ends_game => Outcome::default(),
            (Part::Estimate, true) => self.estimate(root, deal),
            (Part::Correction, true) => {
                rollout().correction(*sim_move, root, board, &mut deal.rng(), cache)
            }
            (Part::Estimate, false) => *prior,
            (Part::Correction, false) => rollout().play(*sim_move, root, cache) - *prior,
        };
        self.samples[part as usize].push(sample);
        sample
    }

    /// The network's mean outcome over deals that have the inferred tiles of `deal`.
    fn estimate(&self, root: &Root, deal: &Deal) -> Outcome {
        let (leave, others) = deal.tiles.split_at(deal.inferred);
        let leaves = [Rack::of(root.rack.set(), leave), root.kept(self.sim_move)];
        let mut others = others.to_vec();
        let rng = &mut deal.rng();
        Outcome::mean(REDEALS, || {
            // Every move takes as many random numbers, so that all meet the same tiles.
            let mut drawn = draw(&mut others, 2 * RACK, rng).iter().copied();
            let racks = leaves.map(|leave| leave.filled_from(&mut drawn));
            root.predict(self.sim_move, &self.board, racks.each_ref())
        })
    }

    /// Its chance of winning, by its own samples and its prior.
    pub fn win(&self) -> f32 {
        let mean = |part: Part, prior: f32| {
            let sum: f32 = self.samples[part as usize].iter().map(|sample| sample.win).sum();
            (prior + sum) / (1 + self.deals(part)) as f32
        };
        mean(Part::Estimate, self.prior.win) + mean(Part::Correction, 0.0)
    }

    /// The posterior of its gap to `other`. The estimates are shrunk towards the priors' gap, and
    /// the corrections towards nothing.
    pub fn gap(&self, other: &Self, root: &Root) -> Gap {
        let level = Outcome { win: other.win().clamp(0.0, 1.0), ..other.prior };
        let slope = level.slope(root.bag).utility();
        let predicted = [self.prior - other.prior, Outcome::default()];
        let mut gap = Gap::default();
        let mut variance = f32::MIN_POSITIVE;
        for (index, part) in Part::BOTH.into_iter().enumerate() {
            let Prior { weight, noise } = part.prior(root);
            let pairs = self.samples[index].iter().zip(&other.samples[index]);
            let count = pairs.len() as f32;
            let (sum, squares) = pairs
                .fold((Outcome::default(), 0.0), |(sum, squares), (&a, &b)| {
                    (sum + (a - b), squares + (a - b).utility().powi(2))
                });
            let scatter = (squares - sum.utility().powi(2) / count.max(1.0)).max(0.0);
            let usual = NOISE_WEIGHT * (noise * slope).powi(2);
            let own_variance = (scatter + usual) / (NOISE_WEIGHT + count) / (weight + count);
            gap.mean = gap.mean + (predicted[index] * weight + sum) * (weight + count).recip();
            gap.yields[index] = own_variance / (weight + count + 1.0);
            variance += own_variance;
        }
        Gap { error: variance.sqrt(), yields: gap.yields.map(|it| it / variance), ..gap }
    }
}
