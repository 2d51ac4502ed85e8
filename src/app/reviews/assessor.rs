//! Works out the skill and the drills in each game that has ended, and stores them. A game joins
//! the queue in the transaction that ends it, so none is missed whatever crashes.
//!
//! The whole queue is worked off in the engines' spare time. A page that needs some
//! games has those done at once, in its reader's share, so it never waits behind a stranger's.

use std::time::{Duration, Instant};

use futures_util::future::{join_all, try_join_all};
use tokio::sync::watch;
use tokio::time::{sleep, timeout, timeout_at};

use super::{Finished, Reviews, sql};
use crate::app::tables::{self, GameEnded, TableRegistry};
use crate::app::{contests, drills};
use crate::base::ids::{GameKey, PlayerId};
use crate::db::{DbResult, skip_unreadable};
use crate::games::{Assessment, Game, with_kind};
use crate::runtime::jobs::{JobRequest, Requester};
use crate::runtime::{Topic, Transaction};
use crate::table::ContestId;

/// How many games are assessed together, and share a transaction.
const BATCH: u32 = 8;
/// How often the queue is looked at unasked, since `nopeek chat` may end games too.
const POLL_INTERVAL: Duration = Duration::from_secs(5);
const JOB_TIMEOUT: Duration = Duration::from_secs(3_600);

/// Which of the queued games are meant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AssessmentScope {
    All,
    /// The player's latest.
    Player(PlayerId),
    Contest(ContestId),
}

pub fn on_game_ended(tx: &Transaction, _: &TableRegistry, game: &GameEnded) -> DbResult<()> {
    tx.notify(Topic::Assessments);
    sql::enqueue(tx.db, game.key)
}

impl Reviews {
    /// Has the games of `scope` assessed, waits for that until the `deadline` at most, and says
    /// whether they are.
    pub async fn catch_up(
        &self,
        scope: AssessmentScope,
        requester: Requester,
        deadline: Instant,
    ) -> bool {
        let wait = async {
            while !self.services.read(move |db| sql::queued(db, scope, 1)).await?.is_empty() {
                let _ = self.start_assessing(scope, requester).changed().await;
            }
            DbResult::Ok(())
        };
        matches!(timeout_at(deadline.into(), wait).await, Ok(Ok(())))
    }

    /// Starts on the games of `scope`, unless that is under way. The channel closes when it ends.
    pub fn start_assessing(
        &self,
        scope: AssessmentScope,
        requester: Requester,
    ) -> watch::Receiver<()> {
        let mut under_way = self.assessing.lock();
        let start = || {
            let reviews = self.clone();
            tokio::spawn(async move {
                reviews.assess_all(scope, requester).await;
                reviews.assessing.lock().remove(&scope);
            });
            watch::Sender::new(())
        };
        under_way.entry(scope).or_insert_with(start).subscribe()
    }

    /// Works the queue off, for ever.
    pub async fn run_assessor(&self) {
        let mut changes = self.services.topics.subscribe(Topic::Assessments);
        loop {
            self.assess_all(AssessmentScope::All, Requester::BACKGROUND).await;
            let _ = timeout(POLL_INTERVAL, changes.changed()).await;
        }
    }

    /// Goes on until no game of `scope` is left, or the engines have no room for any.
    async fn assess_all(&self, scope: AssessmentScope, requester: Requester) {
        loop {
            if requester == Requester::BACKGROUND {
                self.services.pool.until_spare().await;
            }
            match self.assess_batch(scope, requester).await {
                Ok(0) => return,
                Ok(_) => {}
                Err(error) => {
                    tracing::warn!("games could not be assessed: {error}");
                    return sleep(POLL_INTERVAL).await;
                }
            }
        }
    }

    /// Assesses the next games, and returns how many were done.
    async fn assess_batch(&self, scope: AssessmentScope, requester: Requester) -> DbResult<usize> {
        let games = self.services.read(move |db| sql::queued(db, scope, BATCH)).await?;
        let assess = |(key, kind): (GameKey, String)| async move {
            let assessments = with_kind!(&kind, G => self.assess::<G>(key, requester).await?);
            let assessments = assessments.unwrap_or(Some(Vec::new()));
            DbResult::Ok(assessments.map(|assessments| (key, kind, assessments)))
        };
        let results = try_join_all(games.into_iter().map(assess)).await?;
        let assessed: Vec<_> = results.into_iter().flatten().collect();
        let count = assessed.len();
        if count > 0 {
            let save_all = move |tx: &Transaction| {
                assessed
                    .iter()
                    .try_for_each(|(key, kind, assessments)| save(tx, *key, kind, assessments))
            };
            self.services.write(save_all).await?;
        }
        Ok(count)
    }

    /// It is `None` if a full queue has dropped one of the jobs. A failed one counts as done, so
    /// that it is not tried for ever.
    async fn assess<G: Game>(
        &self,
        key: GameKey,
        requester: Requester,
    ) -> DbResult<Option<Vec<Assessment>>> {
        let game =
            skip_unreadable(self.services.read(move |db| Finished::<G>::load(db, key)).await)?;
        let needs_skill =
            self.services.read(move |db| contests::is_tournament_game(db, key)).await?;
        let jobs = game.map(|game| G::assessments(&game.view, &self.services.library, needs_skill));
        let deadline = Instant::now() + JOB_TIMEOUT;
        let request = JobRequest { requester, game: Some(key), deadline, may_start: || true };
        let replies = jobs.into_iter().flatten().map(|job| self.services.jobs.get(job, &request));
        let mut assessments = Vec::new();
        for reply in join_all(replies).await {
            let analysis = reply?.analysis;
            if !analysis.is_done {
                return Ok(None);
            }
            assessments.extend(analysis.output.as_deref().into_iter().flatten().cloned());
        }
        Ok(Some(assessments))
    }
}

fn save(tx: &Transaction, key: GameKey, kind: &str, assessments: &[Assessment]) -> DbResult<()> {
    if !sql::dequeue(tx.db, key)? {
        return Ok(());
    }
    sql::put_skills(tx.db, key, assessments)?;
    contests::on_assessed(tx, key, assessments)?;
    let participants = tables::sql::games::participants(tx.db, key)?;
    for assessment in assessments {
        let player =
            participants.iter().find(|one| one.seat == assessment.seat).and_then(|one| one.player);
        // At a shared device there is no telling which seat's mistakes were the player's own.
        let seats = participants.iter().filter(|one| one.player == player).count();
        if let Some(player) = player.filter(|_| seats == 1) {
            drills::add(tx, player, kind, key, &assessment.drills)?;
        }
    }
    Ok(())
}
