//! The weights that training starts from.

use rand::rngs::SmallRng;

use crate::games::hex::Variant;
use crate::games::hex::robot::neural::features::FEATURES;
use crate::games::hex::robot::neural::network::{
    KINDS, LAYER, LAYERS, MATRICES, POLICY, ROWS, VALUE_HEAD, filter_of, filter_rows, pool_bias,
};
use crate::games::hex::robot::vector::{Vector, random_rows};

/// What is good in Hex is mostly bad in Rex, so both heads start reversed, and less sure.
const REX_HEADS: f32 = -0.25;

pub fn random(rng: &mut SmallRng) -> Vec<Vector> {
    let mut weights = random_rows(FEATURES, 0.25, rng);
    weights.extend(random_rows(MATRICES - FEATURES, 0.1, rng));
    weights.extend(random_rows(ROWS - MATRICES, 0.07, rng));
    weights
}

/// Weights for `variant`, from those of a network for open Hex that may have fewer layers.
pub fn transferred(hex: &[Vector], variant: Variant) -> Vec<Vector> {
    let mut weights = deepened(hex);
    if variant == Variant::Rex {
        for head in [POLICY, VALUE_HEAD] {
            weights[head] = weights[head] * REX_HEADS;
        }
    }
    weights
}

/// Repeats layers until there are [`LAYERS`]. A repeat adds nothing to the cells at first, so the
/// network's answers stay the same, as in Net2Net (Chen and others, 2016).
fn deepened(shallow: &[Vector]) -> Vec<Vector> {
    let layers = LAYERS - (ROWS - shallow.len()) / (KINDS + LAYER);
    let source = |layer: usize| layer * layers / LAYERS;
    let (embeddings, rest) = shallow.split_at(FEATURES);
    let (biases, rest) = rest.split_at(layers * KINDS);
    let (heads, rest) = rest.split_at(MATRICES - pool_bias(LAYERS, 0));
    let (matrices, value_layer) = rest.split_at(layers * LAYER);

    let mut weights = embeddings.to_vec();
    weights.extend((0..LAYERS).flat_map(|layer| &biases[source(layer) * KINDS..][..KINDS]));
    weights.extend(heads);
    weights.extend((0..LAYERS).flat_map(|layer| &matrices[source(layer) * LAYER..][..LAYER]));
    weights.extend(value_layer);
    let board = KINDS - 1;
    for layer in (1..LAYERS).filter(|&layer| source(layer) == source(layer - 1)) {
        weights[pool_bias(layer, board)] = Vector::ZERO;
        for kind in [None, Some(board)] {
            weights[filter_rows(filter_of(layer, kind))].fill(Vector::ZERO);
        }
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hex::Colour;
    use crate::games::hex::bitboard::HexGrid;
    use crate::games::hex::robot::neural::features::Features;
    use crate::games::hex::robot::neural::network::{Activations, Network};
    use crate::games::hex::robot::tests::seeded;
    use crate::games::hex::tests::{position, size};

    #[test]
    fn a_repeated_layer_passes_its_cells_on_unchanged() {
        let shallow = random_rows(ROWS - LAYERS / 2 * (KINDS + LAYER), 0.1, &mut seeded(0));
        let stones = position(4, Variant::Open, "b2 c2").board().bits::<1>();
        let features =
            Features::of(&HexGrid::new(size(4)), Variant::Open, stones, Colour::Red, false);
        let mut activations = Activations::default();
        Network::new(deepened(&shallow)).forward(&features, &mut activations);
        let cells = |layer: usize| &activations.stages[layer].points[..features.cell_ids.len()];
        for layer in 0..LAYERS {
            assert_eq!(cells(layer) == cells(layer + 1), layer % 2 == 1, "layer {layer}");
        }
    }
}
