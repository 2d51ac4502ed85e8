//! Move ordering for the endgame search, and the pruning of moves that an out-play refutes.

use super::gain_bounds::GainBounds;
use super::move_cache::EndgameMove;
use super::node::{EndgameNode, MoveLists};
use super::threats::Threats;
use super::transposition_table::ValueBound;

/// Less than any position is worth.
const WORST: i32 = -10_000;

// A move need only reach `beta`, so the one to try first is the one that is quickest to prove.
/// Once an estimate exceeds `beta` by this much, the excess counts for only a quarter.
const ENOUGH: i32 = 10;
/// What each remaining out-play adds to a move's rank, for up to two in different places.
const OUT_BONUS: i32 = 10;
const TILE_BONUS: i32 = 3;

/// A bound, and the move that it comes from.
#[derive(Clone, Copy)]
pub struct ProbeResult {
    pub bound: ValueBound,
    pub play: EndgameMove,
}

impl ProbeResult {
    /// Takes one more move's bound into account.
    #[inline]
    pub fn include(&mut self, bound: ValueBound, play: EndgameMove) {
        self.bound.is_proved &= bound.is_proved;
        if bound.value > self.bound.value {
            self.bound.value = bound.value;
            self.play = play;
        }
    }
}

/// A move that may reach `beta`, with its estimated value and its sort key.
#[derive(Clone, Copy)]
pub struct OrderedMove {
    pub play: EndgameMove,
    pub estimate: i16,
    pub rank: i16,
}

impl OrderedMove {
    pub fn estimated(&self) -> ValueBound {
        ValueBound { value: self.estimate.into(), is_proved: false }
    }
}

/// The best move that ends the game.
pub fn best_ending(plays: &MoveLists, node: &EndgameNode) -> ProbeResult {
    let state = &node.state;
    let value = if state.has_passed { plays.passed_out(state) } else { WORST };
    let mut best = ProbeResult { bound: ValueBound::proved(value), play: EndgameMove::PASS };
    for out in plays.of(node, 0).iter().filter(|play| play.used == state.held[0]) {
        best.include(ValueBound::proved(out.gain.into()), *out);
    }
    best
}

/// Appends to `ordered` the moves that continue the game and may reach `beta`. The others let the
/// opponent go out for too much, and their bounds are included in `rest`, which is returned.
pub fn order_moves(
    plays: &MoveLists,
    node: &EndgameNode,
    beta: i32,
    mut rest: ProbeResult,
    ordered: &mut Vec<OrderedMove>,
) -> ProbeResult {
    let state = &node.state;
    let [own, others] = [0, 1].map(|side| plays.of(node, side));
    let threats = Threats::new(&node.grid, others, state.held[1]);
    let mut gain_bounds = None;
    let pass = (!state.has_passed).then_some(&EndgameMove::PASS);
    for play in own.iter().filter(|play| play.used != state.held[0]).chain(pass) {
        let gain = i32::from(play.gain);
        let (out, reply) = threats.after(&play.placement);
        let most = out.map_or(i32::MAX, |out| gain - out);
        if most < beta {
            rest.include(ValueBound::proved(most), *play);
            continue;
        }
        let (gain_bounds, other) = gain_bounds.get_or_insert_with(|| {
            let other = GainBounds::new(plays.subracks(state, 1), others).of(state.held[1]);
            (GainBounds::new(plays.subracks(state, 0), own), other)
        });
        let (kept, ways_out) = gain_bounds.after(state.held[0], play);
        let estimate = most.min(gain + kept.against(other, reply));
        let rank = estimate - (estimate - beta - ENOUGH).max(0) * 3 / 4
            + OUT_BONUS * ways_out
            + TILE_BONUS * play.used.count_ones() as i32;
        ordered.push(OrderedMove { play: *play, estimate: estimate as i16, rank: rank as i16 });
    }
    rest
}
