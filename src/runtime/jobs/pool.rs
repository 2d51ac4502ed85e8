//! The threads that engines run on. Each core has three: for robots, for small jobs, and for advice
//! and large jobs. The kernel shares the core between them, so none waits for another's search.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, thread};

use parking_lot::{Condvar, Mutex};
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::oneshot;

use super::queue::{Demand, FairQueue, Load, MemoryUse, Requester, Task, Turn, Urgency};
use crate::base::metrics;
use crate::games::{Budget, JobCost, time_worked};

/// The longest that advice may take.
const ADVICE_TIME: Duration = Duration::from_secs(2);
/// Advice that has not begun after this long is refused as busy.
const MAX_ADVICE_WAIT: Duration = Duration::from_secs(5);
/// How many tasks may wait among the small jobs, and again among the rest. Robots have no limit.
const MAX_WAITING: usize = 256;
/// How often work in the background looks whether the engines have time for it.
const BETWEEN_LOOKS: Duration = Duration::from_millis(250);
/// The least thinking time that a robot gets, however many others wait.
const MIN_ROBOT_TIME: Duration = Duration::from_millis(20);
/// The lowest priority, so that on a full core the three threads take little from requests.
#[cfg(target_os = "linux")]
const NICENESS: i32 = 19;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PoolError {
    #[error("the engines are busy")]
    Busy,
    #[error("an engine failed")]
    Failed,
}

#[derive(Clone)]
pub struct Pool {
    robots: Arc<Workers>,
    small_jobs: Arc<Workers>,
    analysis: Arc<Workers>,
}

/// A queue, and the threads that work it off.
struct Workers {
    state: Mutex<State>,
    arrival: Condvar,
    length: Gauge,
    threads: usize,
}

struct State {
    queue: FairQueue,
    working: usize,
}

impl Pool {
    pub fn start() -> io::Result<Self> {
        Self::with_threads(thread::available_parallelism().map_or(1, usize::from))
    }

    pub(super) fn with_threads(threads: usize) -> io::Result<Self> {
        Ok(Self {
            robots: Workers::start("robot", threads, usize::MAX)?,
            small_jobs: Workers::start("small", threads, MAX_WAITING)?,
            analysis: Workers::start("analysis", threads, MAX_WAITING)?,
        })
    }

    /// Runs a robot's thinking. It is never refused, but it shares `time` with the robots that
    /// wait.
    pub async fn robot<T: Send + 'static>(
        &self,
        requester: Requester,
        time: Duration,
        think: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        let share = move |load: Load| time.div_f64(load.parts as f64).max(MIN_ROBOT_TIME);
        self.robots.call(requester, None, move |load| think(Budget::of(share(load)))).await
    }

    /// Runs advice, or other work that a request cannot be answered without.
    pub async fn request<T: Send + 'static>(
        &self,
        requester: Requester,
        work: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        let work = move |load: Load| work(Budget::of(ADVICE_TIME).with_threads(load.threads));
        self.analysis.call(requester, Some(Instant::now() + MAX_ADVICE_WAIT), work).await
    }

    /// Returns when no advice or large job is under way. Small jobs have a thread of their own, so
    /// without this those in the background would take half of the time that readers wait for.
    pub async fn until_spare(&self) {
        let is_busy = |state: &State| state.working + state.queue.len() > 0;
        while is_busy(&self.analysis.state.lock()) {
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
    }

    pub(super) fn add_job(&self, cost: JobCost, task: impl Task + 'static) {
        let workers = if cost == JobCost::Large { &self.analysis } else { &self.small_jobs };
        workers.push(Box::new(task));
    }
}

/// A function to run once, for a caller who waits for its result.
struct Call<F, T> {
    requester: Requester,
    begin_by: Option<Instant>,
    /// `None` once it has run.
    work: Option<(F, oneshot::Sender<Result<T, PoolError>>)>,
}

impl<F: FnOnce(Load) -> T + Send, T: Send> Task for Call<F, T> {
    fn demand(&self) -> Option<Demand> {
        let (_, reply) = self.work.as_ref()?;
        let is_late = self.begin_by.is_some_and(|time| Instant::now() > time);
        (!reply.is_closed() && !is_late).then_some(Demand {
            requester: self.requester,
            urgency: Urgency::Blocking,
            memory: MemoryUse::Little,
        })
    }

    fn run(&mut self, load: Load) -> bool {
        if let Some((work, reply)) = self.work.take() {
            let result = catch_unwind(AssertUnwindSafe(|| work(load)));
            let _ = reply.send(result.map_err(|_| PoolError::Failed));
        }
        false
    }
}

impl Workers {
    fn start(name: &str, threads: usize, capacity: usize) -> io::Result<Arc<Self>> {
        let length =
            metrics::ALL.engine_queue.get_or_create_owned(&metrics::label(format_args!("{name}")));
        let state = Mutex::new(State { queue: FairQueue::new(capacity), working: 0 });
        let workers = Arc::new(Self { state, arrival: Condvar::new(), length, threads });
        for _ in 0..threads {
            let workers = Arc::clone(&workers);
            thread::Builder::new().name(name.into()).spawn(move || {
                lower_priority();
                workers.work();
            })?;
        }
        Ok(workers)
    }

    /// Runs `work` in its turn. It is refused as busy if the queue drops it.
    async fn call<T: Send + 'static>(
        &self,
        requester: Requester,
        begin_by: Option<Instant>,
        work: impl FnOnce(Load) -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        let (reply, result) = oneshot::channel();
        self.push(Box::new(Call { requester, begin_by, work: Some((work, reply)) }));
        result.await.unwrap_or(Err(PoolError::Busy))
    }

    fn push(&self, task: Box<dyn Task>) {
        let mut state = self.state.lock();
        state.queue.push(task);
        self.length.set(state.queue.len() as i64);
        self.arrival.notify_one();
    }

    fn work(&self) {
        let mut state = self.state.lock();
        loop {
            let turn = state.queue.pop();
            self.length.set(state.queue.len() as i64);
            let Some(Turn { mut task, requester, parts }) = turn else {
                self.arrival.wait(&mut state);
                continue;
            };
            let is_alone = parts == 1 && state.working == 0;
            let load = Load { parts, threads: if is_alone { self.threads.min(2) } else { 1 } };
            state.working += 1;
            drop(state);

            let began = Instant::now();
            let worked_before = time_worked();
            let unfinished = task.run(load).then_some(task);
            let worked = worked_before.zip(time_worked()).map(|(before, after)| after - before);

            state = self.state.lock();
            state.working -= 1;
            state.queue.charge(requester, worked.unwrap_or_else(|| began.elapsed()));
            if let Some(task) = unfinished {
                state.queue.push(task);
            }
        }
    }
}

/// Only Linux keeps a priority for each thread.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(NICENESS) {
        tracing::warn!("engines run at normal priority: {error}");
    }
}
