//! All that requests share.

use ipnet::IpNet;
use tokio::sync::watch;

use super::polling::HeldPolls;
use super::{Bulk, Limits, Typists};
use crate::app::App;
use crate::base::base_url::BaseUrl;

pub struct Config {
    pub base_url: Option<BaseUrl>,
    pub trusted_proxies: Vec<IpNet>,
    pub rate_limit: bool,
    /// The server that alerts go through. With none, no page tells of them.
    pub ntfy: Option<BaseUrl>,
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
    pub bulk: Bulk,
    pub polls: HeldPolls,
    pub typists: Typists,
    /// The site's port, if only this machine can reach it.
    pub local_port: Option<u16>,
    /// Turns true when the server is to stop.
    pub stopping: watch::Sender<bool>,
}
