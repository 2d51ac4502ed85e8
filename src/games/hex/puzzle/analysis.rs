//! The job that makes a puzzle of a given position.

use std::hash::Hash;

use super::estimate::Estimator;
use super::prover::{Progress, Prover};
use super::{HexPuzzle, Question};
use crate::games::hex::bitboard::MAX_WORDS;
use crate::games::{Budget, Job, JobStatus, NoJob};

/// The solver's work in one step, and in all.
const STEP_WORK: usize = 25_000;
const MAX_WORK: usize = 20 * STEP_WORK;
/// With more free cells than this, a proof for every one of them is hopeless.
const MAX_FREE_CELLS: usize = 64;

/// Gives a verdict on every answer to a question: by proof where one is in reach, and otherwise by
/// the engine's opinion. A position that is proved lost makes no puzzle, nor does a dark one
/// without a proof.
pub struct Analysis {
    question: Question,
    stage: Stage,
}

enum Stage {
    Waiting,
    Proving(Box<Prover<MAX_WORDS>>),
    Estimating(Box<Estimator>),
    Done(Option<HexPuzzle>),
}

impl Analysis {
    pub fn new(question: Question) -> Self {
        Self { question, stage: Stage::Waiting }
    }

    /// Whether there will be a puzzle, once that is known.
    pub fn has_answer(&self) -> Option<bool> {
        match &self.stage {
            Stage::Waiting | Stage::Estimating(_) => None,
            Stage::Proving(prover) => prover.has_answer().then_some(true),
            Stage::Done(puzzle) => Some(puzzle.is_some()),
        }
    }

    fn begin(&self) -> Stage {
        let free = self.question.size().cells().count() - self.question.board().count();
        match free <= MAX_FREE_CELLS {
            true => Stage::Proving(Box::new(Prover::new(self.question.clone(), usize::MAX))),
            false => self.give_up_proving(),
        }
    }

    fn give_up_proving(&self) -> Stage {
        match self.question.hidden() {
            0 => Stage::Estimating(Box::new(Estimator::new(self.question.clone()))),
            _ => Stage::Done(None),
        }
    }
}

impl Job for Analysis {
    const VERSION: &'static str = "hex puzzle analysis 2";

    type Output = Option<HexPuzzle>;
    type Prerequisite = NoJob;

    fn inputs(&self) -> impl Hash {
        &self.question
    }

    fn step(&mut self, _: Budget) -> JobStatus {
        let next = match &mut self.stage {
            Stage::Waiting => Some(self.begin()),
            Stage::Proving(prover) => match prover.run(STEP_WORK) {
                Progress::Proved(puzzle) => Some(Stage::Done(Some(puzzle))),
                Progress::Unfinished if prover.work() < MAX_WORK => None,
                Progress::Unfinished => Some(self.give_up_proving()),
                Progress::Unfit => Some(Stage::Done(None)),
            },
            Stage::Estimating(estimator) => estimator.step().map(|done| Stage::Done(Some(done))),
            Stage::Done(_) => None,
        };
        if let Some(next) = next {
            self.stage = next;
        }
        if matches!(self.stage, Stage::Done(_)) { JobStatus::Done } else { JobStatus::Running }
    }

    fn output(&self) -> Option<Self::Output> {
        if let Stage::Done(puzzle) = &self.stage { Some(puzzle.clone()) } else { None }
    }
}
