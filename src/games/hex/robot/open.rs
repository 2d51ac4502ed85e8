//! Choosing a move in open Hex and Rex: the opening, the swap, the search and the finish.

use rand::RngExt;
use rand::rngs::SmallRng;

use super::connections::{Connections, Threat};
use super::tree::{STUDY_CELLS, Tree};
use super::{Advice, Effort};
use crate::games::hex::bits::{Bits, Grid, Spot};
use crate::games::hex::{Cell, Colour, Move, Sight, Size, Variant};

/// The playouts spent on making the opponent work for a win that is already proven.
const LAST_STAND: usize = 5_000;

/// `reasons` adds proofs to the playouts, where the variant allows them.
pub fn advise<const W: usize>(
    grid: &Grid<W>,
    sight: &Sight,
    reasons: bool,
    effort: Effort,
    rng: &mut SmallRng,
) -> Advice {
    let (start, size) = (sight.start(), grid.size);
    if start.swap && sight.history().is_empty() {
        return Advice { best: Move::Try(even_opening(size, rng)), playouts: 0, chance: 0.5 };
    }
    let advice = search(grid, sight, reasons && start.variant == Variant::Open, effort, rng);
    let swaps = sight.check(Move::Swap).is_ok()
        && match (start.variant, sight.last_cell()) {
            (Variant::Open, Some(cell)) if size.get() >= 5 => is_strong_opening(size, cell),
            _ => advice.chance < 0.5,
        };
    if swaps {
        // The swap gives this player the very position that the other had.
        return Advice { best: Move::Swap, chance: (1.0 - advice.chance).max(0.5), ..advice };
    }
    advice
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

/// Whether a first stone is worth taking over. Playouts cannot tell so early, so this follows the
/// boards that have been solved: what wins there is the short diagonal, and nearly all that lies
/// beyond the two rows along each of Red's edges.
fn is_strong_opening(size: Size, Cell { column, row }: Cell) -> bool {
    let last = size.get() - 1;
    let (column, row) = if 2 * row > last { (last - column, last - row) } else { (column, row) };
    column + row == last || row >= 3 || row == 2 && column > 0 || (column, row) == (1, 1)
}

fn search<const W: usize>(
    grid: &Grid<W>,
    sight: &Sight,
    reasons: bool,
    effort: Effort,
    rng: &mut SmallRng,
) -> Advice {
    let (stones, mover, variant) = (sight.board().bits(), sight.mover(), sight.start().variant);
    let advice =
        |spot, playouts, chance| Advice { best: Move::Try(grid.size.cell(spot)), playouts, chance };
    if variant == Variant::Open
        && let Some(spot) = finish(grid, stones, mover, reasons, rng)
    {
        return advice(spot, 0, 1.0);
    }
    let mut tree = Tree::new(grid, variant, reasons, stones, mover);
    let playouts = tree.search(effort, rng);
    let is_won = tree.winner() == Some(mover);
    match tree.best() {
        Some((spot, chance)) if is_won || tree.winner().is_none() || !reasons => {
            advice(spot, playouts, chance)
        }
        // Either all moves lose, or the settled cells decide the game and must still be played.
        _ => {
            drop(tree);
            let effort = Effort { playouts: LAST_STAND.min(effort.playouts), ..effort };
            let mut plain = Tree::new(grid, variant, false, stones, mover);
            let playouts = playouts + plain.search(effort, rng);
            advice(plain.best().map_or(0, |(spot, _)| spot), playouts, f32::from(u8::from(is_won)))
        }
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
