//! What is settled of a round before it begins: rules of its own, and a deal that was made ahead.

use rusqlite::params;

use crate::app::tables::AnyRules;
use crate::db::{Db, DbResult};
use crate::table::{ContestId, RoundId};

/// Each with the round from which they hold, the earliest first.
pub(super) fn round_rules(db: Db, id: ContestId) -> DbResult<Vec<(u8, AnyRules)>> {
    let sql = "SELECT number, rules FROM round_rules WHERE contest = ? ORDER BY number";
    db.all(sql, [id], |row| row.try_into())
}

pub fn put_round_rules(db: Db, id: RoundId, rules: &AnyRules) -> DbResult<()> {
    db.execute("REPLACE INTO round_rules VALUES (?, ?, ?)", params![id.contest, id.number, rules])
}

/// Whether the round has begun, or has a deal by these `rules` waiting.
pub fn has_deal(db: Db, id: RoundId, rules: &AnyRules) -> DbResult<bool> {
    let sql = "SELECT 1 FROM rounds WHERE contest = ?1 AND number = ?2 UNION ALL
               SELECT 1 FROM prepared_deals WHERE contest = ?1 AND number = ?2 AND rules = ?3";
    db.exists(sql, params![id.contest, id.number, rules])
}

/// It does nothing if the round has a deal by now, or its event has gone.
pub fn put_prepared_deal(
    db: Db,
    id: RoundId,
    rules: &AnyRules,
    deal: Option<String>,
) -> DbResult<()> {
    let is_daily = matches!(id.contest, ContestId::Daily(..));
    if has_deal(db, id, rules)? || !is_daily && super::settings(db, id.contest)?.is_none() {
        return Ok(());
    }
    let sql = "REPLACE INTO prepared_deals VALUES (?, ?, ?, ?)";
    db.execute(sql, params![id.contest, id.number, rules, deal])
}

pub fn take_prepared_deal(db: Db, id: RoundId, rules: &AnyRules) -> DbResult<Option<String>> {
    let sql = "DELETE FROM prepared_deals WHERE contest = ? AND number = ? AND rules = ?
               RETURNING deal";
    db.first(sql, params![id.contest, id.number, rules], |row| row.get(0))
}
