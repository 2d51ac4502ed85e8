//! Proves every answer to a question right or wrong, a little at a time.
//!
//! In the dark, a right try is proved to win although the solver never learns more than their own
//! hits tell. A wrong one is proved to lose to one placing of the hidden stones, even if the solver
//! were then shown it. A position with a try that is neither makes no puzzle.

use super::{HexPuzzle, Question, Refutation};
use crate::games::hex::bitboard::{Bitboard, CellId, HexGrid};
use crate::games::hex::robot::{OutOfWorkError, Solver, is_sure_try};
use crate::games::hex::{Cell, Colour};

/// The states that the search of one dark try may visit, since it cannot be paused.
const MAX_DARK_STATES: usize = 500;
/// A dark position is passed over if none of its so many likeliest tries wins.
const LIKELY_TRIES: usize = 5;

/// Where a proof stands.
pub enum Progress {
    Unfinished,
    Proved(HexPuzzle),
    /// The position makes no puzzle: it has no win or too many, or a dark try with no verdict.
    Unfit,
}

/// A proof under way.
pub struct Prover<const W: usize> {
    question: Question,
    max_right: usize,
    solver: Solver<W>,
    stones: [Bitboard<W>; 2],
    /// The cells that have no verdict yet, the likeliest move first.
    unjudged: Vec<CellId>,
    right: Vec<Cell>,
    refutations: Vec<Refutation>,
    dark_work: usize,
}

impl<const W: usize> Prover<W> {
    /// It gives up on a position with more than `max_right` right answers.
    pub fn new(question: Question, max_right: usize) -> Self {
        let mut solver = Solver::new(HexGrid::new(question.size()));
        let stones = question.board().bits();
        let unjudged = solver.evaluate(stones, question.mover()).cell_ids();
        Self {
            question,
            max_right,
            solver,
            stones,
            unjudged,
            right: Vec::new(),
            refutations: Vec::new(),
            dark_work: 0,
        }
    }

    /// Whether a right answer has been found.
    pub fn has_answer(&self) -> bool {
        !self.right.is_empty()
    }

    /// The work done so far, in the solver's units.
    pub fn work(&self) -> usize {
        self.solver.work() + self.dark_work
    }

    /// Goes on for about `work`.
    pub fn run(&mut self, work: usize) -> Progress {
        self.solver.allow(work);
        match self.judge_all() {
            Err(OutOfWorkError) => Progress::Unfinished,
            Ok(true) => self.finish(),
            Ok(false) => Progress::Unfit,
        }
    }

    /// Returns whether the position is fit for a puzzle.
    fn judge_all(&mut self) -> Result<bool, OutOfWorkError> {
        if !self.has_win()? {
            return Ok(false);
        }
        let is_dark = self.question.hidden() > 0;
        while self.right.len() <= self.max_right {
            let Some(&cell_id) = self.unjudged.first() else { return Ok(true) };
            let is_sure = is_dark && self.is_sure_try(cell_id);
            if !is_sure && self.refute(cell_id)? {
                continue;
            }
            if is_dark && !is_sure {
                break;
            }
            self.right.push(self.question.size().cell(self.unjudged.remove(0)));
        }
        Ok(false)
    }

    fn has_win(&mut self) -> Result<bool, OutOfWorkError> {
        if self.has_answer() || self.question.swap().is_some() {
            return Ok(true);
        }
        if self.question.hidden() > 0 {
            let likeliest = self.unjudged.len().min(LIKELY_TRIES);
            return Ok((0..likeliest).any(|index| self.is_sure_try(self.unjudged[index])));
        }
        let mover = self.question.mover();
        Ok(self.solver.solve(self.stones, mover)?.winner == mover)
    }

    fn is_sure_try(&mut self, cell_id: CellId) -> bool {
        let tried = (self.question.mover(), cell_id);
        let hidden = self.question.hidden();
        let (wins, states) =
            is_sure_try(&self.solver.grid, self.stones, tried, hidden, MAX_DARK_STATES);
        // A state costs about one of the solver's units.
        self.dark_work += states;
        wins
    }

    /// Looks for a refutation of a stone on `cell_id`, and records it for every cell that it beats.
    fn refute(&mut self, cell_id: CellId) -> Result<bool, OutOfWorkError> {
        let mover = self.question.mover();
        let stones = with_stone(self.stones, mover, cell_id);
        if self.solver.grid.joins(mover, stones[mover.index()]) {
            return Ok(false);
        }
        let spots = match self.question.hidden() {
            0 => Vec::new(),
            _ => self.solver.evaluate(stones, mover.other()).cell_ids(),
        };
        let Some((placed, reply, carrier)) = self.beat(stones, self.question.hidden(), &spots)?
        else {
            return Ok(false);
        };
        let hidden = placed[mover.other().index()] - stones[mover.other().index()];
        let size = self.question.size();
        let beaten = self.unjudged.extract_if(.., |other| !(carrier | hidden).has(*other));
        self.refutations.push(Refutation {
            answers: beaten.map(|cell_id| size.cell(cell_id)).collect(),
            hidden: hidden.cell_ids().map(|cell_id| size.cell(cell_id)).collect(),
            reply: size.cell(reply),
        });
        Ok(true)
    }

    /// Puts `hidden` of the opponent's stones on `spots` so that the opponent has a winning reply.
    fn beat(
        &mut self,
        stones: [Bitboard<W>; 2],
        hidden: usize,
        spots: &[CellId],
    ) -> Result<Option<Win<W>>, OutOfWorkError> {
        let opponent = self.question.mover().other();
        if hidden == 0 {
            let win = self.solver.winning_move(stones, opponent)?;
            return Ok(win.map(|(reply, carrier)| (stones, reply, carrier)));
        }
        for (index, &spot) in spots.iter().enumerate() {
            let stones = with_stone(stones, opponent, spot);
            if let Some(win) = self.beat(stones, hidden - 1, &spots[index + 1..])? {
                return Ok(Some(win));
            }
        }
        Ok(None)
    }

    /// A swap hands the solver's own position to the opponent, so it wins just where no cell does.
    fn finish(&self) -> Progress {
        let mut right = self.right.clone();
        let mut refutations = self.refutations.clone();
        match (self.question.swap(), right.first()) {
            (Some(swap), Some(&best)) => refutations.push(Refutation::of_swap(swap, best)),
            (swap, _) => right.extend(swap),
        }
        let question = self.question.clone();
        Progress::Proved(HexPuzzle { question, right, refutations, is_proved: true })
    }
}

/// A position that the opponent wins, with the winning reply and its carrier.
type Win<const W: usize> = ([Bitboard<W>; 2], CellId, Bitboard<W>);

impl Refutation {
    /// After a swap, the opponent plays what would have been the solver's `best` move.
    pub(super) fn of_swap(swap: Cell, best: Cell) -> Self {
        Self { answers: vec![swap], hidden: Vec::new(), reply: best.mirrored() }
    }
}

pub fn with_stone<const W: usize>(
    mut stones: [Bitboard<W>; 2],
    colour: Colour,
    cell_id: CellId,
) -> [Bitboard<W>; 2] {
    stones[colour.index()] = stones[colour.index()].with(cell_id);
    stones
}
