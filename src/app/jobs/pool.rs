//! The threads that engines run on: one job a core, each with a budget, and robots first.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

use crate::games::Budget;

/// The longest that advice or a review may take.
pub const ADVICE_TIME: Duration = Duration::from_secs(2);
/// How many requests for advice may wait for each thread. At worst each takes [`ADVICE_TIME`].
const WAITING_PER_THREAD: usize = 8;
/// The least that a robot gets, however many others wait.
const LEAST_ROBOT_TIME: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PoolError {
    #[error("the engines are busy")]
    Busy,
    #[error("an engine failed")]
    Failed,
}

/// Work that is told how many jobs wait behind it, and how many threads it may use.
type Job = Box<dyn FnOnce(Load) + Send>;

#[derive(Clone, Copy)]
struct Load {
    waiting: usize,
    threads: usize,
}

#[derive(Default)]
struct Queues {
    robots: VecDeque<Job>,
    requests: VecDeque<Job>,
    working: usize,
}

#[derive(Clone)]
pub struct Pool(Arc<Shared>);

struct Shared {
    queues: Mutex<Queues>,
    arrival: Condvar,
    threads: usize,
}

impl Pool {
    /// A pool with one thread for each core.
    pub fn start() -> io::Result<Self> {
        Self::with_threads(thread::available_parallelism().map_or(1, usize::from))
    }

    fn with_threads(threads: usize) -> io::Result<Self> {
        let shared =
            Arc::new(Shared { queues: Mutex::default(), arrival: Condvar::new(), threads });
        for _ in 0..threads {
            let shared = Arc::clone(&shared);
            thread::Builder::new().name("engine".into()).spawn(move || shared.work())?;
        }
        Ok(Self(shared))
    }

    /// Runs a robot's thinking, ahead of all requests. It is never refused, but it shares `time`
    /// with the jobs that wait behind it.
    pub async fn robot<T: Send + 'static>(
        &self,
        time: Duration,
        think: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        let budget = move |load: Load| {
            Budget::of(time.div_f64(1.0 + load.waiting as f64).max(LEAST_ROBOT_TIME))
        };
        let (job, result) = job(budget, think);
        self.0.queues.lock().robots.push_back(job);
        self.finish(result).await
    }

    /// Runs advice or a review, unless too many wait already.
    pub async fn request<T: Send + 'static>(
        &self,
        work: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        let (job, result) = job(|load| Budget::of(ADVICE_TIME).with_threads(load.threads), work);
        {
            let mut queues = self.0.queues.lock();
            if queues.requests.len() >= WAITING_PER_THREAD * self.0.threads {
                return Err(PoolError::Busy);
            }
            queues.requests.push_back(job);
        }
        self.finish(result).await
    }

    async fn finish<T>(&self, result: oneshot::Receiver<T>) -> Result<T, PoolError> {
        self.0.arrival.notify_one();
        result.await.map_err(|_| PoolError::Failed)
    }
}

fn job<T: Send + 'static>(
    budget: impl FnOnce(Load) -> Budget + Send + 'static,
    work: impl FnOnce(Budget) -> T + Send + 'static,
) -> (Job, oneshot::Receiver<T>) {
    let (reply, result) = oneshot::channel();
    let job = move |load| {
        // Whoever asked may have left while the job waited.
        if !reply.is_closed() {
            let _ = reply.send(work(budget(load)));
        }
    };
    (Box::new(job), result)
}

impl Shared {
    fn work(&self) {
        yield_to_requests();
        let mut queues = self.queues.lock();
        loop {
            let Some(job) = queues.robots.pop_front().or_else(|| queues.requests.pop_front())
            else {
                self.arrival.wait(&mut queues);
                continue;
            };
            let waiting = queues.robots.len() + queues.requests.len();
            let is_alone = waiting == 0 && queues.working == 0;
            let load = Load { waiting, threads: if is_alone { self.threads.min(2) } else { 1 } };
            queues.working += 1;
            drop(queues);
            // A panic drops the job's reply, which is how the caller learns of it.
            let _ = catch_unwind(AssertUnwindSafe(|| job(load)));
            queues = self.queues.lock();
            queues.working -= 1;
        }
    }
}

/// Lowers this thread's priority, so that on one core a move never waits for an engine.
/// Only Linux keeps a priority for each thread.
fn yield_to_requests() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::warn!("engines run at normal priority: {error}");
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use tokio::task::{JoinHandle, yield_now};

    use super::*;

    /// Keeps the pool's one thread busy until the sender is dropped.
    async fn occupy(pool: &Pool) -> mpsc::Sender<()> {
        let (release, released) = mpsc::channel();
        let (start, started) = oneshot::channel();
        let pool = pool.clone();
        tokio::spawn(async move { pool.request(move |_| (start.send(()), released.recv())).await });
        started.await.unwrap();
        release
    }

    #[tokio::test]
    async fn a_panic_in_an_engine_fails_that_job_alone() {
        let pool = Pool::with_threads(1).unwrap();
        assert_eq!(pool.request(|_| -> u8 { panic!("on purpose") }).await, Err(PoolError::Failed));
        assert_eq!(pool.request(|_| 7).await, Ok(7));
    }

    #[tokio::test]
    async fn a_full_queue_refuses_advice_but_lets_a_robot_go_first() {
        let pool = Pool::with_threads(1).unwrap();
        let release = occupy(&pool).await;
        let (note, order) = mpsc::channel();
        let mut jobs: Vec<JoinHandle<_>> = Vec::new();
        for _ in 0..WAITING_PER_THREAD {
            let (pool, note) = (pool.clone(), note.clone());
            jobs.push(tokio::spawn(
                async move { pool.request(move |_| note.send("advice")).await },
            ));
        }
        let robots = pool.clone();
        jobs.push(tokio::spawn(async move {
            robots.robot(ADVICE_TIME, move |_| note.send("robot")).await
        }));
        while pool.0.queues.lock().robots.is_empty() {
            yield_now().await;
        }
        assert_eq!(pool.request(|_| ()).await, Err(PoolError::Busy));

        drop(release);
        for job in jobs {
            assert_eq!(job.await.unwrap(), Ok(Ok(())));
        }
        assert_eq!(order.recv(), Ok("robot"));
    }
}
