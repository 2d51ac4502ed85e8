//! Every play that a rack has on a board.
//!
//! What the rack can spell from the start of a word is worked out once, and then tried before each
//! run of tiles on the board. The search takes a blank only for a letter that the rack lacks, so it
//! finds each word once; the other uses of the blanks are counted off afterwards.

mod lane;
#[cfg(test)]
pub(super) mod plain;
mod search;
mod starts;

use super::{Board, Direction, Lexicon, Play, RACK, Square, Tile, TileSet, Tiles};
pub(super) use lane::open_squares;

/// A play as the generator finds it.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub score: i32,
    /// A bit for each tile of the rack that stays there.
    pub(super) kept: u8,
    set: TileSet,
    square: Square,
    direction: Direction,
    /// A byte for each tile put down, the first one lowest.
    letters: u64,
    /// A bit for each of those that is a blank.
    blanks: u8,
    count: u8,
}

impl Found {
    pub fn tile_count(&self) -> usize {
        self.count.into()
    }

    pub fn blank_count(&self) -> u32 {
        self.blanks.count_ones()
    }

    /// Adds it to plays of one score if it equals them, or puts it in their stead if it beats them.
    #[inline]
    pub fn join_if_best(self, best: &mut Vec<Self>) {
        let top = best.first().map_or(self.score, |best| best.score);
        if self.score > top {
            best.clear();
        }
        if self.score >= top {
            best.push(self);
        }
    }

    pub fn play(&self) -> Play {
        let (kinds, mut tiles) = (self.set.kinds(), [Tile::BLANK; RACK]);
        for (place, letter) in self.letters.to_le_bytes()[..self.tile_count()].iter().enumerate() {
            let tile = kinds[usize::from(*letter)].tile;
            tiles[place] = if self.blanks >> place & 1 == 1 { tile.by_blank() } else { tile };
        }
        Play { square: self.square, direction: self.direction, tiles, count: self.count }
    }
}

/// Calls `visit` with each play of the first seven tiles of `rack`. On an empty board those are
/// the plays across, which mirror the plays down.
pub fn each_play(lexicon: &Lexicon, board: &Board, rack: &Tiles, mut visit: impl FnMut(Found)) {
    search::run(lexicon, board, rack, |found| {
        visit(found);
        i32::MIN
    });
}

/// The plays with the top score.
pub fn best_plays(lexicon: &Lexicon, board: &Board, rack: &Tiles) -> Vec<Found> {
    let mut best = Vec::new();
    search::run(lexicon, board, rack, |found| {
        found.join_if_best(&mut best);
        found.score
    });
    best
}

/// The places of the bits that are set.
#[inline]
fn bits(mut set: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}
