//! Groups and their members.

mod results;

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Row, params};

pub use results::*;

use super::ListedGroup;
use super::model::{Group, GroupDoor, GroupRef, Member, MemberRole};
use crate::app::claims;
use crate::app::players::PlayerRef;
use crate::base::ids::{GroupKey, PlayerId};
use crate::base::name::{Name, Title};
use crate::db::columns::{Json, glob_containing, json};
use crate::db::{Db, DbResult};

pub fn add(db: Db, key: GroupKey, title: &Title) -> DbResult<()> {
    let sql = "INSERT INTO groups (key, title, door) VALUES (?, ?, ?)";
    db.execute(sql, params![key, title, Json(GroupDoor::Open)])
}

pub fn load(db: Db, key: GroupKey) -> DbResult<Option<Group>> {
    let sql = "SELECT title, door FROM groups WHERE key = ?";
    let Some((title, door)) = db.first(sql, [key], |row| Ok((row.get(0)?, json(row, 1)?)))? else {
        return Ok(None);
    };
    let claims = claims::in_group(db, key)?;
    Ok(Some(Group { title, door, members: members(db, key)?, claims }))
}

pub fn title(db: Db, key: GroupKey) -> DbResult<Option<Title>> {
    db.first("SELECT title FROM groups WHERE key = ?", [key], |row| row.get(0))
}

pub fn set_title(db: Db, key: GroupKey, title: &Title) -> DbResult<()> {
    db.execute("UPDATE groups SET title = ? WHERE key = ?", params![title, key])
}

pub fn set_door(db: Db, key: GroupKey, door: GroupDoor) -> DbResult<()> {
    db.execute("UPDATE groups SET door = ? WHERE key = ?", params![Json(door), key])
}

pub fn delete(db: Db, key: GroupKey) -> DbResult<()> {
    db.execute("DELETE FROM groups WHERE key = ?", [key])
}

fn read_group_ref(row: &Row) -> rusqlite::Result<GroupRef> {
    Ok(GroupRef { key: row.get(0)?, title: row.get(1)? })
}

pub fn find_by_title(db: Db, part: &str, most: u32) -> DbResult<Vec<GroupRef>> {
    let sql = "SELECT key, title FROM groups WHERE title GLOB ? LIMIT ?";
    db.all(sql, params![glob_containing(part), most], read_group_ref)
}

/// The player's group of this title, if nobody else has come to it.
pub fn unjoined_group(db: Db, player: PlayerId, title: &Title) -> DbResult<Option<GroupKey>> {
    let sql = "SELECT key FROM group_members AS own JOIN groups ON key = group_key
               WHERE player = ? AND title = ? AND NOT EXISTS (
                   SELECT 1 FROM group_members WHERE group_key = key AND id <> own.id)";
    db.first(sql, params![player, title], |row| row.get(0))
}

pub fn groups_of(db: Db, player: PlayerId) -> DbResult<Vec<ListedGroup>> {
    let sql = r#"SELECT key, title, role, (SELECT count(*) FROM group_members
                     WHERE group_key = key AND role IN ('"admin"', '"member"'))
                 FROM group_members JOIN groups ON key = group_key
                 WHERE player = ? AND role <> '"barred"' ORDER BY id"#;
    db.all(sql, [player], |row| {
        Ok(ListedGroup { group: read_group_ref(row)?, role: json(row, 2)?, members: row.get(3)? })
    })
}

/// Each admin of each group where someone asks to join, or for their place back.
pub fn admins_with_requests(db: Db) -> DbResult<Vec<(PlayerId, GroupRef)>> {
    let sql = r#"SELECT key, title, player FROM groups CROSS JOIN group_members ON group_key = key
                 WHERE role = '"admin"' AND key IN (
                     SELECT group_key FROM group_members WHERE role = '"asking"'
                     UNION SELECT group_key FROM claims
                         CROSS JOIN group_members ON group_members.id = member)"#;
    db.all(sql, [], |row| Ok((row.get(2)?, read_group_ref(row)?)))
}

pub fn count_groups(db: Db, player: PlayerId) -> DbResult<usize> {
    let sql = r#"SELECT count(*) FROM group_members WHERE player = ? AND role <> '"barred"'"#;
    Ok(db.count(sql, [player])? as usize)
}

fn read_member(row: &Row) -> rusqlite::Result<Member> {
    Ok(Member { id: row.get(0)?, name: row.get(1)?, role: json(row, 2)?, player: row.get(3)? })
}

/// Everyone, whatever their role, in the order that they came.
pub fn members(db: Db, key: GroupKey) -> DbResult<Vec<Member>> {
    let sql = "SELECT id, name, role, player FROM group_members
               WHERE group_key = ? ORDER BY id";
    db.all(sql, [key], read_member)
}

/// The member that `player` is, if they are in the group.
pub fn member_of(db: Db, key: GroupKey, player: PlayerId) -> DbResult<Option<Member>> {
    let sql = "SELECT id, name, role, player FROM group_members
               WHERE group_key = ? AND player = ?";
    Ok(db.first(sql, params![key, player], read_member)?.filter(|member| member.role.is_in()))
}

pub fn fellow_member(db: Db, id: i64, player: PlayerId) -> DbResult<Option<PlayerRef>> {
    let sql = r#"SELECT other.player, other.name FROM group_members AS other
                 JOIN group_members AS own USING (group_key)
                 WHERE other.id = ? AND own.player = ?
                     AND own.role IN ('"admin"', '"member"')
                     AND other.role IN ('"admin"', '"member"')"#;
    db.first(sql, params![id, player], |row| {
        Ok(PlayerRef { player: row.get(0)?, name: row.get(1)? })
    })
}

pub fn add_member(
    db: Db,
    key: GroupKey,
    player: PlayerId,
    name: &Name,
    role: MemberRole,
    today: Date,
) -> DbResult<()> {
    // Or the same daily would count for two members.
    let sql = "UPDATE group_members SET former_player = NULL
               WHERE former_player = ? AND group_key = ?";
    db.execute(sql, params![player, key])?;
    let sql = "INSERT INTO group_members (group_key, player, name, role, joined_on)
               VALUES (?, ?, ?, ?, ?)";
    db.execute(sql, params![key, player, name, Json(role), today.to_string()])
}

pub fn set_role(db: Db, id: i64, role: MemberRole) -> DbResult<()> {
    db.execute("UPDATE group_members SET role = ? WHERE id = ?", params![Json(role), id])
}

pub fn set_name(db: Db, id: i64, name: &Name) -> DbResult<()> {
    db.execute("UPDATE group_members SET name = ? WHERE id = ?", params![name, id])
}

pub fn hand_over(db: Db, id: i64, to: PlayerId) -> DbResult<()> {
    let sql = "UPDATE group_members SET former_player = player, player = ? WHERE id = ?";
    db.execute(sql, params![to, id])
}

pub fn delete_member(db: Db, id: i64) -> DbResult<()> {
    db.execute("DELETE FROM group_members WHERE id = ?", [id])
}

/// Deletes all but the `kept` who came last, of those with this `role`.
pub fn keep_latest(db: Db, key: GroupKey, role: MemberRole, kept: u32) -> DbResult<()> {
    let sql = "DELETE FROM group_members WHERE id IN (
                   SELECT id FROM group_members WHERE group_key = ? AND role = ?
                   ORDER BY id DESC LIMIT -1 OFFSET ?)";
    db.execute(sql, params![key, Json(role), kept])
}

pub fn has_admin_come_since(db: Db, key: GroupKey, time: Timestamp) -> DbResult<bool> {
    let sql = "SELECT 1 FROM group_members JOIN sign_ins USING (player)
               WHERE group_key = ? AND role = ? AND seen_on >= ?";
    db.exists(sql, params![key, Json(MemberRole::Admin), time.as_second()])
}

/// Returns the groups that the player was in.
pub fn delete_memberships(db: Db, player: PlayerId) -> DbResult<Vec<GroupKey>> {
    let sql = "DELETE FROM group_members WHERE player = ? RETURNING group_key";
    db.all(sql, [player], |row| row.get(0))
}

/// Returns the groups that the player was in.
pub fn bar_everywhere(db: Db, player: PlayerId) -> DbResult<Vec<GroupKey>> {
    let sql = "UPDATE group_members SET role = ? WHERE player = ? RETURNING group_key";
    db.all(sql, params![Json(MemberRole::Barred), player], |row| row.get(0))
}

pub fn rename_everywhere(db: Db, player: PlayerId, name: &Name) -> DbResult<()> {
    db.execute("UPDATE group_members SET name = ? WHERE player = ?", params![name, player])
}
