//! Rate limits, counted by browser and by address.
//!
//! The limit on an address catches clients that throw their cookies away, and is large enough for a
//! school class. Players who have made a move have a separate allowance at their address, so a
//! careless script beside them cannot use it up.

use std::collections::HashMap;
use std::hash::Hash;

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;

use super::WebError;
use crate::base::address_group::AddressGroup;
use crate::base::ids::{DeviceId, PlayerId, TableCode};
use crate::base::metrics;
use crate::base::time::DAY;
use crate::table::MemberId;

const MINUTE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Pages,
    Polls,
    Posts,
    NewTables,
    /// The games and entrants that an event stores at one tap.
    Pairings,
    WrongCodes,
    Passwords,
    EngineWork,
    TestAlerts,
}

impl Limit {
    pub const ALL: [Self; 9] = [
        Self::Pages,
        Self::Polls,
        Self::Posts,
        Self::NewTables,
        Self::Pairings,
        Self::WrongCodes,
        Self::Passwords,
        Self::EngineWork,
        Self::TestAlerts,
    ];

    /// The burst and the rate per minute, first for a browser and then for an address.
    fn allowances(self) -> [(u32, u32); 2] {
        match self {
            Self::Pages => [(1_200, 1_200), (3_000, 6_000)],
            Self::Polls => [(1_200, 1_200), (12_000, 36_000)],
            Self::Posts => [(600, 600), (12_000, 12_000)],
            Self::NewTables => [(30, 10), (400, 120)],
            Self::Pairings => [(1_500, 300), (3_000, 600)],
            Self::WrongCodes => [(15, 6), (200, 40)],
            Self::Passwords => [(8, 2), (120, 20)],
            Self::EngineWork => [(30, 30), (400, 600)],
            Self::TestAlerts => [(3, 1), (30, 2)],
        }
    }

    /// What is stored has an allowance for each day as well, since the disk does not recover by the
    /// minute.
    fn daily_allowances(self) -> Option<[u32; 2]> {
        match self {
            Self::Posts => Some([20_000, 250_000]),
            Self::NewTables => Some([500, 5_000]),
            Self::Pairings => Some([2_500, 5_000]),
            _ => None,
        }
    }

    /// The error for someone who must `wait` for this limit.
    pub(super) fn exceeded(self, wait: Duration) -> WebError {
        metrics::count(&metrics::ALL.refusals, self);
        WebError::OverLimit { limit: self, seconds: wait.as_secs() + 1 }
    }

    /// Pairs of limiters, for a browser and for an address.
    fn limiters(self) -> Vec<[DefaultKeyedRateLimiter<Client>; 2]> {
        let by_minute = self.allowances().map(|allowance| limiter(allowance, MINUTE));
        let by_day = self.daily_allowances().map(|all| all.map(|most| limiter((most, most), DAY)));
        [by_minute].into_iter().chain(by_day).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Client {
    Browser(DeviceId),
    Address(AddressGroup),
}

/// Whom a request counts against: its browser, and its group at its address.
#[derive(Clone, Copy)]
pub struct Clients([Client; 2]);

impl Clients {
    pub fn new(browser: DeviceId, group: AddressGroup) -> Self {
        Self([Client::Browser(browser), Client::Address(group)])
    }
}

/// Whose password is being guessed at.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum PasswordOwner {
    Player(PlayerId),
    Seat(TableCode, MemberId),
}

/// The burst and the rate per minute of guesses at one password, from all browsers together.
const GUESSES: (u32, u32) = (10, 1);

pub struct Limits {
    /// `None` where limits are off.
    guesses: Option<DefaultKeyedRateLimiter<PasswordOwner>>,
    /// By [`Limit`], and empty where limits are off.
    limiters: Vec<Vec<[DefaultKeyedRateLimiter<Client>; 2]>>,
    /// Who has tried too many wrong codes, and until when. A right guess must be refused as well.
    barred: Mutex<HashMap<Client, Instant>>,
}

fn limiter<Key: Clone + Eq + Hash>(
    (at_once, each_period): (u32, u32),
    period: Duration,
) -> DefaultKeyedRateLimiter<Key> {
    let burst = NonZeroU32::new(at_once).unwrap_or(NonZeroU32::MIN);
    let quota = Quota::with_period(period / each_period).unwrap_or(Quota::per_second(burst));
    RateLimiter::keyed(quota.allow_burst(burst))
}

impl Limits {
    pub fn new(are_on: bool) -> Self {
        let limits = Limit::ALL.into_iter().filter(|_| are_on);
        Self {
            limiters: limits.map(Limit::limiters).collect(),
            guesses: are_on.then(|| limiter(GUESSES, MINUTE)),
            barred: Mutex::default(),
        }
    }

    /// Counts one use. A browser that is over its limit takes nothing from its address.
    pub fn spend(&self, limit: Limit, Clients(clients): Clients) -> Result<(), WebError> {
        let pairs = || self.limiters.get(limit as usize).into_iter().flatten();
        let of_browser = pairs().map(|[limiter, _]| (limiter, clients[0]));
        let of_address = pairs().map(|[_, limiter]| (limiter, clients[1]));
        for (limiter, client) in of_browser.chain(of_address) {
            if let Err(refusal) = limiter.check_key(&client) {
                let wait = refusal.wait_time_from(limiter.clock().now());
                if limit == Limit::WrongCodes {
                    self.barred.lock().insert(client, Instant::now() + wait);
                }
                if let Client::Address(AddressGroup { address, .. }) = client {
                    tracing::warn!("{address} is over the limit on {limit:?}");
                }
                return Err(limit.exceeded(wait));
            }
        }
        Ok(())
    }

    pub fn spend_guess(&self, owner: PasswordOwner) -> Result<(), WebError> {
        let Some(guesses) = &self.guesses else { return Ok(()) };
        guesses.check_key(&owner).map_err(|refusal| {
            metrics::count(&metrics::ALL.refusals, Limit::Passwords);
            let wait = refusal.wait_time_from(guesses.clock().now());
            WebError::TooManyGuesses { seconds: wait.as_secs() + 1 }
        })
    }

    /// Refuses someone who is over the limit on wrong codes.
    pub fn may_try_code(&self, Clients(clients): Clients) -> Result<(), WebError> {
        let barred = self.barred.lock();
        let until = clients.iter().filter_map(|client| barred.get(client)).max();
        let wait = until.and_then(|until| until.checked_duration_since(Instant::now()));
        wait.map_or(Ok(()), |wait| Err(Limit::WrongCodes.exceeded(wait)))
    }

    /// Drops the entries of clients who have their whole allowance back.
    pub(super) fn tidy(&self) {
        self.barred.lock().retain(|_, until| *until > Instant::now());
        self.guesses.iter().for_each(|guesses| guesses.retain_recent());
        for limiter in self.limiters.iter().flatten().flatten() {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::ids::Secret;

    fn newcomers(address: u8) -> AddressGroup {
        AddressGroup { address: [10, 0, 0, address].into(), is_regular: false }
    }

    #[test]
    fn fresh_cookies_get_an_address_no_more_than_its_pages_and_polls() {
        let limits = Limits::new(true);
        for (limit, burst) in [(Limit::Pages, 3_000), (Limit::Polls, 12_000)] {
            let spend = |address| {
                limits.spend(limit, Clients::new(Secret::random().device(), newcomers(address)))
            };
            let refused_at = (0..1_000_000).position(|_| spend(1).is_err());
            assert!(refused_at >= Some(burst) && spend(2).is_ok(), "{limit:?}: {refused_at:?}");
        }
    }

    #[test]
    fn an_address_that_keeps_to_each_minutes_allowance_is_stopped_by_the_days() {
        let [.., [_, by_day]] = &Limit::NewTables.limiters()[..] else { panic!("no limiter") };
        let script = Client::Address(newcomers(1));
        let opened = (0..6_000).filter(|_| by_day.check_key(&script).is_ok()).count();
        assert!((5_000..5_100).contains(&opened), "{opened}");
    }
}
