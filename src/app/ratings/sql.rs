//! Ratings, and each seat of the rated games that made them, which the schema calls a stake.

use jiff::Timestamp;
use rusqlite::types::FromSql;
use rusqlite::{Row, params};

use super::{Rated, RatedGame, RatingChange};
use crate::app::tables::GameStarted;
use crate::base::ids::{GameKey, PlayerId};
use crate::base::rating::{Rating, SETTLED_DEVIATION, Strength};
use crate::db::columns::timestamp;
use crate::db::{Db, DbResult};
use crate::games::{RatingPool, Seat};

/// Reads `points, deviation, volatility, played_on` as the rating stands `now`. NULLs are a new
/// one.
pub fn read_rating(row: &Row, now: Timestamp) -> rusqlite::Result<Rating> {
    let Some(played_on) = timestamp(row, 3)? else { return Ok(Rating::default()) };
    let rating = Rating { points: row.get(0)?, deviation: row.get(1)?, volatility: row.get(2)? };
    Ok(rating.after_absence(played_on, now))
}

fn read_rated<Key: FromSql>(row: &Row, now: Timestamp) -> rusqlite::Result<Rated<Key>> {
    Ok(Rated { rating: read_rating(row, now)?, games: row.get(4)?, key: row.get(5)? })
}

pub fn rating(db: Db, player: PlayerId, pool: &RatingPool, now: Timestamp) -> DbResult<Rating> {
    let sql = "SELECT points, deviation, volatility, played_on FROM ratings
               WHERE player = ? AND pool = ?";
    Ok(db.first(sql, params![player, pool], |row| read_rating(row, now))?.unwrap_or_default())
}

/// A player's ratings, the most played first.
pub fn ratings_of(db: Db, player: PlayerId, now: Timestamp) -> DbResult<Vec<Rated<RatingPool>>> {
    let sql = "SELECT points, deviation, volatility, played_on, games, pool FROM ratings
               WHERE player = ? ORDER BY games DESC";
    db.all(sql, [player], |row| read_rated(row, now))
}

/// The highest ratings, by handle, of those who have played `since` and are settled `now`.
pub fn highest(
    db: Db,
    pool: &RatingPool,
    since: Timestamp,
    now: Timestamp,
    most: usize,
) -> DbResult<Vec<Rated<String>>> {
    // A deviation only grows between games, so the index can leave out those that were too large.
    const _: () = assert!(SETTLED_DEVIATION == 110.0);
    let sql = "SELECT points, deviation, volatility, played_on, games, handle
               FROM ratings INDEXED BY settled_ratings CROSS JOIN players ON id = player
               WHERE pool = ? AND played_on >= ? AND deviation <= 110 AND player NOT IN bans
               ORDER BY points DESC";
    db.first_some(sql, params![pool, since.as_second()], most, |row| {
        let rated: Rated<String> = read_rated(row, now)?;
        Ok((!rated.rating.strength().is_provisional).then_some(rated))
    })
}

pub fn add_change(
    db: Db,
    game: &GameStarted,
    seat: Seat,
    player: PlayerId,
    before: Strength,
) -> DbResult<()> {
    let sql = "INSERT INTO stakes (game, seat, player, pool, is_public, before, was_provisional)
               SELECT id, ?, ?, ?, ?, ?, ? FROM games WHERE key = ?";
    db.execute(
        sql,
        params![
            seat,
            player,
            game.pool,
            game.is_between_strangers,
            before.points,
            before.is_provisional,
            game.key
        ],
    )
}

pub struct Stake {
    pub seat: Seat,
    pub player: PlayerId,
    pub pool: RatingPool,
}

pub struct RatedResult {
    /// 1, a half or 0.
    pub share: f64,
    pub weight: f64,
    pub before: Rating,
    pub after: Rating,
}

/// Who has a rating at stake in a game that has yet to count.
pub fn unsettled(db: Db, key: GameKey) -> DbResult<Vec<Stake>> {
    let sql = "SELECT seat, player, pool FROM stakes JOIN games ON id = game
               WHERE key = ? AND number IS NULL";
    db.all(sql, [key], |row| {
        Ok(Stake { seat: row.get(0)?, player: row.get(1)?, pool: row.get(2)? })
    })
}

/// How many of the player's last 500 games in the pool counted for `other` too, and ended `since`.
pub fn count_games_against(
    db: Db,
    own: &Stake,
    other: PlayerId,
    since: Timestamp,
) -> DbResult<u32> {
    let sql = "SELECT count(*)
               FROM (SELECT game FROM stakes WHERE player = ? AND pool = ? AND number > 0
                     ORDER BY number DESC LIMIT 500)
                   CROSS JOIN stakes USING (game) CROSS JOIN games ON id = game
               WHERE +player = ? AND +number > 0 AND ended_on > ?";
    db.count(sql, params![own.player, own.pool, other, since.as_second()])
}

/// Gives the player in `seat` their new rating.
pub fn settle(
    db: Db,
    key: GameKey,
    seat: Seat,
    RatedResult { share, weight, before, after }: RatedResult,
    now: Timestamp,
) -> DbResult<()> {
    let sql = "INSERT INTO ratings SELECT player, pool, ?1, ?2, ?3, 1, ?4
               FROM stakes JOIN games ON id = game WHERE key = ?5 AND seat = ?6
               ON CONFLICT DO UPDATE
               SET points = ?1, deviation = ?2, volatility = ?3, games = games + 1, played_on = ?4";
    db.execute(
        sql,
        params![after.points, after.deviation, after.volatility, now.as_second(), key, seat],
    )?;
    let [before, after] = [before, after].map(Rating::strength);
    let sql = "UPDATE stakes
               SET share = ?, weight = ?, before = ?, was_provisional = ?, after = ?,
                   is_provisional = ?,
                   number = (SELECT games FROM ratings
                             WHERE (player, pool) = (stakes.player, stakes.pool))
               WHERE game = (SELECT id FROM games WHERE key = ?) AND seat = ?";
    db.execute(
        sql,
        params![
            share,
            weight,
            before.points,
            before.is_provisional,
            after.points,
            after.is_provisional,
            key,
            seat
        ],
    )
}

/// The ratings in one game.
pub fn changes_in(db: Db, key: GameKey) -> DbResult<Vec<RatingChange>> {
    let sql = "SELECT seat, before, was_provisional, after, is_provisional, weight < 1
               FROM stakes JOIN games ON id = game WHERE key = ? AND before IS NOT NULL";
    db.all(sql, [key], |row| {
        let is_provisional = row.get(4)?;
        Ok(RatingChange {
            seat: row.get(0)?,
            before: Strength { points: row.get(1)?, is_provisional: row.get(2)? },
            after: row.get::<_, Option<i32>>(3)?.map(|points| Strength { points, is_provisional }),
            is_damped: row.get(5)?,
        })
    })
}

/// A player's points before and after each of their latest games in a pool, oldest first.
pub fn latest_changes(
    db: Db,
    player: PlayerId,
    pool: &RatingPool,
    most: u32,
) -> DbResult<Vec<(i32, i32)>> {
    let sql = "SELECT before, after FROM (
                   SELECT * FROM stakes WHERE player = ? AND pool = ? AND number > 0
                   ORDER BY number DESC LIMIT ?)
               ORDER BY number";
    db.all(sql, params![player, pool, most], |row| row.try_into())
}

/// A player's games that have counted, the last to end first.
pub fn rated_games(db: Db, player: PlayerId, most: u32) -> DbResult<Vec<RatedGame>> {
    let sql = "SELECT kind, rules, ended_on, share, after - before, iif(is_public, key, NULL),
                   (SELECT handle FROM stakes AS other JOIN players ON players.id = other.player
                    WHERE other.game = own.game AND other.seat <> own.seat)
               FROM stakes AS own JOIN games ON games.id = own.game
               WHERE player = ? AND number > 0 ORDER BY ended_on DESC, game DESC LIMIT ?";
    db.all(sql, params![player, most], |row| {
        Ok(RatedGame {
            kind: row.get(0)?,
            rules: row.get(1)?,
            ended_on: timestamp(row, 2)?.unwrap_or_default(),
            share: row.get(3)?,
            change: row.get(4)?,
            review: row.get(5)?,
            opponent: row.get(6)?,
        })
    })
}

/// The rated games that `player` has won, drawn and lost against `other`.
pub fn score_against(db: Db, player: PlayerId, other: PlayerId) -> DbResult<[u32; 3]> {
    let sql =
        "SELECT count(*) FILTER (WHERE own.share = 1), count(*) FILTER (WHERE own.share = 0.5),
                   count(*) FILTER (WHERE own.share = 0)
               FROM stakes AS own CROSS JOIN stakes AS other USING (game)
               WHERE own.player = ? AND +other.player = ? AND +other.number > 0";
    let read = |row: &Row| Ok([row.get(0)?, row.get(1)?, row.get(2)?]);
    Ok(db.first(sql, [player, other], read)?.unwrap_or_default())
}

pub fn delete_unsettled(db: Db, game: GameKey) -> DbResult<()> {
    db.execute("DELETE FROM stakes WHERE game = (SELECT id FROM games WHERE key = ?)", [game])
}
