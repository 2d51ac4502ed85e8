//! The Dark Hex robot: a mixed strategy, sampled from a policy network.
//!
//! It does not search, since the best response to any one guess about the opponent is itself easy
//! to exploit. The network also estimates where the hidden stones are. A particle filter and
//! scripted playouts give the chance of winning, for advice and reviews.

mod distances;
mod evaluation;
mod features;
mod info_state;
mod line_plan;
mod network;
mod opponent_model;
mod particle_filter;
mod playout;
mod sure_win;
#[cfg(any(test, feature = "bench"))]
pub mod training;

use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

pub use self::evaluation::{TryEvaluation, evaluate_try};
use self::features::Features;
use self::info_state::InfoState;
use self::network::{Activations, LEARNED, Network};
use self::opponent_model::{ScriptedPlayer, Style, TryPolicy};
pub use self::sure_win::is_sure_try;
use super::{Advice, Effort};
use crate::games::Level;
use crate::games::hex::bitboard::{Bitboard, CellId, HexGrid, MAX_WORDS};
use crate::games::hex::{Cell, Move, Observation, Variant};

/// A cell whose probability is under this share of the highest is never tried.
const NEGLIGIBLE: f32 = 0.02;
/// The network is overconfident against opponents that it has not met, so the odds of its beliefs
/// are raised to this power.
const DARK_CALIBRATION: f32 = 0.42;
const ABRUPT_CALIBRATION: f32 = 0.68;

pub fn play<const W: usize>(
    grid: &HexGrid<W>,
    observation: &Observation,
    level: Level,
    rng: &mut SmallRng,
) -> Move {
    let known = InfoState::of(observation);
    // The share of tries that a runner makes for the robot, and the share of those that stray.
    let (wandering, stray_rate) = match level {
        // A stray try costs less where the opponent loses a turn by hitting it.
        Level::Low if known.variant == Variant::Abrupt => (0.9, 0.5),
        Level::Low => (0.65, 0.35),
        Level::Middle => (0.2, 0.35),
        Level::Top => (0.0, 0.0),
    };
    let cell_id = if rng.random_bool(wandering) {
        let runner = ScriptedPlayer::new(&known, Style::Runner).try_policy(grid);
        let stray_rate = if runner.winning.is_empty() { stray_rate } else { runner.stray_rate };
        TryPolicy { stray_rate, ..runner }.choose(rng).unwrap_or(0)
    } else {
        draw(&both_ways(&LEARNED, grid, &known), sure_win::tries(grid, &known), rng)
    };
    Move::Try(grid.size.cell(cell_id))
}

/// The top level's try. `effort` is spent only on estimating its chance of winning.
pub fn advise<const W: usize>(
    grid: &HexGrid<W>,
    observation: &Observation,
    effort: Effort,
    rng: &mut SmallRng,
) -> Advice {
    let known = InfoState::of(observation);
    let sure = sure_win::tries(grid, &known);
    let cell_id = draw(&both_ways(&LEARNED, grid, &known), sure, rng);
    if sure.has(cell_id) {
        return Advice { best: Move::Try(grid.size.cell(cell_id)), playouts: 0, chance: 1.0 };
    }
    playout::evaluate(grid, observation, cell_id, effort, rng)
}

/// For each cell that looks free to the player to move, in reading order, the chance that it
/// hides a stone. The chances add up to the number of hidden stones.
pub fn beliefs(observation: &Observation) -> Vec<(Cell, f32)> {
    let grid = HexGrid::<MAX_WORDS>::new(observation.board().size());
    let known = InfoState::of(observation);
    let mut beliefs = ask(&LEARNED, &both_ways(&LEARNED, &grid, &known), Network::beliefs);
    beliefs.sort_by_key(|&(cell_id, _)| cell_id);
    let exponent =
        if known.variant == Variant::Abrupt { ABRUPT_CALIBRATION } else { DARK_CALIBRATION };
    let odds: Vec<_> = beliefs
        .iter()
        .map(|&(_, chance)| (chance / (1.0 - chance).max(1e-6)).max(1e-9).powf(exponent))
        .collect();
    let chances = adding_up_to(known.hidden as f32, &odds);
    beliefs.iter().map(|&(cell_id, _)| grid.size.cell(cell_id)).zip(chances).collect()
}

/// Turns `odds` into probabilities that add up to `total`, by bisecting for a common scale factor.
fn adding_up_to(total: f32, odds: &[f32]) -> Vec<f32> {
    const HALVINGS: usize = 30;
    let chances = |log_scale: f32| {
        let scale = log_scale.exp();
        odds.iter().map(move |odds| 1.0 - 1.0 / (1.0 + odds * scale))
    };
    let mut low = -40.0;
    let mut high = 40.0;
    for _ in 0..HALVINGS {
        let middle = (low + high) / 2.0;
        *(if chances(middle).sum::<f32>() < total { &mut low } else { &mut high }) = middle;
    }
    chances(low).collect()
}

/// Samples a try from the policy, restricted to the winning tries in `sure` if there are any.
fn draw<const W: usize>(
    passes: &[Activations; 2],
    sure: Bitboard<W>,
    rng: &mut SmallRng,
) -> CellId {
    let mut odds = ask(&LEARNED, passes, Network::policy);
    odds.retain(|&(cell_id, _)| sure.is_empty() || sure.has(cell_id));
    let most = odds.iter().map(|&(_, chance)| chance).fold(0.0, f32::max);
    odds.retain(|&(_, chance)| chance >= most * NEGLIGIBLE);
    let drawn = odds.choose_weighted(rng, |&(_, chance)| chance).map(|&(cell_id, _)| cell_id);
    drawn.ok().or_else(|| sure.choose(rng)).unwrap_or(0)
}

/// The forward passes for both rotations of the board.
fn both_ways<const W: usize>(
    network: &Network,
    grid: &HexGrid<W>,
    known: &InfoState<W>,
) -> [Activations; 2] {
    [false, true].map(|turned| network.forward(Features::new(grid, known, turned)))
}

/// One of the network's outputs for each cell that looks free, averaged over [`both_ways`].
fn ask(
    network: &Network,
    passes: &[Activations; 2],
    question: fn(&Network, &Activations) -> Vec<f32>,
) -> Vec<(CellId, f32)> {
    let [upright, turned] = passes.each_ref().map(|activations| question(network, activations));
    let answers = upright.iter().zip(turned.iter().rev()).map(|(one, other)| (one + other) / 2.0);
    let cells = passes[0].features.cells.iter().zip(answers);
    cells.filter(|(cell, _)| cell.looks_free).map(|(cell, answer)| (cell.cell_id, answer)).collect()
}

#[cfg(test)]
mod tests;
