//! An exact solver for open Hex: depth-first search with must-play pruning, as in Hayward and
//! others, "Solving 7×7 Hex" (2005).
//!
//! Every proof has a *carrier*: the free cells that its winner needs. A move outside the carrier of
//! a threat does not stop it, so each move that fails narrows the moves that are left to try.
//! H-search supplies the first threats, dead and captured cells are filled in, and the network puts
//! the moves in order. Only that order rests on an estimate.

use rustc_hash::FxHashMap;

use super::h_search::{HSearch, VirtualConnection};
use super::neural::{Evaluation, Policy};
use super::patterns::PatternBoard;
use crate::games::hex::Colour;
use crate::games::hex::bitboard::{Bitboard, CellId, HexGrid};

/// Who wins a position under best play.
#[derive(Clone, Copy)]
pub struct Proof<const W: usize> {
    pub winner: Colour,
    /// The winner still wins if the loser is given every other free cell.
    pub carrier: Bitboard<W>,
}

/// The solver has done the work that it was allowed. Once it is allowed more, the same call goes on
/// from where this one stopped.
#[derive(Debug)]
pub struct OutOfWorkError;

/// An entry of the transposition table.
enum Node<const W: usize> {
    Solved(Proof<W>),
    Unsolved(Threats<W>, Vec<CellId>),
}

/// What is known so far of the ways in which the mover loses.
#[derive(Clone, Copy)]
struct Threats<const W: usize> {
    /// The moves that none of them refutes.
    mustplay: Bitboard<W>,
    /// The union of their carriers.
    carrier: Bitboard<W>,
}

impl<const W: usize> Threats<W> {
    fn add(&mut self, carrier: Bitboard<W>) {
        if !self.mustplay.is_subset(carrier) {
            self.mustplay = self.mustplay & carrier;
            self.carrier = self.carrier | carrier;
        }
    }
}

/// Solves positions on one size of board, and remembers them.
pub struct Solver<const W: usize> {
    pub grid: HexGrid<W>,
    empty: PatternBoard,
    h_search: HSearch<W>,
    policy: Policy,
    table: FxHashMap<([Bitboard<W>; 2], Colour), Node<W>>,
    work: usize,
    work_limit: usize,
}

impl<const W: usize> Solver<W> {
    pub fn new(grid: HexGrid<W>) -> Self {
        Self {
            grid,
            empty: PatternBoard::empty(&grid),
            h_search: HSearch::default(),
            policy: Policy::default(),
            table: FxHashMap::default(),
            work: 0,
            work_limit: 0,
        }
    }

    /// The work done so far. It is counted, not timed, so that a search always stops at the same
    /// place. A unit is roughly a microsecond.
    pub fn work(&self) -> usize {
        self.work
    }

    /// Lets the solver do `work` from now on.
    pub fn allow(&mut self, work: usize) {
        self.work_limit = self.work.saturating_add(work);
    }

    /// The network's opinion of a position in which nobody has joined their edges.
    pub fn evaluate(&mut self, stones: [Bitboard<W>; 2], mover: Colour) -> Evaluation {
        self.work += 2 * self.grid.free(stones).count();
        self.policy.evaluate(&self.grid, stones, mover)
    }

    pub fn solve(
        &mut self,
        stones: [Bitboard<W>; 2],
        mover: Colour,
    ) -> Result<Proof<W>, OutOfWorkError> {
        let mut filled = stones;
        self.empty.with(stones).fill_in(&self.grid, &mut filled, self.grid.all);
        let joined = Colour::BOTH.into_iter().find(|&c| self.grid.joins(c, filled[c.index()]));
        let Proof { winner, carrier } = match joined {
            Some(winner) => Proof { winner, carrier: Bitboard::NONE },
            None => self.search(filled, mover)?,
        };
        let captured = filled[winner.index()] - stones[winner.index()];
        Ok(Proof { winner, carrier: carrier | captured })
    }

    /// Solves the position after `mover` has played `cell_id`. If that wins, the cell is part of
    /// the carrier.
    pub fn solve_move(
        &mut self,
        mut stones: [Bitboard<W>; 2],
        mover: Colour,
        cell_id: CellId,
    ) -> Result<Proof<W>, OutOfWorkError> {
        stones[mover.index()] = stones[mover.index()].with(cell_id);
        let Proof { winner, carrier } = self.solve(stones, mover.other())?;
        Ok(Proof { winner, carrier: if winner == mover { carrier.with(cell_id) } else { carrier } })
    }

    /// A winning move and its carrier, if there is one. Nobody may have joined their edges yet.
    pub fn winning_move(
        &mut self,
        stones: [Bitboard<W>; 2],
        mover: Colour,
    ) -> Result<Option<(CellId, Bitboard<W>)>, OutOfWorkError> {
        let Proof { winner, carrier } = self.solve(stones, mover)?;
        if winner != mover {
            return Ok(None);
        }
        for cell_id in self.evaluate(stones, mover).cell_ids() {
            if carrier.has(cell_id) {
                let proof = self.solve_move(stones, mover, cell_id)?;
                if proof.winner == mover {
                    return Ok(Some((cell_id, proof.carrier)));
                }
            }
        }
        unreachable!("the carrier of a win holds its first move")
    }

    fn search(
        &mut self,
        stones: [Bitboard<W>; 2],
        mover: Colour,
    ) -> Result<Proof<W>, OutOfWorkError> {
        let key = (stones, mover);
        let mut node = match self.table.remove(&key) {
            Some(node) => node,
            None if self.work >= self.work_limit => return Err(OutOfWorkError),
            None => self.expand(stones, mover),
        };
        let result = match &mut node {
            Node::Solved(proof) => Ok(*proof),
            Node::Unsolved(threats, moves) => self.try_moves(stones, mover, threats, moves),
        };
        self.table.insert(key, result.as_ref().map_or(node, |&proof| Node::Solved(proof)));
        result
    }

    fn try_moves(
        &mut self,
        stones: [Bitboard<W>; 2],
        mover: Colour,
        threats: &mut Threats<W>,
        moves: &[CellId],
    ) -> Result<Proof<W>, OutOfWorkError> {
        for &cell_id in moves {
            if threats.mustplay.has(cell_id) {
                let proof = self.solve_move(stones, mover, cell_id)?;
                if proof.winner == mover {
                    return Ok(proof);
                }
                threats.add(proof.carrier);
            }
        }
        Ok(Proof { winner: mover.other(), carrier: threats.carrier })
    }

    /// What H-search and the network say of a new position.
    fn expand(&mut self, stones: [Bitboard<W>; 2], mover: Colour) -> Node<W> {
        let evaluation = self.evaluate(stones, mover);
        // The mover's own connections are only worth looking for where a win is likely.
        if evaluation.chance > 0.5 {
            let carrier = match self.connect(stones, mover) {
                VirtualConnection::Full(carrier) => Some(carrier),
                _ => self.h_search.semi_carriers().first().copied(),
            };
            if let Some(carrier) = carrier {
                return Node::Solved(Proof { winner: mover, carrier });
            }
        }
        let winner = mover.other();
        if let VirtualConnection::Full(carrier) = self.connect(stones, winner) {
            return Node::Solved(Proof { winner, carrier });
        }
        let mut threats = Threats { mustplay: self.grid.free(stones), carrier: Bitboard::NONE };
        self.h_search.semi_carriers().iter().for_each(|&carrier| threats.add(carrier));
        Node::Unsolved(threats, evaluation.cell_ids())
    }

    fn connect(&mut self, stones: [Bitboard<W>; 2], colour: Colour) -> VirtualConnection<W> {
        let free = self.grid.free(stones);
        self.work += 10 + free.count().pow(2) / 4;
        self.h_search.search(&self.grid, colour, stones[colour.index()], free)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hex::robot::tests::{NaiveSolver, scatter, seeded};
    use crate::games::hex::tests::size;

    fn unlimited(side: u8) -> Solver<1> {
        let mut solver = Solver::new(HexGrid::new(size(side)));
        solver.allow(usize::MAX);
        solver
    }

    #[test]
    fn winners_and_carriers_agree_with_a_search_of_every_move() {
        let mut searched = 0;
        for (seed, (side, count)) in (0..200).zip([(4, 5), (5, 14)].into_iter().cycle()) {
            let mut solver = unlimited(side);
            let (stones, free) = scatter(&solver.grid, count, &mut seeded(seed));
            let mut naive = NaiveSolver::new(solver.grid);
            for mover in Colour::BOTH {
                let Proof { winner, carrier } = solver.solve(stones, mover).unwrap();
                assert_eq!(winner, naive.winner(stones, mover), "{seed}");

                let mut cramped = stones;
                cramped[winner.other().index()] = stones[winner.other().index()] | (free - carrier);
                assert_eq!(winner, naive.winner(cramped, mover), "the carrier of {seed}");
            }
            searched += usize::from(solver.table.len() > 2);
        }
        assert!(searched > 10, "only {searched} took more than H-search");
    }

    #[test]
    fn the_winning_first_moves_on_5x5_are_the_known_ones() {
        let mut solver = unlimited(5);
        let size = solver.grid.size;
        let wins = size.cells().filter(|&cell| {
            let proof = solver.solve_move([Bitboard::NONE; 2], Colour::Red, size.cell_id(cell));
            proof.unwrap().winner == Colour::Red
        });
        let wins: Vec<_> = wins.map(String::from).collect();
        assert_eq!(wins.join(" "), "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5");
    }

    #[test]
    fn a_search_that_is_stopped_goes_on_without_losing_work() {
        let stones = [Bitboard::only(0), Bitboard::NONE];
        let mut whole = unlimited(5);
        whole.solve(stones, Colour::Red).unwrap();

        let mut stepped = Solver::new(whole.grid);
        while stepped.solve(stones, Colour::Red).is_err() {
            stepped.allow(1);
        }
        assert_eq!(stepped.work(), whole.work());
    }
}
