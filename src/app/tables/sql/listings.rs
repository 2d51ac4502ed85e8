//! Each table as a line in the list of each player who has a seat there.

use rusqlite::params;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};

use crate::app::tables::waiting::Waiting;
use crate::app::tables::{AnyRules, ListedTable};
use crate::base::ids::{PlayerId, TableCode};
use crate::base::time::Moment;
use crate::db::columns::{Json, json, optional_json};
use crate::db::{Db, DbResult};
use crate::games::{Game, Tempo};
use crate::table::{Listing, Stage, Table};

impl FromSql for Stage {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        let stages = [Self::YourMove, Self::TheirMove, Self::WaitingRoom, Self::BetweenGames];
        let number = value.as_i64()?;
        stages
            .into_iter()
            .find(|&stage| stage as i64 == number)
            .ok_or(FromSqlError::OutOfRange(number))
    }
}

/// Writes a table's lines. If it `may_have_lost_a_player`, the old ones are cleared first. So are
/// those of a table between games, which may have left some players' lists.
pub fn put<G: Game>(db: Db, table: &Table<G>, may_have_lost_a_player: bool) -> DbResult<()> {
    if may_have_lost_a_player || !table.is_running() {
        db.execute("DELETE FROM listings WHERE code = ?", [table.code()])?;
    }
    let sql = "INSERT INTO listings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
               ON CONFLICT DO UPDATE
               SET stage = ?4, flag_at = ?5, from_at = ?6, rules = ?7, glance = ?8, prompt = ?9";
    for Listing { player, stage, prompt, flag_at, since, rules, summary } in table.listings() {
        db.execute(
            sql,
            params![
                player,
                table.code(),
                G::KIND,
                stage as u8,
                flag_at,
                since,
                Json(rules),
                Json(summary),
                prompt.map(Json)
            ],
        )?;
    }
    Ok(())
}

/// The player's tables in no order: all, or those that have a prompt for them, or those with none.
pub fn of(db: Db, player: PlayerId, has_prompt: Option<bool>) -> DbResult<Vec<ListedTable>> {
    let sql = "SELECT code, kind, stage, flag_at, from_at, rules, glance, prompt FROM listings
               WHERE holder = ? AND coalesce((prompt IS NOT NULL) = ?, TRUE)";
    db.all(sql, params![player, has_prompt], |row| {
        Ok(ListedTable {
            code: row.get(0)?,
            kind: row.get(1)?,
            stage: row.get(2)?,
            flag_at: row.get(3)?,
            since: row.get(4)?,
            rules: row.get(5)?,
            summary: json(row, 6)?,
            prompt: optional_json(row, 7)?,
        })
    })
}

pub fn changed_since(db: Db, player: PlayerId, since: Moment) -> DbResult<Vec<TableCode>> {
    db.all(
        "SELECT code FROM listings WHERE holder = ? AND from_at >= ?",
        params![player, since],
        |row| row.get(0),
    )
}

pub fn has_running_game(db: Db, player: PlayerId) -> DbResult<bool> {
    let sql = "SELECT 1 FROM listings WHERE holder = ? AND stage <= ?";
    db.exists(sql, params![player, Stage::TheirMove as u8])
}

/// A table with a game under way, as much as can be told without loading it.
pub struct RunningGame {
    pub code: TableCode,
    pub kind: String,
    pub tempo: Option<Tempo>,
    pub is_rated: bool,
}

pub fn running_games(db: Db, player: PlayerId) -> DbResult<Vec<RunningGame>> {
    let sql = "SELECT code, listings.kind, rules, json_valid(room) AND room ->> 'is_rated' IS TRUE
               FROM listings JOIN tables USING (code) WHERE holder = ? AND stage <= ?";
    db.all(sql, params![player, Stage::TheirMove as u8], |row| {
        let (code, kind, rules, is_rated): (_, String, AnyRules, _) = row.try_into()?;
        Ok(RunningGame { code, tempo: rules.tempo(&kind), kind, is_rated })
    })
}

pub fn count_live_rated_games(db: Db, player: PlayerId) -> DbResult<usize> {
    let games = running_games(db, player)?;
    Ok(games.iter().filter(|game| game.is_rated && game.tempo == Some(Tempo::Live)).count())
}

pub fn holders(db: Db, code: TableCode) -> DbResult<Vec<PlayerId>> {
    db.all("SELECT holder FROM listings WHERE code = ?", [code], |row| row.get(0))
}

pub fn count_waiting(db: Db, player: PlayerId, except: Option<TableCode>) -> DbResult<Waiting> {
    let sql = "SELECT count(prompt), total(stage <> ?3) > 0, total(stage = ?4) > 0 FROM listings
               WHERE holder = ?1 AND code IS NOT ?2";
    let values = params![player, except, Stage::YourMove as u8, Stage::WaitingRoom as u8];
    let waiting = db.first(sql, values, |row| {
        Ok(Waiting {
            prompting: row.get(0)?,
            awaits_others: row.get(1)?,
            has_open_room: row.get(2)?,
        })
    })?;
    Ok(waiting.unwrap_or_default())
}
