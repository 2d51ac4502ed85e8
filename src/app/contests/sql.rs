//! Contests, their rounds, their entrants and each entrant's entries.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use super::ListedContest;
use super::live::LiveEntrant;
use super::model::{
    Contest, ContestSettings, Contestant, DayPlayed, Entrant, EntrantRole, Entry, Progress, Round,
};
use crate::app::players::PlayerRef;
use crate::base::calendar::Day;
use crate::base::ids::{GameKey, PlayerId, TableCode};
use crate::base::name::Name;
use crate::base::time::Moment;
use crate::db::columns::{Json, date, json, optional_json, plain_name, skill, timestamp};
use crate::db::{Db, DbResult};
use crate::games::{Seat, Skill, Stored};
use crate::table::{ContestId, Placing, RoundId};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EntryOutcome {
    Won,
    Lost,
}

/// A query for the columns that [`read_entry`] reads, and then `$more`, ending with `$rest`.
macro_rules! entries {
    ($more:literal, $rest:literal) => {
        concat!(
            "SELECT tiebreak, luck, round, (SELECT key FROM games WHERE id = entries.game), code,
                 outcome, coalesce(score, (SELECT count(mover) FROM events
                 WHERE game = entries.game)),
                 coalesce(points, 0), ended_at",
            $more,
            " FROM entrants CROSS JOIN entries ON entrant = entrants.id ",
            $rest
        )
    };
}

fn read_entry(row: &Row) -> rusqlite::Result<Entry> {
    let progress = match optional_json(row, 5)? {
        None => Progress::Playing { moves: row.get(6)? },
        Some(EntryOutcome::Won) => Progress::Won { score: row.get(6)? },
        Some(EntryOutcome::Lost) => Progress::Lost,
    };
    Ok(Entry {
        skill: skill(row, 0)?,
        round: row.get(2)?,
        game: row.get(3)?,
        table: row.get(4)?,
        progress,
        points: row.get(7)?,
        ended_at: row.get(8)?,
    })
}

impl Contestant {
    /// The values of the columns `player` and `chat_user`.
    fn columns(&self) -> (Option<PlayerId>, Option<&str>) {
        match self {
            Self::Player(player) => (Some(*player), None),
            Self::ChatUser(user) => (None, Some(user)),
        }
    }
}

/// A query for the columns that [`read_entrant`] reads, of the contest `?1`, ending with `$rest`.
/// `?2` says whether it is a daily, which shows handles.
macro_rules! entrants {
    ($rest:literal) => {
        concat!(
            "SELECT entrants.id, player, iif(?2, handle, entrants.name), role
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
        entries: Vec::new(),
    })
}

/// The contest as if `player` were its only entrant, if they are one.
pub fn load_for(db: Db, id: ContestId, player: PlayerId) -> DbResult<Option<Contest>> {
    let values = params![id, matches!(id, ContestId::Daily(..)), player];
    let Some(mut own) = db.first(entrants!("AND player = ?3"), values, read_entrant)? else {
        return Ok(None);
    };
    let Some(settings) = settings(db, id)? else { return Ok(None) };
    own.entries =
        db.all(entries!("", "WHERE entrants.id = ? ORDER BY round"), [own.id], read_entry)?;
    Ok(Some(Contest { id, settings, rounds: rounds(db, id)?, entrants: vec![own] }))
}

pub fn load(db: Db, id: ContestId) -> DbResult<Option<Contest>> {
    let Some(settings) = settings(db, id)? else { return Ok(None) };
    let values = params![id, matches!(id, ContestId::Daily(..))];
    let mut entrants = db.all(entrants!("ORDER BY entrants.id"), values, read_entrant)?;
    let sql = entries!(", entrant", "WHERE contest = ? ORDER BY entrants.id, round");
    for (entrant, entry) in
        db.all(sql, [id], |row| Ok((row.get::<_, i64>(9)?, read_entry(row)?)))?
    {
        if let Ok(index) = entrants.binary_search_by_key(&entrant, |entrant| entrant.id) {
            // A daily has thousands of entrants, with one entry each.
            entrants[index].entries.reserve_exact(1);
            entrants[index].entries.push(entry);
        }
    }
    Ok(Some(Contest { id, settings, rounds: rounds(db, id)?, entrants }))
}

pub fn add(db: Db, id: ContestId, settings: &ContestSettings, day: Option<Day>) -> DbResult<()> {
    let ContestSettings { game, format, rules, rounds, round_time, host, is_closed } = settings;
    let seconds = round_time.map(|time| time.as_secs() as i64);
    let (begins, ends) = day.map(|day| (day.begins.as_second(), day.ends.as_second())).unzip();
    let values =
        params![id, game, Json(format), rules, rounds, seconds, host, is_closed, begins, ends];
    db.execute("INSERT INTO contests VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, 0)", values)
}

pub fn settings(db: Db, id: ContestId) -> DbResult<Option<ContestSettings>> {
    let sql =
        "SELECT game, format, rules, rounds, seconds, host, is_closed FROM contests WHERE id = ?";
    db.first(sql, [id], |row| {
        let seconds: Option<u32> = row.get(4)?;
        Ok(ContestSettings {
            game: row.get(0)?,
            format: json(row, 1)?,
            rules: row.get(2)?,
            rounds: row.get(3)?,
            round_time: seconds.map(|seconds| Duration::from_secs(seconds.into())),
            host: row.get(5)?,
            is_closed: row.get(6)?,
        })
    })
}

pub fn set_closed(db: Db, id: ContestId, is_closed: bool) -> DbResult<()> {
    db.execute("UPDATE contests SET is_closed = ? WHERE id = ?", params![is_closed, id])
}

pub fn expires_on(db: Db, id: ContestId) -> DbResult<Option<Timestamp>> {
    Ok(db
        .first("SELECT expires_on FROM contests WHERE id = ?", [id], |row| timestamp(row, 0))?
        .flatten())
}

pub fn set_expiry(db: Db, id: ContestId, time: Timestamp) -> DbResult<()> {
    db.execute("UPDATE contests SET expires_on = ? WHERE id = ?", params![time.as_second(), id])
}

pub fn delete(db: Db, id: ContestId) -> DbResult<()> {
    db.execute("DELETE FROM contests WHERE id = ?", [id])
}

/// An event with these settings that nobody has entered or started, and that expires no earlier
/// than `time`.
pub fn unused_event(
    db: Db,
    settings: &ContestSettings,
    time: Timestamp,
) -> DbResult<Option<TableCode>> {
    let sql = "SELECT id FROM contests
               WHERE host = ? AND game = ? AND rules = ? AND rounds = ? AND seconds = ?
               AND expires_on >= ?
                   AND NOT EXISTS (SELECT 1 FROM entrants WHERE contest = contests.id)
                   AND NOT EXISTS (SELECT 1 FROM rounds WHERE contest = contests.id)";
    let ContestSettings { host, game, rules, rounds, round_time, .. } = settings;
    let seconds = round_time.map(|time| time.as_secs() as i64);
    db.first(sql, params![host, game, rules, rounds, seconds, time.as_second()], |row| row.get(0))
}

/// The latest date that has been dealt and had begun by `now`. A later one came of a wrong clock.
pub fn latest_daily(db: Db, game: &str, now: Timestamp) -> DbResult<Option<Date>> {
    let sql = "SELECT substr(id, length(game) + 2) FROM contests INDEXED BY contests_by_day
               WHERE game = ? AND begins_on IS NOT NULL AND begins_on <= ? ORDER BY id DESC";
    db.first(sql, params![game, now.as_second()], |row| date(row, 0))
}

pub fn contests_of(db: Db, player: PlayerId, most: u32) -> DbResult<Vec<ListedContest>> {
    let sql = r#"SELECT id, game, rules, (
                     SELECT count(*) FROM entrants
                     WHERE contest = contests.id AND role IN ('"entered"', '"challenger"'))
                 FROM contests WHERE begins_on IS NULL AND id IN (
                     SELECT id FROM contests WHERE host = ?1
                     UNION SELECT contest FROM entrants WHERE player = ?1 AND role <> '"barred"')
                 ORDER BY expires_on DESC LIMIT ?2"#;
    db.all(sql, params![player, most], |row| {
        Ok(ListedContest {
            id: row.get(0)?,
            kind: row.get(1)?,
            rules: row.get(2)?,
            entrants: row.get(3)?,
        })
    })
}

/// The entrants of the unfinished events that expire after `time`, the last to expire last.
pub fn live_entrants(db: Db, time: Timestamp) -> DbResult<Vec<(PlayerId, LiveEntrant)>> {
    let sql = r#"SELECT player, contests.id, expires_on,
                     (SELECT number FROM rounds WHERE contest = contests.id AND NOT is_over)
                 FROM contests CROSS JOIN entrants ON contest = contests.id
                 WHERE seconds IS NOT NULL AND expires_on > ?
                     AND player IS NOT NULL AND role = '"entered"'
                     AND rounds > (
                         SELECT count(*) FROM rounds WHERE contest = contests.id AND is_over)
                 ORDER BY expires_on"#;
    db.all(sql, [time.as_second()], |row| {
        let entrant = LiveEntrant {
            code: row.get(1)?,
            expires_on: timestamp(row, 2)?.unwrap_or_default(),
            running_round: row.get(3)?,
        };
        Ok((row.get(0)?, entrant))
    })
}

pub fn add_round(db: Db, id: RoundId, deal: &impl Stored, ends_at: Option<Moment>) -> DbResult<()> {
    db.execute(
        "INSERT INTO rounds VALUES (?, ?, ?, ?, FALSE)",
        params![id.contest, id.number, Json(deal), ends_at],
    )
}

/// The rounds that have begun, in order.
pub fn rounds(db: Db, id: ContestId) -> DbResult<Vec<Round>> {
    let sql = "SELECT deal, ends_at, is_over FROM rounds WHERE contest = ? ORDER BY number";
    db.all(sql, [id], |row| {
        Ok(Round { deal: row.get(0)?, ends_at: row.get(1)?, is_over: row.get(2)? })
    })
}

pub fn round(db: Db, id: RoundId) -> DbResult<Option<Round>> {
    Ok(rounds(db, id.contest)?.into_iter().nth(usize::from(id.number) - 1))
}

pub fn end_round(db: Db, id: RoundId, at: Moment) -> DbResult<()> {
    let sql = "UPDATE rounds SET ends_at = min(ends_at, ?), is_over = TRUE
               WHERE contest = ? AND number = ?";
    db.execute(sql, params![at, id.contest, id.number])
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
    let sql = "INSERT INTO entrants VALUES (NULL, ?1, ?2, ?3, ?4, ?5)
               ON CONFLICT DO UPDATE SET name = ?4, role = ?5 RETURNING id";
    let values = params![contest, player, chat_user, name.map(Name::to_string), Json(role)];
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

pub fn update_entrant(db: Db, id: i64, name: Option<&Name>, role: EntrantRole) -> DbResult<()> {
    db.execute(
        "UPDATE entrants SET name = ?, role = ? WHERE id = ?",
        params![name.map(Name::to_string), Json(role), id],
    )
}

pub fn count_entrants(db: Db, contest: ContestId) -> DbResult<usize> {
    Ok(db.count("SELECT entrant_count FROM contests WHERE id = ?", [contest])? as usize)
}

/// The host of a contest, if it has one, and then the players in it.
pub fn people_in(db: Db, contest: ContestId) -> DbResult<Vec<PlayerRef>> {
    let sql = "SELECT host, NULL FROM contests WHERE id = ?1 AND host IS NOT NULL
               UNION ALL SELECT player, name FROM entrants WHERE contest = ?1
               AND player IS NOT NULL";
    db.all(sql, [contest], |row| Ok(PlayerRef { player: row.get(0)?, name: plain_name(row, 1)? }))
}

pub fn entry(db: Db, round: RoundId, who: &Contestant) -> DbResult<Option<Entry>> {
    let Some((entrant, _)) = entrant(db, round.contest, who)? else { return Ok(None) };
    db.first(
        entries!("", "WHERE entrants.id = ? AND round = ?"),
        params![entrant, round.number],
        read_entry,
    )
}

/// Someone's dailies of one game, the latest day first.
pub fn days_played(db: Db, game: &str, who: &Contestant) -> DbResult<Vec<DayPlayed>> {
    let (player, chat_user) = who.columns();
    let sql = entries!(
        ", substr(contest, length(?3) + 2), begins_on, ends_on, role",
        "CROSS JOIN contests ON contests.id = contest
         WHERE (player = ?1 OR chat_user = ?2) AND contests.game = ?3 AND begins_on IS NOT NULL
         ORDER BY contest DESC"
    );
    db.all(sql, params![player, chat_user, game], |row| {
        let [begins, ends] =
            [timestamp(row, 10)?, timestamp(row, 11)?].map(Option::unwrap_or_default);
        Ok(DayPlayed {
            day: Day { date: date(row, 9)?, begins, ends },
            is_late: json::<EntrantRole>(row, 12)? == EntrantRole::Late,
            progress: read_entry(row)?.progress,
        })
    })
}

pub fn add_entry(
    db: Db,
    entrant: i64,
    round: u8,
    game: GameKey,
    table: Option<TableCode>,
) -> DbResult<()> {
    let sql = "INSERT INTO entries (entrant, round, game, seat, code)
               SELECT ?, ?, id, ?, ? FROM games WHERE key = ?";
    db.execute(sql, params![entrant, round, Seat::FIRST, table, game])
}

pub fn put_result(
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

/// The round that a game was played in, if any.
pub fn round_of(db: Db, game: GameKey) -> DbResult<Option<RoundId>> {
    let sql = "SELECT contest, round FROM games JOIN entries ON game = games.id
               JOIN entrants ON entrants.id = entrant WHERE key = ?";
    db.first(sql, [game], |row| Ok(RoundId { contest: row.get(0)?, number: row.get(1)? }))
}

/// Returns the contests whose standings change.
pub fn rename(db: Db, player: PlayerId, name: &Name) -> DbResult<Vec<ContestId>> {
    let sql =
        "UPDATE entrants SET name = iif(name IS NULL, NULL, ?) WHERE player = ? RETURNING contest";
    db.all(sql, params![name.to_string(), player], |row| row.get(0))
}

/// Returns the contests whose standings change.
pub fn forget(db: Db, who: &Contestant) -> DbResult<Vec<ContestId>> {
    let (player, chat_user) = who.columns();
    let sql = "UPDATE entrants SET player = NULL, chat_user = NULL, name = NULL, role = ?
               WHERE player = ? OR chat_user = ? RETURNING contest";
    db.all(sql, params![Json(EntrantRole::Deleted), player, chat_user], |row| row.get(0))
}

/// Gives `to` the finished dailies and challenges of `from` that they have not entered themselves.
pub fn copy_entries(db: Db, from: PlayerId, to: PlayerId) -> DbResult<()> {
    let sql = r#"INSERT OR IGNORE INTO entrants (contest, player, role)
                 SELECT contest, ?2, iif(role = '"late"', role, '"copied"')
                 FROM entrants JOIN contests ON contests.id = contest
                     JOIN entries ON entrant = entrants.id
                 WHERE player = ?1 AND seconds IS NULL AND outcome IS NOT NULL
                 RETURNING id, contest"#;
    for (entrant, contest) in db.all(sql, [from, to], |row| <(i64, ContestId)>::try_from(row))? {
        let sql = "INSERT INTO entries
                   SELECT ?, round, game, seat, NULL, outcome, score, points, ended_at, tiebreak,
                   luck
                   FROM entrants JOIN entries ON entrant = id WHERE player = ? AND contest = ?";
        db.execute(sql, params![entrant, from, contest])?;
    }
    Ok(())
}

/// Moves all entries of `from` to `to`, who is the same person.
pub fn hand_over_entries(db: Db, from: PlayerId, to: PlayerId) -> DbResult<()> {
    db.execute("UPDATE OR IGNORE entrants SET player = ?2 WHERE player = ?1", [from, to])
}
