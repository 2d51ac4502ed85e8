//! What a file holds beside its game: comments and variations.

use std::collections::BTreeMap;

use crate::games::hex::{Ply, Transcript};

/// A replay's link holds its whole file, and with these limits it stays under the 8 KB that proxies
/// allow.
pub const MAX_COMMENT_BYTES: usize = 4_000;
pub const MAX_VARIATIONS: usize = 100;
pub const MAX_VARIATION_PLIES: usize = 400;

/// What parts two comments on one position.
const PARAGRAPH: &str = "\n\n";

/// The comments on one line of play, and the variations that leave it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// By how many plies of the game have been played.
    pub comments: BTreeMap<usize, String>,
    /// In the order of their forks.
    pub variations: Vec<Variation>,
}

/// Another way that a line could have gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// How many plies it shares with the line that it leaves. Both have more.
    pub fork: usize,
    /// The whole line, from the start of the game.
    pub transcript: Transcript,
    pub notes: Notes,
}

impl Notes {
    pub fn is_empty(&self) -> bool {
        self.comments.is_empty() && self.variations.is_empty()
    }

    pub(super) fn add_comment(&mut self, ply: usize, text: &str) {
        let comment = self.comments.entry(ply).or_default();
        if !comment.is_empty() {
            *comment += PARAGRAPH;
        }
        *comment += text;
    }

    /// Moves every comment to the start, as when a set-up makes the moves so far part of it.
    pub(super) fn restart(&mut self) {
        for comment in self.comments.split_off(&1).into_values() {
            self.add_comment(0, &comment);
        }
    }
}

impl Variation {
    /// Its plies after the fork.
    pub fn plies(&self) -> &[Ply] {
        &self.transcript.plies()[self.fork..]
    }

    /// Whether this is another move in a position of `line`. A set-up in either can undo that.
    pub(super) fn leaves(&self, line: &Transcript) -> bool {
        let own = &self.transcript;
        own.start() == line.start()
            && self.fork < own.plies().len().min(line.plies().len())
            && own.plies()[..self.fork] == line.plies()[..self.fork]
            && (self.fork < 2 || own.swapped_sides() == line.swapped_sides())
    }
}

/// How much more of a game's notes may be kept.
pub(super) struct Quota {
    comment_bytes: usize,
    variations: usize,
    plies: usize,
    /// Whether some note has been left out.
    pub is_abridged: bool,
}

impl Quota {
    pub const FULL: Self = Self {
        comment_bytes: MAX_COMMENT_BYTES,
        variations: MAX_VARIATIONS,
        plies: MAX_VARIATION_PLIES,
        is_abridged: false,
    };

    pub fn admits_comment(&mut self, text: &str) -> bool {
        let is_admitted = spend(&mut self.comment_bytes, text.len() + PARAGRAPH.len());
        self.is_abridged |= !is_admitted;
        is_admitted
    }

    pub fn admits_variation(&mut self) -> bool {
        let is_admitted = spend(&mut self.variations, 1);
        self.is_abridged |= !is_admitted;
        is_admitted
    }

    /// Drops the variations that do not leave `line`, or that are too long for what is left.
    pub fn trim(&mut self, variations: &mut Vec<Variation>, line: &Transcript) {
        let count = variations.len();
        variations.retain(|one| one.leaves(line) && spend(&mut self.plies, one.plies().len()));
        self.is_abridged |= variations.len() < count;
    }
}

fn spend(left: &mut usize, cost: usize) -> bool {
    left.checked_sub(cost).map(|rest| *left = rest).is_some()
}
