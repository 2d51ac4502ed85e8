//! The best few moves of an open position, for someone who studies it. It takes no account of a swap.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};

use super::tree::Tree;
use super::{Effort, open};
use crate::games::hex::bits::{Grid, WIDEST};
use crate::games::hex::{Board, Cell, Colour, Move, Sight, Start, Variant};

const MOST_CANDIDATES: usize = 4;
/// The chance of a move with fewer playouts is mostly noise.
const LEAST_PLAYOUTS: f32 = 30.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    /// Best first, each with the mover's chance after it: 0 or 1 only where that is proved.
    pub candidates: Vec<(Cell, f32)>,
    /// The winner under best play, if that is proved.
    pub winner: Option<Colour>,
}

/// The same position and playouts give the same survey. The game must not be over.
pub fn survey(start: Start, effort: Effort) -> Survey {
    match start.board.size().span().div_ceil(64) {
        1 | 2 => survey_in::<2>(start, effort),
        _ => survey_in::<WIDEST>(start, effort),
    }
}

/// A winning move in Hex, if connections prove one with no search.
pub fn evident_win(board: &Board, mover: Colour) -> Option<Cell> {
    let (grid, rng) = (Grid::<WIDEST>::new(board.size()), &mut SmallRng::seed_from_u64(0));
    open::finish(&grid, board.bits(), mover, true, rng).map(|spot| grid.size.cell(spot))
}

fn survey_in<const W: usize>(start: Start, effort: Effort) -> Survey {
    let Start { variant, board, mover, .. } = start;
    let (grid, rng) = (&Grid::<W>::new(board.size()), &mut SmallRng::seed_from_u64(0));
    let reasons = variant == Variant::Open;
    if reasons && let Some(cell) = evident_win(&board, mover) {
        return Survey { candidates: vec![(cell, 1.0)], winner: Some(mover) };
    }
    let mut tree = Tree::new(grid, variant, reasons, board.bits(), mover);
    tree.search(effort, rng);
    let (winner, ranked) = (tree.winner(), tree.ranked());
    drop(tree);
    let is_telling = |&&(_, chance, playouts): &&(_, f32, f32)| match winner {
        Some(_) => chance == 1.0,
        None => chance > 0.0 && playouts >= LEAST_PLAYOUTS,
    };
    let telling = ranked.iter().filter(is_telling).take(MOST_CANDIDATES);
    let mut candidates: Vec<_> =
        telling.map(|&(spot, chance, _)| (grid.size.cell(spot), chance)).collect();
    if candidates.is_empty() {
        let advice =
            open::advise(grid, &Sight::new(Start { swap: false, ..start }), reasons, effort, rng);
        let chance = winner.map_or(advice.chance, |winner| f32::from(u8::from(winner == mover)));
        candidates.extend(if let Move::Try(cell) = advice.best {
            Some((cell, chance))
        } else {
            None
        });
    }
    Survey { candidates, winner }
}
