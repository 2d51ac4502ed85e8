//! The subsets of one player's rack that an endgame can leave them with.

use crate::games::words::Rack;
use crate::games::words::anagrams::mix;
use crate::games::words::generator::bits;
use crate::games::words::rack::{CHOICES, sums};

/// A subset of the player's original rack, with a bit for each tile. Among equal tiles it always
/// takes the first, so that one subrack is within another exactly when its bits are.
pub type SubrackMask = u8;

pub struct Subracks {
    rack: Rack,
    /// `numbers` maps any choice of tiles to a mixed-radix number with a digit for each kind of
    /// tile, so that subracks can be subtracted. `masks` maps a number back.
    numbers: [u8; CHOICES],
    masks: [SubrackMask; CHOICES],
    worths: [i32; CHOICES],
    /// Filled lazily.
    known: [Option<Box<Subrack>>; CHOICES],
}

/// What move generation needs of one subrack.
pub struct Subrack {
    pub tiles: Rack,
    /// The same for the same tiles, and for no others.
    pub key: u64,
    pub letters: u32,
    /// By the generator's mask of kept tiles: those that were played, and their points.
    played: [SubrackMask; CHOICES],
    worths: [u8; CHOICES],
}

impl Subracks {
    pub fn new(rack: Rack) -> Self {
        let repeats = rack.repeats();
        let mut digit = 0;
        let mut next = 1;
        let numbers = sums((0..rack.places().len()).map(|slot| {
            digit = if repeats >> slot & 1 == 0 { next } else { digit };
            next += digit;
            digit
        }));
        let mut masks = [0; CHOICES];
        for choice in (0..=rack.all()).rev() {
            masks[usize::from(numbers[usize::from(choice)])] = choice;
        }
        Self { rack, numbers, masks, worths: sums(rack.points()), known: [const { None }; CHOICES] }
    }

    #[inline]
    pub fn less(&self, held: SubrackMask, used: SubrackMask) -> SubrackMask {
        let number = |subrack| self.numbers[usize::from(subrack) % CHOICES];
        self.masks[usize::from(number(held) - number(used)) % CHOICES]
    }

    pub fn worth(&self, held: SubrackMask) -> i32 {
        self.worths[usize::from(held)]
    }

    pub fn of(&mut self, held: SubrackMask) -> &Subrack {
        let subrack = self.known[usize::from(held)].take().unwrap_or_else(|| self.describe(held));
        self.known[usize::from(held)].insert(subrack)
    }

    fn describe(&self, held: SubrackMask) -> Box<Subrack> {
        let tiles = self.rack.only(held);
        let played =
            sums(bits(held.into()).map(|slot| 1 << slot)).map(|kept| self.less(held, kept));
        let worths = played.map(|played| self.worth(played) as u8);
        Box::new(Subrack {
            tiles,
            key: mix(tiles.packed()),
            letters: tiles.letters(),
            played,
            worths,
        })
    }
}

impl Subrack {
    #[inline]
    pub fn played(&self, kept: u8) -> SubrackMask {
        self.played[usize::from(kept) % CHOICES]
    }

    #[inline]
    pub fn worth_played(&self, kept: u8) -> i16 {
        self.worths[usize::from(kept) % CHOICES].into()
    }
}
