//! A few hundred words in little room, since each entrant's game stores a copy of its puzzles.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// Sorted words in capitals, front-coded: each is the number of letters that it shares with the one
/// before, as a small hexadecimal digit, and then the rest. `0CAT3S1OT` is CAT, CATS and COT.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct WordSet(String);

impl WordSet {
    pub fn contains(&self, wanted: &str) -> bool {
        let mut word = Vec::new();
        let is_wanted = |word: &[char]| word.iter().copied().eq(wanted.chars());
        for symbol in self.0.chars() {
            match symbol.to_digit(16).filter(|_| !symbol.is_uppercase()) {
                Some(_) if is_wanted(&word) => return true,
                Some(shared) => word.truncate(shared as usize),
                None => word.push(symbol),
            }
        }
        is_wanted(&word)
    }

    /// The bytes that it takes.
    pub fn size(&self) -> usize {
        self.0.len()
    }
}

impl FromIterator<String> for WordSet {
    fn from_iter<I: IntoIterator<Item = String>>(words: I) -> Self {
        let mut text = String::new();
        let mut before = String::new();
        for word in BTreeSet::from_iter(words) {
            let shared = word.chars().zip(before.chars()).take_while(|(a, b)| a == b).count();
            text.extend(char::from_digit(shared as u32, 16));
            text.extend(word.chars().skip(shared));
            before = word;
        }
        Self(text)
    }
}
