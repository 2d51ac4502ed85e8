//! Moves within a simulation: the choice of candidates, and the static policy that rollouts follow.

use crate::games::words::generator::{FoundPlay, Grid, best_equity, each_play, near_best_equity};
use crate::games::words::value::{Features, Network};
use crate::games::words::{Move, Position, RACK, Rack, StaticEval};

/// The most exchanges that are tried.
const EXCHANGES: usize = 2;
/// Static equity is a poor guide once the bag is down to this, and rollouts are noisy.
pub const LATE_BAG: usize = 14;

/// With so many tiles in the bag or fewer, the policy asks the value network about so many plays
/// within so much equity of the best.
const POLICY_BAG: usize = 16;
const POLICY_PLAYS: usize = 8;
const POLICY_MARGIN: f32 = 14.0;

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

    /// The move that a player of two is taken to make, while the `bag` has tiles. Near the end it
    /// matters how many are left in it, which static equity does not see.
    pub fn of_policy(
        grid: &Grid,
        rack: &Rack,
        static_eval: &StaticEval,
        bag: usize,
        network: &Network,
    ) -> Self {
        if bag > POLICY_BAG {
            return Self::best_equity(grid, rack, static_eval, bag >= RACK);
        }
        let plays = near_best_equity(grid, rack, static_eval, POLICY_MARGIN);
        let floor = plays.first().map_or(f32::MIN, |best| static_eval.equity(best));
        let kept = (bag >= RACK).then(|| static_eval.best_to_keep(rack)).flatten();
        let exchange =
            kept.filter(|&it| static_eval.of(it) > floor).map(|kept| Self::Exchange { kept });
        let moves: Vec<_> =
            plays.into_iter().take(POLICY_PLAYS).map(Self::Play).chain(exchange).collect();
        if let [only] = moves[..] {
            return only;
        }
        let gain = |sim_move: Self| {
            let known = [&Rack::empty(rack.set()), &rack.only(sim_move.kept(rack))];
            network.predict(&sim_move.board_after(grid), known).before(sim_move.score()).mean
        };
        let gains = moves.into_iter().map(|sim_move| (sim_move, gain(sim_move)));
        gains.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Self::Pass, |(best, _)| best)
    }

    /// So many `plays` and the exchanges with the highest static equity, in that order. A pass is
    /// among them if it ends the game or there is nothing else.
    pub(super) fn candidates(
        position: &Position,
        grid: &Grid,
        rack: &Rack,
        static_eval: &StaticEval,
        plays: usize,
    ) -> Vec<Self> {
        let keep_best = |moves: &mut Vec<Self>, count| {
            moves.sort_by(|a, b| {
                b.equity(rack, static_eval).total_cmp(&a.equity(rack, static_eval))
            });
            let picked = Self::pick_distinct(moves, count, |&sim_move| sim_move);
            moves.truncate(picked);
        };
        let mut moves = Vec::new();
        let mut floor = f32::MIN;
        each_play(grid.lexicon, &position.board, &position.rack, |found| {
            if static_eval.equity(&found) > floor {
                moves.push(Self::Play(found));
            }
            if moves.len() == 4 * plays {
                keep_best(&mut moves, plays);
                floor = moves.get(plays - 1).map_or(floor, |last| last.equity(rack, static_eval));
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

    /// Moves up to `count` of `ranked` to its front, in their order, and returns how many. It
    /// passes over a play that differs from a better one only in its blanks.
    pub fn pick_distinct<T>(ranked: &mut [T], count: usize, of: impl Fn(&T) -> Self) -> usize {
        let mut picked = 0;
        for place in 0..ranked.len() {
            if picked == count {
                break;
            }
            let is_same = |better: &T| match (of(better), of(&ranked[place])) {
                (Self::Play(one), Self::Play(other)) => one.placement.spells_same(&other.placement),
                _ => false,
            };
            if !ranked[..picked].iter().any(is_same) {
                ranked[picked..=place].rotate_right(1);
                picked += 1;
            }
        }
        picked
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

    pub fn board_after<'a>(&self, grid: &Grid<'a>) -> Features<'a> {
        let mut grid = grid.clone();
        if let Self::Play(found) = self {
            grid.place(&found.placement);
        }
        Features::new(grid)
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
