//! Where players want their alerts, the outbox, and how many alerts each has had today.

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Row, params};

use super::{Notification, NotificationKind, NtfyTopic, QuotaShare, Subject};
use crate::base::ids::PlayerId;
use crate::base::time::Moment;
use crate::db::columns::{Json, json};
use crate::db::{Db, DbResult};

/// A row of the outbox that is due.
pub struct DueAlert {
    pub number: i64,
    pub notification: Notification,
    pub topic: NtfyTopic,
    pub is_stale: bool,
}

fn read_topic(row: &Row) -> rusqlite::Result<NtfyTopic> {
    Ok(NtfyTopic { name: row.get(0)?, language: row.get(1)?, site: row.get(2)? })
}

pub fn topic(db: Db, player: PlayerId) -> DbResult<Option<NtfyTopic>> {
    db.first("SELECT topic, language, site FROM topics WHERE player = ?", [player], read_topic)
}

/// A player who has a topic keeps its name.
pub fn put_topic(db: Db, player: PlayerId, topic: &NtfyTopic) -> DbResult<()> {
    let sql = "INSERT INTO topics VALUES (?1, ?2, ?3, ?4)
               ON CONFLICT DO UPDATE SET language = ?3, site = ?4";
    db.execute(sql, params![player, topic.name, topic.language, topic.site])
}

pub fn delete_topic(db: Db, player: PlayerId) -> DbResult<()> {
    db.execute("DELETE FROM topics WHERE player = ?", [player])
}

/// It does nothing for a player who has no topic.
pub fn add(
    db: Db,
    notification: Notification,
    due_at: Moment,
    stale_on: Option<Timestamp>,
) -> DbResult<()> {
    let Notification { player, subject, kind, unless_seen_since } = notification;
    let sql = "INSERT INTO outbox (player, code, contest, occasion, from_at, due_at, stale_on)
               SELECT player, ?, ?, ?, ?, ?, ? FROM topics WHERE player = ?";
    db.execute(
        sql,
        params![
            subject.table(),
            subject.contest(),
            Json(kind),
            unless_seen_since,
            due_at,
            stale_on.map(Timestamp::as_second),
            player
        ],
    )
}

/// Drops a player's notifications of one `kind` about `subject`.
pub fn cancel(db: Db, player: PlayerId, subject: Subject, kind: NotificationKind) -> DbResult<()> {
    let sql = "DELETE FROM outbox WHERE player = ? AND code IS ? AND contest IS ? AND occasion = ?";
    db.execute(sql, params![player, subject.table(), subject.contest(), Json(kind)])
}

/// Drops a player's notifications of one `kind`, whatever they are about.
pub fn cancel_all(db: Db, player: PlayerId, kind: NotificationKind) -> DbResult<()> {
    db.execute("DELETE FROM outbox WHERE player = ? AND occasion = ?", params![player, Json(kind)])
}

pub fn has_test_waiting(db: Db, player: PlayerId) -> DbResult<bool> {
    let sql = "SELECT 1 FROM outbox WHERE player = ? AND occasion = ?";
    db.exists(sql, params![player, Json(NotificationKind::Test)])
}

/// The notification that has been due the longest, clock warnings first.
pub fn next(db: Db, at: Moment, now: Timestamp) -> DbResult<Option<DueAlert>> {
    let sql = "SELECT topic, language, site, number, player, code, occasion, from_at,
                   coalesce(stale_on <= ?, FALSE), contest
               FROM outbox JOIN topics USING (player) WHERE due_at <= ?
               ORDER BY occasion <> ?, due_at, number";
    db.first(sql, params![now.as_second(), at, Json(NotificationKind::LittleTime)], |row| {
        let notification = Notification {
            player: row.get(4)?,
            subject: match (row.get(5)?, row.get(9)?) {
                (Some(code), _) => Subject::Table(code),
                (None, Some(id)) => Subject::Contest(id),
                (None, None) => Subject::Player,
            },
            kind: json(row, 6)?,
            unless_seen_since: row.get(7)?,
        };
        Ok(DueAlert {
            number: row.get(3)?,
            notification,
            topic: read_topic(row)?,
            is_stale: row.get(8)?,
        })
    })
}

pub fn postpone(db: Db, number: i64, due_at: Moment) -> DbResult<()> {
    db.execute("UPDATE outbox SET due_at = ? WHERE number = ?", params![due_at, number])
}

pub fn delete(db: Db, number: i64) -> DbResult<()> {
    db.execute("DELETE FROM outbox WHERE number = ?", [number])
}

/// Counts one alert to a player, and forgets the counts of other days.
pub fn count(db: Db, day: Date, player: PlayerId, share: QuotaShare) -> DbResult<()> {
    let day = day.to_string();
    db.execute("DELETE FROM alert_counts WHERE day < ?1 OR day > ?1", [&day])?;
    // The player may have been deleted while the alert was being sent.
    let sql = "INSERT INTO alert_counts VALUES (?, ?, (SELECT id FROM players WHERE id = ?), 1)
               ON CONFLICT DO UPDATE SET count = count + 1";
    db.execute(sql, params![day, Json(share), player])
}

pub fn sent_to_player(db: Db, day: Date, player: PlayerId, share: QuotaShare) -> DbResult<u32> {
    let sql = "SELECT count FROM alert_counts WHERE day = ? AND kind = ? AND player = ?";
    db.count(sql, params![day.to_string(), Json(share), player])
}

pub fn sent_to_all(db: Db, day: Date, share: QuotaShare) -> DbResult<u32> {
    let sql = "SELECT coalesce(sum(count), 0) FROM alert_counts WHERE day = ? AND kind = ?";
    db.count(sql, params![day.to_string(), Json(share)])
}

pub fn has_sent_any(db: Db, day: Date) -> DbResult<bool> {
    db.exists("SELECT 1 FROM alert_counts WHERE day = ?", [day.to_string()])
}
