//! The best few moves of an open position, for the study board, with what can be proved of it. It
//! ignores the swap rule.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};

use super::connections::{self, Connection};
use super::{Candidate, Effort, Search, open};
use crate::games::Level;
use crate::games::hex::{Board, Cell, Colour, Start, Variant};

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
    /// The main line: the moves that the search expects, from the first of the candidates.
    pub line: Vec<Cell>,
    /// In Hex, the free cells that are enough for the proved winner, if the solver has found them.
    pub winning_cells: Option<Vec<Cell>>,
    /// In Hex, the connections of the proved winner, or else of both colours.
    pub connections: Vec<Connection>,
}

/// The analysis of a position whose game is not over, which can be run a little at a time. The same
/// position and playouts give the same result.
pub struct TopMovesSearch {
    start: Start,
    search: Box<dyn Search>,
    rng: SmallRng,
}

impl TopMovesSearch {
    pub fn new(start: Start) -> Self {
        let Start { variant, board, mover, .. } = start;
        let mut rng = SmallRng::seed_from_u64(0);
        let search = open::begin_search(variant, &board, mover, Level::Top, &mut rng);
        Self { start, search, rng }
    }

    /// Adds `effort` to the search.
    pub fn run(&mut self, effort: Effort) {
        self.search.run(effort, &mut self.rng);
    }

    /// What has been found. Proving its verdict once more, for the cells that it needs, can take a
    /// quarter of a second.
    pub fn result(&self) -> TopMoves {
        let Start { variant, board, mover, .. } = self.start;
        let candidates = self.candidates(&board);
        let winner = self.search.winner();
        let line = self.search.main_line().into_iter().map(|cell_id| board.size().cell(cell_id));
        let line: Vec<_> = line.collect();
        let mut found = TopMoves { candidates, winner, line, ..TopMoves::default() };
        if variant == Variant::Open {
            let best = found.candidates[0].0;
            let cells = winner.and_then(|it| connections::winning_cells(&board, mover, it, best));
            let colours = Colour::BOTH.into_iter().filter(|it| winner != Some(it.other()));
            let of = |colour| connections::connections(&board, colour, cells.as_deref());
            found.connections = colours.flat_map(of).collect();
            found.winning_cells = cells;
        }
        found
    }

    fn candidates(&self, board: &Board) -> Vec<(Cell, f32)> {
        let moves = self.search.ranked();
        let winner = self.search.winner();
        let is_telling = |other: &&Candidate| match winner {
            Some(_) => other.chance == 1.0,
            None => other.chance > 0.0 && other.playouts >= MIN_PLAYOUTS,
        };
        let size = board.size();
        let mut candidates: Vec<(Cell, f32)> = Vec::new();
        // Of two twins, the one that the search looked at most gives the chance of both.
        for one in moves[..1].iter().chain(moves[1..].iter().filter(is_telling)) {
            let cell = size.cell(one.cell_id);
            let twin = size.turned(cell);
            let has_twin = twin != cell && board.are_twins(cell, twin);
            let cells: &[Cell] = if has_twin { &[cell, twin] } else { &[cell] };
            let is_new = candidates.iter().all(|&(listed, _)| listed != cell);
            if is_new && candidates.len() + cells.len() <= MAX_CANDIDATES {
                // A move that was looked at less may seem better than the choice, by luck.
                let chance = one.chance.min(moves[0].chance);
                candidates.extend(cells.iter().map(|&cell| (cell, chance)));
            }
        }
        candidates.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        candidates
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
        search.run(Effort::of_playouts(250));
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
