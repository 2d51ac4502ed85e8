//! Stones on a board, and the chains they form.

use super::bits::{Bits, Grid, WIDEST};
use super::{Cell, Colour, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    stones: [Bits<WIDEST>; 2],
}

impl Board {
    pub fn empty(size: Size) -> Self {
        Self { size, stones: [Bits::NONE; 2] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn at(&self, cell: Cell) -> Option<Colour> {
        let has = |colour: &Colour| self.stones[colour.index()].has(self.size.spot(cell));
        self.size.holds(cell).then(|| Colour::BOTH.into_iter().find(has)).flatten()
    }

    /// Puts a stone on `cell`, or clears it. A cell off the board is left alone.
    pub fn set(&mut self, cell: Cell, stone: Option<Colour>) {
        if self.size.holds(cell) {
            let bit = Bits::only(self.size.spot(cell));
            self.stones = Colour::BOTH.map(|colour| match self.stones[colour.index()] {
                stones if stone == Some(colour) => stones | bit,
                stones => stones - bit,
            });
        }
    }

    /// The stones of one colour, in reading order.
    pub fn stones(&self, colour: Colour) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        self.stones[colour.index()].spots().map(move |spot| size.cell(spot))
    }

    pub fn count(&self) -> usize {
        (self.stones[0] | self.stones[1]).count()
    }

    /// The board with every stone mirrored in the long diagonal and given to the other colour.
    pub fn swapped(&self) -> Self {
        let mirror = |colour| self.stones(colour).map(|c| self.size.spot(c.mirrored())).collect();
        Self { size: self.size, stones: [mirror(Colour::Blue), mirror(Colour::Red)] }
    }

    /// The colour that has joined its edges.
    pub fn joined(&self) -> Option<Colour> {
        let grid = Grid::new(self.size);
        Colour::BOTH.into_iter().find(|&colour| grid.joins(colour, self.stones[colour.index()]))
    }

    /// The stones on the shortest chains from edge to edge. Empty until a colour has one.
    pub fn chain(&self) -> Vec<Cell> {
        let grid = Grid::new(self.size);
        let chain = |colour: Colour| grid.paths(colour, Bits::NONE, self.stones[colour.index()]);
        let chains = Colour::BOTH.into_iter().filter_map(chain);
        chains.flat_map(|chain| chain.cells.spots()).map(|spot| self.size.cell(spot)).collect()
    }

    /// Red's stones and Blue's, in as few words as the caller has found to be enough.
    pub(super) fn bits<const W: usize>(&self) -> [Bits<W>; 2] {
        self.stones.map(Bits::resized)
    }
}
