//! The generator's compact representation of a play.

use super::bits;
use super::lane::SIDE;
use crate::games::words::{Direction, Play, RACK, Square, Tile, TileSet};

/// Tiles on the squares of one lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub(super) lane: u8,
    /// A bit for each square that gets a tile.
    pub(super) placed: u16,
    /// Each tile's letter as its index in the tile set, padded with zeros.
    pub(super) letters: [u8; RACK],
    /// A bit for each of the tiles that is a blank.
    pub(super) blanks: u8,
}

impl Placement {
    pub const NONE: Self = Self { lane: 0, placed: 0, letters: [0; RACK], blanks: 0 };

    pub fn covers_same(&self, other: &Self) -> bool {
        (self.lane, self.placed) == (other.lane, other.placed)
    }

    /// Whether the two put the same letters on the same squares, whichever of them are blanks.
    pub fn spells_same(&self, other: &Self) -> bool {
        self.covers_same(other) && self.letters == other.letters
    }

    /// Whether the tiles of the two would lie on or beside each other.
    #[inline]
    pub fn touches(&self, other: &Self) -> bool {
        let widened = |placed: u16| placed << 1 | placed | placed >> 1;
        let [own, others] = [self.lane() % SIDE, other.lane() % SIDE];
        if (self.lane() < SIDE) != (other.lane() < SIDE) {
            return widened(self.placed) >> others & widened(other.placed) >> own & 1 == 1;
        }
        own.abs_diff(others) <= 1 && widened(self.placed) & other.placed != 0
    }

    pub fn lane(&self) -> usize {
        self.lane.into()
    }

    pub fn squares(&self) -> impl Iterator<Item = usize> + use<> {
        bits(self.placed.into()).map(usize::from)
    }

    /// The first and the last square that get a tile.
    pub fn reach(&self) -> (usize, usize) {
        (self.placed.trailing_zeros() as usize, 15 - self.placed.leading_zeros() as usize)
    }

    /// Each tile's square and letter, and whether it is a blank.
    pub fn tiles(&self) -> impl Iterator<Item = (usize, u8, bool)> {
        let tiles = self.squares().zip(self.letters).enumerate();
        tiles.map(|(place, (at, letter))| (at, letter, self.blanks >> place & 1 == 1))
    }

    /// Converts it to a [`Play`].
    pub fn play(&self, set: TileSet) -> Play {
        let mut tiles = [Tile::BLANK; RACK];
        for (slot, (_, letter, is_blank)) in tiles.iter_mut().zip(self.tiles()) {
            let tile = set.kinds()[usize::from(letter)].tile;
            *slot = if is_blank { tile.by_blank() } else { tile };
        }
        let direction = Direction::BOTH[self.lane() / SIDE];
        let square = Square::in_lane(direction, self.lane() % SIDE, self.reach().0);
        Play { square, direction, tiles, count: self.placed.count_ones() as u8 }
    }
}

/// A play with its score, as the generator finds it.
#[derive(Clone, Copy, Debug)]
pub struct FoundPlay {
    pub score: i32,
    /// A bit for each tile of the rack that stays there.
    pub(in crate::games::words) kept: u8,
    pub(in crate::games::words) placement: Placement,
    pub(super) set: TileSet,
}

impl FoundPlay {
    pub fn tile_count(&self) -> usize {
        self.placement.placed.count_ones() as usize
    }

    pub fn blank_count(&self) -> u32 {
        self.placement.blanks.count_ones()
    }

    /// Keeps `best` as the list of top-scoring plays: adds this one if it ties, and replaces them
    /// if it scores more.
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
        self.placement.play(self.set)
    }
}
