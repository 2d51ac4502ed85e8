//! A rollout of two players, as a correction to the value network's estimate of its deal.
//!
//! It is a sum of temporal differences: by how much each move turns out better than the network
//! expected from the racks. A move is valued before its maker draws, so the luck of the draws is
//! left out.

use rand::rngs::SmallRng;

use super::deal::draw;
use super::outcome::Outcome;
use super::rollout::Rollout;
use super::sim_move::LATE_BAG;
use super::{Root, SimMove};
use crate::games::words::endgame::MoveCache;
use crate::games::words::value::{Features, Network};
use crate::games::words::{LeaveValues, RACK, Rack, StaticEval};

/// How many moves follow the first.
const PLIES: usize = 2;
/// How many draws a late move is valued by.
const DRAWS: usize = 8;
/// An endgame is not worth the solver's time if the network leaves less doubt of it than this.
const LEAST_DOUBT: f32 = 0.05;

impl<'a> Rollout<'a> {
    /// Plays on after the `first` move, which leaves `board`.
    pub fn correction(
        &mut self,
        first: SimMove,
        root: &Root,
        board: &Features,
        rng: &mut SmallRng,
        cache: &mut MoveCache<'a>,
    ) -> Outcome {
        self.take(0, first, &root.static_eval);
        let mut correction = Outcome::default();
        let mut expected = self.predict(board, 1, &self.sides[0].rack);
        let mut mover = 1;
        for _ in 0..PLIES {
            if self.bag.is_empty() {
                break;
            }
            let rack = self.sides[mover].rack;
            let static_eval = StaticEval::drawing(LeaveValues::learned(rack.set()), &rack);
            let mut bag = Vec::from(self.bag.clone());
            let made =
                SimMove::of_policy(&self.grid, &rack, &static_eval, bag.len(), Network::learned());
            if !self.take(mover, made, &static_eval) {
                return correction + self.settle() - expected;
            }
            let board = made.board_after(&self.grid);
            let leave = rack.only(made.kept(&rack));
            mover = 1 - mover;
            correction =
                correction + self.before_draw(&board, mover, leave, &mut bag, rng) - expected;
            expected = self.predict(&board, mover, &self.sides[1 - mover].rack);
            self.grid = board.grid;
        }
        if self.bag.is_empty() && expected.win.min(1.0 - expected.win) > LEAST_DOUBT {
            return correction + self.estimate_endgame(mover, cache) - expected;
        }
        correction
    }

    /// The outcome when the player before `mover` is yet to draw from `bag` to their `leave`. The
    /// network sees bingos only in a full rack, so the few tiles of a small bag are drawn for it.
    fn before_draw(
        &self,
        board: &Features,
        mover: usize,
        leave: Rack,
        bag: &mut [u8],
        rng: &mut SmallRng,
    ) -> Outcome {
        if bag.len() > LATE_BAG {
            return self.predict(board, mover, &leave);
        }
        Outcome::mean(DRAWS, || {
            let rack = leave.filled_from(&mut draw(bag, RACK, rng).iter().copied());
            self.predict(board, mover, &rack)
        })
    }

    /// The advised player's outcome, if the network is told the rack of the `mover` and these tiles
    /// of the `other`.
    fn predict(&self, board: &Features, mover: usize, other: &Rack) -> Outcome {
        let prediction = Network::learned().predict(board, [&self.sides[mover].rack, other]);
        let prediction = if mover == 0 { prediction } else { prediction.before(0) };
        Outcome::predicted(prediction, self.sides[0].score - self.sides[1].score)
    }
}
