//! Contests: rounds that entrants play, and one table of standings. A daily, a challenge and an
//! event are three ways to start one, and any game can have them.
//!
//! `model` is a contest as it is stored, `format` its rules as pure functions, and `director` what
//! applies them. A deal leaves this folder only once the asker can no longer play it.

mod challenges;
mod daily;
mod director;
mod event_view;
mod events;
mod format;
mod live;
mod model;
mod ranking;
mod scoreboard;
mod sql;
mod streak;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

pub use challenges::{ChallengeView, Rival};
pub use daily::{DailyView, DayResults, enter_daily_in_chat};
pub(super) use director::{close, on_assessed, on_game_ended};
pub use event_view::{EntrantView, EventStage, EventView, FinishedEntry};
pub use events::{EventPlan, MAX_EVENT_ENTRANTS};
pub use format::{Order, Standing};
pub use live::LiveEvent;
pub use model::{Contestant, Progress};
pub use ranking::DayStandings;
pub use scoreboard::Scoreboard;
pub(super) use sql::{copy_entries, hand_over_entries, people_in, round_of};
pub use streak::Streak;

use super::tables::{AnyRules, TableRegistry};
use crate::base::ids::{GameKey, PlayerId, TableCode};
use crate::base::name::Name;
use crate::db::{Db, DbResult};
use crate::runtime::{Memo, RefusalReason, Services, Topic, Transaction};
use crate::table::ContestId;
use model::Entry;

/// How many of a player's events and challenges are listed.
const LISTED: u32 = 10;

#[derive(Clone)]
pub struct Contests {
    services: Services,
    tables: TableRegistry,
    /// The contests that someone is looking at.
    watched: Arc<Mutex<HashMap<ContestId, Weak<scoreboard::SharedContest>>>>,
    live: Arc<Memo<live::LiveEntrants>>,
    rankings: Arc<ranking::Rankings>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestError {
    NoSuchContest,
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
}

impl RefusalReason for ContestError {}

/// Where an entrant's game is to be found.
#[derive(Clone, Copy)]
pub enum AttemptLocation {
    Table(TableCode),
    Review(GameKey),
}

/// An event or a challenge in a player's list.
pub struct ListedContest {
    pub id: ContestId,
    pub kind: String,
    pub rules: AnyRules,
    pub entrants: u32,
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
        Self { services, tables, watched: Arc::default(), live, rankings: Arc::default() }
    }

    /// The events and challenges that the player hosts or has entered, the last to be used first.
    pub async fn of(&self, player: PlayerId) -> DbResult<Vec<ListedContest>> {
        self.services.read(move |db| sql::contests_of(db, player, LISTED)).await
    }
}

/// The contest that keeps a game from `player`, who may still play its deal. A timed round keeps
/// its games from everyone until it ends, since its entrants sit in one room.
pub(super) fn withheld_by(db: Db, player: PlayerId, game: GameKey) -> DbResult<Option<ContestId>> {
    let Some(id) = sql::round_of(db, game)? else { return Ok(None) };
    let is_public = match sql::round(db, id)? {
        Some(round) if round.ends_at.is_some() => round.is_over,
        _ => sql::entry(db, id, &Contestant::Player(player))?
            .is_some_and(|own| own.progress.is_done()),
    };
    Ok((!is_public).then_some(id.contest))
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

/// Takes someone who is being deleted out of all standings. Their results stay, with no name.
pub(super) fn forget(tx: &Transaction, tables: &TableRegistry, who: &Contestant) -> DbResult<()> {
    sql::forget(tx.db, who)?
        .into_iter()
        .try_for_each(|contest| director::direct(tx, tables, contest))
}
