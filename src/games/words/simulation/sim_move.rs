//! Moves within a simulation: the choice of candidates, and the static policy that rollouts follow.

use crate::games::words::generator::{FoundPlay, Grid, best_equity, each_play};
use crate::games::words::{Move, Position, Rack, StaticEval};

/// The most plays that are tried, and the most exchanges.
const PLAYS: usize = 16;
const EXCHANGES: usize = 2;
/// Static equity is a poor guide once the bag is down to this, so more plays are tried.
pub const LATE_BAG: usize = 14;
const LATE_PLAYS: usize = 32;

/// A move in the generator's representation.
#[derive(Clone, Copy)]
pub enum SimMove {
    Play(FoundPlay),
    Exchange { kept: u8 },
    Pass,
}

impl SimMove {
    /// The move with the highest static equity.
    pub fn best_equity(
        grid: &Grid,
        rack: &Rack,
        static_eval: &StaticEval,
        may_exchange: bool,
    ) -> Self {
        let play = best_equity(grid, rack, static_eval).map(Self::Play);
        let kept = may_exchange.then(|| static_eval.best_to_keep(rack)).flatten();
        let moves = kept.map(|kept| Self::Exchange { kept }).into_iter().chain(play);
        let equity = |sim_move: &Self| sim_move.equity(rack, static_eval);
        moves.max_by(|one, other| equity(one).total_cmp(&equity(other))).unwrap_or(Self::Pass)
    }

    /// The moves with the highest static equity, in that order. A pass is among them if it ends the
    /// game or there is nothing else.
    pub(super) fn candidates(
        position: &Position,
        grid: &Grid,
        rack: &Rack,
        static_eval: &StaticEval,
    ) -> Vec<Self> {
        let keep_best = |moves: &mut Vec<Self>, count| {
            moves.sort_by(|a, b| {
                b.equity(rack, static_eval).total_cmp(&a.equity(rack, static_eval))
            });
            moves.truncate(count);
        };
        let mut moves = Vec::new();
        let plays = if position.bag() <= LATE_BAG { LATE_PLAYS } else { PLAYS };
        let mut floor = f32::MIN;
        each_play(grid.lexicon, &position.board, &position.rack, |found| {
            if static_eval.equity(&found) > floor {
                moves.push(Self::Play(found));
            }
            if moves.len() == 4 * plays {
                keep_best(&mut moves, plays);
                floor = moves[plays - 1].equity(rack, static_eval);
            }
        });
        keep_best(&mut moves, plays);
        if position.may_exchange() {
            let choices = rack.distinct_choices().filter(|&kept| kept != rack.all());
            let mut exchanges = choices.map(|kept| Self::Exchange { kept }).collect();
            keep_best(&mut exchanges, EXCHANGES);
            moves.extend(exchanges);
        }
        if moves.is_empty() || position.pass_ends_game {
            moves.push(Self::Pass);
        }
        keep_best(&mut moves, usize::MAX);
        moves
    }

    /// Converts `made`, unless it is a play that the list or the rack does not allow.
    pub fn of(made: &Move, position: &Position, grid: &Grid, rack: &Rack) -> Option<Self> {
        match made {
            Move::Play(play) => {
                let board = &position.board;
                let mut sim_move = None;
                let score = board.score(play);
                let placed = board.after(play);
                let count = play.tiles().len();
                each_play(grid.lexicon, board, &position.rack, |found| {
                    if (found.score, found.tile_count()) == (score, count)
                        && board.after(&found.play()) == placed
                    {
                        sim_move = Some(Self::Play(found));
                    }
                });
                sim_move
            }
            Move::Exchange(tiles) => {
                let kept = rack.distinct_choices().find(|&kept| rack.only(!kept).tiles() == *tiles);
                kept.filter(|_| position.may_exchange()).map(|kept| Self::Exchange { kept })
            }
            Move::Pass | Move::Challenge => Some(Self::Pass),
        }
    }

    pub fn score(&self) -> i32 {
        if let Self::Play(found) = self { found.score } else { 0 }
    }

    /// How many tiles it puts on the board.
    pub fn tile_count(&self) -> usize {
        if let Self::Play(found) = self { found.tile_count() } else { 0 }
    }

    pub fn kept(&self, rack: &Rack) -> u8 {
        match *self {
            Self::Play(FoundPlay { kept, .. }) | Self::Exchange { kept } => kept,
            Self::Pass => rack.all(),
        }
    }

    pub fn equity(&self, rack: &Rack, static_eval: &StaticEval) -> f32 {
        self.score() as f32 + static_eval.of(self.kept(rack))
    }

    pub fn as_move(&self, rack: &Rack) -> Move {
        match self {
            Self::Play(found) => Move::Play(found.play()),
            Self::Exchange { kept } => Move::Exchange(rack.only(!kept).tiles()),
            Self::Pass => Move::Pass,
        }
    }
}
