//! Running jobs for a request, within its visitor's share and the time that its page can wait.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Limit, RequestContext, WebError};

use crate::app::reviews::AssessmentScope;
use crate::base::ids::GameKey;
use crate::games::{Budget, Game, Job, Library};
use crate::runtime::jobs::{Analysis, JobId, JobReply, JobRequest, PoolError, Requester};

/// The query field by which a page that fills in names the job that it waits for.
pub(super) const JOB_FIELD: &str = "job";

/// How long a page waits for its jobs before it shows what it has, and fills in by itself.
const BROWSER_WAIT: Duration = Duration::from_millis(600);
const SHORT_WAIT: Duration = Duration::from_millis(50);
/// A script or a picture cannot fill in, so it waits as long as a poll does.
const LONG_WAIT: Duration = Duration::from_secs(20);
/// A page that fills in is drawn again when its job ends, or after this long to show how far the
/// job has come.
const BETWEEN_REFILLS: Duration = Duration::from_secs(5);

/// Runs jobs, and can do nothing else. A job knows only what it is made from, so whoever is given
/// this and a view still knows no more than the view.
#[derive(Clone, Copy)]
pub struct JobClient<'a> {
    request: &'a RequestContext,
    deadline: Instant,
}

impl RequestContext {
    /// In whose share of the engines this visitor's work is done.
    pub fn requester(&self) -> Requester {
        Requester::visitor(self.address_group(), self.identity.device)
    }

    pub fn jobs(&self) -> JobClient<'_> {
        let wait = if self.is_browser { BROWSER_WAIT } else { LONG_WAIT };
        JobClient { request: self, deadline: Instant::now() + wait }
    }

    /// Runs an engine for this visitor in the pool, within their limit.
    pub async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce(Budget) -> T + Send + 'static,
    ) -> Result<T, WebError> {
        self.spend(Limit::EngineWork)?;
        Ok(self.app().services.pool.request(self.requester(), work).await?)
    }

    /// Refuses to show what an engine makes of a position that `resembles` the visitor's view of
    /// one of their running rated games.
    pub async fn require_not_in_play<G: Game>(
        &self,
        resembles: impl Fn(&G::View) -> bool,
    ) -> Result<(), WebError> {
        // Only a player with a handle has rated games.
        if self.identity.player.handle.is_none() {
            return Ok(());
        }
        let views = self.app().play.rated_views::<G>(self.player_id()).await?;
        if views.iter().any(resembles) { Err(WebError::PositionInPlay) } else { Ok(()) }
    }

    /// Holds the request of a page that fills in, so that it is not drawn while nothing is new.
    /// Meanwhile it counts as a poll.
    pub(super) async fn wait_for_job(&self, id: JobId) -> Result<(), WebError> {
        self.spend(Limit::Polls)?;
        let mut held = self.site.polls.hold(self.identity.device, self.address)?;
        let deadline = Instant::now() + BETWEEN_REFILLS;
        tokio::select! {
            () = self.app().services.jobs.wait_for(id, self.requester(), deadline) => {}
            _ = &mut held.displaced => {}
        }
        Ok(())
    }
}

impl<'a> JobClient<'a> {
    /// For an answer that cannot fill in later, such as a picture or a verdict.
    pub fn with_long_wait(self) -> Self {
        Self { deadline: Instant::now() + LONG_WAIT, ..self }
    }

    /// For a job that takes seconds, on a page that has enough to show without it.
    pub fn with_short_wait(self) -> Self {
        Self { deadline: Instant::now() + SHORT_WAIT, ..self }
    }

    pub fn library(self) -> &'a Arc<Library> {
        &self.request.page.library
    }

    /// The job's output so far. It is stored with `game`, and not at all for an upload, which has
    /// no key. Only new work counts against the visitor's limit. Over that limit the job does not
    /// start, and the page asks again.
    ///
    /// A page that fills in waits for the last job that it found unfinished, which also goes first
    /// among the visitor's jobs.
    pub async fn get<J: Job>(
        self,
        job: J,
        game: Option<GameKey>,
    ) -> Result<Analysis<J::Output>, WebError> {
        let Self { request, deadline } = self;
        let may_start = || request.spend(Limit::EngineWork).is_ok();
        let job_request = JobRequest { requester: request.requester(), game, deadline, may_start };
        let JobReply { analysis, awaited } =
            request.app().services.jobs.get(job, &job_request).await?;
        match analysis {
            Analysis { output: None, is_done: true } => return Err(PoolError::Failed.into()),
            Analysis { is_done: false, .. } => request.page.awaited_job.set(awaited),
            Analysis { .. } => {}
        }
        Ok(analysis)
    }

    /// Waits until the visitor's own latest games are assessed, and says whether they are.
    pub async fn catch_up(self) -> bool {
        self.catch_up_on(AssessmentScope::Player(self.request.player_id())).await
    }

    pub async fn catch_up_on(self, scope: AssessmentScope) -> bool {
        self.request.app().reviews.catch_up(scope, self.request.requester(), self.deadline).await
    }
}
