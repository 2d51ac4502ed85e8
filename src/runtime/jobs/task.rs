//! One run of a job on the engines' threads: who still wants it, and its slices.

use std::any::Any;
use std::cmp::Reverse;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::{oneshot, watch};
use tokio::time::timeout_at;

use super::Analysis;
use super::queue::{Demand, Load, MemoryUse, Requester, Task, Urgency};
use crate::games::{Budget, Job, JobOutput, JobStatus, time_worked};

/// A job gives way to others after so long, once its step is done.
const SLICE: Duration = Duration::from_millis(50);
/// The work that one step may take. None comes near it, except on a very slow machine.
const STEP_BUDGET: Duration = Duration::from_secs(2);
/// After this much work a job gets [`HURRIED_STEP`] for each step that is left.
const JOB_BUDGET: Duration = Duration::from_secs(20);
const HURRIED_STEP: Duration = Duration::from_millis(10);
/// A page that waits asks again within this time, also on a slow line. Then a job is given up,
/// unless it would be stored.
const WATCHED_FOR: Duration = Duration::from_secs(8);
/// One that would be stored gets the engines' spare time for this long, in case its reader returns.
const KEPT_FOR: Duration = Duration::from_secs(30);

pub type AnyAnalysis = Analysis<dyn Any + Send + Sync>;

/// What a job's readers and its task share.
pub struct Run {
    analysis: Mutex<AnyAnalysis>,
    /// Whether it is done or given up. Each receiver is a request that waits.
    has_ended: watch::Sender<bool>,
    /// Each clone is one of those requests that has a person behind it.
    readers: Arc<()>,
    /// Who last asked, and when.
    asked: Mutex<(Requester, Instant)>,
}

/// How a run ended. One that is given up has no outcome.
pub struct Outcome<T> {
    /// `None` if the engine failed.
    pub output: Option<T>,
    pub is_hurried: bool,
}

pub struct JobTask<J: Job> {
    job: J,
    run: Arc<Run>,
    is_stored: bool,
    /// `None` before the first slice.
    time_used: Option<Duration>,
    outcome: Option<oneshot::Sender<Outcome<J::Output>>>,
}

impl AnyAnalysis {
    pub(super) fn of(output: Option<impl JobOutput>, is_done: bool) -> Self {
        Self { output: output.map(|output| Arc::new(output) as _), is_done }
    }
}

impl Run {
    pub fn new(requester: Requester, analysis: AnyAnalysis) -> Arc<Self> {
        Arc::new(Self {
            has_ended: watch::Sender::new(analysis.is_done),
            analysis: Mutex::new(analysis),
            readers: Arc::default(),
            asked: Mutex::new((requester, Instant::now())),
        })
    }

    /// The output once the run has ended, or what there is at the `deadline`.
    pub async fn wait(&self, requester: Requester, deadline: Instant) -> AnyAnalysis {
        self.note_request(requester);
        let _reader = (requester != Requester::BACKGROUND).then(|| Arc::clone(&self.readers));
        let mut has_ended = self.has_ended.subscribe();
        if timeout_at(deadline.into(), has_ended.wait_for(|&has_ended| has_ended)).await.is_err() {
            self.note_request(requester);
        }
        let Analysis { output, is_done } = &*self.analysis.lock();
        Analysis { output: output.clone(), is_done: *is_done }
    }

    pub fn end(&self, analysis: AnyAnalysis) {
        *self.analysis.lock() = analysis;
        self.has_ended.send_replace(true);
    }

    /// Moves the job to the share of `requester`, if that is a reader.
    fn note_request(&self, requester: Requester) {
        if requester != Requester::BACKGROUND {
            *self.asked.lock() = (requester, Instant::now());
        }
    }

    /// How urgent the job is `now`, or `None` if it is to be given up.
    pub(super) fn urgency(&self, is_stored: bool, now: Instant) -> Option<Urgency> {
        let (owner, asked_at) = *self.asked.lock();
        let silence = now.saturating_duration_since(asked_at);
        let is_recent = silence < WATCHED_FOR;
        if Arc::strong_count(&self.readers) > 1 || is_recent && owner != Requester::BACKGROUND {
            return Some(Urgency::Watched(Reverse(asked_at)));
        }
        let is_awaited = is_recent || self.has_ended.receiver_count() > 0;
        (is_awaited || is_stored && silence < KEPT_FOR).then_some(Urgency::Unwatched)
    }
}

impl<J: Job> JobTask<J> {
    pub fn new(
        job: J,
        run: Arc<Run>,
        is_stored: bool,
    ) -> (Self, oneshot::Receiver<Outcome<J::Output>>) {
        let (sender, outcome) = oneshot::channel();
        (Self { job, run, is_stored, time_used: None, outcome: Some(sender) }, outcome)
    }

    /// Works for one slice, and returns the outcome if that ended the job. Time is this thread's
    /// own work, so a loaded server gives the same result as an idle one.
    fn slice(&mut self) -> Option<Outcome<J::Output>> {
        let time_used = self.time_used.get_or_insert_default();
        let is_over_budget = *time_used >= JOB_BUDGET;
        let step_time = if is_over_budget { HURRIED_STEP } else { STEP_BUDGET };
        let began = time_worked();
        let slice = Budget::of_work(SLICE);
        let status = loop {
            let status = self.job.step(Budget::of_work(step_time));
            if status != JobStatus::Running || slice.is_spent() {
                break status;
            }
        };
        *time_used += began.zip(time_worked()).map_or(SLICE, |(began, now)| now - began);
        let output = self.job.output();
        if status == JobStatus::Running {
            *self.run.analysis.lock() = Analysis::of(output, false);
            return None;
        }
        Some(Outcome { output, is_hurried: status == JobStatus::Hurried })
    }
}

impl<J: Job> Task for JobTask<J> {
    fn demand(&self) -> Option<Demand> {
        let urgency = self.run.urgency(self.is_stored, Instant::now())?;
        let memory = match self.time_used {
            _ if !J::USES_MUCH_MEMORY => MemoryUse::Little,
            None => MemoryUse::OnceBegun,
            Some(_) => MemoryUse::Holding,
        };
        Some(Demand { requester: self.run.asked.lock().0, urgency, memory })
    }

    fn run(&mut self, _: Load) -> bool {
        let failure = Outcome { output: None, is_hurried: false };
        let Some(outcome) =
            catch_unwind(AssertUnwindSafe(|| self.slice())).unwrap_or(Some(failure))
        else {
            return true;
        };
        if let Some(sender) = self.outcome.take() {
            let _ = sender.send(outcome);
        }
        false
    }
}
