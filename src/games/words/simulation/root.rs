//! The position that a simulation starts from, as its rollouts need it.

use super::SimMove;
use super::candidate::Candidate;
use super::outcome::Outcome;
use super::sim_move::LATE_BAG;
use crate::games::words::advice::Advice;
use crate::games::words::generator::Grid;
use crate::games::words::value::{Features, Network};
use crate::games::words::{LeaveValues, Lexicon, Move, Position, RACK, Rack, StaticEval};

/// So many plays of the highest static equity get a prior, and so many moves of the highest prior
/// are candidates: before the bag is down to [`LATE_BAG`], and after.
const PLAYS: [usize; 2] = [40, 80];
const CANDIDATES: [usize; 2] = [16, 24];
/// With this many tiles in the bag or fewer, most rollouts of two players reach the endgame, whose
/// estimate takes as long as so many plain rollouts.
const ENDGAME_BAG: usize = 12;
const ENDGAME_STEPS: usize = 4;

pub struct Root<'a> {
    pub position: &'a Position,
    pub bag: usize,
    pub grid: Grid<'a>,
    pub rack: Rack,
    pub static_eval: StaticEval,
    /// The value network serves if two are playing and the bag has tiles.
    pub uses_network: bool,
}

impl<'a> Root<'a> {
    pub fn new(position: &'a Position, lexicon: &'a Lexicon) -> Self {
        let board = &position.board;
        let bag = position.bag();
        let rack = Rack::new(board.set(), &position.rack);
        let static_eval = StaticEval::new(LeaveValues::learned(board.set()), board, &rack, bag);
        let uses_network =
            matches!(position.opponents[..], [other] if other.tiles == RACK && bag > 0);
        Self {
            position,
            bag,
            grid: Grid::for_unplayed(lexicon, board),
            rack,
            static_eval,
            uses_network,
        }
    }

    /// What a rollout costs, in the steps of an effort.
    pub fn steps_per_rollout(&self) -> usize {
        if self.bag <= ENDGAME_BAG && self.position.opponents.len() == 1 {
            ENDGAME_STEPS
        } else {
            1
        }
    }

    /// So many `plays` and a few other moves, with the highest static equity first.
    pub fn by_equity(&self, plays: usize) -> Vec<SimMove> {
        SimMove::candidates(self.position, &self.grid, &self.rack, &self.static_eval, plays)
    }

    /// The moves that are worth playing out, with the highest prior first.
    pub fn candidates(&self) -> Vec<Candidate<'a>> {
        let phase = usize::from(self.bag <= LATE_BAG);
        let moves = self.by_equity(PLAYS[phase]).into_iter();
        let mut candidates: Vec<_> = moves.map(|it| Candidate::new(self, it)).collect();
        candidates.sort_by(|one, other| other.prior.utility().total_cmp(&one.prior.utility()));
        let mut room = 0..CANDIDATES[phase];
        // No prior sees that a move which scores nothing may end the game.
        let may_end = |it: &Candidate| self.position.pass_ends_game && it.sim_move.score() == 0;
        candidates.retain(|it| room.next().is_some() || may_end(it));
        candidates
    }

    pub fn kept(&self, sim_move: SimMove) -> Rack {
        self.rack.only(sim_move.kept(&self.rack))
    }

    /// It is `None` unless `made` is legal.
    pub fn sim_move(&self, made: &Move) -> Option<SimMove> {
        SimMove::of(made, self.position, &self.grid, &self.rack)
    }

    /// The outcome of `sim_move`, which leaves this `board`. The network is told the `known` tiles
    /// of the opponent and of the mover. Where it does not serve, static equity and the win model
    /// do.
    pub fn predict(&self, sim_move: SimMove, board: &Features, known: [&Rack; 2]) -> Outcome {
        let Self { position, rack, static_eval, .. } = self;
        if self.uses_network {
            let prediction = Network::learned().predict(board, known).before(sim_move.score());
            return Outcome::predicted(prediction, position.lead());
        }
        let own = position.score as f32 + sim_move.equity(rack, static_eval);
        let others = position.opponents.iter().map(|opponent| opponent.score as f32);
        let standings: Vec<_> = others.chain([own]).collect();
        Outcome::likely(&standings, self.bag.saturating_sub(sim_move.tile_count()))
    }

    /// The result of a pass that ends the game, if it is the same whatever the others hold.
    pub fn proved_chance(&self, sim_move: SimMove) -> Option<f32> {
        match sim_move {
            SimMove::Pass => self.position.chance_of_last_pass(),
            _ => None,
        }
    }

    /// Advice with the `estimated` chance, unless that is proved to be another.
    pub fn advice(&self, sim_move: SimMove, estimated: f32) -> Advice {
        let proved = self.proved_chance(sim_move);
        let advised = sim_move.as_move(&self.rack);
        Advice::new(advised, sim_move.score(), proved.unwrap_or(estimated), proved.is_some())
    }
}
