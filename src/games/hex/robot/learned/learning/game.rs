//! One game of the network against itself, and the lessons that it leaves.
//!
//! A move gets few playouts, so they are dealt out as in Danihelka and others' Gumbel search: some
//! moves are drawn by their promise, and the worse half is dropped after each round.

use rand::RngExt;
use rand::rngs::SmallRng;

use crate::games::hex::bits::{Bits, Grid, Spot, WIDEST};
use crate::games::hex::robot::learned::network::shares;
use crate::games::hex::robot::learned::{Network, Search, Temper};
use crate::games::hex::{Colour, Size};

const TEMPER: Temper = Temper { curiosity: 0.7, doubt: 0.1, sharpness: 1.0, study_after: u32::MAX };
const DRAWN: usize = 8;
/// What the whole range of chances is worth, in the logarithm of a move's odds.
const TRUST: f32 = 14.0;
/// How much of a position's chance comes from how the game went on, and not from its own search.
const HINDSIGHT: f32 = 0.7;
/// How often a player gives up a position that is lost. The other games teach how to finish.
const RESIGNING: f64 = 0.4;
const HOPELESS: f32 = 0.02;
/// How often a move after the first is made at random, which shows the network unusual shapes.
const STRAYING: f64 = 0.02;

/// What a search found, for the network to foresee.
pub struct Lesson {
    pub size: Size,
    pub stones: [Bits<WIDEST>; 2],
    pub mover: Colour,
    pub chance: f32,
    /// How often each move should be made. It is empty where all lose.
    pub policy: Vec<(u16, f32)>,
}

pub fn play<const W: usize>(
    grid: &Grid<W>,
    network: &Network,
    playouts: usize,
    rng: &mut SmallRng,
) -> Vec<Lesson> {
    let (mut stones, mut mover, mut lessons) = ([Bits::NONE; 2], Colour::Red, Vec::new());
    let mut carries = Vec::new();
    let opening = [1, 1, 1, 2, 2, 3][rng.random_range(0..6)];
    while Colour::BOTH.iter().all(|&colour| !grid.joins(colour, stones[colour.index()])) {
        let mut search = Search::new(grid, network, TEMPER, stones, mover, rng);
        // Connections seldom reach across a board with fewer stones than this.
        if (stones[0] | stones[1]).count() >= usize::from(grid.size.get()) {
            search.study(0);
        }
        let (spot, chance, policy) = weigh(&mut search, playouts, rng);
        stones = search.root().0;
        let strays = lessons.len() < opening || rng.random_bool(STRAYING);
        let size = grid.size;
        lessons.push(Lesson { size, stones: stones.map(Bits::resized), mover, chance, policy });
        carries.push(!strays && search.winner().is_none());
        if chance < HOPELESS && rng.random_bool(RESIGNING) {
            break;
        }
        let free = grid.all - stones[0] - stones[1];
        let spot = free.choose(rng).filter(|_| strays).unwrap_or(spot);
        stones[mover.index()] = stones[mover.index()].with(spot);
        mover = mover.other();
    }
    for index in (0..lessons.len() - 1).rev().filter(|&index| carries[index]) {
        let later = 1.0 - lessons[index + 1].chance;
        lessons[index].chance += HINDSIGHT * (later - lessons[index].chance);
    }
    lessons
}

/// The move to make, the mover's chance, and the improved policy.
fn weigh<const W: usize>(
    search: &mut Search<W>,
    playouts: usize,
    rng: &mut SmallRng,
) -> (Spot, f32, Vec<(u16, f32)>) {
    let guess = search.root().1;
    let mut gumbel = || -(-rng.random_range(f32::EPSILON..1.0).ln()).ln();
    let mut drawn: Vec<_> = search
        .options()
        .iter()
        .map(|&(spot, promise, _)| (spot, promise.ln() + gumbel()))
        .collect();
    drawn.sort_by(|a, b| b.1.total_cmp(&a.1));
    drawn.truncate(DRAWN);
    for round in 0..DRAWN.ilog2() {
        for _ in 0..(playouts / 3 / (DRAWN >> round)).max(1) {
            for &(spot, _) in &drawn {
                if search.winner().is_none() {
                    search.follow(0, spot, rng);
                }
            }
        }
        let options = search.options();
        let worth = |&(spot, luck): &(Spot, f32)| {
            let chance = options.iter().find(|one| one.0 == spot).and_then(|one| one.2);
            luck + TRUST * chance.unwrap_or(guess)
        };
        drawn.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        drawn.truncate((DRAWN >> (round + 1)).max(1));
    }
    let (options, chance) = (search.options(), search.root().1);
    if search.winner().is_some() && chance == 0.0 {
        return (search.ranked()[0].spot, 0.0, Vec::new());
    }
    let tried = options.iter().filter_map(|&(_, promise, chance)| Some((promise, chance?)));
    let (mass, wins) =
        tried.fold((0.0, 0.0), |sums, (p, chance)| (sums.0 + p, sums.1 + p * chance));
    let usual = wins / f32::max(mass, f32::MIN_POSITIVE);
    let scores =
        options.iter().map(|(_, promise, after)| promise.ln() + TRUST * after.unwrap_or(usual));
    let policy = shares(scores.collect(), 1.0);
    let expected = options.iter().zip(&policy).map(|(one, share)| share * one.2.unwrap_or(usual));
    let (spot, chance) = match search.winner() {
        Some(_) => (search.ranked()[0].spot, 1.0),
        None => (drawn[0].0, expected.sum()),
    };
    (spot, chance, options.iter().map(|one| one.0 as u16).zip(policy).collect())
}
