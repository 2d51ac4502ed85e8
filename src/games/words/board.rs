//! The board, a play on it, and the words and points that the play makes.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{BINGO, Direction, RACK, Square, Tile, TileSet, Tiles};

/// One to seven tiles, put on the empty squares from `square` onward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "StoredPlay", into = "StoredPlay")]
pub struct Play {
    pub(super) square: Square,
    pub(super) direction: Direction,
    /// Those beyond `count` are [`Tile::BLANK`].
    pub(super) tiles: [Tile; RACK],
    pub(super) count: u8,
}

#[derive(Serialize, Deserialize)]
struct StoredPlay {
    square: Square,
    direction: Direction,
    tiles: String,
}

impl Play {
    pub(super) fn new(square: Square, direction: Direction, placed: &[Tile]) -> Option<Self> {
        let mut tiles = [Tile::BLANK; RACK];
        tiles.get_mut(..placed.len())?.copy_from_slice(placed);
        (!placed.is_empty()).then_some(Self { square, direction, tiles, count: placed.len() as u8 })
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles[..self.count.into()]
    }

    /// The tiles that it takes from the rack.
    pub fn spent(&self) -> Tiles {
        self.tiles().iter().copied().collect()
    }

    /// Whether it uses a full rack.
    pub fn is_bingo(&self) -> bool {
        self.tiles().len() == RACK
    }
}

impl TryFrom<StoredPlay> for Play {
    type Error = &'static str;

    fn try_from(stored: StoredPlay) -> Result<Self, Self::Error> {
        let tiles: Vec<_> = stored.tiles.chars().map(Tile).collect();
        Self::new(stored.square, stored.direction, &tiles).ok_or("a play has 1 to 7 tiles")
    }
}

impl From<Play> for StoredPlay {
    fn from(play: Play) -> Self {
        let tiles = play.tiles().iter().map(|tile| tile.0).collect();
        Self { square: play.square, direction: play.direction, tiles }
    }
}

/// An unbroken run of tiles. It is displayed as a play is written: `8E WORd`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Word {
    pub square: Square,
    pub direction: Direction,
    pub tiles: Vec<Tile>,
}

impl Word {
    /// The word in capitals.
    pub fn letters(&self) -> String {
        self.tiles.iter().map(|tile| tile.letter()).collect()
    }

    /// The word with its blanks in small letters.
    pub fn spelling(&self) -> String {
        self.tiles.iter().map(|tile| tile.0).collect()
    }

    /// `8E` or `E8`.
    pub fn start(&self) -> String {
        self.square.write_start(self.direction)
    }

    pub fn squares(&self) -> impl Iterator<Item = (Square, Tile)> {
        self.square.onward(self.direction).zip(self.tiles.iter().copied())
    }
}

impl fmt::Display for Word {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.start(), self.spelling())
    }
}

/// The tiles on the 15×15 board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    set: TileSet,
    squares: [Option<Tile>; Square::COUNT],
}

impl Board {
    pub fn new(set: TileSet) -> Self {
        Self { set, squares: [None; Square::COUNT] }
    }

    pub fn set(&self) -> TileSet {
        self.set
    }

    pub fn get(&self, square: Square) -> Option<Tile> {
        self.squares[square.index()]
    }

    pub(super) fn put(&mut self, square: Square, tile: Tile) {
        self.squares[square.index()] = Some(tile);
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Square, Tile)> {
        Square::all().filter_map(|square| Some((square, self.get(square)?)))
    }

    /// The same board with `tile` on `square`, or with nothing there.
    pub fn with(&self, square: Square, tile: Option<Tile>) -> Self {
        let mut board = Self::new(self.set());
        let others = self.tiles().filter(|&(other, _)| other != square);
        others.chain(tile.map(|tile| (square, tile))).for_each(|(at, tile)| board.put(at, tile));
        board
    }

    /// A tile that no game could have put down: one that is not joined to the centre by others.
    pub fn stray_tile(&self) -> Option<Square> {
        let mut joined = Vec::from_iter(self.get(Square::CENTRE).map(|_| Square::CENTRE));
        let mut done = 0;
        while let Some(&square) = joined.get(done) {
            let steps = Direction::BOTH.into_iter().flat_map(|way| [(way, 1), (way, -1)]);
            for next in steps.filter_map(|(way, by)| square.step(way, by)) {
                if self.get(next).is_some() && !joined.contains(&next) {
                    joined.push(next);
                }
            }
            done += 1;
        }
        self.tiles().map(|(square, _)| square).find(|it| joined.len() < 2 || !joined.contains(it))
    }

    pub fn is_empty(&self) -> bool {
        self.tiles().next().is_none()
    }

    /// The tiles of the set that are not on the board.
    pub fn unplayed(&self) -> Tiles {
        self.set.bag().without(&self.tiles().map(|(_, tile)| tile).collect())
    }

    /// Whether a tile lies just before or after `square`.
    pub(super) fn has_neighbour(&self, square: Square, direction: Direction) -> bool {
        let beside = [-1, 1].into_iter().filter_map(|by| square.step(direction, by));
        beside.into_iter().any(|square| self.get(square).is_some())
    }

    /// Where each tile of a play that is yet to be made goes.
    pub fn placed(&self, play: &Play) -> impl Iterator<Item = (Square, Tile)> {
        self.free_from(play.square, play.direction).zip(play.tiles().iter().copied())
    }

    /// The board with `play` made.
    pub fn after(&self, play: &Play) -> Self {
        let mut after = self.clone();
        self.placed(play).for_each(|(square, tile)| after.put(square, tile));
        after
    }

    /// The run of tiles through `square`, which holds one.
    pub fn word_at(&self, square: Square, direction: Direction) -> Word {
        let back = |square: &Square| {
            square.step(direction, -1).filter(|&before| self.get(before).is_some())
        };
        let square = std::iter::successors(Some(square), back).last().unwrap_or(square);
        let tiles = square.onward(direction).map_while(|square| self.get(square)).collect();
        Word { square, direction, tiles }
    }

    /// Every word on the board.
    pub fn all_words(&self) -> impl Iterator<Item = Word> {
        let starts = self.tiles().flat_map(|(square, _)| Direction::BOTH.map(|way| (square, way)));
        starts.filter_map(|(square, direction)| {
            let word = self.word_at(square, direction);
            (word.square == square && word.tiles.len() > 1).then_some(word)
        })
    }

    /// The word that a play would make along its own line.
    pub fn main_word(&self, play: &Play) -> Word {
        self.after(play).word_at(play.square, play.direction)
    }

    /// The words that a play would make, the main one first.
    pub fn words(&self, play: &Play) -> Vec<Word> {
        let after = self.after(play);
        let crossing =
            self.placed(play).map(|(square, _)| after.word_at(square, play.direction.other()));
        let words = [after.word_at(play.square, play.direction)].into_iter().chain(crossing);
        words.filter(|word| word.tiles.len() > 1).collect()
    }

    /// The score of a play that is yet to be made, with any bonus for a bingo.
    pub fn score(&self, play: &Play) -> i32 {
        let points: i32 = self.words(play).iter().map(|word| self.word_score(word)).sum();
        points + if play.is_bingo() { BINGO } else { 0 }
    }

    /// The score of one word. Premiums count only under its tiles that are not yet on the board.
    pub fn word_score(&self, word: &Word) -> i32 {
        let mut points = 0;
        let mut factor = 1;
        for (square, tile) in word.squares() {
            let (letter, whole) = self.get(square).map_or(square.factors(), |_| (1, 1));
            points += letter * self.set.points(tile);
            factor *= whole;
        }
        points * factor
    }
}
