//! Tiles that are off the board, counted by kind.

use crate::games::words::generator::{Grid, bits};
use crate::games::words::leave::KINDS;
use crate::games::words::{Square, TileSet};

#[derive(Clone, Copy)]
pub struct Pool {
    pub set: TileSet,
    /// By each kind's index in the set.
    pub counts: [u8; KINDS],
    pub len: usize,
}

impl Pool {
    /// The tiles in the bag and on all the racks.
    pub fn unplayed(grid: &Grid) -> Self {
        let set = grid.lexicon.set();
        let mut pool = Self { set, counts: [0; KINDS], len: 0 };
        for (count, kind) in pool.counts.iter_mut().zip(set.kinds()) {
            *count = kind.count as u8;
            pool.len += usize::from(*count);
        }
        for row in &grid.lanes[..Square::SIDE] {
            for at in bits(row.filled).map(usize::from) {
                pool.remove(if row.points[at] == 0 { set.blank() } else { row.letters[at] });
            }
        }
        pool
    }

    pub fn remove(&mut self, place: u8) {
        let count = &mut self.counts[usize::from(place)];
        self.len -= usize::from(*count > 0);
        *count = count.saturating_sub(1);
    }

    /// A bit for each letter that these tiles can put down.
    pub fn letters(&self) -> u32 {
        let has = |place: &u8| self.counts[usize::from(*place)] > 0;
        match has(&self.set.blank()) {
            true => self.set.alphabet(),
            false => bits(self.set.alphabet()).filter(has).map(|letter| 1 << letter).sum(),
        }
    }
}
