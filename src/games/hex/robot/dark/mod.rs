//! Play in the dark. A try is drawn by the odds of a learned network, and not searched for: the
//! best answer to any one guess about the opponent is itself easy to answer.

mod features;
mod hindsight;
mod imagined;
mod knowledge;
mod lane;
#[cfg(any(test, feature = "bench"))]
pub mod learning;
mod network;
mod playout;
mod style;
mod sure_win;
mod ways;

use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use self::features::Features;
pub use self::hindsight::{Weighed, weigh_try};
use self::knowledge::Knowledge;
use self::network::{LEARNED, Network, Thought};
use self::style::{Player, Style};
use super::{Advice, Effort};
use crate::games::Level;
use crate::games::hex::bits::{Bits, Grid, Spot, WIDEST};
use crate::games::hex::{Cell, Move, Sight, Variant};

/// A cell whose odds are under this share of the favourite's is never tried.
const NEGLIGIBLE: f32 = 0.02;
/// The network is too sure of its beliefs against opponents that it has not met, so their odds are raised to this power.
const DARK_DOUBT: f32 = 0.78;
const ABRUPT_DOUBT: f32 = 0.93;

pub fn play<const W: usize>(
    grid: &Grid<W>,
    sight: &Sight,
    level: Level,
    rng: &mut SmallRng,
) -> Move {
    let known = Knowledge::of(sight);
    let wandering = match level {
        // A stray try costs less where the opponent loses a turn by hitting it.
        Level::Low if known.variant == Variant::Abrupt => 0.9,
        Level::Low => 0.65,
        Level::Middle => 0.2,
        Level::Top => 0.0,
    };
    let spot = if rng.random_bool(wandering) {
        Player::new(&known, Style::Wanderer).leaning(grid).choose(rng).unwrap_or(0)
    } else {
        draw(grid, &known, sure_win::tries(grid, &known), rng)
    };
    Move::Try(grid.size.cell(spot))
}

/// The top level's try. `effort` goes to finding its chance.
pub fn advise<const W: usize>(
    grid: &Grid<W>,
    sight: &Sight,
    effort: Effort,
    rng: &mut SmallRng,
) -> Advice {
    let known = Knowledge::of(sight);
    let sure = sure_win::tries(grid, &known);
    let spot = draw(grid, &known, sure, rng);
    if sure.has(spot) {
        return Advice { best: Move::Try(grid.size.cell(spot)), playouts: 0, chance: 1.0 };
    }
    playout::weigh(grid, sight, spot, effort, rng)
}

/// For each cell that looks free to the player to move, in reading order, the chance that it
/// hides a stone. The chances add up to the number of hidden stones.
pub fn beliefs(sight: &Sight) -> Vec<(Cell, f32)> {
    let (grid, known) = (Grid::<WIDEST>::new(sight.board().size()), Knowledge::of(sight));
    let mut beliefs = ask(&grid, &known, Network::beliefs);
    beliefs.sort_by_key(|&(spot, _)| spot);
    let doubt = if known.variant == Variant::Abrupt { ABRUPT_DOUBT } else { DARK_DOUBT };
    let odds: Vec<_> = beliefs
        .iter()
        .map(|&(_, chance)| (chance / (1.0 - chance).max(1e-6)).max(1e-9).powf(doubt))
        .collect();
    let chances = adding_up_to(known.hidden as f32, &odds);
    beliefs.iter().map(|&(spot, _)| grid.size.cell(spot)).zip(chances).collect()
}

/// The chances that `odds` give when they are all scaled alike, so that the chances add up to `total`.
fn adding_up_to(total: f32, odds: &[f32]) -> Vec<f32> {
    const HALVINGS: usize = 30;
    let chances = |log_scale: f32| {
        let scale = log_scale.exp();
        odds.iter().map(move |odds| 1.0 - 1.0 / (1.0 + odds * scale))
    };
    let (mut low, mut high) = (-40.0, 40.0);
    for _ in 0..HALVINGS {
        let middle = (low + high) / 2.0;
        *(if chances(middle).sum::<f32>() < total { &mut low } else { &mut high }) = middle;
    }
    chances(low).collect()
}

/// A try by the network's odds, and one of `sure` if there are any.
fn draw<const W: usize>(
    grid: &Grid<W>,
    known: &Knowledge<W>,
    sure: Bits<W>,
    rng: &mut SmallRng,
) -> Spot {
    let mut odds = ask(grid, known, Network::policy);
    odds.retain(|&(spot, _)| sure.is_empty() || sure.has(spot));
    let most = odds.iter().map(|&(_, chance)| chance).fold(0.0, f32::max);
    odds.retain(|&(_, chance)| chance >= most * NEGLIGIBLE);
    // Evening the odds out gives up a little against most plans, and gains against the best.
    let evening = if known.variant == Variant::Abrupt { 0.6 } else { 0.8 };
    let drawn =
        odds.choose_weighted(rng, |&(_, chance)| chance.powf(evening)).map(|&(spot, _)| spot);
    drawn.ok().or_else(|| sure.choose(rng)).unwrap_or(0)
}

/// The network's answer for each cell that looks free: the mean over both ways up of the board.
fn ask<const W: usize>(
    grid: &Grid<W>,
    known: &Knowledge<W>,
    question: fn(&Network, &Thought) -> Vec<f32>,
) -> Vec<(Spot, f32)> {
    let thoughts = [false, true].map(|turned| LEARNED.think(Features::new(grid, known, turned)));
    let [upright, turned] = thoughts.each_ref().map(|thought| question(&LEARNED, thought));
    let answers = upright.iter().zip(turned.iter().rev()).map(|(one, other)| (one + other) / 2.0);
    let cells = thoughts[0].features.cells.iter().zip(answers);
    cells.filter(|(cell, _)| cell.looks_free).map(|(cell, answer)| (cell.spot, answer)).collect()
}

#[cfg(test)]
mod tests;
