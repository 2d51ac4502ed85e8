//! Games: how each was dealt, who played, and its events in order. They outlast their tables.

use jiff::Timestamp;
use rusqlite::params;

use super::columns::{Json, json, timestamp};
use super::{Db, StoreResult};
use crate::base::ids::{GameKey, RecordId};
use crate::base::uptime::Moment;
use crate::games::{Seat, Stored};

pub struct GameRow<Deal> {
    pub deal: Deal,
    pub started_at: Moment,
    pub ended_on: Option<Timestamp>,
}

#[derive(Clone)]
pub struct EventRow<Event> {
    pub at: Moment,
    pub mover: Option<Seat>,
    pub event: Event,
}

pub struct PlayerRow<Who> {
    pub seat: Seat,
    pub who: Who,
    pub record: Option<RecordId>,
}

impl Db<'_> {
    pub fn add_game(
        self,
        key: GameKey,
        kind: &str,
        deal: &impl Stored,
        at: Moment,
    ) -> StoreResult<()> {
        let sql = "INSERT INTO games (key, kind, deal, started_at) VALUES (?, ?, ?, ?)";
        self.run(sql, params![key, kind, Json(deal), at]).map(drop)
    }

    pub fn put_player(self, key: GameKey, player: &PlayerRow<impl Stored>) -> StoreResult<()> {
        let sql = "INSERT OR REPLACE INTO players SELECT id, ?, ?, ? FROM games WHERE key = ?";
        self.run(sql, params![player.seat, Json(&player.who), player.record, key]).map(drop)
    }

    pub fn add_event(
        self,
        key: GameKey,
        number: u32,
        row: &EventRow<impl Stored>,
    ) -> StoreResult<()> {
        let sql = "INSERT INTO events SELECT id, ?, ?, ?, ? FROM games WHERE key = ?";
        self.run(sql, params![number, row.at, row.mover, Json(&row.event), key]).map(drop)
    }

    pub fn end_game(self, key: GameKey, on: Timestamp) -> StoreResult<()> {
        self.run("UPDATE games SET ended_on = ? WHERE key = ?", params![on.as_second(), key])
            .map(drop)
    }

    pub fn delete_game(self, key: GameKey) -> StoreResult<()> {
        self.run("DELETE FROM games WHERE key = ?", [key]).map(drop)
    }

    /// The kind of the game with this key, if it is over.
    pub fn finished_kind(self, key: GameKey) -> StoreResult<Option<String>> {
        let sql = "SELECT kind FROM games WHERE key = ? AND ended_on IS NOT NULL";
        self.first(sql, [key], |row| row.get(0))
    }

    pub fn game<Deal: Stored>(
        self,
        key: GameKey,
        kind: &str,
    ) -> StoreResult<Option<GameRow<Deal>>> {
        let sql = "SELECT deal, started_at, ended_on FROM games WHERE key = ? AND kind = ?";
        self.first(sql, params![key, kind], |row| {
            Ok(GameRow {
                deal: json(row, 0)?,
                started_at: row.get(1)?,
                ended_on: timestamp(row, 2)?,
            })
        })
    }

    pub fn events<Event: Stored>(self, key: GameKey) -> StoreResult<Vec<EventRow<Event>>> {
        let sql = "SELECT at, mover, event FROM events JOIN games ON id = game WHERE key = ? ORDER BY number";
        self.all(sql, [key], |row| {
            Ok(EventRow { at: row.get(0)?, mover: row.get(1)?, event: json(row, 2)? })
        })
    }

    pub fn players<Who: Stored>(self, key: GameKey) -> StoreResult<Vec<PlayerRow<Who>>> {
        let sql = "SELECT seat, who, record FROM players JOIN games ON id = game WHERE key = ? ORDER BY seat";
        self.all(sql, [key], |row| {
            Ok(PlayerRow { seat: row.get(0)?, who: json(row, 1)?, record: row.get(2)? })
        })
    }
}
