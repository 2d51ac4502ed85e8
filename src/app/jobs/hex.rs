//! The review of Hex as a job.

use std::hash::Hash;

use super::{Job, Step};

use crate::games::{Budget, hex};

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
