//! Sends the outbox to the operator's ntfy server, one alert at a time. It calls no other address.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use hyper::header::{AUTHORIZATION, RETRY_AFTER};
use hyper::{Request, StatusCode};
use tokio::time::sleep;

use crate::app::alerts::{Alert, Alerts};
use crate::app::tables::WARNING_HOURS;
use crate::base::base_url::BaseUrl;
use crate::base::client::Client;
use crate::base::metrics::{self, Fate};
use crate::store::{Occasion, StoreResult};
use crate::wording::{Language, t};

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// Unless it is told otherwise, ntfy takes 60 requests at once, and then one every 5 s.
const ALLOWANCE: Quota =
    Quota::per_minute(NonZeroU32::new(12).unwrap()).allow_burst(NonZeroU32::new(50).unwrap());
const SHORTEST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(5 * 60);
const LONGEST_ASKED_PAUSE: Duration = Duration::from_secs(60 * 60);

pub struct Sender {
    server: BaseUrl,
    /// For a server that lets only its users publish.
    token: Option<String>,
    alerts: Arc<Alerts>,
    client: Client,
    allowance: DefaultDirectRateLimiter,
}

/// Why ntfy did not take an alert. Neither holds the topic, which is a secret.
enum Fault {
    /// It may take the same alert later, and has perhaps said when.
    ForNow(String, Duration),
    ForGood(StatusCode),
}

impl Sender {
    pub fn new(server: BaseUrl, alerts: Arc<Alerts>) -> Result<Self, rustls::Error> {
        let token = std::env::var("NOPEEK_NTFY_TOKEN").ok().map(|token| token.trim().to_owned());
        Ok(Self {
            server,
            token: token.filter(|token| !token.is_empty()),
            alerts,
            client: Client::new()?,
            allowance: RateLimiter::direct(ALLOWANCE),
        })
    }

    pub async fn run(self) {
        let mut pause = SHORTEST_PAUSE;
        loop {
            match self.send_next().await {
                Ok(None) => pause = SHORTEST_PAUSE,
                failed => {
                    sleep(failed.ok().flatten().unwrap_or_default().max(pause)).await;
                    pause = (2 * pause).min(LONGEST_PAUSE);
                }
            }
        }
    }

    /// Sends an alert or waits for one. If ntfy fails, it gives the least time to leave it alone.
    async fn send_next(&self) -> StoreResult<Option<Duration>> {
        let Some(alert) = self.alerts.next().await? else {
            sleep(BETWEEN_LOOKS).await;
            return Ok(None);
        };
        // After a wait the outbox is asked again, since the alert may no longer be needed.
        if let Err(refusal) = self.allowance.check() {
            sleep(refusal.wait_time_from(self.allowance.clock().now())).await;
            return Ok(None);
        }
        let sent = self.send(&alert).await;
        metrics::count(&metrics::ALL.alerts, if sent.is_ok() { Fate::Done } else { Fate::Failed });
        match (&sent, self.alerts.note_failing(sent.is_err())) {
            (Ok(()), true) => tracing::info!("ntfy takes alerts again"),
            (Err(Fault::ForNow(cause, _)), false) => {
                tracing::warn!("alerts wait, since ntfy failed: {cause}")
            }
            (Err(Fault::ForGood(status)), false) => {
                tracing::warn!("alerts are dropped, since ntfy answers {status}")
            }
            _ => {}
        }
        match sent {
            Ok(()) => self.alerts.finish(alert).await.map(|()| None),
            Err(Fault::ForGood(_)) => {
                self.alerts.finish(alert).await.map(|()| Some(Duration::ZERO))
            }
            Err(Fault::ForNow(_, wait)) => Ok(Some(wait)),
        }
    }

    async fn send(&self, alert: &Alert) -> Result<(), Fault> {
        let path = alert.code.map_or("/games".into(), |code| format!("/t/{code}"));
        let link = format!("{}{path}", alert.topic.site);
        let mut request = Request::post(self.server.join(&format!("/{}", alert.topic.name)))
            .header("title", "nopeek")
            .header("click", &link);
        if let Some(token) = &self.token {
            request = request.header(AUTHORIZATION, format!("Bearer {token}"));
        }
        let answer = self.client.send(request, format!("{}\n{link}", sentence(alert))).await;
        let response = answer.map_err(|cause| Fault::ForNow(cause.to_string(), Duration::ZERO))?;
        let asked =
            response.headers().get(RETRY_AFTER).and_then(|wait| wait.to_str().ok()?.parse().ok());
        let asked = Duration::from_secs(asked.unwrap_or(0)).min(LONGEST_ASKED_PAUSE);
        match response.status() {
            status if status.is_success() => Ok(()),
            status if status.is_server_error() || matches!(status.as_u16(), 408 | 429) => {
                Err(Fault::ForNow(status.to_string(), asked))
            }
            status => Err(Fault::ForGood(status)),
        }
    }
}

fn sentence(Alert { topic, occasion, others, .. }: &Alert) -> String {
    let language = Language::from_tag(&topic.language).unwrap_or_default();
    let names = match others.is_empty() {
        true => t!(language, "alert-opponent"),
        false => language.list(others.iter().map(ToString::to_string)),
    };
    match occasion {
        Occasion::YourMove => t!(language, "alert-your-move", names = names),
        Occasion::Paired => t!(language, "alert-paired", names = names),
        Occasion::LittleTime => {
            t!(language, "alert-little-time", names = names, hours = WARNING_HOURS)
        }
        Occasion::Test => t!(language, "alert-test"),
    }
}
