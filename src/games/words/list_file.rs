//! Reads an operator's word list: a club's own, or a spelling dictionary.

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::glossary::Glossary;
use super::lexicon::{Spelling, spell};
use super::list_tally::{Dropped, ListError, Tally};
use super::{Lexicon, TileSet};
use crate::games::text;

static ABBREVIATIONS: &str = include_str!("../../../assets/words/abbreviations.txt");

const SEPARATORS: [char; 3] = ['\t', ',', ';'];
/// What word-game lists put after a word to say that it is new, or not in every edition.
const MARKS: [char; 10] = ['#', '+', '$', '*', '^', '!', '%', '&', '=', '~'];
/// In the Nordic languages these are letters of their own, and no accented A, O or U.
const NORDIC_LETTERS: &str = "ÅÄÖÜåäöü";

/// The words and the definitions of one file.
pub struct WordList {
    pub lexicon: Lexicon,
    pub glossary: Glossary,
    pub tally: Tally,
}

/// Reads a file of one word a line, with or without its definition. A line that gives no word is
/// left out and counted, and a file with many such lines is refused.
pub fn read(set: TileSet, file: &[u8]) -> Result<WordList, ListError> {
    let text = text::decode(file);
    if text.contains('\0') {
        return Err(ListError::Binary);
    }
    let mut tally = Tally::default();
    let mut small = Vec::new();
    let mut capitalised = Vec::new();
    let mut senses = Vec::new();
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (word, rest) = columns(line);
        let word = word.trim_end_matches(MARKS);
        let Some(spelling) = spelled(set, word) else {
            tally.drop_line(fault(set, word), number, line);
            continue;
        };
        tally.kept += 1;
        if word.contains(char::is_uppercase) { &mut capitalised } else { &mut small }
            .push(spelling);
        senses.extend(sense(rest).map(|sense| (spelling, sense)));
    }
    // A spelling dictionary is in lower case, except for its names and abbreviations.
    if (1..small.len()).contains(&capitalised.len()) {
        tally.drop_kept(Dropped::Name, capitalised.len());
        drop_abbreviations(set, &mut small);
        tally.drop_kept(Dropped::Abbreviation, tally.kept - small.len());
    } else {
        small.append(&mut capitalised);
    }
    tally.check(set)?;
    let glossary = Glossary::new(set, senses);
    drop(text);
    Ok(WordList { lexicon: Lexicon::new(set, small), glossary, tally })
}

/// Why the tiles cannot spell `word`.
fn fault(set: TileSet, word: &str) -> Dropped {
    let is_letter = |symbol: char| symbol.is_alphabetic() || is_combining_mark(symbol);
    let has_tile = |letter| set.played(unaccented(set, letter)).is_some();
    let is_in_word = |symbol: char| is_letter(symbol) || "'’-.".contains(symbol);
    if word.split_once('/').is_some_and(|(stem, flags)| !stem.is_empty() && !flags.is_empty()) {
        Dropped::Flags
    } else if !word.contains(is_letter) || !word.chars().all(is_in_word) {
        Dropped::NoWord
    } else if !word.nfc().filter(|&symbol| is_letter(symbol)).all(has_tile) {
        Dropped::Letter
    } else if word.chars().all(is_letter) {
        Dropped::Length
    } else {
        Dropped::Punctuation
    }
}

/// Takes out the abbreviations that are written in lower case, such as kg and ca. English keeps
/// them, as it has real words with no vowel, such as NTH.
fn drop_abbreviations(set: TileSet, words: &mut Vec<Spelling>) {
    let lines = ABBREVIATIONS.lines().filter_map(|line| line.strip_prefix(set.key()));
    let known: FxHashSet<_> =
        lines.flat_map(str::split_whitespace).filter_map(|word| spelled(set, word)).collect();
    words.retain(|word| (set == TileSet::English || has_vowel(set, word)) && !known.contains(word));
}

/// Splits a line into its word and the rest: other columns, a number, or a definition after a word
/// in capitals.
fn columns(line: &str) -> (&str, &str) {
    let (cell, rest) = line.split_once(SEPARATORS).unwrap_or((line, ""));
    let cell = cell.trim().trim_matches('"');
    match cell.split_once(' ') {
        Some((word, more)) if more.contains(char::is_lowercase) && word == word.to_uppercase() => {
            (word, line.split_once(word).map_or(more, |(_, all)| all))
        }
        Some((word, more)) if !more.contains(char::is_alphabetic) => (word, rest),
        _ => (cell, rest),
    }
}

/// The definition in the first of these columns, unless that is a number or a code. A comma with a
/// space after it belongs to the sentence.
fn sense(columns: &str) -> Option<&str> {
    let columns = columns.trim_start_matches(' ');
    let (cell, is_quoted) = columns.strip_prefix('"').map_or((columns, false), |cell| (cell, true));
    let ends_cell = |&(at, separator): &(usize, &str)| match is_quoted {
        true => cell[..at].ends_with('"'),
        false => separator == "\t" || !cell[at + 1..].starts_with(' '),
    };
    let cell = cell.match_indices(SEPARATORS).find(ends_cell).map_or(cell, |(at, _)| &cell[..at]);
    let cell = cell.strip_suffix('"').filter(|_| is_quoted).unwrap_or(cell).trim();
    cell.contains(char::is_lowercase).then_some(cell)
}

fn spelled(set: TileSet, word: &str) -> Option<Spelling> {
    match word.is_ascii() {
        true => spell(set, word.chars()),
        false => spell(
            set,
            word.nfc().flat_map(char::to_uppercase).map(|letter| unaccented(set, letter)),
        ),
    }
}

/// An accent that the alphabet lacks is dropped, as it is at the board: É is played as E.
fn unaccented(set: TileSet, letter: char) -> char {
    let is_own_letter = set != TileSet::English && NORDIC_LETTERS.contains(letter);
    match is_own_letter || set.played(letter).is_some() {
        true => letter,
        false => letter.nfd().find(|&part| !is_combining_mark(part)).unwrap_or(letter),
    }
}

fn has_vowel(set: TileSet, word: &Spelling) -> bool {
    let mut letters = word.iter().take_while(|&&letter| letter != 0);
    letters.any(|&letter| set.kinds()[usize::from(letter - 1)].is_vowel)
}
