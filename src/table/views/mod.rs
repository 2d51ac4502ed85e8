//! What one visitor may know of a table. Pages are drawn from this and from nothing else.

mod door;
mod game;
mod listing;
mod permissions;
mod prompt;
mod roster;

use std::hash::BuildHasher;
use std::sync::OnceLock;

use rustc_hash::FxBuildHasher;

pub use door::{Door, Request, RequestKind, VisitorStatus};
pub use game::{GameView, PlayerView};
pub use listing::{Listing, ListingSummary, Stage};
pub use permissions::{Permissions, Removal};
pub use prompt::Prompt;
pub use roster::{Roster, SeatView};

use super::{
    LogEvent, MemberId, Occupant, Policy, Refusal, RoundId, Settings, Table, TickContext, log,
};
use crate::base::ids::{GameKey, PlayerId, TableCode};
use crate::base::time::Moment;
use crate::games::Game;

/// How many of the log's events a table's page shows.
const RECENT_EVENTS: u32 = 12;

pub enum TableAccess<G: Game> {
    /// For someone who may not watch.
    Door(Door),
    Table(Box<TableView<G>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    WaitingRoom,
    Curtain,
    Playing,
    Over,
}

pub struct TableView<G: Game> {
    pub code: TableCode,
    pub policy: Policy,
    /// The contest's round that is played here, if one is.
    pub round: Option<RoundId>,
    pub permissions: Permissions,
    /// Why the visitor may not have a hint now, unless they may.
    pub hint_refusal: Option<Refusal>,
    pub phase: Phase,
    pub door: Door,
    /// What the next game is played by.
    pub settings: Settings<G::Rules>,
    pub roster: Roster,
    /// The latest events, oldest first.
    pub log: Vec<LogEvent<Occupant, G::Rules>>,
    pub log_length: u32,
    /// The running game, or else the last one.
    pub game: Option<GameView<G>>,
    version: OnceLock<u64>,
}

impl<G: Game> TableAccess<G> {
    pub fn table(&self) -> Option<&TableView<G>> {
        match self {
            Self::Door(_) => None,
            Self::Table(table) => Some(table),
        }
    }

    pub fn door(&self) -> &Door {
        match self {
            Self::Door(door) => door,
            Self::Table(table) => &table.door,
        }
    }

    /// A hash of what the visitor may know. A count of the table's changes would tell of hidden
    /// ones.
    pub fn version(&self) -> u64 {
        match self {
            Self::Door(door) => FxBuildHasher.hash_one(door),
            Self::Table(table) => *table.version.get_or_init(|| table.digest()),
        }
    }
}

impl<G: Game> TableView<G> {
    /// Whether one person plays here with no robot.
    pub fn is_alone(&self) -> bool {
        self.policy.is_lone() && self.roster.seats.len() == 1
    }

    fn digest(&self) -> u64 {
        // Every field is named, so that a new one cannot be forgotten.
        let Self {
            code: _,
            round: _,
            version: _,
            policy,
            permissions,
            hint_refusal,
            phase,
            door,
            settings,
            roster,
            log,
            log_length,
            game,
        } = self;
        FxBuildHasher.hash_one((
            policy,
            permissions,
            hint_refusal,
            phase,
            door,
            settings,
            roster,
            log,
            log_length,
            game,
        ))
    }
}

impl<G: Game> Table<G> {
    pub fn access(&self, player: PlayerId, now: TickContext) -> TableAccess<G> {
        let me = self.members.of(player);
        let door = self.door(me);
        if !self.lets_see(me) {
            return TableAccess::Door(door);
        }
        let phase = match (&self.latest, self.running()) {
            (None, _) => Phase::WaitingRoom,
            (_, None) => Phase::Over,
            _ if self.is_covered() && door.status == VisitorStatus::Seated => Phase::Curtain,
            _ => Phase::Playing,
        };
        TableAccess::Table(Box::new(TableView {
            code: self.code,
            policy: self.policy(),
            round: self.series.round(),
            permissions: self.permissions(player, now),
            hint_refusal: self.require_hint(player).err(),
            phase,
            door,
            settings: self.settings().clone(),
            roster: self.roster(player, now),
            log: self.named_events(RECENT_EVENTS),
            log_length: self.log.length(),
            game: self.latest.as_ref().map(|game| self.game_view(game, player, now)),
            version: OnceLock::new(),
        }))
    }

    /// The whole log, oldest first, for someone who may see the table.
    pub fn whole_log(&self, player: PlayerId) -> Option<Vec<LogEvent<Occupant, G::Rules>>> {
        self.lets_see(self.members.of(player)).then(|| self.named_events(log::KEPT))
    }

    /// The latest game to have ended here, for someone who may see the table.
    pub fn last_finished(&self, player: PlayerId) -> Option<GameKey> {
        let last = if self.is_running() { self.series.previous_game() } else { self.game_key() };
        last.filter(|_| self.lets_see(self.members.of(player)))
    }

    /// When the player's view next changes with nobody doing anything.
    pub fn next_change_at(&self, player: PlayerId, now: TickContext) -> Option<Moment> {
        self.series
            .lineup()
            .filter_map(|(seat, _)| self.autopilot_allowed_at(player, seat))
            .chain(self.win_claimable_at(player, now).map(|(at, _)| at))
            .chain([self.host_away_at(player, now)])
            .filter(|&at| at > now.at)
            .min()
    }

    /// The latest `count` events, with names in place of ids.
    fn named_events(&self, count: u32) -> Vec<LogEvent<Occupant, G::Rules>> {
        let named = |event: &LogEvent<MemberId, G::Rules>| LogEvent {
            by: self.members.who(event.by),
            about: self.members.who(event.about),
            named: event.named.iter().map(|&(seat, id)| (seat, self.members.who(id))).collect(),
            what: event.what.clone(),
        };
        self.log.latest(count).iter().map(named).collect()
    }
}
