//! Finding a table, an event or a group, and closing it.

use super::{Admin, AuditAction, LISTED, sql};
use crate::app::groups::{self, GroupRef};
use crate::app::players::PlayerRef;
use crate::app::{contests, tables};
use crate::base::ids::{GroupKey, TableCode};
use crate::db::{Db, DbResult};
use crate::table::ContestId;

pub struct Place {
    pub code: TableCode,
    pub kind: PlaceKind,
    pub people: Vec<PlayerRef>,
}

pub enum PlaceKind {
    /// A table, with the kind of game that is played there.
    Table(String),
    Event,
}

impl Admin {
    pub async fn place(&self, code: TableCode) -> DbResult<Option<Place>> {
        let event = ContestId::Event(code);
        let read = move |db: Db| {
            let (kind, people) = match tables::sql::kind(db, code)? {
                Some(game) => (PlaceKind::Table(game), sql::people_at(db, code)?),
                None if contests::exists(db, event)? => {
                    (PlaceKind::Event, contests::people_in(db, event)?)
                }
                None => return Ok(None),
            };
            Ok(Some(Place { code, kind, people }))
        };
        self.0.services.read(read).await
    }

    pub async fn find_groups(&self, part: String) -> DbResult<Vec<GroupRef>> {
        self.0.services.read(move |db| groups::find_by_title(db, &part, LISTED)).await
    }

    /// The group with this key, and everyone whose name it holds.
    pub async fn group(&self, key: GroupKey) -> DbResult<Option<(GroupRef, Vec<PlayerRef>)>> {
        let read = move |db: Db| {
            let members = groups::members(db, key)?.into_iter();
            let people = members.map(|one| PlayerRef { player: one.player, name: Some(one.name) });
            Ok(groups::find(db, key)?.map(|group| (group, people.collect())))
        };
        self.0.services.read(read).await
    }

    /// Deletes a group with its events. Its key is its invitation, so the log does not get it.
    pub async fn close_group(&self, key: GroupKey) -> DbResult<()> {
        self.act(AuditAction::ClosedGroup, None, move |tx, moderation| {
            contests::close_group(tx, &moderation.tables, key)?;
            groups::delete(tx, key)?;
            tx.schedule_vacuum()
        })
        .await
    }

    pub async fn close(&self, place: &Place) -> DbResult<()> {
        let code = place.code;
        let subject = Some(code.to_string());
        match place.kind {
            PlaceKind::Table(_) => {
                self.act(AuditAction::ClosedTable, subject, move |tx, moderation| {
                    moderation.tables.close(tx, code)
                })
                .await
            }
            PlaceKind::Event => {
                self.act(AuditAction::ClosedEvent, subject, move |tx, moderation| {
                    contests::close(tx, &moderation.tables, ContestId::Event(code))
                })
                .await
            }
        }
    }
}
