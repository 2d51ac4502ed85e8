//! Finding contests: by their day, their host, their group or who is in them.

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Row, params};

use crate::app::contests::live::LiveEntrant;
use crate::app::contests::model::ContestSettings;
use crate::app::contests::{ListedContest, Reminder};
use crate::base::ids::{GroupKey, PlayerId, TableCode};
use crate::db::columns::{date, json, timestamp};
use crate::db::{Db, DbResult};
use crate::games::Daily;
use crate::table::ContestId;

/// The host's events that nobody has entered or started, and that expire no earlier than `time`.
pub fn unused_events(db: Db, host: PlayerId, time: Timestamp) -> DbResult<Vec<TableCode>> {
    let sql = "SELECT id FROM contests WHERE host = ? AND expires_on >= ? AND entrant_count = 0
                   AND NOT EXISTS (SELECT 1 FROM rounds WHERE contest = contests.id)";
    db.all(sql, params![host, time.as_second()], |row| row.get(0))
}

/// The player's own challenge by these `settings` that they have yet to finish, if they have one.
pub fn unfinished_challenge(
    db: Db,
    player: PlayerId,
    settings: &ContestSettings,
) -> DbResult<Option<ContestId>> {
    let sql = r#"SELECT contest FROM entrants CROSS JOIN contests ON contests.id = contest
                     CROSS JOIN entries ON entrant = entrants.id
                 WHERE player = ? AND role = '"challenger"' AND outcome IS NULL
                     AND contests.game = ? AND rules = ?"#;
    db.first(sql, params![player, settings.game, settings.rules], |row| row.get(0))
}

/// The latest date that has been dealt and had begun by `now`. A later one came of a wrong clock.
/// A colon sorts after every digit.
pub fn latest_daily(db: Db, daily: Daily, now: Timestamp) -> DbResult<Option<Date>> {
    let sql = "SELECT substr(id, length(?1) + 2) FROM contests
               WHERE id BETWEEN ?1 || '/' AND ?1 || '/:' AND begins_on <= ?2 ORDER BY id DESC";
    db.first(sql, params![daily.name, now.as_second()], |row| date(row, 0))
}

/// The daily that the player last began, among those whose names are `kind` and a variant.
pub fn last_daily(db: Db, kind: &str, player: PlayerId) -> DbResult<Option<Daily>> {
    let sql = "SELECT contest, max(id) FROM entrants
               WHERE player = ?1 AND contest BETWEEN ?2 || '/' AND ?2 || '0'";
    Ok(match db.first(sql, params![player, kind], |row| row.get(0))?.flatten() {
        Some(ContestId::Daily(daily, _)) => Some(daily),
        _ => None,
    })
}

/// The dates `from` one on that have been dealt, and had begun by `now`.
pub fn dailies_from(db: Db, daily: Daily, from: Date, now: Timestamp) -> DbResult<Vec<Date>> {
    let sql = "SELECT substr(id, length(?1) + 2) FROM contests
               WHERE id BETWEEN ?1 || '/' || ?2 AND ?1 || '/:' AND begins_on <= ?3";
    db.all(sql, params![daily.name, from.to_string(), now.as_second()], |row| date(row, 0))
}

/// A query for the columns that [`read_listed`] reads, ending with `$rest`.
macro_rules! listed {
    ($rest:literal) => {
        concat!(
            r#"SELECT id, game, rules, format, days IS NOT NULL, (
                   SELECT count(*) FROM entrants WHERE contest = contests.id
                       AND role IN ('"entered"', '"challenger"', '"resting"')),
                   (SELECT count(*) FROM rounds WHERE contest = contests.id) > 0,
                   (SELECT count(*) FROM rounds WHERE contest = contests.id AND is_over)
                       >= max(rounds, 1)
               FROM contests "#,
            $rest
        )
    };
}

fn read_listed(row: &Row) -> rusqlite::Result<ListedContest> {
    Ok(ListedContest {
        id: row.get(0)?,
        kind: row.get(1)?,
        rules: row.get(2)?,
        format: json(row, 3)?,
        is_at_own_pace: row.get(4)?,
        entrants: row.get(5)?,
        has_begun: row.get(6)?,
        is_over: row.get(7)?,
    })
}

pub fn contests_of(db: Db, player: PlayerId, most: u32) -> DbResult<Vec<ListedContest>> {
    let sql = listed!(
        r#"WHERE begins_on IS NULL AND id IN (
               SELECT id FROM contests WHERE host = ?1
               UNION SELECT contest FROM entrants WHERE player = ?1 AND role <> '"barred"')
           ORDER BY expires_on DESC LIMIT ?2"#
    );
    db.all(sql, params![player, most], read_listed)
}

pub fn events_of_group(db: Db, group: GroupKey, most: u32) -> DbResult<Vec<ListedContest>> {
    let sql = listed!("WHERE group_key = ? ORDER BY expires_on DESC LIMIT ?");
    db.all(sql, params![group, most], read_listed)
}

pub fn unfinished_events_of(db: Db, player: PlayerId) -> DbResult<Vec<TableCode>> {
    let sql = "SELECT contests.id FROM entrants CROSS JOIN contests ON contests.id = contest
               WHERE player = ? AND is_event AND max(rounds, 1) > (
                   SELECT count(*) FROM rounds WHERE contest = contests.id AND is_over)";
    db.all(sql, [player], |row| row.get(0))
}

pub fn unfinished_events_of_member(db: Db, member: i64) -> DbResult<Vec<ContestId>> {
    let sql = "SELECT contest FROM entrants CROSS JOIN contests ON contests.id = contest
               WHERE member = ? AND finished_on IS NULL";
    db.all(sql, [member], |row| row.get(0))
}

pub fn events_hosted_by(db: Db, host: PlayerId) -> DbResult<Vec<ContestId>> {
    db.all("SELECT id FROM contests WHERE host = ?", [host], |row| row.get(0))
}

/// The entrants of the unfinished events that expire after `time`, the last to expire last. A
/// league or homework calls nobody to a round, and is left out.
pub fn live_entrants(db: Db, time: Timestamp) -> DbResult<Vec<(PlayerId, LiveEntrant)>> {
    let sql = r#"SELECT player, contests.id, expires_on,
                     (SELECT number FROM rounds WHERE contest = contests.id AND NOT is_over),
                     format <> '"same_deal"'
                 FROM contests CROSS JOIN entrants ON contest = contests.id
                 WHERE is_event AND expires_on > ? AND days IS NULL
                     AND player IS NOT NULL AND role IN ('"entered"', '"resting"')
                     AND max(rounds, 1) > (
                         SELECT count(*) FROM rounds WHERE contest = contests.id AND is_over)
                 ORDER BY expires_on"#;
    db.all(sql, [time.as_second()], |row| {
        let entrant = LiveEntrant {
            code: row.get(1)?,
            expires_on: timestamp(row, 2)?.unwrap_or_default(),
            running_round: row.get(3)?,
            is_tournament: row.get(4)?,
        };
        Ok((row.get(0)?, entrant))
    })
}

/// A query for `$columns` of the entrants who have games left in homework, or in a league that ends
/// by `?2`. It starts from those that `$filter` picks by `?1`.
macro_rules! with_games_left {
    ($columns:literal, $filter:literal) => {
        concat!(
            "SELECT ",
            $columns,
            r#" FROM (
                SELECT player, contest, format = '"same_deal"' AS is_homework, (
                        SELECT ends_on FROM rounds
                        WHERE (contest, number) = (contests.id, 1) AND NOT is_over) AS ends_on,
                    iif(format = '"same_deal"' AND role = '"entered"',
                        rounds - (SELECT count(outcome) FROM entries WHERE entrant = entrants.id),
                        (SELECT count(*) FROM entries
                            WHERE entrant = entrants.id AND outcome IS NULL AND pairing > 0)
                    ) AS games_left
                FROM entrants CROSS JOIN contests ON contests.id = contest
                WHERE is_at_own_pace AND player IS NOT NULL AND "#,
            $filter,
            ") WHERE (ends_on <= ?2 OR is_homework AND ends_on IS NOT NULL) AND games_left > 0
             ORDER BY ends_on"
        )
    };
}

/// Those with a game left in the contest, if it is homework or ends by `time`.
pub fn players_to_remind(db: Db, id: ContestId, time: Timestamp) -> DbResult<Vec<PlayerId>> {
    db.all(with_games_left!("player", "contest = ?1"), params![id, time.as_second()], |row| {
        row.get(0)
    })
}

/// The homework, and the leagues that end by `time`, in which the player has a game left.
pub fn reminders(db: Db, player: PlayerId, time: Timestamp) -> DbResult<Vec<Reminder>> {
    let sql = with_games_left!("contest, ends_on, games_left", "player = ?1");
    db.all(sql, params![player, time.as_second()], |row| {
        Ok(Reminder {
            code: row.get(0)?,
            ends_on: timestamp(row, 1)?.unwrap_or_default(),
            games_left: row.get(2)?,
        })
    })
}

/// The host of each event where someone asks for a place.
pub fn hosts_with_claims(db: Db) -> DbResult<Vec<(PlayerId, TableCode)>> {
    let sql = "SELECT DISTINCT host, contest FROM claims
               CROSS JOIN entrants ON entrants.id = entrant
               CROSS JOIN contests ON contests.id = contest WHERE host IS NOT NULL";
    db.all(sql, [], |row| row.try_into())
}
