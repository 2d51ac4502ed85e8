//! The best few moves of an open position, for the study board. It ignores the swap rule.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};

use super::{Candidate, Effort, Search, open};
use crate::games::Level;
use crate::games::hex::{Board, Cell, Colour, Start};

const MAX_CANDIDATES: usize = 4;
/// The chance of a move with fewer playouts is mostly noise.
const MIN_PLAYOUTS: usize = 10;

/// The result of a [`TopMovesSearch`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TopMoves {
    /// Each with the mover's chance after it, the highest first: 0 or 1 only where that is proved.
    pub candidates: Vec<(Cell, f32)>,
    /// The winner under best play, if that is proved.
    pub winner: Option<Colour>,
}

/// The analysis of a position whose game is not over, which can be run a little at a time. The same
/// position and playouts give the same result.
pub struct TopMovesSearch {
    board: Board,
    search: Box<dyn Search>,
    rng: SmallRng,
}

impl TopMovesSearch {
    pub fn new(Start { variant, board, mover, .. }: Start) -> Self {
        let mut rng = SmallRng::seed_from_u64(0);
        let search = open::begin_search(variant, &board, mover, Level::Top, &mut rng);
        Self { board, search, rng }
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
        let size = self.board.size();
        let mut candidates: Vec<(Cell, f32)> = Vec::new();
        // Of two twins, the one that the search looked at most gives the chance of both.
        for one in moves[..1].iter().chain(moves[1..].iter().filter(is_telling)) {
            let cell = size.cell(one.cell_id);
            let twin = size.turned(cell);
            let has_twin = twin != cell && self.board.are_twins(cell, twin);
            let cells: &[Cell] = if has_twin { &[cell, twin] } else { &[cell] };
            let is_new = candidates.iter().all(|&(listed, _)| listed != cell);
            if is_new && candidates.len() + cells.len() <= MAX_CANDIDATES {
                candidates.extend(cells.iter().map(|&cell| (cell, one.chance)));
            }
        }
        candidates.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        TopMoves { candidates, winner }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hex::Variant;
    use crate::games::hex::tests::{position, size};

    fn top_moves(variant: Variant, moves: &str) -> Vec<(Cell, f32)> {
        let position = position(7, variant, moves);
        let start = Start { board: *position.board(), mover: position.mover(), ..position.start() };
        let mut search = TopMovesSearch::new(start);
        search.run(Effort::of_playouts(if variant == Variant::Rex { 2_000 } else { 250 }));
        search.result().candidates
    }

    #[test]
    fn the_moves_are_listed_by_their_chances() {
        for variant in [Variant::Open, Variant::Rex] {
            for moves in ["a1", "d4", "c2 d4", "b6 d4 c3", "a4 e3 d3 c5"] {
                let listed = top_moves(variant, moves);
                assert!(listed.is_sorted_by(|one, next| one.1 >= next.1), "{moves}: {listed:?}");
            }
        }
    }

    #[test]
    fn twins_have_one_chance() {
        let turned = |&(cell, chance): &(Cell, f32)| (size(7).turned(cell), chance);
        for variant in [Variant::Open, Variant::Rex] {
            let listed = top_moves(variant, "d4");
            assert!(listed.iter().all(|one| listed.contains(&turned(one))), "{listed:?}");
            let twins: Vec<_> = top_moves(variant, "c2").iter().map(turned).collect();
            assert_eq!(top_moves(variant, "e6"), twins);
        }
    }
}
