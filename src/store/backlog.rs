//! What a migration has left for a replay to fill in.

use super::{Db, StoreResult};
use crate::base::ids::{GameKey, TableCode};

impl Db<'_> {
    /// How many games and tables are left.
    pub fn backlog(self) -> StoreResult<u32> {
        let sql =
            "SELECT (SELECT count(*) FROM games_to_sum_up) + (SELECT count(*) FROM tables_to_list)";
        Ok(self.first(sql, [], |row| row.get(0))?.unwrap_or_default())
    }

    /// Takes some finished games off the backlog, and gives their keys and kinds.
    pub fn take_games_to_sum_up(self, most: u32) -> StoreResult<Vec<(GameKey, String)>> {
        let sql = "SELECT key, kind FROM (SELECT game FROM games_to_sum_up LIMIT ?) JOIN games ON id = game";
        let games = self.all(sql, [most], |row| row.try_into())?;
        self.run(
            "DELETE FROM games_to_sum_up WHERE game IN (SELECT game FROM games_to_sum_up LIMIT ?)",
            [most],
        )?;
        Ok(games)
    }

    /// Takes some tables off the backlog, and gives their codes and kinds.
    pub fn take_tables_to_list(self, most: u32) -> StoreResult<Vec<(TableCode, String)>> {
        let sql = "SELECT code, kind FROM (SELECT code FROM tables_to_list LIMIT ?) JOIN tables USING (code)";
        let tables = self.all(sql, [most], |row| row.try_into())?;
        self.run(
            "DELETE FROM tables_to_list WHERE code IN (SELECT code FROM tables_to_list LIMIT ?)",
            [most],
        )?;
        Ok(tables)
    }
}
