//! Proves wins that no placement of the hidden stones can stop, by exhaustive search when few cells
//! are left.

use rustc_hash::FxHashMap;

use super::info_state::InfoState;
use crate::games::hex::bitboard::{Bitboard, CellId, HexGrid};
use crate::games::hex::{Colour, Variant};

/// The limit covers the whole 3×3 board, where Red has a sure win.
const MAX_FREE_CELLS: usize = 9;

/// The tries that win against every opponent.
pub fn tries<const W: usize>(grid: &HexGrid<W>, known: &InfoState<W>) -> Bitboard<W> {
    let free = known.free(grid);
    if free.count() > MAX_FREE_CELLS {
        return Bitboard::NONE;
    }
    let mut prover = Prover { grid, solved: FxHashMap::default(), max_states: usize::MAX };
    prover.mustplay(known).filter(|&cell_id| prover.wins_by(known, cell_id)).collect()
}

/// Whether a try of `cell_id` wins Dark Hex for `mover` against every opponent, who has `hidden`
/// stones beside those in `stones`, and the number of states that were searched. It misses a win
/// whose proof takes more than `max_states`.
pub fn is_sure_try<const W: usize>(
    grid: &HexGrid<W>,
    stones: [Bitboard<W>; 2],
    (mover, cell_id): (Colour, CellId),
    hidden: usize,
    max_states: usize,
) -> (bool, usize) {
    let known = InfoState {
        stones: stones[mover.index()],
        found: stones[mover.other().index()],
        hidden,
        ..InfoState::new(Variant::Dark, mover)
    };
    let mut prover = Prover { grid, solved: FxHashMap::default(), max_states };
    (prover.wins_by(&known, cell_id), prover.solved.len())
}

/// A memoised search against an adversary who decides where a hidden stone lies only when its cell
/// is tried.
struct Prover<'a, const W: usize> {
    grid: &'a HexGrid<W>,
    solved: FxHashMap<(Bitboard<W>, Bitboard<W>, usize), bool>,
    /// Once it has solved so many states, it takes every new one for lost.
    max_states: usize,
}

impl<const W: usize> Prover<'_, W> {
    /// The tries that are worth searching, first those on both players' shortest paths. If the
    /// opponent's next stone may be the last that such a path needs, only a try on it can help.
    fn mustplay(&self, known: &InfoState<W>) -> impl Iterator<Item = CellId> + use<W> {
        let free = known.free(self.grid);
        let own = self.grid.paths(known.colour, known.stones, free).map_or(free, |own| own.cells);
        let threat = self.grid.paths(known.colour.other(), known.found, free);
        let is_urgent = threat.is_some_and(|threat| threat.length <= known.hidden + 1);
        let theirs = threat.map_or(free, |threat| threat.cells);
        let rest = if is_urgent { Bitboard::NONE } else { free - theirs };
        [theirs & own, theirs - own, rest].into_iter().flat_map(Bitboard::cell_ids)
    }

    fn wins(&mut self, known: &InfoState<W>) -> bool {
        let key = (known.stones, known.found, known.hidden);
        if let Some(&wins) = self.solved.get(&key) {
            return wins;
        }
        if self.solved.len() >= self.max_states {
            return false;
        }
        let wins = self.mustplay(known).any(|cell_id| self.wins_by(known, cell_id));
        self.solved.insert(key, wins);
        wins
    }

    fn wins_by(&mut self, known: &InfoState<W>, cell_id: CellId) -> bool {
        let may_be_free = known.hidden < known.free(self.grid).count();
        (!may_be_free || self.wins_after_stone(*known, cell_id))
            && (known.hidden == 0 || self.wins_after_hit(*known, cell_id))
    }

    fn wins_after_stone(&mut self, mut known: InfoState<W>, cell_id: CellId) -> bool {
        known.place(cell_id);
        self.grid.joins(known.colour, known.stones) || self.wins_after_reply(known)
    }

    fn wins_after_hit(&mut self, mut known: InfoState<W>, cell_id: CellId) -> bool {
        known.find(cell_id);
        if known.variant == Variant::Abrupt {
            self.wins_after_reply(known)
        } else {
            self.wins(&known)
        }
    }

    fn wins_after_reply(&mut self, mut known: InfoState<W>) -> bool {
        known.hidden += 1;
        let threat = self.grid.paths(known.colour.other(), known.found, known.free(self.grid));
        threat.is_none_or(|paths| paths.length > known.hidden) && self.wins(&known)
    }
}
