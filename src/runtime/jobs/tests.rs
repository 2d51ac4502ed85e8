//! Jobs are shared, stored, and shown as they come.

use std::hash::Hash;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::join_all;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tempfile::TempDir;

use super::queue::Urgency;
use super::task::Run;
use super::{Analysis, JobRequest, Jobs, Pool, PoolError, Requester, sql};
use crate::base::ids::GameKey;

use crate::db::{Database, DbResult};
use crate::games::{Budget, Job, JobCost, JobStatus, NoJob};

const LONG_WAIT: Duration = Duration::from_secs(60);

/// Counts to two, with all of a slice's work in its first step, and then ends as it is told.
struct Counting {
    word_list: u8,
    cost: JobCost,
    end: JobStatus,
    count: u32,
    steps: Arc<AtomicU32>,
    gate: Option<mpsc::Receiver<()>>,
}

impl Job for Counting {
    const VERSION: &'static str = "counting 1";

    type Output = u32;
    type Prerequisite = NoJob;

    fn cost(&self) -> JobCost {
        self.cost
    }

    fn inputs(&self) -> impl Hash {
        self.word_list
    }

    fn step(&mut self, budget: Budget) -> JobStatus {
        self.steps.fetch_add(1, Ordering::SeqCst);
        self.count += 1;
        if self.count == 1 {
            let work = budget.at_most(Duration::from_millis(51));
            while !work.is_spent() {}
            return JobStatus::Running;
        }
        self.gate.as_ref().map(mpsc::Receiver::recv);
        assert_ne!(self.end, JobStatus::Running, "on purpose");
        self.end
    }

    fn output(&self) -> Option<u32> {
        Some(self.count)
    }
}

struct Fixture {
    database: Database,
    game: GameKey,
    steps: Arc<AtomicU32>,
    _folder: TempDir,
}

impl Fixture {
    async fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let game = GameKey::random(&mut StdRng::seed_from_u64(1));
        let database = Database::open(&folder.path().join("test.sqlite")).unwrap();
        let sql = "INSERT INTO games (key, kind, deal, started_at) VALUES (?, 'test', '', 0)";
        database.write(move |db| db.execute(sql, [game])).await.unwrap();
        Self { database, game, steps: Arc::default(), _folder: folder }
    }

    /// The jobs of a server that has just started.
    fn jobs(&self) -> Arc<Jobs> {
        Arc::new(Jobs::new(self.database.clone(), Pool::with_threads(1).unwrap()))
    }

    fn job(&self, word_list: u8, end: JobStatus) -> Counting {
        let steps = Arc::clone(&self.steps);
        Counting { word_list, cost: JobCost::Large, end, count: 0, steps, gate: None }
    }

    async fn get(
        &self,
        jobs: &Arc<Jobs>,
        job: Counting,
        max_wait: Duration,
    ) -> (Option<u32>, bool) {
        let analysis = jobs.get(job, &self.request(max_wait, true)).await.unwrap().analysis;
        (analysis.output.as_deref().copied(), analysis.is_done)
    }

    fn request(&self, max_wait: Duration, may_start: bool) -> JobRequest<impl Fn() -> bool> {
        JobRequest {
            requester: Requester::SITE,
            game: Some(self.game),
            deadline: Instant::now() + max_wait,
            may_start: move || may_start,
        }
    }

    fn runs(&self) -> u32 {
        self.steps.load(Ordering::SeqCst) / 2
    }
}

#[tokio::test]
async fn a_job_asked_for_forty_times_runs_once_and_not_again_until_its_inputs_change() {
    let fixture = Fixture::new().await;
    let jobs = fixture.jobs();
    let answers =
        join_all((0..40).map(|_| fixture.get(&jobs, fixture.job(1, JobStatus::Done), LONG_WAIT)))
            .await;
    assert_eq!((answers, fixture.runs()), (vec![(Some(2), true); 40], 1));
    assert_eq!(
        fixture.get(&fixture.jobs(), fixture.job(1, JobStatus::Done), LONG_WAIT).await,
        (Some(2), true)
    );
    assert_eq!(fixture.runs(), 1);
    fixture.get(&jobs, fixture.job(2, JobStatus::Done), LONG_WAIT).await;
    assert_eq!(fixture.runs(), 2);
}

#[tokio::test]
async fn a_hurried_result_is_shown_but_not_stored_and_a_failure_is_not_even_remembered() {
    let fixture = Fixture::new().await;
    for runs in 1..=2 {
        assert_eq!(
            fixture.get(&fixture.jobs(), fixture.job(1, JobStatus::Hurried), LONG_WAIT).await,
            (Some(2), true)
        );
        assert_eq!(fixture.runs(), runs);
    }
    let jobs = fixture.jobs();
    assert_eq!(
        fixture.get(&jobs, fixture.job(1, JobStatus::Running), LONG_WAIT).await,
        (None, true)
    );
    assert_eq!(
        fixture.get(&jobs, fixture.job(1, JobStatus::Done), LONG_WAIT).await,
        (Some(2), true)
    );
}

#[tokio::test]
async fn a_job_shows_what_it_has_and_goes_on_between_requests() {
    let fixture = Fixture::new().await;
    let (open, gate) = mpsc::channel();
    let jobs = fixture.jobs();
    let over_limit = fixture.request(LONG_WAIT, false);
    let refused = jobs.get(fixture.job(1, JobStatus::Done), &over_limit).await.unwrap().analysis;
    assert!(refused.output.is_none() && !refused.is_done);
    let mut seen = fixture
        .get(
            &jobs,
            Counting { gate: Some(gate), ..fixture.job(1, JobStatus::Done) },
            Duration::ZERO,
        )
        .await;
    while seen.0.is_none() {
        seen = fixture.get(&jobs, fixture.job(1, JobStatus::Done), Duration::from_millis(10)).await;
    }
    assert_eq!(seen, (Some(1), false));
    drop(open);
    assert_eq!(
        fixture.get(&jobs, fixture.job(1, JobStatus::Done), LONG_WAIT).await,
        (Some(2), true)
    );
    assert_eq!(fixture.runs(), 1);
}

#[tokio::test]
async fn the_oldest_results_make_way_when_the_store_is_full_unless_they_are_kept_for_good() {
    let Fixture { database, game, _folder, .. } = Fixture::new().await;
    let kept = database.write(move |db| {
        let keys = [(None, "openings"), (Some(game), "a"), (Some(game), "b"), (Some(game), "c")];
        keys.iter().try_for_each(|&(game, key)| sql::put_output(db, game, key, &[0; 400], 500))?;
        keys.iter()
            .map(|&(game, key)| Ok(sql::output(db, game, key)?.is_some()))
            .collect::<DbResult<Vec<_>>>()
    });
    assert_eq!(kept.await.unwrap(), [true, false, true, true]);
}

#[tokio::test]
async fn neither_a_small_job_nor_a_robot_waits_for_a_large_jobs_step() {
    let fixture = Fixture::new().await;
    let pool = Pool::with_threads(1).unwrap();
    let jobs = Arc::new(Jobs::new(fixture.database.clone(), pool.clone()));
    let (_open, gate) = mpsc::channel();
    let large = Counting { gate: Some(gate), ..fixture.job(1, JobStatus::Done) };
    fixture.get(&jobs, large, Duration::ZERO).await;
    while fixture.runs() == 0 {
        tokio::task::yield_now().await;
    }
    let small = Counting { cost: JobCost::Small, ..fixture.job(2, JobStatus::Done) };
    assert_eq!(fixture.get(&jobs, small, LONG_WAIT).await, (Some(2), true));
    assert_eq!(pool.robot(Requester::SITE, LONG_WAIT, |_| 7).await, Ok(7));
}

#[tokio::test]
async fn there_is_no_spare_time_until_a_large_job_has_ended() {
    let fixture = Fixture::new().await;
    let pool = Pool::with_threads(1).unwrap();
    let jobs = Arc::new(Jobs::new(fixture.database.clone(), pool.clone()));
    assert!(pool.until_spare().now_or_never().is_some());
    let (open, gate) = mpsc::channel();
    let large = Counting { gate: Some(gate), ..fixture.job(1, JobStatus::Done) };
    fixture.get(&jobs, large, Duration::ZERO).await;
    assert!(pool.until_spare().now_or_never().is_none());
    drop(open);
    pool.until_spare().await;
    assert_eq!(fixture.runs(), 1);
}

#[tokio::test]
async fn a_panic_in_an_engine_fails_that_request_alone() {
    let pool = Pool::with_threads(1).unwrap();
    let failed = pool.request(Requester::SITE, |_| -> u8 { panic!("on purpose") });
    assert_eq!(failed.await, Err(PoolError::Failed));
    assert_eq!(pool.request(Requester::SITE, |_| 7).await, Ok(7));
}

#[tokio::test]
async fn a_job_is_given_up_soon_after_its_reader_has_left_and_sooner_if_it_would_not_be_stored() {
    let run = Run::new(Requester::SITE, Analysis::PENDING);
    let urgency = |is_stored, seconds| {
        let urgency = run.urgency(is_stored, Instant::now() + Duration::from_secs(seconds));
        urgency.map(|urgency| urgency != Urgency::Unwatched)
    };
    assert_eq!([0, 8].map(|seconds| urgency(false, seconds)), [Some(true), None]);
    assert_eq!([8, 30].map(|seconds| urgency(true, seconds)), [Some(false), None]);

    let mut reader = Box::pin(run.wait(Requester::SITE, Instant::now() + LONG_WAIT));
    assert!((&mut reader).now_or_never().is_none());
    assert_eq!(urgency(false, 3_600), Some(true));
}

#[tokio::test]
async fn a_job_in_the_background_is_kept_but_takes_a_share_only_while_a_reader_waits_too() {
    let run = Run::new(Requester::BACKGROUND, Analysis::PENDING);
    let is_watched = |seconds| {
        let urgency = run.urgency(false, Instant::now() + Duration::from_secs(seconds));
        urgency.map(|urgency| urgency != Urgency::Unwatched)
    };
    let wait = |requester| {
        let mut waiting = Box::pin(run.wait(requester, Instant::now() + LONG_WAIT));
        assert!((&mut waiting).now_or_never().is_none());
        waiting
    };
    let _assessor = wait(Requester::BACKGROUND);
    assert_eq!([0, 3_600].map(is_watched), [Some(false); 2]);
    let reader = wait(Requester::SITE);
    assert_eq!(is_watched(3_600), Some(true));
    drop(reader);
    assert_eq!(is_watched(3_600), Some(false));
}
