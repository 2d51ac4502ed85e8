//! The word lists in use: the embedded English one, and those that the operator supplies.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use rustc_hash::{FxBuildHasher, FxHashSet};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::lexicon::Spelling;
use super::{Lexicon, Square, Tile, TileSet};
use crate::games::text;

/// The embedded words, in capitals, sorted, one a line.
pub static ENGLISH: &str = include_str!("../../../assets/words/english.txt");
static DENIED: &str = include_str!("../../../assets/words/denied.txt");

/// One list for each set of tiles that has any. The embedded ones are built on first use, so that
/// they cost a server nothing until someone plays.
#[derive(Default)]
pub struct Lists {
    supplied: [Option<Lexicon>; TileSet::ALL.len()],
    table_english: OnceLock<Lexicon>,
    whole_english: OnceLock<Lexicon>,
    fingerprints: [OnceLock<u64>; TileSet::ALL.len()],
}

impl Lists {
    /// Makes `lexicon` the list for its tiles, unless one has been supplied already.
    pub fn supply(&mut self, lexicon: Lexicon) -> bool {
        let slot = &mut self.supplied[lexicon.set() as usize];
        let is_first = slot.is_none();
        slot.get_or_insert(lexicon);
        is_first
    }

    pub fn has(&self, set: TileSet) -> bool {
        set == TileSet::English || self.supplied[set as usize].is_some()
    }

    /// Changes with the list for these tiles. It does not build an embedded one.
    pub fn fingerprint(&self, set: TileSet) -> u64 {
        let embedded = || FxBuildHasher.hash_one((ENGLISH, DENIED));
        *self.fingerprints[set as usize].get_or_init(|| {
            self.supplied[set as usize].as_ref().map_or_else(embedded, Lexicon::fingerprint)
        })
    }

    /// The list that tables, robots and reviews go by. The deny list binds the embedded one.
    pub fn for_play(&self, set: TileSet) -> Option<&Lexicon> {
        self.supplied_or(set, || self.table_english.get_or_init(|| english(DENIED)))
    }

    /// The same list with nothing denied.
    pub fn whole(&self, set: TileSet) -> Option<&Lexicon> {
        self.supplied_or(set, || self.whole_english.get_or_init(|| english("")))
    }

    fn supplied_or<'a>(
        &'a self,
        set: TileSet,
        english: impl FnOnce() -> &'a Lexicon,
    ) -> Option<&'a Lexicon> {
        self.supplied[set as usize].as_ref().or_else(|| (set == TileSet::English).then(english))
    }
}

fn english(denied: &'static str) -> Lexicon {
    let barred: FxHashSet<_> = denied.lines().collect();
    let words = ENGLISH.lines().filter(|word| !barred.contains(word));
    let set = TileSet::English;
    Lexicon::new(set, words.filter_map(|word| spell(set, word.chars())).collect(), denied)
}

/// Reads a file of one word a line. Words that the tiles cannot spell are left out.
pub fn read(set: TileSet, file: &[u8]) -> Lexicon {
    let text = text::decode(file);
    let words = text.split(['\r', '\n']).map(first_word).filter_map(|word| match word.is_ascii() {
        true => spell(set, word.chars()),
        false => spell(set, word.nfc().map(|letter| unaccented(set, letter))),
    });
    Lexicon::new(set, words.collect(), "")
}

/// The word on a line that may go on with other columns or, after capitals, with a definition.
fn first_word(line: &str) -> &str {
    let cell = line.trim().split(['\t', ',', ';']).next().unwrap_or_default();
    let cell = cell.trim().trim_matches('"');
    match cell.split_once(' ') {
        Some((word, rest)) if rest.contains(char::is_lowercase) && word == word.to_uppercase() => {
            word
        }
        _ => cell,
    }
}

/// An accent that the alphabet lacks is dropped, as it is at the board: É is played as E.
fn unaccented(set: TileSet, letter: char) -> char {
    match set.played(letter) {
        Some(_) => letter,
        None => letter.nfd().find(|&part| !is_combining_mark(part)).unwrap_or(letter),
    }
}

fn spell(set: TileSet, letters: impl Iterator<Item = char>) -> Option<Spelling> {
    let mut spelling = Spelling::default();
    for (index, letter) in letters.enumerate() {
        let place = set.place(Tile(letter).letter()).filter(|_| letter != Tile::BLANK.0)?;
        *spelling[..Square::SIDE].get_mut(index)? = place + 1;
    }
    (spelling[1] != 0).then_some(spelling)
}
