//! A multilayer perceptron with two hidden layers of rectified linear units.

use std::sync::LazyLock;

use crate::games::weights;

pub const INPUTS: usize = 123;
pub const FIRST: usize = 96;
pub const SECOND: usize = 32;
pub const OUTPUTS: usize = 4;
/// How many weights each layer has: a row for each of its inputs, and last a row of biases.
pub const LAYERS: [usize; 3] = [(INPUTS + 1) * FIRST, (FIRST + 1) * SECOND, (SECOND + 1) * OUTPUTS];

const FILE: &[u8] = include_bytes!("../../../../assets/words/value.bin");

static LEARNED: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(FILE));

pub type Inputs = [f32; INPUTS];

pub struct Network {
    /// Those of each of the [`LAYERS`] in turn.
    pub(super) weights: Vec<f32>,
}

/// What each layer gives for one input.
#[cfg_attr(not(any(test, feature = "bench")), expect(dead_code, reason = "learning reads them"))]
pub struct Activations {
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub outputs: [f32; OUTPUTS],
}

impl Network {
    pub fn learned() -> &'static Self {
        &LEARNED
    }

    pub(super) fn from_bytes(file: &[u8]) -> Self {
        Self { weights: weights::read(file) }
    }

    pub(super) fn forward(&self, inputs: &Inputs) -> Activations {
        let (to_first, rest) = self.weights.split_at(LAYERS[0]);
        let (to_second, to_outputs) = rest.split_at(LAYERS[1]);
        let first = layer(to_first, inputs).map(|sum| sum.max(0.0));
        let second = layer(to_second, &first).map(|sum| sum.max(0.0));
        Activations { first, second, outputs: layer(to_outputs, &second) }
    }
}

fn layer<const WIDTH: usize>(weights: &[f32], inputs: &[f32]) -> [f32; WIDTH] {
    let rows = weights.as_chunks::<WIDTH>().0;
    let mut sums = rows[inputs.len()];
    // Half of the inputs are zero. To list the others first is quicker than a branch for each.
    let mut active = [0; INPUTS];
    let mut count = 0;
    for (index, &input) in inputs.iter().enumerate() {
        active[count] = index;
        count += usize::from(input != 0.0);
    }
    for &index in &active[..count] {
        let input = inputs[index];
        sums.iter_mut().zip(&rows[index]).for_each(|(sum, weight)| *sum += weight * input);
    }
    sums
}
