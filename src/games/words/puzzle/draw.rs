//! How a rack of duplicate is drawn, by the rules of the French federation.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::games::words::{Lexicon, RACK, Tile, TileSet, Tiles};

/// Up to this move a rack needs two vowels and two consonants, and after it one of each.
const LAST_MOVE_OF_TWO: usize = 15;

/// Whether `tiles` have `least` vowels and as many consonants. A blank or a Y counts as either.
fn is_balanced(set: TileSet, tiles: &Tiles, least: usize) -> bool {
    let fixed = tiles.iter().filter(|&tile| !tile.is_blank() && tile.letter() != 'Y');
    let vowels = fixed.clone().filter(|&tile| set.is_vowel(tile)).count();
    let consonants = fixed.count() - vowels;
    let either = tiles.len() - vowels - consonants;
    least.saturating_sub(vowels) + least.saturating_sub(consonants) <= either
}

/// The fewest vowels, and consonants, for the rack of this move, counted from 1. It is `None` once
/// the `unplayed` tiles lack one or the other, which ends the game.
pub(super) fn minimum(set: TileSet, unplayed: &Tiles, number: usize) -> Option<usize> {
    let most = if number <= LAST_MOVE_OF_TWO { 2 } else { 1 };
    (1..=most).rev().find(|&least| is_balanced(set, unplayed, least))
}

/// `leave`, filled up from the rest of `unplayed`. A rack with under `least` vowels or consonants
/// goes back in the bag whole, and another is drawn.
pub(super) fn balanced_rack(
    set: TileSet,
    unplayed: &Tiles,
    leave: &Tiles,
    least: usize,
    rng: &mut impl Rng,
) -> Tiles {
    let mut rack = fill(unplayed, leave, rng);
    while !is_balanced(set, &rack, least) && is_balanced(set, unplayed, least) {
        rack = fill(unplayed, &Tiles::default(), rng);
    }
    rack
}

/// A rack that holds some word of `lexicon`, as far as `unplayed` can spell it. With a very short
/// list, chance alone would seldom give a rack that has a play.
pub(super) fn rack_with_word(lexicon: &Lexicon, unplayed: &Tiles, rng: &mut impl Rng) -> Tiles {
    let word: Tiles = lexicon.random_word(rng).into_iter().take(RACK).collect();
    fill(unplayed, &word.without(&word.without(unplayed)), rng)
}

fn fill(unplayed: &Tiles, kept: &Tiles, rng: &mut impl Rng) -> Tiles {
    let mut bag: Vec<Tile> = unplayed.without(kept).iter().collect();
    bag.shuffle(rng);
    kept.iter().chain(bag).take(RACK).collect()
}
