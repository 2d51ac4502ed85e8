//! Backpropagation: which way each weight should move for the network to foresee a lesson better.

use std::array;

use super::game::Lesson;
use crate::games::hex::robot::learned::features::{Features, TAPS};
use crate::games::hex::robot::learned::kernel::{convolve, correlate};
use crate::games::hex::robot::learned::network::{
    CHANCE, LAYER, LAYERS, MATRICES, Network, POLICY, ROWS, Stage, Thought, VERDICT, VERDICT_BIAS,
    pool_rows, shares,
};
use crate::games::hex::robot::vector::{Vector, WIDTH};

/// What an error in the chance counts for, beside one in the policy.
pub const CHANCE_WEIGHT: f32 = 2.0;

pub struct Gradient<'a> {
    network: &'a Network,
    /// The weights with each matrix transposed, which carries slopes backwards.
    backwards: Vec<Vector>,
    thought: Thought,
    pub sum: Vec<Vector>,
}

impl<'a> Gradient<'a> {
    pub fn new(network: &'a Network) -> Self {
        let mut backwards = network.weights.clone();
        for (at, row) in backwards[MATRICES..].iter_mut().enumerate() {
            let matrix = &network.weights[MATRICES + at - at % WIDTH..];
            *row = Vector(array::from_fn(|column| matrix[column].0[at % WIDTH]));
        }
        Self { network, backwards, thought: Thought::default(), sum: vec![Vector::ZERO; ROWS] }
    }

    /// Gives the cross-entropies of the policy and of the chance.
    pub fn add(&mut self, features: &Features, lesson: &Lesson) -> [f32; 2] {
        let mut thought = std::mem::take(&mut self.thought);
        self.network.think(features, &mut thought);
        let (mut slopes, losses) = self.answers(features, lesson, &thought);
        for layer in (0..LAYERS).rev() {
            self.layer(layer, features, &thought.stages[layer], &mut slopes);
        }
        for (rows, &slope) in features.traits.iter().zip(&slopes) {
            rows.iter().for_each(|&row| self.sum[usize::from(row)] += slope);
        }
        self.thought = thought;
        losses
    }

    /// The slope of each cell after the last layer, and the losses.
    fn answers(
        &mut self,
        features: &Features,
        lesson: &Lesson,
        thought: &Thought,
    ) -> (Vec<Vector>, [f32; 2]) {
        let (network, Stage { points, pooled }) = (self.network, &thought.stages[LAYERS]);
        let chance = network.chance(thought);
        let error = CHANCE_WEIGHT * (lesson.chance - chance);
        self.sum[CHANCE] += thought.verdict * error;
        let verdict = [(network.weights[CHANCE] * error).gated(thought.verdict)];
        self.sum[VERDICT_BIAS] += verdict[0];
        let [mut most, mean] =
            [0, 1].map(|at| self.product(VERDICT + at * WIDTH, &[&pooled[at]], &verdict)[0]);

        let policy = shares(network.scores(thought), 1.0);
        let (mut errors, mut surprise) = (vec![0.0; policy.len()], 0.0);
        if !lesson.policy.is_empty() {
            errors = policy.iter().map(|share| -share).collect();
        }
        for &(spot, share) in &lesson.policy {
            let cell = features.spots.partition_point(|&free| free < usize::from(spot));
            errors[cell] += share;
            surprise -= share * policy[cell].ln();
        }
        let mean = mean * (points.len() as f32).recip();
        let slopes = points.iter().zip(errors).map(|(&point, error)| {
            self.sum[POLICY] += point * error;
            let slope = network.weights[POLICY] * error + mean + claim(&mut most, pooled[0], point);
            slope.gated(point)
        });
        let doubt = -lesson.chance * chance.ln() - (1.0 - lesson.chance) * (1.0 - chance).ln();
        (slopes.collect(), [surprise, doubt])
    }

    /// Turns the cells' slopes after a layer into those before it.
    fn layer(&mut self, layer: usize, features: &Features, stage: &Stage, slopes: &mut [Vector]) {
        let Stage { points, pooled } = stage;
        let mut of_points = vec![Vector::ZERO; points.len()];
        of_points[points.len() - 1] = slopes.iter().copied().sum();
        for tap in 0..TAPS {
            let read = || features.taps.iter().map(|taps| usize::from(taps[tap]));
            let inputs: Vec<_> = read().map(|point| &points[point]).collect();
            let back = self.product(MATRICES + layer * LAYER + tap * WIDTH, &inputs, slopes);
            read().zip(&back).for_each(|(point, slope)| of_points[point].add_scaled(slope, 1.0));
        }
        let mut of_pooled = Vec::with_capacity(pooled.len());
        for run in features.kinds.chunk_by(|one, other| one == other) {
            let ((bias, matrix), first) = (pool_rows(layer, run[0]), of_pooled.len());
            let of_run = &of_points[slopes.len() + first..][..run.len()];
            self.sum[bias] += of_run.iter().copied().sum();
            let inputs: Vec<_> = pooled[first..][..run.len()].iter().collect();
            of_pooled.extend(self.product(matrix, &inputs, of_run));
        }
        for &(pool, cell) in &features.members {
            of_points[cell] += claim(&mut of_pooled[pool], pooled[pool], points[cell]);
        }
        for ((slope, of_point), &point) in slopes.iter_mut().zip(of_points).zip(points) {
            *slope += of_point.gated(point);
        }
    }

    /// Credits the matrix at `first` with its products' `slopes`, and gives those of its `inputs`.
    fn product(&mut self, first: usize, inputs: &[&Vector], slopes: &[Vector]) -> Vec<Vector> {
        correlate(&mut self.sum[first..][..WIDTH], inputs, slopes);
        let taps: Vec<_> = (0..slopes.len()).map(|at| [at as u16]).collect();
        let mut back = vec![Vector::ZERO; slopes.len()];
        convolve(&mut back, &taps, slopes, &self.backwards[first..]);
        back
    }
}

/// Takes from a pool's `slope` the part that is owed to `member` for having had the `most`.
#[inline(always)]
fn claim(slope: &mut Vector, most: Vector, member: Vector) -> Vector {
    let rest = slope.gated(most.zip(member, |most, member| most - member));
    std::mem::replace(slope, rest).zip(rest, |whole, rest| whole - rest)
}
