//! The stored results of jobs.

use rusqlite::params;

use super::{Db, StoreResult};
use crate::base::ids::GameKey;

impl Db<'_> {
    pub fn analysis(self, game: GameKey, key: &str) -> StoreResult<Option<Vec<u8>>> {
        let sql = "SELECT content FROM analyses JOIN games ON id = game WHERE games.key = ? AND analyses.key = ?";
        self.first(sql, params![game, key], |row| row.get(0))
    }

    /// Stores a result if its game is still there, and drops those that have `kept` bytes stored after them.
    pub fn put_analysis(
        self,
        game: GameKey,
        key: &str,
        content: &[u8],
        kept: u32,
    ) -> StoreResult<()> {
        let sql = "INSERT OR REPLACE INTO analyses
                   SELECT coalesce((SELECT max(upto) FROM analyses), 0) + length(?1) + 1, id, ?2, ?1 FROM games WHERE key = ?3";
        self.run(sql, params![content, key, game])?;
        self.run("DELETE FROM analyses WHERE upto <= (SELECT max(upto) FROM analyses) - ?", [kept])
            .map(drop)
    }
}
