//! Alphabets, and how many tiles each letter has and what they score. They are read from
//! `assets/words`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Tile, Tiles};

/// A language's alphabet and tile distribution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TileSet {
    #[default]
    English,
    Norwegian,
    Swedish,
    Danish,
}

/// One kind of tile. Engines refer to it by its index in its set, which has at most 32 letters and
/// then the blank.
pub(super) struct TileKind {
    pub tile: Tile,
    pub count: usize,
    pub points: i32,
    pub is_vowel: bool,
}

const FILES: [&str; TileSet::ALL.len()] = [
    include_str!("../../../assets/words/tiles-en.txt"),
    include_str!("../../../assets/words/tiles-nb.txt"),
    include_str!("../../../assets/words/tiles-sv.txt"),
    include_str!("../../../assets/words/tiles-da.txt"),
];

/// What GCG and CGP call the word lists of each set's language, without the year.
const LEXICONS: [&str; TileSet::ALL.len()] = [
    "america cel collins csw ecwl enable nswl nwl ospd otcwl owl sowpods twl wow",
    "nsf",
    "saol",
    "ddo",
];
/// The same for the languages that have no tiles here.
const OTHER_LEXICONS: &str = "catalan cgl deutsch disc dutch file finnish fise fra francais \
    french german greek italian korean ods osps polish portuguese rd russian slovene slv spanish \
    turkish zinga";

/// A word list is of a language that has no tiles here.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct OtherLanguageError;

static KINDS: LazyLock<[Vec<TileKind>; TileSet::ALL.len()]> =
    LazyLock::new(|| FILES.map(|file| file.lines().filter_map(read_kind).collect()));

fn read_kind(line: &str) -> Option<TileKind> {
    let mut parts = line.split(' ');
    Some(TileKind {
        tile: Tile(parts.next()?.parse().ok()?),
        count: parts.next()?.parse().ok()?,
        points: parts.next()?.parse().ok()?,
        is_vowel: parts.next().is_some(),
    })
}

impl TileSet {
    pub const ALL: [Self; 4] = [Self::English, Self::Norwegian, Self::Swedish, Self::Danish];

    /// The set's name in forms and on the command line.
    pub const fn key(self) -> &'static str {
        ["en", "nb", "sv", "da"][self as usize]
    }

    /// The set's name in GCG and CGP.
    pub fn name(self) -> &'static str {
        ["english", "norwegian", "swedish", "danish"][self as usize]
    }

    /// The set with this key or name.
    pub fn named(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        Self::ALL.into_iter().find(|set| text == set.key() || text == set.name())
    }

    /// The set for a word list such as `NSF23`, if its name tells.
    pub(super) fn of_lexicon(name: &str) -> Result<Option<Self>, OtherLanguageError> {
        let stem = name.split(|symbol: char| !symbol.is_alphabetic()).next().unwrap_or_default();
        let is_among = |names: &str| names.split(' ').any(|it| it.eq_ignore_ascii_case(stem));
        if is_among(OTHER_LEXICONS) {
            return Err(OtherLanguageError);
        }
        let is_meant = |&set: &Self| is_among(LEXICONS[set as usize]) || is_among(set.name());
        Ok(Self::ALL.into_iter().find(is_meant))
    }

    pub(super) fn kinds(self) -> &'static [TileKind] {
        &KINDS[self as usize]
    }

    /// The index of a capital letter, or of `?`, among the kinds.
    pub(super) fn place(self, letter: char) -> Option<u8> {
        let kinds = self.kinds();
        let guess = (letter as usize).wrapping_sub('A' as usize);
        let place = match kinds.get(guess) {
            Some(kind) if kind.tile.0 == letter => Some(guess),
            _ => kinds.iter().position(|kind| kind.tile.0 == letter),
        };
        place.map(|place| place as u8)
    }

    /// The index of the blank, which is also the number of letters.
    pub(super) fn blank(self) -> u8 {
        self.kinds().len() as u8 - 1
    }

    /// A bit for each letter.
    pub(super) fn alphabet(self) -> u32 {
        u32::MAX >> (u32::BITS - u32::from(self.blank()))
    }

    pub(super) fn blanks(self) -> usize {
        self.kind(Tile::BLANK).map_or(0, |blank| blank.count)
    }

    pub(super) fn places(self, tiles: &Tiles) -> impl Iterator<Item = u8> {
        tiles.iter().filter_map(move |tile| self.place(tile.0))
    }

    fn kind(self, tile: Tile) -> Option<&'static TileKind> {
        self.place(tile.on_rack().0).map(|place| &self.kinds()[usize::from(place)])
    }

    /// The tile that a letter of this alphabet makes on the board: a blank, if it is a small
    /// letter.
    pub fn played(self, letter: char) -> Option<Tile> {
        let tile = Tile(letter);
        let is_letter = tile != Tile::BLANK && self.place(tile.letter()).is_some();
        let capital = Tile(tile.letter());
        is_letter.then(|| if tile.is_blank() { capital.by_blank() } else { capital })
    }

    /// What a blank may stand for.
    pub fn blank_letters(self) -> impl Iterator<Item = Tile> {
        self.kinds().iter().filter(|kind| kind.tile != Tile::BLANK).map(|kind| kind.tile.by_blank())
    }

    /// Parses a rack or other loose tiles, in either case. The error is the first character that is
    /// not a tile.
    pub fn read(self, text: &str) -> Result<Tiles, char> {
        let letters = text.chars().filter(|letter| !letter.is_whitespace());
        let tile = |typed| {
            let letter = Tile(typed).letter();
            self.place(letter).map(|_| Tile(letter)).ok_or(typed)
        };
        letters.map(tile).collect()
    }

    pub fn points(self, tile: Tile) -> i32 {
        self.kind(tile).map_or(0, |kind| kind.points)
    }

    /// The sum of the tiles' points.
    pub fn worth(self, tiles: &Tiles) -> i32 {
        tiles.iter().map(|tile| self.points(tile)).sum()
    }

    pub fn is_vowel(self, tile: Tile) -> bool {
        self.kind(tile).is_some_and(|kind| kind.is_vowel)
    }

    /// Every tile of the set.
    pub fn bag(self) -> Tiles {
        self.kinds().iter().flat_map(|kind| std::iter::repeat_n(kind.tile, kind.count)).collect()
    }
}
