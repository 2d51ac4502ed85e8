//! Whether a position is worth an aim, by a search that keeps proofs apart from guesses.

use std::ops::Range;

use super::holding::Lay;
use super::node::{Node, Plays, mark};
use super::table::{Bound, Table};
use super::tries::{Answer, Try, best_ending, sift};
use crate::games::words::effort::{Effort, Spent};

/// How many turns a search looks ahead before it guesses.
pub type Depth = u8;
/// So far that it tries every move, and guesses at nothing.
pub const TO_THE_END: Depth = Depth::MAX;

/// A search that guesses tries so many moves in a position, for each turn that it has left.
const WIDTH: usize = 3;

pub struct Search<'a> {
    pub plays: Plays<'a>,
    pub effort: Effort,
    table: Table,
    steps: u64,
    /// A stack, with a stretch for each position on the way to the present one.
    tries: Vec<Try>,
}

impl<'a> Search<'a> {
    pub fn new(plays: Plays<'a>, effort: Effort) -> Self {
        Self { plays, effort, table: Table::default(), steps: 0, tries: Vec::new() }
    }

    /// A search of no depth takes no effort, so it always has an answer.
    pub fn answer(&mut self, node: &mut Node<'a>, aim: i32, depth: Depth) -> Result<Answer, Spent> {
        let (steps, height) = (self.steps, self.tries.len());
        self.steps += 1;
        self.plays.update(node, 0);
        let mut answer = best_ending(&self.plays, node);
        if answer.bound.value < aim {
            self.plays.update(node, 1);
            let rest = sift(&self.plays, node, aim, answer, &mut self.tries);
            let tried = self.try_each(node, height..self.tries.len(), aim, depth, rest);
            self.tries.truncate(height);
            answer = tried?;
        }
        let entry = self.table.entry(node.state.key());
        entry.learn(aim, depth, answer.bound, self.steps - steps);
        if answer.bound.value >= aim && depth > 0 {
            entry.hint = Some(hint(&answer.lay));
        }
        Ok(answer)
    }

    /// `best` bounds the moves that are not among `tries`.
    fn try_each(
        &mut self,
        node: &Node<'a>,
        tries: Range<usize>,
        aim: i32,
        depth: Depth,
        mut best: Answer,
    ) -> Result<Answer, Spent> {
        if depth == 0 {
            let likeliest = self.tries[tries].iter().max_by_key(|next| next.guess);
            likeliest.into_iter().for_each(|next| best.include(next.guessed(), next.lay));
            return Ok(best);
        }
        self.put_first(node, tries.clone());
        let (width, deeper) = match depth {
            TO_THE_END => (usize::MAX, depth),
            _ => (WIDTH * usize::from(depth + 1), depth - 1),
        };
        for (count, index) in tries.clone().enumerate() {
            if count == width {
                best.bound.is_proved = false;
                break;
            }
            // The first move most often settles it, so the others are sorted only now.
            if count == 1 {
                self.tries[index..tries.end].sort_unstable_by_key(|next| -next.rank);
            }
            let lay = self.tries[index].lay;
            let bound = self.try_move(node, &lay, aim, deeper)?;
            if bound.value >= aim {
                return Ok(Answer { bound, lay });
            }
            best.include(bound, lay);
        }
        Ok(best)
    }

    /// Brings forward the move that last reached an aim here, or else the one of highest rank.
    fn put_first(&mut self, node: &Node, tries: Range<usize>) {
        let known = self.table.get(node.state.key()).and_then(|entry| entry.hint);
        let tries = &mut self.tries[tries];
        let hinted = known.and_then(|known| tries.iter().position(|next| hint(&next.lay) == known));
        if let Some(first) = hinted.or_else(|| (0..tries.len()).max_by_key(|&at| tries[at].rank)) {
            tries.swap(0, first);
        }
    }

    /// A bound on what a move is worth to the one who makes it.
    fn try_move(
        &mut self,
        node: &Node<'a>,
        lay: &Lay,
        aim: i32,
        depth: Depth,
    ) -> Result<Bound, Spent> {
        let (gain, state) = (i32::from(lay.gain), self.plays.state_after(&node.state, lay));
        let aim = gain - aim + 1;
        let bound = match self.table.get(state.key()).and_then(|entry| entry.answer(aim, depth)) {
            Some(bound) => bound,
            None => {
                self.effort.step()?;
                let height = self.plays.height();
                let answer = self.answer(&mut node.after(lay, state), aim, depth);
                self.plays.drop_to(height);
                answer?.bound
            }
        };
        Ok(Bound { value: gain - bound.value, ..bound })
    }
}

fn hint(lay: &Lay) -> u16 {
    mark(&lay.placement) as u16
}
