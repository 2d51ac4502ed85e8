//! The premium squares of a lane, as sets of bits.

use std::sync::LazyLock;

use crate::games::words::Square;

static ROWS: LazyLock<[Premiums; Square::SIDE]> = LazyLock::new(|| {
    let mut rows = [Premiums::default(); Square::SIDE];
    for square in Square::all() {
        let (letter, word) = square.factors();
        let row = &mut rows[square.row()];
        row.letter[letter as usize - 1] |= 1 << square.column();
        row.word[word as usize - 1] |= 1 << square.column();
    }
    rows
});

/// The squares that multiply by 1, by 2 and by 3.
#[derive(Clone, Copy, Default)]
pub struct Premiums {
    letter: [u32; 3],
    word: [u32; 3],
}

impl Premiums {
    /// The board is symmetric, so a column has those of the row with its number.
    pub fn of_lane(lane: usize) -> Self {
        ROWS[lane % Square::SIDE]
    }

    /// The highest letter multiplier among `squares`.
    pub fn best_letter(&self, squares: u32) -> usize {
        best(self.letter, squares)
    }

    /// The highest word multiplier among `squares`.
    pub fn best_word(&self, squares: u32) -> usize {
        best(self.word, squares)
    }

    /// Whether a word on `squares` is multiplied twice.
    pub fn has_two_words(&self, squares: u32) -> bool {
        is_several((self.word[1] | self.word[2]) & squares)
    }
}

fn best([_, double, triple]: [u32; 3], squares: u32) -> usize {
    if triple & squares != 0 { 3 } else { 1 + usize::from(double & squares != 0) }
}

/// Whether more than one bit is set.
pub fn is_several(set: u32) -> bool {
    set & set.wrapping_sub(1) != 0
}
