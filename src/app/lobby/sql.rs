//! Seeks, blocks and aborts. Each change to seeks returns whom they concern, to be published.

use jiff::Timestamp;
use rusqlite::{Params, params};

use super::presence::SeekCounts;
use super::{Abort, NewSeek, Parties, Seek, SeekSettings};
use crate::app::players::PlayerRef;
use crate::app::ratings::read_rating;
use crate::app::tables::AnyRules;
use crate::base::ids::{PlayerId, TableCode};
use crate::base::name::Name;
use crate::base::time::Moment;
use crate::db::columns::{Json, optional_json, timestamp};
use crate::db::{Db, DbResult};
use crate::games::Tempo;

/// The seeks that `clauses` select, with their posters' ratings as they stand `now`.
fn seeks(db: Db, clauses: &str, values: impl Params, now: Timestamp) -> DbResult<Vec<Seek>> {
    let sql = format!(
        "SELECT points, deviation, volatility, played_on, seeks.id, seeks.player, seeks.name,
             handle, kind, rules, seeks.pool, is_rated, target, target_name, is_declined, expires_on
         FROM seeks CROSS JOIN players ON players.id = seeks.player
             LEFT JOIN ratings USING (player, pool)
         {clauses}"
    );
    db.all(&sql, values, |row| {
        let target: Option<PlayerId> = row.get(12)?;
        let target_name = optional_json(row, 13)?;
        Ok(Seek {
            strength: read_rating(row, now)?.strength(),
            id: row.get(4)?,
            poster: row.get(5)?,
            name: optional_json(row, 6)?,
            handle: row.get(7)?,
            settings: SeekSettings {
                kind: row.get(8)?,
                rules: row.get(9)?,
                pool: row.get(10)?,
                is_rated: row.get(11)?,
            },
            target: target.map(|player| PlayerRef { player, name: target_name }),
            is_declined: row.get(14)?,
            expires_on: timestamp(row, 15)?,
        })
    })
}

pub fn all(db: Db, now: Timestamp) -> DbResult<Vec<Seek>> {
    seeks(db, "", [], now)
}

pub fn seek(db: Db, id: i64, now: Timestamp) -> DbResult<Option<Seek>> {
    Ok(seeks(db, "WHERE seeks.id = ?", [id], now)?.pop())
}

pub fn oldest_open(db: Db, tempo: Tempo, most: usize, now: Timestamp) -> DbResult<Vec<Seek>> {
    let clauses = "WHERE target IS NULL AND (expires_on IS NULL) = ? ORDER BY seeks.id LIMIT ?";
    seeks(db, clauses, params![tempo == Tempo::Live, most as u32], now)
}

pub fn open_by_rules(db: Db, rules: &AnyRules, now: Timestamp) -> DbResult<Vec<Seek>> {
    seeks(db, "WHERE target IS NULL AND rules = ? ORDER BY seeks.id", [rules], now)
}

/// The player's own seeks and the challenges to them, oldest first.
pub fn concerning(db: Db, player: PlayerId, now: Timestamp) -> DbResult<Vec<Seek>> {
    let clauses = "WHERE seeks.player = ?1 OR target = ?1 AND NOT is_declined ORDER BY +seeks.id";
    seeks(db, clauses, [player], now)
}

pub fn counts(db: Db, player: PlayerId) -> DbResult<SeekCounts> {
    let sql = "SELECT count(*), count(*) - count(expires_on),
                   (SELECT count(*) FROM seeks WHERE target = ?1 AND NOT is_declined)
               FROM seeks WHERE player = ?1";
    let counts = db.first(sql, [player], |row| {
        Ok(SeekCounts { own: row.get(0)?, live: row.get(1)?, challenges: row.get(2)? })
    })?;
    Ok(counts.unwrap_or_default())
}

pub fn count_open(db: Db, tempo: Tempo) -> DbResult<u32> {
    let sql = "SELECT count(*) FROM seeks WHERE target IS NULL AND (expires_on IS NULL) = ?";
    db.count(sql, [tempo == Tempo::Live])
}

/// The target of each seek from one address.
pub fn targets_from(db: Db, source: Option<i64>) -> DbResult<Vec<Option<PlayerId>>> {
    db.all("SELECT target FROM seeks WHERE source = ?", [source], |row| row.get(0))
}

fn parties(db: Db, sql: &str, values: impl Params) -> DbResult<Vec<Parties>> {
    db.all(sql, values, |row| Ok(Parties { poster: row.get(0)?, target: row.get(1)? }))
}

pub fn all_parties(db: Db) -> DbResult<Vec<Parties>> {
    parties(db, "SELECT player, target FROM seeks", [])
}

fn change(db: Db, sql: &str, values: impl Params) -> DbResult<Vec<Parties>> {
    parties(db, &format!("{sql} RETURNING player, target"), values)
}

pub fn add(
    db: Db,
    poster: PlayerId,
    SeekSettings { kind, rules, pool, is_rated }: &SeekSettings,
    NewSeek { name, target, .. }: &NewSeek,
    source: Option<i64>,
    expires_on: Option<Timestamp>,
) -> DbResult<Vec<Parties>> {
    let values = params![
        poster,
        name.as_ref().map(Json),
        kind,
        rules,
        pool,
        is_rated,
        target.as_ref().map(|target| target.player),
        target.as_ref().and_then(|target| target.name.as_ref()).map(Json),
        expires_on.map(Timestamp::as_second),
        source,
    ];
    change(db, "INSERT INTO seeks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, FALSE, ?, ?)", values)
}

pub fn delete(db: Db, id: i64) -> DbResult<Vec<Parties>> {
    change(db, "DELETE FROM seeks WHERE id = ?", [id])
}

pub fn delete_live(db: Db, player: PlayerId) -> DbResult<Vec<Parties>> {
    change(db, "DELETE FROM seeks WHERE player = ? AND expires_on IS NULL", [player])
}

pub fn delete_declined(db: Db, player: PlayerId) -> DbResult<Vec<Parties>> {
    change(db, "DELETE FROM seeks WHERE player = ? AND is_declined", [player])
}

pub fn delete_posted_by(db: Db, player: PlayerId) -> DbResult<Vec<Parties>> {
    change(db, "DELETE FROM seeks WHERE player = ?", [player])
}

pub fn delete_all_of(db: Db, player: PlayerId) -> DbResult<Vec<Parties>> {
    change(db, "DELETE FROM seeks WHERE player = ?1 OR target = ?1", [player])
}

pub fn delete_between(db: Db, players: [PlayerId; 2]) -> DbResult<Vec<Parties>> {
    change(db, "DELETE FROM seeks WHERE player IN (?1, ?2) AND target IN (?1, ?2)", players)
}

pub fn delete_open(db: Db) -> DbResult<Vec<Parties>> {
    change(db, "DELETE FROM seeks WHERE target IS NULL", [])
}

pub fn delete_expired(db: Db, now: Timestamp) -> DbResult<Vec<Parties>> {
    change(db, "DELETE FROM seeks WHERE expires_on <= ?", [now.as_second()])
}

pub fn delete_open_of_paused(db: Db, now: Timestamp) -> DbResult<Vec<Parties>> {
    let sql = "DELETE FROM seeks WHERE target IS NULL AND EXISTS (
                   SELECT 1 FROM aborts WHERE aborts.player = seeks.player AND paused_until > ?)";
    change(db, sql, [now.as_second()])
}

/// Gives the open seeks of one player to another, until that one has `most`.
pub fn hand_over(db: Db, from: PlayerId, to: PlayerId, most: usize) -> DbResult<Vec<Parties>> {
    let sql = "UPDATE seeks SET player = ?2 WHERE id IN (
                   SELECT id FROM seeks WHERE player = ?1 AND target IS NULL
                   LIMIT max(0, ?3 - (SELECT count(*) FROM seeks WHERE player = ?2)))";
    change(db, sql, params![from, to, most as u32])
}

/// Keeps a challenge only to tell its poster, until it `expires_on`.
pub fn decline(db: Db, id: i64, expires_on: Timestamp) -> DbResult<Vec<Parties>> {
    let sql = "UPDATE seeks SET is_declined = TRUE, expires_on = ? WHERE id = ?";
    change(db, sql, [expires_on.as_second(), id])
}

pub fn rename(db: Db, player: PlayerId, name: &Name) -> DbResult<Vec<Parties>> {
    for sql in [
        "UPDATE seeks SET name = ? WHERE player = ? AND name IS NOT NULL",
        "UPDATE seeks SET target_name = ? WHERE target = ? AND target_name IS NOT NULL",
        "UPDATE blocks SET name = ? WHERE blocked = ? AND name IS NOT NULL",
    ] {
        db.execute(sql, params![Json(name), player])?;
    }
    parties(db, "SELECT player, target FROM seeks WHERE player = ?1 OR target = ?1", [player])
}

/// The player's running game from the lobby by these `rules`, if it was dealt `since`.
pub fn paired_since(
    db: Db,
    player: PlayerId,
    rules: &AnyRules,
    since: Moment,
) -> DbResult<Option<TableCode>> {
    let sql = "SELECT code FROM listings JOIN tables USING (code) JOIN games ON key = game
               WHERE holder = ? AND listings.rules = ? AND stage < 2 AND started_at >= ?
                   AND room ->> 'mode' = 'paired'";
    db.first(sql, params![player, rules, since], |row| row.get(0))
}

pub fn blocked_either_way(db: Db, player: PlayerId) -> DbResult<Vec<PlayerId>> {
    let sql = "SELECT blocked FROM blocks WHERE player = ?1
               UNION SELECT player FROM blocks WHERE blocked = ?1";
    db.all(sql, [player], |row| row.get(0))
}

pub fn blocks(db: Db, player: PlayerId) -> DbResult<Vec<(i64, PlayerRef)>> {
    let sql = "SELECT number, blocked, name FROM blocks WHERE player = ? ORDER BY number";
    db.all(sql, [player], |row| {
        Ok((row.get(0)?, PlayerRef { player: row.get(1)?, name: optional_json(row, 2)? }))
    })
}

pub fn add_block(db: Db, player: PlayerId, blocked: &PlayerRef) -> DbResult<()> {
    let sql = "INSERT OR IGNORE INTO blocks SELECT NULL, ?, id, ? FROM players WHERE id = ?";
    db.execute(sql, params![player, blocked.name.as_ref().map(Json), blocked.player])
}

pub fn delete_block(db: Db, player: PlayerId, number: i64) -> DbResult<()> {
    db.execute("DELETE FROM blocks WHERE player = ? AND number = ?", params![player, number])
}

pub fn add_abort(db: Db, player: PlayerId, on: Timestamp, paused_until: Timestamp) -> DbResult<()> {
    let values = params![player, on.as_second(), paused_until.as_second()];
    db.execute("INSERT INTO aborts VALUES (?, ?, ?)", values)
}

pub fn aborts(db: Db, player: PlayerId) -> DbResult<Vec<Abort>> {
    let sql = "SELECT aborted_on, nullif(paused_until, aborted_on) FROM aborts WHERE player = ?
               ORDER BY aborted_on";
    db.all(sql, [player], |row| {
        Ok(Abort { on: timestamp(row, 0)?.unwrap_or_default(), paused_until: timestamp(row, 1)? })
    })
}

pub fn count_aborts(db: Db, player: PlayerId, since: Timestamp) -> DbResult<u32> {
    let sql = "SELECT count(*) FROM aborts WHERE player = ? AND aborted_on > ?";
    db.count(sql, params![player, since.as_second()])
}

pub fn paused_until(db: Db, player: PlayerId, now: Timestamp) -> DbResult<Option<Timestamp>> {
    let sql = "SELECT max(paused_until) FROM aborts WHERE player = ? AND paused_until > ?";
    Ok(db.first(sql, params![player, now.as_second()], |row| timestamp(row, 0))?.flatten())
}

pub fn delete_aborts(db: Db, until: Timestamp) -> DbResult<()> {
    db.execute("DELETE FROM aborts WHERE aborted_on <= ?", [until.as_second()])
}
