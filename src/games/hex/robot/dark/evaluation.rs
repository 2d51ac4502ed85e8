//! Evaluates a try in the dark, using only what its player could know.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::info_state::InfoState;
use super::network::{LEARNED, Network};
use super::opponent_model::{ScriptedPlayer, Style};
use super::{NEGLIGIBLE, ask, beliefs, both_ways, particle_filter, playout, sure_win};
use crate::games::hex::bitboard::{CellId, HexGrid, MAX_WORDS};
use crate::games::hex::robot::Effort;
use crate::games::hex::{Cell, Observation};

/// A try's chance of winning, compared with the network's favourite.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TryEvaluation {
    /// The try that the network likes best.
    pub preferred: Cell,
    /// How much lower the chance of winning was than after `preferred`.
    pub loss: f32,
    /// How likely the cell was to hide a stone.
    pub risk: f32,
    /// The chance of winning if it does, and if it is free.
    pub if_hit: f32,
    pub if_free: f32,
}

impl TryEvaluation {
    /// The chance of winning, before the cell is uncovered.
    pub fn chance(&self) -> f32 {
        self.risk * self.if_hit + (1.0 - self.risk) * self.if_free
    }
}

/// Evaluates a try at `cell` by the player to move. `effort` is for each of up to four sets of
/// playouts.
pub fn evaluate_try(
    observation: &Observation,
    cell: Cell,
    effort: Effort,
    rng: &mut SmallRng,
) -> TryEvaluation {
    match observation.board().size().span().div_ceil(64) {
        1 | 2 => evaluate_in::<2>(observation, cell, effort, rng),
        _ => evaluate_in::<MAX_WORDS>(observation, cell, effort, rng),
    }
}

fn evaluate_in<const W: usize>(
    observation: &Observation,
    cell: Cell,
    effort: Effort,
    rng: &mut SmallRng,
) -> TryEvaluation {
    let grid = &HexGrid::<W>::new(observation.board().size());
    let known = InfoState::of(observation);
    let sure = sure_win::tries(grid, &known);
    let tried = grid.size.cell_id(cell);
    let mut odds = ask(&LEARNED, &both_ways(&LEARNED, grid, &known), Network::policy);
    odds.retain(|&(cell_id, _)| sure.is_empty() || sure.has(cell_id));
    let (favourite, most) =
        odds.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((tried, 0.0));
    // Good play is a mixed strategy, so any try that the policy might draw loses nothing. Nor does
    // a first stone, which playouts against scripted opponents cannot judge.
    let is_mixed_in = match sure.is_empty() {
        true => {
            known.stones.is_empty()
                || odds.iter().any(|&(cell_id, odds)| cell_id == tried && odds >= most * NEGLIGIBLE)
        }
        false => sure.has(tried),
    };

    let opponents = particle_filter::opponents(grid, observation, effort, rng);
    let beliefs = beliefs(observation);
    let own = ScriptedPlayer::new(&known, Style::Creeper);
    let mut evaluate = |cell_id: CellId| {
        let risk = beliefs
            .iter()
            .find(|(cell, _)| grid.size.cell_id(*cell) == cell_id)
            .map_or(0.0, |&(_, risk)| risk);
        let [if_hit, if_free] = [true, false].map(|is_hit| {
            let fitting: Vec<_> =
                opponents.iter().filter(|other| other.stones.has(cell_id) == is_hit).collect();
            let mut wins = 0;
            let mut playouts = 0;
            while effort.allows_more_than(playouts)
                && let Some(&&other) = fitting.choose(rng)
            {
                wins +=
                    usize::from(playout::play_out(grid, known.variant, [own, other], cell_id, rng));
                playouts += 1;
            }
            (playouts > 0)
                .then(|| if sure.has(cell_id) { 1.0 } else { wins as f32 / playouts as f32 })
        });
        let either = if_hit.or(if_free).unwrap_or(0.5);
        let if_hit = if_hit.unwrap_or(either);
        let if_free = if_free.unwrap_or(either);
        TryEvaluation { preferred: grid.size.cell(favourite), loss: 0.0, risk, if_hit, if_free }
    };
    let evaluation = evaluate(tried);
    let loss = if is_mixed_in {
        0.0
    } else {
        (evaluate(favourite).chance() - evaluation.chance()).max(0.0)
    };
    TryEvaluation { loss, ..evaluation }
}
