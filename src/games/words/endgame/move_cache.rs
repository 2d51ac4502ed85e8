//! Move generation in endgames, cached by the tiles that are held and by the state of each lane.
//! The endgames that follow one position have much in common, so they can share a cache.

use std::hash::Hasher;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHasher};

use super::subracks::{Subrack, SubrackMask, Subracks};
use crate::games::words::anagrams::mix;
use crate::games::words::generator::{FoundPlay, Grid, MoveGenerator, Placement, bits};

/// When the cache grows past these limits, it is cleared.
const MAX_LANES: usize = 56_000;
const MAX_MOVES: usize = 120_000;
const MAX_PREFIXES: usize = 80_000;
/// A generator's own size, in prefixes.
const GENERATOR_SIZE: usize = 300;

/// A play in an endgame, or a pass.
#[derive(Clone, Copy)]
pub struct EndgameMove {
    pub placement: Placement,
    /// Its score, plus twice the points of its tiles, which can no longer be left over.
    pub gain: i16,
    pub used: SubrackMask,
}

impl EndgameMove {
    pub const PASS: Self = Self { placement: Placement::NONE, gain: 0, used: 0 };

    pub fn is_pass(&self) -> bool {
        self.used == 0
    }
}

/// A play as it is cached, whichever rack its subrack came from.
#[derive(Clone, Copy)]
struct CachedPlay {
    placement: Placement,
    gain: i16,
    /// A bit for each tile of the subrack that it keeps.
    kept: u8,
}

#[derive(Default)]
pub struct MoveCache<'a> {
    /// Keyed by [`Subrack::key`].
    generators: FxHashMap<u64, Box<MoveGenerator<'a>>>,
    /// The size of all the generators.
    prefixes: usize,
    /// The range of `plays` that a subrack has in one state of a lane, keyed by [`fingerprint`].
    lanes: FxHashMap<u64, Range<u32>>,
    plays: Vec<CachedPlay>,
}

impl<'a> MoveCache<'a> {
    /// Appends to `moves` the plays that the tiles `held` have in the lanes of the mask `lanes`.
    pub(super) fn add_moves(
        &mut self,
        grid: &Grid<'a>,
        subracks: &mut Subracks,
        held: SubrackMask,
        lanes: u32,
        moves: &mut Vec<EndgameMove>,
    ) {
        self.keep_within_limits();
        let subrack = subracks.of(held);
        for lane in bits(lanes).map(usize::from) {
            let known = self.lanes.entry(fingerprint(grid, lane, subrack)).or_insert_with(|| {
                let generator = self.generators.entry(subrack.key).or_insert_with(|| {
                    let generator = Box::new(MoveGenerator::new(grid.lexicon, &subrack.tiles));
                    self.prefixes += GENERATOR_SIZE + generator.prefixes();
                    generator
                });
                let first = self.plays.len() as u32;
                self.prefixes -= generator.prefixes();
                generator.search(grid, lane, i32::MIN, |found| {
                    let FoundPlay { score, kept, placement, .. } = found;
                    let gain = score as i16 + 2 * subrack.worth_played(kept);
                    self.plays.push(CachedPlay { placement, gain, kept });
                    i32::MIN
                });
                self.prefixes += generator.prefixes();
                first..self.plays.len() as u32
            });
            let plays = &self.plays[known.start as usize..known.end as usize];
            moves.extend(plays.iter().map(|&CachedPlay { placement, gain, kept }| EndgameMove {
                placement,
                gain,
                used: subrack.played(kept),
            }));
        }
    }

    fn keep_within_limits(&mut self) {
        if self.lanes.len() > MAX_LANES || self.plays.len() > MAX_MOVES {
            self.lanes.clear();
            self.plays.clear();
        }
        if self.prefixes > MAX_PREFIXES {
            self.generators.clear();
            self.prefixes = 0;
        }
    }
}

/// A hash of everything that the plays in a lane depend on, for one subrack.
fn fingerprint(grid: &Grid, index: usize, subrack: &Subrack) -> u64 {
    let lane = &grid.lanes[index];
    let mut hasher = FxHasher::default();
    hasher.write_u64(subrack.key);
    hasher.write_u64(mix(u64::from(lane.filled << 16 | lane.crossed) << 8 | index as u64));
    for at in bits(lane.filled).map(usize::from) {
        hasher.write_u16(u16::from_le_bytes([lane.letters[at], lane.points[at]]));
    }
    for at in bits(lane.crossed).map(usize::from) {
        let cross_checks = u64::from(lane.cross_checks[at] & subrack.letters);
        hasher.write_u64(if cross_checks == 0 {
            0
        } else {
            cross_checks << 8 | u64::from(lane.points[at])
        });
    }
    hasher.finish()
}
