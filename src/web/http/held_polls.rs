//! The polls that are held. They are most of a crowd's memory, so their number is limited for a
//! browser, for an address and for the site.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::{Limit, WebError};
use crate::base::ids::DeviceId;
use crate::base::metrics;

/// HTTP/1.1 gives a browser six connections to a host, and its moves need some of them.
const HELD_PER_BROWSER: usize = 3;
/// An address may hold a quarter of the site's polls, or this many if that is more: enough for each
/// browser in an event of 200.
const MIN_PER_ADDRESS: usize = 200 * HELD_PER_BROWSER;
/// A browser's further polls take memory too, and there is room for one among so many browsers.
const BROWSERS_A_SPARE_POLL: usize = 5;
/// With more polls than this, a second connection for each browser would fill the memory.
const CROWD: usize = 1_000;
/// How long a browser keeps its place on a full site after its last poll.
const PLACE_KEPT: Duration = Duration::from_secs(120);

pub struct HeldPolls {
    count: AtomicUsize,
    /// How many browsers hold any.
    browser_count: AtomicUsize,
    max_browsers: usize,
    most_per_address: usize,
    holders: Mutex<Holders>,
}

#[derive(Default)]
struct Holders {
    browsers: HashMap<DeviceId, BrowserPolls>,
    addresses: HashMap<IpAddr, usize>,
}

#[derive(Default)]
struct BrowserPolls {
    /// Oldest first. Dropping a sender ends that poll.
    held: Vec<oneshot::Sender<()>>,
    /// The version of the page that has just posted a form. The answer to that post updates the
    /// page, so its held poll need not.
    posted_from: Option<u64>,
    /// When its last poll ended, unless it holds one.
    left_at: Option<Instant>,
}

pub struct HeldPoll<'a> {
    polls: &'a HeldPolls,
    browser: DeviceId,
    address: IpAddr,
    /// Closes when newer polls of the same browser have taken this one's place.
    pub displaced: oneshot::Receiver<()>,
}

impl HeldPolls {
    pub fn new(max_browsers: usize, are_limits_on: bool) -> Self {
        let share = MIN_PER_ADDRESS.max(max_browsers / 4);
        Self {
            count: AtomicUsize::new(0),
            browser_count: AtomicUsize::new(0),
            max_browsers,
            most_per_address: if are_limits_on { share } else { usize::MAX },
            holders: Mutex::default(),
        }
    }

    /// With so many, the site is full however few browsers hold them.
    pub fn max_polls(&self) -> usize {
        self.max_browsers.saturating_add(self.max_browsers.div_ceil(BROWSERS_A_SPARE_POLL))
    }

    pub fn is_crowded(&self) -> bool {
        self.count.load(Ordering::Relaxed) > CROWD
    }

    /// Whether the site is not full, or this browser was here before it became so.
    pub fn has_room_for(&self, browser: DeviceId) -> bool {
        let has_room = self.browser_count.load(Ordering::Relaxed) < self.max_browsers
            && self.count.load(Ordering::Relaxed) < self.max_polls();
        has_room || self.holders.lock().browsers.contains_key(&browser)
    }

    pub fn note_post(&self, browser: DeviceId, version: u64) {
        let mut holders = self.holders.lock();
        if let Some(polls) = holders.browsers.get_mut(&browser).filter(|it| it.left_at.is_none()) {
            polls.posted_from = Some(version);
        }
    }

    /// Whether the page of this version has just posted. Asking clears the mark.
    pub fn take_post(&self, browser: DeviceId, version: u64) -> bool {
        let mut holders = self.holders.lock();
        let posted_from = holders.browsers.get_mut(&browser).map(|polls| &mut polls.posted_from);
        posted_from.and_then(|from| from.take_if(|from| *from == version)).is_some()
    }

    pub(super) fn hold(
        &self,
        browser: DeviceId,
        address: IpAddr,
    ) -> Result<HeldPoll<'_>, WebError> {
        let mut holders = self.holders.lock();
        let at_address = holders.addresses.entry(address).or_default();
        if *at_address >= self.most_per_address {
            return Err(Limit::Polls.exceeded(Duration::from_secs(3)));
        }
        *at_address += 1;
        let (displace, displaced) = oneshot::channel();
        let BrowserPolls { held, left_at, .. } = holders.browsers.entry(browser).or_default();
        *left_at = None;
        self.browser_count.fetch_add(held.is_empty().into(), Ordering::Relaxed);
        held.push(displace);
        held.drain(..held.len().saturating_sub(HELD_PER_BROWSER));
        self.count.fetch_add(1, Ordering::Relaxed);
        metrics::ALL.polls_held.inc();
        Ok(HeldPoll { polls: self, browser, address, displaced })
    }

    /// Forgets the browsers that have left.
    pub(super) fn tidy(&self) {
        let is_here =
            |polls: &BrowserPolls| polls.left_at.is_none_or(|at| at.elapsed() < PLACE_KEPT);
        self.holders.lock().browsers.retain(|_, polls| is_here(polls));
    }
}

impl Drop for HeldPoll<'_> {
    fn drop(&mut self) {
        self.displaced.close();
        self.polls.count.fetch_sub(1, Ordering::Relaxed);
        metrics::ALL.polls_held.dec();
        let mut holders = self.polls.holders.lock();
        if let Entry::Occupied(mut at_address) = holders.addresses.entry(self.address) {
            *at_address.get_mut() -= 1;
            if *at_address.get() == 0 {
                at_address.remove();
            }
        }
        let own = holders.browsers.get_mut(&self.browser);
        if let Some(polls) = own.filter(|polls| !polls.held.is_empty()) {
            polls.held.retain(|poll| !poll.is_closed());
            if polls.held.is_empty() {
                self.polls.browser_count.fetch_sub(1, Ordering::Relaxed);
                polls.posted_from = None;
                polls.left_at = Some(Instant::now());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::ids::Secret;

    fn browser() -> DeviceId {
        Secret::random().device()
    }

    fn address(number: u8) -> IpAddr {
        [10, 0, 0, number].into()
    }

    #[test]
    fn a_second_poll_is_no_second_browser_but_many_of_them_fill_the_site() {
        let polls = HeldPolls::new(10, true);
        let browsers = [(); 10].map(|()| browser());
        let has_room_beside = |holders: &[usize]| {
            let hold = |&index: &usize| polls.hold(browsers[index], address(1)).ok();
            let _held: Vec<_> = holders.iter().map(hold).collect();
            polls.has_room_for(browser())
        };
        assert!(!has_room_beside(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]));
        assert!(!has_room_beside(&[0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4]));
        assert!(has_room_beside(&[0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 8]));
    }

    #[test]
    fn an_address_holds_a_quarter_of_the_polls_and_leaves_the_rest_to_others() {
        let polls = HeldPolls::new(4_000, true);
        let hold = |number| polls.hold(browser(), address(number)).ok();
        let mut held: Vec<_> = (0..4_000).map_while(|_| hold(1)).collect();
        assert_eq!((held.len(), hold(2).is_some()), (1_000, true));
        held.pop();
        assert!(hold(1).is_some());
    }
}
