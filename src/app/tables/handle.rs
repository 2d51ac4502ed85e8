//! A table in memory. Outside `app` it gives views, and nothing else.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rand::RngExt;

use crate::app::players::PlayerRef;
use crate::base::chance;
use crate::base::ids::{GameKey, PlayerId, TableCode};
use crate::base::name::Name;
use crate::base::time::Moment;
use crate::games::Game;
use crate::runtime::jobs::Requester;
use crate::runtime::{Services, Subscription, Topic};
use crate::table::{
    LogEvent, MemberId, Occupant, Policy, Polling, Refusal, Settings, Table, TableAccess,
    TickContext,
};

pub struct TableHandle<G: Game> {
    code: TableCode,
    saved: Mutex<Revision<G>>,
    /// When each seat's browser last asked for this table.
    presence: Mutex<TickContext>,
    /// The last of those browsers. The robots here think in its share of the engines.
    requester: Mutex<Requester>,
    services: Services,
}

/// A table as one of its saves left it.
#[derive(Clone)]
pub(super) struct Revision<G: Game> {
    pub number: i64,
    pub table: Arc<Table<G>>,
}

impl<G: Game> TableHandle<G> {
    pub(super) fn new(saved: Revision<G>, services: Services) -> Self {
        Self {
            code: saved.table.code(),
            saved: Mutex::new(saved),
            presence: Mutex::new(TickContext::new(services.uptime.now(), chance::rng().random())),
            requester: Mutex::new(Requester::SITE),
            services,
        }
    }

    pub(super) fn revision(&self) -> Revision<G> {
        self.saved.lock().clone()
    }

    /// Takes `new` as the table, unless a later save is here already.
    pub(super) fn update(&self, new: Revision<G>) {
        let mut saved = self.saved.lock();
        if new.number > saved.number {
            if new.table.host() != saved.table.host() {
                self.presence.lock().host_seen_at = self.services.uptime.now();
            }
            *saved = new;
        }
    }

    /// The table as it was last committed.
    pub(in crate::app) fn table(&self) -> Arc<Table<G>> {
        Arc::clone(&self.saved.lock().table)
    }

    pub(in crate::app) fn now(&self) -> TickContext {
        let presence = *self.presence.lock();
        let uptime = &self.services.uptime;
        TickContext {
            at: uptime.now(),
            clock_epoch: presence.clock_epoch.wrapping_add(uptime.epoch()),
            ..presence
        }
    }

    pub(super) fn requester(&self) -> Requester {
        *self.requester.lock()
    }

    pub fn code(&self) -> TableCode {
        self.code
    }

    /// Tells of every change, private ones too. A poll must compare views before it answers.
    pub fn subscribe(&self) -> Subscription {
        self.services.topics.subscribe(Topic::Table(self.code))
    }

    /// Notes that a browser of `player` has asked for the table.
    pub fn note_presence(&self, player: PlayerId, requester: Requester, polling: Polling) {
        let table = self.table();
        let Some(seat) = table.seat_of(player) else { return };
        let at = self.services.uptime.now();
        *self.requester.lock() = requester;
        let mut presence = self.presence.lock();
        presence.seen_at[seat.index()] = Some(at);
        if presence.polling[seat.index()] != Polling::No {
            presence.polling[seat.index()] = polling;
        }
        if table.is_host(player) {
            presence.host_seen_at = at;
        }
    }

    /// When a seated player last asked for the table, if they have since it was loaded.
    pub(in crate::app) fn seen_at(&self, player: PlayerId) -> Option<Moment> {
        let seat = self.table().seat_of(player)?;
        self.presence.lock().seen_at[seat.index()]
    }

    /// The other person, if `player` is one of just two with seats.
    pub fn opponent(&self, player: PlayerId) -> Option<PlayerRef> {
        let table = self.table();
        let other = table.opponent(player)?;
        Some(PlayerRef { player: other.player?, name: other.who.name().cloned() })
    }

    /// The other people whose names `player` can see here.
    pub fn named_others(&self, player: PlayerId) -> Vec<(PlayerId, Name)> {
        self.table().named_others(player)
    }

    /// Whether the last game here is over, and no other has begun.
    pub fn has_finished_a_game(&self) -> bool {
        self.table().ending().is_some()
    }

    pub fn is_next_game_rated(&self) -> bool {
        self.table().is_next_game_rated()
    }

    pub fn knows(&self, player: PlayerId) -> bool {
        self.table().knows(player)
    }

    pub fn access(&self, player: PlayerId) -> TableAccess<G> {
        self.table().access(player, self.now())
    }

    /// How long until the player's view changes with nobody doing anything.
    pub fn next_change_in(&self, player: PlayerId) -> Option<Duration> {
        let now = self.now();
        self.table().next_change_at(player, now).map(|at| at.since(now.at))
    }

    pub fn whole_log(&self, player: PlayerId) -> Vec<LogEvent<Occupant, G::Rules>> {
        self.table().whole_log(player).unwrap_or_default()
    }

    pub fn last_finished(&self, player: PlayerId) -> Option<GameKey> {
        self.table().last_finished(player)
    }

    pub fn has_seat_named(&self, name: &Name) -> bool {
        self.table().has_seat_named(name)
    }

    pub fn password_of(&self, name: &Name) -> Option<(MemberId, String)> {
        self.table().password_of(name)
    }

    /// The settings, if `player` may change them now.
    pub fn settings_to_change(
        &self,
        player: PlayerId,
    ) -> Result<(Settings<G::Rules>, Policy), Refusal> {
        let table = self.table();
        table.require_free_rules(player)?;
        Ok((table.settings().clone(), table.policy()))
    }
}
