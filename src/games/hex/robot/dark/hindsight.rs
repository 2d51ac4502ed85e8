//! What a try was worth, by what its player could know.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::knowledge::Knowledge;
use super::network::Network;
use super::style::{Player, Style};
use super::{NEGLIGIBLE, ask, beliefs, imagined, playout, sure_win};
use crate::games::hex::bits::{Grid, Spot, WIDEST};
use crate::games::hex::robot::Effort;
use crate::games::hex::{Cell, Sight};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weighed {
    /// The try that the network likes best.
    pub preferred: Cell,
    /// How much less the try's chance was than that one's.
    pub loss: f32,
    /// How likely the cell was to hide a stone.
    pub risk: f32,
    /// The chance of winning if it does, and if it is free.
    pub if_hit: f32,
    pub if_free: f32,
}

impl Weighed {
    /// The chance of winning, before the cell is uncovered.
    pub fn chance(&self) -> f32 {
        self.risk * self.if_hit + (1.0 - self.risk) * self.if_free
    }
}

/// Weighs a try at `cell` by the player to move. `effort` is for each of up to four sets of playouts.
pub fn weigh_try(sight: &Sight, cell: Cell, effort: Effort, rng: &mut SmallRng) -> Weighed {
    match sight.board().size().span().div_ceil(64) {
        1 | 2 => weigh_in::<2>(sight, cell, effort, rng),
        _ => weigh_in::<WIDEST>(sight, cell, effort, rng),
    }
}

fn weigh_in<const W: usize>(
    sight: &Sight,
    cell: Cell,
    effort: Effort,
    rng: &mut SmallRng,
) -> Weighed {
    let (grid, known) = (&Grid::<W>::new(sight.board().size()), Knowledge::of(sight));
    let (sure, tried) = (sure_win::tries(grid, &known), grid.size.spot(cell));
    let mut odds = ask(grid, &known, Network::policy);
    odds.retain(|&(spot, _)| sure.is_empty() || sure.has(spot));
    let (favourite, most) =
        odds.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((tried, 0.0));
    // Play that cannot be read mixes its tries, and scripted opponents say little of a first stone.
    let is_mixed_in = match sure.is_empty() {
        true => {
            known.stones.is_empty()
                || odds.iter().any(|&(spot, odds)| spot == tried && odds >= most * NEGLIGIBLE)
        }
        false => sure.has(tried),
    };

    let (opponents, beliefs) = (imagined::opponents(grid, sight, effort, rng), beliefs(sight));
    let own = Player::new(&known, Style::Creeper);
    let mut weigh = |spot: Spot| {
        let risk = beliefs
            .iter()
            .find(|(cell, _)| grid.size.spot(*cell) == spot)
            .map_or(0.0, |&(_, risk)| risk);
        let [if_hit, if_free] = [true, false].map(|is_hit| {
            let fitting: Vec<_> =
                opponents.iter().filter(|other| other.stones.has(spot) == is_hit).collect();
            let (mut wins, mut playouts) = (0, 0);
            while effort.allows_more_than(playouts)
                && let Some(&&other) = fitting.choose(rng)
            {
                wins +=
                    usize::from(playout::play_out(grid, known.variant, [own, other], spot, rng));
                playouts += 1;
            }
            (playouts > 0).then(|| if sure.has(spot) { 1.0 } else { wins as f32 / playouts as f32 })
        });
        let either = if_hit.or(if_free).unwrap_or(0.5);
        let (if_hit, if_free) = (if_hit.unwrap_or(either), if_free.unwrap_or(either));
        Weighed { preferred: grid.size.cell(favourite), loss: 0.0, risk, if_hit, if_free }
    };
    let weighed = weigh(tried);
    let loss =
        if is_mixed_in { 0.0 } else { (weigh(favourite).chance() - weighed.chance()).max(0.0) };
    Weighed { loss, ..weighed }
}
