//! Contests and their rounds.

mod deals;
mod entrants;
mod entries;
mod lists;

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::params;

pub use deals::*;
pub use entrants::*;
pub use entries::*;
pub use lists::*;

use super::model::{Contest, ContestSettings, Entrant, EventState, Plan, Round};
use crate::app::claims;
use crate::base::calendar::Day;
use crate::base::ids::{GroupKey, PlayerId, TableCode};
use crate::base::time::Moment;
use crate::db::columns::{Json, json, optional_date, timestamp};
use crate::db::{Db, DbResult};
use crate::table::{ContestId, RoundId};

pub fn load(db: Db, id: ContestId) -> DbResult<Option<Contest>> {
    let Some(mut contest) = with_entrants(db, id, all_entrants(db, id)?)? else { return Ok(None) };
    if let ContestId::Event(_) = id {
        contest.event = event_state(db, id)?;
    }
    Ok(Some(contest))
}

/// The contest as if `player` were its only entrant, if they are one.
pub fn load_for(db: Db, id: ContestId, player: PlayerId) -> DbResult<Option<Contest>> {
    let Some(own) = one_entrant(db, id, player)? else { return Ok(None) };
    with_entrants(db, id, vec![own])
}

/// A daily as if its only entrants were those who had joined a group by its `date`.
pub fn load_for_group(
    db: Db,
    id: ContestId,
    group: GroupKey,
    date: Date,
) -> DbResult<Option<Contest>> {
    with_entrants(db, id, members_entered(db, id, group, date)?)
}

fn with_entrants(db: Db, id: ContestId, entrants: Vec<Entrant>) -> DbResult<Option<Contest>> {
    let Some(settings) = settings(db, id)? else { return Ok(None) };
    let rounds = rounds(db, id)?;
    Ok(Some(Contest { id, settings, rounds, entrants, event: EventState::default() }))
}

fn event_state(db: Db, id: ContestId) -> DbResult<EventState> {
    let sql = "SELECT hosted_at, finished_on, sequel FROM contests WHERE id = ?";
    let read = |row: &rusqlite::Row| Ok((row.get(0)?, optional_date(row, 1)?, row.get(2)?));
    let (hosted_at, finished_on, sequel) = db.first(sql, [id], read)?.unwrap_or_default();
    let claims = claims::in_contest(db, id)?;
    Ok(EventState { hosted_at, finished_on, sequel, claims, round_rules: round_rules(db, id)? })
}

pub fn add(db: Db, id: ContestId, settings: &ContestSettings, day: Option<Day>) -> DbResult<()> {
    let ContestSettings { game, rules, plan, group, host, is_closed } = settings;
    let Plan { format, rounds, round_time, days, is_on_boards, is_rated } = plan;
    let seconds = round_time.map(|time| time.as_secs() as i64);
    let (begins, ends) = day.map(|day| (day.begins.as_second(), day.ends.as_second())).unzip();
    let is_event = matches!(id, ContestId::Event(_));
    let sql = "INSERT INTO contests (id, is_event, game, rules, group_key, host, is_closed, format,
                   rounds, seconds, days, is_on_boards, is_rated, begins_on, ends_on)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let values = params![
        id,
        is_event,
        game,
        rules,
        group,
        host,
        is_closed,
        Json(format),
        rounds,
        seconds,
        days,
        is_on_boards,
        is_rated,
        begins,
        ends
    ];
    db.execute(sql, values)
}

pub fn settings(db: Db, id: ContestId) -> DbResult<Option<ContestSettings>> {
    let sql = "SELECT game, rules, group_key, iif(host IN bans, NULL, host), is_closed,
                   format, rounds, seconds, days, is_on_boards, is_rated
               FROM contests WHERE id = ?";
    db.first(sql, [id], |row| {
        let seconds: Option<u32> = row.get(7)?;
        Ok(ContestSettings {
            game: row.get(0)?,
            rules: row.get(1)?,
            group: row.get(2)?,
            host: row.get(3)?,
            is_closed: row.get(4)?,
            plan: Plan {
                format: json(row, 5)?,
                rounds: row.get(6)?,
                round_time: seconds.map(|seconds| Duration::from_secs(seconds.into())),
                days: row.get(8)?,
                is_on_boards: row.get(9)?,
                is_rated: row.get(10)?,
            },
        })
    })
}

pub fn set_rounds(db: Db, id: ContestId, rounds: u8) -> DbResult<()> {
    db.execute("UPDATE contests SET rounds = ? WHERE id = ?", params![rounds, id])
}

pub fn set_sequel(db: Db, id: ContestId, sequel: TableCode) -> DbResult<()> {
    db.execute("UPDATE contests SET sequel = ? WHERE id = ?", params![sequel, id])
}

pub fn set_finished_on(db: Db, id: ContestId, date: Date) -> DbResult<()> {
    db.execute("UPDATE contests SET finished_on = ? WHERE id = ?", params![date.to_string(), id])
}

pub fn has_counted_in_group(db: Db, id: ContestId) -> DbResult<bool> {
    db.exists("SELECT 1 FROM contests WHERE id = ? AND finished_on IS NOT NULL", [id])
}

/// Notes that a host has done something, which ends the votes to go on without one.
pub fn note_host(db: Db, id: ContestId, at: Moment) -> DbResult<()> {
    db.execute("UPDATE contests SET hosted_at = ? WHERE id = ?", params![at, id])?;
    db.execute("UPDATE entrants SET misses_host = FALSE WHERE contest = ? AND misses_host", [id])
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
    db.execute("DELETE FROM prepared_deals WHERE contest = ?", [id])?;
    db.execute("DELETE FROM contests WHERE id = ?", [id])
}

pub fn add_round(db: Db, id: RoundId, round: &Round) -> DbResult<()> {
    let ends_on = round.ends_on.map(Timestamp::as_second);
    db.execute(
        "INSERT INTO rounds VALUES (?, ?, ?, ?, FALSE, ?)",
        params![id.contest, id.number, round.deal, round.ends_at, ends_on],
    )
}

/// The rounds that have begun, in order.
pub fn rounds(db: Db, id: ContestId) -> DbResult<Vec<Round>> {
    let sql =
        "SELECT deal, ends_at, ends_on, is_over FROM rounds WHERE contest = ? ORDER BY number";
    db.all(sql, [id], |row| {
        Ok(Round {
            deal: row.get(0)?,
            ends_at: row.get(1)?,
            ends_on: timestamp(row, 2)?,
            is_over: row.get(3)?,
        })
    })
}

pub fn round(db: Db, id: RoundId) -> DbResult<Option<Round>> {
    Ok(rounds(db, id.contest)?.into_iter().nth(usize::from(id.number) - 1))
}

/// Ends each round that is running. Only an event at one's own pace has more than one.
pub fn end_rounds(db: Db, id: ContestId, at: Moment) -> DbResult<()> {
    let sql = "UPDATE rounds SET ends_at = min(ends_at, ?), is_over = TRUE
               WHERE contest = ? AND NOT is_over";
    db.execute(sql, params![at, id])
}
