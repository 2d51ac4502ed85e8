//! Sends the outbox to the operator's ntfy server, one alert at a time, within ntfy's limits.

mod api;

use std::num::NonZeroU32;

use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::time::{Instant, sleep};

use crate::app::alerts::{Alert, Alerts, NotificationKind, QuotaShortage, Subject, WARNING_HOURS};
use crate::app::inbox::Inbox;
use crate::base::base_url::BaseUrl;
use crate::base::metrics::{self, Status};
use crate::db::DbError;
use crate::table::ContestId;
use crate::wording::{Language, t};
use api::{Api, NtfyError};

const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// Unless it is told otherwise, ntfy takes 60 requests at once, and then one every 5 s.
const ALLOWANCE: Quota =
    Quota::per_minute(NonZeroU32::new(12).unwrap()).allow_burst(NonZeroU32::new(50).unwrap());
const MIN_PAUSE: Duration = Duration::from_secs(2);
const MAX_PAUSE: Duration = Duration::from_secs(5 * 60);
/// How long ntfy's report of the daily quota is trusted. Other programs at this address spend the
/// quota too.
const QUOTA_MAX_AGE: Duration = Duration::from_secs(60);

pub struct Sender {
    api: Api,
    alerts: Alerts,
    inbox: Inbox,
    allowance: DefaultDirectRateLimiter,
    /// When ntfy was last asked for the daily quota. ntfy keeps that count, so it outlasts a
    /// restart.
    quota_read_at: Option<Instant>,
    /// The shortage that the log last told of.
    logged_shortage: Option<QuotaShortage>,
}

/// Sending has failed, and must pause for at least this long.
struct BackOff(Duration);

impl From<DbError> for BackOff {
    fn from(_: DbError) -> Self {
        Self(Duration::ZERO)
    }
}

impl Sender {
    pub fn new(server: BaseUrl, alerts: Alerts, inbox: Inbox) -> Result<Self, rustls::Error> {
        Ok(Self {
            api: Api::new(server)?,
            alerts,
            inbox,
            allowance: RateLimiter::direct(ALLOWANCE),
            quota_read_at: None,
            logged_shortage: None,
        })
    }

    pub async fn run(mut self) {
        // After a restart, pages must tell of a shortage before the next alert is due.
        if self.alerts.has_sent_today().await.unwrap_or(false) {
            self.read_quota().await;
        }
        let mut pause = MIN_PAUSE;
        loop {
            let result = self.send_next().await;
            self.log_shortage();
            match result {
                Ok(()) => pause = MIN_PAUSE,
                Err(BackOff(least)) => {
                    sleep(least.max(pause)).await;
                    pause = (2 * pause).min(MAX_PAUSE);
                }
            }
        }
    }

    /// Sends the next alert that is due, postpones it, or waits for one.
    async fn send_next(&mut self) -> Result<(), BackOff> {
        let Some(alert) = self.alerts.next().await? else {
            sleep(POLL_INTERVAL).await;
            return Ok(());
        };
        if !self.inbox.calls_for(&alert).await? {
            return Ok(self.alerts.discard(alert).await?);
        }
        if self.quota_read_at.is_none_or(|at| at.elapsed() > QUOTA_MAX_AGE) {
            self.read_quota().await;
        }
        if !self.alerts.is_within_quota(&alert).await? {
            return Ok(self.alerts.postpone(alert).await?);
        }
        // After a wait the outbox is asked again, since the alert may no longer be needed.
        if let Err(refusal) = self.allowance.check() {
            sleep(refusal.wait_time_from(self.allowance.clock().now())).await;
            return Ok(());
        }
        self.send(alert).await
    }

    async fn send(&mut self, alert: Alert) -> Result<(), BackOff> {
        let path = match alert.subject {
            Subject::Table(code) => format!("/t/{code}"),
            Subject::Contest(ContestId::Event(code)) => format!("/e/{code}"),
            Subject::Contest(_) | Subject::Player => "/games".into(),
        };
        let link = format!("{}{path}", alert.topic.site);
        let Err(error) = self.api.publish(&alert.topic.name, &sentence(&alert), &link).await else {
            metrics::count(&metrics::ALL.alerts, Status::Done);
            if self.alerts.note_failing(false) {
                tracing::info!("ntfy takes alerts again");
            }
            return Ok(self.alerts.mark_sent(alert).await?);
        };
        let is_permanent = matches!(error, NtfyError::Permanent(_));
        let back_off = self.note_failure(error);
        if is_permanent {
            self.alerts.discard(alert).await?;
        }
        Err(back_off)
    }

    /// A failure holds no alert back: the last quota stands, and the next alert asks again.
    async fn read_quota(&mut self) {
        if let Ok(quota) = self.api.quota().await {
            self.alerts.set_quota(quota);
            self.quota_read_at = Some(Instant::now());
        }
    }

    /// Counts a failed request, and logs the first of a run.
    fn note_failure(&self, error: NtfyError) -> BackOff {
        metrics::count(&metrics::ALL.alerts, Status::Failed);
        match error {
            NtfyError::Temporary { cause, retry_after } => {
                if !self.alerts.note_failing(true) {
                    tracing::warn!("alerts wait, since ntfy failed: {cause}");
                }
                BackOff(retry_after)
            }
            NtfyError::QuotaReached => {
                self.alerts.note_quota_reached();
                BackOff(self.alerts.quota_retry())
            }
            NtfyError::Permanent(status) => {
                if !self.alerts.note_failing(true) {
                    tracing::warn!("alerts are dropped, since ntfy answers {status}");
                }
                BackOff(Duration::ZERO)
            }
        }
    }

    fn log_shortage(&mut self) {
        const REMEDY: &str =
            "For more, run your own ntfy, or set NOPEEK_NTFY_TOKEN to a paid account's";
        let shortage = self.alerts.shortage();
        if std::mem::replace(&mut self.logged_shortage, shortage) == shortage {
            return;
        }
        match shortage {
            Some(QuotaShortage::ReserveOnly) => tracing::warn!(
                "ntfy's daily quota of messages is nearly spent, \
                 so only clock warnings are sent until midnight UTC. {REMEDY}"
            ),
            Some(QuotaShortage::Spent) => tracing::warn!(
                "ntfy's daily quota of messages is spent (code 42908), \
                 so alerts wait until midnight UTC. {REMEDY}"
            ),
            None => tracing::info!("ntfy's daily quota has room again"),
        }
    }
}

fn sentence(Alert { topic, kind, others, .. }: &Alert) -> String {
    let language = Language::from_tag(&topic.language).unwrap_or_default();
    let names = match others.is_empty() {
        true => t!(language, "alert-opponent"),
        false => language.list(others.iter().map(ToString::to_string)),
    };
    match kind {
        NotificationKind::YourMove => t!(language, "alert-your-move", names = names),
        NotificationKind::Reminder => t!(language, "alert-league-ends"),
        NotificationKind::CallOff => t!(language, "alert-call-off", names = names),
        NotificationKind::Request => t!(language, "alert-request"),
        NotificationKind::Start => t!(language, "alert-start", names = names),
        NotificationKind::Rematch => t!(language, "alert-rematch", names = names),
        NotificationKind::Result => t!(language, "alert-result", names = names),
        NotificationKind::Challenged => t!(language, "alert-challenged"),
        NotificationKind::AtTheDoor => t!(language, "alert-at-the-door"),
        NotificationKind::Round => t!(language, "alert-round"),
        NotificationKind::Paired => t!(language, "alert-paired", names = names),
        NotificationKind::LittleTime => {
            t!(language, "alert-little-time", names = names, hours = WARNING_HOURS)
        }
        NotificationKind::Test => t!(language, "alert-test"),
    }
}
