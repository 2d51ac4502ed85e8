//! The network of open Hex and of Rex: a residual convolutional network with a value head and a
//! policy head.
//!
//! A cell's vector starts as the sum of its feature embeddings. Each layer reads the cell, its six
//! neighbours and the whole board. A neighbour that is a stone stands for its whole chain, as a max
//! pool over the cells beside that chain, so information crosses a chain in one layer.

use std::ops::Range;
use std::sync::LazyLock;

use super::features::{FEATURES, Features, TAPS};
use super::filter::{Convolution, Filter, Scratch};
use super::kernel::Kernel;
use crate::games::hex::Variant;
use crate::games::hex::robot::vector::{Vector, WIDTH, prevent_gathers, products, unpack};

pub const LAYERS: usize = 8;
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

/// A layer has a filter for its taps, and then one for each kind of pool.
pub const FILTERS: usize = LAYERS * (1 + KINDS);

static HEX: LazyLock<Network> =
    LazyLock::new(|| Network::new(unpack(include_bytes!("../../../../../assets/hex/open.bin"))));
static REX: LazyLock<Network> =
    LazyLock::new(|| Network::new(unpack(include_bytes!("../../../../../assets/hex/rex.bin"))));

pub struct Network {
    weights: Vec<Vector>,
    /// The layers' matrices, quantised.
    filters: Vec<Filter>,
}

/// The activations of one forward pass, kept for backpropagation.
#[derive(Default)]
pub struct Activations {
    /// Each layer's input, and the last layer's output.
    pub stages: [Stage; LAYERS + 1],
    pub value_hidden: Vector,
    cells: Vec<Vector>,
    scratch: Scratch,
}

#[derive(Default)]
pub struct Stage {
    pub points: Vec<Vector>,
    /// The maximum over each pool's members. After the last layer, the maximum and the mean of all
    /// cells.
    pub pooled: Vec<Vector>,
}

/// The index of a layer's filter for one kind of pool, or with `None` for its taps.
pub fn filter_of(layer: usize, kind: Option<usize>) -> usize {
    layer * (1 + KINDS) + kind.map_or(0, |kind| 1 + kind)
}

/// Where a filter's matrices lie among the weights.
pub fn filter_rows(filter: usize) -> Range<usize> {
    let layer = MATRICES + filter / (1 + KINDS) * LAYER;
    match (filter % (1 + KINDS)).checked_sub(1) {
        None => layer..layer + OF_POOLS,
        Some(kind) => layer + OF_POOLS + kind * WIDTH..layer + OF_POOLS + (kind + 1) * WIDTH,
    }
}

pub fn pool_bias(layer: usize, kind: usize) -> usize {
    FEATURES + layer * KINDS + kind
}

impl Network {
    /// The embedded network for open Hex or for Rex.
    pub fn learned(variant: Variant) -> &'static Self {
        if variant == Variant::Rex { &REX } else { &HEX }
    }

    pub fn new(weights: Vec<Vector>) -> Self {
        debug_assert_eq!(weights.len(), ROWS, "the weights are for another shape of network");
        let filters = (0..FILTERS).map(|at| Filter::new(&weights[filter_rows(at)])).collect();
        Self { weights, filters }
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn weights(&self) -> &[Vector] {
        &self.weights
    }

    pub fn forward(&self, features: &Features, activations: &mut Activations) {
        let kernel = Kernel::fastest();
        kernel.run(
            #[inline(always)]
            || {
                self.forward_by(
                    features,
                    activations,
                    #[inline(always)]
                    |filter, task, scratch| self.filters[filter].apply(task, kernel, scratch),
                )
            },
        );
    }

    /// The forward pass, in which `convolve` applies the filter that has the index given.
    #[inline(always)]
    pub fn forward_by(
        &self,
        features: &Features,
        activations: &mut Activations,
        convolve: impl Fn(usize, Convolution, &mut Scratch),
    ) {
        let Activations { stages, value_hidden, cells, scratch } = activations;
        let count = features.cell_ids.len();
        cells.resize(count, Vector::ZERO);
        for (cell, rows) in cells.iter_mut().zip(&features.feature_rows) {
            let mut sum = Vector::ZERO;
            for &row in rows {
                prevent_gathers();
                sum += self.weights[usize::from(row)];
            }
            *cell = sum;
        }
        let in_order: Vec<_> = (0..features.kinds.len() as u16).collect();
        for (layer, Stage { points, pooled }) in stages[..LAYERS].iter_mut().enumerate() {
            points.resize(count + features.kinds.len(), Vector::ZERO);
            let most = activate(cells, points);
            pooled.clear();
            pooled.resize(features.kinds.len() - 1, Vector::ZERO);
            for &(chain, cell) in &features.members {
                pooled[chain] = points[cell].max(pooled[chain]);
            }
            pooled.push(most);

            points[count..].fill(Vector::ZERO);
            let mut first = 0;
            for run in features.kinds.chunk_by(|one, other| one == other) {
                let task = Convolution {
                    sums: &mut points[count + first..][..run.len()],
                    bias: self.weights[pool_bias(layer, run[0])],
                    taps: &in_order[..run.len()],
                    points: &pooled[first..][..run.len()],
                };
                convolve(filter_of(layer, Some(run[0])), task, scratch);
                first += run.len();
            }

            let (&bias, points) = points.split_last().expect("the board is the last pool");
            let task =
                Convolution { sums: cells, bias, taps: features.taps.as_flattened(), points };
            convolve(filter_of(layer, None), task, scratch);
        }

        let Stage { points, pooled } = &mut stages[LAYERS];
        points.resize(count, Vector::ZERO);
        let most = activate(cells, points);
        let mean = points.iter().copied().sum::<Vector>() * (count as f32).recip();
        *pooled = vec![most, mean];
        let read = |at| products(&pooled[at..=at], &self.weights[VALUE_LAYER + at * WIDTH..])[0];
        *value_hidden = (self.weights[VALUE_BIAS] + read(0) + read(1)).relu();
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

/// Sets the first of `points` to the ReLU of each of `cells`, and returns their maximum.
#[inline(always)]
fn activate(cells: &[Vector], points: &mut [Vector]) -> Vector {
    let mut most = Vector::ZERO;
    for (point, &cell) in points.iter_mut().zip(cells) {
        prevent_gathers();
        *point = cell.relu();
        most = most.max(cell);
    }
    most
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
