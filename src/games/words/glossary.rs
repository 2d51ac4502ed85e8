//! The definitions that an operator's list gives in its second column.

use std::ops::Range;

use super::TileSet;
use super::lexicon::{Spelling, spell};

/// The longest definition, in characters. It is shown under the board after each play.
const MAX_LEN: usize = 300;
/// How many links in a row are followed, so that a ring of them ends.
const MAX_LINKS: usize = 4;
/// The parts of speech in Zyzzyva's definitions.
const PARTS_OF_SPEECH: [&str; 9] =
    ["n", "v", "adj", "adv", "interj", "prep", "pron", "conj", "article"];

/// The definitions that came with a word list.
pub struct Glossary {
    set: TileSet,
    /// Sorted, each with its part of `text`.
    words: Vec<(Spelling, Range<u32>)>,
    text: String,
}

impl Glossary {
    /// Of several senses of a word, the first is kept.
    pub(super) fn new(set: TileSet, mut senses: Vec<(Spelling, &str)>) -> Self {
        senses.sort_by_key(|&(word, _)| word);
        senses.dedup_by_key(|&mut (word, _)| word);
        let mut text = String::new();
        let words = senses.iter().filter_map(|&(word, sense)| {
            let from = text.len() as u32;
            // A spreadsheet doubles the quotation marks in a cell.
            let sense = without_markup(set, sense, &senses)?.replace("\"\"", "\"");
            text.extend(sense.chars().take(MAX_LEN));
            Some((word, from..text.len() as u32))
        });
        let words = words.collect();
        text.shrink_to_fit();
        Self { set, words, text }
    }

    /// The definition of `word`, if the list gave one.
    pub fn sense(&self, word: &str) -> Option<&str> {
        let word = spell(self.set, word.chars())?;
        let place = self.words.binary_search_by_key(&word, |&(word, _)| word).ok()?;
        let Range { start, end } = self.words[place].1;
        self.text.get(start as usize..end as usize)
    }
}

/// A definition without Zyzzyva's markup, if anything is left. There, senses are joined by ` / `,
/// each ends in a tag such as `[n -S]`, and `<cat=n>` or `{cat=n}` links to the noun CAT.
fn without_markup(set: TileSet, text: &str, all: &[(Spelling, &str)]) -> Option<String> {
    if !text.contains(['[', '=']) {
        return Some(text.to_owned());
    }
    let senses = text.split(" / ").filter_map(|sense| followed(set, untagged(sense).0, all));
    let senses: Vec<_> = senses.filter(|sense| !sense.is_empty()).map(unlinked).collect();
    (!senses.is_empty()).then(|| senses.join(" / "))
}

/// A sense without its tag, and the part of speech in that.
fn untagged(sense: &str) -> (&str, Option<&str>) {
    let tagged = sense.rsplit_once('[').and_then(|(text, tag)| {
        let part = tag.trim_end().strip_suffix(']')?.split(' ').next()?;
        PARTS_OF_SPEECH.contains(&part).then(|| (text.trim(), Some(part)))
    });
    tagged.unwrap_or((sense.trim(), None))
}

/// The word and the part of speech of the link that `text` starts with, and the rest.
fn link(text: &str) -> Option<(&str, &str, &str)> {
    let (inside, rest) = text.strip_prefix(['<', '{'])?.split_once(['>', '}'])?;
    let (word, part) = inside.split_once('=')?;
    PARTS_OF_SPEECH.contains(&part).then_some((word, part, rest))
}

/// The sense itself, or if it is only a link, the sense that this leads to.
fn followed<'a>(set: TileSet, mut sense: &'a str, all: &[(Spelling, &'a str)]) -> Option<&'a str> {
    for _ in 0..=MAX_LINKS {
        let Some((word, part, "")) = link(sense) else { return Some(sense) };
        let place = all.binary_search_by_key(&spell(set, word.chars())?, |&(word, _)| word).ok()?;
        let senses = all[place].1.split(" / ").map(untagged);
        (sense, _) = senses.min_by_key(|&(_, other)| other != Some(part))?;
    }
    None
}

/// A sense with each link in it replaced by its word.
fn unlinked(sense: &str) -> String {
    let mut plain = String::new();
    let mut rest = sense;
    while let Some(at) = rest.find(['<', '{']) {
        let (word, _, after) = link(&rest[at..]).unwrap_or((&rest[at..=at], "", &rest[at + 1..]));
        plain.extend([&rest[..at], word]);
        rest = after;
    }
    plain + rest
}
