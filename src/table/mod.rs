//! What all games share: seats, the door, house rules, the log, clocks and robots' turns.
//!
//! It is all plain values with no I/O, and nothing here asks which game it is running. A [`Table`]
//! is made of parts that each keep their fields private. `actions` has the rules that change
//! them, and `views` builds what one visitor may know of them.

mod actions;
mod contest_id;
mod curtain;
mod hosting;
pub mod log;
mod matches;
mod policy;
mod refusal;
mod seating;
mod series;
mod signals;
mod storage;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tick;
mod views;

use serde::Serialize;

pub use actions::{
    AUTOPILOT_WAIT, Action, FIRST_MOVE, FIRST_MOVE_DAYS, NO_SHOW, Opening, RobotTurn, WALKED_AWAY,
};
pub use contest_id::{ContestId, RoundId};
pub use hosting::{Settings, Spectators};
pub use log::{EventKind, LogEvent};
pub use matches::{
    Ending, Match, MoveToken, Placing, Reason, StoredEvent, Unsaved, coarse_minutes,
};
pub use policy::{CountsFor, Mode, Policy, Seating};
pub use refusal::{Refusal, TableError};
pub use seating::{Member, MemberId, Occupant, Participant};
pub use signals::{BETWEEN_REACTIONS, MAX_REACTIONS, Reaction};
pub use storage::{EMPTY_TABLE_DAYS, RESTING_TABLE_DAYS, UNFINISHED_GAME_DAYS};
pub use tick::{Polling, TickContext};
pub use views::{
    Door, GameView, Listing, ListingSummary, Phase, PlayerView, Prompt, Removal, Request,
    RequestKind, SeatView, Stage, TableAccess, TableView, VisitorStatus,
};

use crate::base::ids::{GameKey, PlayerId, TableCode};
use crate::base::name::Name;
use crate::games::{Game, Rules, Seat, Tempo};
use curtain::Curtain;
use hosting::Hosting;
use log::Log;
use seating::Members;
use series::Series;
use signals::Signals;

/// Its JSON is what the `room` column holds. Members, log events and games have rows of their own.
#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct Table<G: Game> {
    #[serde(skip)]
    code: TableCode,
    mode: Mode,
    #[serde(flatten)]
    members: Members,
    #[serde(flatten)]
    hosting: Hosting<G::Rules>,
    #[serde(flatten)]
    series: Series,
    #[serde(flatten)]
    signals: Signals,
    #[serde(flatten)]
    log: Log<G::Rules>,
    #[serde(rename = "device")]
    curtain: Curtain,
    /// The running game, or else the last one.
    #[serde(skip)]
    latest: Option<Match<G>>,
}

impl<G: Game> Table<G> {
    /// A table with nobody at it yet.
    fn new(code: TableCode, mode: Mode, settings: Settings<G::Rules>, now: TickContext) -> Self {
        Self {
            code,
            mode,
            members: Members::default(),
            hosting: Hosting::new(settings),
            series: Series::default(),
            signals: Signals::default(),
            log: Log::new(now.at),
            curtain: Curtain::Lifted { by: Seat::FIRST },
            latest: None,
        }
    }

    pub fn code(&self) -> TableCode {
        self.code
    }

    pub fn policy(&self) -> Policy {
        self.mode.policy()
    }

    pub fn host(&self) -> MemberId {
        self.hosting.host()
    }

    /// What the next game is played by.
    pub fn settings(&self) -> &Settings<G::Rules> {
        self.hosting.settings()
    }

    /// The key of the running game, or else of the last one.
    pub fn game_key(&self) -> Option<GameKey> {
        self.latest.as_ref().map(Match::key)
    }

    /// The contest's round that is played here, if one is.
    pub fn round(&self) -> Option<RoundId> {
        self.series.round()
    }

    pub fn is_running(&self) -> bool {
        self.running().is_some()
    }

    /// Whether the running or last game is rated.
    pub fn is_rated(&self) -> bool {
        self.series.is_rated()
    }

    /// Whether the running or last game is live or by days, if it has clocks.
    pub fn tempo(&self) -> Option<Tempo> {
        self.latest.as_ref()?.rules().tempo()
    }

    /// Whether `player` has a seat here, or has asked for anything.
    pub fn knows(&self, player: PlayerId) -> bool {
        self.members.of(player).is_some()
    }

    /// The seat that `player` has, whether or not they were dealt in.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.members.of(player)?.role.seat()
    }

    /// The players who have seats, whether or not they were dealt in.
    pub fn seated_players(&self) -> impl Iterator<Item = PlayerId> {
        self.members.seated().filter_map(|(_, member)| member.player)
    }

    /// The people who were dealt into the running or last game, and still have their seats.
    pub fn players(&self) -> impl Iterator<Item = (Seat, PlayerId)> {
        self.members
            .seated()
            .filter(|(_, member)| self.series.seat_of(member.id).is_some())
            .filter_map(|(seat, member)| Some((seat, member.player?)))
    }

    /// The names of the others in the running or last game, or before the first, at the table.
    pub fn names_of_others(&self, player: PlayerId) -> Vec<Name> {
        let is_in = |member: &&Member| match self.latest {
            Some(_) => self.series.seat_of(member.id).is_some(),
            None => member.role.seat().is_some(),
        };
        let others = self.members.iter().filter(is_in).filter(|other| other.player != Some(player));
        others.filter_map(|other| other.who.name().cloned()).collect()
    }

    fn running(&self) -> Option<&Match<G>> {
        self.latest.as_ref().filter(|game| game.outcome().is_none())
    }

    /// The member who was dealt into the running or last game in `seat`.
    fn dealt_in(&self, seat: Seat) -> Option<&Member> {
        self.members.get(self.series.member_in(seat)?)
    }

    /// The seat whose view of the game `player` gets now.
    fn playing_seat(&self, player: PlayerId) -> Option<Seat> {
        let id = self.members.require_seated(player).ok()?;
        if self.policy().shares_device() { self.device_holder() } else { self.series.seat_of(id) }
    }

    /// Logs that one member did something, to or for another or themselves.
    fn write_log(
        &mut self,
        by: MemberId,
        about: MemberId,
        what: EventKind<G::Rules>,
        now: TickContext,
    ) {
        self.append_to_log(LogEvent { by, about, named: Vec::new(), what }, now);
    }

    fn append_to_log(&mut self, event: LogEvent<MemberId, G::Rules>, now: TickContext) {
        self.log.push(event, now.at);
        self.drop_unreferenced_members();
    }

    /// Drops the members who have gone, once neither the log nor the last game names them.
    fn drop_unreferenced_members(&mut self) {
        self.members.drop_gone_unless(|id| self.series.seat_of(id).is_some() || self.log.names(id));
    }
}
