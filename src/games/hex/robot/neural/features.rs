//! The open network's input: a graph of the free cells and the chains that they touch.
//!
//! The board is mirrored so that the mover always joins top to bottom, and one network plays both
//! colours.

use std::array;

use crate::games::hex::bitboard::{Bitboard, CellId, HexGrid};
use crate::games::hex::{Colour, Variant};

/// Rows and columns further than this from both edges share one feature.
const DEPTH: usize = 5;
const PLACES: usize = 2 * DEPTH + 1;
/// Distances and detours are capped at this many values.
const FAR: usize = 8;
/// How many values each feature of a cell has. The features are the six arcs of three neighbours,
/// the row, the column, each side's two distances and its detour, and how many stones both sides
/// still need. In Rex, where it matters who moves last, the parity of the free cells replaces that.
const VALUES: [usize; FEATURE_GROUPS] =
    [27, 27, 27, 27, 27, 27, PLACES, PLACES, FAR, FAR, FAR, FAR, FAR, FAR, FAR * FAR];
const FEATURE_GROUPS: usize = 15;
pub const FEATURES: usize = 6 * 27 + 2 * PLACES + 6 * FAR + FAR * FAR;
/// The convolution's taps: a cell and its six neighbours.
pub const TAPS: usize = 7;
/// The side of the largest board, padded with its edges.
const FRAME: usize = 21;

/// The input for one position. Its *points* are the free cells, followed by the *pools*: the
/// mover's chains, the opponent's chains, and the whole board. An edge counts as a chain, with the
/// stones that touch it.
pub struct Features {
    pub cell_ids: Vec<CellId>,
    /// For each free cell, its rows among the [`FEATURES`] embeddings.
    pub feature_rows: Vec<[u16; FEATURE_GROUPS]>,
    /// For each free cell, its own point and those around it.
    pub taps: Vec<[u16; TAPS]>,
    /// For each pool, 0 if it is the mover's, 1 if the opponent's and 2 if the board.
    pub kinds: Vec<usize>,
    /// Pairs of a chain's pool and a free cell beside that chain.
    pub members: Vec<(usize, usize)>,
}

impl Features {
    /// Neither colour may have joined its edges. `is_turned` rotates the board by 180°, which is a
    /// symmetry of the game.
    pub fn of<const W: usize>(
        grid: &HexGrid<W>,
        variant: Variant,
        stones: [Bitboard<W>; 2],
        mover: Colour,
        is_turned: bool,
    ) -> Self {
        let free = grid.all - stones[0] - stones[1];
        let mut layout = Layout::new(usize::from(grid.size.get()), mover, is_turned);
        let cell_ids: Vec<_> = free.cell_ids().collect();
        for (point, &cell_id) in cell_ids.iter().enumerate() {
            layout.points[layout.place(cell_id)] = point as u16;
        }
        let mut kinds = Vec::new();
        // The mover's edges come last, and so have the corners that both could claim.
        for (kind, colour) in [(1, mover.other()), (0, mover)] {
            let own = stones[colour.index()];
            let mut loose = stones[colour.index()];
            let mut edges = grid.edges(colour);
            edges.rotate_left(usize::from(is_turned));
            for end in 0.. {
                let seed = edges.get(end).map(|&edge| edge & own);
                let Some(seed) = seed.or_else(|| loose.cell_ids().next().map(Bitboard::only))
                else {
                    break;
                };
                let chain = grid.flood(seed, own);
                let point = (cell_ids.len() + kinds.len()) as u16;
                chain.cell_ids().for_each(|cell_id| layout.points[layout.place(cell_id)] = point);
                loose = loose - chain;
                kinds.push(kind);
                if let Some(&edge) = edges.get(end) {
                    layout.lay_edge(kind, end, point);
                    for (distance, cells) in reach(grid, edge, own, free).into_iter().enumerate() {
                        for cell_id in cells.cell_ids() {
                            layout.distances[layout.place(cell_id)][kind][end] = distance as u8;
                        }
                    }
                }
            }
        }
        kinds.push(2);
        layout.describe(variant, cell_ids, kinds)
    }
}

/// Breadth-first layers: the cells by how many stones it takes to link them to `edge`, if every
/// bridge holds.
fn reach<const W: usize>(
    grid: &HexGrid<W>,
    edge: Bitboard<W>,
    own: Bitboard<W>,
    free: Bitboard<W>,
) -> Vec<Bitboard<W>> {
    let by_edge = edge | grid.beside_two(edge & free);
    let mut layers = Vec::new();
    let mut reached = Bitboard::NONE;
    let mut fresh = Bitboard::NONE;
    let mut near = by_edge;
    let mut layer = Bitboard::NONE;
    loop {
        fresh = fresh | ((near & own) - reached);
        if fresh.is_empty() {
            layers.push(layer);
            layer = (near & free) - reached;
            if layer.is_empty() {
                return layers;
            }
            fresh = layer;
        }
        fresh = grid.flood(fresh, own);
        reached = reached | fresh;
        near = near | grid.around(fresh) | grid.spans(fresh, free);
        fresh = Bitboard::NONE;
    }
}

/// The board from the mover's side, padded with a frame for the edges.
struct Layout {
    side: usize,
    /// Where each spot lies in the frame.
    places: [u16; FRAME * FRAME],
    points: [u16; FRAME * FRAME],
    /// For the mover and the opponent, from either of their edges.
    distances: [[[u8; 2]; 2]; FRAME * FRAME],
}

impl Layout {
    fn new(side: usize, mover: Colour, is_turned: bool) -> Self {
        let mut places = [0; FRAME * FRAME];
        let framed = |line: usize| if is_turned { side - line } else { line + 1 };
        let [down, across] = if mover == Colour::Red { [FRAME, 1] } else { [1, FRAME] };
        for (row, places) in places.chunks_mut(side + 1).take(side).enumerate() {
            for (column, place) in places[..side].iter_mut().enumerate() {
                *place = (framed(row) * down + framed(column) * across) as u16;
            }
        }
        let distances = [[[u8::MAX; 2]; 2]; FRAME * FRAME];
        Self { side, places, points: [0; FRAME * FRAME], distances }
    }

    fn place(&self, cell_id: CellId) -> usize {
        self.places[cell_id].into()
    }

    fn lay_edge(&mut self, kind: usize, end: usize, point: u16) {
        let [apart, along] = if kind == 0 { [FRAME, 1] } else { [1, FRAME] };
        for step in 0..self.side + 2 {
            self.points[end * (self.side + 1) * apart + step * along] = point;
        }
    }

    fn describe(&self, variant: Variant, cell_ids: Vec<CellId>, kinds: Vec<usize>) -> Features {
        let cells = cell_ids.len();
        let through = |place: usize, kind: usize| {
            self.distances[place][kind].map(usize::from).iter().sum::<usize>() - 1
        };
        let needs = [0, 1].map(|kind| {
            cell_ids.iter().map(|&cell_id| through(self.place(cell_id), kind)).min().unwrap_or(0)
        });
        let of_board = match variant {
            Variant::Rex => cells.min(2 * FAR + cells % 2),
            _ => FAR * (needs[0] - 1).min(FAR - 1) + (needs[1] - 1).min(FAR - 1),
        };
        let line = |line: usize| match (line - 1, self.side - line) {
            (near, far) if near.min(far) >= DEPTH => 2 * DEPTH,
            (near, far) if near <= far => near,
            (_, far) => DEPTH + far,
        };
        let mut feature_rows = Vec::with_capacity(cells);
        let mut taps = Vec::with_capacity(cells);
        let mut members = Vec::with_capacity(3 * cells);
        for (cell, &cell_id) in cell_ids.iter().enumerate() {
            let at = self.place(cell_id);
            let around = [at - FRAME, at - FRAME + 1, at + 1, at + FRAME, at + FRAME - 1, at - 1];
            let ring = around.map(|place| self.points[place]);
            let pools = ring.map(|point| usize::from(point).checked_sub(cells));
            for (turn, &pool) in pools.iter().enumerate() {
                members.extend(pool.filter(|_| !pools[..turn].contains(&pool)).map(|p| (p, cell)));
            }
            taps.push(array::from_fn(|tap| if tap < 6 { ring[tap] } else { cell as u16 }));

            let holds = pools.map(|pool| pool.map_or(2, |pool| kinds[pool]));
            let mut values = [0; FEATURE_GROUPS];
            for turn in 0..6 {
                values[turn] = 9 * holds[turn] + 3 * holds[(turn + 1) % 6] + holds[(turn + 2) % 6];
            }
            values[6] = line(at / FRAME);
            values[7] = line(at % FRAME);
            for kind in 0..2 {
                let [near, far] = self.distances[at][kind].map(|stones| usize::from(stones) - 1);
                let ways = [near, far, through(at, kind) - needs[kind]];
                values[8 + 3 * kind..][..3].copy_from_slice(&ways.map(|way| way.min(FAR - 1)));
            }
            values[14] = of_board;
            let mut first = 0;
            feature_rows.push(array::from_fn(|index| {
                first += VALUES[index];
                (first - VALUES[index] + values[index]) as u16
            }));
        }
        Features { cell_ids, feature_rows, taps, kinds, members }
    }
}
