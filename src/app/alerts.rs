//! Turn alerts: a player's topic, and the outbox as its sender sees it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jiff::{SignedDuration, Timestamp};

use super::Means;
use super::tables::Hall;
use crate::base::ids::{PlayerId, Secret, TableCode};
use crate::base::name::Name;
use crate::games::{Game, with_game};
use crate::store::{Db, Errand, Occasion, StoreError, StoreResult, Topic};

const TEST_LIFE: SignedDuration = SignedDuration::from_mins(10);

pub struct Alerts {
    means: Means,
    hall: Arc<Hall>,
    is_failing: AtomicBool,
}

/// All that an alert may tell.
pub struct Alert {
    number: i64,
    pub topic: Topic,
    pub occasion: Occasion,
    pub code: Option<TableCode>,
    /// The names of the other people in the game.
    pub others: Vec<Name>,
}

impl Alerts {
    pub fn new(means: Means, hall: Arc<Hall>) -> Self {
        Self { means, hall, is_failing: AtomicBool::new(false) }
    }

    /// The player's topic, and whether a test waits to be sent to it.
    pub async fn topic(&self, player: PlayerId) -> StoreResult<Option<(String, bool)>> {
        let read = move |db: Db| {
            db.topic(player)?
                .map(|topic| Ok((topic.name, db.has_test_waiting(player)?)))
                .transpose()
        };
        self.means.store.read(read).await
    }

    /// Gives the player a topic, unless they have one, for alerts in `language` with links to `site`.
    pub async fn turn_on(&self, player: PlayerId, language: &str, site: String) -> StoreResult<()> {
        let topic =
            Topic { name: format!("nopeek-{}", Secret::random()), language: language.into(), site };
        self.means.store.write(move |db| db.put_topic(player, &topic)).await
    }

    pub async fn turn_off(&self, player: PlayerId) -> StoreResult<()> {
        self.means.store.write(move |db| db.delete_topic(player)).await
    }

    /// A second test replaces one that has not been sent.
    pub async fn test(&self, player: PlayerId) -> StoreResult<()> {
        let at = self.means.uptime.now();
        let write = move |db: Db| {
            db.cancel_errands(player, None, None)?;
            let errand = Errand { player, code: None, occasion: Occasion::Test, from_at: at };
            db.add_errand(errand, at, Some(Timestamp::now() + TEST_LIFE))?;
            db.put_uptime(at)
        };
        self.means.store.write(write).await
    }

    /// The next alert to send. Those that nobody needs any more are dropped on the way.
    pub async fn next(&self) -> StoreResult<Option<Alert>> {
        loop {
            let at = self.means.uptime.now();
            let next =
                self.means.store.read(move |db| db.next_errand(at, Timestamp::now())).await?;
            let Some((number, errand, topic, is_stale)) = next else { return Ok(None) };
            let others = match errand.code {
                _ if is_stale => None,
                Some(code) => {
                    let kind = self.hall.kind(code).await?.unwrap_or_default();
                    with_game!(&kind, G => self.others_unless_seen::<G>(code, errand).await?)
                        .flatten()
                }
                None => Some(Vec::new()),
            };
            match others {
                Some(others) => {
                    return Ok(Some(Alert {
                        number,
                        topic,
                        occasion: errand.occasion,
                        code: errand.code,
                        others,
                    }));
                }
                None => self.delete(number).await?,
            }
        }
    }

    async fn others_unless_seen<G: Game>(
        &self,
        code: TableCode,
        errand: Errand,
    ) -> StoreResult<Option<Vec<Name>>> {
        let live = match self.hall.find::<G>(code).await {
            Err(StoreError::Unreadable(_)) => None,
            found => found?,
        };
        let live = live.filter(|live| live.seen_at(errand.player) < Some(errand.from_at));
        Ok(live.map(|live| {
            live.others(errand.player).iter().filter_map(|who| who.name().cloned()).collect()
        }))
    }

    /// For an alert that has been sent, or never can be.
    pub async fn finish(&self, alert: Alert) -> StoreResult<()> {
        self.delete(alert.number).await
    }

    async fn delete(&self, number: i64) -> StoreResult<()> {
        self.means.store.write(move |db| db.delete_errand(number)).await
    }

    /// Notes how the last try went, and says whether the one before it failed.
    pub fn note_failing(&self, is_failing: bool) -> bool {
        self.is_failing.swap(is_failing, Ordering::Relaxed)
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }
}
