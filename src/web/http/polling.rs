//! The polls that are being held, and how many each browser may have.

use std::collections::HashMap;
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
pub struct HeldPolls(Mutex<HashMap<DeviceId, OfBrowser>>);

#[derive(Default)]
struct OfBrowser {
    /// Oldest first. Dropping a sender ends that poll.
    held: Vec<oneshot::Sender<()>>,
    /// The version of a page that has posted since, and is brought up to date by the answer.
    posted_from: Option<u64>,
}

pub struct Held<'a> {
    polls: &'a HeldPolls,
    browser: DeviceId,
    pub displaced: oneshot::Receiver<()>,
}

impl HeldPolls {
    /// Whether so many browsers hold polls that a second connection for each would fill the memory.
    pub fn are_many(&self) -> bool {
        self.0.lock().len() > CROWD
    }

    /// Ends the polls of devices that may have been signed out, so that their pages soon show it.
    pub fn dismiss(&self, devices: &[DeviceId]) {
        let mut polls = self.0.lock();
        devices.iter().for_each(|device| drop(polls.remove(device)));
    }

    pub fn note_post(&self, browser: DeviceId, version: u64) {
        if let Some(polls) = self.0.lock().get_mut(&browser) {
            polls.posted_from = Some(version);
        }
    }

    pub fn hold(&self, browser: DeviceId) -> Held<'_> {
        let (displace, displaced) = oneshot::channel();
        let mut polls = self.0.lock();
        let held = &mut polls.entry(browser).or_default().held;
        held.push(displace);
        held.drain(..held.len().saturating_sub(HELD_PER_BROWSER));
        metrics::ALL.polls_held.inc();
        Held { polls: self, browser, displaced }
    }
}

impl Held<'_> {
    /// Whether the page of this version has posted. It says so once.
    pub fn take_post(&self, version: u64) -> bool {
        let mut polls = self.polls.0.lock();
        let posted_from = polls.get_mut(&self.browser).map(|polls| &mut polls.posted_from);
        posted_from.and_then(|from| from.take_if(|from| *from == version)).is_some()
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.displaced.close();
        metrics::ALL.polls_held.dec();
        let mut polls = self.polls.0.lock();
        if let Some(OfBrowser { held, .. }) = polls.get_mut(&self.browser) {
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
