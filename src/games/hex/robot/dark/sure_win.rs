//! Wins that no placing of the hidden stones can stop, where few enough cells are left to prove one.

use rustc_hash::FxHashMap;

use super::knowledge::Knowledge;
use crate::games::hex::Variant;
use crate::games::hex::bits::{Bits, Grid, Spot};

/// The whole of the smallest board, where Red has a sure win.
const MOST_FREE_CELLS: usize = 9;

/// The tries that win against every opponent.
pub fn tries<const W: usize>(grid: &Grid<W>, known: &Knowledge<W>) -> Bits<W> {
    let free = known.free(grid);
    if free.count() > MOST_FREE_CELLS {
        return Bits::NONE;
    }
    let mut proof = Proof { grid, solved: FxHashMap::default() };
    free.spots().filter(|&spot| proof.wins_by(known, spot)).collect()
}

/// A game against an opponent who decides where a hidden stone lies only when it is tried.
struct Proof<'a, const W: usize> {
    grid: &'a Grid<W>,
    solved: FxHashMap<(Bits<W>, Bits<W>, usize), bool>,
}

impl<const W: usize> Proof<'_, W> {
    fn wins(&mut self, known: &Knowledge<W>) -> bool {
        let key = (known.stones, known.found, known.hidden);
        if let Some(&wins) = self.solved.get(&key) {
            return wins;
        }
        let wins = known.free(self.grid).spots().any(|spot| self.wins_by(known, spot));
        self.solved.insert(key, wins);
        wins
    }

    fn wins_by(&mut self, known: &Knowledge<W>, spot: Spot) -> bool {
        let may_be_free = known.hidden < known.free(self.grid).count();
        (!may_be_free || self.wins_after_stone(*known, spot))
            && (known.hidden == 0 || self.wins_after_hit(*known, spot))
    }

    fn wins_after_stone(&mut self, mut known: Knowledge<W>, spot: Spot) -> bool {
        known.place(spot);
        self.grid.joins(known.colour, known.stones) || self.wins_after_reply(known)
    }

    fn wins_after_hit(&mut self, mut known: Knowledge<W>, spot: Spot) -> bool {
        known.find(spot);
        if known.variant == Variant::Abrupt {
            self.wins_after_reply(known)
        } else {
            self.wins(&known)
        }
    }

    fn wins_after_reply(&mut self, mut known: Knowledge<W>) -> bool {
        known.hidden += 1;
        let threat = self.grid.paths(known.colour.other(), known.found, known.free(self.grid));
        threat.is_none_or(|paths| paths.length > known.hidden) && self.wins(&known)
    }
}
