//! Groups: a family, a class or a club. A group is a roster with a door, and what its members have
//! done together. Its events, and what they and the dailies are worth, belong to `contests`.

mod admins;
mod games;
mod joining;
mod model;
mod points;
mod sql;
mod view;

pub use admins::{ADMIN_AWAY_DAYS, MemberRef};
pub use games::{HeadToHead, WatchableGame};
pub(super) use games::{correct_score, on_game_ended};
pub use joining::{MAX_GROUPS, MAX_MEMBERS};
pub use model::{GroupDoor, GroupRef, Member, MemberRole};
pub use points::{GroupPoints, Period};
pub(super) use points::{add_points, close_days, open_days_of, totals};
pub(super) use sql::{
    add_game, admins_with_requests, find_by_title, groups_of, member_of, members, open_from,
};
pub use view::{GroupAccess, GroupView, ListedGroup, Outsider};

use super::claims::WhichClaimError;
use super::tables::TableRegistry;
use crate::base::ids::{GroupKey, PlayerId};
use crate::base::name::Name;
use crate::db::{Db, DbResult};
use crate::runtime::timers::Timer;
use crate::runtime::{Error, RefusalReason, Services, Topic, Transaction};
use model::Group;

#[derive(Clone)]
pub struct Groups {
    services: Services,
    tables: TableRegistry,
    on_member_changed: MemberListener,
}

/// What has happened to a member, for the group's events to follow.
pub enum MemberChange {
    Renamed(Name),
    /// Their place is now this player's.
    Moved(PlayerId),
    Left,
    Removed,
}

/// Hears of a change to the member with an id, in its transaction.
type MemberListener = fn(&Transaction, &TableRegistry, i64, &MemberChange) -> DbResult<()>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupError {
    NoSuchGroup,
    NotMember,
    NotAdmin,
    Barred,
    DoorClosed,
    Full,
    TooManyGroups,
    NameTaken,
    NobodyThere,
    /// Someone who has a place asks for another.
    AlreadyIn,
    WhichClaim,
    /// The group would be left with members and no admin.
    LastAdmin,
    /// The role cannot be taken while an admin still comes.
    AdminIsHere,
}

impl RefusalReason for GroupError {}

impl From<WhichClaimError> for Error<GroupError> {
    fn from(_: WhichClaimError) -> Self {
        GroupError::WhichClaim.into()
    }
}

type GroupResult<T> = Result<T, Error<GroupError>>;

impl Groups {
    pub fn new(
        services: Services,
        tables: TableRegistry,
        on_member_changed: MemberListener,
    ) -> Self {
        Self { services, tables, on_member_changed }
    }

    fn announce(&self, tx: &Transaction, member: i64, change: MemberChange) -> GroupResult<()> {
        Ok((self.on_member_changed)(tx, &self.tables, member, &change)?)
    }

    /// Makes a change to a group, and then sees that it still has an admin.
    async fn change<T: Send + 'static>(
        &self,
        key: GroupKey,
        change: impl FnOnce(&Transaction, &Group) -> GroupResult<T> + Send + 'static,
    ) -> GroupResult<T> {
        let write = move |tx: &Transaction| {
            let result = change(tx, &sql::load(tx.db, key)?.ok_or(GroupError::NoSuchGroup)?)?;
            keep_an_admin(tx, key)?;
            tx.notify(Topic::Events);
            Ok(result)
        };
        self.services.write(write).await
    }
}

/// Passes the role to the longest-standing member if no admin is left. A group with no member left
/// is deleted.
fn keep_an_admin(tx: &Transaction, key: GroupKey) -> DbResult<()> {
    let members = sql::members(tx.db, key)?;
    match members.iter().find(|member| member.role.is_in()) {
        _ if members.iter().any(|member| member.is_admin()) => Ok(()),
        Some(eldest) => sql::set_role(tx.db, eldest.id, MemberRole::Admin),
        None => delete(tx, key),
    }
}

pub(super) fn delete(tx: &Transaction, key: GroupKey) -> DbResult<()> {
    tx.set_timer(Timer::GroupDays(key), None)?;
    tx.notify(Topic::Events);
    sql::delete(tx.db, key)
}

pub(super) fn find(db: Db, key: GroupKey) -> DbResult<Option<GroupRef>> {
    Ok(sql::title(db, key)?.map(|title| GroupRef { key, title }))
}

/// Takes a player who is being deleted out of all their groups, with their points.
pub(super) fn forget(tx: &Transaction, player: PlayerId) -> DbResult<()> {
    sql::delete_memberships(tx.db, player)?.into_iter().try_for_each(|key| keep_an_admin(tx, key))
}

/// Removes a banned player from all their groups. An admin can let them back in.
pub(super) fn expel(tx: &Transaction, player: PlayerId) -> DbResult<()> {
    sql::bar_everywhere(tx.db, player)?.into_iter().try_for_each(|key| keep_an_admin(tx, key))
}

/// Gives a player `name` in all their groups.
pub(super) fn rename(tx: &Transaction, player: PlayerId, name: &Name) -> DbResult<()> {
    sql::rename_everywhere(tx.db, player, name)
}
