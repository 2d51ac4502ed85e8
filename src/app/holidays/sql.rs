//! Each player's latest holiday, and how many days they have taken in its year.

use rusqlite::params;

use crate::base::ids::PlayerId;
use crate::base::time::Moment;
use crate::db::{Db, DbResult};

pub fn days_taken(db: Db, player: PlayerId, year: i16) -> DbResult<u32> {
    db.count("SELECT days FROM holidays WHERE player = ? AND year = ?", params![player, year])
}

pub fn back_at(db: Db, player: PlayerId) -> DbResult<Option<Moment>> {
    db.first("SELECT back_at FROM holidays WHERE player = ?", [player], |row| row.get(0))
}

pub fn put(db: Db, player: PlayerId, year: i16, days: u32, back_at: Moment) -> DbResult<()> {
    let sql = "INSERT OR REPLACE INTO holidays VALUES (?, ?, ?, ?)";
    db.execute(sql, params![player, year, days, back_at])
}
