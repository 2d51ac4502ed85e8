//! The dark network's input: an information state as lists of rows in the embedding table.

use std::ops::Range;

use super::distances::PathDistances;
use super::info_state::InfoState;
use crate::games::hex::bitboard::{CellId, HexGrid};
use crate::games::hex::{Cell, Colour, Variant};

/// How many rows or columns away a known stone still affects a cell's features.
const REACH: usize = 6;
const WINDOW: usize = 2 * REACH + 1;

/// How many values each feature takes, in the order in which [`Features::new`] lists them.
const BOARD_FEATURES: [usize; 9] = [12, 4, 2 * 12, 2 * 12, 8, 2 * 3, 16, 16, 16];
const CELL_FEATURES: [usize; 8] = [3, 7 * 7, 9 * 9, 729, 2 * 7 * 7, 8 * 8, 8 * 8, 7 * 8];
const MARKER_KINDS: usize = 4;

const FIRST_CELL_FEATURE: usize = total(&BOARD_FEATURES);
const FIRST_MARKER_FEATURE: usize = FIRST_CELL_FEATURE + total(&CELL_FEATURES);
pub const FEATURES: usize = FIRST_MARKER_FEATURE + MARKER_KINDS * WINDOW * WINDOW;

/// The input for one position. The board is mirrored for Blue, so that the player always joins top
/// to bottom.
#[derive(Clone)]
pub struct Features {
    pub side: usize,
    pub board: [usize; BOARD_FEATURES.len()],
    /// In reading order.
    pub cells: Vec<CellFeatures>,
    pub markers: Vec<Marker>,
    /// The share of the cells that look free which hold a hidden stone.
    pub crowding: f32,
}

#[derive(Clone)]
pub struct CellFeatures {
    pub cell_id: CellId,
    pub looks_free: bool,
    /// Whether the policy may pick this cell. A player who might win at once tries nothing else.
    pub is_choice: bool,
    pub feature_rows: [usize; CELL_FEATURES.len()],
}

/// A known stone or the latest try. It adds a feature to each cell in the window around it.
#[derive(Clone)]
pub struct Marker {
    pub row: usize,
    pub column: usize,
    pub first_feature: usize,
}

impl Features {
    /// `turned` rotates the board by 180°, which is a symmetry of the game.
    pub fn new<const W: usize>(grid: &HexGrid<W>, known: &InfoState<W>, turned: bool) -> Self {
        let side = usize::from(grid.size.get());
        let free = known.free(grid);
        let own = PathDistances::new(grid, known.colour, known.stones, free, turned);
        let other = PathDistances::new(grid, known.colour.other(), known.found, free, turned);
        let cell_ids = cell_ids_in_order(grid, known.colour, turned);
        let content = |cell_id| {
            usize::from(known.stones.has(cell_id)) + 2 * usize::from(known.found.has(cell_id))
        };
        let rings = Rings::new(side, cell_ids.iter().map(|&cell_id| content(cell_id)));
        let is_abrupt = usize::from(known.variant == Variant::Abrupt);
        let by_edges =
            |line: usize| if 2 * line < side { line.min(3) } else { 6 - (side - 1 - line).min(3) };
        let ninths: Vec<_> = (0..side).map(|line| (2 * line + 1) * 9 / (2 * side)).collect();
        let mut cells = Vec::with_capacity(cell_ids.len());
        let mut markers = Vec::new();
        for (row, line) in cell_ids.chunks(side).enumerate() {
            for (column, &cell_id) in line.iter().enumerate() {
                let feature_rows = [
                    content(cell_id),
                    by_edges(row) * 7 + by_edges(column),
                    ninths[row] * 9 + ninths[column],
                    rings.around(row, column),
                    (is_abrupt * 7 + own.need(cell_id)) * 7 + other.need(cell_id),
                    own.ends(cell_id),
                    other.ends(cell_id),
                    own.need(cell_id) * 8 + own.length.min(7),
                ];
                let looks_free = free.has(cell_id);
                let is_choice = looks_free && (own.length != 1 || own.through(cell_id) == 1);
                let feature_rows = numbered(FIRST_CELL_FEATURE, CELL_FEATURES, feature_rows);
                cells.push(CellFeatures { cell_id, looks_free, is_choice, feature_rows });
                if !looks_free {
                    let kind = if known.found.has(cell_id) {
                        2
                    } else {
                        known.exposed.has(cell_id).into()
                    };
                    markers.push(Marker::new(row, column, kind));
                }
                if known.last_try == Some(cell_id) {
                    markers.push(Marker::new(row, column, 3));
                }
            }
        }
        let board = [
            if side < 12 { side - 3 } else { 9 + (side - 12) / 3 },
            is_abrupt * 2 + known.colour.index(),
            is_abrupt * 12 + own.length.min(11),
            is_abrupt * 12 + known.hidden.min(11),
            known.hits_taken.min(7),
            is_abrupt * 3 + known.fresh_hits.min(2),
            known.stones.count().min(15),
            (other.length + 8).saturating_sub(known.hidden).min(15),
            (other.length + 10).saturating_sub(known.hidden + own.length).min(15),
        ];
        let crowding = known.hidden as f32 / free.count().max(1) as f32;
        Self { side, board: numbered(0, BOARD_FEATURES, board), cells, markers, crowding }
    }
}

impl Marker {
    fn new(row: usize, column: usize, kind: usize) -> Self {
        Self { row, column, first_feature: FIRST_MARKER_FEATURE + kind * WINDOW * WINDOW }
    }

    /// For each row of the window: its range of cells, and the first of their consecutive features.
    pub fn runs(&self, side: usize) -> impl Iterator<Item = (Range<usize>, usize)> {
        let in_reach = |line: usize| line.saturating_sub(REACH)..side.min(line + REACH + 1);
        let columns = in_reach(self.column);
        in_reach(self.row).map(move |row| {
            let place = (row + REACH - self.row) * WINDOW + columns.start + REACH - self.column;
            (row * side + columns.start..row * side + columns.end, self.first_feature + place)
        })
    }
}

fn cell_ids_in_order<const W: usize>(
    grid: &HexGrid<W>,
    colour: Colour,
    turned: bool,
) -> Vec<CellId> {
    let faced = |cell: Cell| if colour == Colour::Red { cell } else { cell.mirrored() };
    let mut cell_ids: Vec<_> =
        grid.size.cells().map(|cell| grid.size.cell_id(faced(cell))).collect();
    if turned {
        cell_ids.reverse();
    }
    cell_ids
}

/// The cells' contents, padded with each player's edges as if those were that player's stones.
struct Rings {
    width: usize,
    contents: Vec<usize>,
}

impl Rings {
    fn new(side: usize, mut cells: impl Iterator<Item = usize>) -> Self {
        let width = side + 2;
        let mut contents = vec![1; width * width];
        for line in contents.chunks_mut(width).skip(1).take(side) {
            line.fill(2);
            line[1..=side].iter_mut().zip(&mut cells).for_each(|(at, content)| *at = content);
        }
        Self { width, contents }
    }

    fn around(&self, row: usize, column: usize) -> usize {
        let width = self.width;
        let corner = &self.contents[row * width + column..];
        let ring = [1, 2, width + 2, 2 * width + 1, 2 * width, width];
        ring.into_iter().fold(0, |ring, step| ring * 3 + corner[step])
    }
}

pub const fn total(counts: &[usize]) -> usize {
    match counts {
        [] => 0,
        [first, rest @ ..] => *first + total(rest),
    }
}

/// Turns feature values into embedding rows. Each feature has its own range of rows, from `first`
/// on.
pub fn numbered<const N: usize>(
    mut first: usize,
    counts: [usize; N],
    values: [usize; N],
) -> [usize; N] {
    std::array::from_fn(|index| {
        debug_assert!(values[index] < counts[index]);
        first += counts[index];
        first - counts[index] + values[index]
    })
}
