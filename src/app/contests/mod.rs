//! Contests: rounds that entrants play, and one table of standings. A daily, a challenge and an
//! event are three ways to start one, and any game can have them.
//!
//! `model` is a contest as it is stored, `format` and `tournament` its rules as pure functions, and
//! `director` what applies them. A deal leaves this folder only once the asker can no longer
//! play it.

mod challenges;
mod daily;
mod deals;
mod director;
mod entrants;
mod event_view;
mod events;
mod fixtures;
mod format;
mod group_points;
mod hosting;
mod live;
mod model;
mod ranking;
mod reminders;
mod results;
mod roster;
mod scoreboard;
mod sql;
mod streak;
#[cfg(test)]
mod tests;
mod tournament;

use std::collections::HashMap;
use std::hash::RandomState;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

pub use challenges::{ChallengeView, Rival};
pub use daily::{DailyView, DayResults, Today, enter_daily_in_chat};
pub(super) use director::{close, on_assessed, on_game_ended};
pub use entrants::EntrantRef;
pub use event_view::{
    Admission, EntrantView, EventStage, EventView, FinishedEntry, PairingView, SideView,
};
pub use events::MAX_EVENT_ENTRANTS;
pub use format::{Format, Order, Points, Standing, Tiebreak};
pub use group_points::{GroupLine, GroupStandings};
pub use hosting::HOST_AWAY;
pub use live::LiveEvent;
pub use model::{Contestant, EntrantRole, EntryOutcome, Plan, Progress};
pub use ranking::DayStandings;
pub use reminders::Reminder;
pub use results::ResultSlip;
pub(super) use roster::on_member_changed;
pub use scoreboard::Scoreboard;
pub(super) use sql::{copy_entries, hand_over_entries, hosts_with_claims, people_in, round_of};
pub use streak::Streak;

use super::claims::WhichClaimError;
use super::tables::{AnyRules, TableRegistry};
use crate::base::ids::{GameKey, GroupKey, PlayerId, TableCode};
use crate::base::name::Name;
use crate::db::{Db, DbResult};
use crate::runtime::{Error, Memo, RefusalReason, Services, Topic, Transaction};
use crate::table::{ContestId, RoundId};
use model::Entry;

/// How many of a player's or a group's contests are listed.
const LISTED: u32 = 10;

#[derive(Clone)]
pub struct Contests {
    services: Services,
    tables: TableRegistry,
    /// The contests that someone is looking at.
    watched: Arc<Mutex<HashMap<ContestId, Weak<scoreboard::SharedContest>>>>,
    live: Arc<Memo<live::LiveEntrants>>,
    rankings: Arc<ranking::Rankings>,
    /// They turn a round into the seed of its puzzles, which nobody else can work out.
    secret_keys: RandomState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestError {
    NoSuchContest,
    /// The fields name a game or a variant that has none.
    NoSuchDaily,
    /// The asker may still play the deal of the game that they asked for.
    NotPlayedYet(ContestId),
    /// Only one's own finished solo game can become a challenge, and only in some games.
    NoChallenge,
    GameRunning,
    Full {
        most: usize,
    },
    NameTaken,
    DoorClosed,
    Barred,
    NotEntered,
    NotHost,
    NobodyThere,
    RoundRunning,
    NoRoundRunning,
    EventOver,
    EventRunning,
    NeedsName,
    /// The event belongs to a group, which the asker is not in.
    NotMember,
    NotGroupAdmin,
    /// A round needs two who play.
    TooFew,
    /// A round robin has begun, and has no free place.
    ScheduleIsFixed,
    NoRoundToSitOut,
    NoSuchPairing,
    ImpossibleScores,
    /// They are taken only once the host has confirmed them.
    UnusualScores,
    /// Someone who has been paired asks for another's place.
    AlreadyIn,
    WhichClaim,
    /// A seat cannot change hands while its rated game runs.
    RatedGame,
    /// A host has done something too lately for a vote to go on without one.
    HostIsHere,
    /// The engines were too busy to make a round's puzzles in time.
    DealNotReady,
    /// None can be made by these rules, as for a language that has no word list.
    NoPuzzles,
    /// Only a round of the same deal that has yet to begin can have rules of its own.
    RoundIsFixed,
}

impl RefusalReason for ContestError {}

impl From<WhichClaimError> for Error<ContestError> {
    fn from(_: WhichClaimError) -> Self {
        ContestError::WhichClaim.into()
    }
}

type ContestResult<T> = Result<T, Error<ContestError>>;

/// Where an entrant's game is to be found.
#[derive(Clone, Copy)]
pub enum AttemptLocation {
    Table(TableCode),
    Review(GameKey),
}

/// An event or a challenge in a list.
pub struct ListedContest {
    pub id: ContestId,
    pub kind: String,
    pub rules: AnyRules,
    pub format: Format,
    pub is_at_own_pace: bool,
    pub entrants: u32,
    pub has_begun: bool,
    pub is_over: bool,
}

impl Entry {
    fn location(self) -> Result<AttemptLocation, ContestError> {
        let review = self.game.map(AttemptLocation::Review);
        self.table.map(AttemptLocation::Table).or(review).ok_or(ContestError::NoSuchContest)
    }
}

impl Contests {
    pub fn new(services: Services, tables: TableRegistry) -> Self {
        let live = Arc::new(Memo::new(services.topics.subscribe(Topic::Events)));
        Self {
            services,
            tables,
            watched: Arc::default(),
            live,
            rankings: Arc::default(),
            secret_keys: RandomState::new(),
        }
    }

    /// The events and challenges that the player hosts or has entered, the last to be used first.
    pub async fn of(&self, player: PlayerId) -> DbResult<Vec<ListedContest>> {
        self.services.read(move |db| sql::contests_of(db, player, LISTED)).await
    }

    /// The round that a game was played in, if it was in any.
    pub async fn round_of(&self, game: GameKey) -> DbResult<Option<RoundId>> {
        self.services.read(move |db| sql::round_of(db, game)).await
    }

    /// A group's events, the last to be used first.
    pub async fn of_group(&self, group: GroupKey) -> DbResult<Vec<ListedContest>> {
        self.services.read(move |db| sql::events_of_group(db, group, LISTED)).await
    }
}

/// The contest that keeps a game from `player`, who may still play its deal. A timed round keeps
/// its games from everyone until it ends, since its entrants sit in one room.
pub(super) fn withheld_by(db: Db, player: PlayerId, game: GameKey) -> DbResult<Option<ContestId>> {
    // In a tournament, each pair has a deal of its own.
    let Some((id, 0)) = sql::pairing_of(db, game)? else { return Ok(None) };
    let is_public = match sql::round(db, id)? {
        Some(round) if round.ends_at.is_some() || round.is_over => round.is_over,
        _ => sql::entry(db, id, &Contestant::Player(player))?
            .is_some_and(|own| own.outcome.is_some()),
    };
    Ok((!is_public).then_some(id.contest))
}

/// Whether a game was played between two in a tournament, whose standings show how well.
pub(super) fn is_tournament_game(db: Db, game: GameKey) -> DbResult<bool> {
    Ok(sql::pairing_of(db, game)?.is_some_and(|(_, pairing)| pairing > 0))
}

pub(super) fn exists(db: Db, id: ContestId) -> DbResult<bool> {
    Ok(sql::settings(db, id)?.is_some())
}

/// Gives a player `name` in each contest where they have one.
pub(super) fn rename(tx: &Transaction, player: PlayerId, name: &Name) -> DbResult<()> {
    for contest in sql::rename(tx.db, player, name)? {
        tx.notify(Topic::Contest(contest));
    }
    Ok(())
}

/// Takes a banned player out of the coming rounds of their events, and out of hosting their own.
pub(super) fn expel(tx: &Transaction, tables: &TableRegistry, player: PlayerId) -> DbResult<()> {
    sql::events_hosted_by(tx.db, player)?.into_iter().for_each(|id| tx.notify(Topic::Contest(id)));
    tx.notify(Topic::Events);
    entrants::withdraw_everywhere(tx, tables, player)
}

/// Takes the name of someone who is being deleted out of all standings. In a tournament their
/// results stand.
pub(super) fn forget(tx: &Transaction, tables: &TableRegistry, who: &Contestant) -> DbResult<()> {
    if let Contestant::Player(player) = who {
        expel(tx, tables, *player)?;
    }
    sql::forget(tx.db, who)?
        .into_iter()
        .try_for_each(|contest| director::direct(tx, tables, contest))
}

/// Closes all events of a group.
pub(super) fn close_group(tx: &Transaction, tables: &TableRegistry, key: GroupKey) -> DbResult<()> {
    let events = sql::events_of_group(tx.db, key, u32::MAX)?;
    events.into_iter().try_for_each(|event| close(tx, tables, event.id))
}
