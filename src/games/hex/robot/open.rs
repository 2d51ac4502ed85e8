//! Choosing a move in open Hex and Rex: the opening, the swap, the search and the finish.

use rand::RngExt;
use rand::rngs::SmallRng;

use super::connections::{Connections, STUDY_CELLS, Threat};
use super::learned::{Network, Search, Temper};
use super::tree::Tree;
use super::{Advice, Candidate, Effort};
use crate::games::Level;
use crate::games::hex::bits::{Bits, Grid, Spot, WIDEST};
use crate::games::hex::{Board, Cell, Colour, Move, Sight, Size, Variant};

/// What is asked of the network to weigh a swap, where the search for a move cannot tell.
const SWAP_PLAYOUTS: usize = 100;

/// What a search found.
pub struct Findings {
    /// Best first, and never empty.
    pub moves: Vec<Candidate>,
    /// The winner under best play, if that is proved.
    pub winner: Option<Colour>,
    pub playouts: usize,
}

pub fn advise(sight: &Sight, level: Level, effort: Effort, rng: &mut SmallRng) -> Advice {
    let (start, size) = (sight.start(), sight.board().size());
    if start.swap && sight.history().is_empty() {
        return Advice { best: Move::Try(even_opening(size, rng)), playouts: 0, chance: 0.5 };
    }
    let may_swap = sight.check(Move::Swap).is_ok();
    let is_own_judge =
        start.variant == Variant::Rex || level == Level::Top && size.get() <= Size::STANDARD.get();
    let judged = (may_swap && !is_own_judge).then(|| unswapped_chance(sight, effort, rng));
    let Findings { moves, playouts, .. } =
        search(start.variant, sight.board(), sight.mover(), level, effort, rng);
    let Candidate { spot, chance, .. } = moves[0];
    match judged.unwrap_or(chance) {
        // The swap gives this player the very position that the other had.
        kept if may_swap && kept < 0.5 => Advice { best: Move::Swap, playouts, chance: 1.0 - kept },
        _ => Advice { best: Move::Try(size.cell(spot)), playouts, chance },
    }
}

/// The network's chance for a player who leaves the first stone alone. On large boards all first
/// stones look alike to it, so it is shown the standard board, with the stone as near to the edges.
fn unswapped_chance(sight: &Sight, effort: Effort, rng: &mut SmallRng) -> f32 {
    let (side, small) = (sight.board().size().get(), Size::STANDARD.get());
    let mut board = *sight.board();
    if let Some(Cell { column, row }) =
        sight.last_cell().filter(|_| side > small && board.count() == 1)
    {
        let line = |line: u8| line.min(small / 2).max(line.saturating_sub(side - small));
        board = Board::empty(Size::STANDARD);
        board.set(Cell { column: line(column), row: line(row) }, Some(sight.mover().other()));
    }
    let effort = Effort { playouts: SWAP_PLAYOUTS, ..effort };
    search(Variant::Open, &board, sight.mover(), Level::Top, effort, rng).moves[0].chance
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
pub fn search(
    variant: Variant,
    board: &Board,
    mover: Colour,
    level: Level,
    effort: Effort,
    rng: &mut SmallRng,
) -> Findings {
    // Each width is another copy of both searches in the binary, and bits take little of their time.
    match board.size().span().div_ceil(64) {
        1 | 2 => search_in::<2>(variant, board, mover, level, effort, rng),
        _ => search_in::<WIDEST>(variant, board, mover, level, effort, rng),
    }
}

fn search_in<const W: usize>(
    variant: Variant,
    board: &Board,
    mover: Colour,
    level: Level,
    effort: Effort,
    rng: &mut SmallRng,
) -> Findings {
    let (grid, stones) = (&Grid::<W>::new(board.size()), board.bits());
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
