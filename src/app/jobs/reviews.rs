//! Each game's review as a job.

use std::hash::Hash;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Job, Step};
use crate::games::codebreaker::review::{Curve, GuessReview};
use crate::games::codebreaker::{self, Board, Setup};
use crate::games::{Budget, Library, Seat, hex, words};

/// One player's guesses in a game of Codebreaker, and everyone's curves.
pub struct CodeReview {
    setup: Setup,
    seat: Seat,
    boards: Vec<Board>,
    curves: Vec<Curve>,
    reviewer: codebreaker::review::Reviewer,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CodeAnalysis {
    pub guesses: Vec<GuessReview>,
    pub curves: Vec<Curve>,
}

impl CodeReview {
    pub fn new(setup: Setup, own: &Board, boards: &[Board]) -> Self {
        let reviewer = codebreaker::review::Reviewer::new(setup, &own.turns);
        Self { setup, seat: own.seat, boards: boards.to_vec(), curves: Vec::new(), reviewer }
    }
}

impl Job for CodeReview {
    const VERSION: &'static str = "codebreaker review 1";

    type Output = CodeAnalysis;

    fn inputs(&self) -> impl Hash {
        (self.setup, self.seat, &self.boards)
    }

    fn step(&mut self, budget: Budget) -> Step {
        match self.boards.get(self.curves.len()) {
            Some(board) => self.curves.push(Curve::of(self.setup, board)),
            None => self.reviewer.step(budget),
        }
        match self.curves.len() == self.boards.len() && self.reviewer.is_done() {
            false => Step::More,
            true if self.reviewer.guesses().iter().all(GuessReview::is_exact) => Step::Done,
            true => Step::Hurried,
        }
    }

    fn output(&self) -> Option<CodeAnalysis> {
        Some(CodeAnalysis {
            guesses: self.reviewer.guesses().to_vec(),
            curves: self.curves.clone(),
        })
    }
}

impl Job for hex::review::Reviewer {
    const VERSION: &'static str = "hex review 1";

    type Output = hex::review::Review;

    fn inputs(&self) -> impl Hash {
        self.transcript()
    }

    fn step(&mut self, budget: Budget) -> Step {
        Self::step(self, budget);
        match self.positions_left() {
            1.. => Step::More,
            0 if self.review().is_hurried => Step::Hurried,
            0 => Step::Done,
        }
    }

    fn output(&self) -> Option<Self::Output> {
        Some(self.review())
    }
}

/// A whole game of Words takes a few milliseconds, and so one step.
pub struct WordsReview {
    transcript: words::Transcript,
    library: Arc<Library>,
    review: Option<words::review::Review>,
}

impl WordsReview {
    /// There is none without a word list for the game's tiles.
    pub fn new(transcript: &words::Transcript, library: &Arc<Library>) -> Option<Self> {
        let job =
            || Self { transcript: transcript.clone(), library: Arc::clone(library), review: None };
        library.word_lists.has(transcript.set).then(job)
    }
}

impl Job for WordsReview {
    const VERSION: &'static str = "words review 1";

    type Output = words::review::Review;

    fn inputs(&self) -> impl Hash {
        (&self.transcript, self.library.word_lists.fingerprint(self.transcript.set))
    }

    fn step(&mut self, _: Budget) -> Step {
        let lexicon = self.library.word_lists.for_play(self.transcript.set);
        self.review = lexicon.map(|lexicon| words::review::Review::of(&self.transcript, lexicon));
        Step::Done
    }

    fn output(&self) -> Option<Self::Output> {
        self.review.clone()
    }
}
