//! Tables, with their members and logs.

pub mod games;
pub mod listings;
pub mod solo;

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Row, params};

use super::handle::Revision;
use crate::base::ids::{GameKey, PlayerId, TableCode};
use crate::db::columns::{Json, json};
use crate::db::{Db, DbResult};
use crate::games::Game;
use crate::table::{Member, Table, log};

/// Tables and events share one set of codes, so that a typed code leads to one place.
pub fn is_code_taken(db: Db, code: TableCode) -> DbResult<bool> {
    db.exists(
        "SELECT 1 FROM tables WHERE code = ?1 UNION ALL SELECT 1 FROM contests WHERE id = ?1",
        [code],
    )
}

pub fn kind(db: Db, code: TableCode) -> DbResult<Option<String>> {
    db.first("SELECT kind FROM tables WHERE code = ?", [code], |row| row.get(0))
}

pub(super) fn revision(db: Db, code: TableCode) -> DbResult<Option<i64>> {
    db.first("SELECT revision FROM tables WHERE code = ?", [code], |row| row.get(0))
}

pub(super) fn load<G: Game>(db: Db, code: TableCode) -> DbResult<Option<Revision<G>>> {
    let sql = "SELECT room, game, revision FROM tables WHERE code = ? AND kind = ?";
    let read = |row: &Row| Ok((json(row, 0)?, row.get::<_, Option<GameKey>>(1)?, row.get(2)?));
    let Some((state, game, number)) = db.first(sql, params![code, G::KIND], read)? else {
        return Ok(None);
    };
    let latest = game.map(|key| games::load_match(db, key)).transpose()?.flatten();
    let events =
        db.all("SELECT entry FROM log WHERE code = ? ORDER BY number", [code], |row| json(row, 0))?;
    let table = Table::restore(code, state, members(db, code)?, events, latest);
    Ok(Some(Revision { number, table: Arc::new(table) }))
}

pub fn load_table<G: Game>(db: Db, code: TableCode) -> DbResult<Option<Arc<Table<G>>>> {
    Ok(load(db, code)?.map(|saved| saved.table))
}

fn members(db: Db, code: TableCode) -> DbResult<Vec<Member>> {
    let sql = "SELECT id, who, role, player, password, played, won FROM members
               WHERE code = ? ORDER BY id";
    db.all(sql, [code], |row| {
        Ok(Member {
            id: row.get(0)?,
            who: json(row, 1)?,
            role: json(row, 2)?,
            player: row.get(3)?,
            password: row.get(4)?,
            played: row.get(5)?,
            won: row.get(6)?,
        })
    })
}

pub(super) fn add(db: Db, code: TableCode, kind: &str) -> DbResult<()> {
    db.execute("INSERT INTO tables (code, kind, room) VALUES (?, ?, '')", params![code, kind])
}

/// Writes all of a table but its game.
pub(super) fn update<G: Game>(
    db: Db,
    old: Option<&Table<G>>,
    new: &Revision<G>,
    expires_on: Option<Timestamp>,
) -> DbResult<()> {
    let table = &*new.table;
    let code = table.code();
    let sql = "UPDATE tables SET room = ?, game = ?, revision = ? WHERE code = ?";
    db.execute(sql, params![Json(table), table.game_key(), new.number, code])?;
    // An expiry may be an hour stale, so that most moves leave its index alone.
    let stale_seconds = if table.is_running() { 3_600 } else { 0 };
    let sql = "UPDATE tables SET expires_on = ?2 WHERE code = ?1
                   AND NOT coalesce(?2 - expires_on BETWEEN 0 AND ?3, expires_on IS ?2)";
    db.execute(sql, params![code, expires_on.map(Timestamp::as_second), stale_seconds])?;

    let diff = table.diff(old);
    for id in &diff.dropped_members {
        db.execute("DELETE FROM members WHERE code = ? AND id = ?", params![code, id])?;
    }
    for Member { id, who, role, player, password, played, won } in &diff.changed_members {
        let values = params![code, id, Json(who), Json(role), player, password, played, won];
        db.execute("INSERT OR REPLACE INTO members VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)?;
    }
    for (number, event) in &diff.new_events {
        db.execute("INSERT INTO log VALUES (?, ?, ?)", params![code, number, Json(event)])?;
        db.execute(
            "DELETE FROM log WHERE code = ? AND number <= ? - ?",
            params![code, number, log::KEPT],
        )?;
    }
    let have_members_changed = !diff.changed_members.is_empty() || !diff.dropped_members.is_empty();
    listings::put(db, table, have_members_changed)
}

/// Deletes a table. If its game never ended, that goes too.
pub(super) fn delete(db: Db, code: TableCode) -> DbResult<()> {
    let sql = "DELETE FROM games
               WHERE ended_on IS NULL AND key = (SELECT game FROM tables WHERE code = ?)";
    db.execute(sql, [code])?;
    db.execute("DELETE FROM tables WHERE code = ?", [code])
}

pub(super) fn expired(db: Db, now: Timestamp, most: u32) -> DbResult<Vec<TableCode>> {
    db.all(
        "SELECT code FROM tables WHERE expires_on <= ? LIMIT ?",
        params![now.as_second(), most],
        |row| row.get(0),
    )
}

/// Gives a running game of format 1 the `retention` that it would have now.
pub fn correct_retention(
    db: Db,
    code: TableCode,
    retention: Option<SignedDuration>,
) -> DbResult<()> {
    let sql = "UPDATE tables SET expires_on = unixepoch() + ? WHERE code = ?";
    db.execute(sql, params![retention.map(|time| time.as_secs()), code])
}

/// Every table at which a player is or was a member, with its game.
pub(super) fn tables_of(db: Db, player: PlayerId) -> DbResult<Vec<(TableCode, String)>> {
    let sql = "SELECT DISTINCT code, kind FROM members JOIN tables USING (code) WHERE player = ?";
    db.all(sql, [player], |row| row.try_into())
}

/// The tables at which the player has a seat and a rematch is on offer, with their games.
pub(super) fn offering_rematch(db: Db, player: PlayerId) -> DbResult<Vec<(TableCode, String)>> {
    let sql = "SELECT code, kind FROM members JOIN tables USING (code)
               WHERE player = ? AND json_valid(room) AND json_array_length(room, '$.offers') > 0";
    db.all(sql, [player], |row| row.try_into())
}

/// The table that still shows this game, if the player has a seat there.
pub fn showing(db: Db, player: PlayerId, game: GameKey) -> DbResult<Option<TableCode>> {
    let sql = "SELECT code FROM members JOIN tables USING (code)
               WHERE player = ? AND game = ? AND role ->> 'is' = 'seated'";
    db.first(sql, params![player, game], |row| row.get(0))
}
