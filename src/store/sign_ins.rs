//! Which devices are signed in to which players, and the links that sign one in.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::params;

use super::columns::timestamp;
use super::{Db, StoreResult};
use crate::base::ids::{DeviceId, LinkId, PlayerId, RecordId, TableCode};

/// One device, signed in to one player.
pub struct SignIn {
    pub number: i64,
    pub device: DeviceId,
    pub player: PlayerId,
    pub label: String,
    pub seen_on: Timestamp,
}

fn read(row: &rusqlite::Row) -> rusqlite::Result<SignIn> {
    Ok(SignIn {
        number: row.get(0)?,
        device: row.get(1)?,
        player: row.get(2)?,
        label: row.get(3)?,
        seen_on: timestamp(row, 4)?.unwrap_or_default(),
    })
}

impl Db<'_> {
    /// The player that a device is, and after that those that it has put aside.
    pub fn sign_ins_on(self, device: DeviceId) -> StoreResult<Vec<SignIn>> {
        self.all("SELECT * FROM sign_ins WHERE device = ? ORDER BY number DESC", [device], read)
    }

    /// A player's devices, the last seen first.
    pub fn sign_ins_to(self, player: PlayerId) -> StoreResult<Vec<SignIn>> {
        self.all(
            "SELECT * FROM sign_ins WHERE player = ? ORDER BY seen_on DESC, number DESC",
            [player],
            read,
        )
    }

    /// The devices of everyone who owns or borrows a record.
    pub fn devices_on(self, record: RecordId) -> StoreResult<Vec<DeviceId>> {
        let sql = "SELECT device FROM players JOIN sign_ins ON player = id WHERE record = ?1 OR borrowed = ?1";
        self.all(sql, [record], |row| row.get(0))
    }

    /// Whether any player that is signed in on a device, put aside or not, has a seat at a table.
    pub fn has_seat_on_device(self, device: DeviceId, code: TableCode) -> StoreResult<bool> {
        let sql =
            "SELECT 1 FROM sign_ins JOIN listings ON holder = player WHERE device = ? AND code = ?";
        self.exists(sql, params![device, code])
    }

    /// Makes `player` who the device is.
    pub fn sign_in(self, device: DeviceId, player: PlayerId, label: &str) -> StoreResult<()> {
        let sql = "INSERT OR REPLACE INTO sign_ins VALUES (NULL, ?, ?, ?, unixepoch())";
        self.run(sql, params![device, player, label]).map(drop)
    }

    pub fn note_seen(self, device: DeviceId, player: PlayerId) -> StoreResult<()> {
        self.run(
            "UPDATE sign_ins SET seen_on = unixepoch() WHERE device = ? AND player = ?",
            params![device, player],
        )
        .map(drop)
    }

    pub fn sign_out(self, device: DeviceId, player: PlayerId) -> StoreResult<()> {
        self.run("DELETE FROM sign_ins WHERE device = ? AND player = ?", params![device, player])
            .map(drop)
    }

    /// Adds a link, and ends all but the player's latest `kept`.
    pub fn add_sign_in_link(
        self,
        link: LinkId,
        player: PlayerId,
        life: Duration,
        kept: u32,
    ) -> StoreResult<()> {
        let sql = "INSERT INTO sign_in_links VALUES (NULL, ?, ?, unixepoch() + ?, FALSE)";
        self.run(sql, params![link, player, life.as_secs() as i64])?;
        self.end_sign_in_links(player, kept)
    }

    pub fn end_sign_in_links(self, player: PlayerId, kept: u32) -> StoreResult<()> {
        let sql = "DELETE FROM sign_in_links WHERE number IN
                   (SELECT number FROM sign_in_links WHERE player = ? ORDER BY number DESC LIMIT -1 OFFSET ?)";
        self.run(sql, params![player, kept]).map(drop)
    }

    /// Whose link this is, and whether it has been used, unless its time is up.
    pub fn sign_in_link(self, link: LinkId) -> StoreResult<Option<(PlayerId, bool)>> {
        let sql =
            "SELECT player, is_used FROM sign_in_links WHERE id = ? AND expires_on > unixepoch()";
        self.first(sql, [link], |row| row.try_into())
    }

    pub fn use_sign_in_link(self, link: LinkId) -> StoreResult<()> {
        self.run("UPDATE sign_in_links SET is_used = TRUE WHERE id = ?", [link]).map(drop)
    }
}
