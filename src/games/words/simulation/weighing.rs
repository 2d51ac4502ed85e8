//! Simulation for an analysis, in which every move is played out as often, and none is pruned.

use rand::Rng;
use rand::seq::SliceRandom;

use super::SimMove;
use super::rollout::Rollout;
use crate::games::words::advice::Advice;
use crate::games::words::generator::Grid;
use crate::games::words::{LeaveValues, Lexicon, Move, Position, Rack, StaticEval};

/// What it takes to play moves out from a position.
fn prepare<'a>(position: &Position, lexicon: &'a Lexicon) -> (Grid<'a>, Rack, StaticEval) {
    let board = &position.board;
    let rack = Rack::new(board.set(), &position.rack);
    let values = LeaveValues::learned(board.set());
    (Grid::new(lexicon, board), rack, StaticEval::new(values, board, &rack, position.bag()))
}

/// At most so many moves, with the highest static equity first.
pub fn candidates(position: &Position, lexicon: &Lexicon, most: usize) -> Vec<Move> {
    let (grid, rack, static_eval) = prepare(position, lexicon);
    let mut moves = SimMove::candidates(position, &grid, &rack, &static_eval);
    let equity = |sim_move: &SimMove| sim_move.equity(&rack, &static_eval);
    moves.sort_by(|one, other| equity(other).total_cmp(&equity(one)));
    moves.iter().take(most).map(|sim_move| sim_move.as_move(&rack)).collect()
}

/// The chance after each of `moves` that is legal, over the same so many `deals`.
pub fn weigh(
    position: &Position,
    lexicon: &Lexicon,
    moves: &[Move],
    deals: usize,
    rng: &mut impl Rng,
) -> Vec<Advice> {
    let (grid, rack, static_eval) = prepare(position, lexicon);
    let mut unseen: Vec<_> = position.board.set().places(&position.unseen()).collect();
    let deal = |_| {
        unseen.shuffle(rng);
        Rollout::deal(position, &grid, rack, &unseen)
    };
    let rollouts: Vec<_> = (0..deals).map(deal).collect();
    let weigh = |weighed: &Move| {
        let sim_move = SimMove::of(weighed, position, &grid, &rack)?;
        let wins = rollouts.iter().map(|rollout| rollout.clone().play(sim_move, &static_eval).win);
        let proved = position.chance_of_last_pass().filter(|_| *weighed == Move::Pass);
        let win = proved.unwrap_or_else(|| wins.sum::<f32>() / deals as f32);
        Some(Advice::new(weighed.clone(), sim_move.score(), win, proved.is_some()))
    };
    moves.iter().filter_map(weigh).collect()
}
