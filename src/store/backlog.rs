//! What a migration has left for a replay to fill in.

use super::{Db, StoreResult};
use crate::base::ids::{GameKey, TableCode};

/// A table with its last game, if it has had one, or a game alone.
pub struct Leftover {
    pub kind: String,
    pub table: Option<TableCode>,
    pub game: Option<GameKey>,
}

impl Db<'_> {
    pub fn backlog_size(self) -> StoreResult<u32> {
        Ok(self.first("SELECT count(*) FROM backlog", [], |row| row.get(0))?.unwrap_or_default())
    }

    pub fn take_from_backlog(self, most: u32) -> StoreResult<Vec<Leftover>> {
        let sql = "SELECT backlog.kind, code, key FROM backlog LEFT JOIN games ON id = game
                   ORDER BY number LIMIT ?";
        let taken = self.all(sql, [most], |row| {
            Ok(Leftover { kind: row.get(0)?, table: row.get(1)?, game: row.get(2)? })
        })?;
        let sql = "DELETE FROM backlog WHERE number < (SELECT min(number) FROM backlog) + ?";
        self.run(sql, [most])?;
        Ok(taken)
    }
}
