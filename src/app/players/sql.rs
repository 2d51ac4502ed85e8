//! Players, their handles, their sign-ins and their links.

use jiff::Timestamp;
use rusqlite::{Row, params};
use sha2::{Digest, Sha256};

use super::{Player, PlayerSummary, SignIn, TrustLevel};
use crate::base::handle::Handle;
use crate::base::ids::{DeviceId, LinkId, OldLinkId, PlayerId};
use crate::base::name::Name;
use crate::db::columns::{Json, optional_json, timestamp};
use crate::db::{Db, DbResult};

pub fn player(db: Db, id: PlayerId) -> DbResult<Option<Player>> {
    db.first("SELECT name, handle FROM players WHERE id = ?", [id], |row| {
        Ok(Player { id, name: optional_json(row, 0)?, handle: row.get(1)? })
    })
}

pub fn has_player(db: Db, id: PlayerId) -> DbResult<bool> {
    db.exists("SELECT 1 FROM players WHERE id = ?", [id])
}

/// Whether a player has this id, or had it and was deleted.
pub fn is_id_used(db: Db, id: PlayerId) -> DbResult<bool> {
    Ok(has_player(db, id)? || db.exists("SELECT 1 FROM deleted_players WHERE id = ?", [id])?)
}

pub fn add_player(db: Db, id: PlayerId, now: Timestamp) -> DbResult<()> {
    db.execute("INSERT INTO players (id, made_on) VALUES (?, ?)", params![id, now.as_second()])
}

/// Foreign keys delete all that is theirs alone, and refuse if they still have a seat or a game.
pub fn delete_player(db: Db, id: PlayerId) -> DbResult<()> {
    db.execute("INSERT INTO deleted_players VALUES (?)", [id])?;
    set_banned(db, id, false)?;
    db.execute("DELETE FROM players WHERE id = ?", [id])
}

pub fn set_name(db: Db, player: PlayerId, name: &Name) -> DbResult<()> {
    db.execute("UPDATE players SET name = ? WHERE id = ?", params![Json(name), player])
}

pub fn trust_level(db: Db, player: PlayerId) -> DbResult<TrustLevel> {
    let has_moved =
        "SELECT 1 FROM participants JOIN events USING (game) WHERE player = ? AND mover = seat";
    Ok(if is_banned(db, player)? {
        TrustLevel::Banned
    } else if db.exists(has_moved, [player])? {
        TrustLevel::Regular
    } else {
        TrustLevel::Newcomer
    })
}

pub fn is_banned(db: Db, player: PlayerId) -> DbResult<bool> {
    db.exists("SELECT 1 FROM bans WHERE player = ?", [player])
}

pub fn set_banned(db: Db, player: PlayerId, is_banned: bool) -> DbResult<()> {
    match is_banned {
        true => db.execute("INSERT OR IGNORE INTO bans VALUES (?)", [player]),
        false => db.execute("DELETE FROM bans WHERE player = ?", [player]),
    }
}

/// Whether the player has a table, a finished game, or a part in a contest or a group.
pub fn has_games(db: Db, player: PlayerId) -> DbResult<bool> {
    let sql = "SELECT 1 FROM members WHERE player = ?1
               UNION ALL SELECT 1 FROM history WHERE player = ?1
               UNION ALL SELECT 1 FROM entrants WHERE player = ?1
               UNION ALL SELECT 1 FROM contests WHERE host = ?1
               UNION ALL SELECT 1 FROM group_members WHERE player = ?1";
    db.exists(sql, [player])
}

/// Names a player by their handle or last name, or else by the name in their first game.
pub fn summary(db: Db, player: PlayerId) -> DbResult<PlayerSummary> {
    let sql = "SELECT coalesce(handle, name ->> '$', (
                   SELECT who ->> 'name' FROM participants
                   WHERE player = id AND who ->> 'is' = 'person' ORDER BY game))
               FROM players WHERE id = ?";
    Ok(PlayerSummary {
        name: db.first(sql, [player], |row| row.get(0))?.flatten(),
        finished_games: db
            .count("SELECT count(DISTINCT game) FROM history WHERE player = ?", [player])?,
        tables: db.count("SELECT count(*) FROM listings WHERE holder = ?", [player])?,
    })
}

pub fn handle_of(db: Db, id: PlayerId) -> DbResult<Option<String>> {
    Ok(player(db, id)?.and_then(|player| player.handle))
}

/// The player with a handle like this one.
pub fn holder_of(db: Db, handle: &Handle) -> DbResult<Option<PlayerId>> {
    let sql = "SELECT id FROM players WHERE handle_by_case = ?1 OR handle_by_look = ?2
               ORDER BY handle_by_case = ?1 DESC";
    db.first(sql, handle.skeletons(), |row| row.get(0))
}

/// Whether anyone but `asker` has a handle like this one.
pub fn is_handle_taken(db: Db, handle: &Handle, asker: PlayerId) -> DbResult<bool> {
    let [by_case, by_look] = handle.skeletons();
    let sql = "SELECT 1 FROM players WHERE (handle_by_case = ? OR handle_by_look = ?) AND id <> ?";
    db.exists(sql, params![by_case, by_look, asker])
}

pub fn set_handle(db: Db, player: PlayerId, handle: &Handle) -> DbResult<()> {
    let [by_case, by_look] = handle.skeletons();
    let sql = "UPDATE players SET handle = ?, handle_by_case = ?, handle_by_look = ? WHERE id = ?";
    db.execute(sql, params![handle.to_string(), by_case, by_look, player])
}

/// A resting handle is kept as hashes, since its player may have been deleted.
fn hashed(skeletons: [String; 2]) -> [String; 2] {
    skeletons.map(|skeleton| hex::encode(Sha256::digest(skeleton)))
}

pub fn is_handle_resting(
    db: Db,
    handle: &Handle,
    asker: PlayerId,
    now: Timestamp,
) -> DbResult<bool> {
    let [by_case, by_look] = hashed(handle.skeletons());
    // The asker may keep the handle that they have, whoever had it before.
    let sql = "SELECT 1 FROM resting_handles
               WHERE likeness IN (?, ?) AND player IS NOT ? AND expires_on > ?";
    Ok(holder_of(db, handle)? != Some(asker)
        && db.exists(sql, params![by_case, by_look, asker, now.as_second()])?)
}

/// A player holds back only their latest handles, so that nobody can put many out of reach.
const MAX_RESTING_ROWS: u32 = 10;

pub fn rest_handle_of(
    db: Db,
    player: PlayerId,
    may_return: bool,
    until: Timestamp,
    now: Timestamp,
) -> DbResult<()> {
    let sql =
        "SELECT handle_by_case, handle_by_look FROM players WHERE id = ? AND handle IS NOT NULL";
    let skeletons = db.first(sql, [player], |row| Ok([row.get(0)?, row.get(1)?]))?;
    for likeness in skeletons.into_iter().flat_map(hashed) {
        let values = params![likeness, may_return.then_some(player), until.as_second()];
        db.execute("INSERT OR REPLACE INTO resting_handles VALUES (?, ?, ?)", values)?;
    }
    let sql = "DELETE FROM resting_handles WHERE expires_on <= ? OR likeness IN (
                   SELECT likeness FROM resting_handles WHERE player = ?
                   ORDER BY expires_on DESC LIMIT -1 OFFSET ?)";
    db.execute(sql, params![now.as_second(), player, MAX_RESTING_ROWS])
}

pub fn password_of(db: Db, player: PlayerId) -> DbResult<Option<String>> {
    db.first("SELECT password FROM players WHERE id = ? AND password <> ''", [player], |row| {
        row.get(0)
    })
}

/// An empty `hash` leaves the player with no password.
pub fn set_password(db: Db, player: PlayerId, hash: &str) -> DbResult<()> {
    db.execute("UPDATE players SET password = ? WHERE id = ?", params![hash, player])
}

fn read_sign_in(row: &Row) -> rusqlite::Result<SignIn> {
    Ok(SignIn {
        device: row.get(1)?,
        player: row.get(2)?,
        session: row.get(3)?,
        is_shared: row.get(4)?,
        label: row.get(5)?,
        seen_on: timestamp(row, 6)?,
    })
}

/// A device's sign-ins, the latest first.
pub fn sign_ins_on(db: Db, device: DeviceId) -> DbResult<Vec<SignIn>> {
    db.all("SELECT * FROM sign_ins WHERE device = ? ORDER BY number DESC", [device], read_sign_in)
}

/// A player's devices, the last seen first.
pub fn sign_ins_to(db: Db, player: PlayerId) -> DbResult<Vec<SignIn>> {
    db.all(
        "SELECT * FROM sign_ins WHERE player = ? ORDER BY seen_on DESC, number DESC",
        [player],
        read_sign_in,
    )
}

pub fn shared_sign_ins_unseen_since(db: Db, time: Timestamp) -> DbResult<Vec<SignIn>> {
    db.all(
        "SELECT * FROM sign_ins WHERE is_shared AND seen_on <= ?",
        [time.as_second()],
        read_sign_in,
    )
}

/// The device's own guest, if they are stored and have not been signed out.
pub fn guest_on(db: Db, device: DeviceId) -> DbResult<Option<PlayerId>> {
    let sql = "SELECT player FROM sign_ins JOIN players ON id = player
               WHERE device = ? AND player = ? AND handle IS NULL AND session IS NULL";
    db.first(sql, params![device, device.guest()], |row| row.get(0))
}

/// The devices on which `player` waits behind a later sign-in.
pub fn devices_where_waiting(db: Db, player: PlayerId) -> DbResult<Vec<DeviceId>> {
    let sql = "SELECT DISTINCT device FROM sign_ins AS own JOIN sign_ins AS later USING (device)
               WHERE own.player = ? AND later.number > own.number";
    db.all(sql, [player], |row| row.get(0))
}

/// The player, and everyone who is signed in on one of their devices and so can see what they see.
pub fn sharing_a_device(db: Db, player: PlayerId) -> DbResult<Vec<PlayerId>> {
    let sql = "SELECT ?1 UNION SELECT other.player
               FROM sign_ins AS own JOIN sign_ins AS other USING (device) WHERE own.player = ?1";
    db.all(sql, [player], |row| row.get(0))
}

pub fn add_sign_in(db: Db, sign_in: &SignIn) -> DbResult<()> {
    let SignIn { device, player, session, is_shared, label, seen_on } = sign_in;
    let values =
        params![device, player, session, is_shared, label, seen_on.map(Timestamp::as_second)];
    db.execute("INSERT OR REPLACE INTO sign_ins VALUES (NULL, ?, ?, ?, ?, ?, ?)", values)
}

pub fn set_seen(db: Db, device: DeviceId, player: PlayerId, now: Timestamp) -> DbResult<()> {
    db.execute(
        "UPDATE sign_ins SET seen_on = ? WHERE device = ? AND player = ?",
        params![now.as_second(), device, player],
    )
}

/// It also ends the link that the device came by, which would otherwise let it back in.
pub fn delete_sign_in(db: Db, device: DeviceId, player: PlayerId) -> DbResult<()> {
    db.execute(
        "DELETE FROM sign_in_links WHERE used_by = ? AND player = ?",
        params![device, player],
    )?;
    db.execute("DELETE FROM sign_ins WHERE device = ? AND player = ?", params![device, player])
}

/// Ends the player's links, and their sign-ins on all devices but `kept`.
pub fn end_other_ways_in(db: Db, player: PlayerId, kept: DeviceId) -> DbResult<()> {
    db.execute("DELETE FROM sign_ins WHERE player = ? AND device <> ?", params![player, kept])?;
    db.execute(
        "DELETE FROM known_devices WHERE player = ? AND device <> ?",
        params![player, kept],
    )?;
    db.execute("DELETE FROM sign_in_links WHERE player = ?", [player])?;
    db.execute("DELETE FROM old_links WHERE player = ?", [player])
}

pub fn is_device_known(db: Db, player: PlayerId, device: DeviceId) -> DbResult<bool> {
    let sql = "SELECT 1 FROM known_devices WHERE player = ?1 AND device = ?2
               UNION ALL SELECT 1 FROM sign_ins WHERE player = ?1 AND device = ?2";
    db.exists(sql, params![player, device])
}

/// Notes a device, and forgets all but the player's latest `kept`.
pub fn add_known_device(db: Db, player: PlayerId, device: DeviceId, kept: u32) -> DbResult<()> {
    db.execute(
        "INSERT OR REPLACE INTO known_devices VALUES (NULL, ?, ?)",
        params![player, device],
    )?;
    let sql = "DELETE FROM known_devices WHERE number IN (
                   SELECT number FROM known_devices WHERE player = ?
                   ORDER BY number DESC LIMIT -1 OFFSET ?)";
    db.execute(sql, params![player, kept])
}

/// Adds a link, and ends all but the player's latest `kept`.
pub fn add_link(
    db: Db,
    link: LinkId,
    player: PlayerId,
    expires_on: Timestamp,
    kept: u32,
) -> DbResult<()> {
    db.execute(
        "INSERT INTO sign_in_links VALUES (NULL, ?, ?, ?, NULL)",
        params![link, player, expires_on.as_second()],
    )?;
    let sql = "DELETE FROM sign_in_links WHERE number IN (
                   SELECT number FROM sign_in_links WHERE player = ?
                   ORDER BY number DESC LIMIT -1 OFFSET ?)";
    db.execute(sql, params![player, kept])
}

/// Whose link this is, and which device has used it, unless its time is up.
pub fn link(
    db: Db,
    link: LinkId,
    now: Timestamp,
) -> DbResult<Option<(PlayerId, Option<DeviceId>)>> {
    let sql = "SELECT player, used_by FROM sign_in_links WHERE id = ? AND expires_on > ?";
    db.first(sql, params![link, now.as_second()], |row| row.try_into())
}

/// Keeps a link for `device` alone, and no longer than `until`.
pub fn set_link_used(db: Db, link: LinkId, device: DeviceId, until: Timestamp) -> DbResult<()> {
    let sql = "UPDATE sign_in_links SET used_by = ?, expires_on = min(expires_on, ?) WHERE id = ?";
    db.execute(sql, params![device, until.as_second(), link])
}

/// The player whose history a private link of an earlier format leads to.
pub fn old_link_owner(db: Db, link: OldLinkId) -> DbResult<Option<PlayerId>> {
    db.first("SELECT player FROM old_links WHERE id = ?", [link], |row| row.get(0))
}
