//! How the network's weights bear on its answers: backpropagation.

use std::array;

use crate::games::hex::robot::dark::features::{FEATURES, Features};
use crate::games::hex::robot::dark::network::{
    BELIEF, BIAS, LAYER, LAYERS, Means, Network, OF_BOARD, OF_CELL, OF_COLUMN, OF_ROW, POLICY,
    ROWS, Thought, spread,
};
use crate::games::hex::robot::vector::{ABREAST, Vector, WIDTH};

/// How much it would help to raise a cell's two scores.
#[derive(Clone, Copy)]
pub struct Pull {
    pub policy: f32,
    pub belief: f32,
}

/// The sum of many thoughts' gradients, for one set of weights.
pub struct Gradient {
    pub sum: Vec<Vector>,
    /// Each layer's matrices, transposed.
    backward: Vec<Vec<Vector>>,
    answers: [Vector; 2],
}

impl Gradient {
    pub fn new(network: &Network) -> Self {
        let transposed = |layer: &[Vector]| {
            let row =
                |at: usize| Vector(array::from_fn(|i| layer[at - at % WIDTH + i].0[at % WIDTH]));
            (0..BIAS).map(row).collect()
        };
        let weights = &network.weights;
        let backward = weights[FEATURES..POLICY].chunks(LAYER).map(transposed).collect();
        Self {
            sum: vec![Vector::ZERO; ROWS],
            backward,
            answers: [weights[POLICY], weights[BELIEF]],
        }
    }

    pub fn add(&mut self, thought: &Thought, pulls: &[Pull]) {
        let mut slopes = Vec::with_capacity(pulls.len());
        for (pull, &last) in pulls.iter().zip(&thought.stages[LAYERS]) {
            self.sum[POLICY] += last * pull.policy;
            self.sum[BELIEF] += last * pull.belief;
            slopes.push(self.answers[0] * pull.policy + self.answers[1] * pull.belief);
        }
        for layer in (0..LAYERS).rev() {
            self.through_layer(layer, thought, &mut slopes);
        }
        slopes
            .iter_mut()
            .zip(&thought.stages[0])
            .for_each(|(slope, &cell)| *slope = slope.gated(cell));
        self.through_features(&thought.features, &slopes);
    }

    /// Turns the slopes after a layer into those before it.
    fn through_layer(&mut self, layer: usize, thought: &Thought, slopes: &mut [Vector]) {
        let (before, after) = (&thought.stages[layer], &thought.stages[layer + 1]);
        let (side, backward) = (thought.features.side, &self.backward[layer]);
        let inner: Vec<_> = (slopes.iter().zip(before).zip(after))
            .map(|((slope, &before), &after)| slope.gated(after + before * -1.0))
            .collect();
        let (means, mean_slopes) = (Means::of(before, side), Means::of(&inner, side));
        let (sum, count) = (&mut self.sum[FEATURES + layer * LAYER..], inner.len() as f32);
        add_products(&mut sum[OF_CELL..], before, &inner, 1.0);
        add_products(&mut sum[OF_ROW..], &means.rows, &mean_slopes.rows, side as f32);
        add_products(&mut sum[OF_COLUMN..], &means.columns, &mean_slopes.columns, side as f32);
        add_products(&mut sum[OF_BOARD..], &[means.board], &[mean_slopes.board], count);
        sum[BIAS] += mean_slopes.board * count;

        let passed = spread(backward, &inner, &mean_slopes);
        slopes.iter_mut().zip(passed).for_each(|(slope, passed)| *slope += passed);
    }

    fn through_features(&mut self, features: &Features, slopes: &[Vector]) {
        let board: Vector = slopes.iter().copied().sum();
        features.board.iter().for_each(|&row| self.sum[row] += board);
        for (cell, &slope) in features.cells.iter().zip(slopes) {
            cell.traits.iter().for_each(|&row| self.sum[row] += slope);
        }
        for mark in &features.marks {
            for (run, first) in mark.runs(features.side) {
                self.sum[first..]
                    .iter_mut()
                    .zip(&slopes[run])
                    .for_each(|(row, &slope)| *row += slope);
            }
        }
    }
}

/// Adds to `matrix` the outer product of each input and its slope.
fn add_products(matrix: &mut [Vector], inputs: &[Vector], slopes: &[Vector], scale: f32) {
    for first in (0..WIDTH).step_by(ABREAST) {
        let mut sums = [Vector::ZERO; ABREAST];
        for (input, slope) in inputs.iter().zip(slopes) {
            for (sum, &factor) in sums.iter_mut().zip(&input.0[first..first + ABREAST]) {
                sum.add_scaled(slope, factor);
            }
        }
        matrix[first..].iter_mut().zip(sums).for_each(|(row, sum)| *row += sum * scale);
    }
}
