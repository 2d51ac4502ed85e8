//! The tiles that one player has left, and the plays that they have along each lane.

use std::hash::Hasher;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHasher};

use crate::games::words::Rack;
use crate::games::words::anagrams::mix;
use crate::games::words::generator::{Found, Grid, Placement, Speller, bits};
use crate::games::words::rack::{CHOICES, sums};

/// When more than this is remembered for one player, it is all forgotten.
const MOST_LANES: usize = 28_000;
const MOST_LAYS: usize = 60_000;
const MOST_STARTS: usize = 40_000;

/// Some of a player's first tiles, with a bit for each. Of equal tiles it has the first ones, so
/// that one handful is within another just when its bits are.
pub type Handful = u8;

/// A play in an endgame.
#[derive(Clone, Copy)]
pub struct Lay {
    pub placement: Placement,
    /// Its score, and twice the points of its tiles, which can no longer be left over.
    pub gain: i16,
    pub used: Handful,
}

impl Lay {
    pub const PASS: Self = Self { placement: Placement::NONE, gain: 0, used: 0 };

    pub fn is_pass(&self) -> bool {
        self.used == 0
    }
}

pub struct Holding<'a> {
    rack: Rack,
    /// Any choice of tiles as a number with a digit for each kind, and each number's handful.
    numbers: [u8; CHOICES],
    handfuls: [Handful; CHOICES],
    worths: [i32; CHOICES],
    spellers: Vec<Option<Box<Spelling<'a>>>>,
    /// Where in `lays` the plays stand that a handful has in some state of a lane.
    lanes: FxHashMap<u64, Range<u32>>,
    lays: Vec<Lay>,
}

struct Spelling<'a> {
    speller: Speller<'a>,
    /// The handful that is used, by the speller's bits of the tiles kept.
    used: [Handful; CHOICES],
}

impl<'a> Holding<'a> {
    pub fn new(rack: Rack) -> Self {
        let (repeats, mut digit, mut next) = (rack.repeats(), 0, 1);
        let numbers = sums((0..rack.places().len()).map(|slot| {
            digit = if repeats >> slot & 1 == 0 { next } else { digit };
            next += digit;
            digit
        }));
        let mut handfuls = [0; CHOICES];
        for choice in (0..=rack.all()).rev() {
            handfuls[usize::from(numbers[usize::from(choice)])] = choice;
        }
        Self {
            rack,
            numbers,
            handfuls,
            worths: sums(rack.points()),
            spellers: (0..CHOICES).map(|_| None).collect(),
            lanes: FxHashMap::default(),
            lays: Vec::new(),
        }
    }

    #[inline]
    pub fn less(&self, held: Handful, used: Handful) -> Handful {
        let number = |handful| self.numbers[usize::from(handful) % CHOICES];
        self.handfuls[usize::from(number(held) - number(used)) % CHOICES]
    }

    pub fn worth(&self, held: Handful) -> i32 {
        self.worths[usize::from(held)]
    }

    /// Adds to `lays` the plays that `held` has along some lanes.
    pub fn add_lays(&mut self, grid: &Grid<'a>, held: Handful, lanes: u32, lays: &mut Vec<Lay>) {
        if self.lanes.len() > MOST_LANES || self.lays.len() > MOST_LAYS {
            self.lanes.clear();
            self.lays.clear();
        }
        if self.spellers[usize::from(held)].is_none() {
            self.prepare(grid, held);
        }
        let Some(Spelling { speller, used }) = self.spellers[usize::from(held)].as_deref_mut()
        else {
            return;
        };
        for lane in bits(lanes).map(usize::from) {
            let key = fingerprint(grid, lane, held, speller.letters());
            let known = self.lanes.entry(key).or_insert_with(|| {
                let first = self.lays.len() as u32;
                speller.search(grid, lane, i32::MIN, |Found { score, kept, placement, .. }| {
                    let used = used[usize::from(kept)];
                    let gain = (score + 2 * self.worths[usize::from(used)]) as i16;
                    self.lays.push(Lay { placement, gain, used });
                    i32::MIN
                });
                first..self.lays.len() as u32
            });
            lays.extend_from_slice(&self.lays[known.start as usize..known.end as usize]);
        }
    }

    fn prepare(&mut self, grid: &Grid<'a>, held: Handful) {
        let spellers = self.spellers.iter().flatten();
        if spellers.map(|spelling| spelling.speller.starts()).sum::<usize>() > MOST_STARTS {
            self.spellers.fill_with(|| None);
        }
        let kept = sums(bits(held.into()).map(|slot| 1 << slot));
        let speller = Speller::new(grid.lexicon, &self.rack.only(held));
        let used = kept.map(|kept| self.less(held, kept));
        self.spellers[usize::from(held)] = Some(Box::new(Spelling { speller, used }));
    }
}

/// Tells apart all that the plays along a lane depend on, for a handful that can play `letters`.
fn fingerprint(grid: &Grid, index: usize, held: Handful, letters: u32) -> u64 {
    let (lane, mut hasher) = (&grid.lanes[index], FxHasher::default());
    hasher.write_u64(mix(u64::from(lane.filled << 16 | lane.crossed) << 16
        | (index as u64) << 8
        | u64::from(held)));
    for at in bits(lane.filled).map(usize::from) {
        hasher.write_u16(u16::from_le_bytes([lane.letters[at], lane.points[at]]));
    }
    for at in bits(lane.crossed).map(usize::from) {
        let allowed = u64::from(lane.allowed[at] & letters);
        hasher.write_u64(if allowed == 0 { 0 } else { allowed << 8 | u64::from(lane.points[at]) });
    }
    hasher.finish()
}
