//! Choosing a move in open Hex and Rex: the opening, the swap, the search and the finish.

use std::iter::once;

use rand::rngs::SmallRng;
use rand::{Rng, RngExt, SeedableRng};

use super::h_search::{HSearch, MAX_H_SEARCH_CELLS, VirtualConnection};
use super::mcts::Mcts;
use super::neural::{Network, PuctParams, PuctSearch};
use super::symmetry::CanonicalSearch;
use super::{Advice, Candidate, Effort, Search, opening_book};
use crate::games::Level;
use crate::games::hex::bitboard::{Bitboard, CellId, HexGrid, MAX_WORDS};
use crate::games::hex::{Board, Cell, Colour, Move, Observation, Size, Variant};

/// The network's playouts for deciding on a swap, where the level's own search cannot judge it.
const SWAP_PLAYOUTS: usize = 100;

/// How often the lowest level of open Hex plays a casual move in place of its search's.
const CASUAL_SHARE: f64 = 0.7;

/// What stands in for a search where the `mover` has a win that is already certain.
struct CertainWin {
    mover: Colour,
    cell_id: CellId,
}

impl Search for CertainWin {
    fn run(&mut self, _: Effort, _: &mut SmallRng) -> usize {
        0
    }

    fn winner(&self) -> Option<Colour> {
        Some(self.mover)
    }

    fn ranked(&self) -> Vec<Candidate> {
        vec![Candidate { cell_id: self.cell_id, chance: 1.0, playouts: 0 }]
    }
}

pub fn advise(
    observation: &Observation,
    level: Level,
    effort: Effort,
    rng: &mut SmallRng,
) -> Advice {
    let start = observation.start();
    let size = observation.board().size();
    if start.swap && observation.history().is_empty() {
        return Advice {
            best: Move::Try(even_opening(start.variant, size, rng)),
            playouts: 0,
            chance: 0.5,
        };
    }
    let may_swap = observation.check(Move::Swap).is_ok();
    let judged = (may_swap && !search_decides_swap(start.variant, size, level))
        .then(|| unswapped_chance(observation, effort, rng));
    let mut search =
        begin_search(start.variant, observation.board(), observation.mover(), level, rng);
    let playouts = search.run(effort, rng);
    let Candidate { cell_id, chance, .. } = search.ranked()[0];
    match judged.unwrap_or(chance) {
        // The swap gives this player the very position that the other had.
        kept if may_swap && kept < 0.5 => Advice { best: Move::Swap, playouts, chance: 1.0 - kept },
        _ => Advice {
            best: Move::Try(playing_on(observation, size.cell(cell_id))),
            playouts,
            chance,
        },
    }
}

/// `best`, unless it ends a game of Rex that another cell keeps going. To a search that has proved
/// a loss, one move is as good as the next.
fn playing_on(observation: &Observation, best: Cell) -> Cell {
    if observation.start().variant != Variant::Rex {
        return best;
    }
    let keeps_going = |&cell: &Cell| {
        let mut board = *observation.board();
        board.set(cell, Some(observation.mover()));
        observation.board().at(cell).is_none() && board.joined().is_none()
    };
    once(best).chain(observation.board().size().cells()).find(keeps_going).unwrap_or(best)
}

/// The lowest level's move, which lets a novice win. It is often a casual one that only extends the
/// robot's own stones. It keeps to `advice` for its first stone, a swap and a win that it has seen.
pub fn weakened(observation: &Observation, advice: Advice, rng: &mut impl Rng) -> Move {
    if advice.best == Move::Swap || advice.chance == 1.0 || !rng.random_bool(CASUAL_SHARE) {
        return advice.best;
    }
    let grid = HexGrid::<MAX_WORDS>::new(observation.board().size());
    let stones = observation.board().bits();
    let beside = grid.around(stones[observation.mover().index()]) & grid.free(stones);
    beside.choose(rng).map_or(advice.best, |cell_id| Move::Try(grid.size.cell(cell_id)))
}

fn search_decides_swap(variant: Variant, size: Size, level: Level) -> bool {
    variant == Variant::Rex || level == Level::Top && judged_size(variant, size) == size
}

/// The size of board on which a first stone is judged. On large boards all first stones look alike
/// to the network of Hex, so it is shown the standard board.
pub fn judged_size(variant: Variant, size: Size) -> Size {
    let is_large = size.get() > Size::STANDARD.get();
    if is_large && variant == Variant::Open { Size::STANDARD } else { size }
}

/// The cell of [`judged_size`] that lies as near to the edges as `cell` does on its own.
pub fn judged_cell(variant: Variant, size: Size, cell: Cell) -> Cell {
    let small = judged_size(variant, size).get();
    let line = |line: u8| line.min(small / 2).max(line.saturating_sub(size.get() - small));
    Cell { column: line(cell.column), row: line(cell.row) }
}

/// The chance of whoever ends up with the first stone, by which the top level decides on a swap.
/// That stone is the one ply of `observation`.
pub fn first_stone_chance(observation: &Observation, effort: Effort, rng: &mut impl Rng) -> f32 {
    let rng = &mut SmallRng::from_rng(rng);
    let variant = observation.start().variant;
    let board = observation.board();
    if !search_decides_swap(variant, board.size(), Level::Top) {
        return 1.0 - unswapped_chance(observation, effort, rng);
    }
    let mut search = begin_search(variant, board, observation.mover(), Level::Top, rng);
    search.run(effort, rng);
    1.0 - search.ranked()[0].chance
}

/// The network's chance for a player of Hex who leaves the first stone alone.
fn unswapped_chance(observation: &Observation, effort: Effort, rng: &mut SmallRng) -> f32 {
    let mut board = *observation.board();
    if let Some(cell) = observation.last_cell().filter(|_| board.count() == 1) {
        let size = board.size();
        board = Board::empty(judged_size(Variant::Open, size));
        board.set(judged_cell(Variant::Open, size, cell), Some(observation.mover().other()));
    }
    let mut search = begin_search(Variant::Open, &board, observation.mover(), Level::Top, rng);
    search.run(Effort { playouts: SWAP_PLAYOUTS, ..effort }, rng);
    search.ranked()[0].chance
}

/// The first stones to choose from under the swap rule, without their twins: those that the
/// networks find about as good to keep as to lose. In Rex on an odd board every first stone is
/// worth less than that, and these are the best.
pub fn even_openings(variant: Variant, size: Size) -> Vec<Cell> {
    let named = |cells: &[&str]| cells.iter().map(|it| it.parse().expect("it is a cell")).collect();
    let side = size.get();
    let cell = |column, row| Cell { column, row };
    match (variant, side) {
        (Variant::Rex, _) if side % 2 == 1 => named(&["a1", "a2", "b1"]),
        (Variant::Rex, 6) => named(&["c3", "e2"]),
        (Variant::Rex, _) => vec![cell(side / 2 - 1, side / 2 - 1), cell(side / 2, side / 2 - 1)],
        (_, ..=4) => named(&["a2", "a3", "c2"]),
        (_, 5) => named(&["e1"]),
        (_, 6) => named(&["a3"]),
        (_, 7) => named(&["a2", "a4", "g1"]),
        (_, 8) => named(&["b4", "f2", "h4"]),
        _ => vec![cell(2, 1), cell(side - 1, 0), cell(side - 1, 1)],
    }
}

fn even_opening(variant: Variant, size: Size, rng: &mut SmallRng) -> Cell {
    let openings = even_openings(variant, size);
    let cell = openings[rng.random_range(0..openings.len())];
    if rng.random() { cell } else { size.turned(cell) }
}

/// The search for an open position. Only the top level uses a network, H-search and the book.
pub(super) fn begin_search(
    variant: Variant,
    board: &Board,
    mover: Colour,
    level: Level,
    rng: &mut SmallRng,
) -> Box<dyn Search> {
    // Only two widths, since each is another copy of both searches in the binary, and bitboards
    // take little of their time.
    let mut begin = |board: &Board, mover| match board.size().span().div_ceil(64) {
        1 | 2 => search_in::<2>(variant, board, mover, level, rng),
        _ => search_in::<MAX_WORDS>(variant, board, mover, level, rng),
    };
    match level {
        Level::Top => {
            let search = CanonicalSearch::new(board, mover, |board| begin(board, Colour::Red));
            opening_book::correct(Box::new(search), variant, board, mover)
        }
        Level::Low | Level::Middle => begin(board, mover),
    }
}

fn search_in<const W: usize>(
    variant: Variant,
    board: &Board,
    mover: Colour,
    level: Level,
    rng: &mut SmallRng,
) -> Box<dyn Search> {
    let grid = &HexGrid::<W>::new(board.size());
    let stones = board.bits();
    let uses_network = level == Level::Top;
    if variant == Variant::Open
        && let Some(cell_id) = next_winning_move(grid, stones, mover, uses_network, rng)
    {
        Box::new(CertainWin { mover, cell_id })
    } else if uses_network {
        let network = Network::learned(variant);
        Box::new(PuctSearch::new(grid, variant, network, PuctParams::PLAYING, stones, mover, rng))
    } else {
        Box::new(Mcts::new(grid, variant, stones, mover))
    }
}

/// The next stone of a win that is already certain, by the shortest way.
pub fn next_winning_move<const W: usize>(
    grid: &HexGrid<W>,
    stones: [Bitboard<W>; 2],
    mover: Colour,
    uses_network: bool,
    rng: &mut SmallRng,
) -> Option<CellId> {
    let own = stones[mover.index()];
    let free = grid.all - stones[0] - stones[1];
    let paths = grid.paths(mover, own, free)?;
    if paths.length == 1 {
        return paths.cells.choose(rng);
    }
    if !uses_network || free.count() > MAX_H_SEARCH_CELLS {
        return None;
    }
    match HSearch::default().search(grid, mover, own, free) {
        VirtualConnection::Full(cells) => grid.paths(mover, own, cells)?.cells.choose(rng),
        VirtualConnection::Semi { key, .. } => Some(key),
        VirtualConnection::Unproven => None,
    }
}
