//! The first stones that win Hex under perfect play, on the boards that have been solved but are
//! too large to prove here. The results are those of Benzene, the solver of the University of
//! Alberta's Hex group.

use rand::rngs::SmallRng;

use super::{Candidate, Effort, Search};
use crate::games::hex::bitboard::CellId;
use crate::games::hex::{Board, Cell, Colour, Size, Variant};

/// The least chance that is given to a player who wins under perfect play.
const LEAST_WINNING_CHANCE: f32 = 0.51;

/// Red's winning first stones, without their twins.
fn winning_stones(variant: Variant, size: Size) -> Option<Vec<Cell>> {
    let cells = match (variant, size.get()) {
        (Variant::Open, 6) => "f1 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3 f3",
        (Variant::Open, 7) => "g1 c2 e2 f2 g2 b3 c3 d3 e3 f3 a4 b4 c4 d4",
        (Variant::Open, 8) => "h1 g2 h2 b3 c3 d3 e3 f3 g3 b4 c4 d4 e4 f4 g4 h4",
        _ => return None,
    };
    Some(cells.split(' ').map(|cell| cell.parse().expect("it is a cell")).collect())
}

/// Whether the book has this board.
pub fn is_solved(variant: Variant, size: Size) -> bool {
    winning_stones(variant, size).is_some()
}

/// Whether `mover` wins, if the board is in the book and has only the other's first stone.
fn mover_wins(variant: Variant, board: &Board, mover: Colour) -> Option<bool> {
    let board = if mover == Colour::Red { board.swapped() } else { *board };
    let stone = board.stones(Colour::Red).next().filter(|_| board.count() == 1)?;
    let wins = winning_stones(variant, board.size())?;
    Some(!wins.contains(&stone) && !wins.contains(&board.size().turned(stone)))
}

/// `search`, with its chances kept on the side of a half that the book says.
pub fn correct(
    search: Box<dyn Search>,
    variant: Variant,
    board: &Board,
    mover: Colour,
) -> Box<dyn Search> {
    match mover_wins(variant, board, mover) {
        Some(mover_wins) => Box::new(CorrectedSearch { search, mover_wins }),
        None => search,
    }
}

struct CorrectedSearch {
    search: Box<dyn Search>,
    mover_wins: bool,
}

impl Search for CorrectedSearch {
    fn run(&mut self, effort: Effort, rng: &mut SmallRng) -> usize {
        self.search.run(effort, rng)
    }

    fn winner(&self) -> Option<Colour> {
        self.search.winner()
    }

    fn ranked(&self) -> Vec<Candidate> {
        let mut moves = self.search.ranked();
        match self.mover_wins {
            true => moves[0].chance = moves[0].chance.max(LEAST_WINNING_CHANCE),
            false => {
                let most = 1.0 - LEAST_WINNING_CHANCE;
                moves.iter_mut().for_each(|one| one.chance = one.chance.min(most));
            }
        }
        moves
    }

    fn main_line(&self) -> Vec<CellId> {
        self.search.main_line()
    }
}
