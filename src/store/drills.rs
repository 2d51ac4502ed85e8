//! Each record's drills, and when they are due.

use jiff::civil::Date;
use rusqlite::params;

use super::columns::date;
use super::{Db, StoreResult};
use crate::base::ids::RecordId;

#[derive(Clone)]
pub struct DueDrill {
    /// The kind of game, and the position as that game writes it.
    pub kind: String,
    pub position: String,
    pub due: Date,
    /// How many times in a row it has been got right.
    pub run: u8,
}

impl Db<'_> {
    /// The first to be due comes first.
    pub fn drills(self, record: RecordId) -> StoreResult<Vec<DueDrill>> {
        self.all(
            "SELECT kind, position, due, run FROM drills WHERE record = ? ORDER BY due, number",
            [record],
            |row| {
                Ok(DueDrill {
                    kind: row.get(0)?,
                    position: row.get(1)?,
                    due: date(row, 2)?,
                    run: row.get(3)?,
                })
            },
        )
    }

    /// Adds a drill or moves it. Of more than `most`, those that are due last make way.
    pub fn put_drill(self, record: RecordId, drill: &DueDrill, most: u32) -> StoreResult<()> {
        let DueDrill { kind, position, due, run } = drill;
        let sql = "INSERT INTO drills VALUES (NULL, ?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET due = ?4, run = ?5";
        self.run(sql, params![record, kind, position, due.to_string(), run])?;
        let sql = "DELETE FROM drills WHERE number IN
            (SELECT number FROM drills WHERE record = ? ORDER BY due, number LIMIT -1 OFFSET ?)";
        self.run(sql, params![record, most]).map(drop)
    }
}
