//! Codebreaker's reviews and assessments, as jobs. Where a setup has a par, they need its opening
//! book first.

use std::hash::Hash;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::games::codebreaker::deductions::{Deductions, deductions};
use crate::games::codebreaker::drill::Drill;
use crate::games::codebreaker::engine::{OpeningBook, has_par};
use crate::games::codebreaker::review::{Curve, GuessReview, Reviewer};
use crate::games::codebreaker::{Board, Code, Setup};
use crate::games::{Assessment, Budget, Job, JobCost, JobStatus, NoJob, Retention, Skill};

impl Job for OpeningBook {
    const VERSION: &'static str = "codebreaker openings 1";
    type Output = Self;
    type Prerequisite = NoJob;

    fn cost(&self) -> JobCost {
        cost_of(self.setup())
    }

    fn retention(&self) -> Retention {
        Retention::Forever
    }

    fn inputs(&self) -> impl Hash {
        self.setup()
    }

    fn step(&mut self, _: Budget) -> JobStatus {
        if Self::step(self) { JobStatus::Done } else { JobStatus::Running }
    }

    fn output(&self) -> Option<Self> {
        Some(self.clone())
    }
}

/// Up to the classic size, a review costs about as much as the page that shows it.
fn cost_of(setup: Setup) -> JobCost {
    if setup.size() <= Setup::CLASSIC.size() { JobCost::Trivial } else { JobCost::Large }
}

/// The job that marks one player's guesses and finds their skill. A review and an assessment both
/// build on it.
pub struct CodeReview {
    setup: Setup,
    board: Board,
    reviewer: Reviewer,
    curve: Option<Curve>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct BoardReview {
    pub guesses: Vec<GuessReview>,
    pub curve: Curve,
    /// `Some` once every guess has been reviewed.
    pub skill: Option<Skill>,
}

impl CodeReview {
    pub fn new(setup: Setup, board: &Board) -> Self {
        let reviewer = Reviewer::new(setup, &board.turns, None);
        Self { setup, board: board.clone(), reviewer, curve: None }
    }
}

impl Job for CodeReview {
    const VERSION: &'static str = "codebreaker review 3";
    type Output = BoardReview;
    type Prerequisite = OpeningBook;

    fn prerequisite(&self) -> Option<OpeningBook> {
        OpeningBook::begin(self.setup)
    }

    fn provide(&mut self, openings: Arc<OpeningBook>) {
        self.reviewer = Reviewer::new(self.setup, &self.board.turns, Some(openings));
    }

    fn cost(&self) -> JobCost {
        cost_of(self.setup)
    }

    fn inputs(&self) -> impl Hash {
        (self.setup, &self.board)
    }

    /// It takes no notice of its budget: skill must be exact however slow the machine, and each of
    /// these searches is short.
    fn step(&mut self, _: Budget) -> JobStatus {
        if self.curve.is_none() {
            self.curve = Some(Curve::of(self.setup, &self.board));
        } else if self.reviewer.skill().is_none() && !self.reviewer.is_done() {
            self.reviewer.step(Budget::UNLIMITED);
        } else {
            return JobStatus::Done;
        }
        JobStatus::Running
    }

    fn output(&self) -> Option<BoardReview> {
        let guesses = self.reviewer.guesses().to_vec();
        Some(BoardReview { guesses, curve: self.curve.clone()?, skill: self.reviewer.skill() })
    }
}

/// The job that adds what only a reader needs to a [`CodeReview`]: what could be deduced before
/// each guess, and the true costs where a setup has no par.
pub struct CodeDetails {
    setup: Setup,
    board: Board,
    reviewer: Reviewer,
    deductions: Option<Vec<Deductions>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct BoardDetails {
    pub guesses: Vec<GuessReview>,
    pub deductions: Vec<Deductions>,
}

impl CodeDetails {
    pub fn new(setup: Setup, board: &Board) -> Self {
        let reviewer = Reviewer::resume(setup, Vec::new());
        Self { setup, board: board.clone(), reviewer, deductions: None }
    }
}

impl Job for CodeDetails {
    const VERSION: &'static str = "codebreaker details 1";
    type Output = BoardDetails;
    type Prerequisite = CodeReview;

    fn prerequisite(&self) -> Option<CodeReview> {
        Some(CodeReview::new(self.setup, &self.board))
    }

    fn provide(&mut self, review: Arc<BoardReview>) {
        self.reviewer = Reviewer::resume(self.setup, review.guesses.clone());
    }

    fn cost(&self) -> JobCost {
        cost_of(self.setup)
    }

    fn retention(&self) -> Retention {
        if self.cost() == JobCost::Trivial { Retention::Never } else { Retention::WithGame }
    }

    fn inputs(&self) -> impl Hash {
        (self.setup, &self.board)
    }

    fn step(&mut self, budget: Budget) -> JobStatus {
        if self.deductions.is_none() {
            self.deductions = Some(deductions(self.setup, &self.board.turns));
        } else if !self.reviewer.is_done() {
            self.reviewer.step(budget);
        } else {
            return JobStatus::Done;
        }
        JobStatus::Running
    }

    fn output(&self) -> Option<BoardDetails> {
        let guesses = self.reviewer.guesses().to_vec();
        Some(BoardDetails { guesses, deductions: self.deductions.clone()? })
    }
}

/// The job that takes one player's skill and drills from their [`CodeReview`].
pub struct CodeAssessment {
    setup: Setup,
    board: Board,
    review: Option<Arc<BoardReview>>,
}

impl CodeAssessment {
    pub fn new(setup: Setup, board: &Board) -> Self {
        Self { setup, board: board.clone(), review: None }
    }
}

impl Job for CodeAssessment {
    const VERSION: &'static str = "codebreaker assessment 2";
    type Output = Vec<Assessment>;
    type Prerequisite = CodeReview;

    fn prerequisite(&self) -> Option<CodeReview> {
        Some(CodeReview::new(self.setup, &self.board))
    }

    fn provide(&mut self, review: Arc<BoardReview>) {
        self.review = Some(review);
    }

    fn cost(&self) -> JobCost {
        JobCost::Trivial
    }

    fn retention(&self) -> Retention {
        Retention::Never
    }

    fn inputs(&self) -> impl Hash {
        (self.setup, &self.board)
    }

    fn step(&mut self, _: Budget) -> JobStatus {
        JobStatus::Done
    }

    fn output(&self) -> Option<Vec<Assessment>> {
        let BoardReview { guesses, skill, .. } = self.review.as_deref()?;
        let drills = Drill::of_game(self.setup, guesses).map(|drill| drill.to_string()).collect();
        Some(vec![Assessment { seat: self.board.seat, skill: *skill, drills }])
    }
}

/// The job that reviews attempts at one position, each as if it had been played.
pub struct CodeAttempts {
    drill: Drill,
    guesses: Vec<Code>,
    openings: Option<Arc<OpeningBook>>,
    reviews: Vec<Option<GuessReview>>,
}

impl CodeAttempts {
    pub fn new(drill: Drill, guesses: Vec<Code>) -> Self {
        Self { drill, guesses, openings: None, reviews: Vec::new() }
    }
}

impl Job for CodeAttempts {
    const VERSION: &'static str = "codebreaker tries 1";
    type Output = Vec<GuessReview>;
    type Prerequisite = OpeningBook;

    fn prerequisite(&self) -> Option<OpeningBook> {
        OpeningBook::begin(self.drill.known.setup)
    }

    fn provide(&mut self, openings: Arc<OpeningBook>) {
        self.openings = Some(openings);
    }

    fn cost(&self) -> JobCost {
        cost_of(self.drill.known.setup)
    }

    fn inputs(&self) -> impl Hash {
        (&self.drill, &self.guesses)
    }

    fn step(&mut self, budget: Budget) -> JobStatus {
        let Some(&guess) = self.guesses.get(self.reviews.len()) else {
            let is_exact = self.reviews.iter().flatten().all(GuessReview::is_exact);
            return if is_exact { JobStatus::Done } else { JobStatus::Hurried };
        };
        // Where there is a par, every search is short, and the verdict must be exact.
        let budget = if has_par(self.drill.known.setup) { Budget::UNLIMITED } else { budget };
        self.reviews.push(self.drill.review(guess, self.openings.as_deref(), budget));
        JobStatus::Running
    }

    fn output(&self) -> Option<Vec<GuessReview>> {
        Some(self.reviews.iter().flatten().copied().collect())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::games::Seat;
    use crate::games::codebreaker::{Author, Letters, Row, Turn};

    fn board() -> Board {
        let code = |text| Setup::CLASSIC.read(text, Letters::ENGLISH).unwrap();
        let turn = |guess| {
            let row = Row { guess: code(guess), answer: code("1444").answer(code(guess)) };
            Turn { row, author: Author::Player, last_allowed: false }
        };
        Board {
            seat: Seat::FIRST,
            turns: ["1445", "1446", "1441", "1123", "1444"].map(turn).into(),
        }
    }

    fn run<J: Job>(mut job: J, budget: Budget) -> J::Output {
        let end =
            std::iter::repeat_with(|| job.step(budget)).find(|&end| end != JobStatus::Running);
        assert_eq!(end, Some(JobStatus::Done));
        job.output().unwrap()
    }

    #[test]
    fn skill_is_the_same_with_no_time_to_spare() {
        let review = |budget| {
            let mut job = CodeReview::new(Setup::CLASSIC, &board());
            job.provide(Arc::new(run(job.prerequisite().unwrap(), budget)));
            run(job, budget).skill.unwrap()
        };
        assert_eq!(review(Budget::of(Duration::ZERO)), review(Budget::UNLIMITED));
    }
}
