//! Fits the network to samples: backpropagation, and the Adam optimiser (Kingma and Ba, 2015).

use rand::{Rng, RngExt};

use super::network::{FIRST, FIXED_POINT, INPUTS, Inputs, LAYERS, Network, OUTPUTS, SECOND};
use super::{Prediction, UNIT};

/// How much the log loss of the chance counts, beside the squared error of the mean.
const CHANCE_WEIGHT: f32 = 2.0;
/// The chance is fitted at so many random leads, within so many scales of an even game.
const LEADS: usize = 2;
const LEAD_RANGE: f32 = 3.5;
/// How much of Adam's two running means each step keeps.
const DECAYS: [f32; 2] = [0.9, 0.998];

pub struct Sample {
    pub inputs: Inputs,
    pub target: Prediction,
}

pub struct Adam {
    /// For each weight, the running means of its gradient and of the square of that.
    moments: Vec<[f32; 2]>,
    steps: i32,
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
        let fixed = self.weights.iter().map(|weight| (weight * FIXED_POINT).round() as i16);
        fixed.flat_map(i16::to_le_bytes).collect()
    }

    /// Adds the gradient of one sample's loss to `sums`, and returns the error of its mean.
    fn backward(&self, sample: &Sample, sums: &mut [f32], rng: &mut impl Rng) -> f32 {
        let activations = self.forward(&sample.inputs);
        let predicted = Prediction::of(activations.outputs);
        let error = predicted.mean - sample.target.mean;
        let mut slopes: [f32; OUTPUTS] = [error / UNIT, 0.0, 0.0, 0.0];
        for _ in 0..LEADS {
            let log_odds = rng.random_range(-LEAD_RANGE..LEAD_RANGE);
            let lead = log_odds * predicted.scale - predicted.median;
            let excess = CHANCE_WEIGHT * (predicted.chance(lead) - sample.target.chance(lead));
            slopes[1] += excess * UNIT / predicted.scale / LEADS as f32;
            slopes[2] -= excess * log_odds / LEADS as f32;
        }
        let (of_first, rest) = sums.split_at_mut(LAYERS[0]);
        let (of_second, of_outputs) = rest.split_at_mut(LAYERS[1]);
        let (to_second, to_outputs) = self.weights[LAYERS[0]..].split_at(LAYERS[1]);
        accumulate(of_outputs, &activations.second, &slopes);
        let slopes = propagate(to_outputs, &activations.second, &slopes);
        accumulate(of_second, &activations.first, &slopes);
        let slopes = propagate(to_second, &activations.first, &slopes);
        accumulate(of_first, &sample.inputs, &slopes);
        error
    }
}

/// Adds the gradient of a layer's weights, given the `slopes` of the loss at its sums.
fn accumulate<const WIDTH: usize>(sums: &mut [f32], inputs: &[f32], slopes: &[f32; WIDTH]) {
    for (row, input) in sums.as_chunks_mut::<WIDTH>().0.iter_mut().zip(inputs.iter().chain(&[1.0]))
    {
        if *input != 0.0 {
            row.iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += input * slope);
        }
    }
}

/// The slopes at the sums of the layer before, which gave these `inputs`.
fn propagate<const BEFORE: usize, const WIDTH: usize>(
    weights: &[f32],
    inputs: &[f32; BEFORE],
    slopes: &[f32; WIDTH],
) -> [f32; BEFORE] {
    let rows = weights.as_chunks::<WIDTH>().0;
    std::array::from_fn(|unit| match inputs[unit] > 0.0 {
        true => rows[unit].iter().zip(slopes).map(|(weight, slope)| weight * slope).sum(),
        false => 0.0,
    })
}

impl Adam {
    pub fn new(network: &Network) -> Self {
        Self { moments: vec![[0.0; 2]; network.weights.len()], steps: 0 }
    }

    /// Takes one step on `batch`, and returns the sum of the squared errors from before it.
    pub fn step(
        &mut self,
        network: &mut Network,
        batch: &[&Sample],
        rate: f32,
        rng: &mut impl Rng,
    ) -> f32 {
        let mut gradient = vec![0.0; network.weights.len()];
        let errors = batch.iter().map(|sample| network.backward(sample, &mut gradient, rng));
        let squares = errors.map(|error| error * error).sum();
        self.steps += 1;
        let rate = rate * (1.0 - DECAYS[1].powi(self.steps)).sqrt();
        let weights = network.weights.iter_mut().zip(&mut self.moments);
        for ((weight, [mean, square]), slope) in weights.zip(gradient) {
            // A unit that never fires would else decay to subnormal numbers, which are slow.
            let slope = slope + 1e-12;
            *mean = DECAYS[0] * *mean + (1.0 - DECAYS[0]) * slope;
            *square = DECAYS[1] * *square + (1.0 - DECAYS[1]) * slope * slope;
            *weight -= rate * *mean / (square.sqrt() + 1e-3);
        }
        squares
    }
}
