//! Solo games: the rules that each player last chose, and the one unfinished game in each setup.

use rusqlite::params;

use crate::base::ids::{GameKey, PlayerId, TableCode};
use crate::db::columns::{Json, json};
use crate::db::{Db, DbResult};
use crate::games::{Game, Rules, Stored};
use crate::table::{CountsFor, Table, Unsaved};

/// Notes that a solo game has begun or ended, if that is what has happened.
pub fn track<G: Game>(db: Db, table: &Table<G>, unsaved: &Unsaved<G>) -> DbResult<()> {
    if table.policy().counts_for != CountsFor::Streak {
        return Ok(());
    }
    let rules = &table.settings().rules;
    if unsaved.deal.is_some()
        && let Some((_, player)) = table.players().next()
    {
        if !rules.has_custom_start() {
            put_rules(db, player, G::KIND, rules)?;
        }
        if let Some(setup) = rules.record_key() {
            db.execute(
                "INSERT INTO unfinished VALUES (?, ?, ?, ?)",
                params![player, G::KIND, setup, table.code()],
            )?;
        }
    }
    if unsaved.ending.is_some() { delete_unfinished(db, table.code()) } else { Ok(()) }
}

pub fn rules<R: Stored>(db: Db, player: PlayerId, kind: &str) -> DbResult<Option<R>> {
    db.first(
        "SELECT rules FROM solo_rules WHERE player = ? AND kind = ?",
        params![player, kind],
        |row| json(row, 0),
    )
}

pub fn put_rules(db: Db, player: PlayerId, kind: &str, rules: &impl Stored) -> DbResult<()> {
    db.execute(
        "INSERT OR REPLACE INTO solo_rules VALUES (?, ?, ?)",
        params![player, kind, Json(rules)],
    )
}

pub fn copy_rules(db: Db, from: PlayerId, to: PlayerId) -> DbResult<()> {
    db.execute(
        "INSERT OR IGNORE INTO solo_rules SELECT ?2, kind, rules FROM solo_rules WHERE player = ?1",
        [from, to],
    )
}

pub fn unfinished(
    db: Db,
    player: PlayerId,
    kind: &str,
    setup: &str,
) -> DbResult<Option<TableCode>> {
    let sql = "SELECT code FROM unfinished WHERE player = ? AND kind = ? AND setup = ?";
    db.first(sql, params![player, kind, setup], |row| row.get(0))
}

pub fn delete_unfinished(db: Db, code: TableCode) -> DbResult<()> {
    db.execute("DELETE FROM unfinished WHERE code = ?", [code])
}

/// The tables of the latest running solo games of `from`, less those that `to` cannot have.
pub fn to_copy(db: Db, from: PlayerId, to: PlayerId, most: u32) -> DbResult<Vec<TableCode>> {
    let sql = "SELECT code FROM participants CROSS JOIN games ON games.id = participants.game
                   CROSS JOIN tables ON tables.game = key
               WHERE player = ?1 AND ended_on IS NULL AND room LIKE '{\"mode\":\"solo\"%'
                   AND EXISTS (SELECT 1 FROM events WHERE events.game = games.id AND mover = seat)
                   AND code NOT IN (SELECT code FROM members WHERE player = ?2)
                   AND NOT EXISTS (
                       SELECT 1 FROM unfinished AS theirs JOIN unfinished AS own USING (kind, setup)
                       WHERE theirs.code = tables.code AND own.player = ?2)
               ORDER BY games.id DESC LIMIT ?3";
    db.all(sql, params![from, to, most], |row| row.get(0))
}

/// Copies a solo table and its running game, under a new code and key, for another player.
pub fn copy_table(
    db: Db,
    original: TableCode,
    code: TableCode,
    key: GameKey,
    player: PlayerId,
) -> DbResult<()> {
    let sql = "SELECT id FROM games JOIN tables ON game = key WHERE code = ?";
    let old_game: Option<i64> = db.first(sql, [original], |row| row.get(0))?;
    let sql = "INSERT INTO games (key, kind, deal, started_at)
               SELECT ?, kind, deal, started_at FROM games WHERE id = ? RETURNING id";
    let game: Option<i64> = db.first(sql, params![key, old_game], |row| row.get(0))?;
    db.execute(
        "INSERT INTO events SELECT ?, number, at, mover, event FROM events WHERE game = ?",
        [game, old_game],
    )?;
    let sql = "INSERT INTO participants (game, seat, who, player)
               SELECT ?, seat, who, iif(player IS NULL, NULL, ?) FROM participants WHERE game = ?";
    db.execute(sql, params![game, player, old_game])?;

    let sql = "INSERT INTO tables (code, kind, room, game, expires_on)
               SELECT ?, kind, room, ?, expires_on FROM tables WHERE code = ?";
    db.execute(sql, params![code, key, original])?;
    db.execute(
        "INSERT INTO log SELECT ?, number, entry FROM log WHERE code = ?",
        [code, original],
    )?;
    for sql in [
        "INSERT INTO members
         SELECT ?1, id, who, role, iif(player IS NULL, NULL, ?2), NULL, played, won
         FROM members WHERE code = ?3",
        "INSERT INTO listings
         SELECT ?2, ?1, kind, stage, flag_at, from_at, rules, glance, prompt FROM listings
         WHERE code = ?3",
        "INSERT OR IGNORE INTO unfinished SELECT ?2, kind, setup, ?1 FROM unfinished
         WHERE code = ?3",
    ] {
        db.execute(sql, params![code, player, original])?;
    }
    // The name at the table is the other player's, and must not outlast their deletion.
    let unnamed = "SET who = '{\"is\":\"unnamed\"}' WHERE player IS NOT NULL";
    db.execute(&format!("UPDATE members {unnamed} AND code = ?"), [code])?;
    db.execute(&format!("UPDATE participants {unnamed} AND game = ?"), [game])
}
