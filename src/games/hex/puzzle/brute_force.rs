//! The plain check of a dark puzzle, for tests and benchmarks. It lists every placing of the hidden
//! stones, and shares no reasoning with the search that made the puzzle.

use rustc_hash::FxHashMap;

use super::Question;
use crate::games::hex::bitboard::{Bitboard, CellId, HexGrid};
use crate::games::hex::{Cell, Colour};

/// Each placing of the opponent's stones that the solver still holds possible, in order.
type Placings = Vec<u64>;

struct BruteForce {
    grid: HexGrid<1>,
    colour: Colour,
    solved: FxHashMap<(u64, Placings), bool>,
}

/// The tries that win against every placing and every later move, in reading order, for a solver
/// who learns only what their own tries hit. The board must fit one word.
pub fn sure_tries(question: &Question) -> Vec<Cell> {
    let size = question.size();
    let board = question.board();
    let word = |colour| board.stones(colour).map(|cell| 1 << size.cell_id(cell)).sum();
    let colour = question.mover();
    let own = word(colour);
    let mut search = BruteForce { grid: HexGrid::new(size), colour, solved: FxHashMap::default() };
    let mut placings = vec![word(colour.other())];
    for _ in 0..question.hidden() {
        placings = search.with_one_more(own, &placings);
    }
    placings.retain(|&theirs| !search.joins(colour.other(), theirs));
    let free = size.cells().filter(|&cell| board.at(cell).is_none());
    free.filter(|&cell| search.wins_by(own, &placings, size.cell_id(cell))).collect()
}

impl BruteForce {
    fn joins(&self, colour: Colour, stones: u64) -> bool {
        self.grid.joins(colour, Bitboard::from_words([stones]))
    }

    fn free(&self, taken: u64) -> Bitboard<1> {
        self.grid.all - Bitboard::from_words([taken])
    }

    fn with_one_more(&self, own: u64, placings: &[u64]) -> Placings {
        let grown = |&theirs: &u64| {
            self.free(own | theirs).cell_ids().map(move |cell_id| theirs | 1 << cell_id)
        };
        let mut placings: Placings = placings.iter().flat_map(grown).collect();
        placings.sort_unstable();
        placings.dedup();
        placings
    }

    /// Every cell that looks free. Those on the solver's shortest paths come first, for speed.
    fn tries(&self, own: u64, found: u64) -> impl Iterator<Item = CellId> + use<> {
        let free = self.free(own | found);
        let paths = self.grid.paths(self.colour, Bitboard::from_words([own]), free);
        let first = paths.map_or(free, |paths| paths.cells);
        first.cell_ids().chain((free - first).cell_ids())
    }

    fn wins(&mut self, own: u64, placings: Placings) -> bool {
        let key = (own, placings);
        if let Some(&wins) = self.solved.get(&key) {
            return wins;
        }
        let found = key.1.iter().fold(u64::MAX, |found, theirs| found & theirs);
        let wins = self.tries(own, found).any(|cell_id| self.wins_by(own, &key.1, cell_id));
        self.solved.insert(key, wins);
        wins
    }

    fn wins_by(&mut self, own: u64, placings: &[u64], cell_id: CellId) -> bool {
        let (hit, missed): (Placings, Placings) =
            placings.iter().partition(|&&theirs| theirs >> cell_id & 1 == 1);
        (missed.is_empty() || self.wins_after_stone(own | 1 << cell_id, &missed))
            && (hit.is_empty() || self.wins(own, hit))
    }

    fn wins_after_stone(&mut self, own: u64, placings: &[u64]) -> bool {
        if self.joins(self.colour, own) {
            return true;
        }
        let opponent = self.colour.other();
        let can_join = |&theirs: &u64| {
            let free = self.free(own | theirs);
            let paths = self.grid.paths(opponent, Bitboard::from_words([theirs]), free);
            paths.is_some_and(|paths| paths.length <= 1)
        };
        !placings.iter().any(can_join) && self.wins(own, self.with_one_more(own, placings))
    }
}
