//! The choices of tiles that a rack can put down, and the most that each number of tiles can bring.

use crate::games::words::anagrams::{self, Anagrams, Key};
use crate::games::words::generator::bits;
use crate::games::words::rack::sums;
use crate::games::words::{BINGO, Outlook, RACK, Rack};

/// The most choices of one size: three or four of seven.
const MOST: usize = 35;
/// Ceilings are worked out for words that count up to this many times.
const FACTORS: usize = 3;
const NEVER: i32 = -10_000;

#[derive(Clone, Copy, Default)]
pub struct Handful {
    /// The key and the letters of the tiles that are not blanks.
    pub key: Key,
    pub letters: u32,
    pub blanks: u8,
    pub kept: u8,
    pub points: i16,
    /// The worth of the tiles kept.
    pub worth: f32,
}

/// The handfuls of one size.
#[derive(Clone, Copy)]
pub struct Size {
    handfuls: [Handful; MOST],
    len: usize,
    /// For each factor, the most that a handful's points, its bingo and its kept tiles come to.
    ceilings: [i32; FACTORS],
    most_points: i32,
}

impl Size {
    const EMPTY: Self = Self {
        handfuls: [Handful { key: 0, letters: 0, blanks: 0, kept: 0, points: 0, worth: 0.0 }; MOST],
        len: 0,
        ceilings: [NEVER; FACTORS],
        most_points: 0,
    };

    fn add(&mut self, handful: Handful, bonus: i32) {
        self.handfuls[self.len] = handful;
        self.len += 1;
        let (points, beside) = (i32::from(handful.points), handful.worth as i32 + 1 + bonus);
        for (factor, ceiling) in (1..).zip(&mut self.ceilings) {
            *ceiling = (*ceiling).max(factor * points + beside);
        }
        self.most_points = self.most_points.max(points);
    }

    pub fn handfuls(&self) -> &[Handful] {
        &self.handfuls[..self.len]
    }

    #[inline]
    pub fn ceiling(&self, factor: i32) -> i32 {
        let known = factor.min(FACTORS as i32);
        self.ceilings[known as usize - 1] + (factor - known) * self.most_points
    }
}

pub struct Handfuls {
    /// By size: those that may be words by themselves, and all.
    sizes: [[Size; RACK + 1]; 2],
    /// The letters that a blank can be.
    pub alphabet: u32,
    /// Each tile's letters and points, the dearest first.
    tiles: [(u32, i32); RACK],
    pub len: usize,
}

impl Handfuls {
    pub fn new(anagrams: &Anagrams, rack: &Rack, outlook: &Outlook) -> Self {
        let (blank, places) = (rack.set().blank(), rack.places().iter().copied());
        let alphabet = rack.set().alphabet();
        let mut all = Self {
            sizes: [[Size::EMPTY; RACK + 1]; 2],
            alphabet,
            tiles: [(0, 0); RACK],
            len: places.len(),
        };
        for (tile, (place, points)) in all.tiles.iter_mut().zip(places.clone().zip(rack.points())) {
            *tile = (if place == blank { alphabet } else { 1 << place }, points);
        }
        all.tiles.sort_unstable_by_key(|&(_, points)| -points);

        let (repeats, lettered) = (rack.repeats(), places.clone().filter(|&place| place != blank));
        let blanks = rack.all() >> lettered.clone().count() << lettered.clone().count();
        let keys = sums(lettered.clone().map(anagrams::key));
        let first_of_kind = |(slot, place)| u32::from(repeats >> slot & 1 == 0) << place;
        let letters = sums(lettered.enumerate().map(first_of_kind));
        let (points, sizes) = (sums(rack.points()), sums(places.map(|_| 1_u8)));
        for choice in rack.distinct_choices().skip(1) {
            let (own, kept) = (usize::from(choice & !blanks), rack.all() ^ choice);
            let size = usize::from(sizes[usize::from(choice)]);
            let handful = Handful {
                key: keys[own],
                letters: letters[own],
                blanks: sizes[usize::from(choice & blanks)],
                kept,
                points: points[own] as i16,
                worth: outlook.of(kept),
            };
            let bonus = if size == RACK { BINGO } else { 0 };
            all.sizes[1][size].add(handful, bonus);
            if may_spell(anagrams, handful.key, handful.blanks, alphabet) {
                all.sizes[0][size].add(handful, bonus);
            }
        }
        all
    }

    /// The handfuls of `size` for a word that takes in tiles of the board, or that does not.
    #[inline]
    pub fn of(&self, size: usize, takes_in_tiles: bool) -> &Size {
        &self.sizes[usize::from(takes_in_tiles)][size]
    }

    /// The points of the dearest tile that can be one of `letters`.
    #[inline]
    pub fn dearest(&self, letters: u32) -> Option<i32> {
        self.tiles.iter().find(|(own, _)| own & letters != 0).map(|&(_, points)| points)
    }
}

fn may_spell(anagrams: &Anagrams, key: Key, blanks: u8, letters: u32) -> bool {
    match blanks {
        0 => anagrams.may_spell(key),
        1 => bits(letters).any(|letter| anagrams.may_spell(key + anagrams::key(letter))),
        _ => bits(letters).any(|letter| {
            may_spell(
                anagrams,
                key + anagrams::key(letter),
                blanks - 1,
                letters >> letter << letter,
            )
        }),
    }
}
