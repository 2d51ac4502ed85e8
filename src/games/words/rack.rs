//! The engines' representation of a rack: each tile is its index in the tile set.

use super::{RACK, TileSet, Tiles};

/// How many subracks a full rack has. A subrack, or choice of tiles, has a bit for each slot.
pub const CHOICES: usize = 1 << RACK;

/// Up to seven tiles. Equal tiles are adjacent, and the blanks come last.
#[derive(Clone, Copy, Debug)]
pub struct Rack {
    set: TileSet,
    places: [u8; RACK],
    len: u8,
}

impl Rack {
    /// The first seven of `tiles`, in their order.
    pub fn new(set: TileSet, tiles: &Tiles) -> Self {
        let mut rack = Self::empty(set);
        set.places(tiles).take(RACK).for_each(|place| rack.push(place));
        rack
    }

    /// The rack of at most seven tiles, given by their indices in the set.
    pub fn of(set: TileSet, places: &[u8]) -> Self {
        Self::empty(set).with(places.iter().copied())
    }

    pub(super) fn empty(set: TileSet) -> Self {
        Self { set, places: [0; RACK], len: 0 }
    }

    fn push(&mut self, place: u8) {
        self.places[usize::from(self.len)] = place;
        self.len += 1;
    }

    pub(super) fn set(&self) -> TileSet {
        self.set
    }

    pub(super) fn places(&self) -> &[u8] {
        &self.places[..self.len.into()]
    }

    /// Its tiles as one number, which no other rack has.
    pub(super) fn packed(&self) -> u64 {
        self.places().iter().fold(1, |packed, &place| packed << 8 | u64::from(place))
    }

    /// A bit for each letter that it can put down.
    pub(super) fn letters(&self) -> u32 {
        let blank = self.set.blank();
        let letters = |&place: &u8| if place == blank { self.set.alphabet() } else { 1 << place };
        self.places().iter().map(letters).fold(0, |all, letters| all | letters)
    }

    /// The mask of all its tiles.
    pub(super) fn all(&self) -> u8 {
        (1 << self.len) - 1
    }

    /// A bit for each tile that equals the one before it.
    pub(super) fn repeats(&self) -> u8 {
        let pairs = self.places().windows(2).enumerate();
        pairs.map(|(slot, pair)| u8::from(pair[0] == pair[1]) << (slot + 1)).sum()
    }

    /// The mask of each distinct subrack. Among equal tiles, it takes the first.
    pub(super) fn distinct_choices(&self) -> impl Iterator<Item = u8> + use<> {
        let repeats = self.repeats();
        (0..=self.all()).filter(move |choice| choice & repeats & !(choice << 1) == 0)
    }

    pub(super) fn only(&self, choice: u8) -> Self {
        let mut chosen = Self::empty(self.set);
        let slots = self.places().iter().enumerate();
        slots
            .filter(|(slot, _)| choice >> slot & 1 == 1)
            .for_each(|(_, &place)| chosen.push(place));
        chosen
    }

    pub(super) fn with(mut self, drawn: impl Iterator<Item = u8>) -> Self {
        drawn.for_each(|place| self.push(place));
        self.places[..self.len.into()].sort_unstable();
        self
    }

    /// Takes tiles from `bag` until it is full or that is empty.
    pub(super) fn filled_from(self, bag: &mut impl Iterator<Item = u8>) -> Self {
        self.with(bag.take(RACK - self.places().len()))
    }

    pub(super) fn points(&self) -> impl Iterator<Item = i32> {
        let kinds = self.set.kinds();
        self.places().iter().map(|&place| kinds[usize::from(place)].points)
    }

    pub(super) fn worth(&self) -> i32 {
        self.points().sum()
    }

    pub fn tiles(&self) -> Tiles {
        self.places().iter().map(|&place| self.set.kinds()[usize::from(place)].tile).collect()
    }
}

/// For each subrack's mask, the sum of the `terms` of its slots.
#[inline]
pub fn sums<T>(terms: impl Iterator<Item = T>) -> [T; CHOICES]
where
    T: Copy + Default + std::ops::Add<Output = T>,
{
    let mut sums = [T::default(); CHOICES];
    for (slot, term) in terms.take(RACK).enumerate() {
        let (without, with) = sums.split_at_mut(1 << slot);
        with.iter_mut().zip(without).for_each(|(with, without)| *with = *without + term);
    }
    sums
}
