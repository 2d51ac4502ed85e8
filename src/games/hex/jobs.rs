//! Hex's reviews, its assessment and the analysis of a position, as jobs.

use std::hash::Hash;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::games::hex::drill::{Drill, DrillFinder};
use crate::games::hex::robot::{Effort, TopMoves, TopMovesSearch};
use crate::games::hex::{Colour, Position, Start, Transcript, Variant, dark_review, review};
use crate::games::{Assessment, Budget, Depth, Job, JobStatus, NoJob, Retention, Seat, Skill, hex};

/// The playouts of one step on a position.
const TOP_MOVES_STEP: usize = 125;
/// The steps at the first depth, and how many times as many each further depth takes.
const TOP_MOVES_STEPS: u64 = 20;
const TOP_MOVES_GROWTH: u64 = 3;

/// With fewer, a good opening and a resignation would be a perfect game.
const MIN_MOVES_FOR_SKILL: usize = 3;

/// The job that reviews a finished game, in the way that suits its variant.
pub enum HexReview {
    Open(review::Reviewer),
    Dark(dark_review::Reviewer),
}

/// What a [`HexReview`] gives.
#[derive(Clone, Serialize, Deserialize)]
pub enum AnyReview {
    Open(review::Review),
    Dark(dark_review::Review),
}

impl HexReview {
    pub fn new(transcript: &Transcript) -> Option<Self> {
        let dark = || dark_review::Reviewer::new(transcript).map(Self::Dark);
        review::Reviewer::new(transcript).map(Self::Open).or_else(dark)
    }
}

impl AnyReview {
    pub fn open(&self) -> Option<&review::Review> {
        if let Self::Open(review) = self { Some(review) } else { None }
    }

    pub fn dark(&self) -> Option<&dark_review::Review> {
        if let Self::Dark(review) = self { Some(review) } else { None }
    }

    /// How much of the chance of winning `colour` lost with a move, on average. A review that was
    /// hurried gives none.
    fn skill(&self, game: &Transcript, colour: Colour) -> Option<Skill> {
        let losses: Vec<_> = match self {
            Self::Open(review) if !review.is_hurried => {
                review.losses(game, colour).map(|(_, loss)| loss).collect()
            }
            Self::Dark(review) if !review.is_hurried => {
                review.of(colour).map(|(_, tried)| tried.evaluation.loss).collect()
            }
            _ => return None,
        };
        let mean = || f64::from(losses.iter().sum::<f32>()) / losses.len() as f64;
        (losses.len() >= MIN_MOVES_FOR_SKILL).then(|| Skill { lost: mean(), lucky: 0.0 })
    }
}

impl Job for HexReview {
    const VERSION: &'static str = "hex review 7";

    type Output = AnyReview;
    type Prerequisite = NoJob;

    fn inputs(&self) -> impl Hash {
        match self {
            Self::Open(reviewer) => reviewer.transcript(),
            Self::Dark(reviewer) => &reviewer.transcript,
        }
    }

    fn step(&mut self, budget: Budget) -> JobStatus {
        let (has_more, is_hurried) = match self {
            Self::Open(reviewer) => {
                reviewer.step(budget);
                (reviewer.positions_left() > 0, reviewer.is_hurried())
            }
            Self::Dark(reviewer) => (reviewer.step(budget), reviewer.review.is_hurried),
        };
        match (has_more, is_hurried) {
            (true, _) => JobStatus::Running,
            (false, true) => JobStatus::Hurried,
            (false, false) => JobStatus::Done,
        }
    }

    fn output(&self) -> Option<AnyReview> {
        Some(match self {
            Self::Open(reviewer) => AnyReview::Open(reviewer.review()),
            Self::Dark(reviewer) => AnyReview::Dark(reviewer.review.clone()),
        })
    }
}

/// The job that finds the best few moves of a position.
pub struct HexTopMoves {
    start: Start,
    depth: Depth,
    /// `None` before the first step.
    search: Option<TopMovesSearch>,
    steps: u64,
    /// `None` until the search has ended, since its first guesses are noise.
    found: Option<TopMoves>,
    is_hurried: bool,
}

impl HexTopMoves {
    /// Returns `None` if the game is over.
    pub fn new(position: &Position, depth: Depth) -> Option<Self> {
        let variant = position.start().variant;
        let start = Start::set_up(variant, false, *position.board(), position.mover());
        let job = Self { start, depth, search: None, steps: 0, found: None, is_hurried: false };
        position.winner().is_none().then_some(job)
    }
}

impl Job for HexTopMoves {
    const VERSION: &'static str = "hex top moves 4";
    const USES_MUCH_MEMORY: bool = true;

    type Output = TopMoves;
    type Prerequisite = NoJob;

    fn inputs(&self) -> impl Hash {
        (self.start, self.depth)
    }

    fn step(&mut self, budget: Budget) -> JobStatus {
        let search = self.search.get_or_insert_with(|| TopMovesSearch::new(self.start));
        if self.steps == TOP_MOVES_STEPS * self.depth.factor(TOP_MOVES_GROWTH) {
            self.found = Some(search.result());
            return if self.is_hurried { JobStatus::Hurried } else { JobStatus::Done };
        }
        search.run(Effort { playouts: TOP_MOVES_STEP, budget });
        self.is_hurried |= budget.is_spent();
        self.steps += 1;
        JobStatus::Running
    }

    fn output(&self) -> Option<TopMoves> {
        self.found.clone()
    }
}

/// The job that finds each player's drills and skill in a finished open game, and their skill in
/// any other where that is needed.
pub struct HexAssessment {
    game: Transcript,
    seats: [Seat; 2],
    finder: DrillFinder,
    review: Option<Arc<AnyReview>>,
}

impl HexAssessment {
    /// Returns `None` if there is nothing to find.
    pub fn new(view: &hex::View, needs_skill: bool) -> Option<Self> {
        let game = Transcript::of(view)?;
        let has_work = needs_skill || game.start().variant == Variant::Open;
        let finder = DrillFinder::default();
        has_work.then_some(Self { game, seats: view.seats, finder, review: None })
    }
}

impl Job for HexAssessment {
    const VERSION: &'static str = "hex assessment 7";

    type Output = Vec<Assessment>;
    type Prerequisite = HexReview;

    fn prerequisite(&self) -> Option<HexReview> {
        HexReview::new(&self.game)
    }

    fn provide(&mut self, review: Arc<AnyReview>) {
        if let Some(review) = review.open() {
            self.finder = DrillFinder::new(&self.game, review);
        }
        self.review = Some(review);
    }

    fn retention(&self) -> Retention {
        Retention::Never
    }

    fn inputs(&self) -> impl Hash {
        (&self.game, self.seats)
    }

    fn step(&mut self, budget: Budget) -> JobStatus {
        if self.finder.step(budget) { JobStatus::Running } else { JobStatus::Done }
    }

    fn output(&self) -> Option<Vec<Assessment>> {
        let assess = |colour: Colour| {
            let drill = self.finder.drills.iter().filter(|drill| drill.mover() == colour);
            Assessment {
                seat: self.seats[colour.index()],
                skill: self.review.as_ref().and_then(|review| review.skill(&self.game, colour)),
                drills: drill.map(Drill::to_string).collect(),
            }
        };
        Some(Colour::BOTH.map(assess).into())
    }
}
