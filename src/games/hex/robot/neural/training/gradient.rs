//! Backpropagation through the network. It treats the quantised forward pass as exact, which is the
//! straight-through estimator, so the weights learn to bear their rounding.

use std::array;

use super::game::TrainingSample;
use crate::games::hex::robot::neural::features::{Features, TAPS};
use crate::games::hex::robot::neural::network::{
    Activations, LAYER, LAYERS, MATRICES, Network, POLICY, ROWS, Stage, VALUE_BIAS, VALUE_HEAD,
    VALUE_LAYER, filter_of, filter_rows, pool_bias, softmax,
};
use crate::games::hex::robot::vector::{Vector, WIDTH, add_products, products};

/// The weight of the value loss, relative to the policy loss.
pub const VALUE_LOSS_WEIGHT: f32 = 2.0;

pub struct Gradient<'a> {
    network: &'a Network,
    /// The weights with each matrix transposed, for the backward pass.
    backwards: Vec<Vector>,
    activation_penalty: f32,
    pub sum: Vec<Vector>,
}

impl<'a> Gradient<'a> {
    pub fn new(network: &'a Network, activation_penalty: f32) -> Self {
        let mut backwards = network.weights().to_vec();
        for (at, row) in backwards[MATRICES..].iter_mut().enumerate() {
            let matrix = &network.weights()[MATRICES + at - at % WIDTH..];
            *row = Vector(array::from_fn(|column| matrix[column].0[at % WIDTH]));
        }
        Self { network, backwards, activation_penalty, sum: vec![Vector::ZERO; ROWS] }
    }

    /// Adds one sample's gradient. Returns the cross-entropies of the policy and of the value.
    pub fn add(
        &mut self,
        features: &Features,
        activations: &Activations,
        sample: &TrainingSample,
    ) -> [f32; 2] {
        let (mut grads, losses) = self.output_grads(features, sample, activations);
        for layer in (0..LAYERS).rev() {
            self.layer(layer, features, &activations.stages[layer], &mut grads);
        }
        for (rows, &grad) in features.feature_rows.iter().zip(&grads) {
            rows.iter().for_each(|&row| self.sum[usize::from(row)] += grad);
        }
        losses
    }

    /// The gradient for each cell after the last layer, and the two losses.
    fn output_grads(
        &mut self,
        features: &Features,
        sample: &TrainingSample,
        activations: &Activations,
    ) -> (Vec<Vector>, [f32; 2]) {
        let network = self.network;
        let Stage { points, pooled } = &activations.stages[LAYERS];
        let chance = network.chance(activations);
        let error = VALUE_LOSS_WEIGHT * (sample.chance - chance);
        self.sum[VALUE_HEAD] += activations.value_hidden * error;
        let value_hidden =
            [(network.weights()[VALUE_HEAD] * error).masked_by(activations.value_hidden)];
        self.sum[VALUE_BIAS] += value_hidden[0];
        let [mut most, mean] = [0, 1]
            .map(|at| self.product(VALUE_LAYER + at * WIDTH, &pooled[at..=at], &value_hidden)[0]);

        let policy = softmax(network.scores(activations), 1.0);
        let mut errors = vec![0.0; policy.len()];
        let mut policy_loss = 0.0;
        if !sample.policy.is_empty() {
            errors = policy.iter().map(|share| -share).collect();
        }
        for &(cell_id, share) in &sample.policy {
            let cell = features.cell_ids.partition_point(|&free| free < usize::from(cell_id));
            errors[cell] += share;
            policy_loss -= share * policy[cell].ln();
        }
        let mean = mean * (points.len() as f32).recip();
        let shrink = -self.activation_penalty / points.len() as f32;
        let grads = points.iter().zip(errors).map(|(&point, error)| {
            self.sum[POLICY] += point * error;
            let grad = network.weights()[POLICY] * error
                + mean
                + max_pool_grad(&mut most, pooled[0], point)
                + point * shrink;
            grad.masked_by(point)
        });
        let value_loss = -sample.chance * chance.ln() - (1.0 - sample.chance) * (1.0 - chance).ln();
        (grads.collect(), [policy_loss, value_loss])
    }

    /// Turns the cells' gradients at a layer's output into those at its input.
    fn layer(&mut self, layer: usize, features: &Features, stage: &Stage, grads: &mut [Vector]) {
        let Stage { points, pooled } = stage;
        let mut of_points = vec![Vector::ZERO; points.len()];
        of_points[points.len() - 1] = grads.iter().copied().sum();
        for tap in 0..TAPS {
            let read = || features.taps.iter().map(|taps| usize::from(taps[tap]));
            let inputs: Vec<_> = read().map(|point| points[point]).collect();
            let back = self.product(MATRICES + layer * LAYER + tap * WIDTH, &inputs, grads);
            read().zip(&back).for_each(|(point, grad)| of_points[point].add_scaled(grad, 1.0));
        }
        let mut of_pooled = Vec::with_capacity(pooled.len());
        for run in features.kinds.chunk_by(|one, other| one == other) {
            let matrix = filter_rows(filter_of(layer, Some(run[0]))).start;
            let first = of_pooled.len();
            let of_run = &of_points[grads.len() + first..][..run.len()];
            self.sum[pool_bias(layer, run[0])] += of_run.iter().copied().sum();
            of_pooled.extend(self.product(matrix, &pooled[first..][..run.len()], of_run));
        }
        let on_board = (0..grads.len()).map(|cell| (pooled.len() - 1, cell));
        for (pool, cell) in features.members.iter().copied().chain(on_board) {
            of_points[cell] += max_pool_grad(&mut of_pooled[pool], pooled[pool], points[cell]);
        }
        for ((grad, of_point), &point) in grads.iter_mut().zip(of_points).zip(points) {
            *grad += of_point.masked_by(point);
        }
    }

    /// The backward pass of a product with the matrix at `first`. It adds to that matrix's
    /// gradient, and returns the gradients of the `inputs`.
    fn product(&mut self, first: usize, inputs: &[Vector], grads: &[Vector]) -> Vec<Vector> {
        add_products(&mut self.sum[first..], inputs, grads, 1.0);
        products(grads, &self.backwards[first..])
    }
}

/// The backward pass of max pooling: moves out of `grad` the components in which `member` had the
/// maximum, `most`.
#[inline(always)]
fn max_pool_grad(grad: &mut Vector, most: Vector, member: Vector) -> Vector {
    let rest = grad.masked_by(most.zip(member, |most, member| most - member));
    std::mem::replace(grad, rest).zip(rest, |whole, rest| whole - rest)
}
