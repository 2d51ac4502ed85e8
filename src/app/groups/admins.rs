//! What a group's admins do, and taking their role when they have all stopped coming.

use jiff::{SignedDuration, Timestamp};

use super::joining::require_few_groups;
use super::model::{Group, GroupDoor, Member, MemberRole};
use super::{GroupError, GroupResult, Groups, MemberChange, points, sql};
use crate::app::claims::{self, Place};
use crate::base::ids::{GroupKey, PlayerId};
use crate::base::name::{Name, Title};
use crate::db::{Db, DbResult};
use crate::runtime::Transaction;

/// When no admin has been on the site for so long, any member can take the role.
pub const ADMIN_AWAY_DAYS: i64 = 30;
/// So many removed members are remembered. A further one pushes the oldest out.
const MAX_BARRED: u32 = 200;

/// A member as a form names them.
pub enum MemberRef {
    Id(i64),
    Named(Name),
}

impl Groups {
    pub async fn is_admin(&self, key: GroupKey, player: PlayerId) -> DbResult<bool> {
        let member = self.services.read(move |db| sql::member_of(db, key, player)).await?;
        Ok(member.is_some_and(|member| member.is_admin()))
    }

    pub async fn set_door(&self, key: GroupKey, by: PlayerId, door: GroupDoor) -> GroupResult<()> {
        self.change_as_admin(key, by, move |tx, _| Ok(sql::set_door(tx.db, key, door)?)).await
    }

    pub async fn set_title(&self, key: GroupKey, by: PlayerId, title: Title) -> GroupResult<()> {
        self.change_as_admin(key, by, move |tx, _| Ok(sql::set_title(tx.db, key, &title)?)).await
    }

    /// Lets in someone who asks or was removed. If their place is claimed, the claimant with that
    /// `number` gets it, with its points and its role.
    pub async fn admit(
        &self,
        key: GroupKey,
        by: PlayerId,
        whom: MemberRef,
        number: Option<u16>,
    ) -> GroupResult<()> {
        let groups = self.clone();
        self.change_as_admin(key, by, move |tx, group| {
            let member = group.find(&whom)?;
            let player = match claims::claimant(&group.claims, member.id, number)? {
                Some(claimant) => claimant,
                // A double tap finds the claim granted.
                None if number.is_some() => return Ok(()),
                None => member.player,
            };
            match group.row_of(player) {
                Some(own) if own.id == member.id && own.role != MemberRole::Barred => {}
                Some(own) if own.id == member.id => require_few_groups(tx.db, player)?,
                Some(own) if own.role == MemberRole::Asking => sql::delete_member(tx.db, own.id)?,
                Some(_) => return Err(GroupError::AlreadyIn.into()),
                None => require_few_groups(tx.db, player)?,
            }
            if player != member.player {
                sql::hand_over(tx.db, member.id, player)?;
                groups.announce(tx, member.id, MemberChange::Moved(player))?;
            }
            if !member.role.is_in() {
                group.require_room()?;
                sql::set_role(tx.db, member.id, MemberRole::Member)?;
            }
            claims::delete(tx.db, Place::Member(member.id), None)?;
            Ok(points::open_days_of(tx, player)?)
        })
        .await
    }

    pub async fn refuse_claim(
        &self,
        key: GroupKey,
        by: PlayerId,
        whom: MemberRef,
        number: Option<u16>,
    ) -> GroupResult<()> {
        self.change_as_admin(key, by, move |tx, group| {
            Ok(claims::delete(tx.db, Place::Member(group.find(&whom)?.id), number)?)
        })
        .await
    }

    pub async fn rename(
        &self,
        key: GroupKey,
        by: PlayerId,
        whom: MemberRef,
        name: Name,
    ) -> GroupResult<()> {
        let groups = self.clone();
        self.change_as_admin(key, by, move |tx, group| {
            let member = group.find(&whom)?;
            if group.named(&name).is_some_and(|other| other.id != member.id) {
                return Err(GroupError::NameTaken.into());
            }
            sql::set_name(tx.db, member.id, &name)?;
            groups.announce(tx, member.id, MemberChange::Renamed(name))
        })
        .await
    }

    /// Keeps a member, or someone who asks, out until an admin lets them back in.
    pub async fn remove(&self, key: GroupKey, by: PlayerId, whom: MemberRef) -> GroupResult<()> {
        let groups = self.clone();
        self.change_as_admin(key, by, move |tx, group| {
            let member = group.find(&whom)?;
            group.require_another_admin(member)?;
            sql::set_role(tx.db, member.id, MemberRole::Barred)?;
            groups.announce(tx, member.id, MemberChange::Removed)?;
            Ok(sql::keep_latest(tx.db, key, MemberRole::Barred, MAX_BARRED)?)
        })
        .await
    }

    pub async fn set_admin(
        &self,
        key: GroupKey,
        by: PlayerId,
        whom: MemberRef,
        is_admin: bool,
    ) -> GroupResult<()> {
        self.change_as_admin(key, by, move |tx, group| {
            let member = group.find(&whom)?;
            if !member.role.is_in() {
                return Err(GroupError::NobodyThere.into());
            } else if !is_admin {
                group.require_another_admin(member)?;
            }
            let role = if is_admin { MemberRole::Admin } else { MemberRole::Member };
            Ok(sql::set_role(tx.db, member.id, role)?)
        })
        .await
    }

    /// Makes a member an admin beside those who have stopped coming.
    pub async fn take_over(&self, key: GroupKey, player: PlayerId) -> GroupResult<()> {
        self.change(key, move |tx, group| {
            let member = group.require_member(player)?;
            if member.role != MemberRole::Admin && !are_admins_away(tx.db, key, tx.now)? {
                return Err(GroupError::AdminIsHere.into());
            }
            Ok(sql::set_role(tx.db, member.id, MemberRole::Admin)?)
        })
        .await
    }

    async fn change_as_admin(
        &self,
        key: GroupKey,
        by: PlayerId,
        change: impl FnOnce(&Transaction, &Group) -> GroupResult<()> + Send + 'static,
    ) -> GroupResult<()> {
        self.change(key, move |tx, group| match group.row_of(by).map(|own| own.role) {
            Some(MemberRole::Admin) => change(tx, group),
            _ => Err(GroupError::NotAdmin.into()),
        })
        .await
    }
}

pub(super) fn are_admins_away(db: Db, key: GroupKey, now: Timestamp) -> DbResult<bool> {
    let since = db.trusted_now(now)? - SignedDuration::from_hours(24 * ADMIN_AWAY_DAYS);
    Ok(!sql::has_admin_come_since(db, key, since)?)
}

impl Group {
    fn find(&self, whom: &MemberRef) -> Result<&Member, GroupError> {
        let found = match whom {
            MemberRef::Id(id) => self.members.iter().find(|member| member.id == *id),
            MemberRef::Named(name) => self.named(name),
        };
        found.ok_or(GroupError::NobodyThere)
    }

    fn require_another_admin(&self, member: &Member) -> Result<(), GroupError> {
        let is_admin = |role| role == MemberRole::Admin;
        match is_admin(member.role) && self.count(is_admin) == 1 {
            true => Err(GroupError::LastAdmin),
            false => Ok(()),
        }
    }
}
