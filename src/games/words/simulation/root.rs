//! The position that a simulation starts from, as its rollouts need it.

use std::iter::repeat;

use super::SimMove;
use super::outcome::Outcome;
use crate::games::words::advice::Advice;
use crate::games::words::generator::Grid;
use crate::games::words::{LeaveValues, Lexicon, Move, Position, Rack, StaticEval};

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
}

impl<'a> Root<'a> {
    pub fn new(position: &'a Position, lexicon: &'a Lexicon) -> Self {
        let board = &position.board;
        let bag = position.bag();
        let rack = Rack::new(board.set(), &position.rack);
        let static_eval = StaticEval::new(LeaveValues::learned(board.set()), board, &rack, bag);
        Self { position, bag, grid: Grid::for_unplayed(lexicon, board), rack, static_eval }
    }

    /// What a rollout costs, in the steps of an effort.
    pub fn steps_per_rollout(&self) -> usize {
        if self.bag <= ENDGAME_BAG && self.position.opponents.len() == 1 {
            ENDGAME_STEPS
        } else {
            1
        }
    }

    /// The moves that are worth playing out, with the highest static equity first.
    pub fn candidates(&self) -> Vec<SimMove> {
        SimMove::candidates(self.position, &self.grid, &self.rack, &self.static_eval)
    }

    /// It is `None` unless `made` is legal.
    pub fn sim_move(&self, made: &Move) -> Option<SimMove> {
        SimMove::of(made, self.position, &self.grid, &self.rack)
    }

    /// The outcome by the win model, if the mover makes `sim_move` and gains `own` points, and the
    /// first of the opponents gain `others`.
    pub fn likely(&self, own: f32, others: &[f32], sim_move: SimMove) -> Outcome {
        let opponents = self.position.opponents.iter().zip(others.iter().chain(repeat(&0.0)));
        let standings = opponents.map(|(opponent, gain)| opponent.score as f32 + gain);
        let standings: Vec<_> = standings.chain([self.position.score as f32 + own]).collect();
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
