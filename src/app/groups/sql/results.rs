//! What a group's members have played: their points, their games and their scores.

use jiff::civil::Date;
use rusqlite::params;

use crate::app::groups::{GroupPoints, HeadToHead, WatchableGame};
use crate::base::ids::{GameKey, GroupKey, PlayerId};
use crate::base::time::Moment;
use crate::db::columns::{Json, json, optional_date};
use crate::db::{Db, DbResult};
use crate::table::{Spectators, Stage};

pub fn add_points(db: Db, member: i64, period: &str, points: GroupPoints) -> DbResult<()> {
    let sql = "INSERT INTO group_points VALUES (?1, ?2, ?3, ?4)
               ON CONFLICT DO UPDATE SET points = points + ?3, skill_points = skill_points + ?4";
    db.execute(sql, params![member, period, points.by_result, points.by_skill])
}

pub fn totals(db: Db, key: GroupKey, period: &str) -> DbResult<Vec<(i64, GroupPoints)>> {
    let sql = "SELECT id, points, skill_points FROM group_members
               CROSS JOIN group_points ON member = id AND period = ? WHERE group_key = ?";
    db.all(sql, params![period, key], |row| {
        Ok((row.get(0)?, GroupPoints { by_result: row.get(1)?, by_skill: row.get(2)? }))
    })
}

/// The first date whose dailies are not in the group's totals, if there may be any.
pub fn open_from(db: Db, key: GroupKey) -> DbResult<Option<Date>> {
    let sql = "SELECT open_from FROM groups WHERE key = ?";
    Ok(db.first(sql, [key], |row| optional_date(row, 0))?.flatten())
}

pub fn set_open_from(db: Db, key: GroupKey, date: Option<Date>) -> DbResult<()> {
    let date = date.map(|date| date.to_string());
    db.execute("UPDATE groups SET open_from = ? WHERE key = ?", params![date, key])
}

/// Opens the days `from` a date in those of the player's groups that have none open, and returns
/// those groups.
pub fn open_days(db: Db, player: PlayerId, from: Date) -> DbResult<Vec<GroupKey>> {
    let sql = "UPDATE groups SET open_from = ? WHERE open_from IS NULL
                   AND key IN (SELECT group_key FROM group_members WHERE player = ?) RETURNING key";
    db.all(sql, params![from.to_string(), player], |row| row.get(0))
}

/// Adds to the score of `player` against `opponent`, in each group that they share.
pub fn add_head_to_head(
    db: Db,
    player: PlayerId,
    opponent: PlayerId,
    HeadToHead { wins, draws, losses }: HeadToHead,
) -> DbResult<()> {
    let sql = r#"INSERT INTO head_to_head SELECT own.id, other.id, ?3, ?4, ?5
                 FROM group_members AS own JOIN group_members AS other USING (group_key)
                 WHERE own.player = ?1 AND own.role IN ('"admin"', '"member"')
                     AND other.player = ?2 AND other.role IN ('"admin"', '"member"')
                 ON CONFLICT DO UPDATE
                 SET wins = wins + ?3, draws = draws + ?4, losses = losses + ?5"#;
    db.execute(sql, params![player, opponent, wins, draws, losses])
}

pub fn correct_head_to_head(
    db: Db,
    member: i64,
    opponent: i64,
    before: HeadToHead,
    after: HeadToHead,
) -> DbResult<()> {
    let sql = "INSERT INTO head_to_head VALUES (?1, ?2, ?3, ?4, ?5)
               ON CONFLICT DO UPDATE SET wins = max(wins - ?6, 0) + ?3,
                   draws = max(draws - ?7, 0) + ?4, losses = max(losses - ?8, 0) + ?5";
    let HeadToHead { wins, draws, losses } = after;
    let values = (member, opponent, wins, draws, losses, before.wins, before.draws, before.losses);
    db.execute(sql, values)
}

pub fn head_to_head(db: Db, member: i64) -> DbResult<Vec<(i64, HeadToHead)>> {
    let sql = "SELECT opponent, wins, draws, losses FROM head_to_head
               WHERE member = ? AND wins + draws + losses > 0";
    db.all(sql, [member], |row| {
        let (opponent, wins, draws, losses) = row.try_into()?;
        Ok((opponent, HeadToHead { wins, draws, losses }))
    })
}

pub fn add_game(db: Db, key: GroupKey, game: GameKey) -> DbResult<()> {
    let sql = "INSERT OR IGNORE INTO group_games SELECT groups.key, id FROM groups, games
               WHERE groups.key = ? AND games.key = ?";
    db.execute(sql, params![key, game])
}

/// Adds a game to each group that has all of its so many `people` as members.
pub fn add_game_of_members(db: Db, game: GameKey, people: usize) -> DbResult<()> {
    let sql = r#"INSERT OR IGNORE INTO group_games SELECT group_key, game FROM games
                 CROSS JOIN participants ON game = games.id CROSS JOIN group_members USING (player)
                 WHERE key = ? AND role IN ('"admin"', '"member"')
                 GROUP BY group_key HAVING count(*) = ?"#;
    db.execute(sql, params![game, people as i64])
}

pub fn games(
    db: Db,
    key: GroupKey,
    before: i64,
    most: u32,
) -> DbResult<Vec<(i64, GameKey, String)>> {
    let sql = "SELECT game, key, kind FROM group_games CROSS JOIN games ON id = game
               WHERE group_key = ? AND game < ? ORDER BY game DESC LIMIT ?";
    db.all(sql, params![key, before, most], |row| row.try_into())
}

/// Those between members first, and then the last to begin. An order by the last move would tell of
/// hidden ones.
pub fn watchable_games(
    db: Db,
    key: GroupKey,
    solo_since: Moment,
    most: u32,
) -> DbResult<Vec<WatchableGame>> {
    let sql = r#"SELECT code, listings.kind, listings.rules, json_group_array(name)
                 FROM group_members CROSS JOIN listings ON holder = player
                     CROSS JOIN tables USING (code) CROSS JOIN games ON key = tables.game
                 WHERE group_key = ? AND role IN ('"admin"', '"member"') AND stage <= ?
                     AND json_valid(room) AND room -> '$.settings.watch' = ?
                 GROUP BY code
                 HAVING count(*) = (SELECT count(*) FROM listings WHERE code = tables.code)
                     AND (count(*) > 1 OR started_at >= ?)
                 ORDER BY count(*) > 1 DESC, games.id DESC LIMIT ?"#;
    let values = params![key, Stage::TheirMove as u8, Json(Spectators::Anyone), solo_since, most];
    db.all(sql, values, |row| {
        Ok(WatchableGame {
            code: row.get(0)?,
            kind: row.get(1)?,
            rules: row.get(2)?,
            names: json(row, 3)?,
        })
    })
}
