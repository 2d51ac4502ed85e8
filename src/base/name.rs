//! What players call themselves and their groups.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A name in any script, on one line, that shows as something.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Name(String);

/// What a group is called. It is like a [`Name`], but may be longer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Title(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
}

impl Name {
    /// In characters.
    pub const MAX_LEN: usize = 24;

    pub fn new(typed: &str) -> Result<Self, NameError> {
        one_line(typed, Self::MAX_LEN).map(Self)
    }

    /// The name with a number after it, cut short if it must be.
    pub fn numbered(&self, number: u32) -> Self {
        let number = format!(" {number}");
        Self(self.0.chars().take(Self::MAX_LEN - number.len()).chain(number.chars()).collect())
    }

    /// Whether people would take the two for the same name.
    pub fn is_like(&self, other: &Self) -> bool {
        likeness(&self.0) == likeness(&other.0)
    }
}

impl Title {
    /// In characters.
    pub const MAX_LEN: usize = 60;

    pub fn new(typed: &str) -> Result<Self, NameError> {
        one_line(typed, Self::MAX_LEN).map(Self)
    }
}

/// `typed` on one line, if it shows as something and has at most `max_len` characters.
fn one_line(typed: &str, max_len: usize) -> Result<String, NameError> {
    let words = typed.split_whitespace().map(|word| word.replace(is_disruptive, ""));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let line: String = words.join(" ").nfc().collect();
    if likeness(&line).chars().all(is_combining_mark) {
        Err(NameError::Empty)
    } else if line.chars().count() > max_len {
        Err(NameError::TooLong)
    } else {
        Ok(line)
    }
}

fn likeness(text: &str) -> String {
    let visible = text.nfkc().filter(|&c| !is_invisible(c) && !c.is_whitespace());
    visible.collect::<String>().to_uppercase()
}

/// Control characters, and those that turn the text around a name back to front.
fn is_disruptive(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Characters that take no room. Some scripts and emoji need them, so they are kept.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{200B}'..='\u{200F}'
        | '\u{17B4}' | '\u{17B5}' | '\u{180B}'..='\u{180F}' | '\u{2060}'..='\u{206F}' | '\u{2800}'
        | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFF0}'..='\u{FFFC}' | '\u{1BCA0}'..='\u{1BCA3}'
        | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}')
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl fmt::Display for Title {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_in_any_script_are_kept_as_typed() {
        for typed in
            ["Åse", "李小龙", "محمد", "می\u{200C}نا", "<b>x</b>", "👩\u{200D}🚀", "O'Neil & co"]
        {
            assert_eq!(Name::new(typed).unwrap().to_string(), typed);
        }
        assert_eq!(Name::new("  Ann\n\u{202E} Lee ").unwrap().to_string(), "Ann Lee");
    }

    #[test]
    fn a_name_must_show_and_fit() {
        for typed in
            ["", "  ", "\u{200B}", "\u{3164}", "\0", "\u{301}\u{308}", "\u{E0041}", "\u{180E}"]
        {
            assert_eq!(Name::new(typed), Err(NameError::Empty), "{typed:?}");
        }
        assert!(Name::new(&"ø".repeat(Name::MAX_LEN)).is_ok());
        assert_eq!(Name::new(&"ø".repeat(Name::MAX_LEN + 1)), Err(NameError::TooLong));
    }

    #[test]
    fn names_that_look_the_same_are_the_same() {
        let name = |typed| Name::new(typed).unwrap();
        for twin in ["åse", "A\u{30A}SE", "Å\u{200B}se", "Å se"] {
            assert!(name("Åse").is_like(&name(twin)), "{twin}");
        }
        assert!(!name("Åse").is_like(&name("Ase")));
    }
}
