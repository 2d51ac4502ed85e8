//! The open network: a residual convolutional network with a value head and a policy head.
//!
//! A cell's vector starts as the sum of its feature embeddings. Each layer reads the cell, its six
//! neighbours and the whole board. A neighbour that is a stone stands for its whole chain, as a max
//! pool over the cells beside that chain, so information crosses a chain in one layer.

use super::features::{FEATURES, Features, TAPS};
use super::kernel::convolve;
use crate::games::hex::robot::vector::{self, Vector, WIDTH};

pub const LAYERS: usize = 5;
pub const KINDS: usize = 3;
/// The weights start with the embeddings, and a bias for each kind of pool in each layer. These
/// single rows follow.
pub const VALUE_BIAS: usize = FEATURES + LAYERS * KINDS;
pub const POLICY: usize = VALUE_BIAS + 1;
pub const VALUE_HEAD: usize = POLICY + 1;
/// The rest are matrices. A layer has one for each tap, and then one for each kind of pool.
pub const MATRICES: usize = VALUE_HEAD + 1;
pub const OF_POOLS: usize = TAPS * WIDTH;
pub const LAYER: usize = OF_POOLS + KINDS * WIDTH;
/// The last two matrices are the value head's, and read the max pool and the mean pool of all
/// cells.
pub const VALUE_LAYER: usize = MATRICES + LAYERS * LAYER;
pub const ROWS: usize = VALUE_LAYER + 2 * WIDTH;

#[derive(Clone)]
pub struct Network {
    pub weights: Vec<Vector>,
}

/// The activations of one forward pass, kept for backpropagation.
#[derive(Default)]
pub struct Activations {
    /// Each layer's input, and the last layer's output.
    pub stages: [Stage; LAYERS + 1],
    pub value_hidden: Vector,
    cells: Vec<Vector>,
}

#[derive(Default)]
pub struct Stage {
    pub points: Vec<Vector>,
    /// The maximum over each pool's members. After the last layer, the maximum and the mean of all
    /// cells.
    pub pooled: Vec<Vector>,
}

/// The offsets of the bias and of the matrix for one kind of pool in one layer.
pub fn pool_rows(layer: usize, kind: usize) -> (usize, usize) {
    (FEATURES + layer * KINDS + kind, MATRICES + layer * LAYER + OF_POOLS + kind * WIDTH)
}

impl Network {
    /// The embedded weights.
    pub fn learned() -> Self {
        Self::read(include_bytes!("../../../../../assets/hex/open.bin"))
    }

    pub fn read(bytes: &[u8]) -> Self {
        let weights = vector::unpack(bytes);
        debug_assert_eq!(weights.len(), ROWS, "the weights are for another shape of network");
        Self { weights }
    }

    pub fn forward(&self, features: &Features, activations: &mut Activations) {
        let Activations { stages, value_hidden, cells } = activations;
        cells.clear();
        cells.extend(features.feature_rows.iter().map(|rows| {
            let mut cell = Vector::ZERO;
            rows.iter().for_each(|&row| cell.add_scaled(&self.weights[usize::from(row)], 1.0));
            cell
        }));
        for (layer, stage) in stages.iter_mut().enumerate() {
            stage.points.clear();
            stage.points.extend(cells.iter().map(|cell| cell.relu()));
            if layer < LAYERS {
                let board = self.pool(layer, features, stage);
                cells.iter_mut().for_each(|cell| *cell += board);
                let matrices = &self.weights[MATRICES + layer * LAYER..];
                convolve(cells, &features.taps, &stage.points, matrices);
            }
        }
        let Stage { points, pooled } = &mut stages[LAYERS];
        let most = points.iter().fold(Vector::ZERO, |most, &point| most.max(point));
        let mean = points.iter().copied().sum::<Vector>() * (points.len() as f32).recip();
        pooled.clear();
        pooled.extend([most, mean]);
        let mut sum = [self.weights[VALUE_BIAS]];
        convolve(&mut sum, &[[0, 1]], pooled, &self.weights[VALUE_LAYER..]);
        *value_hidden = sum[0].relu();
    }

    /// Appends the pools to a stage's points, and returns the last one, which is the whole board's.
    fn pool(&self, layer: usize, features: &Features, stage: &mut Stage) -> Vector {
        let Stage { points, pooled } = stage;
        pooled.clear();
        pooled.resize(features.kinds.len(), Vector::ZERO);
        for &(pool, cell) in &features.members {
            pooled[pool] = pooled[pool].max(points[cell]);
        }
        let mut pool = 0;
        for run in features.kinds.chunk_by(|one, other| one == other) {
            let (bias, matrix) = pool_rows(layer, run[0]);
            let first = points.len();
            let taps: Vec<_> = (pool..pool + run.len()).map(|pool| [pool as u16]).collect();
            points.resize(first + run.len(), self.weights[bias]);
            convolve(&mut points[first..], &taps, pooled, &self.weights[matrix..]);
            pool += run.len();
        }
        points[points.len() - 1]
    }

    pub fn chance(&self, activations: &Activations) -> f32 {
        (1.0 + (-activations.value_hidden.dot(self.weights[VALUE_HEAD]).clamp(-7.0, 7.0)).exp())
            .recip()
    }

    /// The policy's logit for each free cell.
    pub fn scores(&self, activations: &Activations) -> Vec<f32> {
        activations.stages[LAYERS]
            .points
            .iter()
            .map(|cell| cell.dot(self.weights[POLICY]))
            .collect()
    }
}

/// Turns logits into probabilities. A greater `inverse_temperature` favours the best more.
pub fn softmax(mut scores: Vec<f32>, inverse_temperature: f32) -> Vec<f32> {
    let most = scores.iter().copied().fold(f32::MIN, f32::max);
    // The floor keeps clear of subnormal numbers, which are slow.
    scores
        .iter_mut()
        .for_each(|score| *score = ((*score - most) * inverse_temperature).max(-20.0).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|share| *share /= total);
    scores
}
