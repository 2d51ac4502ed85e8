//! The analysis of one position: its best moves, each with its leave, equity and chance of winning.

use std::hash::Hash;
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};

use super::advice::Advice;
use super::endgame::Endgame;
use super::jobs::JobWordList;
use super::pre_endgame::PreEndgame;
use super::study::{SOLVER_STEPS, gain_after};
use super::{Effort, LeaveValues, Lexicon, Move, Position, Rack, StaticEval, Tiles, simulation};
use crate::games::{Budget, Depth, Job, JobStatus, Library, NoJob, Retention};

/// How many moves are ranked, where there are as many.
pub const RANKED: usize = 12;
/// A step of the simulation plays each move against this many deals.
const DEALS_A_STEP: usize = 24;
/// The effort at the first depth: steps of the simulation, and of the pre-endgame solver.
const SIMULATION_STEPS: u64 = 10;
const PRE_ENDGAME_STEPS: u64 = 3_000;
/// Each depth does this many times the work of the one before.
const GROWTH: u64 = 5;

/// A move with what is known of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RankedMove {
    pub advice: Advice,
    pub leave: Tiles,
    /// Its score plus the value of its leave.
    pub equity: f32,
    /// In an endgame, the mover's lead at its end.
    pub final_lead: Option<i32>,
}

/// The job that ranks a position's best moves, or weighs one move.
pub struct WordsAnalysis {
    position: Position,
    only: Option<Move>,
    depth: Depth,
    list: JobWordList,
    steps: u64,
    /// Those of an endgame's moves that are yet to be solved, or all that are being simulated.
    moves: Vec<Move>,
    ranked: Vec<RankedMove>,
    is_hurried: bool,
}

impl RankedMove {
    fn new(position: &Position, advice: Advice, final_lead: Option<i32>) -> Self {
        let set = position.board.set();
        let rack = Rack::new(set, &position.rack);
        let values = LeaveValues::learned(set);
        let static_eval = StaticEval::new(values, &position.board, &rack, position.bag());
        let leave = advice.advised.leave(&position.rack);
        let equity = advice.score as f32 + static_eval.of_leave(&rack, &leave);
        Self { advice, leave, equity, final_lead }
    }

    /// Sorts `moves` by their chance in whole percent, then by how an endgame ends, and then by
    /// equity.
    pub fn sort(moves: &mut [Self]) {
        let key = |it: &Self| (it.advice.percent(), it.final_lead);
        moves.sort_by(|one, other| {
            key(other).cmp(&key(one)).then(other.equity.total_cmp(&one.equity))
        });
    }
}

impl WordsAnalysis {
    /// It is `None` if there is no word list for the position's tiles.
    pub fn new(position: &Position, depth: Depth, library: &Arc<Library>) -> Option<Self> {
        Some(Self {
            list: JobWordList::of(position.board.set(), library)?,
            position: position.clone(),
            only: None,
            depth,
            steps: 0,
            moves: Vec::new(),
            ranked: Vec::new(),
            is_hurried: false,
        })
    }

    /// The same for one move alone. It meets the deals that the others do, so it compares with
    /// them. The output is empty if the move is not legal.
    pub fn only(self, weighed: Move) -> Self {
        Self { only: Some(weighed), ..self }
    }

    fn candidates(&self, lexicon: &Lexicon) -> Vec<Move> {
        let best = || simulation::candidates(&self.position, lexicon, RANKED);
        self.only.clone().map_or_else(best, |weighed| vec![weighed])
    }

    /// Does one step, and says whether more are to come.
    fn simulate(&mut self, lexicon: &Lexicon) -> bool {
        let position = &self.position;
        if self.steps == 0 {
            self.moves = self.candidates(lexicon);
        }
        let rng = &mut SmallRng::seed_from_u64(self.steps);
        let mut latest = simulation::weigh(position, lexicon, &self.moves, DEALS_A_STEP, rng);
        for (advice, earlier) in latest.iter_mut().zip(&self.ranked) {
            let mean = earlier.advice.win;
            advice.win = mean + (advice.win - mean) / (self.steps + 1) as f32;
        }
        self.ranked = latest.into_iter().map(|it| RankedMove::new(position, it, None)).collect();
        self.steps + 1 < SIMULATION_STEPS * self.depth.factor(GROWTH)
    }

    fn solve_pre_endgame(&self, solver: PreEndgame, budget: Budget) -> Vec<RankedMove> {
        let effort = Effort::within(budget).at_most(PRE_ENDGAME_STEPS * self.depth.factor(GROWTH));
        let advice = match &self.only {
            Some(weighed) => Vec::from_iter(solver.compare(weighed, effort).map(|[_, own]| own)),
            None => solver.best_moves(RANKED, effort),
        };
        advice.into_iter().map(|advice| RankedMove::new(&self.position, advice, None)).collect()
    }

    /// The first step finds the best move, which static equity may well miss. Each further one
    /// solves what follows one candidate.
    fn solve_endgame(&mut self, lexicon: &Lexicon, budget: Budget) -> bool {
        let position = &self.position;
        let effort = Effort::within(budget).at_most(SOLVER_STEPS * self.depth.factor(GROWTH));
        let solved = if self.steps > 0 {
            self.moves.pop().and_then(|it| Some((gain_after(position, &it, lexicon, effort)?, it)))
        } else {
            self.moves = self.candidates(lexicon).into_iter().rev().collect();
            let endgame = Endgame::of(position, lexicon).filter(|_| self.only.is_none());
            let solution = endgame.map(|endgame| endgame.solve(effort));
            solution.and_then(|it| Some(((it.value, it.is_exact), it.line.first()?.clone())))
        };
        if let Some(((gain, is_exact), solved)) = solved {
            self.moves.retain(|other| match (other, &solved) {
                (Move::Play(one), Move::Play(best)) => {
                    one.without_blanks() != best.without_blanks()
                }
                _ => *other != solved,
            });
            let win = position.chance_after_gaining(gain, is_exact);
            let advice = Advice::of(position, solved, win, is_exact);
            self.ranked.push(RankedMove::new(position, advice, Some(position.lead() + gain)));
        }
        !self.moves.is_empty()
    }
}

impl Job for WordsAnalysis {
    const VERSION: &'static str = "words analysis 4";
    type Output = Vec<RankedMove>;
    type Prerequisite = NoJob;

    fn retention(&self) -> Retention {
        Retention::Never
    }

    fn inputs(&self) -> impl Hash {
        (&self.position, &self.only, self.depth, self.list.fingerprint())
    }

    fn step(&mut self, budget: Budget) -> JobStatus {
        let list = self.list.clone();
        let Some(lexicon) = list.lexicon() else { return JobStatus::Done };
        let has_more = if let Some(solver) = PreEndgame::of(&self.position, lexicon) {
            self.ranked = self.solve_pre_endgame(solver, budget);
            false
        } else if Endgame::of(&self.position, lexicon).is_some() {
            self.solve_endgame(lexicon, budget)
        } else {
            self.simulate(lexicon)
        };
        self.steps += 1;
        self.is_hurried |= budget.is_spent();
        match has_more {
            true => JobStatus::Running,
            false if self.is_hurried => JobStatus::Hurried,
            false => JobStatus::Done,
        }
    }

    fn output(&self) -> Option<Vec<RankedMove>> {
        let mut ranked = self.ranked.clone();
        RankedMove::sort(&mut ranked);
        Some(ranked)
    }
}
