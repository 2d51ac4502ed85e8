//! Searches a position in its canonical form, so that twins get one value.
//!
//! A position is the same game when the board is turned half round, and when it is mirrored in the
//! long diagonal with the colours exchanged, as a swap does.

use rand::rngs::SmallRng;

use super::{Candidate, Effort, Search};
use crate::games::hex::bitboard::CellId;
use crate::games::hex::{Board, Colour, Size};

/// A search of the canonical form, which answers in terms of the position that was asked about.
pub struct CanonicalSearch {
    search: Box<dyn Search>,
    size: Size,
    is_mirrored: bool,
    is_turned: bool,
}

impl CanonicalSearch {
    /// `begin` is given the canonical board, on which Red is to move.
    pub fn new(
        board: &Board,
        mover: Colour,
        begin: impl FnOnce(&Board) -> Box<dyn Search>,
    ) -> Self {
        let size = board.size();
        let is_mirrored = mover == Colour::Blue;
        let upright = if is_mirrored { board.swapped() } else { *board };
        let turned = upright.turned();
        let order =
            |board: Board| Colour::BOTH.into_iter().flat_map(move |colour| board.stones(colour));
        let is_turned = order(turned).lt(order(upright));
        let search = begin(if is_turned { &turned } else { &upright });
        Self { search, size, is_mirrored, is_turned }
    }

    /// Where a cell of the canonical board lies on the board that was asked about.
    fn restored(&self, cell_id: CellId) -> CellId {
        let cell = self.size.cell(cell_id);
        let cell = if self.is_turned { self.size.turned(cell) } else { cell };
        self.size.cell_id(if self.is_mirrored { cell.mirrored() } else { cell })
    }
}

impl Search for CanonicalSearch {
    fn run(&mut self, effort: Effort, rng: &mut SmallRng) -> usize {
        self.search.run(effort, rng)
    }

    fn winner(&self) -> Option<Colour> {
        self.search.winner().map(|winner| if self.is_mirrored { winner.other() } else { winner })
    }

    fn ranked(&self) -> Vec<Candidate> {
        let restored = |one: Candidate| Candidate { cell_id: self.restored(one.cell_id), ..one };
        self.search.ranked().into_iter().map(restored).collect()
    }

    fn main_line(&self) -> Vec<CellId> {
        self.search.main_line().into_iter().map(|cell_id| self.restored(cell_id)).collect()
    }
}
