//! A drill with no board: the letters of a bingo that was missed, to be put in order.

use std::fmt;
use std::str::FromStr;

use super::drill::ParseDrillError;
use super::{RACK, Square, Tile, TileSet, Tiles, Word};

/// It is written like `anagram_en_DGINORW`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnagramDrill {
    pub set: TileSet,
    /// Sorted, and with no blank among them.
    pub letters: Tiles,
}

impl AnagramDrill {
    pub fn of(set: TileSet, word: &Word) -> Self {
        Self { set, letters: word.squares().map(|(_, tile)| Tile(tile.letter())).collect() }
    }
}

impl fmt::Display for AnagramDrill {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "anagram_{}_{}", self.set.key(), self.letters)
    }
}

impl FromStr for AnagramDrill {
    type Err = ParseDrillError;

    fn from_str(text: &str) -> Result<Self, ParseDrillError> {
        let read = || {
            let (set, letters) = text.strip_prefix("anagram_")?.split_once('_')?;
            let set = TileSet::named(set)?;
            let letters = set.read(letters).ok()?;
            let is_bingo = (RACK..=Square::SIDE).contains(&letters.len());
            (is_bingo && letters.count(Tile::BLANK) == 0).then_some(Self { set, letters })
        };
        read().ok_or(ParseDrillError)
    }
}
