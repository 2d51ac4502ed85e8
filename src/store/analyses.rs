//! The stored results of jobs.

use rusqlite::params;

use super::{Db, StoreResult};
use crate::base::ids::GameKey;

impl Db<'_> {
    /// The result for `game`, or with `None` for the whole site.
    pub fn analysis(self, game: Option<GameKey>, key: &str) -> StoreResult<Option<Vec<u8>>> {
        let sql = "SELECT content FROM analyses WHERE game IS (SELECT id FROM games WHERE key = ?) AND key = ?";
        self.first(sql, params![game, key], |row| row.get(0))
    }

    /// Stores a result, unless its game has gone. Games' results that have `kept` bytes stored after them are dropped.
    pub fn put_analysis(
        self,
        game: Option<GameKey>,
        key: &str,
        content: &[u8],
        kept: u32,
    ) -> StoreResult<()> {
        let sql = "INSERT OR REPLACE INTO analyses
            SELECT coalesce((SELECT max(upto) FROM analyses), 0) + length(?1) + 1, id, ?2, ?1
            FROM (SELECT id FROM games WHERE key = ?3 UNION ALL SELECT NULL WHERE ?3 IS NULL)";
        self.run(sql, params![content, key, game])?;
        let sql = "DELETE FROM analyses WHERE upto <= (SELECT max(upto) FROM analyses) - ? AND +game IS NOT NULL";
        self.run(sql, [kept]).map(drop)
    }
}
