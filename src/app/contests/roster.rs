//! Keeps a group's unfinished events in line with its roster.

use super::entrants::{hand_over, take_out};
use super::model::{Contest, Entrant, EntrantRole};
use super::{director, sql};
use crate::app::groups::MemberChange;
use crate::app::tables::TableRegistry;
use crate::db::DbResult;
use crate::runtime::{Error, Transaction};

pub fn on_member_changed(
    tx: &Transaction,
    tables: &TableRegistry,
    member: i64,
    change: &MemberChange,
) -> DbResult<()> {
    for id in sql::unfinished_events_of_member(tx.db, member)? {
        if let Some(event) = sql::load(tx.db, id)?
            && let Some(own) = event.entrants.iter().find(|one| one.member == Some(member))
        {
            follow(tx, tables, &event, own, change)?;
        }
        director::direct(tx, tables, id)?;
    }
    Ok(())
}

fn follow(
    tx: &Transaction,
    tables: &TableRegistry,
    event: &Contest,
    own: &Entrant,
    change: &MemberChange,
) -> DbResult<()> {
    let is_playing = own.entries.iter().any(|entry| entry.outcome.is_none());
    match change {
        MemberChange::Renamed(name) if event.is_name_free(name, own.id) => {
            sql::set_name(tx.db, own.id, name)
        }
        // A rated game cannot change hands. The member joins again once theirs are over.
        MemberChange::Moved(player) if !(event.settings.plan.is_rated && is_playing) => {
            match hand_over(tx, tables, event, own, *player) {
                Err(Error::Db(error)) => Err(error),
                _ => Ok(()),
            }
        }
        MemberChange::Left if own.role != EntrantRole::Barred => {
            take_out(tx, tables, event, own, EntrantRole::Withdrawn)
        }
        MemberChange::Removed => take_out(tx, tables, event, own, EntrantRole::Barred),
        _ => Ok(()),
    }
}
