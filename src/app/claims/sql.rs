//! Who asks for which place.

use rusqlite::{Row, params};

use super::{Claim, Place};
use crate::base::ids::{GroupKey, PlayerId};
use crate::db::{Db, DbResult};
use crate::table::ContestId;

impl Place {
    /// The values of the columns `member` and `entrant`.
    fn columns(self) -> (Option<i64>, Option<i64>) {
        match self {
            Self::Member(id) => (Some(id), None),
            Self::Entrant(id) => (None, Some(id)),
        }
    }
}

fn read_claim(row: &Row) -> rusqlite::Result<Claim> {
    Ok(Claim { holder: row.get(0)?, number: row.get(1)?, player: row.get(2)? })
}

pub fn on(db: Db, place: Place) -> DbResult<Vec<Claim>> {
    let sql = "SELECT coalesce(member, entrant), number, player FROM claims
               WHERE member = ? OR entrant = ?";
    db.all(sql, place.columns(), read_claim)
}

pub fn in_group(db: Db, group: GroupKey) -> DbResult<Vec<Claim>> {
    let sql = "SELECT member, number, claims.player FROM group_members
               CROSS JOIN claims ON member = group_members.id WHERE group_key = ?";
    db.all(sql, [group], read_claim)
}

pub fn in_contest(db: Db, contest: ContestId) -> DbResult<Vec<Claim>> {
    let sql = "SELECT entrant, number, claims.player FROM entrants
               CROSS JOIN claims ON entrant = entrants.id WHERE contest = ?";
    db.all(sql, [contest], read_claim)
}

pub fn add(db: Db, place: Place, player: PlayerId, number: u16, kept: u32) -> DbResult<()> {
    let (member, entrant) = place.columns();
    let sql = "DELETE FROM claims WHERE player = ? AND (member IS NULL) = (? IS NULL)";
    db.execute(sql, params![player, member])?;
    let sql = "INSERT INTO claims VALUES (NULL, ?, ?, ?, ?)";
    db.execute(sql, params![member, entrant, player, number])?;
    let sql = "DELETE FROM claims WHERE id IN (
                   SELECT id FROM claims WHERE member = ? OR entrant = ?
                   ORDER BY id DESC LIMIT -1 OFFSET ?)";
    db.execute(sql, params![member, entrant, kept])
}

/// Deletes the claim on `place` that has this `number`, or with none all claims on it.
pub fn delete(db: Db, place: Place, number: Option<u16>) -> DbResult<()> {
    let (member, entrant) = place.columns();
    let sql = "DELETE FROM claims
               WHERE (member = ? OR entrant = ?) AND number = coalesce(?, number)";
    db.execute(sql, params![member, entrant, number])
}
