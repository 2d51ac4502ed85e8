//! Finished games, and the queue of those that wait to be assessed.

use jiff::Timestamp;
use rusqlite::params;

use super::AssessmentScope;
use crate::base::ids::GameKey;
use crate::db::columns::timestamp;
use crate::db::{Db, DbResult};
use crate::games::Assessment;

/// How many of a player's games are looked at for any that wait.
const LATEST_GAMES: u32 = 20;

/// The game's kind and when it ended, if it has.
pub fn finished(db: Db, key: GameKey) -> DbResult<Option<(String, Timestamp)>> {
    let sql = "SELECT kind, ended_on FROM games WHERE key = ? AND ended_on IS NOT NULL";
    db.first(sql, [key], |row| Ok((row.get(0)?, timestamp(row, 1)?.unwrap_or_default())))
}

pub fn enqueue(db: Db, game: GameKey) -> DbResult<()> {
    db.execute("INSERT OR IGNORE INTO unassessed SELECT id, TRUE FROM games WHERE key = ?", [game])
}

/// The next games of `scope` to assess, with their kinds.
pub fn queued(db: Db, scope: AssessmentScope, most: u32) -> DbResult<Vec<(GameKey, String)>> {
    match scope {
        AssessmentScope::All => next_in_queue(db, most),
        AssessmentScope::Player(player) => {
            let sql = "SELECT key, kind FROM (
                           SELECT DISTINCT ended_on, game FROM history WHERE player = ?
                           ORDER BY ended_on DESC, game DESC LIMIT ?)
                       CROSS JOIN unassessed USING (game) CROSS JOIN games ON id = game LIMIT ?";
            db.all(sql, params![player, LATEST_GAMES, most], |row| row.try_into())
        }
        AssessmentScope::Contest(contest) => {
            let sql = "SELECT DISTINCT key, kind FROM entrants
                       CROSS JOIN entries ON entrant = entrants.id
                           CROSS JOIN unassessed USING (game) CROSS JOIN games ON games.id = game
                       WHERE contest = ? LIMIT ?";
            db.all(sql, params![contest, most], |row| row.try_into())
        }
    }
}

/// Games left by a migration go when no others wait.
fn next_in_queue(db: Db, most: u32) -> DbResult<Vec<(GameKey, String)>> {
    let sql = "SELECT key, kind FROM unassessed CROSS JOIN games ON id = game
               WHERE is_new ORDER BY game LIMIT ?";
    let new = db.all(sql, [most], |row| row.try_into())?;
    if !new.is_empty() {
        return Ok(new);
    }
    let sql = "SELECT key, kind FROM unassessed CROSS JOIN games ON id = game
               ORDER BY game DESC LIMIT ?";
    db.all(sql, [most], |row| row.try_into())
}

/// Takes a game off the queue, and says whether it was there. Two scopes may hold the same game.
pub fn dequeue(db: Db, game: GameKey) -> DbResult<bool> {
    let sql = "DELETE FROM unassessed WHERE game = (SELECT id FROM games WHERE key = ?)";
    Ok(db.count_changed(sql, [game])? > 0)
}

pub fn put_skills(db: Db, game: GameKey, assessments: &[Assessment]) -> DbResult<()> {
    let sql = "UPDATE participants SET lost = ?, lucky = ?
               WHERE game = (SELECT id FROM games WHERE key = ?) AND seat = ?";
    for Assessment { seat, skill, .. } in assessments {
        if let Some(skill) = skill {
            db.execute(sql, params![skill.lost, skill.lucky, game, seat])?;
        }
    }
    Ok(())
}
