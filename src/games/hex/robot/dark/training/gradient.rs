//! Backpropagation through the dark network.

use std::array;

use crate::games::hex::robot::dark::features::{FEATURES, Features};
use crate::games::hex::robot::dark::network::{
    Activations, BELIEF, BIAS, LAYER, LAYERS, Network, OF_BOARD, OF_CELL, OF_COLUMN, OF_ROW,
    POLICY, PooledMeans, ROWS, spread,
};
use crate::games::hex::robot::vector::{Vector, WIDTH, add_products};

/// The gradient of the objective with respect to one cell's two outputs.
#[derive(Clone, Copy)]
pub struct OutputGrad {
    pub policy: f32,
    pub belief: f32,
}

/// Accumulates the gradients of many forward passes with the same weights.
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

    pub fn add(&mut self, activations: &Activations, output_grads: &[OutputGrad]) {
        let mut grads = Vec::with_capacity(output_grads.len());
        for (output_grad, &last) in output_grads.iter().zip(&activations.stages[LAYERS]) {
            self.sum[POLICY] += last * output_grad.policy;
            self.sum[BELIEF] += last * output_grad.belief;
            grads.push(self.answers[0] * output_grad.policy + self.answers[1] * output_grad.belief);
        }
        for layer in (0..LAYERS).rev() {
            self.through_layer(layer, activations, &mut grads);
        }
        grads
            .iter_mut()
            .zip(&activations.stages[0])
            .for_each(|(grad, &cell)| *grad = grad.masked_by(cell));
        self.through_features(&activations.features, &grads);
    }

    /// Turns the gradients at a layer's output into those at its input.
    fn through_layer(&mut self, layer: usize, activations: &Activations, grads: &mut [Vector]) {
        let before = &activations.stages[layer];
        let after = &activations.stages[layer + 1];
        let side = activations.features.side;
        let backward = &self.backward[layer];
        let inner: Vec<_> = (grads.iter().zip(before).zip(after))
            .map(|((grad, &before), &after)| grad.masked_by(after + before * -1.0))
            .collect();
        let means = PooledMeans::of(before, side);
        let mean_grads = PooledMeans::of(&inner, side);
        let sum = &mut self.sum[FEATURES + layer * LAYER..];
        let count = inner.len() as f32;
        add_products(&mut sum[OF_CELL..], before, &inner, 1.0);
        add_products(&mut sum[OF_ROW..], &means.rows, &mean_grads.rows, side as f32);
        add_products(&mut sum[OF_COLUMN..], &means.columns, &mean_grads.columns, side as f32);
        add_products(&mut sum[OF_BOARD..], &[means.board], &[mean_grads.board], count);
        sum[BIAS] += mean_grads.board * count;

        let passed = spread(backward, &inner, &mean_grads);
        grads.iter_mut().zip(passed).for_each(|(grad, passed)| *grad += passed);
    }

    fn through_features(&mut self, features: &Features, grads: &[Vector]) {
        let board: Vector = grads.iter().copied().sum();
        features.board.iter().for_each(|&row| self.sum[row] += board);
        for (cell, &grad) in features.cells.iter().zip(grads) {
            cell.feature_rows.iter().for_each(|&row| self.sum[row] += grad);
        }
        for marker in &features.markers {
            for (run, first) in marker.runs(features.side) {
                self.sum[first..].iter_mut().zip(&grads[run]).for_each(|(row, &grad)| *row += grad);
            }
        }
    }
}
