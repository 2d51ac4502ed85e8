//! All that requests share.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use ipnet::IpNet;
use tokio::sync::watch;

use super::fragments::Fragments;
use super::held_polls::HeldPolls;
use super::{KeyboardUsers, Limits, Transfers};
use crate::app::App;
use crate::base::base_url::BaseUrl;
use crate::games::OfferedGames;

const TIDY_INTERVAL: Duration = Duration::from_secs(5);

pub struct Config {
    pub base_url: Option<BaseUrl>,
    pub trusted_proxies: Vec<IpNet>,
    pub rate_limit: bool,
    /// With so many polls held, further visitors are told that the site is full.
    pub max_browsers: usize,
    /// The server that alerts go through. With none, no page tells of them.
    pub ntfy: Option<BaseUrl>,
    pub runs_discord_bot: bool,
    pub branding: Arc<Branding>,
    pub keeps_backups: bool,
}

/// Whose site this is, and what it offers.
pub struct Branding {
    pub name: String,
    pub contact: Option<String>,
    pub games: OfferedGames,
}

impl Branding {
    pub fn new(name: Option<String>, contact: Option<String>, games: OfferedGames) -> Self {
        let [name, contact] = [name, contact]
            .map(|text| Some(text?.trim().to_owned()).filter(|text| !text.is_empty()));
        Self { name: name.unwrap_or_else(|| "nopeek".into()), contact, games }
    }
}

impl Config {
    /// The path that the site stands under, such as `/games`, or nothing.
    pub fn root(&self) -> &str {
        self.base_url.as_ref().map_or("", BaseUrl::path)
    }
}

pub struct Site {
    pub config: Config,
    pub app: App,
    pub limits: Limits,
    pub transfers: Transfers,
    pub polls: HeldPolls,
    pub fragments: Fragments,
    pub keyboard_users: KeyboardUsers,
    /// The site's port, if only this machine can reach it.
    pub local_port: Option<u16>,
    pub metrics_address: Option<SocketAddr>,
    /// Turns true when the server is to stop.
    pub stopping: watch::Sender<bool>,
}

impl Site {
    /// Runs for ever, and forgets the visitors who have gone.
    pub async fn tidy_for_ever(&self) {
        loop {
            tokio::time::sleep(TIDY_INTERVAL).await;
            self.limits.tidy();
            self.polls.tidy();
        }
    }
}
