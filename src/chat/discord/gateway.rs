//! The connection to Discord's gateway. twilight keeps the heartbeat and resumes; this decides when
//! to try again, and when never to.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use twilight_gateway::{ConfigBuilder, Intents, Message, Shard, ShardId};

use super::Settings;
use super::events::Event;

const UNPRIVILEGED: Intents = Intents::GUILD_MESSAGES.union(Intents::DIRECT_MESSAGES);
const FIRST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(10 * 60);
/// The wait starts afresh only after a connection has lasted this long. That holds identifies to
/// well under the 1,000 a day at which Discord resets the token, however connections fail.
const STEADY: Duration = Duration::from_secs(20 * 60);

pub struct Gateway {
    settings: Settings,
    shard: Shard,
    wait: Duration,
    connected: Instant,
}

fn shard(settings: &Settings, intents: Intents) -> Shard {
    let mut config = ConfigBuilder::new(settings.token.clone(), intents);
    if let Some(url) = &settings.gateway {
        config = config.proxy_url(url.clone());
    }
    Shard::with_config(ShardId::ONE, config.build())
}

/// Why Discord will never take this bot as it is, if `code` says so.
fn fatal_cause(code: u16) -> Option<&'static str> {
    match code {
        4004 => Some("it refused the token; check NOPEEK_DISCORD_TOKEN"),
        4010 | 4011 => Some("the bot is on more servers than one connection may serve"),
        4012 => Some("it no longer speaks this version of its protocol; upgrade nopeek"),
        4013 | 4014 => Some("it refused the bot's intents"),
        _ => None,
    }
}

impl Gateway {
    pub fn new(settings: Settings) -> Self {
        let shard = shard(&settings, UNPRIVILEGED | Intents::MESSAGE_CONTENT);
        Self { settings, shard, wait: FIRST_WAIT, connected: Instant::now() }
    }

    /// The next event that the bot acts on, or `None` once it must stop.
    pub async fn next_event(&mut self) -> Option<Event> {
        loop {
            match self.shard.next().await? {
                Ok(Message::Text(json)) => {
                    if let Ok(event) = serde_json::from_str(&json) {
                        return Some(event);
                    }
                }
                Ok(Message::Close(frame)) => self.closed(frame.map(|frame| frame.code)).await?,
                // twilight waits longer each time that it cannot connect.
                Err(error) => tracing::warn!("Discord's gateway: {error}"),
            }
        }
    }

    /// Waits before the next try, or gives `None` if there must be none.
    async fn closed(&mut self, code: Option<u16>) -> Option<()> {
        if code == Some(4014) && self.shard.config().intents() != UNPRIVILEGED {
            tracing::warn!(
                "Discord refused the Message Content intent (4014), so `!mm` is not heard in channels; /mm, mentions \
                 and direct messages work. To turn it on: Developer Portal > your application > Bot > Privileged \
                 Gateway Intents > Message Content Intent, then restart nopeek"
            );
            self.shard = shard(&self.settings, UNPRIVILEGED);
        } else if let Some((code, cause)) = code.zip(code.and_then(fatal_cause)) {
            tracing::error!(
                "the Discord bot has stopped, and the site stays up. Discord closed with {code}: {cause}"
            );
            return None;
        }
        if self.connected.elapsed() >= STEADY {
            self.wait = FIRST_WAIT;
        }
        tracing::info!("the Discord bot reconnects in {:?}", self.wait);
        tokio::time::sleep(self.wait).await;
        self.wait = (self.wait * 2).min(LONGEST_WAIT);
        self.connected = Instant::now();
        Some(())
    }
}
