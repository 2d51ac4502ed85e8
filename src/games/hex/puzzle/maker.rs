//! The job that finds new puzzles.

use std::hash::Hash;

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::candidates::{Candidates, Profile, WORDS};
use super::prover::{Progress, Prover};
use super::{HexPuzzle, Question};
use crate::games::puzzle::Difficulty;
use crate::games::{Budget, Job, JobStatus, NoJob};

/// The work of one step, in the solver's units.
const STEP_WORK: usize = 30_000;
/// A position that takes more than this to prove is passed over.
const MAX_PROOF_WORK: usize = 120_000;
/// Each time that the search for a puzzle has taken this much, it puts up with one more flaw.
const PATIENCE: usize = 800_000;
/// How many positions a set has.
pub const SET_SIZE: usize = 3;

/// Makes puzzles from a seed. It counts its work and reads no clock, so the seed decides them.
pub struct PuzzleMaker {
    seed: u64,
    profiles: Vec<Profile>,
    rng: SmallRng,
    made: Vec<HexPuzzle>,
    search: Option<Search>,
}

/// The search for one puzzle.
struct Search {
    candidates: Candidates,
    waiting: Vec<Question>,
    prover: Option<Prover<WORDS>>,
    proof_work: usize,
    best: Option<(Flaws, HexPuzzle)>,
}

/// How far a puzzle falls short of its profile. The first field matters most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    stones_to_hide: usize,
    others: usize,
}

impl PuzzleMaker {
    /// A daily's set: an easy position, a hard one and one in the dark.
    pub fn set(seed: u64) -> Self {
        Self::new(seed, |rng| {
            let [easy, hard] = [2, 4].map(|number| Profile::open(Difficulty::new(number), rng));
            let set: [_; SET_SIZE] = [easy, hard, Profile::dark(rng)];
            set.into()
        })
    }

    /// One position of open Hex.
    pub fn single(difficulty: Difficulty, seed: u64) -> Self {
        Self::new(seed, |rng| vec![Profile::open(difficulty, rng)])
    }

    /// One position of Dark Hex.
    pub fn dark(seed: u64) -> Self {
        Self::new(seed, |rng| vec![Profile::dark(rng)])
    }

    fn new(seed: u64, profiles: impl FnOnce(&mut SmallRng) -> Vec<Profile>) -> Self {
        let mut rng = SmallRng::seed_from_u64(seed);
        Self { seed, profiles: profiles(&mut rng), rng, made: Vec::new(), search: None }
    }
}

impl Search {
    fn new(profile: Profile) -> Self {
        let candidates = Candidates::new(profile);
        Self { candidates, waiting: Vec::new(), prover: None, proof_work: 0, best: None }
    }

    fn work(&self) -> usize {
        self.candidates.work + self.proof_work
    }

    /// Returns the puzzle once there is one that is good enough.
    fn step(&mut self, rng: &mut SmallRng) -> Option<HexPuzzle> {
        let end = self.work() + STEP_WORK;
        while self.work() < end {
            if let Some(prover) = self.prover.take() {
                self.prove(prover, end - self.work(), rng);
            } else if let Some(question) = self.waiting.pop() {
                let prover = Prover::new(question, self.candidates.profile.max_right);
                self.proof_work += prover.work();
                self.prover = Some(prover);
            } else {
                self.waiting = self.more_candidates(rng);
            }
            let allowed = self.work() / PATIENCE;
            let is_good = |flaws: Flaws| flaws.stones_to_hide + flaws.others <= allowed;
            if let Some((_, puzzle)) = self.best.take_if(|(flaws, _)| is_good(*flaws)) {
                return Some(puzzle);
            }
        }
        None
    }

    fn more_candidates(&mut self, rng: &mut SmallRng) -> Vec<Question> {
        match &self.best {
            Some((_, HexPuzzle { question, .. })) if question.hidden() > 0 => {
                Vec::from_iter(self.candidates.variation(question, rng))
            }
            _ => self.candidates.of_a_game(rng),
        }
    }

    fn prove(&mut self, mut prover: Prover<WORDS>, work: usize, rng: &mut SmallRng) {
        let before = prover.work();
        let progress = prover.run(work);
        self.proof_work += prover.work() - before;
        match progress {
            Progress::Unfinished if prover.work() < MAX_PROOF_WORK => self.prover = Some(prover),
            Progress::Unfinished | Progress::Unfit => {}
            Progress::Proved(puzzle) => {
                let flaws = Flaws {
                    stones_to_hide: self.candidates.profile.hidden - puzzle.question.hidden(),
                    others: self.candidates.flaws(&puzzle.question, &puzzle.right, rng),
                };
                if self.best.as_ref().is_none_or(|&(fewest, _)| flaws <= fewest) {
                    self.best = Some((flaws, puzzle));
                }
            }
        }
    }
}

impl Job for PuzzleMaker {
    const VERSION: &'static str = "hex puzzles 2";

    type Output = Vec<HexPuzzle>;
    type Prerequisite = NoJob;

    fn inputs(&self) -> impl Hash {
        (self.seed, &self.profiles)
    }

    fn step(&mut self, _: Budget) -> JobStatus {
        if let Some(profile) = self.profiles.get(self.made.len()) {
            let search = self.search.get_or_insert_with(|| Search::new(profile.clone()));
            if let Some(puzzle) = search.step(&mut self.rng) {
                self.made.push(puzzle);
                self.search = None;
            }
        }
        if self.made.len() < self.profiles.len() { JobStatus::Running } else { JobStatus::Done }
    }

    fn output(&self) -> Option<Vec<HexPuzzle>> {
        (self.made.len() == self.profiles.len()).then(|| self.made.clone())
    }
}
