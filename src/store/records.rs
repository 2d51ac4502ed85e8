//! Records: what one person's games add up to.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rusqlite::params;

use super::columns::{Json, json, timestamp};
use super::{Db, StoreResult};
use crate::base::ids::{GameKey, RecordId, TableCode};
use crate::games::{SoloResult, Stored};

/// A record's solo games in one setup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    pub streak: u32,
    pub best_streak: u32,
    pub lost: u32,
    /// For each number of moves, the games won in that many.
    pub won_in: BTreeMap<u8, u32>,
}

impl Tally {
    pub fn won(&self) -> u32 {
        self.won_in.values().sum()
    }

    pub fn played(&self) -> u32 {
        self.won() + self.lost
    }

    pub fn count(&mut self, result: SoloResult) {
        match result {
            SoloResult::Won { moves } => {
                *self.won_in.entry(moves).or_default() += 1;
                self.streak += 1;
                self.best_streak = self.best_streak.max(self.streak);
            }
            SoloResult::Lost => {
                self.lost += 1;
                self.streak = 0;
            }
        }
    }

    fn read(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        Ok(Self {
            streak: row.get(0)?,
            best_streak: row.get(1)?,
            lost: row.get(2)?,
            won_in: json(row, 3)?,
        })
    }
}

/// A line in the list of a record's running games.
pub struct RunningRow {
    pub code: TableCode,
    pub kind: String,
    pub game: GameKey,
}

/// A line in the list of a record's finished games.
pub struct FinishedRow {
    pub id: i64,
    pub key: GameKey,
    pub kind: String,
    pub ended_on: Timestamp,
}

impl Db<'_> {
    pub fn tally(self, record: RecordId, kind: &str, setup: &str) -> StoreResult<Tally> {
        let sql = "SELECT streak, best_streak, lost, won_in FROM tallies WHERE record = ? AND kind = ? AND setup = ?";
        Ok(self.first(sql, params![record, kind, setup], Tally::read)?.unwrap_or_default())
    }

    /// Each setup that a record has played, as the rules of its latest game, with its tally.
    pub fn tallies<Rules: Stored>(
        self,
        record: RecordId,
        kind: &str,
    ) -> StoreResult<Vec<(Rules, Tally)>> {
        let sql = "SELECT streak, best_streak, lost, won_in, rules FROM tallies
                   WHERE record = ? AND kind = ? ORDER BY setup";
        self.all(sql, params![record, kind], |row| Ok((json(row, 4)?, Tally::read(row)?)))
    }

    pub fn put_tally(
        self,
        record: RecordId,
        (kind, setup): (&str, &str),
        rules: &impl Stored,
        tally: &Tally,
    ) -> StoreResult<()> {
        let Tally { streak, best_streak, lost, won_in } = tally;
        let sql = "INSERT OR REPLACE INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        self.run(
            sql,
            params![record, kind, setup, Json(rules), streak, best_streak, lost, Json(won_in)],
        )
        .map(drop)
    }

    pub fn solo_rules<Rules: Stored>(
        self,
        record: RecordId,
        kind: &str,
    ) -> StoreResult<Option<Rules>> {
        let sql = "SELECT rules FROM solo_rules WHERE record = ? AND kind = ?";
        self.first(sql, params![record, kind], |row| json(row, 0))
    }

    pub fn put_solo_rules(
        self,
        record: RecordId,
        kind: &str,
        rules: &impl Stored,
    ) -> StoreResult<()> {
        self.run(
            "INSERT OR REPLACE INTO solo_rules VALUES (?, ?, ?)",
            params![record, kind, Json(rules)],
        )
        .map(drop)
    }

    pub fn unfinished(
        self,
        record: RecordId,
        kind: &str,
        setup: &str,
    ) -> StoreResult<Option<TableCode>> {
        let sql = "SELECT code FROM unfinished WHERE record = ? AND kind = ? AND setup = ?";
        self.first(sql, params![record, kind, setup], |row| row.get(0))
    }

    pub fn add_unfinished(
        self,
        record: RecordId,
        kind: &str,
        setup: &str,
        code: TableCode,
    ) -> StoreResult<()> {
        self.run("INSERT INTO unfinished VALUES (?, ?, ?, ?)", params![record, kind, setup, code])
            .map(drop)
    }

    pub fn delete_unfinished(self, code: TableCode) -> StoreResult<()> {
        self.run("DELETE FROM unfinished WHERE code = ?", [code]).map(drop)
    }

    /// Every table at which a record is, or was, a member.
    pub fn tables_of(self, record: RecordId) -> StoreResult<Vec<TableCode>> {
        self.all("SELECT DISTINCT code FROM members WHERE record = ?", [record], |row| row.get(0))
    }

    /// The tables with a running game that a record has a seat at, latest first.
    pub fn running_tables(self, record: RecordId, most: u32) -> StoreResult<Vec<RunningRow>> {
        let sql = "SELECT DISTINCT code, tables.kind, key, games.id
                   FROM members JOIN tables USING (code) JOIN games ON key = tables.game
                   WHERE record = ? AND role ->> 'is' = 'seated' AND ended_on IS NULL
                   ORDER BY games.id DESC LIMIT ?";
        self.all(sql, params![record, most], |row| {
            Ok(RunningRow { code: row.get(0)?, kind: row.get(1)?, game: row.get(2)? })
        })
    }

    /// The table of a record's that still shows this game.
    pub fn table_showing(self, record: RecordId, game: GameKey) -> StoreResult<Option<TableCode>> {
        let sql = "SELECT code FROM members JOIN tables USING (code) WHERE record = ? AND game = ?";
        self.first(sql, params![record, game], |row| row.get(0))
    }

    /// A record's finished games with an id below `before`, latest first.
    pub fn finished_games(
        self,
        record: RecordId,
        before: i64,
        most: u32,
    ) -> StoreResult<Vec<FinishedRow>> {
        let sql = "SELECT game, key, kind, ended_on FROM players JOIN games ON id = game
                   WHERE record = ? AND game < ? AND ended_on IS NOT NULL
                   GROUP BY game ORDER BY game DESC LIMIT ?";
        self.all(sql, params![record, before, most], |row| {
            let ended_on = timestamp(row, 3)?.unwrap_or_default();
            Ok(FinishedRow { id: row.get(0)?, key: row.get(1)?, kind: row.get(2)?, ended_on })
        })
    }

    /// Deletes a record's tallies, its keepsakes and the finished games that no other record played
    /// in. In the games that stay, its player becomes `nobody`.
    pub fn delete_record(self, record: RecordId, nobody: &impl Stored) -> StoreResult<()> {
        self.run(
            "DELETE FROM games WHERE ended_on IS NOT NULL
               AND id IN (SELECT game FROM players WHERE record = ?1)
               AND NOT EXISTS (SELECT 1 FROM players WHERE game = id AND record <> ?1)",
            [record],
        )?;
        self.run(
            "UPDATE players SET who = ?, record = NULL WHERE record = ?",
            params![Json(nobody), record],
        )?;
        self.run("DELETE FROM keepsakes WHERE record = ?", [record])?;
        self.run("DELETE FROM tallies WHERE record = ?", [record])?;
        self.run("DELETE FROM solo_rules WHERE record = ?", [record]).map(drop)
    }
}
