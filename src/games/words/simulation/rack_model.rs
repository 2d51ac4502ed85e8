//! A quick estimate of a full rack's best equity, with no search of the board.
//!
//! Much of a rollout's noise is the luck of the first draw, and this is its control variate. Its
//! weights need not be right for the result to be unbiased, so the English ones serve all tiles.

use crate::games::words::anagrams::{self, Key};
use crate::games::words::generator::{Grid, bits};
use crate::games::words::{LeaveValues, Lexicon, Rack};

/// The share of the tiles that are vowels in the best racks.
const VOWELS: f32 = 0.41;

/// A linear model of a rack's [features](Self::features).
pub struct RackModel<'a> {
    lexicon: &'a Lexicon,
    /// The letters on the board that a bingo has room to go through.
    open_letters: u32,
}

impl<'a> RackModel<'a> {
    /// What `cargo bench --features bench --bench words -- fit-racks` finds.
    pub const FITTED: [f32; 7] = [42.3, 0.5, -2.0, 12.1, 16.3, 13.6, 8.4];

    pub fn new(grid: &Grid<'a>) -> Self {
        Self { lexicon: grid.lexicon, open_letters: grid.open_letters() }
    }

    pub fn equity(&self, rack: &Rack) -> f32 {
        self.features(rack).iter().zip(Self::FITTED).map(|(feature, weight)| feature * weight).sum()
    }

    /// A constant; the tiles' value as a leave; the square of their excess of vowels; the blanks;
    /// and whether they spell a word by themselves, with an open letter, and with a blank.
    pub fn features(&self, rack: &Rack) -> [f32; 7] {
        let set = rack.set();
        let kinds = set.kinds();
        let tiles = rack.places();
        let lettered = &tiles[..tiles.partition_point(|&place| place < set.blank())];
        let blanks = tiles.len() - lettered.len();
        let vowels = lettered.iter().filter(|&&place| kinds[usize::from(place)].is_vowel).count();
        let key: Key = lettered.iter().map(|&place| anagrams::key(place)).sum();
        let index = self.lexicon.anagrams();
        let spells_with =
            |letters| bits(letters).any(|it| index.may_spell(key + anagrams::key(it)));
        [
            1.0,
            LeaveValues::learned(set).of_rack(rack),
            (vowels as f32 - VOWELS * lettered.len() as f32).powi(2),
            blanks as f32,
            f32::from(blanks == 0 && index.may_spell(key)),
            f32::from(blanks == 0 && spells_with(self.open_letters)),
            f32::from(blanks > 1 || blanks == 1 && spells_with(set.alphabet())),
        ]
    }
}
