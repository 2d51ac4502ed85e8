//! The network's opinion of one position of open Hex, with no search.

use super::features::Features;
use super::network::{Activations, Network, softmax};
use crate::games::hex::bitboard::{Bitboard, CellId, HexGrid};
use crate::games::hex::{Colour, Variant};

/// The buffers of a forward pass, which are reused from one position to the next.
#[derive(Default)]
pub struct Policy(Activations);

/// What the network makes of a position.
pub struct Evaluation {
    /// The mover's chance of winning.
    pub chance: f32,
    /// Every free cell with its prior, the likeliest first.
    pub moves: Vec<(CellId, f32)>,
}

impl Policy {
    /// Nobody may have joined their edges yet.
    pub fn evaluate<const W: usize>(
        &mut self,
        grid: &HexGrid<W>,
        stones: [Bitboard<W>; 2],
        mover: Colour,
    ) -> Evaluation {
        let network = Network::learned(Variant::Open);
        let features = Features::of(grid, Variant::Open, stones, mover, false);
        network.forward(&features, &mut self.0);
        let priors = softmax(network.scores(&self.0), 1.0);
        let mut moves: Vec<_> = features.cell_ids.iter().copied().zip(priors).collect();
        moves.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        Evaluation { chance: network.chance(&self.0), moves }
    }
}

impl Evaluation {
    /// The free cells, the likeliest move first.
    pub fn cell_ids(&self) -> Vec<CellId> {
        self.moves.iter().map(|&(cell_id, _)| cell_id).collect()
    }
}
