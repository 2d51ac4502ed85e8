//! Null-window alpha-beta in negamax form: is a position worth at least `beta`? Each result records
//! whether it is proved, or rests on an estimate or on skipped moves.

use std::ops::Range;

use super::move_cache::EndgameMove;
use super::node::{EndgameNode, MoveLists, zobrist_hash};
use super::ordering::{OrderedMove, ProbeResult, best_ending, order_moves};
use super::transposition_table::{TranspositionTable, ValueBound};
use crate::games::words::effort::{Effort, EffortSpentError};

/// How many plies a search looks ahead before it uses the static evaluation.
pub type Depth = u8;
/// The depth of an exhaustive search, which tries every move and estimates nothing.
pub const TO_THE_END: Depth = Depth::MAX;

/// A depth-limited search tries this many moves in a node, for each ply that it has left.
const WIDTH: usize = 3;

pub struct Negamax<'a> {
    pub plays: MoveLists<'a>,
    pub effort: Effort,
    table: TranspositionTable,
    steps: u64,
    /// A stack, with a range of moves for each node on the path from the root.
    ordered: Vec<OrderedMove>,
}

impl<'a> Negamax<'a> {
    pub fn new(plays: MoveLists<'a>, effort: Effort) -> Self {
        Self { plays, effort, table: TranspositionTable::default(), steps: 0, ordered: Vec::new() }
    }

    /// Tests whether `node` is worth at least `beta`. A search of depth 0 takes no steps, so it
    /// cannot fail.
    pub fn probe(
        &mut self,
        node: &mut EndgameNode<'a>,
        beta: i32,
        depth: Depth,
    ) -> Result<ProbeResult, EffortSpentError> {
        let steps = self.steps;
        let height = self.ordered.len();
        self.steps += 1;
        self.plays.update(node, 0);
        let mut result = best_ending(&self.plays, node);
        if result.bound.value < beta {
            self.plays.update(node, 1);
            let rest = order_moves(&self.plays, node, beta, result, &mut self.ordered);
            let tried = self.try_each(node, height..self.ordered.len(), beta, depth, rest);
            self.ordered.truncate(height);
            result = tried?;
        }
        let entry = self.table.entry(node.state.key());
        entry.store(beta, depth, result.bound, self.steps - steps);
        if result.bound.value >= beta && depth > 0 {
            entry.move_hash = Some(move_hash(&result.play));
        }
        Ok(result)
    }

    /// The static evaluation of `node`, in full and not as a bound.
    pub fn evaluate(&mut self, node: &mut EndgameNode<'a>) -> i32 {
        self.plays.update(node, 0);
        let ending = best_ending(&self.plays, node).bound.value;
        self.probe(node, ending + 1, 0).map_or(ending, |result| result.bound.value)
    }

    /// Searches the moves in the range `ordered`. `best` already bounds all the other moves.
    fn try_each(
        &mut self,
        node: &EndgameNode<'a>,
        ordered: Range<usize>,
        beta: i32,
        depth: Depth,
        mut best: ProbeResult,
    ) -> Result<ProbeResult, EffortSpentError> {
        if depth == 0 {
            let likeliest = self.ordered[ordered].iter().max_by_key(|next| next.estimate);
            likeliest.into_iter().for_each(|next| best.include(next.estimated(), next.play));
            return Ok(best);
        }
        self.put_first(node, ordered.clone());
        let (width, deeper) = match depth {
            TO_THE_END => (usize::MAX, depth),
            _ => (WIDTH * usize::from(depth + 1), depth - 1),
        };
        for (count, index) in ordered.clone().enumerate() {
            if count == width {
                best.bound.is_proved = false;
                break;
            }
            // The first move usually causes a cutoff, so the others are sorted only now.
            if count == 1 {
                self.ordered[index..ordered.end].sort_unstable_by_key(|next| -next.rank);
            }
            let play = self.ordered[index].play;
            let bound = self.try_move(node, &play, beta, deeper)?;
            if bound.value >= beta {
                return Ok(ProbeResult { bound, play });
            }
            best.include(bound, play);
        }
        Ok(best)
    }

    /// Moves to the front the transposition table's best move, or else the one of highest rank.
    fn put_first(&mut self, node: &EndgameNode, ordered: Range<usize>) {
        let known = self.table.get(node.state.key()).and_then(|entry| entry.move_hash);
        let ordered = &mut self.ordered[ordered];
        let hinted =
            known.and_then(|known| ordered.iter().position(|next| move_hash(&next.play) == known));
        if let Some(first) =
            hinted.or_else(|| (0..ordered.len()).max_by_key(|&at| ordered[at].rank))
        {
            ordered.swap(0, first);
        }
    }

    /// Searches one move, and returns a bound on its value to the player who makes it.
    pub fn try_move(
        &mut self,
        node: &EndgameNode<'a>,
        play: &EndgameMove,
        beta: i32,
        depth: Depth,
    ) -> Result<ValueBound, EffortSpentError> {
        let gain = i32::from(play.gain);
        let state = self.plays.state_after(&node.state, play);
        let beta = gain - beta + 1;
        let bound = match self.table.get(state.key()).and_then(|entry| entry.probe(beta, depth)) {
            Some(bound) => bound,
            None => {
                self.effort.step()?;
                let height = self.plays.height();
                let result = self.probe(&mut node.after(play, state), beta, depth);
                self.plays.drop_to(height);
                result?.bound
            }
        };
        Ok(ValueBound { value: gain - bound.value, ..bound })
    }
}

fn move_hash(play: &EndgameMove) -> u16 {
    zobrist_hash(&play.placement) as u16
}
