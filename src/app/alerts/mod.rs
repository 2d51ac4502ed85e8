//! Turn alerts: a player's topic, and the outbox as its sender sees it.

mod notification;
mod quota;
mod sql;
mod triggers;

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use jiff::SignedDuration;
use jiff::civil::Date;
use parking_lot::{Mutex, MutexGuard};

pub use quota::{DailyQuota, QuotaShortage};

pub use notification::{NotificationKind, NtfyTopic, Subject};
pub use triggers::WARNING_HOURS;
pub(super) use triggers::{
    notify_of_item, notify_of_pairing, notify_of_request, on_prompts_changed, on_turns_changed,
};

use super::players::{self, Identity};
use super::tables::TableRegistry;
use crate::base::ids::{PlayerId, Secret, TableCode};
use crate::base::name::Name;
use crate::db::{Db, DbResult, skip_unreadable};
use crate::games::{Game, with_kind};
use crate::runtime::{Error, RefusalReason, Services, Transaction};
use notification::{Notification, QuotaShare};

const TEST_LIFE: SignedDuration = SignedDuration::from_mins(10);
/// How long an alert that is over the quota waits for its next try. The host may have raised the
/// quota by then.
const QUOTA_RETRY: Duration = Duration::from_secs(30 * 60);

#[derive(Clone)]
pub struct Alerts {
    services: Services,
    tables: TableRegistry,
    is_failing: Arc<AtomicBool>,
    today: Arc<Mutex<QuotaDay>>,
}

/// What is known of ntfy's present day, and is not stored.
#[derive(Default)]
struct QuotaDay {
    day: Date,
    /// As ntfy last reported it, less what has been sent since. Missing until then, and if ntfy
    /// does not tell.
    quota: Option<DailyQuota>,
    /// Whether ntfy refused the last message as over the quota.
    was_refused: bool,
    /// Its size is bounded by the site's daily limit of tests.
    tests_by_address: HashMap<IpAddr, u32>,
}

impl QuotaDay {
    /// Counts a message that ntfy has taken, and returns the day that it counts for.
    fn spend_one(&mut self) -> Date {
        self.was_refused = false;
        if let Some(quota) = &mut self.quota {
            quota.remaining = quota.remaining.saturating_sub(1);
        }
        self.day
    }
}

/// The player, their address or the site has had its test alerts for today.
pub struct TestLimitError {
    pub retry_after: Duration,
}

impl RefusalReason for TestLimitError {}

/// All that an alert may tell.
pub struct Alert {
    number: i64,
    pub player: PlayerId,
    pub topic: NtfyTopic,
    pub kind: NotificationKind,
    pub subject: Subject,
    /// The names of the other people in the game.
    pub others: Vec<Name>,
}

impl Alerts {
    pub fn new(services: Services, tables: TableRegistry) -> Self {
        Self { services, tables, is_failing: Arc::default(), today: Arc::default() }
    }

    /// The player's topic, and whether a test waits to be sent to it.
    pub async fn topic(&self, player: PlayerId) -> DbResult<Option<(String, bool)>> {
        let read = move |db: Db| {
            let Some(topic) = sql::topic(db, player)? else { return Ok(None) };
            Ok(Some((topic.name, sql::has_test_waiting(db, player)?)))
        };
        self.services.read(read).await
    }

    /// Gives the player a topic, unless they have one, for alerts in `language` with links to
    /// `site`.
    pub async fn turn_on(&self, identity: &Identity, language: &str, site: String) -> DbResult<()> {
        let name = format!("nopeek-{}", Secret::random());
        let topic = NtfyTopic { name, language: language.into(), site };
        let identity = identity.clone();
        self.services
            .write(move |tx| sql::put_topic(tx.db, players::enrol(tx, &identity, None)?, &topic))
            .await
    }

    pub async fn turn_off(&self, player: PlayerId) -> DbResult<()> {
        self.services.write(move |tx| sql::delete_topic(tx.db, player)).await
    }

    /// Queues a test, which `address` asks for. A second test replaces one that has not been sent.
    pub async fn test(
        &self,
        player: PlayerId,
        address: IpAddr,
    ) -> Result<(), Error<TestLimitError>> {
        let day = self.today().day;
        let limits = self.quota().unwrap_or(DailyQuota::NTFY_DEFAULT).test_limits();
        let is_short = self.shortage().is_some();
        let today = Arc::clone(&self.today);
        let queue = move |tx: &Transaction| {
            if sql::topic(tx.db, player)?.is_none() {
                return Ok(());
            }
            let by_address = today.lock().tests_by_address.get(&address).copied().unwrap_or(0);
            if is_short
                || by_address >= limits.address
                || sql::sent_to_player(tx.db, day, player, QuotaShare::Test)? >= limits.player
                || sql::sent_to_all(tx.db, day, QuotaShare::Test)? >= limits.site
            {
                return Err(TestLimitError { retry_after: quota::until_reset(tx.now) }.into());
            }
            sql::count(tx.db, day, player, QuotaShare::Test)?;
            today.lock().tests_by_address.insert(address, by_address + 1);
            sql::cancel(tx.db, player, Subject::Player, NotificationKind::Test)?;
            let test = Notification {
                player,
                subject: Subject::Player,
                kind: NotificationKind::Test,
                unless_seen_since: tx.at,
            };
            sql::add(tx.db, test, tx.at, Some(tx.db.expiry(tx.now, TEST_LIFE)?))?;
            Ok(tx.db.save_uptime(tx.at)?)
        };
        self.services.write(queue).await
    }

    /// The next alert to send. Those that nobody needs any more are dropped on the way.
    pub async fn next(&self) -> DbResult<Option<Alert>> {
        loop {
            let at = self.services.uptime.now();
            let now = self.services.calendar.now();
            let due = self.services.read(move |db| sql::next(db, at, db.trusted_now(now)?)).await?;
            let Some(sql::DueAlert { number, notification, topic, is_stale }) = due else {
                return Ok(None);
            };
            let Notification { player, subject, kind, .. } = notification;
            let others = match subject {
                _ if is_stale => None,
                Subject::Table(code) => {
                    let game = self.tables.kind(code).await?.unwrap_or_default();
                    with_kind!(&game, G => self.others_unless_seen::<G>(code, notification).await?)
                        .flatten()
                }
                Subject::Player | Subject::Contest(_) => Some(Vec::new()),
            };
            match others {
                Some(others) => {
                    return Ok(Some(Alert { number, player, topic, kind, subject, others }));
                }
                None => self.delete(number).await?,
            }
        }
    }

    /// The names of those whom the player plays with, unless the player has looked at the table.
    async fn others_unless_seen<G: Game>(
        &self,
        code: TableCode,
        notification: Notification,
    ) -> DbResult<Option<Vec<Name>>> {
        let Notification { player, unless_seen_since, .. } = notification;
        let handle = skip_unreadable(self.tables.find::<G>(code).await)?;
        let unseen = handle.filter(|handle| handle.seen_at(player) < Some(unless_seen_since));
        Ok(unseen.map(|handle| handle.table().names_of_others(player)))
    }

    pub async fn is_within_quota(&self, alert: &Alert) -> DbResult<bool> {
        let Some(quota) = self.quota() else { return Ok(true) };
        let day = self.today().day;
        let player = alert.player;
        let share = alert.kind.share();
        let sent =
            self.services.read(move |db| sql::sent_to_player(db, day, player, share)).await?;
        Ok(quota.allows(share, sent))
    }

    /// Puts off an alert that is over the quota, so that others can pass it. A test is dropped.
    pub async fn postpone(&self, alert: Alert) -> DbResult<()> {
        if alert.kind == NotificationKind::Test {
            return self.discard(alert).await;
        }
        let wait = self.quota_retry();
        self.services.write(move |tx| sql::postpone(tx.db, alert.number, tx.at + wait)).await
    }

    /// How long to wait before trying again what was over the quota.
    pub fn quota_retry(&self) -> Duration {
        QUOTA_RETRY.min(quota::until_reset(self.services.calendar.now()))
    }

    pub async fn mark_sent(&self, alert: Alert) -> DbResult<()> {
        let day = self.today().spend_one();
        let write = move |tx: &Transaction| {
            // A test was counted when it was asked for.
            if alert.kind != NotificationKind::Test {
                sql::count(tx.db, day, alert.player, alert.kind.share())?;
            }
            sql::delete(tx.db, alert.number)
        };
        self.services.write(write).await
    }

    /// For an alert that can never be sent, or is no longer called for.
    pub async fn discard(&self, alert: Alert) -> DbResult<()> {
        self.delete(alert.number).await
    }

    pub async fn has_sent_today(&self) -> DbResult<bool> {
        let day = self.today().day;
        self.services.read(move |db| sql::has_sent_any(db, day)).await
    }

    pub fn quota(&self) -> Option<DailyQuota> {
        self.today().quota
    }

    pub fn set_quota(&self, quota: Option<DailyQuota>) {
        let mut today = self.today();
        today.quota = quota;
        today.was_refused &= quota.is_none();
    }

    /// Notes that ntfy has refused a message as over the quota.
    pub fn note_quota_reached(&self) {
        let mut today = self.today();
        today.was_refused = true;
        today.quota = today.quota.map(|quota| DailyQuota { remaining: 0, ..quota });
    }

    pub fn shortage(&self) -> Option<QuotaShortage> {
        let today = self.today();
        if today.was_refused { Some(QuotaShortage::Spent) } else { today.quota?.shortage() }
    }

    /// Starts afresh if ntfy's day has turned.
    fn today(&self) -> MutexGuard<'_, QuotaDay> {
        let day = quota::quota_day(self.services.calendar.now());
        let mut today = self.today.lock();
        if today.day != day {
            let quota = today.quota.map(|quota| DailyQuota { remaining: quota.limit, ..quota });
            *today = QuotaDay { day, quota, ..QuotaDay::default() };
        }
        today
    }

    async fn delete(&self, number: i64) -> DbResult<()> {
        self.services.write(move |tx| sql::delete(tx.db, number)).await
    }

    /// Notes how the last try went, and says whether the one before it failed.
    pub fn note_failing(&self, is_failing: bool) -> bool {
        self.is_failing.swap(is_failing, Ordering::Relaxed)
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }
}
