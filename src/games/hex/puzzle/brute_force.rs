//! The plain check of a dark puzzle, for tests and benchmarks. It lists every placing of the hidden
//! stones, and shares no reasoning with the search that made the puzzle.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::Question;
use crate::games::hex::bitboard::{Bitboard, CellId, HexGrid};
use crate::games::hex::{Cell, Colour};

/// Each placing of the opponent's stones that the solver still holds possible, as a bitboard's word.
type Placings = BTreeSet<u64>;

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
    let mut placings = Placings::from([word(colour.other())]);
    for _ in 0..question.hidden() {
        placings = search.with_one_more(own, &placings).collect();
    }
    placings.retain(|&theirs| !search.joins(colour.other(), theirs));
    let free = size.cells().filter(|&cell| board.at(cell).is_none());
    free.filter(|&cell| search.wins_by(own, &placings, size.cell_id(cell))).collect()
}

impl BruteForce {
    fn joins(&self, colour: Colour, stones: u64) -> bool {
        self.grid.joins(colour, Bitboard::from_words([stones]))
    }

    fn free(&self, taken: u64) -> impl Iterator<Item = CellId> + use<> {
        (self.grid.all - Bitboard::from_words([taken])).cell_ids()
    }

    fn with_one_more(&self, own: u64, placings: &Placings) -> impl Iterator<Item = u64> {
        placings.iter().flat_map(move |&theirs| {
            self.free(own | theirs).map(move |cell_id| theirs | 1 << cell_id)
        })
    }

    fn wins(&mut self, own: u64, placings: Placings) -> bool {
        let key = (own, placings);
        if let Some(&wins) = self.solved.get(&key) {
            return wins;
        }
        let known = key.1.iter().fold(u64::MAX, |known, theirs| known & theirs);
        let wins = self.free(own | known).any(|cell_id| self.wins_by(own, &key.1, cell_id));
        self.solved.insert(key, wins);
        wins
    }

    fn wins_by(&mut self, own: u64, placings: &Placings, cell_id: CellId) -> bool {
        let (hit, missed): (Placings, Placings) =
            placings.iter().partition(|&&theirs| theirs >> cell_id & 1 == 1);
        (missed.is_empty() || self.wins_after_stone(own | 1 << cell_id, &missed))
            && (hit.is_empty() || self.wins(own, hit))
    }

    fn wins_after_stone(&mut self, own: u64, placings: &Placings) -> bool {
        if self.joins(self.colour, own) {
            return true;
        }
        let is_lost = |theirs: u64| self.joins(self.colour.other(), theirs);
        if self.with_one_more(own, placings).any(is_lost) {
            return false;
        }
        let replies = self.with_one_more(own, placings).collect();
        self.wins(own, replies)
    }
}
