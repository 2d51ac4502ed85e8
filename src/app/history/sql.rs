//! Finished games by player, tallies and achievements.

use jiff::Timestamp;
use rusqlite::{Row, params};

use super::{KeptGame, MAX_KEPT_GAMES, PastGame, PastPlayer, SavedAchievement, Tally};
use crate::app::tables::{AchievementEarned, AnyRules};
use crate::base::ids::{GameKey, PlayerId};
use crate::db::columns::{Json, json, optional_json, skill, timestamp};
use crate::db::{Db, DbResult};
use crate::games::{Achievement, Seat, SoloResult, Stored, same_deal_kind};

/// Puts a game that has ended in the history of each who played it.
pub fn add_game(db: Db, key: GameKey) -> DbResult<()> {
    let sql = "INSERT INTO history SELECT player, ended_on, game, seat, kind
               FROM games JOIN participants ON game = id WHERE key = ? AND player IS NOT NULL";
    db.execute(sql, [key])
}

/// Who has a game in their history, each with their seat in it.
pub fn owners(db: Db, key: GameKey) -> DbResult<Vec<(PlayerId, Seat)>> {
    db.all(
        "SELECT player, seat FROM games JOIN history ON game = id WHERE key = ? ORDER BY seat",
        [key],
        |row| row.try_into(),
    )
}

pub fn past_games(
    db: Db,
    player: PlayerId,
    kind: Option<&str>,
    before: Option<i64>,
    most: u32,
) -> DbResult<Vec<PastGame>> {
    let sql = "SELECT id, key, games.kind, own.ended_on, reason, coalesce(rules, ''),
                   (SELECT contest FROM entries JOIN entrants ON entrants.id = entrant
                    WHERE entries.game = own.game)
               FROM history AS own CROSS JOIN games ON id = game
               WHERE player = ?1 AND (?2 IS NULL OR own.kind IN (?2, ?5)) AND (own.ended_on, game)
                   < (coalesce((SELECT ended_on FROM games WHERE id = ?3), 1 << 62), ?3)
               GROUP BY own.ended_on, game ORDER BY own.ended_on DESC, game DESC LIMIT ?4";
    let mut games = db.all(
        sql,
        params![player, kind, before.unwrap_or(i64::MAX), most, kind.and_then(same_deal_kind)],
        |row| {
            Ok(PastGame {
                id: row.get(0)?,
                key: row.get(1)?,
                kind: row.get(2)?,
                ended_on: timestamp(row, 3)?.unwrap_or_default(),
                reason: optional_json(row, 4)?,
                rules: row.get(5)?,
                contest: row.get(6)?,
                players: Vec::new(),
            })
        },
    )?;
    let sql = "SELECT who, place, coalesce(score, 0), lost, lucky,
                   seat IN (SELECT seat FROM history WHERE player = ?1 AND ended_on = ?2
                   AND game = ?3)
               FROM participants WHERE game = ?3 ORDER BY seat";
    for game in &mut games {
        game.players = db.all(sql, params![player, game.ended_on.as_second(), game.id], |row| {
            Ok(PastPlayer {
                who: json(row, 0)?,
                place: row.get(1)?,
                score: row.get(2)?,
                skill: skill(row, 3)?,
                is_own: row.get(5)?,
            })
        })?;
    }
    Ok(games)
}

pub fn games_to_download(
    db: Db,
    player: PlayerId,
    before: i64,
    most: u32,
) -> DbResult<Vec<(i64, GameKey, String)>> {
    let sql = "SELECT game, key, games.kind FROM history CROSS JOIN games ON id = game
               WHERE player = ? AND game < ? GROUP BY game ORDER BY game DESC LIMIT ?";
    db.all(sql, params![player, before, most], |row| row.try_into())
}

fn read_tally(row: &Row) -> rusqlite::Result<Tally> {
    Ok(Tally {
        streak: row.get(0)?,
        best_streak: row.get(1)?,
        lost: row.get(2)?,
        won_in: json(row, 3)?,
    })
}

pub fn tally(db: Db, player: PlayerId, kind: &str, setup: &str) -> DbResult<Tally> {
    let sql = "SELECT streak, best_streak, lost, won_in FROM tallies
               WHERE player = ? AND kind = ? AND setup = ?";
    Ok(db.all(sql, params![player, kind, setup], read_tally)?.into_iter().sum())
}

pub fn tallies<R: Stored>(db: Db, player: PlayerId, kind: &str) -> DbResult<Vec<(R, Tally)>> {
    // With `max`, SQLite takes `rules` from the player's own row, if there is one.
    let sql = "SELECT setup, rules, max(source = player) FROM tallies
               WHERE player = ? AND kind = ? GROUP BY setup ORDER BY setup";
    let setups =
        db.all(sql, params![player, kind], |row| Ok((row.get::<_, String>(0)?, json(row, 1)?)))?;
    setups.into_iter().map(|(setup, rules)| Ok((rules, tally(db, player, kind, &setup)?))).collect()
}

/// The game goes in the player's own row, which takes the running streak over from any other.
pub fn count_solo_game(
    db: Db,
    player: PlayerId,
    kind: &str,
    setup: &str,
    rules: &AnyRules,
    result: SoloResult,
) -> DbResult<()> {
    let sql = "SELECT streak, best_streak, lost, won_in FROM tallies
               WHERE player = ?1 AND kind = ?2 AND setup = ?3 AND source = ?1";
    let mut own = db.first(sql, params![player, kind, setup], read_tally)?.unwrap_or_default();
    own.streak = tally(db, player, kind, setup)?.streak;
    own.count(result);
    db.execute(
        "UPDATE tallies SET streak = 0 WHERE player = ? AND kind = ? AND setup = ?",
        params![player, kind, setup],
    )?;
    let values = params![
        player,
        kind,
        setup,
        player,
        rules,
        own.streak,
        own.best_streak,
        own.lost,
        Json(&own.won_in)
    ];
    db.execute("INSERT OR REPLACE INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", values)
}

/// Keeps an achievement, unless one of its name is there and worth as much.
pub fn put_achievement(db: Db, event: &AchievementEarned, now: Timestamp) -> DbResult<()> {
    let Achievement { shelf, name, worth, content, .. } = &event.achievement;
    let sql = "INSERT INTO keepsakes VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
               SET worth = ?4, content = ?5, game = ?6, saved_on = ?7 WHERE worth < ?4";
    db.execute(
        sql,
        params![event.player, shelf, name, worth, Json(content), event.key, now.as_second()],
    )
}

pub fn achievements<Content: Stored>(
    db: Db,
    player: PlayerId,
    shelf: &str,
    from: &str,
    most: u32,
) -> DbResult<Vec<SavedAchievement<Content>>> {
    let sql = "SELECT name, worth, content, key, saved_on
               FROM keepsakes LEFT JOIN games ON key = game AND ended_on IS NOT NULL
               WHERE player = ? AND shelf = ? AND name >= ? ORDER BY name LIMIT ?";
    db.all(sql, params![player, shelf, from, most], |row| {
        Ok(SavedAchievement {
            name: row.get(0)?,
            worth: row.get(1)?,
            content: json(row, 2)?,
            game: row.get(3)?,
            saved_on: timestamp(row, 4)?.unwrap_or_default(),
        })
    })
}

pub fn count_achievements(db: Db, player: PlayerId, shelf: &str) -> DbResult<u32> {
    db.count(
        "SELECT count(*) FROM keepsakes WHERE player = ? AND shelf = ?",
        params![player, shelf],
    )
}

/// Adds the games, tallies and achievements of `from` to those of `to`. Doing it again adds only
/// what is new. A game that `to` has already, perhaps from the other side, stays as it is.
pub fn copy(db: Db, from: PlayerId, to: PlayerId) -> DbResult<()> {
    copy_kept(db, from, to)?;
    for sql in [
        "INSERT INTO history SELECT ?2, ended_on, game, seat, kind FROM history
         WHERE player = ?1 AND game NOT IN (SELECT game FROM history WHERE player = ?2)",
        "INSERT INTO tallies
         SELECT ?2, kind, setup, source, rules, streak, best_streak, lost, won_in FROM tallies
         WHERE player = ?1 AND source <> ?2
         ON CONFLICT DO UPDATE SET (rules, streak, best_streak, lost, won_in)
             = (excluded.rules, excluded.streak, excluded.best_streak, excluded.lost,
             excluded.won_in)
         WHERE (lost, won_in) <> (excluded.lost, excluded.won_in)",
        "INSERT INTO keepsakes
         SELECT ?2, shelf, name, worth, content, game, saved_on FROM keepsakes WHERE player = ?1
         ON CONFLICT DO UPDATE SET (worth, content, game, saved_on)
             = (excluded.worth, excluded.content, excluded.game, excluded.saved_on)
         WHERE worth < excluded.worth",
    ] {
        db.execute(sql, [from, to])?;
    }
    Ok(())
}

pub fn count_kept_besides(db: Db, player: PlayerId, record: &str) -> DbResult<u32> {
    let sql = "SELECT count(*) FROM kept_games WHERE player = ? AND record <> ?";
    db.count(sql, params![player, record])
}

pub fn put_kept(
    db: Db,
    player: PlayerId,
    kind: &str,
    record: &str,
    content: &impl Stored,
    now: Timestamp,
) -> DbResult<()> {
    let sql = "INSERT INTO kept_games VALUES (NULL, ?1, ?2, ?3, ?4, ?5)
               ON CONFLICT DO UPDATE SET content = ?4";
    db.execute(sql, params![player, kind, record, Json(content), now.as_second()])
}

pub fn kept<Content: Stored>(
    db: Db,
    player: PlayerId,
    kind: &str,
) -> DbResult<Vec<KeptGame<Content>>> {
    let sql = "SELECT id, record, content, saved_on FROM kept_games
               WHERE player = ? AND kind = ? ORDER BY id";
    db.all(sql, params![player, kind], |row| {
        Ok(KeptGame {
            id: row.get(0)?,
            record: row.get(1)?,
            content: json(row, 2)?,
            saved_on: timestamp(row, 3)?.unwrap_or_default(),
        })
    })
}

pub fn has_kept(db: Db, player: PlayerId, kind: &str) -> DbResult<bool> {
    db.exists("SELECT 1 FROM kept_games WHERE player = ? AND kind = ?", params![player, kind])
}

pub fn delete_kept(db: Db, player: PlayerId, id: i64) -> DbResult<()> {
    db.execute("DELETE FROM kept_games WHERE player = ? AND id = ?", params![player, id])
}

/// Gives `to` the kept games of `from`, as far as they have room.
fn copy_kept(db: Db, from: PlayerId, to: PlayerId) -> DbResult<()> {
    let sql = "INSERT OR IGNORE INTO kept_games
               SELECT NULL, ?2, kind, record, content, saved_on FROM kept_games WHERE player = ?1
               ORDER BY id DESC
               LIMIT max(0, ?3 - (SELECT count(*) FROM kept_games WHERE player = ?2))";
    db.execute(sql, params![from, to, MAX_KEPT_GAMES])
}
