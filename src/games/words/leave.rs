//! Leave values: what the tiles kept after a move are worth, in future points.
//!
//! The model is linear, with a weight for each tile, each second and third of a kind, each pair of
//! letters, and each balance of vowels and consonants. `nopeek words train` learns them.

use std::fmt;
use std::sync::LazyLock;

use super::rack::{CHOICES, sums};
use super::tile_set::TileKind;
use super::{RACK, Rack, TileSet, Tiles};

/// The most kinds of tile that a set has, with the blank.
pub const KINDS: usize = 33;
const SINGLES: usize = KINDS * KINDS;
const TRIPLES: usize = SINGLES + KINDS;
const BALANCES: usize = TRIPLES + KINDS;
const FEATURES: usize = BALANCES + (RACK + 1) * (RACK + 1);

const FILES: [&str; TileSet::ALL.len()] = [
    include_str!("../../../assets/words/leaves-en.txt"),
    include_str!("../../../assets/words/leaves-nb.txt"),
    include_str!("../../../assets/words/leaves-sv.txt"),
    include_str!("../../../assets/words/leaves-da.txt"),
];

static LEARNED: LazyLock<[LeaveValues; TileSet::ALL.len()]> =
    LazyLock::new(|| TileSet::ALL.map(|set| LeaveValues::read(set, FILES[set as usize])));

/// The model's weights. `Display` writes them as in `assets/words`: a feature and its weight on
/// each line.
#[derive(Clone)]
pub struct LeaveValues {
    set: TileSet,
    weights: Vec<f32>,
}

impl LeaveValues {
    pub fn learned(set: TileSet) -> &'static Self {
        &LEARNED[set as usize]
    }

    /// All weights zero, as the start of training.
    pub fn none(set: TileSet) -> Self {
        Self { set, weights: vec![0.0; FEATURES] }
    }

    fn read(set: TileSet, file: &str) -> Self {
        let mut values = Self::none(set);
        let lines: rustc_hash::FxHashMap<_, _> =
            file.lines().filter_map(|line| line.split_once(' ')).collect();
        for (index, name) in names(set) {
            let weight = lines.get(name.as_str()).and_then(|weight| weight.parse().ok());
            values.weights[index] = weight.unwrap_or_default();
        }
        values
    }

    pub fn of(&self, kept: &Tiles) -> f32 {
        self.of_rack(&Rack::new(self.set, kept))
    }

    pub(super) fn of_rack(&self, rack: &Rack) -> f32 {
        let mut value = 0.0;
        each_feature(self.set, rack.places(), |index| value += self.weights[index]);
        value
    }

    /// The value of keeping only the tile with this index in the set.
    pub(super) fn of_tile(&self, place: usize) -> f32 {
        self.weights[SINGLES + place] + self.weights[BALANCES + balance(&self.set.kinds()[place])]
    }

    /// The sum of the weights of each pair of a tile of `rack` and another tile. `others` counts
    /// those by kind.
    pub(super) fn of_pairs_with(&self, rack: &Rack, others: &[u8; KINDS]) -> f32 {
        let with = |&own: &u8| -> f32 {
            let weight = |(other, &count)| f32::from(count) * self.weights[pair(own.into(), other)];
            others.iter().enumerate().map(weight).sum()
        };
        rack.places().iter().map(with).sum()
    }

    /// [`Self::of`] for every subrack of `rack`, each computed from a smaller one.
    pub(super) fn of_each_choice(&self, rack: &Rack) -> [f32; CHOICES] {
        let places = rack.places();
        let repeats = rack.repeats();
        let is_first = |slot: usize| repeats >> slot & 1 == 0;
        let mut values = [0.0; CHOICES];
        for (slot, place) in places.iter().map(|&place| usize::from(place)).enumerate() {
            let own = match places[..slot].iter().filter(|&&other| other == places[slot]).count() {
                0 => SINGLES + place,
                1 => pair(place, place),
                _ => TRIPLES + place,
            };
            let pairs = sums((0..slot).map(|other| match is_first(slot) && is_first(other) {
                true => self.weights[pair(places[other].into(), place)],
                false => 0.0,
            }));
            let (without, with) = values.split_at_mut(1 << slot);
            for ((with, without), pairs) in with.iter_mut().zip(without).zip(pairs) {
                *with = *without + self.weights[own] + pairs;
            }
        }
        let kinds = self.set.kinds();
        let balances = sums(places.iter().map(|&place| balance(&kinds[usize::from(place)]) as u8));
        for choice in 1..=usize::from(rack.all()) {
            // The sums are right for a subrack that takes the first of equal tiles. The others copy
            // its value.
            let late = choice & usize::from(repeats) & !(choice << 1);
            values[choice] = match (late, usize::from(balances[choice])) {
                (0, 0) => values[choice],
                (0, balance) => values[choice] + self.weights[BALANCES + balance],
                _ => values[choice - (1 << late.trailing_zeros() >> 1)],
            };
        }
        values
    }

    /// Adds `change` to each weight that counts for `kept`.
    pub(super) fn add_to_weights(&mut self, kept: &Tiles, change: f32) {
        let kept = Rack::new(self.set, kept);
        each_feature(self.set, kept.places(), |index| self.weights[index] += change);
    }
}

fn pair(one: usize, other: usize) -> usize {
    one.min(other) * KINDS + one.max(other)
}

/// What a tile adds to the index of the feature for the balance of vowels and consonants.
fn balance(kind: &TileKind) -> usize {
    if kind.is_vowel { RACK + 1 } else { usize::from(!kind.tile.is_blank()) }
}

/// Visits the index of each feature of a leave. `places` are its tiles' indices in the set, with
/// equal ones adjacent.
fn each_feature(set: TileSet, places: &[u8], mut visit: impl FnMut(usize)) {
    let mut letters = [0; RACK];
    let mut distinct = 0;
    for (slot, &place) in places.iter().enumerate() {
        let repeats = |back| slot >= back && places[slot - back] == place;
        let place = usize::from(place);
        if repeats(1) {
            visit(if repeats(2) { TRIPLES + place } else { pair(place, place) });
            continue;
        }
        visit(SINGLES + place);
        letters[..distinct].iter().for_each(|&other| visit(pair(other, place)));
        letters[distinct] = place;
        distinct += 1;
    }
    let kinds = set.kinds();
    match places.iter().map(|&place| balance(&kinds[usize::from(place)])).sum() {
        0 => {}
        balance => visit(BALANCES + balance),
    }
}

/// Each feature's index with its name: `Q`, `QU`, `EE`, `EEE`, or `2v3c` for two vowels and three
/// consonants.
fn names(set: TileSet) -> Vec<(usize, String)> {
    let kinds = set.kinds();
    let mut names = Vec::new();
    for (place, tile) in kinds.iter().map(|kind| kind.tile).enumerate() {
        names.push((SINGLES + place, tile.to_string()));
        names.push((TRIPLES + place, tile.to_string().repeat(3)));
        for (other, kind) in kinds.iter().enumerate().skip(place) {
            names.push((place * KINDS + other, format!("{tile}{}", kind.tile)));
        }
    }
    for index in 0..FEATURES - BALANCES {
        names.push((BALANCES + index, format!("{}v{}c", index / (RACK + 1), index % (RACK + 1))));
    }
    names
}

impl fmt::Display for LeaveValues {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let weights = names(self.set).into_iter().map(|(index, name)| (name, self.weights[index]));
        let mut weights = weights.filter(|(_, weight)| weight.abs() >= 0.05);
        weights.try_for_each(|(name, weight)| writeln!(out, "{name} {weight:.1}"))
    }
}
