//! Stones on a board, and the chains they form.

use std::sync::LazyLock;

use super::bitboard::{Bitboard, HexGrid, MAX_WORDS};
use super::{Cell, Colour, Size};

/// The stones on a board of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    stones: [Bitboard<MAX_WORDS>; 2],
}

impl Board {
    pub fn empty(size: Size) -> Self {
        Self { size, stones: [Bitboard::NONE; 2] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The colour of the stone on `cell`, if any.
    pub fn at(&self, cell: Cell) -> Option<Colour> {
        let has = |colour: &Colour| self.stones[colour.index()].has(self.size.cell_id(cell));
        self.size.holds(cell).then(|| Colour::BOTH.into_iter().find(has)).flatten()
    }

    /// Puts a stone on `cell`, or clears it. A cell off the board is left alone.
    pub fn set(&mut self, cell: Cell, stone: Option<Colour>) {
        if self.size.holds(cell) {
            let bit = Bitboard::only(self.size.cell_id(cell));
            self.stones = Colour::BOTH.map(|colour| match self.stones[colour.index()] {
                stones if stone == Some(colour) => stones | bit,
                stones => stones - bit,
            });
        }
    }

    /// The stones of one colour, in reading order.
    pub fn stones(&self, colour: Colour) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        self.stones[colour.index()].cell_ids().map(move |cell_id| size.cell(cell_id))
    }

    /// The number of stones of both colours.
    pub fn count(&self) -> usize {
        (self.stones[0] | self.stones[1]).count()
    }

    /// The cells that hold something else than on `before`, a board of the same size.
    pub fn changes_from(&self, before: &Self) -> impl Iterator<Item = Cell> + use<> {
        let differ = |index: usize| {
            let [now, then] = [self.stones[index], before.stones[index]];
            (now - then) | (then - now)
        };
        let size = self.size;
        (differ(0) | differ(1)).cell_ids().map(move |cell_id| size.cell(cell_id))
    }

    /// How many stones stand on `other` too, in the same colour.
    pub fn shared_with(&self, other: &Self) -> usize {
        self.stones.iter().zip(other.stones).map(|(&own, others)| (own & others).count()).sum()
    }

    /// The board with every stone mirrored in the long diagonal and given to the other colour.
    pub fn swapped(&self) -> Self {
        let mirror =
            |colour| self.stones(colour).map(|c| self.size.cell_id(c.mirrored())).collect();
        Self { size: self.size, stones: [mirror(Colour::Blue), mirror(Colour::Red)] }
    }

    /// The board turned half round, which leaves each colour its edges.
    pub fn turned(&self) -> Self {
        let size = self.size;
        let turn = |colour| self.stones(colour).map(|c| size.cell_id(size.turned(c))).collect();
        Self { size, stones: Colour::BOTH.map(turn) }
    }

    /// Whether playing `one` and playing `other` are the same move, but for a half turn.
    pub fn are_twins(&self, one: Cell, other: Cell) -> bool {
        self.size.turned(one) == other && self.turned() == *self
    }

    /// The colour that has joined its edges.
    pub fn joined(&self) -> Option<Colour> {
        let grid = self.grid();
        Colour::BOTH.into_iter().find(|&colour| grid.joins(colour, self.stones[colour.index()]))
    }

    /// The stones on the shortest chains from edge to edge. Empty until a colour has one.
    pub fn chain(&self) -> Vec<Cell> {
        let grid = self.grid();
        let chain =
            |colour: Colour| grid.paths(colour, Bitboard::NONE, self.stones[colour.index()]);
        let chains = Colour::BOTH.into_iter().filter_map(chain);
        chains
            .flat_map(|chain| chain.cells.cell_ids())
            .map(|cell_id| self.size.cell(cell_id))
            .collect()
    }

    /// The board's geometry. It is kept, since replaying a game asks for it at every ply.
    fn grid(&self) -> &'static HexGrid<MAX_WORDS> {
        static GRIDS: LazyLock<Vec<HexGrid<MAX_WORDS>>> =
            LazyLock::new(|| Size::RANGE.flat_map(Size::try_from).map(HexGrid::new).collect());
        &GRIDS[usize::from(self.size.get() - Size::RANGE.start())]
    }

    /// Red's stones and Blue's as bitboards. `W` words must be enough for the board.
    pub(super) fn bits<const W: usize>(&self) -> [Bitboard<W>; 2] {
        self.stones.map(Bitboard::resized)
    }
}
