//! The subracks that a rack can play, with an upper bound on the equity for each number of tiles.

use crate::games::words::anagrams::{self, AnagramIndex, Key};
use crate::games::words::generator::bits;
use crate::games::words::rack::sums;
use crate::games::words::{BINGO, RACK, Rack, StaticEval};

/// The most subracks of one size: 7 choose 3.
const MAX_SUBRACKS: usize = 35;
/// Upper bounds are tabulated for word multipliers up to this.
const FACTORS: usize = 3;
const NEVER: i32 = -10_000;

#[derive(Clone, Copy, Default)]
pub struct Subrack {
    /// The anagram key and the letters of the tiles that are not blanks.
    pub key: Key,
    pub letters: u32,
    pub blanks: u8,
    pub kept: u8,
    pub points: i16,
    /// The value of the leave.
    pub worth: f32,
}

/// The subracks of one size.
#[derive(Clone, Copy)]
pub struct SubracksOfSize {
    subracks: [Subrack; MAX_SUBRACKS],
    len: usize,
    /// For each word multiplier, the most that a subrack's points, bingo bonus and leave add up to.
    upper_bounds: [i32; FACTORS],
    most_points: i32,
}

impl SubracksOfSize {
    const EMPTY: Self = Self {
        subracks: [Subrack { key: 0, letters: 0, blanks: 0, kept: 0, points: 0, worth: 0.0 };
            MAX_SUBRACKS],
        len: 0,
        upper_bounds: [NEVER; FACTORS],
        most_points: 0,
    };

    fn add(&mut self, subrack: Subrack, bonus: i32) {
        self.subracks[self.len] = subrack;
        self.len += 1;
        let points = i32::from(subrack.points);
        let beside = subrack.worth as i32 + 1 + bonus;
        for (factor, upper_bound) in (1..).zip(&mut self.upper_bounds) {
            *upper_bound = (*upper_bound).max(factor * points + beside);
        }
        self.most_points = self.most_points.max(points);
    }

    pub fn subracks(&self) -> &[Subrack] {
        &self.subracks[..self.len]
    }

    #[inline]
    pub fn upper_bound(&self, factor: i32) -> i32 {
        let known = factor.min(FACTORS as i32);
        self.upper_bounds[known as usize - 1] + (factor - known) * self.most_points
    }
}

pub struct Subracks {
    /// Indexed by size: first the subracks that may be words by themselves, and then all subracks.
    sizes: [[SubracksOfSize; RACK + 1]; 2],
    /// The letters that a blank can be.
    pub alphabet: u32,
    /// Each tile's letters and points, the highest points first.
    tiles: [(u32, i32); RACK],
    pub len: usize,
}

impl Subracks {
    pub fn new(anagrams: &AnagramIndex, rack: &Rack, static_eval: &StaticEval) -> Self {
        let blank = rack.set().blank();
        let places = rack.places().iter().copied();
        let alphabet = rack.set().alphabet();
        let mut all = Self {
            sizes: [[SubracksOfSize::EMPTY; RACK + 1]; 2],
            alphabet,
            tiles: [(0, 0); RACK],
            len: places.len(),
        };
        for (tile, (place, points)) in all.tiles.iter_mut().zip(places.clone().zip(rack.points())) {
            *tile = (if place == blank { alphabet } else { 1 << place }, points);
        }
        all.tiles.sort_unstable_by_key(|&(_, points)| -points);

        let repeats = rack.repeats();
        let lettered = places.clone().filter(|&place| place != blank);
        let blanks = rack.all() >> lettered.clone().count() << lettered.clone().count();
        let keys = sums(lettered.clone().map(anagrams::key));
        let first_of_kind = |(slot, place)| u32::from(repeats >> slot & 1 == 0) << place;
        let letters = sums(lettered.enumerate().map(first_of_kind));
        let points = sums(rack.points());
        let sizes = sums(places.map(|_| 1_u8));
        for choice in rack.distinct_choices().skip(1) {
            let own = usize::from(choice & !blanks);
            let kept = rack.all() ^ choice;
            let size = usize::from(sizes[usize::from(choice)]);
            let subrack = Subrack {
                key: keys[own],
                letters: letters[own],
                blanks: sizes[usize::from(choice & blanks)],
                kept,
                points: points[own] as i16,
                worth: static_eval.of(kept),
            };
            let bonus = if size == RACK { BINGO } else { 0 };
            all.sizes[1][size].add(subrack, bonus);
            if may_spell(anagrams, subrack.key, subrack.blanks, alphabet) {
                all.sizes[0][size].add(subrack, bonus);
            }
        }
        all
    }

    /// The subracks of `size` tiles, for a word that plays through tiles on the board or for one
    /// that does not.
    #[inline]
    pub fn of(&self, size: usize, takes_in_tiles: bool) -> &SubracksOfSize {
        &self.sizes[usize::from(takes_in_tiles)][size]
    }

    /// The points of the highest-scoring tile that can be one of `letters`.
    #[inline]
    pub fn highest_points(&self, letters: u32) -> Option<i32> {
        self.tiles.iter().find(|(own, _)| own & letters != 0).map(|&(_, points)| points)
    }
}

fn may_spell(anagrams: &AnagramIndex, key: Key, blanks: u8, letters: u32) -> bool {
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
