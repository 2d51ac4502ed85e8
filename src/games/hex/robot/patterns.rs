//! Local patterns, on a board of one byte a cell where the ring of six neighbours is quick to read.
//!
//! They guide the random playouts, and find dead and captured cells to fill in, as in the inferior
//! cell analysis of Hayward and others' Benzene.

use std::sync::LazyLock;

use rand::Rng;
use rand::rngs::SmallRng;

use crate::games::hex::Colour;
use crate::games::hex::bitboard::{Bitboard, CellId, HexGrid};

/// Padding before the first cell, which holds Red's upper edge.
const MARGIN: usize = 32;
const LENGTH: usize = 512;
const FREE: u8 = 0;

fn stone(colour: Colour) -> u8 {
    colour as u8 + 1
}

/// What the six neighbours of a cell say about it.
#[derive(Clone, Copy, Default)]
struct RingPattern {
    /// A stone here can help neither colour.
    is_dead: bool,
    /// For each colour, a bit for each free neighbour that saves a bridge if the opponent plays
    /// this cell.
    bridge_replies: [u8; 2],
    /// For each colour, a bit for each free neighbour that extends its wall alongside the
    /// opponent's.
    wall_replies: [u8; 2],
    /// For each colour, whether this cell is the last free link of one of its bridges.
    is_last_link: [bool; 2],
}

/// The pattern for every ring, indexed by two bits for each neighbour.
static PATTERNS: LazyLock<[RingPattern; 4096]> =
    LazyLock::new(|| std::array::from_fn(RingPattern::of));

impl RingPattern {
    fn of(ring: usize) -> Self {
        let mut pattern = Self::default();
        for colour in Colour::BOTH {
            let own = stone(colour);
            let other = stone(colour.other());
            for turn in 0..6 {
                let at = |step: usize| (ring >> (2 * ((turn + step) % 6)) & 3) as u8;
                let all = |steps: &[usize], what| steps.iter().all(|&step| at(step) == what);
                pattern.is_dead |= all(&[0, 1, 2, 3], own)
                    || all(&[0, 1, 2], own) && all(&[4], other)
                    || all(&[0, 1], own) && all(&[3, 4], other);
                let is_wall = at(1) == own && at(2) == other || at(5) == own && at(4) == other;
                pattern.wall_replies[colour.index()] |= u8::from(is_wall && at(0) == FREE) << turn;
                if all(&[5, 1], own) {
                    pattern.bridge_replies[colour.index()] |= u8::from(at(0) == FREE) << turn;
                    pattern.is_last_link[colour.index()] |= at(0) == other;
                }
            }
        }
        pattern
    }
}

/// The cells, with each edge laid out beside them as a line of stones.
#[derive(Clone)]
pub struct PatternBoard {
    cells: [u8; LENGTH],
    steps: [isize; 6],
    patterns: &'static [RingPattern; 4096],
}

impl PatternBoard {
    pub fn empty<const W: usize>(grid: &HexGrid<W>) -> Self {
        let mut cells = [stone(Colour::Red); LENGTH];
        cells[MARGIN - 1..MARGIN + grid.size.span()].fill(stone(Colour::Blue));
        grid.all.cell_ids().for_each(|cell_id| cells[MARGIN + cell_id] = FREE);
        Self { cells, steps: grid.size.steps(), patterns: &PATTERNS }
    }

    pub fn with<const W: usize>(&self, stones: [Bitboard<W>; 2]) -> Self {
        let mut pattern_board = self.clone();
        for colour in Colour::BOTH {
            stones[colour.index()]
                .cell_ids()
                .for_each(|cell_id| pattern_board.put(cell_id, stone(colour)));
        }
        pattern_board
    }

    /// For each cell id in order, 1 if `colour` has a stone there and 0 if not.
    pub fn held_by(&self, colour: Colour) -> impl Iterator<Item = u8> {
        self.cells[MARGIN..].iter().map(move |content| content >> colour.index() & 1)
    }

    fn at(&self, cell_id: CellId) -> u8 {
        self.cells[cell_id.wrapping_add(MARGIN) % LENGTH]
    }

    fn put(&mut self, cell_id: CellId, content: u8) {
        self.cells[cell_id.wrapping_add(MARGIN) % LENGTH] = content;
    }

    fn beside(&self, cell_id: CellId, direction: usize) -> CellId {
        cell_id.wrapping_add_signed(self.steps[direction])
    }

    fn ring(&self, cell_id: CellId) -> usize {
        (0..6).fold(0, |ring, to| ring | usize::from(self.at(self.beside(cell_id, to))) << (2 * to))
    }

    fn pattern(&self, cell_id: CellId) -> RingPattern {
        self.patterns[self.ring(cell_id) % 4096]
    }

    /// Whether a stone of `colour` on `cell_id` would save one of its bridges, or cut the other's.
    pub fn is_urgent(&self, cell_id: CellId, colour: Colour) -> bool {
        self.pattern(cell_id).is_last_link[colour.index()]
    }

    /// Whether a stone of `colour` on `cell_id` would be dead after the reply in `direction`.
    fn dies(&self, cell_id: CellId, colour: Colour, direction: usize) -> bool {
        let ring = self.ring(cell_id) | usize::from(stone(colour.other())) << (2 * direction);
        self.patterns[ring % 4096].is_dead
    }

    fn free_directions(&self, cell_id: CellId) -> impl Iterator<Item = usize> {
        (0..6).filter(move |&to| self.at(self.beside(cell_id, to)) == FREE)
    }

    /// Whether one reply would make a stone of `colour` on `cell_id` useless.
    pub fn is_vulnerable(&self, cell_id: CellId, colour: Colour) -> bool {
        self.free_directions(cell_id).any(|to| self.dies(cell_id, colour, to))
    }

    /// The cells at `cell_id` that `owner` has captured: the cell itself if it is dead, or a pair
    /// in which the owner answers either cell with the other and so kills the intruder.
    fn captured(&self, cell_id: CellId, owner: Colour) -> Option<[CellId; 2]> {
        if self.pattern(cell_id).is_dead {
            return Some([cell_id; 2]);
        }
        let intruder = owner.other();
        let is_pair = |&to: &usize| {
            self.dies(cell_id, intruder, to)
                && self.dies(self.beside(cell_id, to), intruder, (to + 3) % 6)
        };
        self.free_directions(cell_id).find(is_pair).map(|to| [cell_id, self.beside(cell_id, to)])
    }

    /// Fills the dead and captured cells in and around `changed`, which leaves the winner under
    /// best play the same. Returns the first dead cell.
    pub fn fill_in<const W: usize>(
        &mut self,
        grid: &HexGrid<W>,
        stones: &mut [Bitboard<W>; 2],
        mut changed: Bitboard<W>,
    ) -> Option<CellId> {
        let mut dead = None;
        while !changed.is_empty() {
            let suspects = grid.around(std::mem::replace(&mut changed, Bitboard::NONE));
            for (cell_id, owner) in suspects.cell_ids().flat_map(|s| Colour::BOTH.map(|c| (s, c))) {
                let cells = (self.at(cell_id) == FREE).then(|| self.captured(cell_id, owner));
                if cells == Some(Some([cell_id; 2])) {
                    dead = dead.or(Some(cell_id));
                }
                for cell in cells.flatten().into_iter().flatten() {
                    self.put(cell, stone(owner));
                    stones[owner.index()] = stones[owner.index()].with(cell);
                    changed = changed.with(cell);
                }
            }
        }
        dead
    }

    /// A random playout that fills `free`. A player whose bridge is entered takes its other cell,
    /// and one whose wall is pushed along often extends it. `last` is the opponent's latest stone.
    pub fn play_out(
        &mut self,
        free: &mut [u16],
        mut mover: Colour,
        last: CellId,
        rng: &mut SmallRng,
    ) {
        let mut left = free.len();
        let mut cell_id = last;
        let mut replies = self.pattern(last).bridge_replies[mover.index()];
        while left > 0 {
            if replies == 0 {
                let index = below(left, rng);
                left -= 1;
                cell_id = usize::from(free[index]);
                free[index] = free[left];
                if self.at(cell_id) != FREE {
                    continue;
                }
            } else {
                let turn = below(6, rng);
                let twice = u32::from(replies) << 6 | u32::from(replies);
                cell_id =
                    self.beside(cell_id, (turn + (twice >> turn).trailing_zeros() as usize) % 6);
            }
            self.put(cell_id, stone(mover));
            let pattern = self.pattern(cell_id);
            mover = mover.other();
            let wall_replies = pattern.wall_replies[mover.index()] * below(2, rng) as u8;
            let bridge_replies = pattern.bridge_replies[mover.index()];
            replies = if bridge_replies == 0 { wall_replies } else { bridge_replies }
                * u8::from(!pattern.is_dead);
        }
    }

    /// A random playout for Rex. A player wants the opponent's bridges connected and their own left
    /// open, and so draws again rather than take the last link of any.
    pub fn play_out_rex(&mut self, free: &mut [u16], mut mover: Colour, rng: &mut SmallRng) {
        const DRAWS: usize = 4;
        for left in (1..=free.len()).rev() {
            let is_harmless = |&index: &usize| {
                let pattern = self.pattern(usize::from(free[index]));
                pattern.is_dead || pattern.is_last_link == [false; 2]
            };
            let harmless = (0..DRAWS).map(|_| below(left, rng)).find(is_harmless);
            let index = harmless.unwrap_or_else(|| below(left, rng));
            self.put(usize::from(free[index]), stone(mover));
            free[index] = free[left - 1];
            mover = mover.other();
        }
    }

    /// The colour that joins its edges, once every cell is filled.
    pub fn joined<const W: usize>(&self, grid: &HexGrid<W>) -> Colour {
        let (eights, _) = self.cells[MARGIN..].as_chunks::<8>();
        // Red is the low bit of each byte, and the product gathers eight of those into one byte.
        let gather = |eight: &[u8; 8]| {
            (u64::from_le_bytes(*eight) & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080)
                >> 56
        };
        let word = |word: usize| {
            eights[8 * word..][..8].iter().rev().fold(0, |bits, eight| bits << 8 | gather(eight))
        };
        let red = Bitboard::from_words(std::array::from_fn(word)) & grid.all;
        if grid.joins(Colour::Red, red) { Colour::Red } else { Colour::Blue }
    }
}

/// A random number below `limit`, by multiply and shift. Skipping the rejection step leaves a bias
/// below one in ten million.
fn below(limit: usize, rng: &mut SmallRng) -> usize {
    ((u64::from(rng.next_u32()) * limit as u64) >> 32) as usize
}
