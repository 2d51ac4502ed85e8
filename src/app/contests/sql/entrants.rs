//! Who has entered which contest.

use jiff::civil::Date;
use rusqlite::{Row, params};

use super::entries::{entries_in, entries_of, entries_of_members};
use crate::app::contests::model::{Contestant, Entrant, EntrantRole};
use crate::app::groups::GroupPoints;
use crate::app::players::PlayerRef;
use crate::base::ids::{GroupKey, PlayerId};
use crate::base::name::Name;
use crate::db::columns::{Json, json, plain_name};
use crate::db::{Db, DbResult};
use crate::table::ContestId;

impl Contestant {
    /// The values of the columns `player` and `chat_user`.
    pub(super) fn columns(&self) -> (Option<PlayerId>, Option<&str>) {
        match self {
            Self::Player(player) => (Some(*player), None),
            Self::ChatUser(user) => (None, Some(user)),
            Self::Added => (None, None),
        }
    }
}

/// A query for the columns that [`read_entrant`] reads, of the contest `?1`, ending with `$rest`.
/// `?2` says whether it is a daily, which shows handles.
macro_rules! entrants {
    ($rest:literal) => {
        concat!(
            "SELECT entrants.id, player, iif(?2, handle, entrants.name), role, seed, misses_host,
                 member, group_points, group_skill_points
             FROM entrants LEFT JOIN players ON ?2 AND players.id = player WHERE contest = ?1 ",
            $rest
        )
    };
}

fn read_entrant(row: &Row) -> rusqlite::Result<Entrant> {
    Ok(Entrant {
        id: row.get(0)?,
        player: row.get(1)?,
        name: plain_name(row, 2)?,
        role: json(row, 3)?,
        seed: row.get(4)?,
        misses_host: row.get(5)?,
        member: row.get(6)?,
        group_points: GroupPoints { by_result: row.get(7)?, by_skill: row.get(8)? },
        entries: Vec::new(),
    })
}

pub(super) fn all_entrants(db: Db, id: ContestId) -> DbResult<Vec<Entrant>> {
    let values = params![id, matches!(id, ContestId::Daily(..))];
    let mut entrants = db.all(entrants!("ORDER BY entrants.id"), values, read_entrant)?;
    for (entrant, entry) in entries_in(db, id)? {
        if let Ok(index) = entrants.binary_search_by_key(&entrant, |entrant| entrant.id) {
            // A daily has thousands of entrants, with one entry each.
            entrants[index].entries.reserve_exact(1);
            entrants[index].entries.push(entry);
        }
    }
    Ok(entrants)
}

pub(super) fn one_entrant(db: Db, id: ContestId, player: PlayerId) -> DbResult<Option<Entrant>> {
    let values = params![id, matches!(id, ContestId::Daily(..)), player];
    let own = db.first(entrants!("AND player = ?3"), values, read_entrant)?;
    own.map(|own| Ok(Entrant { entries: entries_of(db, own.id)?, ..own })).transpose()
}

/// The members who had joined by a daily's `date`, and played it on its day. Where a member has
/// been two players, the first one's game counts.
pub(super) fn members_entered(
    db: Db,
    id: ContestId,
    group: GroupKey,
    date: Date,
) -> DbResult<Vec<Entrant>> {
    let entrant = |(member, id, entry)| Entrant {
        id,
        member: Some(member),
        entries: vec![entry],
        ..Entrant::default()
    };
    Ok(entries_of_members(db, id, group, date)?.into_iter().map(entrant).collect())
}

/// Adds an entrant, and returns their id. One whose unplayed game was deleted is entered anew.
pub fn enter(
    db: Db,
    contest: ContestId,
    who: &Contestant,
    name: Option<&Name>,
    role: EntrantRole,
) -> DbResult<i64> {
    let (player, chat_user) = who.columns();
    let sql = "INSERT INTO entrants (contest, player, chat_user, name, role, is_at_own_pace)
               VALUES (?1, ?2, ?3, ?4, ?5, (SELECT days IS NOT NULL FROM contests WHERE id = ?1))
               ON CONFLICT DO UPDATE SET name = ?4, role = ?5 RETURNING id";
    let values = params![contest, player, chat_user, name, Json(role)];
    Ok(db.first(sql, values, |row| row.get(0))?.unwrap_or_default())
}

pub fn entrant(
    db: Db,
    contest: ContestId,
    who: &Contestant,
) -> DbResult<Option<(i64, EntrantRole)>> {
    let (player, chat_user) = who.columns();
    let sql = "SELECT id, role FROM entrants WHERE player = ?1 AND contest = ?3
               UNION ALL SELECT id, role FROM entrants WHERE chat_user = ?2 AND contest = ?3";
    db.first(sql, params![player, chat_user, contest], |row| Ok((row.get(0)?, json(row, 1)?)))
}

pub fn set_name(db: Db, id: i64, name: &Name) -> DbResult<()> {
    db.execute("UPDATE entrants SET name = ? WHERE id = ?", params![name, id])
}

pub fn set_role(db: Db, id: i64, role: EntrantRole) -> DbResult<()> {
    db.execute("UPDATE entrants SET role = ? WHERE id = ?", params![Json(role), id])
}

pub fn set_player(db: Db, id: i64, player: PlayerId) -> DbResult<()> {
    db.execute("UPDATE entrants SET player = ? WHERE id = ?", params![player, id])
}

pub fn set_member(db: Db, id: i64, member: Option<i64>) -> DbResult<()> {
    db.execute("UPDATE entrants SET member = ? WHERE id = ?", params![member, id])
}

pub fn set_seed(db: Db, id: i64, seed: u16) -> DbResult<()> {
    db.execute("UPDATE entrants SET seed = ? WHERE id = ?", params![seed, id])
}

pub fn set_misses_host(db: Db, id: i64) -> DbResult<()> {
    db.execute("UPDATE entrants SET misses_host = TRUE WHERE id = ?", [id])
}

pub fn set_group_points(db: Db, id: i64, points: GroupPoints) -> DbResult<()> {
    let sql = "UPDATE entrants SET group_points = ?, group_skill_points = ? WHERE id = ?";
    db.execute(sql, params![points.by_result, points.by_skill, id])
}

/// Brings back those who have sat a round out.
pub fn end_rests(db: Db, contest: ContestId) -> DbResult<()> {
    let sql = "UPDATE entrants SET role = ? WHERE contest = ? AND role = ?";
    db.execute(sql, params![Json(EntrantRole::Entered), contest, Json(EntrantRole::Resting)])
}

pub fn anonymize(db: Db, id: i64) -> DbResult<()> {
    db.execute("UPDATE entrants SET player = NULL, name = NULL WHERE id = ?", [id])
}

pub fn count_entrants(db: Db, contest: ContestId) -> DbResult<usize> {
    Ok(db.count("SELECT entrant_count FROM contests WHERE id = ?", [contest])? as usize)
}

/// The host of a contest, if it has one, and then the players in it.
pub fn people_in(db: Db, contest: ContestId) -> DbResult<Vec<PlayerRef>> {
    let sql = "SELECT host, NULL FROM contests WHERE id = ?1 AND host IS NOT NULL
               UNION ALL SELECT player, name FROM entrants WHERE contest = ?1
               AND player IS NOT NULL AND role <> '\"barred\"'";
    db.all(sql, [contest], |row| Ok(PlayerRef { player: row.get(0)?, name: plain_name(row, 1)? }))
}

/// Returns the contests whose standings change.
pub fn rename(db: Db, player: PlayerId, name: &Name) -> DbResult<Vec<ContestId>> {
    let sql =
        "UPDATE entrants SET name = iif(name IS NULL, NULL, ?) WHERE player = ? RETURNING contest";
    db.all(sql, params![name, player], |row| row.get(0))
}

/// Returns the contests whose standings change.
pub fn forget(db: Db, who: &Contestant) -> DbResult<Vec<ContestId>> {
    let (player, chat_user) = who.columns();
    let sql = "UPDATE entrants SET player = NULL, chat_user = NULL, name = NULL, role = ?
               WHERE player = ? OR chat_user = ? RETURNING contest";
    db.all(sql, params![Json(EntrantRole::Deleted), player, chat_user], |row| row.get(0))
}

/// Moves all entries of `from` to `to`, who is the same person.
pub fn hand_over_entries(db: Db, from: PlayerId, to: PlayerId) -> DbResult<()> {
    db.execute("UPDATE OR IGNORE entrants SET player = ?2 WHERE player = ?1", [from, to])
}
