//! Games: how each was dealt, who played, and its events in order. They outlast their tables.

use jiff::Timestamp;
use rusqlite::{Row, params};

use crate::base::ids::{GameKey, PlayerId};
use crate::base::name::Name;
use crate::base::time::Moment;
use crate::db::columns::{Json, json};
use crate::db::{Db, DbResult};
use crate::games::{Game, Stored};
use crate::table::{Ending, Match, Occupant, Participant, Placing, StoredEvent};

pub fn add(db: Db, key: GameKey, kind: &str, deal: &impl Stored, at: Moment) -> DbResult<()> {
    let sql = "INSERT INTO games (key, kind, deal, started_at) VALUES (?, ?, ?, ?)";
    db.execute(sql, params![key, kind, Json(deal), at])
}

pub fn put_participant(db: Db, key: GameKey, participant: &Participant) -> DbResult<()> {
    let Participant { seat, who, player } = participant;
    let sql = "INSERT OR REPLACE INTO participants (game, seat, who, player)
               SELECT id, ?, ?, ? FROM games WHERE key = ?";
    db.execute(sql, params![seat, Json(who), player, key])
}

pub fn add_event(db: Db, key: GameKey, stored: &StoredEvent<impl Stored>) -> DbResult<()> {
    let StoredEvent { number, at, mover, event } = stored;
    db.execute(
        "INSERT INTO events SELECT id, ?, ?, ?, ? FROM games WHERE key = ?",
        params![number, at, mover, Json(event), key],
    )
}

/// Writes how a game ended. One that has its date already keeps it.
pub fn end(db: Db, key: GameKey, ending: &Ending<impl Stored>, now: Timestamp) -> DbResult<()> {
    let sql =
        "UPDATE games SET ended_on = coalesce(ended_on, ?), reason = ?, rules = ? WHERE key = ?";
    db.execute(sql, params![now.as_second(), Json(ending.reason), Json(&ending.rules), key])?;
    let sql = "UPDATE participants SET place = ?, score = ?
               WHERE game = (SELECT id FROM games WHERE key = ?) AND seat = ?";
    for Placing { seat, place, score } in &ending.placings {
        db.execute(sql, params![place, score, key, seat])?;
    }
    Ok(())
}

/// Replays a stored game.
pub fn load_match<G: Game>(db: Db, key: GameKey) -> DbResult<Option<Match<G>>> {
    let sql = "SELECT id, deal, started_at FROM games WHERE key = ? AND kind = ?";
    let read = |row: &Row| Ok((row.get::<_, i64>(0)?, json(row, 1)?, row.get(2)?));
    let Some((id, deal, at)) = db.first(sql, params![key, G::KIND], read)? else { return Ok(None) };
    let sql = "SELECT number, at, mover, event FROM events WHERE game = ? ORDER BY number";
    let events = db.all(sql, [id], |row| {
        Ok(StoredEvent {
            number: row.get(0)?,
            at: row.get(1)?,
            mover: row.get(2)?,
            event: json(row, 3)?,
        })
    })?;
    Ok(Some(Match::replay(key, &deal, at, &events)))
}

pub fn participants(db: Db, key: GameKey) -> DbResult<Vec<Participant>> {
    let sql = "SELECT seat, who, player FROM participants JOIN games ON id = game
               WHERE key = ? ORDER BY seat";
    db.all(sql, [key], |row| {
        Ok(Participant { seat: row.get(0)?, who: json(row, 1)?, player: row.get(2)? })
    })
}

/// Deletes the finished games that are nobody else's, and takes the player's name from the rest.
pub fn forget(db: Db, player: PlayerId) -> DbResult<()> {
    let sql = "DELETE FROM games WHERE id IN (SELECT game FROM history WHERE player = ?1)
                   AND NOT EXISTS (SELECT 1 FROM history WHERE game = id AND player <> ?1)";
    db.execute(sql, [player])?;
    delete_analyses(db, player)?;
    db.execute(
        "UPDATE participants SET who = ?, player = NULL WHERE player = ?",
        params![Json(Occupant::Unnamed), player],
    )
}

/// Renames the player in all their games. At a shared device, later seats get their numbers too.
pub fn rename(db: Db, player: PlayerId, name: &Name) -> DbResult<()> {
    let sql = "UPDATE participants SET who = json_set(who, '$.name', ?1 || iif(
                   EXISTS (SELECT 1 FROM participants AS other WHERE other.game = participants.game
                           AND other.seat < participants.seat AND other.player = ?2),
                   ' ' || seat, ''))
               WHERE player = ?2 AND who ->> 'is' = 'person'";
    db.execute(sql, params![name.to_string(), player])?;
    delete_analyses(db, player)
}

/// A stored share card has the players' names drawn on it.
fn delete_analyses(db: Db, player: PlayerId) -> DbResult<()> {
    db.execute(
        "DELETE FROM analyses WHERE game IN (SELECT game FROM participants WHERE player = ?)",
        [player],
    )
}

pub fn last_kind(db: Db, player: PlayerId) -> DbResult<Option<String>> {
    let sql = "SELECT kind FROM games
               WHERE id = (SELECT max(game) FROM participants WHERE player = ?)";
    db.first(sql, [player], |row| row.get(0))
}
