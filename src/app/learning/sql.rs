//! Each player's levels and lessons.

use rusqlite::params;

use super::Steps;
use crate::base::ids::PlayerId;
use crate::db::{Db, DbResult};

/// With the position that last moved it.
pub(super) fn level(db: Db, player: PlayerId, kind: &str) -> DbResult<Option<(Steps, String)>> {
    let sql = "SELECT steps, position FROM puzzle_levels WHERE player = ? AND kind = ?";
    db.first(sql, params![player, kind], |row| Ok((Steps(row.get(0)?), row.get(1)?)))
}

pub(super) fn put_level(
    db: Db,
    player: PlayerId,
    kind: &str,
    Steps(steps): Steps,
    position: &str,
) -> DbResult<()> {
    let sql = "REPLACE INTO puzzle_levels VALUES (?, ?, ?, ?)";
    db.execute(sql, params![player, kind, steps, position])
}

pub(super) fn lessons(db: Db, player: PlayerId, kind: &str) -> DbResult<Vec<String>> {
    let sql = "SELECT slug FROM lessons_done WHERE player = ? AND kind = ?";
    db.all(sql, params![player, kind], |row| row.get(0))
}

pub(super) fn add_lesson(db: Db, player: PlayerId, kind: &str, slug: &str) -> DbResult<()> {
    db.execute("INSERT OR IGNORE INTO lessons_done VALUES (?, ?, ?)", params![player, kind, slug])
}

/// Gives `to` the lessons of `from`, and their level in each game where `to` has none.
pub fn copy(db: Db, from: PlayerId, to: PlayerId) -> DbResult<()> {
    let sql = "INSERT OR IGNORE INTO lessons_done
               SELECT ?2, kind, slug FROM lessons_done WHERE player = ?1";
    db.execute(sql, [from, to])?;
    let sql = "INSERT OR IGNORE INTO puzzle_levels
               SELECT ?2, kind, steps, position FROM puzzle_levels WHERE player = ?1";
    db.execute(sql, [from, to])
}
