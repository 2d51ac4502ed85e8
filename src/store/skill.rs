//! Games that wait to be assessed, and the skill that was found in them.

use rusqlite::params;

use super::{Db, StoreResult};
use crate::base::ids::GameKey;
use crate::games::{Assessment, Skill};

/// Reads the columns `lost, lucky`.
pub(super) fn read_skill(row: &rusqlite::Row, column: usize) -> rusqlite::Result<Option<Skill>> {
    let (lost, lucky): (Option<_>, Option<_>) = (row.get(column)?, row.get(column + 1)?);
    Ok(lost.zip(lucky).map(|(lost, lucky)| Skill { lost, lucky }))
}

impl Db<'_> {
    pub fn await_assessment(self, game: GameKey) -> StoreResult<()> {
        self.run(
            "INSERT OR IGNORE INTO unassessed SELECT id, TRUE FROM games WHERE key = ?",
            [game],
        )
        .map(drop)
    }

    /// The next games to assess, and whether they have newly ended.
    pub fn unassessed(self, most: u32) -> StoreResult<(Vec<GameKey>, bool)> {
        let sql = "SELECT key FROM unassessed CROSS JOIN games ON id = game WHERE is_new ORDER BY game LIMIT ?";
        let new = self.all(sql, [most], |row| row.get(0))?;
        if !new.is_empty() {
            return Ok((new, true));
        }
        let sql =
            "SELECT key FROM unassessed CROSS JOIN games ON id = game ORDER BY game DESC LIMIT ?";
        Ok((self.all(sql, [most], |row| row.get(0))?, false))
    }

    pub fn put_assessments(self, game: GameKey, assessments: &[Assessment]) -> StoreResult<()> {
        let sql = "UPDATE participants SET lost = ?, lucky = ? WHERE game = (SELECT id FROM games WHERE key = ?) AND seat = ?";
        for Assessment { seat, skill, .. } in assessments {
            if let Some(skill) = skill {
                self.run(sql, params![skill.lost, skill.lucky, game, seat])?;
            }
        }
        self.run("DELETE FROM unassessed WHERE game = (SELECT id FROM games WHERE key = ?)", [game])
            .map(drop)
    }
}
