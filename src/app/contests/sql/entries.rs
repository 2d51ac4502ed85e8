//! Each entrant's entries: their games, and the results.

use jiff::civil::Date;
use rusqlite::{Row, params};

use super::entrants::entrant;
use crate::app::contests::model::{Contestant, DayPlayed, Entry, EntryOutcome, Progress};
use crate::app::contests::results::SideResult;
use crate::base::calendar::Day;
use crate::base::ids::{GameKey, GroupKey, PlayerId, TableCode};
use crate::base::time::Moment;
use crate::db::columns::{Json, date, optional_json, skill, timestamp};
use crate::db::{Db, DbResult};
use crate::games::{Daily, Seat, Skill};
use crate::table::{ContestId, Placing, RoundId};

/// How many columns [`read_entry`] reads.
const COLUMNS: usize = 13;

/// A query for the columns that [`read_entry`] reads, and then `$more`, ending with `$rest`. Only
/// the moves of a game alone are counted: between two, that could tell of hidden ones.
macro_rules! entries {
    ($more:literal, $rest:literal) => {
        entries!($more, "entrants", $rest)
    };
    ($more:literal, $from:literal, $rest:literal) => {
        concat!(
            "SELECT tiebreak, luck, round, (SELECT key FROM games WHERE id = entries.game), code,
                 outcome, coalesce(score, iif(pairing > 0, 0,
                     (SELECT count(mover) FROM events WHERE game = entries.game))),
                 coalesce(points, 0), ended_at, pairing, seat, spread,
                 pairing > 0 AND EXISTS (SELECT 1 FROM unassessed WHERE game = entries.game)",
            $more,
            " FROM ",
            $from,
            " CROSS JOIN entries ON entrant = entrants.id ",
            $rest
        )
    };
}

fn read_entry(row: &Row) -> rusqlite::Result<Entry> {
    Ok(Entry {
        skill: skill(row, 0)?,
        round: row.get(2)?,
        game: row.get(3)?,
        table: row.get(4)?,
        outcome: optional_json(row, 5)?,
        score: row.get(6)?,
        points: row.get(7)?,
        ended_at: row.get(8)?,
        pairing: row.get(9)?,
        seat: row.get(10)?,
        spread: row.get(11)?,
        awaits_assessment: row.get(12)?,
    })
}

/// Each with its entrant's id.
pub(super) fn entries_in(db: Db, id: ContestId) -> DbResult<Vec<(i64, Entry)>> {
    let sql = entries!(", entrant", "WHERE contest = ? ORDER BY entrants.id, round");
    db.all(sql, [id], |row| Ok((row.get(COLUMNS)?, read_entry(row)?)))
}

pub(super) fn entries_of(db: Db, entrant: i64) -> DbResult<Vec<Entry>> {
    db.all(entries!("", "WHERE entrants.id = ? ORDER BY round"), [entrant], read_entry)
}

/// Each with the ids of its member and its entrant. See `members_entered`.
pub(super) fn entries_of_members(
    db: Db,
    id: ContestId,
    group: GroupKey,
    date: Date,
) -> DbResult<Vec<(i64, i64, Entry)>> {
    let sql = entries!(
        ", member.id, entrant",
        r#"group_members AS member CROSS JOIN entrants ON entrants.id = coalesce(
               (SELECT id FROM entrants
                   WHERE (contest, player, role) = (?1, member.former_player, '"entered"')),
               (SELECT id FROM entrants
                   WHERE (contest, player, role) = (?1, member.player, '"entered"')))"#,
        r#"WHERE group_key = ?2 AND member.role IN ('"admin"', '"member"') AND joined_on <= ?3"#
    );
    db.all(sql, params![id, group, date.to_string()], |row| {
        Ok((row.get(COLUMNS)?, row.get(COLUMNS + 1)?, read_entry(row)?))
    })
}

pub fn entry(db: Db, round: RoundId, who: &Contestant) -> DbResult<Option<Entry>> {
    let Some((entrant, _)) = entrant(db, round.contest, who)? else { return Ok(None) };
    db.first(
        entries!("", "WHERE entrants.id = ? AND round = ?"),
        params![entrant, round.number],
        read_entry,
    )
}

/// The days of a daily that someone has begun, the latest first. A colon sorts after every digit.
pub fn days_played(db: Db, daily: Daily, who: &Contestant) -> DbResult<Vec<DayPlayed>> {
    let (player, chat_user) = who.columns();
    let sql = r#"SELECT substr(contest, length(?3) + 2), begins_on, ends_on, role = '"late"',
                     outcome,
                     coalesce(score, (SELECT count(mover) FROM events WHERE game = entries.game))
                 FROM entrants CROSS JOIN entries ON entrant = entrants.id
                     CROSS JOIN contests ON contests.id = contest
                 WHERE (player = ?1 OR chat_user = ?2) AND contest BETWEEN ?3 || '/' AND ?3 || '/:'
                 ORDER BY contest DESC"#;
    db.all(sql, params![player, chat_user, daily.name], |row| {
        let [begins, ends] =
            [timestamp(row, 1)?, timestamp(row, 2)?].map(Option::unwrap_or_default);
        Ok(DayPlayed {
            day: Day { date: date(row, 0)?, begins, ends },
            is_late: row.get(3)?,
            progress: Progress::of(optional_json(row, 4)?, row.get(5)?),
        })
    })
}

pub fn add_entry(
    db: Db,
    entrant: i64,
    round: u8,
    (pairing, seat): (u32, Seat),
    game: Option<GameKey>,
    table: Option<TableCode>,
) -> DbResult<()> {
    let sql = "INSERT INTO entries (entrant, round, pairing, seat, game, code)
               VALUES (?, ?, ?, ?, (SELECT id FROM games WHERE key = ?), ?)";
    db.execute(sql, params![entrant, round, pairing, seat, game, table])
}

pub fn add_solo_entry(
    db: Db,
    entrant: i64,
    round: u8,
    game: GameKey,
    table: Option<TableCode>,
) -> DbResult<()> {
    add_entry(db, entrant, round, (0, Seat::FIRST), Some(game), table)
}

/// Writes a pairing's result for each of its seats in turn, in place of any that it had.
pub fn put_results(
    db: Db,
    contest: ContestId,
    pairing: u32,
    results: impl IntoIterator<Item = SideResult>,
    at: Moment,
) -> DbResult<()> {
    let sql = "UPDATE entries SET outcome = ?, score = ?, spread = ?, ended_at = ?
               WHERE entrant IN (SELECT id FROM entrants WHERE contest = ?)
                   AND pairing = ? AND seat = ?";
    for (SideResult { outcome, score, spread }, seat) in results.into_iter().zip(Seat::ALL) {
        db.execute(sql, params![Json(outcome), score, spread, at, contest, pairing, seat])?;
    }
    Ok(())
}

pub fn delete_pairing(db: Db, contest: ContestId, pairing: u32) -> DbResult<()> {
    let sql = "DELETE FROM entries
               WHERE entrant IN (SELECT id FROM entrants WHERE contest = ?) AND pairing = ?";
    db.execute(sql, params![contest, pairing])
}

pub fn is_decided(db: Db, contest: ContestId, pairing: u32) -> DbResult<bool> {
    let sql = "SELECT 1 FROM entrants CROSS JOIN entries ON entrant = id
               WHERE contest = ? AND pairing = ? AND outcome IS NOT NULL";
    db.exists(sql, params![contest, pairing])
}

pub fn put_solo_result(
    db: Db,
    game: GameKey,
    placing: Placing,
    points: i32,
    at: Moment,
) -> DbResult<()> {
    let outcome = if placing.has_won() { EntryOutcome::Won } else { EntryOutcome::Lost };
    let sql = "UPDATE entries SET outcome = ?, score = ?, points = ?, ended_at = ?
               WHERE game = (SELECT id FROM games WHERE key = ?) AND seat = ?";
    db.execute(sql, params![Json(outcome), placing.score, points, at, game, placing.seat])
}

pub fn put_skill(db: Db, game: GameKey, seat: Seat, skill: Skill) -> DbResult<()> {
    let sql = "UPDATE entries SET tiebreak = ?, luck = ?
               WHERE game = (SELECT id FROM games WHERE key = ?) AND seat = ?";
    db.execute(sql, params![skill.lost, skill.lucky, game, seat])
}

/// For a game that may have been assessed before it became an entry.
pub fn take_skill_from_game(db: Db, game: GameKey) -> DbResult<()> {
    let sql = "UPDATE entries SET (tiebreak, luck) = (
                   SELECT lost, lucky FROM participants WHERE (game, seat) = (entries.game,
                   entries.seat))
               WHERE game = (SELECT id FROM games WHERE key = ?)";
    db.execute(sql, [game])
}

/// The round that a game was played in, if any, and its pairing there.
pub fn pairing_of(db: Db, game: GameKey) -> DbResult<Option<(RoundId, u32)>> {
    let sql = "SELECT contest, round, pairing FROM games JOIN entries ON game = games.id
               JOIN entrants ON entrants.id = entrant WHERE key = ?";
    db.first(sql, [game], |row| {
        Ok((RoundId { contest: row.get(0)?, number: row.get(1)? }, row.get(2)?))
    })
}

pub fn round_of(db: Db, game: GameKey) -> DbResult<Option<RoundId>> {
    Ok(pairing_of(db, game)?.map(|(round, _)| round))
}

/// Gives `to` the finished dailies and challenges of `from` that they have not entered themselves.
pub fn copy_entries(db: Db, from: PlayerId, to: PlayerId) -> DbResult<()> {
    let sql = r#"INSERT OR IGNORE INTO entrants (contest, player, role)
                 SELECT contest, ?2, iif(role = '"late"', role, '"copied"')
                 FROM entrants JOIN contests ON contests.id = contest
                     JOIN entries ON entrant = entrants.id
                 WHERE player = ?1 AND NOT is_event AND outcome IS NOT NULL
                 RETURNING id, contest"#;
    for (entrant, contest) in db.all(sql, [from, to], |row| <(i64, ContestId)>::try_from(row))? {
        let sql = "INSERT INTO entries
                   SELECT ?, round, game, seat, NULL, outcome, score, points, ended_at, tiebreak,
                       luck, pairing, spread
                   FROM entrants JOIN entries ON entrant = id WHERE player = ? AND contest = ?";
        db.execute(sql, params![entrant, from, contest])?;
    }
    Ok(())
}
