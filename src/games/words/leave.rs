//! What the tiles kept after a move are worth, in points still to come.
//!
//! The value is a sum of weights: for each tile, each second and third of a kind, each pair of
//! letters, and the balance of vowels and consonants. `nopeek words train` learns them.

use std::fmt;
use std::sync::LazyLock;

use super::{RACK, TileSet, Tiles};

const KINDS: usize = 32;
const SINGLES: usize = KINDS * KINDS;
const TRIPLES: usize = SINGLES + KINDS;
const BALANCES: usize = TRIPLES + KINDS;
const TRAITS: usize = BALANCES + (RACK + 1) * (RACK + 1);

const FILES: [&str; TileSet::ALL.len()] = [
    include_str!("../../../assets/words/leaves-en.txt"),
    include_str!("../../../assets/words/leaves-nb.txt"),
    include_str!("../../../assets/words/leaves-sv.txt"),
    include_str!("../../../assets/words/leaves-da.txt"),
];

static LEARNED: LazyLock<[LeaveValues; TileSet::ALL.len()]> =
    LazyLock::new(|| TileSet::ALL.map(|set| LeaveValues::read(set, FILES[set as usize])));

/// It is displayed as the files in `assets/words` hold it: a trait and its weight on each line.
#[derive(Clone)]
pub struct LeaveValues {
    set: TileSet,
    weights: Vec<f32>,
}

impl LeaveValues {
    pub fn learned(set: TileSet) -> &'static Self {
        &LEARNED[set as usize]
    }

    /// Values by which no tiles are better to keep than others.
    pub fn none(set: TileSet) -> Self {
        Self { set, weights: vec![0.0; TRAITS] }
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
        self.of_places(&self.places(kept))
    }

    /// The value of each choice of tiles from `rack`, by the bits of those kept.
    pub(super) fn of_each_choice(&self, rack: &Tiles) -> Vec<f32> {
        let (places, mut kept) = (self.places(rack), Vec::new());
        let value = |choice: usize| {
            kept.clear();
            kept.extend(
                (0..places.len()).filter(|slot| choice >> slot & 1 == 1).map(|slot| places[slot]),
            );
            self.of_places(&kept)
        };
        (0..1 << places.len()).map(value).collect()
    }

    /// Adds `change` to each weight that counts for `kept`.
    pub(super) fn nudge(&mut self, kept: &Tiles, change: f32) {
        each_trait(self.set, &self.places(kept), |index| self.weights[index] += change);
    }

    fn places(&self, tiles: &Tiles) -> Vec<usize> {
        let places = tiles.iter().take(RACK).filter_map(|tile| self.set.place(tile.letter()));
        places.map(usize::from).collect()
    }

    fn of_places(&self, places: &[usize]) -> f32 {
        let mut value = 0.0;
        each_trait(self.set, places, |index| value += self.weights[index]);
        value
    }
}

/// `places` are those of tiles in their set, with equal ones side by side.
fn each_trait(set: TileSet, places: &[usize], mut visit: impl FnMut(usize)) {
    let (kinds, mut vowels, mut consonants) = (set.kinds(), 0, 0);
    for (slot, &place) in places.iter().enumerate() {
        match places[..slot].iter().filter(|&&earlier| earlier == place).count() {
            0 => {
                visit(SINGLES + place);
                let others = places[..slot].chunk_by(|a, b| a == b).map(|run| run[0]);
                others.for_each(|other| visit(other.min(place) * KINDS + other.max(place)));
            }
            1 => visit(place * KINDS + place),
            _ => visit(TRIPLES + place),
        }
        vowels += usize::from(kinds[place].is_vowel);
        consonants += usize::from(!kinds[place].is_vowel && !kinds[place].tile.is_blank());
    }
    if vowels + consonants > 0 {
        visit(BALANCES + vowels * (RACK + 1) + consonants);
    }
}

/// Each trait with its name: `Q`, `QU`, `EE`, `EEE`, or `2v3c` for two vowels and three consonants.
fn names(set: TileSet) -> Vec<(usize, String)> {
    let (kinds, mut names) = (set.kinds(), Vec::new());
    for (place, tile) in kinds.iter().map(|kind| kind.tile).enumerate() {
        names.push((SINGLES + place, tile.to_string()));
        names.push((TRIPLES + place, tile.to_string().repeat(3)));
        for (other, kind) in kinds.iter().enumerate().skip(place) {
            names.push((place * KINDS + other, format!("{tile}{}", kind.tile)));
        }
    }
    for index in 0..TRAITS - BALANCES {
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
