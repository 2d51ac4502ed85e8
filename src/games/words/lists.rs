//! The word lists in use: the embedded English one, and those that the operator supplies.

use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::lexicon::Spelling;
use super::{Lexicon, Square, Tile, TileSet};
use crate::games::text;

/// The embedded words, in capitals, sorted, one a line.
pub static ENGLISH: &str = include_str!("../../../assets/words/english.txt");
static DENIED: &str = include_str!("../../../assets/words/denied.txt");

/// Built on first use, so that they cost a server nothing until someone plays.
static WHOLE_ENGLISH: LazyLock<Lexicon> = LazyLock::new(|| english(""));
static TABLE_ENGLISH: LazyLock<Lexicon> = LazyLock::new(|| english(DENIED));

static SUPPLIED: [OnceLock<Lexicon>; TileSet::ALL.len()] =
    [const { OnceLock::new() }; TileSet::ALL.len()];

fn english(denied: &'static str) -> Lexicon {
    let barred: FxHashSet<_> = denied.lines().collect();
    let words = ENGLISH.lines().filter(|word| !barred.contains(word));
    let set = TileSet::English;
    Lexicon::new(set, words.filter_map(|word| spell(set, word.chars())).collect(), denied)
}

/// Makes `lexicon` the list for its tiles for as long as the process runs, unless they have one.
pub fn supply(lexicon: Lexicon) -> bool {
    SUPPLIED[lexicon.set() as usize].set(lexicon).is_ok()
}

pub fn has_list(set: TileSet) -> bool {
    set == TileSet::English || SUPPLIED[set as usize].get().is_some()
}

/// The list that tables, robots and reviews go by. The deny list binds the embedded one.
pub fn for_play(set: TileSet) -> Option<&'static Lexicon> {
    supplied_or(set, &TABLE_ENGLISH)
}

/// The same list with nothing denied.
pub fn whole(set: TileSet) -> Option<&'static Lexicon> {
    supplied_or(set, &WHOLE_ENGLISH)
}

fn supplied_or(set: TileSet, english: &'static LazyLock<Lexicon>) -> Option<&'static Lexicon> {
    SUPPLIED[set as usize].get().or_else(|| (set == TileSet::English).then(|| &**english))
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
