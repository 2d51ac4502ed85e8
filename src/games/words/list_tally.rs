//! What became of the lines of a word list's file, and why a file is no word list.

use std::fmt;

use super::TileSet;

/// A file is not refused for fewer bad lines than this, unless it has no word at all.
const FEW_LINES: usize = 3;
const MAX_QUOTE_LEN: usize = 40;

/// Why a line gives no word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dropped {
    /// One letter, or more than the board is wide.
    Length,
    /// A capital, in a list where most words have none.
    Name,
    Abbreviation,
    /// An apostrophe, a hyphen or a full stop.
    Punctuation,
    /// A letter that no tile can be.
    Letter,
    /// Hunspell's affix flags, as in `cat/SM`.
    Flags,
    /// A phrase, a number or anything else.
    NoWord,
}

impl Dropped {
    const ALL: [Self; 7] = [
        Self::Length,
        Self::Name,
        Self::Abbreviation,
        Self::Punctuation,
        Self::Letter,
        Self::Flags,
        Self::NoWord,
    ];

    fn description(self) -> &'static str {
        match self {
            Self::Length => "not of 2 to 15 letters",
            Self::Name => "with a capital",
            Self::Abbreviation => "abbreviated",
            Self::Punctuation => "with punctuation",
            Self::Letter => "with a letter that the tiles lack",
            Self::Flags => "with hunspell flags",
            Self::NoWord => "with no single word in the first column",
        }
    }
}

/// How many lines of a file gave a word, and how many did not. Empty lines and comments are
/// neither.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub kept: usize,
    dropped: [usize; Dropped::ALL.len()],
    /// The first line that was dropped for each reason, where it is known.
    examples: [Option<Example>; Dropped::ALL.len()],
}

/// A line of a file, cut short.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Example {
    pub line: usize,
    pub text: String,
}

/// How many of a file's lines have one fault, and the first of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLines {
    pub count: usize,
    pub of: usize,
    pub first: Example,
}

/// Why a file is refused as a word list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error(
        "this is not text, but a binary file such as a .kwg or .dawg lexicon, or UTF-16 with no \
         byte-order mark; give the words one a line, in UTF-8"
    )]
    Binary,
    #[error(
        "this is a hunspell dictionary, which has stems and not their forms: flags stand on {0}; \
         make a plain list with `unmunch FILE.dic FILE.aff`, from hunspell-tools"
    )]
    Hunspell(BadLines),
    #[error(
        "the {} tiles lack a letter on {lines}; name the list's language as in nb=FILE, and \
         check its encoding", set.name()
    )]
    OtherAlphabet { set: TileSet, lines: BadLines },
    #[error(
        "the first column holds no single word on {0}; put the word first, and its definition \
         after a tab, comma or semicolon"
    )]
    NoWords(BadLines),
    #[error("no line holds a word of 2 to 15 {} letters", .0.name())]
    Empty(TileSet),
}

impl Tally {
    pub fn dropped(&self, why: Dropped) -> usize {
        self.dropped[why as usize]
    }

    pub fn lines(&self) -> usize {
        self.kept + self.dropped.iter().sum::<usize>()
    }

    pub(super) fn drop_line(&mut self, why: Dropped, line: usize, text: &str) {
        self.dropped[why as usize] += 1;
        let example = || Example { line, text: text.chars().take(MAX_QUOTE_LEN).collect() };
        self.examples[why as usize].get_or_insert_with(example);
    }

    /// Drops lines that were counted as kept.
    pub(super) fn drop_kept(&mut self, why: Dropped, count: usize) {
        self.kept -= count;
        self.dropped[why as usize] += count;
    }

    /// The lines with this fault, if they are more than one in `one_in`.
    fn many(&self, why: Dropped, one_in: usize) -> Option<BadLines> {
        let count = self.dropped(why);
        let first = self.examples[why as usize].clone()?;
        let bad = BadLines { count, of: self.lines(), first };
        (count >= FEW_LINES && count * one_in > bad.of).then_some(bad)
    }

    /// Refuses a file of which too much cannot be read. Names, long words and possessives do not
    /// count, since every spelling dictionary is full of them.
    pub(super) fn check(&self, set: TileSet) -> Result<(), ListError> {
        let error = (self.many(Dropped::Flags, 10).map(ListError::Hunspell))
            .or_else(|| {
                self.many(Dropped::Letter, 10).map(|lines| ListError::OtherAlphabet { set, lines })
            })
            .or_else(|| self.many(Dropped::NoWord, 3).map(ListError::NoWords))
            .or_else(|| (self.kept == 0).then_some(ListError::Empty(set)));
        error.map_or(Ok(()), Err)
    }
}

/// `kept 5 of 7 lines; dropped 2: 1 with a capital, 1 abbreviated`.
impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let lines = self.lines();
        write!(out, "kept {} of {lines} lines; dropped {}", self.kept, lines - self.kept)?;
        let reasons = Dropped::ALL.into_iter().filter(|&why| self.dropped(why) > 0);
        for (place, why) in reasons.enumerate() {
            let lead = if place == 0 { ':' } else { ',' };
            write!(out, "{lead} {} {}", self.dropped(why), why.description())?;
            if let Some(example) = &self.examples[why as usize] {
                write!(out, " ({example})")?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Example {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: {:?}", self.line, self.text)
    }
}

impl fmt::Display for BadLines {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} of {} lines ({})", self.count, self.of, self.first)
    }
}
