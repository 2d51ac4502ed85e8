//! How far each free cell is from a colour's two edges, and how much its paths need that cell.

use crate::games::hex::Colour;
use crate::games::hex::bits::{Bits, Grid, Spot, WIDEST};

/// Stands for the distance to a cell that is taken or cut off.
const FAR: u8 = u8::MAX;

type Distances = [u8; 64 * WIDEST];

pub struct Ways {
    /// How many more stones the shortest path takes.
    pub length: usize,
    near: Distances,
    far: Distances,
    /// For each distance from the near edge, how many cells there lie on a shortest path.
    breadth: [u8; 256],
}

impl Ways {
    /// `turned` exchanges the near edge and the far one.
    pub fn new<const W: usize>(
        grid: &Grid<W>,
        colour: Colour,
        stones: Bits<W>,
        free: Bits<W>,
        turned: bool,
    ) -> Self {
        let from = |end: bool| distances(grid, grid.edges(colour)[usize::from(end)], stones, free);
        let mut ways =
            Self { length: 0, near: from(turned), far: from(!turned), breadth: [0; 256] };
        ways.length = free.spots().map(|spot| ways.through(spot)).min().unwrap_or(0);
        for spot in free.spots() {
            let is_on_the_way = ways.through(spot) == ways.length;
            let breadth = &mut ways.breadth[usize::from(ways.near[spot])];
            *breadth = breadth.saturating_add(is_on_the_way.into());
        }
        ways
    }

    /// How many more stones the shortest path by way of `spot` takes.
    pub fn through(&self, spot: Spot) -> usize {
        usize::from(self.near[spot]) + usize::from(self.far[spot]) - 1
    }

    /// From 0, a cell that every shortest path takes, by 3, one of four or more that serve alike,
    /// to 6, one that costs three more stones or worse.
    pub fn need(&self, spot: Spot) -> usize {
        match self.through(spot).saturating_sub(self.length) {
            0 => usize::from(self.breadth[usize::from(self.near[spot])]).clamp(1, 4) - 1,
            detour => 3 + detour.min(3),
        }
    }

    /// Both distances as one number under 64.
    pub fn ends(&self, spot: Spot) -> usize {
        let [near, far] = [self.near[spot], self.far[spot]].map(|stones| stones.min(8) - 1);
        usize::from(near * 8 + far)
    }
}

/// For each free cell, how many stones link it to `edge`, its own included.
fn distances<const W: usize>(
    grid: &Grid<W>,
    edge: Bits<W>,
    stones: Bits<W>,
    free: Bits<W>,
) -> Distances {
    let mut distances = [FAR; _];
    let mut reached = grid.flood(edge & stones, stones);
    for distance in 1..FAR {
        let layer = ((grid.around(reached) | edge) & free) - reached;
        if layer.is_empty() {
            break;
        }
        layer.spots().for_each(|spot| distances[spot] = distance);
        reached = grid.flood(reached | layer, stones);
    }
    distances
}
