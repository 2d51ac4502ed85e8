//! What calls for a notification. Each is written with its cause, as a transactional outbox, and
//! follows only from what its player may know.

use std::time::Duration;

use jiff::SignedDuration;

use super::{Notification, NotificationKind, sql};
use crate::app::tables::{PromptsChanged, TableRegistry, TurnsChanged};
use crate::base::ids::{PlayerId, TableCode};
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
    let &PromptsChanged { code, tempo, ref before, ref after } = prompts;
    for &(player, prompt) in before.iter().filter(|prompt| !after.contains(prompt)) {
        sql::cancel(tx.db, player, Some(code), prompt.into())?;
        if prompt == Prompt::Move {
            sql::cancel(tx.db, player, Some(code), NotificationKind::Paired)?;
        }
    }
    for &(player, prompt) in after.iter().filter(|prompt| !before.contains(prompt)) {
        if prompt == Prompt::Result {
            sql::cancel(tx.db, player, Some(code), NotificationKind::Paired)?;
        }
        notify(tx, player, Some(code), tempo, prompt.into())?;
    }
    Ok(())
}

/// Keeps a warning ready for each clock of days that is running.
pub fn on_turns_changed(tx: &Transaction, _: &TableRegistry, turns: &TurnsChanged) -> DbResult<()> {
    let &TurnsChanged { code, tempo, ref before, ref after } = turns;
    if tempo != Some(Tempo::Days) {
        return Ok(());
    }
    let kind = NotificationKind::LittleTime;
    for &(player, _) in before.iter().filter(|turn| !after.contains(turn)) {
        sql::cancel(tx.db, player, Some(code), kind)?;
    }
    for &(player, flag_at) in after.iter().filter(|turn| !before.contains(turn)) {
        let Some(flag_at) = flag_at else { continue };
        let due_at = flag_at - Duration::from_secs(WARNING_HOURS * 60 * 60);
        let warning = Notification { player, code: Some(code), kind, unless_seen_since: due_at };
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
    sql::cancel(tx.db, player, Some(code), NotificationKind::YourMove)?;
    notify(tx, player, Some(code), tempo, NotificationKind::Paired)
}

/// One alert tells of all the challenges that come before it is sent.
pub fn notify_of_challenge(
    tx: &Transaction,
    player: PlayerId,
    tempo: Option<Tempo>,
) -> DbResult<()> {
    sql::cancel(tx.db, player, None, NotificationKind::Challenged)?;
    notify(tx, player, None, tempo, NotificationKind::Challenged)
}

fn notify(
    tx: &Transaction,
    player: PlayerId,
    code: Option<TableCode>,
    tempo: Option<Tempo>,
    kind: NotificationKind,
) -> DbResult<()> {
    let useful_for = SignedDuration::from_hours(if tempo == Some(Tempo::Live) { 1 } else { 24 });
    let notification = Notification { player, code, kind, unless_seen_since: tx.at };
    sql::add(tx.db, notification, tx.at + TIME_TO_LOOK, Some(tx.now + useful_for))
}
