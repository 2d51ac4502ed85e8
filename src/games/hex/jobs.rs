//! Hex's reviews, its assessment and the analysis of a position, as jobs.

use std::hash::Hash;

use crate::games::hex::drill::{Drill, DrillFinder};
use crate::games::hex::robot::{Effort, TopMoves, TopMovesSearch};
use crate::games::hex::{Position, Start, Transcript};
use crate::games::{Assessment, Budget, Job, JobStatus, NoJob, Retention, Seat, hex};

/// The effort for one position, counted in random playouts, and the steps that it is made in.
const TOP_MOVES_WORK: usize = 40_000;
const TOP_MOVES_STEPS: usize = 20;

impl Job for hex::review::Reviewer {
    const VERSION: &'static str = "hex review 2";

    type Output = hex::review::Review;
    type Prerequisite = NoJob;

    fn inputs(&self) -> impl Hash {
        self.transcript()
    }

    fn step(&mut self, budget: Budget) -> JobStatus {
        Self::step(self, budget);
        match self.positions_left() {
            1.. => JobStatus::Running,
            0 if self.review().is_hurried => JobStatus::Hurried,
            0 => JobStatus::Done,
        }
    }

    fn output(&self) -> Option<Self::Output> {
        Some(self.review())
    }
}

impl Job for hex::dark_review::Reviewer {
    const VERSION: &'static str = "dark hex review 1";

    type Output = hex::dark_review::Review;
    type Prerequisite = NoJob;

    fn inputs(&self) -> impl Hash {
        &self.transcript
    }

    fn step(&mut self, budget: Budget) -> JobStatus {
        match Self::step(self, budget) {
            true => JobStatus::Running,
            false if self.review.is_hurried => JobStatus::Hurried,
            false => JobStatus::Done,
        }
    }

    fn output(&self) -> Option<Self::Output> {
        Some(self.review.clone())
    }
}

/// The job that finds the best few moves of a position.
pub struct HexTopMoves {
    start: Start,
    /// `None` before the first step.
    search: Option<TopMovesSearch>,
    steps: usize,
    is_hurried: bool,
}

impl HexTopMoves {
    /// Returns `None` if the game is over.
    pub fn new(position: &Position) -> Option<Self> {
        let start = Start { board: *position.board(), mover: position.mover(), ..position.start() };
        let job = Self { start, search: None, steps: 0, is_hurried: false };
        position.winner().is_none().then_some(job)
    }
}

impl Job for HexTopMoves {
    const VERSION: &'static str = "hex survey 2";
    const USES_MUCH_MEMORY: bool = true;

    type Output = TopMoves;
    type Prerequisite = NoJob;

    fn inputs(&self) -> impl Hash {
        self.start
    }

    fn step(&mut self, budget: Budget) -> JobStatus {
        let search = self.search.get_or_insert_with(|| TopMovesSearch::new(self.start));
        search.run(Effort::worth(TOP_MOVES_WORK / TOP_MOVES_STEPS, self.start.variant, budget));
        self.is_hurried |= budget.is_spent();
        self.steps += 1;
        match self.steps < TOP_MOVES_STEPS {
            true => JobStatus::Running,
            false if self.is_hurried => JobStatus::Hurried,
            false => JobStatus::Done,
        }
    }

    /// There is none until the search has ended, since a drill's verdict rests on it.
    fn output(&self) -> Option<TopMoves> {
        self.search.as_ref().filter(|_| self.steps == TOP_MOVES_STEPS).map(TopMovesSearch::result)
    }
}

/// The job that finds each player's drills in a finished open game.
pub struct HexAssessment {
    finder: DrillFinder,
    seats: [Seat; 2],
}

impl HexAssessment {
    pub fn new(view: &hex::View) -> Option<Self> {
        Some(Self { finder: DrillFinder::new(Transcript::of(view)?)?, seats: view.seats })
    }
}

impl Job for HexAssessment {
    const VERSION: &'static str = "hex assessment 1";

    type Output = Vec<Assessment>;
    type Prerequisite = NoJob;

    fn retention(&self) -> Retention {
        Retention::Never
    }

    fn inputs(&self) -> impl Hash {
        (&self.finder.game, self.seats)
    }

    fn step(&mut self, _: Budget) -> JobStatus {
        if self.finder.step() { JobStatus::Running } else { JobStatus::Done }
    }

    fn output(&self) -> Option<Vec<Assessment>> {
        let assess = |(seat, drill): (Seat, &Option<Drill>)| Assessment {
            seat,
            skill: None,
            drills: drill.iter().map(Drill::to_string).collect(),
        };
        Some(self.seats.into_iter().zip(&self.finder.drills).map(assess).collect())
    }
}
