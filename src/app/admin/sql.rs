//! Who is an admin and what they have done, the notice, reports, and the search for players.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::params;

use super::{AuditAction, AuditEntry, Person, Report};
use crate::app::players::{self, PlayerRef};
use crate::base::ids::{DeviceId, LinkId, PlayerId, TableCode};
use crate::db::columns::{Json, glob_containing, json, plain_name, timestamp};
use crate::db::{Db, DbResult};

const AUDIT_ENTRIES_KEPT: u32 = 1_000;
const MAX_NAMES: u32 = 20;

pub fn add_link(db: Db, link: LinkId, valid_for: Duration) -> DbResult<()> {
    db.execute("DELETE FROM admin_links WHERE expires_on <= unixepoch()", [])?;
    db.execute(
        "INSERT INTO admin_links VALUES (?, NULL, unixepoch() + ?)",
        params![link, valid_for.as_secs() as i64],
    )
}

/// Whether the link has neither been used nor expired.
pub fn is_link_valid(db: Db, link: LinkId) -> DbResult<bool> {
    let sql =
        "SELECT 1 FROM admin_links WHERE id = ? AND device IS NULL AND expires_on > unixepoch()";
    db.exists(sql, [link])
}

/// Lets `device` in for its `session`, and says whether the link was good for that.
pub fn use_link(db: Db, link: LinkId, device: DeviceId, session: Duration) -> DbResult<bool> {
    let sql = "UPDATE admin_links SET device = ?, expires_on = unixepoch() + ?
               WHERE id = ? AND device IS NULL AND expires_on > unixepoch()";
    Ok(db.count_changed(sql, params![device, session.as_secs() as i64, link])? == 1)
}

pub fn is_admin(db: Db, device: DeviceId) -> DbResult<bool> {
    db.exists("SELECT 1 FROM admin_links WHERE device = ? AND expires_on > unixepoch()", [device])
}

pub fn delete_links(db: Db) -> DbResult<()> {
    db.execute("DELETE FROM admin_links", [])
}

pub fn add_to_audit_log(db: Db, action: AuditAction, subject: Option<&str>) -> DbResult<()> {
    db.execute(
        "INSERT INTO admin_log VALUES (NULL, unixepoch(), ?, ?)",
        params![Json(action), subject],
    )?;
    db.execute(
        "DELETE FROM admin_log WHERE number <= last_insert_rowid() - ?",
        [AUDIT_ENTRIES_KEPT],
    )
}

/// The latest first.
pub fn audit_log(db: Db, most: u32) -> DbResult<Vec<AuditEntry>> {
    db.all(
        "SELECT done_on, deed, subject FROM admin_log ORDER BY number DESC LIMIT ?",
        [most],
        |row| {
            Ok(AuditEntry {
                done_on: timestamp(row, 0)?.unwrap_or_default(),
                action: json(row, 1)?,
                subject: row.get(2)?,
            })
        },
    )
}

pub fn notice(db: Db) -> DbResult<Option<String>> {
    db.first("SELECT text FROM notice", [], |row| row.get(0))
}

pub fn set_notice(db: Db, text: Option<&str>) -> DbResult<()> {
    db.execute("DELETE FROM notice", [])?;
    db.execute("INSERT INTO notice SELECT ?1 WHERE ?1 IS NOT NULL", [text])
}

/// Adds a report. A player can report another only once, and nobody who has been deleted.
///
/// Beyond `kept` reports, one is deleted from the largest group that has the same subject or the
/// same reporter. A flood of reports therefore pushes out only its own.
pub fn add_report(
    db: Db,
    player: PlayerId,
    reporter: PlayerId,
    name: &str,
    kept: u32,
) -> DbResult<()> {
    let sql = "INSERT OR REPLACE INTO reports SELECT id, ?, ? FROM players WHERE id = ?";
    db.execute(sql, params![reporter, name, player])?;
    let sql = "DELETE FROM reports WHERE rowid IN (
                   SELECT rowid FROM reports
                   ORDER BY count(*) OVER (PARTITION BY player)
                       + count(reporter) OVER (PARTITION BY reporter), rowid DESC
                   LIMIT -1 OFFSET ?)";
    db.execute(sql, [kept])
}

/// The most reported first.
pub fn reports(db: Db, most: u32) -> DbResult<Vec<Report>> {
    let sql = "SELECT player, name, count(*) FROM reports GROUP BY player, name
               ORDER BY count(*) DESC, max(rowid) DESC LIMIT ?";
    db.all(sql, [most], |row| {
        Ok(Report { player: row.get(0)?, name: row.get(1)?, reporters: row.get(2)? })
    })
}

pub fn delete_reports(db: Db, player: PlayerId) -> DbResult<()> {
    db.execute("DELETE FROM reports WHERE player = ?", [player])
}

/// Each name in use, with its player.
macro_rules! with_names {
    ($query:literal) => {
        concat!(
            "WITH names (player, name) AS (
                 SELECT id, name ->> '$' FROM players
                 UNION ALL SELECT player, who ->> 'name' FROM members
                 UNION ALL SELECT player, name FROM entrants
                 UNION ALL SELECT player, name FROM group_members) ",
            $query
        )
    };
}

pub fn person(db: Db, player: PlayerId) -> DbResult<Option<Person>> {
    let sql = "SELECT handle, made_on FROM players WHERE id = ?";
    let Some((handle, made_on)) =
        db.first(sql, [player], |row| Ok((row.get(0)?, timestamp(row, 1)?)))?
    else {
        return Ok(None);
    };
    let sql = with_names!(
        "SELECT DISTINCT name FROM names WHERE player = ? AND name IS NOT NULL LIMIT ?"
    );
    Ok(Some(Person {
        player,
        handle,
        made_on,
        names: db.all(sql, params![player, MAX_NAMES], |row| row.get(0))?,
        is_banned: players::sql::is_banned(db, player)?,
        is_reported: db.exists("SELECT 1 FROM reports WHERE player = ?", [player])?,
    }))
}

/// Those with a handle or a name that holds `part`, in any case.
pub fn find_players(db: Db, part: &str, most: u32) -> DbResult<Vec<PlayerId>> {
    let sql = with_names!(
        "SELECT player
         FROM (SELECT id AS player, handle AS name FROM players UNION ALL SELECT * FROM names)
         WHERE name GLOB ? AND player IS NOT NULL
         GROUP BY player ORDER BY min(length(name)) LIMIT ?"
    );
    db.all(sql, params![glob_containing(part), most], |row| row.get(0))
}

/// The people who are or were at a table, or at its door.
pub fn people_at(db: Db, code: TableCode) -> DbResult<Vec<PlayerRef>> {
    let sql = "SELECT player, who ->> 'name' FROM members
               WHERE code = ? AND player IS NOT NULL ORDER BY id";
    db.all(sql, [code], |row| Ok(PlayerRef { player: row.get(0)?, name: plain_name(row, 1)? }))
}

/// Whether the player has a seat in a running game with another person.
pub fn is_playing_someone(db: Db, player: PlayerId) -> DbResult<bool> {
    let sql = "SELECT 1 FROM listings AS own JOIN members USING (code)
               WHERE own.holder = ?1 AND own.stage < 2 AND player <> ?1
               AND role ->> 'is' = 'seated'";
    db.exists(sql, [player])
}

// `nopeek status` does not migrate, so the counts below are of a database of any `format`.

pub fn count_players(db: Db, format: i64) -> DbResult<u32> {
    let sql = match format {
        1 => "SELECT count(DISTINCT record) FROM players",
        2 => "SELECT count(*) FROM records",
        // A device of format 1 may be a second row beside the placeholder for its history.
        _ => {
            "SELECT count(*) FROM players WHERE made_on IS NOT NULL OR id IN (SELECT player
             FROM old_links)"
        }
    };
    db.count(sql, [])
}

pub fn count_new_players(db: Db, format: i64, from: Timestamp, until: Timestamp) -> DbResult<u32> {
    match format {
        1 => Ok(0),
        _ => db.count(
            "SELECT count(*) FROM players WHERE made_on >= ? AND made_on < ?",
            [from.as_second(), until.as_second()],
        ),
    }
}

pub fn count_ended_games(db: Db, from: Timestamp, until: Timestamp) -> DbResult<u32> {
    db.count(
        "SELECT count(*) FROM games WHERE ended_on >= ? AND ended_on < ?",
        [from.as_second(), until.as_second()],
    )
}

pub fn count_running_games(db: Db) -> DbResult<u32> {
    db.count("SELECT count(*) FROM games WHERE ended_on IS NULL", [])
}
