//! Choosing a move in open Hex and Rex: the opening, the swap, the search and the finish.

use rand::RngExt;
use rand::rngs::SmallRng;

use super::connections::{Connections, STUDY_CELLS, Threat};
use super::learned::{Network, Search, Temper};
use super::tree::Tree;
use super::{Advice, Candidate, Effort};
use crate::games::Level;
use crate::games::hex::bits::{Bits, Grid, Spot};
use crate::games::hex::{Cell, Colour, Move, Sight, Size, Variant};

/// What the lower levels ask of the network to weigh a swap, which random games cannot do.
const SWAP_PLAYOUTS: usize = 100;

/// What a search found.
pub struct Findings {
    /// Best first, and never empty.
    pub moves: Vec<Candidate>,
    /// The winner under best play, if that is proved.
    pub winner: Option<Colour>,
    pub playouts: usize,
}

pub fn advise<const W: usize>(
    grid: &Grid<W>,
    sight: &Sight,
    level: Level,
    effort: Effort,
    rng: &mut SmallRng,
) -> Advice {
    let (start, size) = (sight.start(), grid.size);
    if start.swap && sight.history().is_empty() {
        return Advice { best: Move::Try(even_opening(size, rng)), playouts: 0, chance: 0.5 };
    }
    let mut weigh = |level, effort| {
        let Findings { moves, playouts, .. } =
            search(grid, start.variant, sight.board().bits(), sight.mover(), level, effort, rng);
        Advice { best: Move::Try(size.cell(moves[0].spot)), playouts, chance: moves[0].chance }
    };
    let advice = weigh(level, effort);
    if sight.check(Move::Swap).is_err() {
        return advice;
    }
    let kept = if level < Level::Top && start.variant == Variant::Open {
        weigh(Level::Top, Effort { playouts: SWAP_PLAYOUTS, ..effort }).chance
    } else {
        advice.chance
    };
    // The swap gives this player the very position that the other had.
    if kept < 0.5 { Advice { best: Move::Swap, chance: 1.0 - kept, ..advice } } else { advice }
}

/// A first stone near an acute corner, which is worth about as much to keep as to lose.
fn even_opening(size: Size, rng: &mut SmallRng) -> Cell {
    let (column, row) = [(0, 1), (0, 2), (2, 1)][rng.random_range(0..3)];
    let last = size.get() - 1;
    if rng.random() {
        Cell { column, row }
    } else {
        Cell { column: last - column, row: last - row }
    }
}

/// Only the top level of Hex has the network and connections.
pub fn search<const W: usize>(
    grid: &Grid<W>,
    variant: Variant,
    stones: [Bits<W>; 2],
    mover: Colour,
    level: Level,
    effort: Effort,
    rng: &mut SmallRng,
) -> Findings {
    let reasons = variant == Variant::Open && level == Level::Top;
    if variant == Variant::Open
        && let Some(spot) = finish(grid, stones, mover, reasons, rng)
    {
        let moves = vec![Candidate { spot, chance: 1.0, playouts: 0 }];
        return Findings { moves, winner: Some(mover), playouts: 0 };
    }
    if reasons {
        let network = Network::learned();
        let mut search = Search::new(grid, &network, Temper::PLAYING, stones, mover, rng);
        let playouts = search.run(effort, rng);
        Findings { moves: search.ranked(), winner: search.winner(), playouts }
    } else {
        let mut tree = Tree::new(grid, variant, stones, mover);
        let playouts = tree.search(effort, rng);
        Findings { moves: tree.ranked(), winner: tree.winner(), playouts }
    }
}

/// The next stone of a win that is already certain, by the shortest way.
pub fn finish<const W: usize>(
    grid: &Grid<W>,
    stones: [Bits<W>; 2],
    mover: Colour,
    reasons: bool,
    rng: &mut SmallRng,
) -> Option<Spot> {
    let (own, free) = (stones[mover.index()], grid.all - stones[0] - stones[1]);
    let paths = grid.paths(mover, own, free)?;
    if paths.length == 1 {
        return paths.cells.choose(rng);
    }
    if !reasons || free.count() > STUDY_CELLS {
        return None;
    }
    match Connections::default().threat(grid, mover, own, free) {
        Threat::Unstoppable(cells) => grid.paths(mover, own, cells)?.cells.choose(rng),
        Threat::Winning { key, .. } => Some(key),
        Threat::Unproven => None,
    }
}
