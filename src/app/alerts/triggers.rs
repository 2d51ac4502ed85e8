//! What calls for a notification. Each is written with its cause, as a transactional outbox, and
//! follows only from what its player may know.

use std::time::Duration;

use jiff::SignedDuration;

use super::{Notification, NotificationKind, Subject, sql};
use crate::app::tables::{PromptsChanged, TableRegistry, TurnsChanged};
use crate::base::ids::{PlayerId, TableCode};
use crate::base::time::Moment;
use crate::db::DbResult;
use crate::games::Tempo;
use crate::runtime::Transaction;
use crate::table::Prompt;

/// A page that is open asks for the table again within this, also where it has to reload.
const TIME_TO_LOOK: Duration = Duration::from_secs(6);
/// How long before the flag of a clock of days its player is warned.
pub const WARNING_HOURS: u64 = 3;

/// Notifies of each new prompt, and cancels what was waiting for one that has passed.
pub fn on_prompts_changed(
    tx: &Transaction,
    _: &TableRegistry,
    prompts: &PromptsChanged,
) -> DbResult<()> {
    let table = Subject::Table(prompts.code);
    for (player, prompt) in prompts.removed() {
        sql::cancel(tx.db, player, table, prompt.into())?;
        if prompt == Prompt::Move {
            sql::cancel(tx.db, player, table, NotificationKind::Paired)?;
        }
    }
    for (player, prompt) in prompts.added() {
        match prompt {
            Prompt::Result => sql::cancel(tx.db, player, table, NotificationKind::Paired)?,
            // One alert is enough for all the games of a league, and for their first moves.
            Prompt::Paired => sql::cancel_all(tx.db, player, NotificationKind::Paired)?,
            Prompt::Move if prompts.added().any(|new| new == (player, Prompt::Paired)) => continue,
            _ => {}
        }
        add(tx, player, (prompt.into(), table), prompts.tempo, tx.at)?;
    }
    Ok(())
}

/// Keeps a warning ready for each clock of days that is running.
pub fn on_turns_changed(tx: &Transaction, _: &TableRegistry, turns: &TurnsChanged) -> DbResult<()> {
    if turns.tempo != Some(Tempo::Days) {
        return Ok(());
    }
    let subject = Subject::Table(turns.code);
    let kind = NotificationKind::LittleTime;
    for (player, _) in turns.removed() {
        sql::cancel(tx.db, player, subject, kind)?;
    }
    for (player, flag_at) in turns.added() {
        let Some(flag_at) = flag_at else { continue };
        let due_at = flag_at - Duration::from_secs(WARNING_HOURS * 60 * 60);
        let warning = Notification { player, subject, kind, unless_seen_since: due_at };
        sql::add(tx.db, warning, due_at, None)?;
    }
    Ok(())
}

/// Tells a player that their seek has been accepted, in place of telling them that it is their
/// move.
pub fn notify_of_pairing(
    tx: &Transaction,
    player: PlayerId,
    code: TableCode,
    tempo: Option<Tempo>,
) -> DbResult<()> {
    let table = Subject::Table(code);
    sql::cancel(tx.db, player, table, NotificationKind::YourMove)?;
    add(tx, player, (NotificationKind::Paired, table), tempo, tx.at)
}

/// Tells an admin or a host that someone waits at their door.
pub fn notify_of_request(tx: &Transaction, player: PlayerId) -> DbResult<()> {
    notify_of_item(tx, player, (NotificationKind::AtTheDoor, Subject::Player), None, tx.at)
}

/// Tells a player of an item that comes into their inbox `at` a time, now or later, in place of any
/// like alert that waits. It needs no cancelling: it is sent only if the inbox then has an item
/// with this `cause`.
pub fn notify_of_item(
    tx: &Transaction,
    player: PlayerId,
    cause: (NotificationKind, Subject),
    tempo: Option<Tempo>,
    at: Moment,
) -> DbResult<()> {
    let (kind, subject) = cause;
    sql::cancel(tx.db, player, subject, kind)?;
    add(tx, player, cause, tempo, at)
}

fn add(
    tx: &Transaction,
    player: PlayerId,
    (kind, subject): (NotificationKind, Subject),
    tempo: Option<Tempo>,
    at: Moment,
) -> DbResult<()> {
    let useful_for = SignedDuration::from_hours(if tempo == Some(Tempo::Live) { 1 } else { 24 });
    let notification = Notification { player, subject, kind, unless_seen_since: at };
    sql::add(tx.db, notification, at + TIME_TO_LOOK, Some(tx.now + at.since(tx.at) + useful_for))
}
