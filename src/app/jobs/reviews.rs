//! The reviews of Hex and Words as jobs.

use std::hash::Hash;
use std::sync::Arc;

use super::{Job, Step};

use crate::games::{Budget, Library, hex, words};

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
