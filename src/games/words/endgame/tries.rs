//! Which moves need a search to tell whether they reach an aim, and in what order.

use super::holding::Lay;
use super::node::{Node, Plays};
use super::prospects::Prospects;
use super::table::Bound;
use super::threats::Threats;

/// Less than any position is worth.
const WORST: i32 = -10_000;

// A move needs only to reach the aim, and the one to try first is the one that is quickest to prove.
/// Of a guess that passes the aim by more than this, the rest counts for a quarter.
const ENOUGH: i32 = 10;
/// What it adds to a rank to keep a way out, for each of two in different places.
const FOR_A_WAY_OUT: i32 = 10;
const FOR_A_TILE: i32 = 3;

/// A bound, and the move that it comes from.
#[derive(Clone, Copy)]
pub struct Answer {
    pub bound: Bound,
    pub lay: Lay,
}

impl Answer {
    /// Makes it hold for one more move.
    #[inline]
    pub fn include(&mut self, bound: Bound, lay: Lay) {
        self.bound.is_proved &= bound.is_proved;
        if bound.value > self.bound.value {
            (self.bound.value, self.lay) = (bound.value, lay);
        }
    }
}

/// A move that may reach the aim.
#[derive(Clone, Copy)]
pub struct Try {
    pub lay: Lay,
    pub guess: i16,
    pub rank: i16,
}

impl Try {
    pub fn guessed(&self) -> Bound {
        Bound { value: self.guess.into(), is_proved: false }
    }
}

/// The best move that ends the game.
pub fn best_ending(plays: &Plays, node: &Node) -> Answer {
    let state = &node.state;
    let value = if state.has_passed { plays.passed_out(state) } else { WORST };
    let mut best = Answer { bound: Bound::proved(value), lay: Lay::PASS };
    for out in plays.of(node, 0).iter().filter(|lay| lay.used == state.held[0]) {
        best.include(Bound::proved(out.gain.into()), *out);
    }
    best
}

/// Adds to `tries` the moves that go on and may reach the aim. The others let the other player go
/// out for too much, and they are included in `rest`.
pub fn sift(
    plays: &Plays,
    node: &Node,
    aim: i32,
    mut rest: Answer,
    tries: &mut Vec<Try>,
) -> Answer {
    let (state, [own, others]) = (&node.state, [0, 1].map(|side| plays.of(node, side)));
    let threats = Threats::new(&node.grid, others, state.held[1]);
    let mut prospects = None;
    let pass = (!state.has_passed).then_some(&Lay::PASS);
    for lay in own.iter().filter(|lay| lay.used != state.held[0]).chain(pass) {
        let (gain, (out, reply)) = (i32::from(lay.gain), threats.after(&lay.placement));
        let most = out.map_or(i32::MAX, |out| gain - out);
        if most < aim {
            rest.include(Bound::proved(most), *lay);
            continue;
        }
        let (prospects, other) = prospects.get_or_insert_with(|| {
            let other = Prospects::new(plays.holding(state, 1), others).of(state.held[1]);
            (Prospects::new(plays.holding(state, 0), own), other)
        });
        let (kept, ways_out) = prospects.after(state.held[0], lay);
        let guess = most.min(gain + kept.against(other, reply));
        let rank = guess - (guess - aim - ENOUGH).max(0) * 3 / 4
            + FOR_A_WAY_OUT * ways_out
            + FOR_A_TILE * lay.used.count_ones() as i32;
        tries.push(Try { lay: *lay, guess: guess as i16, rank: rank as i16 });
    }
    rest
}
