//! Each player's drills, and when they are due.

use rusqlite::params;

use super::{DueDrill, MAX_DRILLS};
use crate::base::ids::PlayerId;
use crate::db::columns::date;
use crate::db::{Db, DbResult};

/// The first to be due comes first.
pub fn of(db: Db, player: PlayerId) -> DbResult<Vec<DueDrill>> {
    let sql = "SELECT kind, position, due, run, game FROM drills
               WHERE player = ? ORDER BY due, number";
    db.all(sql, [player], |row| {
        Ok(DueDrill {
            kind: row.get(0)?,
            position: row.get(1)?,
            due: date(row, 2)?,
            run: row.get(3)?,
            game: row.get(4)?,
        })
    })
}

/// Adds a drill, or moves it.
pub fn put(db: Db, player: PlayerId, drill: &DueDrill) -> DbResult<()> {
    let DueDrill { kind, position, due, run, game } = drill;
    let sql = "INSERT INTO drills VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6)
               ON CONFLICT DO UPDATE SET due = ?4, run = ?5, game = coalesce(?6, game)";
    db.execute(sql, params![player, kind, position, due.to_string(), run, game])?;
    trim(db, player)
}

pub fn copy(db: Db, from: PlayerId, to: PlayerId) -> DbResult<()> {
    let sql = "INSERT OR IGNORE INTO drills
               SELECT NULL, ?2, kind, position, due, run, game FROM drills WHERE player = ?1
               ORDER BY number";
    db.execute(sql, [from, to])?;
    trim(db, to)
}

fn trim(db: Db, player: PlayerId) -> DbResult<()> {
    let sql = "DELETE FROM drills WHERE number IN (
                   SELECT number FROM drills WHERE player = ? ORDER BY due, number
                   LIMIT -1 OFFSET ?)";
    db.execute(sql, params![player, MAX_DRILLS])
}
