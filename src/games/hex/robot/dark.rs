//! Choosing a cell in the dark: play the game out from each, against imagined opponents, and
//! halve the field of cells until a few are left.

use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::style::{Player, Style};
use super::{Advice, Effort, belief};
use crate::games::hex::bits::{Bits, Grid, Spot};
use crate::games::hex::{Move, Sight, Variant};

/// How many cells reach the last round.
const FINALISTS: usize = 4;
/// Finalists this close to the best are all played, so that the robot cannot be read.
const AS_GOOD: f32 = 0.015;

struct Candidate {
    spot: Spot,
    wins: f32,
    playouts: f32,
}

impl Candidate {
    fn chance(&self) -> f32 {
        (self.wins + 0.5) / (self.playouts + 1.0)
    }
}

/// A beginner's move, made with no thought for the opponent.
pub fn stroll<const W: usize>(grid: &Grid<W>, sight: &Sight, rng: &mut SmallRng) -> Advice {
    let spot = own_side(sight, Style::Wanderer).leaning(grid).choose(rng).unwrap_or(0);
    Advice { best: Move::Try(grid.size.cell(spot)), playouts: 0, chance: 0.5 }
}

pub fn advise<const W: usize>(
    grid: &Grid<W>,
    sight: &Sight,
    effort: Effort,
    rng: &mut SmallRng,
) -> Advice {
    let own = own_side(sight, Style::Runner);
    let opponents = belief::imagine(grid, sight, effort.share(4), rng);
    let mut candidates = candidates(grid, &own, effort, rng);
    let mut playouts = 0;
    let rounds = candidates.len().div_ceil(FINALISTS).next_power_of_two().ilog2() as usize + 1;
    for rounds_left in (1..=rounds).rev() {
        let left = Effort { playouts: effort.playouts.saturating_sub(playouts), ..effort };
        let (round, before) = (left.share(rounds_left), playouts);
        // All cells meet the same opponents and the same luck, so that chance favours none of them.
        while round.allows_more_than(playouts - before)
            && let Some(&opponent) = opponents.choose(rng)
        {
            let luck = rng.random();
            for candidate in candidates.iter_mut().take(effort.playouts - playouts) {
                let won =
                    play_out(grid, sight.start().variant, [own, opponent], candidate.spot, luck);
                candidate.wins += f32::from(u8::from(won));
                candidate.playouts += 1.0;
                playouts += 1;
            }
        }
        candidates.sort_by(|a, b| b.chance().total_cmp(&a.chance()));
        candidates.truncate(candidates.len().div_ceil(2).max(FINALISTS));
    }
    let best = candidates.first().map_or(0.0, Candidate::chance);
    candidates.retain(|candidate| candidate.chance() >= best - AS_GOOD);
    let (spot, chance) = candidates.choose(rng).map_or((0, 0.0), |pick| (pick.spot, pick.chance()));
    Advice { best: Move::Try(grid.size.cell(spot)), playouts, chance }
}

fn own_side<const W: usize>(sight: &Sight, style: Style) -> Player<W> {
    let (stones, colour) = (sight.board().bits(), sight.mover());
    Player { colour, style, stones: stones[colour.index()], found: stones[colour.other().index()] }
}

/// The cells worth comparing, with those on the player's own shortest paths first.
fn candidates<const W: usize>(
    grid: &Grid<W>,
    own: &Player<W>,
    effort: Effort,
    rng: &mut SmallRng,
) -> Vec<Candidate> {
    /// Fewer playouts a cell than this tell nothing, so a small effort goes to fewer cells.
    const PLAYOUTS_A_CELL: usize = 60;
    const MOST_CELLS: usize = 64;
    let leaning = own.leaning(grid);
    let beside = grid.around(leaning.favoured | own.stones) & leaning.free;
    let tiers = match (leaning.winning.is_empty(), grid.size.get()) {
        (false, _) => [leaning.winning, Bits::NONE, Bits::NONE],
        // A detour is too small a thing to measure in the few long games that a large board allows.
        (true, 12..) => [leaning.favoured, Bits::NONE, Bits::NONE],
        (true, _) => [leaning.favoured, beside - leaning.favoured, leaning.free - beside],
    };
    let mut spots = Vec::new();
    for tier in tiers {
        let first = spots.len();
        spots.extend(tier.spots());
        spots[first..].shuffle(rng);
    }
    spots.truncate((effort.playouts / PLAYOUTS_A_CELL).clamp(1, MOST_CELLS));
    spots.into_iter().map(|spot| Candidate { spot, wins: 0.0, playouts: 0.0 }).collect()
}

/// Whether the first of `players` wins by trying `first`, if both then go on in their styles.
fn play_out<const W: usize>(
    grid: &Grid<W>,
    variant: Variant,
    mut players: [Player<W>; 2],
    first: Spot,
    luck: [u64; 2],
) -> bool {
    let (mut mover, mut first) = (0, Some(first));
    loop {
        let leaning = players[mover].leaning(grid);
        let Some(spot) = first.take().or_else(|| luckiest(leaning.favoured, luck[mover])) else {
            return mover != 0;
        };
        let is_hit = players[1 - mover].stones.has(spot);
        let player = &mut players[mover];
        if is_hit {
            player.found = player.found.with(spot);
        } else if leaning.winning.has(spot) {
            return mover == 0;
        } else {
            player.stones = player.stones.with(spot);
        }
        if !is_hit || variant == Variant::Abrupt {
            mover = 1 - mover;
        }
    }
}

/// The first of `cells` in an order of the board that `luck` shuffles. Unlike a fresh draw, this
/// makes two games that differ by one stone run on alike, so that the difference shows.
fn luckiest<const W: usize>(cells: Bits<W>, luck: u64) -> Option<Spot> {
    const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;
    const SPOT_BITS: u64 = 511;
    let rank = |spot: u64| {
        let mixed = luck ^ spot.wrapping_mul(SCRAMBLE);
        (mixed ^ mixed >> 32).wrapping_mul(SCRAMBLE) & !SPOT_BITS | spot
    };
    cells.spots().map(|spot| rank(spot as u64)).max().map(|rank| (rank & SPOT_BITS) as Spot)
}
