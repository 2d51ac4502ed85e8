//! One game of self-play, and the training samples that it yields.
//!
//! A move gets few playouts, so the root uses Gumbel sampling with sequential halving (Danihelka
//! and others, 2022): some moves are drawn by their priors, and the worse half is dropped after
//! each round.

use rand::RngExt;
use rand::rngs::SmallRng;

use crate::games::hex::bitboard::{Bitboard, CellId, HexGrid, MAX_WORDS};
use crate::games::hex::robot::Search;
use crate::games::hex::robot::neural::network::softmax;
use crate::games::hex::robot::neural::{Network, PuctParams, PuctSearch};
use crate::games::hex::{Colour, Size, Variant};

const PARAMS: PuctParams = PuctParams {
    c_puct: 0.7,
    fpu_reduction: 0.1,
    inverse_temperature: 1.0,
    h_search_after: u32::MAX,
    h_search_cells: 64,
};
const GUMBEL_SAMPLES: usize = 8;
/// Converts a chance of winning to logits, when a move's value is added to its log prior.
const VALUE_SCALE: f32 = 14.0;
/// The λ of the λ-return: how much of a position's value target comes from the rest of the game,
/// and not from its own search.
const TD_LAMBDA: f32 = 0.7;
/// The probability that a game ends at a decided position. The others teach how to finish.
const RESIGN_RATE: f64 = 0.25;
const RESIGN_THRESHOLD: f32 = 0.02;
/// How often a move after the first is made at random, which shows the network unusual shapes.
const RANDOM_MOVE_RATE: f64 = 0.02;

/// A position with the search's value and policy, which are the network's targets.
pub struct TrainingSample {
    pub size: Size,
    pub stones: [Bitboard<MAX_WORDS>; 2],
    pub mover: Colour,
    pub chance: f32,
    /// The probability of each move. It is empty if all moves lose.
    pub policy: Vec<(u16, f32)>,
}

#[derive(Clone, Copy)]
pub struct SelfPlay<'a> {
    pub variant: Variant,
    pub network: &'a Network,
    pub playouts: usize,
}

impl SelfPlay<'_> {
    pub fn play<const W: usize>(
        self,
        grid: &HexGrid<W>,
        rng: &mut SmallRng,
    ) -> Vec<TrainingSample> {
        let Self { variant, network, playouts } = self;
        let mut stones = [Bitboard::NONE; 2];
        let mut mover = Colour::Red;
        let mut samples = Vec::new();
        let mut carries = Vec::new();
        let opening = [1, 1, 1, 2, 2, 3][rng.random_range(0..6)];
        while Colour::BOTH.iter().all(|&colour| !grid.joins(colour, stones[colour.index()])) {
            let mut search = PuctSearch::new(grid, variant, network, PARAMS, stones, mover, rng);
            // H-search seldom connects the edges with fewer stones than this.
            if (stones[0] | stones[1]).count() >= usize::from(grid.size.get()) {
                search.prune_by_h_search(0);
            }
            // A forced move leaves nothing to learn.
            if let (Variant::Rex, &[(forced, ..)]) = (variant, &search.options()[..]) {
                stones = search.root().0;
                stones[mover.index()] = stones[mover.index()].with(forced);
                mover = mover.other();
                continue;
            }
            let (cell_id, chance, policy) = gumbel_search(&mut search, playouts, rng);
            stones = search.root().0;
            let strays = samples.len() < opening || rng.random_bool(RANDOM_MOVE_RATE);
            let size = grid.size;
            samples.push(TrainingSample {
                size,
                stones: stones.map(Bitboard::resized),
                mover,
                chance,
                policy,
            });
            carries.push(!strays && search.winner().is_none());
            if !(RESIGN_THRESHOLD..1.0 - RESIGN_THRESHOLD).contains(&chance)
                && rng.random_bool(RESIGN_RATE)
            {
                break;
            }
            let free = grid.all - stones[0] - stones[1];
            let cell_id = free.choose(rng).filter(|_| strays).unwrap_or(cell_id);
            stones[mover.index()] = stones[mover.index()].with(cell_id);
            mover = mover.other();
        }
        for index in (0..samples.len().saturating_sub(1)).rev().filter(|&index| carries[index]) {
            let TrainingSample { mover, chance, .. } = samples[index + 1];
            let later = if mover == samples[index].mover { chance } else { 1.0 - chance };
            samples[index].chance += TD_LAMBDA * (later - samples[index].chance);
        }
        samples
    }
}

/// Searches the root. Returns the move to make, the mover's chance, and the improved policy.
fn gumbel_search<const W: usize>(
    search: &mut PuctSearch<W>,
    playouts: usize,
    rng: &mut SmallRng,
) -> (CellId, f32, Vec<(u16, f32)>) {
    let network_value = search.root().1;
    let mut gumbel = || -(-rng.random_range(f32::EPSILON..1.0).ln()).ln();
    let mut drawn: Vec<_> = search
        .options()
        .iter()
        .map(|&(cell_id, prior, _)| (cell_id, prior.ln() + gumbel()))
        .collect();
    drawn.sort_by(|a, b| b.1.total_cmp(&a.1));
    drawn.truncate(GUMBEL_SAMPLES);
    for round in 0..GUMBEL_SAMPLES.ilog2() {
        for _ in 0..(playouts / 3 / (GUMBEL_SAMPLES >> round)).max(1) {
            for &(cell_id, _) in &drawn {
                if search.winner().is_none() {
                    search.follow(0, cell_id, rng);
                }
            }
        }
        let options = search.options();
        let worth = |&(cell_id, luck): &(CellId, f32)| {
            let chance = options.iter().find(|one| one.0 == cell_id).and_then(|one| one.2);
            luck + VALUE_SCALE * chance.unwrap_or(network_value)
        };
        drawn.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        drawn.truncate((GUMBEL_SAMPLES >> (round + 1)).max(1));
    }
    let options = search.options();
    let chance = search.root().1;
    if search.winner().is_some() && chance == 0.0 {
        return (search.ranked()[0].cell_id, 0.0, Vec::new());
    }
    let tried = options.iter().filter_map(|&(_, prior, chance)| Some((prior, chance?)));
    let (mass, wins) =
        tried.fold((0.0, 0.0), |sums, (p, chance)| (sums.0 + p, sums.1 + p * chance));
    let usual = wins / f32::max(mass, f32::MIN_POSITIVE);
    let scores =
        options.iter().map(|(_, prior, after)| prior.ln() + VALUE_SCALE * after.unwrap_or(usual));
    let policy = softmax(scores.collect(), 1.0);
    let expected = options.iter().zip(&policy).map(|(one, share)| share * one.2.unwrap_or(usual));
    let (cell_id, chance) = match search.winner() {
        Some(_) => (search.ranked()[0].cell_id, 1.0),
        None => (drawn[0].0, expected.sum()),
    };
    (cell_id, chance, options.iter().map(|one| one.0 as u16).zip(policy).collect())
}
