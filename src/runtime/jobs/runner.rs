//! Asking for a job: its result comes from memory, from the database, or from the one run that all
//! who ask share.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Instant;

use lru::LruCache;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::key::{JobId, JobKey};
use super::task::{JobTask, Outcome, Run};
use super::{Pool, Requester, sql};
use crate::base::ids::GameKey;
use crate::base::metrics;
use crate::db::{Database, Db, DbResult};
use crate::games::{Job, JobCost, JobOutput};

/// The results that are kept in memory, stored or not: so many of large jobs, and again of the
/// rest, so that a stream of small ones pushes out nothing costly.
const CACHED_RESULTS: NonZeroUsize = NonZeroUsize::new(64).unwrap();
/// The most bytes of results that the database keeps. The oldest are deleted first.
const STORED_BYTES: u32 = 200_000_000;

/// A job's output so far.
pub struct Analysis<T: ?Sized> {
    pub output: Option<Arc<T>>,
    /// If it is done and has no output, its engine failed.
    pub is_done: bool,
}

pub struct JobRequest<F> {
    pub requester: Requester,
    /// The game that the job is about, if that was played here.
    pub game: Option<GameKey>,
    /// When to stop waiting. The job goes on for as long as someone keeps asking for it.
    pub deadline: Instant,
    /// It is asked before any new work that is not trivial.
    pub may_start: F,
}

pub struct JobReply<T> {
    pub analysis: Analysis<T>,
    /// The job that must end before there is more: this one, or its prerequisite.
    pub awaited: Option<JobId>,
}

pub struct Jobs {
    database: Database,
    pool: Pool,
    runs: Mutex<Runs>,
}

struct Runs {
    running: HashMap<JobId, Arc<Run>>,
    large_results: LruCache<JobId, Arc<Run>>,
    small_results: LruCache<JobId, Arc<Run>>,
}

impl<T: ?Sized> Analysis<T> {
    pub const PENDING: Self = Self { output: None, is_done: false };
}

impl Runs {
    fn find(&mut self, id: JobId) -> Option<Arc<Run>> {
        let running = self.running.get(&id);
        running.or(self.large_results.get(&id)).or(self.small_results.get(&id)).cloned()
    }

    fn cache(&mut self, id: JobId, cost: JobCost, run: Arc<Run>) {
        match cost {
            JobCost::Large => self.large_results.put(id, run),
            JobCost::Small | JobCost::Trivial => self.small_results.put(id, run),
        };
    }
}

impl Jobs {
    pub fn new(database: Database, pool: Pool) -> Self {
        let runs = Runs {
            running: HashMap::new(),
            large_results: LruCache::new(CACHED_RESULTS),
            small_results: LruCache::new(CACHED_RESULTS),
        };
        Self { database, pool, runs: Mutex::new(runs) }
    }

    /// Starts or joins `job`, and returns its output once it is done or the deadline has passed.
    pub async fn get<J: Job>(
        self: &Arc<Self>,
        mut job: J,
        request: &JobRequest<impl Fn() -> bool>,
    ) -> DbResult<JobReply<J::Output>> {
        let key = JobKey::of(&job, request.game);
        let id = key.id;
        let mut run = self.find::<J::Output>(&key, job.cost()).await?;
        if run.is_none() {
            if let Some(prerequisite) = job.prerequisite() {
                let JobReply { analysis, awaited } =
                    Box::pin(self.get(prerequisite, request)).await?;
                let Analysis { output, is_done } = analysis;
                let Some(output) = output.filter(|_| is_done) else {
                    return Ok(JobReply { analysis: Analysis { output: None, is_done }, awaited });
                };
                job.provide(output);
            }
            run = self.start(job, key, request);
        }
        let Some(run) = run else {
            return Ok(JobReply { analysis: Analysis::PENDING, awaited: None });
        };
        let Analysis { output, is_done } = run.wait(request.requester, request.deadline).await;
        let output = output.and_then(|output| output.downcast().ok());
        Ok(JobReply { analysis: Analysis { output, is_done }, awaited: (!is_done).then_some(id) })
    }

    /// Returns when the job with this id is no longer running, or at the `deadline`.
    pub async fn wait_for(&self, id: JobId, requester: Requester, deadline: Instant) {
        let run = self.runs.lock().running.get(&id).cloned();
        if let Some(run) = run {
            run.wait(requester, deadline).await;
        }
    }

    /// The run that is under way or done, in memory or else in the database.
    async fn find<T: JobOutput>(&self, key: &JobKey, cost: JobCost) -> DbResult<Option<Arc<Run>>> {
        let known = self.runs.lock().find(key.id);
        if known.is_some() || !key.is_stored {
            return Ok(known);
        }
        let JobKey { id, game, name, .. } = key.clone();
        let stored = self.database.read(move |db| sql::output(db, game, &name)).await?;
        Ok(stored.and_then(T::from_bytes).map(|output| {
            let run = Run::new(Requester::SITE, Analysis::of(Some(output), true));
            self.runs.lock().cache(id, cost, Arc::clone(&run));
            run
        }))
    }

    fn start<J: Job>(
        self: &Arc<Self>,
        job: J,
        key: JobKey,
        request: &JobRequest<impl Fn() -> bool>,
    ) -> Option<Arc<Run>> {
        let mut runs = self.runs.lock();
        // Another request may have started it while this one waited.
        let known = runs.find(key.id);
        let cost = job.cost();
        if known.is_some() || cost != JobCost::Trivial && !(request.may_start)() {
            return known;
        }
        let run = Run::new(request.requester, Analysis::PENDING);
        runs.running.insert(key.id, Arc::clone(&run));
        metrics::ALL.jobs_running.inc();
        let (task, outcome) = JobTask::new(job, Arc::clone(&run), key.is_stored);
        self.pool.add_job(cost, task);
        tokio::spawn(Arc::clone(self).finish(key, cost, Arc::clone(&run), outcome));
        Some(run)
    }

    /// Waits for the run to end, stores its output, and tells its readers. If it is given up,
    /// whoever still wants it asks again.
    async fn finish<T: JobOutput>(
        self: Arc<Self>,
        key: JobKey,
        cost: JobCost,
        run: Arc<Run>,
        outcome: oneshot::Receiver<Outcome<T>>,
    ) {
        let outcome = outcome.await.ok();
        if let Some(Outcome { output: Some(output), is_hurried: false }) = &outcome {
            self.store(&key, output).await;
        }
        let mut runs = self.runs.lock();
        runs.running.remove(&key.id);
        metrics::ALL.jobs_running.dec();
        let analysis = outcome.map_or(Analysis::PENDING, |ended| Analysis::of(ended.output, true));
        if analysis.output.is_some() {
            runs.cache(key.id, cost, Arc::clone(&run));
        }
        run.end(analysis);
    }

    async fn store(&self, key: &JobKey, output: &impl JobOutput) {
        let Some(bytes) = key.is_stored.then(|| output.to_bytes()).flatten() else { return };
        let JobKey { game, name, .. } = key.clone();
        let write = move |db: Db| sql::put_output(db, game, &name, &bytes, STORED_BYTES);
        if let Err(error) = self.database.write(write).await {
            tracing::warn!("an analysis was not stored: {error}");
        }
    }
}
