//! Jobs: slow engine work, such as a review, in a form that a server can pause, share and store.

use std::hash::Hash;
use std::sync::Arc;

use super::{Budget, Stored};

/// Work that is done in short steps. Two jobs with the same version and inputs have the same
/// output.
pub trait Job: Send + 'static {
    /// The job's name and its engine's version. Change it whenever the output would change, so that
    /// stored outputs are not reused.
    const VERSION: &'static str;
    /// Whether the job holds megabytes between its steps, so that few may be under way at once.
    const USES_MUCH_MEMORY: bool = false;

    /// What the job computes.
    type Output: JobOutput;
    /// A job whose output this one builds on, such as an opening book, or else [`NoJob`].
    type Prerequisite: Job;

    /// The job to run first.
    fn prerequisite(&self) -> Option<Self::Prerequisite> {
        None
    }

    /// Takes the prerequisite's output, before the first step.
    fn provide(&mut self, _output: Arc<<Self::Prerequisite as Job>::Output>) {}

    /// Roughly how much work the whole job is.
    fn cost(&self) -> JobCost {
        JobCost::Large
    }

    /// How long the output is worth storing.
    fn retention(&self) -> Retention {
        Retention::WithGame
    }

    /// All that the output depends on.
    fn inputs(&self) -> impl Hash;

    /// Does the next piece of work.
    fn step(&mut self, budget: Budget) -> JobStatus;

    /// The output so far.
    fn output(&self) -> Option<Self::Output>;
}

/// Roughly how much work a job is. Smaller jobs never wait for large ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobCost {
    /// About as much as drawing a page, so it counts against no rate limit.
    Trivial,
    /// Less than a tenth of a second.
    Small,
    Large,
}

/// How long a job's output is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retention {
    Never,
    /// For as long as the game that it is about, if that is stored and there is room.
    WithGame,
    /// For jobs of which there can only be a few.
    Forever,
}

/// Where a job stands after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobStatus {
    Running,
    Done,
    /// Done, but some step ran out of time. Such an output is shown, and never stored.
    Hurried,
}

/// An output that can be stored as bytes. Any [`Stored`] value is one, as JSON.
pub trait JobOutput: Sized + Send + Sync + 'static {
    fn to_bytes(&self) -> Option<Vec<u8>>;

    fn from_bytes(bytes: Vec<u8>) -> Option<Self>;
}

impl<T: Stored> JobOutput for T {
    fn to_bytes(&self) -> Option<Vec<u8>> {
        serde_json::to_vec(self).ok()
    }

    fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        serde_json::from_slice(&bytes).ok()
    }
}

/// The [`Job::Prerequisite`] of a job that has none. There is no value of this type.
pub enum NoJob {}

impl Job for NoJob {
    const VERSION: &'static str = "none";
    type Output = ();
    type Prerequisite = Self;

    fn inputs(&self) -> impl Hash {}

    fn step(&mut self, _: Budget) -> JobStatus {
        match *self {}
    }

    fn output(&self) -> Option<()> {
        match *self {}
    }
}

/// A job whose output is known already.
pub struct Ready<T>(pub T);

impl<T: Stored> Job for Ready<T> {
    const VERSION: &'static str = "ready";
    type Output = T;
    type Prerequisite = NoJob;

    fn cost(&self) -> JobCost {
        JobCost::Trivial
    }

    fn retention(&self) -> Retention {
        Retention::Never
    }

    fn inputs(&self) -> impl Hash {
        self.0.to_bytes()
    }

    fn step(&mut self, _: Budget) -> JobStatus {
        JobStatus::Done
    }

    fn output(&self) -> Option<T> {
        Some(self.0.clone())
    }
}
