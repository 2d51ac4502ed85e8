//! Founding a group, joining it, asking for one's place back, and leaving.

use super::model::{Group, GroupDoor, MemberRole};
use super::{GroupError, GroupResult, Groups, MemberChange, points, sql};
use crate::app::alerts;
use crate::app::claims::{self, Place};
use crate::app::players::{self, Identity};
use crate::base::chance;
use crate::base::ids::{GroupKey, PlayerId};
use crate::base::name::{Name, Title};
use crate::db::{Db, DbResult};
use crate::runtime::Transaction;

pub const MAX_MEMBERS: usize = 500;
/// For each player, counting those that they have asked to join.
pub const MAX_GROUPS: usize = 20;
/// So many may wait at a group's door. A further one pushes the oldest out.
const MAX_ASKING: u32 = 100;

impl Groups {
    /// A double tap returns the group that the first founded.
    pub async fn found(
        &self,
        identity: &Identity,
        title: Title,
        name: Name,
    ) -> GroupResult<GroupKey> {
        let identity = identity.clone();
        let found = move |tx: &Transaction| {
            let player = players::enrol(tx, &identity, Some(&name))?;
            if let Some(key) = sql::unjoined_group(tx.db, player, &title)? {
                return Ok(key);
            }
            let key = GroupKey::random(&mut chance::rng());
            sql::add(tx.db, key, &title)?;
            add_member(tx, key, player, &name, MemberRole::Admin)?;
            Ok(key)
        };
        self.services.write(found).await
    }

    /// Joins, or asks to. A member keeps the name that they have, which an admin may have given.
    pub async fn join(&self, key: GroupKey, identity: &Identity, name: Name) -> GroupResult<()> {
        let identity = identity.clone();
        self.change(key, move |tx, group| {
            let player = players::enrol(tx, &identity, Some(&name))?;
            let role = match (group.row_of(player).map(|own| own.role), group.door) {
                (Some(MemberRole::Barred), _) => return Err(GroupError::Barred.into()),
                (Some(_), _) => return Ok(()),
                (None, GroupDoor::Closed) => return Err(GroupError::DoorClosed.into()),
                (None, GroupDoor::Approved) => MemberRole::Asking,
                (None, GroupDoor::Open) => MemberRole::Member,
            };
            if group.named(&name).is_some() {
                return Err(GroupError::NameTaken.into());
            }
            group.require_room()?;
            add_member(tx, key, player, &name, role)?;
            if role == MemberRole::Asking {
                group.call_admins(tx)?;
            }
            Ok(sql::keep_latest(tx.db, key, MemberRole::Asking, MAX_ASKING)?)
        })
        .await
    }

    /// Asks the admins for the place of the member with this `name`. No door stops that.
    pub async fn claim(&self, key: GroupKey, identity: &Identity, name: Name) -> GroupResult<()> {
        let identity = identity.clone();
        self.change(key, move |tx, group| {
            let player = players::enrol(tx, &identity, None)?;
            let holder = group.named(&name).filter(|holder| holder.role != MemberRole::Asking);
            let holder = holder.ok_or(GroupError::NobodyThere)?;
            match group.row_of(player) {
                Some(own) if own.role.is_in() => return Err(GroupError::AlreadyIn.into()),
                Some(own) if own.role == MemberRole::Barred && own.id != holder.id => {
                    return Err(GroupError::Barred.into());
                }
                _ => {}
            }
            group.call_admins(tx)?;
            Ok(claims::add(tx.db, Place::Member(holder.id), player)?)
        })
        .await
    }

    /// A member who leaves loses their points. It also takes back a request to join, or a claim.
    pub async fn leave(&self, key: GroupKey, player: PlayerId) -> GroupResult<()> {
        let groups = self.clone();
        self.change(key, move |tx, group| {
            for claim in group.claims.iter().filter(|claim| claim.player == player) {
                claims::delete(tx.db, Place::Member(claim.holder), Some(claim.number))?;
            }
            if let Some(own) = group.row_of(player).filter(|own| own.role != MemberRole::Barred) {
                groups.announce(tx, own.id, MemberChange::Left)?;
                sql::delete_member(tx.db, own.id)?;
            }
            Ok(())
        })
        .await
    }
}

impl Group {
    /// One alert is enough for as long as anyone waits.
    fn call_admins(&self, tx: &Transaction) -> DbResult<()> {
        if !self.claims.is_empty() || self.count(|role| role == MemberRole::Asking) > 0 {
            return Ok(());
        }
        let mut admins = self.members.iter().filter(|member| member.is_admin());
        admins.try_for_each(|admin| alerts::notify_of_request(tx, admin.player))
    }

    pub(super) fn require_room(&self) -> Result<(), GroupError> {
        if self.count(MemberRole::is_in) < MAX_MEMBERS { Ok(()) } else { Err(GroupError::Full) }
    }
}

pub(super) fn require_few_groups(db: Db, player: PlayerId) -> GroupResult<()> {
    match sql::count_groups(db, player)? < MAX_GROUPS {
        true => Ok(()),
        false => Err(GroupError::TooManyGroups.into()),
    }
}

fn add_member(
    tx: &Transaction,
    key: GroupKey,
    player: PlayerId,
    name: &Name,
    role: MemberRole,
) -> GroupResult<()> {
    require_few_groups(tx.db, player)?;
    sql::add_member(tx.db, key, player, name, role, tx.services.calendar.date_of(tx.now))?;
    // They may have played today already.
    Ok(points::open_days_of(tx, player)?)
}
