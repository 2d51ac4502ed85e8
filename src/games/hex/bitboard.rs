//! Bitboards. Each row has one spare bit, so that no shift wraps into the next row.
//!
//! `W` is the number of 64-bit words. The robots pick the fewest that hold the board.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use rand::{Rng, RngExt};

use super::{Cell, Colour, Size};

/// Enough words for the largest board.
pub const MAX_WORDS: usize = 6;

/// A cell's bit index in a [`Bitboard`].
pub type CellId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bitboard<const W: usize>([u64; W]);

impl<const W: usize> Bitboard<W> {
    pub const NONE: Self = Self([0; W]);

    pub fn from_words(words: [u64; W]) -> Self {
        Self(words)
    }

    pub fn only(cell_id: CellId) -> Self {
        Self(array::from_fn(|word| u64::from(word == cell_id / 64) << (cell_id % 64)))
    }

    pub fn with(self, cell_id: CellId) -> Self {
        self | Self::only(cell_id)
    }

    pub fn has(self, cell_id: CellId) -> bool {
        self.0[cell_id / 64] >> (cell_id % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// These cells, or `fallback` if there are none.
    pub fn or_else(self, fallback: Self) -> Self {
        if self.is_empty() { fallback } else { self }
    }

    pub fn cell_ids(mut self) -> impl Iterator<Item = CellId> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(word * 64 + bit)
        })
    }

    pub fn choose(self, rng: &mut impl Rng) -> Option<CellId> {
        self.cell_ids().nth(rng.random_range(0..self.count().max(1)))
    }

    /// The same cells in another number of words, which must be enough for them.
    pub fn resized<const V: usize>(self) -> Bitboard<V> {
        Bitboard(array::from_fn(|word| self.0.get(word).copied().unwrap_or(0)))
    }

    fn forward(self, by: usize) -> Self {
        let carry = |word: usize| if word > 0 { self.0[word - 1] >> (64 - by) } else { 0 };
        Self(array::from_fn(|word| self.0[word] << by | carry(word)))
    }

    fn back(self, by: usize) -> Self {
        let carry = |word: usize| if word + 1 < W { self.0[word + 1] << (64 - by) } else { 0 };
        Self(array::from_fn(|word| self.0[word] >> by | carry(word)))
    }

    fn shifted(self, by: isize) -> Self {
        if by > 0 { self.forward(by.unsigned_abs()) } else { self.back(by.unsigned_abs()) }
    }
}

impl<const W: usize> BitOr for Bitboard<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> BitAnd for Bitboard<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> Sub for Bitboard<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<const W: usize> FromIterator<CellId> for Bitboard<W> {
    fn from_iter<I: IntoIterator<Item = CellId>>(cell_ids: I) -> Self {
        cell_ids.into_iter().fold(Self::NONE, Self::with)
    }
}

impl Size {
    fn stride(self) -> usize {
        usize::from(self.get()) + 1
    }

    /// How many bits a board of this size spans.
    pub(super) fn span(self) -> usize {
        usize::from(self.get()) * self.stride()
    }

    pub(super) fn cell_id(self, cell: Cell) -> CellId {
        usize::from(cell.row) * self.stride() + usize::from(cell.column)
    }

    pub(super) fn cell(self, cell_id: CellId) -> Cell {
        Cell { column: (cell_id % self.stride()) as u8, row: (cell_id / self.stride()) as u8 }
    }

    /// The offsets from a cell's id to its six neighbours', clockwise from the upper left.
    pub(super) fn steps(self) -> [isize; 6] {
        let stride = self.stride() as isize;
        [-stride, 1 - stride, 1, stride, stride - 1, -1]
    }
}

/// The masks and the geometry of one size of board.
#[derive(Clone, Copy)]
pub struct HexGrid<const W: usize> {
    pub size: Size,
    pub all: Bitboard<W>,
    edges: [[Bitboard<W>; 2]; 2],
}

/// The shortest ways for one colour to join its edges.
#[derive(Clone, Copy)]
pub struct Paths<const W: usize> {
    /// How many more stones it takes.
    pub length: usize,
    /// The free cells that lie on any of them.
    pub cells: Bitboard<W>,
}

impl<const W: usize> HexGrid<W> {
    pub fn new(size: Size) -> Self {
        let ends = [0, size.get() - 1];
        let rows = ends.map(|end| size.row(end).map(|cell| size.cell_id(cell)).collect());
        let columns = ends.map(|end| size.row(end).map(|c| size.cell_id(c.mirrored())).collect());
        let all = size.cells().map(|cell| size.cell_id(cell)).collect();
        Self { size, all, edges: [rows, columns] }
    }

    /// The cells along each of a colour's two edges.
    pub fn edges(&self, colour: Colour) -> [Bitboard<W>; 2] {
        self.edges[colour.index()]
    }

    /// The cells that hold neither colour's `stones`.
    pub fn free(&self, stones: [Bitboard<W>; 2]) -> Bitboard<W> {
        self.all - stones[0] - stones[1]
    }

    /// `cells` and their neighbours.
    pub fn around(&self, cells: Bitboard<W>) -> Bitboard<W> {
        let right = cells | cells.forward(1);
        let left = cells | cells.back(1);
        let stride = self.size.stride();
        (right | left | right.back(stride) | left.forward(stride)) & self.all
    }

    /// Flood fill: `from`, and every cell of `through` that is connected to it.
    pub fn flood(&self, mut from: Bitboard<W>, through: Bitboard<W>) -> Bitboard<W> {
        loop {
            let grown = from | self.around(from) & through;
            if grown == from {
                return from;
            }
            from = grown;
        }
    }

    pub fn joins(&self, colour: Colour, stones: Bitboard<W>) -> bool {
        let [near, far] = self.edges(colour);
        self.flood(near & stones, stones).intersects(far)
    }

    /// The free cells that form a bridge with one of `stones`, by sharing two free neighbours with
    /// it.
    pub fn bridges(&self, stones: Bitboard<W>, free: Bitboard<W>) -> Bitboard<W> {
        self.spans(stones, free) & free
    }

    /// The far ends of all bridges from `stones`, including cells that are taken or off the board.
    pub fn spans(&self, stones: Bitboard<W>, free: Bitboard<W>) -> Bitboard<W> {
        let steps = self.size.steps();
        let beside = steps.map(|step| stones.shifted(step) & free);
        let ends = (0..6).map(|one| {
            let next = (one + 1) % 6;
            beside[one].shifted(steps[next]) & beside[next].shifted(steps[one])
        });
        ends.fold(Bitboard::NONE, Bitboard::bitor)
    }

    /// The cells that touch two adjacent cells of `cells`.
    pub fn beside_two(&self, cells: Bitboard<W>) -> Bitboard<W> {
        let beside = self.size.steps().map(|step| cells.shifted(step));
        (0..6).fold(Bitboard::NONE, |found, one| found | beside[one] & beside[(one + 1) % 6])
            & self.all
    }

    /// The shortest paths of `colour`, which has `stones` and may take `free`, unless it is cut
    /// off.
    pub fn paths(
        &self,
        colour: Colour,
        stones: Bitboard<W>,
        free: Bitboard<W>,
    ) -> Option<Paths<W>> {
        self.paths_beyond(self.flood(self.edges(colour)[0] & stones, stones), colour, stones, free)
    }

    /// One layer of breadth-first search beyond `reached`. On the way back, it keeps the cells of
    /// the layer that lie on a shortest path.
    fn paths_beyond(
        &self,
        reached: Bitboard<W>,
        colour: Colour,
        stones: Bitboard<W>,
        free: Bitboard<W>,
    ) -> Option<Paths<W>> {
        let [near, far] = self.edges(colour);
        if reached.intersects(far) {
            return Some(Paths { length: 0, cells: Bitboard::NONE });
        }
        let layer = ((self.around(reached) | near) & free) - reached;
        if layer.is_empty() {
            return None;
        }
        let further = self.flood(reached | layer, stones);
        let rest = self.paths_beyond(further, colour, stones, free)?;
        let goal = if rest.length == 0 { far } else { self.around(rest.cells) };
        let passed = (further - reached) & stones;
        let cells = (goal | self.around(self.flood(goal & passed, passed))) & layer;
        Some(Paths { length: rest.length + 1, cells: rest.cells | cells })
    }
}
