//! Tables, with their members and logs.

use jiff::Timestamp;
use rusqlite::params;

use super::columns::{Json, json};
use super::{Db, StoreResult};
use crate::base::ids::{DeviceId, GameKey, RecordId, TableCode};
use crate::base::uptime::Moment;
use crate::games::Stored;

pub struct TableRow<'a, Room> {
    pub code: TableCode,
    pub room: &'a Room,
    pub game: Option<GameKey>,
    pub wake_at: Option<Moment>,
    pub expires_on: Option<Timestamp>,
}

#[derive(Clone, PartialEq)]
pub struct MemberRow<Who, Role> {
    pub id: u32,
    pub who: Who,
    pub role: Role,
    pub browser: Option<DeviceId>,
    pub record: Option<RecordId>,
    /// An Argon2id hash in PHC form.
    pub password: Option<String>,
    pub played: u32,
    pub won: u32,
}

impl Db<'_> {
    pub fn uptime(self) -> StoreResult<Moment> {
        Ok(self.first("SELECT now_at FROM uptime", [], |row| row.get(0))?.unwrap_or_default())
    }

    pub fn put_uptime(self, now: Moment) -> StoreResult<()> {
        self.run("UPDATE uptime SET now_at = ?1 WHERE now_at < ?1", [now]).map(drop)
    }

    pub fn add_table(self, code: TableCode, kind: &str) -> StoreResult<()> {
        self.run("INSERT INTO tables (code, kind, room) VALUES (?, ?, '')", params![code, kind])
            .map(drop)
    }

    pub fn update_table(self, table: &TableRow<impl Stored>) -> StoreResult<()> {
        let sql =
            "UPDATE tables SET room = ?, game = ?, wake_at = ?, expires_on = ? WHERE code = ?";
        let expires_on = table.expires_on.map(Timestamp::as_second);
        self.run(sql, params![Json(table.room), table.game, table.wake_at, expires_on, table.code])
            .map(drop)
    }

    /// Deletes a table, and its game if that never ended.
    pub fn delete_table(self, code: TableCode) -> StoreResult<()> {
        let sql = "DELETE FROM games WHERE ended_on IS NULL AND key = (SELECT game FROM tables WHERE code = ?)";
        self.run(sql, [code])?;
        self.run("DELETE FROM tables WHERE code = ?", [code]).map(drop)
    }

    pub fn table_kind(self, code: TableCode) -> StoreResult<Option<String>> {
        self.first("SELECT kind FROM tables WHERE code = ?", [code], |row| row.get(0))
    }

    /// A table's room, and the key of its running or last game.
    pub fn room<Room: Stored>(
        self,
        code: TableCode,
        kind: &str,
    ) -> StoreResult<Option<(Room, Option<GameKey>)>> {
        let sql = "SELECT room, game FROM tables WHERE code = ? AND kind = ?";
        self.first(sql, params![code, kind], |row| Ok((json(row, 0)?, row.get(1)?)))
    }

    pub fn has_table_to_wake(self) -> StoreResult<bool> {
        Ok(self.first("SELECT 1 FROM tables WHERE wake_at IS NOT NULL", [], |_| Ok(()))?.is_some())
    }

    pub fn tables_to_wake(self, by: Moment) -> StoreResult<Vec<TableCode>> {
        self.all("SELECT code FROM tables WHERE wake_at <= ?", [by], |row| row.get(0))
    }

    pub fn let_sleep(self, code: TableCode) -> StoreResult<()> {
        self.run("UPDATE tables SET wake_at = NULL WHERE code = ?", [code]).map(drop)
    }

    pub fn expired_tables(self, now: Timestamp, most: u32) -> StoreResult<Vec<TableCode>> {
        let sql = "SELECT code FROM tables WHERE expires_on <= ? LIMIT ?";
        self.all(sql, params![now.as_second(), most], |row| row.get(0))
    }

    pub fn put_member(
        self,
        code: TableCode,
        member: &MemberRow<impl Stored, impl Stored>,
    ) -> StoreResult<()> {
        let MemberRow { id, who, role, browser, record, password, played, won } = member;
        let sql = "INSERT OR REPLACE INTO members VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let values =
            params![code, id, Json(who), Json(role), browser, record, password, played, won];
        self.run(sql, values).map(drop)
    }

    pub fn delete_member(self, code: TableCode, id: u32) -> StoreResult<()> {
        self.run("DELETE FROM members WHERE code = ? AND id = ?", params![code, id]).map(drop)
    }

    pub fn members<Who: Stored, Role: Stored>(
        self,
        code: TableCode,
    ) -> StoreResult<Vec<MemberRow<Who, Role>>> {
        let sql = "SELECT id, who, role, browser, record, password, played, won FROM members
                   WHERE code = ? ORDER BY id";
        self.all(sql, [code], |row| {
            Ok(MemberRow {
                id: row.get(0)?,
                who: json(row, 1)?,
                role: json(row, 2)?,
                browser: row.get(3)?,
                record: row.get(4)?,
                password: row.get(5)?,
                played: row.get(6)?,
                won: row.get(7)?,
            })
        })
    }

    /// Adds an entry to a table's log, and keeps the latest `kept`.
    pub fn add_entry(
        self,
        code: TableCode,
        number: u32,
        entry: &impl Stored,
        kept: u32,
    ) -> StoreResult<()> {
        self.run("INSERT INTO log VALUES (?, ?, ?)", params![code, number, Json(entry)])?;
        self.run("DELETE FROM log WHERE code = ? AND number <= ? - ?", params![code, number, kept])
            .map(drop)
    }

    pub fn log<Entry: Stored>(self, code: TableCode) -> StoreResult<Vec<Entry>> {
        self.all("SELECT entry FROM log WHERE code = ? ORDER BY number", [code], |row| json(row, 0))
    }
}
