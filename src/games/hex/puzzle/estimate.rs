//! Verdicts by the engine's opinion, for a position in which no proof is in reach.
//!
//! The network looks once at the position after each move. The most promising moves are then
//! searched, and those that come out near the best are right.

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{HexPuzzle, Question, Refutation};
use crate::games::hex::bitboard::{HexGrid, MAX_WORDS};
use crate::games::hex::robot::{self, Effort, Policy};
use crate::games::hex::{Board, Cell, Move, Observation, Start, Variant};

/// How far below the best move's chance a right answer may be.
const TOLERANCE: f32 = 0.1;
/// So many moves are searched for their priors, and so many more for their values.
const SEARCHED: [usize; 2] = [5, 10];
/// The cells that the network reads in one step, over all its positions.
const CELLS_A_STEP: usize = 20_000;

/// What the engine makes of one move.
#[derive(Clone, Copy)]
struct Opinion {
    cell: Cell,
    /// The solver's chance after it.
    chance: f32,
    /// The opponent's best reply, unless the move ends the game.
    reply: Option<Cell>,
}

/// An estimate under way.
pub struct Estimator {
    question: Question,
    policy: Policy,
    /// The free cells, the likeliest move first.
    cells: Vec<Cell>,
    /// One for each of `cells`, as far as they have been looked at.
    opinions: Vec<Opinion>,
    /// The indices of the opinions that are still to be searched.
    to_search: Vec<usize>,
}

impl Estimator {
    pub fn new(question: Question) -> Self {
        let mut policy = Policy::default();
        let size = question.size();
        let grid = HexGrid::<MAX_WORDS>::new(size);
        let evaluation = policy.evaluate(&grid, question.board().bits(), question.mover());
        let cells = evaluation.cell_ids().into_iter().map(|cell_id| size.cell(cell_id)).collect();
        Self { question, policy, cells, opinions: Vec::new(), to_search: Vec::new() }
    }

    /// Returns the puzzle after the last step.
    pub fn step(&mut self) -> Option<HexPuzzle> {
        let positions = CELLS_A_STEP / self.question.size().cells().count();
        if self.opinions.len() < self.cells.len() {
            for index in (self.opinions.len()..self.cells.len()).take(positions) {
                let opinion = self.look_at(self.cells[index]);
                self.opinions.push(opinion);
            }
            self.to_search = self.most_promising();
            return None;
        }
        let Some(index) = self.to_search.pop() else { return Some(self.puzzle()) };
        self.opinions[index] = self.search(self.cells[index], positions);
        None
    }

    fn after(&self, cell: Cell) -> Board {
        let mut board = self.question.board();
        board.set(cell, Some(self.question.mover()));
        board
    }

    fn look_at(&mut self, cell: Cell) -> Opinion {
        let board = self.after(cell);
        if board.joined().is_some() {
            return Opinion { cell, chance: 1.0, reply: None };
        }
        let grid = HexGrid::<MAX_WORDS>::new(board.size());
        let evaluation = self.policy.evaluate(&grid, board.bits(), self.question.mover().other());
        let reply = evaluation.moves.first().map(|&(cell_id, _)| board.size().cell(cell_id));
        Opinion { cell, chance: 1.0 - evaluation.chance, reply }
    }

    fn most_promising(&self) -> Vec<usize> {
        let [by_prior, by_value] = SEARCHED;
        let mut indices: Vec<_> = (0..self.opinions.len()).collect();
        if let Some(rest) = indices.get_mut(by_prior..) {
            rest.sort_by(|&a, &b| self.opinions[b].chance.total_cmp(&self.opinions[a].chance));
        }
        indices.truncate(by_prior + by_value);
        indices.retain(|&index| self.opinions[index].reply.is_some());
        indices
    }

    fn search(&self, cell: Cell, playouts: usize) -> Opinion {
        let mover = self.question.mover().other();
        let start = Start { variant: Variant::Open, swap: false, board: self.after(cell), mover };
        let rng = &mut SmallRng::seed_from_u64(0);
        let advice = robot::advise(&Observation::new(start), Effort::of_playouts(playouts), rng);
        let reply = if let Move::Try(reply) = advice.best { Some(reply) } else { None };
        Opinion { cell, chance: 1.0 - advice.chance, reply }
    }

    fn puzzle(&self) -> HexPuzzle {
        let mut opinions = self.opinions.clone();
        opinions.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        let best = opinions[0];
        // A swap hands the solver's own position to the opponent.
        let swap_chance = self.question.swap().map_or(0.0, |_| 1.0 - best.chance);
        let least = best.chance.max(swap_chance) - TOLERANCE;
        let mut right = Vec::new();
        let mut refutations: Vec<Refutation> = Vec::new();
        match self.question.swap() {
            Some(swap) if swap_chance < least => {
                refutations.push(Refutation::of_swap(swap, best.cell));
            }
            swap => right.extend(swap),
        }
        let swaps = refutations.len();
        for Opinion { cell, chance, reply } in opinions {
            let Some(reply) = reply.filter(|_| chance < least) else {
                right.push(cell);
                continue;
            };
            match refutations[swaps..].iter_mut().find(|known| known.reply == reply) {
                Some(known) => known.answers.push(cell),
                None => refutations.push(Refutation { answers: vec![cell], hidden: vec![], reply }),
            }
        }
        HexPuzzle { question: self.question.clone(), right, refutations, is_proved: false }
    }
}
