//! The jobs of Words. Their constructors return `None` if there is no word list for the game's
//! tiles.

use std::hash::Hash;
use std::ops::Range;
use std::sync::Arc;

use crate::games::words::drill::Drill;
use crate::games::words::review::Review;
use crate::games::words::study::{SOLVER_STEPS, SolvedEndgame, StudiedMove, Study};
use crate::games::words::{Effort, Lexicon, Move, Play, TileSet, Transcript};
use crate::games::{
    Assessment, Budget, Job, JobCost, JobStatus, Library, NoJob, Retention, Seat, Skill,
};

/// The word list that a job uses.
#[derive(Clone)]
pub(super) struct JobWordList {
    library: Arc<Library>,
    set: TileSet,
}

impl JobWordList {
    pub fn of(set: TileSet, library: &Arc<Library>) -> Option<Self> {
        library.word_lists.has(set).then(|| Self { library: Arc::clone(library), set })
    }

    pub fn fingerprint(&self) -> u64 {
        self.library.word_lists.fingerprint(self.set)
    }

    pub fn lexicon(&self) -> Option<&Lexicon> {
        self.library.word_lists.for_engines(self.set)
    }
}

/// The job that reviews a game. That takes a few milliseconds, so it has one step.
#[derive(Clone)]
pub struct WordsReview {
    transcript: Transcript,
    list: JobWordList,
    review: Option<Review>,
}

impl WordsReview {
    pub fn new(transcript: &Transcript, library: &Arc<Library>) -> Option<Self> {
        Some(Self {
            list: JobWordList::of(transcript.set, library)?,
            transcript: transcript.clone(),
            review: None,
        })
    }
}

impl Job for WordsReview {
    const VERSION: &'static str = "words review 3";
    type Output = Review;
    type Prerequisite = NoJob;

    fn cost(&self) -> JobCost {
        JobCost::Small
    }

    fn inputs(&self) -> impl Hash {
        (&self.transcript, self.list.fingerprint())
    }

    fn step(&mut self, _: Budget) -> JobStatus {
        self.review = self.list.lexicon().map(|lexicon| Review::of(&self.transcript, lexicon));
        JobStatus::Done
    }

    fn output(&self) -> Option<Review> {
        self.review.clone()
    }
}

/// The job that studies a game's moves by looking ahead, one in each step.
pub struct WordsStudy {
    transcript: Transcript,
    list: JobWordList,
    /// The indices of the turns to study.
    turns: Range<usize>,
    steps: usize,
    study: Study,
    is_hurried: bool,
}

impl WordsStudy {
    pub fn new(transcript: &Transcript, library: &Arc<Library>) -> Option<Self> {
        Some(Self {
            list: JobWordList::of(transcript.set, library)?,
            transcript: transcript.clone(),
            turns: 0..transcript.turns.len(),
            steps: 0,
            study: Study::default(),
            is_hurried: false,
        })
    }

    /// The same for one turn alone, whose reader need not wait for those before it.
    pub fn only(self, turn: usize) -> Self {
        Self { turns: turn..turn + 1, ..self }
    }
}

impl Job for WordsStudy {
    const VERSION: &'static str = "words study 7";
    type Output = Study;
    type Prerequisite = NoJob;

    fn retention(&self) -> Retention {
        let is_whole = self.turns.len() == self.transcript.turns.len();
        if is_whole { Retention::WithGame } else { Retention::Never }
    }

    fn inputs(&self) -> impl Hash {
        (&self.transcript, &self.turns, self.list.fingerprint())
    }

    fn step(&mut self, budget: Budget) -> JobStatus {
        let turn = self.turns.start + self.steps;
        let judge =
            |lexicon| StudiedMove::of(&self.transcript, turn, lexicon, Effort::within(budget));
        self.study.moves.extend(self.list.lexicon().and_then(judge));
        self.is_hurried |= budget.is_spent();
        self.steps += 1;
        match self.steps < self.turns.len() {
            true => JobStatus::Running,
            false if self.is_hurried => JobStatus::Hurried,
            false => JobStatus::Done,
        }
    }

    fn output(&self) -> Option<Study> {
        Some(self.study.clone())
    }
}

/// The job that finds each player's skill and drills in a [`WordsReview`], one player a step.
pub struct WordsAssessment {
    review_job: WordsReview,
    review: Option<Arc<Review>>,
    /// In the order of play.
    seats: Vec<Seat>,
    assessed: Vec<Assessment>,
}

impl WordsAssessment {
    pub fn new(transcript: &Transcript, seats: Vec<Seat>, library: &Arc<Library>) -> Option<Self> {
        let review_job = WordsReview::new(transcript, library)?;
        Some(Self { review_job, review: None, seats, assessed: Vec::new() })
    }

    fn assess(&self, player: usize) -> Option<Assessment> {
        let WordsReview { transcript, list, .. } = &self.review_job;
        let seat = *self.seats.get(player)?;
        let lexicon = list.lexicon()?;
        let on_boards = Drill::of_game(transcript, player, self.review.as_ref()?, lexicon);
        let anagrams =
            on_boards.iter().filter_map(|drill| Some(drill.anagram(lexicon)?.to_string()));
        // The word comes first, and then the place for it.
        let drills = anagrams.chain(on_boards.iter().map(Drill::to_string)).collect();
        // What was lost is the share of the best plays' points that was not found.
        let brilliance = self.review.as_ref()?.reliable_brilliance(player);
        let skill = brilliance.map(|it| Skill { lost: 1.0 - f64::from(it) / 100.0, lucky: 0.0 });
        Some(Assessment { seat, skill, drills })
    }
}

impl Job for WordsAssessment {
    const VERSION: &'static str = "words assessment 3";
    type Output = Vec<Assessment>;
    type Prerequisite = WordsReview;

    fn prerequisite(&self) -> Option<WordsReview> {
        Some(self.review_job.clone())
    }

    fn provide(&mut self, review: Arc<Review>) {
        self.review = Some(review);
    }

    fn cost(&self) -> JobCost {
        JobCost::Small
    }

    fn retention(&self) -> Retention {
        Retention::Never
    }

    fn inputs(&self) -> impl Hash {
        (self.review_job.inputs(), &self.seats)
    }

    fn step(&mut self, _: Budget) -> JobStatus {
        let Some(assessment) = self.assess(self.assessed.len()) else { return JobStatus::Done };
        self.assessed.push(assessment);
        JobStatus::Running
    }

    fn output(&self) -> Option<Vec<Assessment>> {
        Some(self.assessed.clone())
    }
}

/// The job that compares an attempt at an endgame drill with the best line.
pub struct EndgameTry {
    drill: Drill,
    play: Play,
    list: JobWordList,
    solved: Option<SolvedEndgame>,
}

impl EndgameTry {
    pub fn new(drill: &Drill, play: Play, library: &Arc<Library>) -> Option<Self> {
        let list = JobWordList::of(drill.position.board.set(), library)?;
        Some(Self { drill: drill.clone(), play, list, solved: None })
    }
}

impl Job for EndgameTry {
    const VERSION: &'static str = "words endgame try 1";
    type Output = SolvedEndgame;
    type Prerequisite = NoJob;

    fn inputs(&self) -> impl Hash {
        (&self.drill, self.play, self.list.fingerprint())
    }

    fn step(&mut self, budget: Budget) -> JobStatus {
        let effort = Effort::within(budget).at_most(SOLVER_STEPS);
        let solve = |lexicon| {
            SolvedEndgame::of(&self.drill.position, &Move::Play(self.play), lexicon, effort)
        };
        self.solved = self.list.lexicon().and_then(solve);
        JobStatus::Done
    }

    fn output(&self) -> Option<SolvedEndgame> {
        self.solved.clone()
    }
}
