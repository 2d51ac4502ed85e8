//! The network's inputs. None of them names a letter, so one network serves all tile sets. Each is
//! scaled to be of about the size of 1.

use super::bingo_lanes::BingoLanes;
use super::hot_spots::HotSpots;
use super::network::{INPUTS, Inputs};
use super::pool::Pool;
use super::premiums::is_several;
use crate::games::words::generator::{Grid, bits};
use crate::games::words::leave::KINDS;
use crate::games::words::{LeaveValues, RACK, Rack};

/// Each size of the bag below this has an input of its own.
const SMALL_BAGS: usize = 20;
/// The share of the tiles that are vowels in the best racks.
const VOWELS: f32 = 0.41;

/// What describes a tile on one board. It adds up over tiles.
type TileFeatures = [f32; 10];

/// A board, with all that the network is told of it whatever the racks are.
pub struct Features<'a> {
    pub grid: Grid<'a>,
    unplayed: Pool,
    hot_spots: HotSpots,
    bingo_lanes: BingoLanes,
    tiles: [TileFeatures; KINDS],
    /// The sum of `tiles` over the unplayed ones.
    total: TileFeatures,
    of_board: Writer,
}

/// Inputs that are written one after the other.
#[derive(Clone)]
struct Writer {
    inputs: Inputs,
    len: usize,
}

impl Writer {
    fn push(&mut self, values: &[f32]) {
        self.inputs[self.len..][..values.len()].copy_from_slice(values);
        self.len += values.len();
    }
}

fn add(sum: &mut TileFeatures, term: &TileFeatures, times: f32) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum += times * term);
}

impl<'a> Features<'a> {
    pub fn new(grid: Grid<'a>) -> Self {
        let unplayed = Pool::unplayed(&grid);
        let mut features = Self {
            hot_spots: HotSpots::new(&grid, &unplayed),
            bingo_lanes: BingoLanes::new(&grid, &unplayed),
            grid,
            unplayed,
            tiles: [TileFeatures::default(); KINDS],
            total: TileFeatures::default(),
            of_board: Writer { inputs: [0.0; INPUTS], len: 0 },
        };
        for (place, count) in unplayed.counts.into_iter().enumerate().filter(|it| it.1 > 0) {
            features.tiles[place] = features.of_tile(place);
            add(&mut features.total, &features.tiles[place], count.into());
        }
        features.write_board();
        features
    }

    fn of_tile(&self, place: usize) -> TileFeatures {
        let set = self.unplayed.set;
        let kind = &set.kinds()[place];
        let is_blank = kind.tile.is_blank();
        let lettered = f32::from(!is_blank);
        let worth = lettered * LeaveValues::learned(set).of_tile(place);
        let is_stuck = self.hot_spots.lone_scores[place] == 0;
        [
            0.7 * lettered * (f32::from(kind.is_vowel) - VOWELS),
            f32::from(is_blank),
            (kind.points - 2) as f32 / 6.0,
            f32::from(kind.points >= 8),
            worth.max(0.0) / 10.0,
            worth.min(0.0) / 12.0,
            (worth + 6.0).min(0.0) / 5.0,
            f32::from(is_stuck) * (kind.points + 4) as f32 / 10.0,
            (f32::from(self.hot_spots.hook_scores[place]) - 25.0).max(0.0) / 30.0,
            lettered * f32::from(self.bingo_lanes.hooks[place].min(2)) / 5.0,
        ]
    }

    fn write_board(&mut self) {
        let Self { hot_spots, bingo_lanes, of_board: writer, unplayed, .. } = self;
        let bag = unplayed.len.saturating_sub(2 * RACK);
        writer.push(&std::array::from_fn::<_, SMALL_BAGS, _>(|size| f32::from(size == bag)));
        writer.push(&[bag as f32 / 40.0 - 1.0]);

        // The first of a kind matters most.
        let damped = |count: f32| (1.0 + 3.0 * count).sqrt() / 2.0 - 0.5;
        for counts in hot_spots.hooks.iter().chain(&hot_spots.through) {
            writer.push(&counts.map(damped));
        }
        for room in bingo_lanes.room {
            writer.push(&[room.places, room.easy_places].map(|it| damped(f32::from(it) / 6.0)));
            writer.push(&room.lanes.map(|count| damped(count.into())));
        }
        let kinds = unplayed.set.kinds();
        let open = bits(bingo_lanes.open_letters).map(|letter| &kinds[usize::from(letter)]);
        let vowels = open.clone().filter(|kind| kind.is_vowel).count();
        let common = open.filter(|kind| !kind.is_vowel && kind.points == 1).count();
        writer.push(&[hot_spots.far_triples, vowels as f32, common as f32].map(damped));
        writer.push(&[damped(hot_spots.extensions)]);
        writer.push(&hot_spots.parallels.map(damped));
    }

    /// The inputs for the `known` tiles of the player to move, and those of the other.
    pub fn inputs(&self, known: [&Rack; 2]) -> Inputs {
        let mut unknown = self.unplayed;
        let mut unknown_sum = self.total;
        let sums = known.map(|rack| {
            let mut sum = TileFeatures::default();
            for &place in rack.places() {
                unknown.remove(place);
                add(&mut sum, &self.tiles[usize::from(place)], 1.0);
            }
            add(&mut unknown_sum, &sum, -1.0);
            sum
        });
        let mean = unknown_sum.map(|sum| sum / unknown.len.max(1) as f32);

        let mut writer = self.of_board.clone();
        // What a handful of the unknown tiles is like.
        let handful = unknown.len.min(RACK) as f32;
        let pairs: usize = unknown.counts.iter().map(|&count| usize::from(count).pow(2)).sum();
        writer.push(&mean.map(|mean| handful * mean));
        writer.push(&[5.0 * (pairs - unknown.len) as f32 / unknown.len.max(1).pow(2) as f32]);

        // Whoever drew the last tile may have got too few.
        let held = [RACK, self.unplayed.len.saturating_sub(RACK).min(RACK)];
        writer.push(&[(RACK - held[1]) as f32 / 3.0, f32::from(held[1] <= 2)]);
        for ((rack, mut expected), held) in known.into_iter().zip(sums).zip(held) {
            let draws = held.saturating_sub(rack.places().len());
            add(&mut expected, &mean, draws as f32);
            writer.push(&expected);
            writer.push(&[expected[0].powi(2) / 2.0]);
            self.write_rack(&mut writer, rack, draws, &unknown);
        }
        debug_assert_eq!(writer.len, INPUTS);
        writer.inputs
    }

    /// Writes what does not add up over the tiles of a `rack` that still `draws` so many.
    fn write_rack(&self, writer: &mut Writer, rack: &Rack, draws: usize, unknown: &Pool) {
        let values = LeaveValues::learned(rack.set());
        let worth = values.of_rack(rack) / 20.0;
        let best = |scores: &[u8; KINDS]| {
            let scores = rack.places().iter().map(|&place| scores[usize::from(place)]);
            f32::from(scores.max().unwrap_or(0)) / 20.0
        };
        let kinds = rack.set().kinds();
        let vowels = rack.places().iter().filter(|&&it| kinds[usize::from(it)].is_vowel).count();
        writer.push(&[
            best(&self.hot_spots.hook_scores),
            best(&self.hot_spots.spare_hook_scores),
            best(&self.hot_spots.lone_scores),
            rack.repeats().count_ones() as f32 / 2.0,
            (vowels == 0).into(),
            rack.points().max().unwrap_or(0) as f32 / 5.0,
        ]);
        if draws > 0 {
            let synergy = values.of_pairs_with(rack, &unknown.counts) / unknown.len.max(1) as f32;
            let draws = draws as f32;
            writer.push(&[1.0, draws / 4.0, worth, draws * synergy / 5.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
        } else {
            let bingos = self.bingo_lanes.bingos(&self.grid, rack);
            writer.push(&[0.0, 0.0, 0.0, 0.0, worth]);
            writer.push(&[
                f32::from(bingos.words.min(4)) / 3.0,
                f32::from(bingos.lanes != 0),
                f32::from(is_several(bingos.lanes)),
                bingos.score as f32 / 30.0,
            ]);
        }
    }
}
