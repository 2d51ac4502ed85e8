//! The polls that are being held, and how many each browser may have.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::HeaderMap;
use actix_web::middleware::Next;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::base::ids::DeviceId;
use crate::base::metrics;

/// How long a poll is held when nothing changes.
pub const HOLD: Duration = Duration::from_secs(20);
/// HTTP/1.1 gives a browser six connections to a host, and its moves need some of them.
const HELD_PER_BROWSER: usize = 3;

const CROWD: usize = 1_000;

#[derive(Default)]
pub struct HeldPolls {
    /// For each browser, its held polls, oldest first. Dropping a sender ends that poll.
    held: Mutex<HashMap<DeviceId, Vec<oneshot::Sender<()>>>>,
    posting: Mutex<HashSet<PageOf>>,
}

/// A browser, and the version of a page that it has.
type PageOf = (DeviceId, u64);

/// A post whose answer will bring its page up to date, so that the page's poll need not.
pub struct Posting<'a> {
    polls: &'a HeldPolls,
    page: PageOf,
}

pub struct Held<'a> {
    polls: &'a HeldPolls,
    browser: DeviceId,
    pub displaced: oneshot::Receiver<()>,
}

impl HeldPolls {
    /// Whether so many browsers hold polls that a second connection for each would fill the memory.
    pub fn are_many(&self) -> bool {
        self.held.lock().len() > CROWD
    }

    /// Ends the polls of devices that may have been signed out, so that their pages soon show it.
    pub fn dismiss(&self, devices: &[DeviceId]) {
        let mut polls = self.held.lock();
        devices.iter().for_each(|device| drop(polls.remove(device)));
    }

    pub fn note_post(&self, browser: DeviceId, version: u64) -> Posting<'_> {
        self.posting.lock().insert((browser, version));
        Posting { polls: self, page: (browser, version) }
    }

    pub fn is_posting(&self, browser: DeviceId, version: u64) -> bool {
        self.posting.lock().contains(&(browser, version))
    }

    pub fn hold(&self, browser: DeviceId) -> Held<'_> {
        let (displace, displaced) = oneshot::channel();
        let mut polls = self.held.lock();
        let held = polls.entry(browser).or_default();
        held.push(displace);
        held.drain(..held.len().saturating_sub(HELD_PER_BROWSER));
        metrics::ALL.polls_held.inc();
        Held { polls: self, browser, displaced }
    }
}

impl Drop for Posting<'_> {
    fn drop(&mut self) {
        self.polls.posting.lock().remove(&self.page);
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.displaced.close();
        metrics::ALL.polls_held.dec();
        let mut polls = self.polls.held.lock();
        if let Some(held) = polls.get_mut(&self.browser) {
            held.retain(|poll| !poll.is_closed());
            if held.is_empty() {
                polls.remove(&self.browser);
            }
        }
    }
}

/// For a poll's route: a held poll would keep some 4 KB of headers, which have told all that they had to tell.
pub async fn shed_headers(
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    request.head_mut().headers = HeaderMap::new();
    next.call(request).await
}
