//! The best few moves of an open position, for the study board. It ignores the swap rule.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};

use super::{Candidate, Effort, Search, open};
use crate::games::Level;
use crate::games::hex::bitboard::{HexGrid, MAX_WORDS};
use crate::games::hex::{Board, Cell, Colour, Size, Start};

const MAX_CANDIDATES: usize = 4;
/// The chance of a move with fewer playouts is mostly noise.
const MIN_PLAYOUTS: usize = 10;

/// The result of a [`TopMovesSearch`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TopMoves {
    /// Best first, each with the mover's chance after it: 0 or 1 only where that is proved.
    pub candidates: Vec<(Cell, f32)>,
    /// The winner under best play, if that is proved.
    pub winner: Option<Colour>,
}

/// The analysis of a position whose game is not over, which can be run a little at a time. The same
/// position and playouts give the same result.
pub struct TopMovesSearch {
    size: Size,
    search: Box<dyn Search>,
    rng: SmallRng,
}

impl TopMovesSearch {
    pub fn new(Start { variant, board, mover, .. }: Start) -> Self {
        let mut rng = SmallRng::seed_from_u64(0);
        let search = open::begin_search(variant, &board, mover, Level::Top, &mut rng);
        Self { size: board.size(), search, rng }
    }

    /// Adds `effort` to the search.
    pub fn run(&mut self, effort: Effort) {
        self.search.run(effort, &mut self.rng);
    }

    pub fn result(&self) -> TopMoves {
        let moves = self.search.ranked();
        let winner = self.search.winner();
        let is_telling = |other: &&Candidate| match winner {
            Some(_) => other.chance == 1.0,
            None => other.chance > 0.0 && other.playouts >= MIN_PLAYOUTS,
        };
        let telling = moves[..1].iter().chain(moves[1..].iter().filter(is_telling));
        let shown = |one: &Candidate| (self.size.cell(one.cell_id), one.chance);
        TopMoves { candidates: telling.take(MAX_CANDIDATES).map(shown).collect(), winner }
    }
}

/// A winning move in open Hex, if H-search alone proves one.
pub fn proven_win(board: &Board, mover: Colour) -> Option<Cell> {
    let grid = HexGrid::<MAX_WORDS>::new(board.size());
    let rng = &mut SmallRng::seed_from_u64(0);
    open::next_winning_move(&grid, board.bits(), mover, true, rng)
        .map(|cell_id| grid.size.cell(cell_id))
}
