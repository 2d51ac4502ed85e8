//! Fits the network to samples, by backpropagation.

use rand::{Rng, RngExt};

use super::network::{FIRST, INPUTS, Inputs, LAYERS, Network, OUTPUTS, SECOND};
use super::{Prediction, UNIT};
use crate::games::adam::Adam;
use crate::games::weights;

/// How much the log loss of the chance counts, beside the squared error of the mean.
const CHANCE_WEIGHT: f32 = 2.0;
/// The chance is fitted at so many random leads, within so many scales of an even game.
const LEADS: usize = 2;
const LEAD_RANGE: f32 = 3.5;

pub struct Sample {
    pub inputs: Inputs,
    pub target: Prediction,
}

impl Network {
    /// Small random weights, as the start of learning.
    pub fn random(rng: &mut impl Rng) -> Self {
        let bounds = [INPUTS, FIRST, 100 * SECOND].map(|inputs| (3.0 / inputs as f32).sqrt());
        let bounds = LAYERS.into_iter().zip(bounds).flat_map(|(count, bound)| vec![bound; count]);
        Self { weights: bounds.map(|bound| rng.random_range(-bound..bound)).collect() }
    }

    /// The weights as `assets/words/value.bin` has them.
    pub fn to_bytes(&self) -> Vec<u8> {
        weights::write(self.weights.iter().copied())
    }

    pub fn optimiser(&self) -> Adam {
        Adam::new(self.weights.len(), 0.0)
    }

    /// Takes one step on `batch`, and returns the sum of the squared errors from before it.
    pub fn fit(
        &mut self,
        batch: &[&Sample],
        adam: &mut Adam,
        rate: f32,
        rng: &mut impl Rng,
    ) -> f32 {
        let mut gradient = vec![0.0; self.weights.len()];
        let errors = batch.iter().map(|sample| self.backward(sample, &mut gradient, rng));
        let squares = errors.map(|error| error * error).sum();
        adam.step(&mut self.weights, gradient.iter().map(|grad| -grad), rate);
        squares
    }

    /// Adds the gradient of one sample's loss to `sums`, and returns the error of its mean.
    fn backward(&self, sample: &Sample, sums: &mut [f32], rng: &mut impl Rng) -> f32 {
        let activations = self.forward(&sample.inputs);
        let predicted = Prediction::of(activations.outputs);
        let error = predicted.mean - sample.target.mean;
        let mut grads: [f32; OUTPUTS] = [error / UNIT, 0.0, 0.0, 0.0];
        for _ in 0..LEADS {
            let log_odds = rng.random_range(-LEAD_RANGE..LEAD_RANGE);
            let lead = log_odds * predicted.scale - predicted.median;
            let excess = CHANCE_WEIGHT * (predicted.chance(lead) - sample.target.chance(lead));
            grads[1] += excess * UNIT / predicted.scale / LEADS as f32;
            grads[2] -= excess * log_odds / LEADS as f32;
        }
        let (of_first, rest) = sums.split_at_mut(LAYERS[0]);
        let (of_second, of_outputs) = rest.split_at_mut(LAYERS[1]);
        let (to_second, to_outputs) = self.weights[LAYERS[0]..].split_at(LAYERS[1]);
        accumulate(of_outputs, &activations.second, &grads);
        let grads = propagate(to_outputs, &activations.second, &grads);
        accumulate(of_second, &activations.first, &grads);
        let grads = propagate(to_second, &activations.first, &grads);
        accumulate(of_first, &sample.inputs, &grads);
        error
    }
}

/// Adds the gradient of a layer's weights, given the `grads` of the loss at its sums.
fn accumulate<const WIDTH: usize>(sums: &mut [f32], inputs: &[f32], grads: &[f32; WIDTH]) {
    for (row, input) in sums.as_chunks_mut::<WIDTH>().0.iter_mut().zip(inputs.iter().chain(&[1.0]))
    {
        if *input != 0.0 {
            row.iter_mut().zip(grads).for_each(|(sum, grad)| *sum += input * grad);
        }
    }
}

/// The gradients at the sums of the layer before, which gave these `inputs`.
fn propagate<const BEFORE: usize, const WIDTH: usize>(
    weights: &[f32],
    inputs: &[f32; BEFORE],
    grads: &[f32; WIDTH],
) -> [f32; BEFORE] {
    let rows = weights.as_chunks::<WIDTH>().0;
    std::array::from_fn(|unit| match inputs[unit] > 0.0 {
        true => rows[unit].iter().zip(grads).map(|(weight, grad)| weight * grad).sum(),
        false => 0.0,
    })
}
