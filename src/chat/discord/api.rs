//! The four requests that the bot makes of Discord's API.
//!
//! They do not go through twilight-http, which sends a request again at once after a global 429,
//! and never reads `retry_after`. Paths can hold tokens, so none is logged.

use std::time::Duration;

use hyper::body::Bytes;
use hyper::header::{AUTHORIZATION, CONTENT_TYPE, USER_AGENT};
use hyper::{Method, Request, Response, StatusCode};
use parking_lot::Mutex;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, sleep_until};

use super::Settings;
use super::events::SLASH_COMMAND;
use crate::base::client::{Client, PATIENCE};
use crate::wording::{Language, t};

/// The form that Discord asks for.
const AGENT: &str = concat!("DiscordBot (nopeek, ", env!("CARGO_PKG_VERSION"), ")");
const LONGEST_MESSAGE: usize = 2_000;
/// The flag of an answer that only the one who asked can see.
const EPHEMERAL: u32 = 1 << 6;

const TRIES: u32 = 5;

/// An answer that would have to wait longer than this is of no use, and is dropped.
const LONGEST_WAIT: Duration = Duration::from_secs(15 * 60);

pub struct Api {
    client: Client,
    base: String,
    authorization: String,
    /// Until when a global rate limit holds all messages back.
    paused_until: Mutex<Instant>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RateLimit {
    retry_after: Option<f64>,
    global: bool,
}

/// A message that can mention nobody.
fn message(text: &str) -> Value {
    json!({ "content": text.chars().take(LONGEST_MESSAGE).collect::<String>(), "allowed_mentions": { "parse": [] } })
}

impl Api {
    pub fn new(settings: &Settings) -> Result<Self, rustls::Error> {
        let origin = settings
            .api
            .as_ref()
            .map_or("https://discord.com".into(), |host| format!("http://{host}"));
        Ok(Self {
            client: Client::new()?,
            base: format!("{origin}/api/v10"),
            authorization: format!("Bot {}", settings.token),
            paused_until: Mutex::new(Instant::now()),
        })
    }

    pub async fn register_command(&self, application: &str) {
        let option = json!({ "type": 3, "name": "command", "description": t!(Language::English, "chat-slash-option"), "required": false });
        let command = json!({ "type": 1, "name": SLASH_COMMAND, "description": t!(Language::English, "chat-slash"), "options": [option] });
        self.send(
            "/mm",
            Method::PUT,
            &format!("/applications/{application}/commands"),
            &json!([command]),
        )
        .await;
    }

    /// Replies to the message `to`. The nonce makes Discord drop a second copy after a retry.
    pub async fn reply(&self, channel: &str, to: &str, text: &str) {
        let mut body = message(text);
        body["message_reference"] = json!({ "message_id": to, "fail_if_not_exists": false });
        (body["nonce"], body["enforce_nonce"]) = (json!(to), json!(true));
        self.send("a reply", Method::POST, &format!("/channels/{channel}/messages"), &body).await;
    }

    /// Answers a slash command, or with no `text` defers it.
    pub async fn answer(
        &self,
        interaction: &str,
        token: &str,
        text: Option<&str>,
        is_private: bool,
    ) {
        let mut body =
            text.map_or(json!({ "type": 5 }), |text| json!({ "type": 4, "data": message(text) }));
        if is_private {
            body["data"]["flags"] = json!(EPHEMERAL);
        }
        self.send(
            "an answer",
            Method::POST,
            &format!("/interactions/{interaction}/{token}/callback"),
            &body,
        )
        .await;
    }

    pub async fn finish_answer(&self, application: &str, token: &str, text: &str) {
        self.send(
            "an answer",
            Method::PATCH,
            &format!("/webhooks/{application}/{token}/messages/@original"),
            &message(text),
        )
        .await;
    }

    /// Sends `what`, again after a 429 or a passing fault, and logs it if it never arrives.
    async fn send(&self, what: &str, method: Method, path: &str, body: &Value) {
        let mut cause = String::new();
        for tries in 0..TRIES {
            // Answers to interactions are outside the global limit.
            if !path.starts_with("/interactions") {
                let paused_until = *self.paused_until.lock();
                sleep_until(paused_until).await;
            }
            let request = Request::builder()
                .method(method.clone())
                .uri(format!("{}{path}", self.base))
                .header(AUTHORIZATION, &self.authorization)
                .header(USER_AGENT, AGENT)
                .header(CONTENT_TYPE, "application/json");
            let answer = self.client.send(request, body.to_string()).await;
            cause = answer
                .as_ref()
                .map_or_else(ToString::to_string, |response| response.status().to_string());
            let wait = match answer {
                Ok(response) if response.status().is_success() => return,
                // The server's admins keep the bot out of that channel.
                Ok(response)
                    if response.status() == StatusCode::FORBIDDEN
                        && path.starts_with("/channels") =>
                {
                    return;
                }
                Ok(response) if response.status() == StatusCode::TOO_MANY_REQUESTS => {
                    self.retry_after(&response)
                }
                Ok(response) if response.status().is_client_error() => break,
                _ => Duration::from_secs(1 << tries),
            };
            if wait > LONGEST_WAIT {
                break;
            }
            sleep(wait).await;
        }
        tracing::warn!("Discord did not take {what}: {cause}");
    }

    /// The wait that a 429 asks for. A global one holds back every other message too.
    fn retry_after(&self, response: &Response<Bytes>) -> Duration {
        let limit: RateLimit = serde_json::from_slice(response.body()).unwrap_or_default();
        let in_header = || response.headers().get("retry-after")?.to_str().ok()?.parse().ok();
        let wait = limit
            .retry_after
            .or_else(in_header)
            .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let wait = wait.unwrap_or(PATIENCE);
        if limit.global
            && let Some(until) = Instant::now().checked_add(wait)
        {
            *self.paused_until.lock() = until;
        }
        wait
    }
}
