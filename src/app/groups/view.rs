//! What one visitor may know of a group. An outsider gets its title and the way in.

use std::collections::HashMap;

use super::admins::are_admins_away;
use super::model::{Group, GroupDoor, GroupRef, Member, MemberRole};
use super::{GroupResult, Groups, HeadToHead, WatchableGame, sql};
use crate::app::claims::Claim;
use crate::base::ids::{GroupKey, PlayerId};
use crate::base::name::{Name, Title};
use crate::base::time::DAY;
use crate::db::{Db, DbResult};

const MAX_WATCHABLE: u32 = 12;

pub enum GroupAccess {
    Outside(Outsider),
    Inside(GroupView),
}

pub struct Outsider {
    pub title: Title,
    pub door: GroupDoor,
    /// Whether they have asked to join, or were removed.
    pub role: Option<MemberRole>,
    /// The name whose place they have asked for, and their number.
    pub claim: Option<(Name, u16)>,
}

pub struct GroupView {
    pub title: Title,
    pub door: GroupDoor,
    pub you: Member,
    /// For an admin, also those who ask and those who were removed.
    pub members: Vec<Member>,
    /// Only an admin gets any.
    pub claims: Vec<Claim>,
    pub may_take_over: bool,
    pub running_games: Vec<WatchableGame>,
}

/// A group in a player's list.
pub struct ListedGroup {
    pub group: GroupRef,
    pub role: MemberRole,
    pub members: u32,
}

impl GroupView {
    pub fn is_admin(&self) -> bool {
        self.you.is_admin()
    }

    pub fn with_role(&self, role: MemberRole) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |member| member.role == role)
    }

    pub fn member(&self, id: i64) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }
}

impl Groups {
    pub async fn access(&self, key: GroupKey, player: PlayerId) -> GroupResult<GroupAccess> {
        let now = self.services.calendar.now();
        // A game alone is worth watching only while it is fresh.
        let solo_since = self.services.uptime.now() - DAY;
        let read = move |db: Db| {
            let group = Group::load(db, key)?;
            let Ok(you) = group.require_member(player).cloned() else {
                return Ok(GroupAccess::Outside(group.seen_from_outside(player)));
            };
            let is_admin = you.is_admin();
            let Group { title, door, mut members, mut claims, .. } = group;
            members.retain(|member| is_admin || member.role.is_in());
            claims.retain(|_| is_admin);
            Ok(GroupAccess::Inside(GroupView {
                title,
                door,
                you,
                members,
                claims,
                may_take_over: !is_admin && are_admins_away(db, key, now)?,
                running_games: sql::watchable_games(db, key, solo_since, MAX_WATCHABLE)?,
            }))
        };
        self.services.database.read_bulk(read).await
    }

    /// The results of the member with this `id` against each other member, by their ids.
    pub async fn head_to_head(
        &self,
        view: &GroupView,
        id: i64,
    ) -> DbResult<HashMap<i64, HeadToHead>> {
        if view.member(id).is_none() {
            return Ok(HashMap::new());
        }
        Ok(self.services.read(move |db| sql::head_to_head(db, id)).await?.into_iter().collect())
    }

    /// The groups that the player is in or has asked to join, in the order that they came.
    pub async fn of(&self, player: PlayerId) -> DbResult<Vec<ListedGroup>> {
        self.services.read(move |db| sql::groups_of(db, player)).await
    }

    /// The other members' names, for a member.
    pub async fn names_in(
        &self,
        key: GroupKey,
        player: PlayerId,
    ) -> GroupResult<Vec<(PlayerId, Name)>> {
        let GroupAccess::Inside(view) = self.access(key, player).await? else {
            return Ok(Vec::new());
        };
        let others = view.members.into_iter().filter(|member| member.player != player);
        Ok(others.map(|member| (member.player, member.name)).collect())
    }
}

impl Group {
    fn seen_from_outside(&self, player: PlayerId) -> Outsider {
        let own_claim = self.claims.iter().find(|claim| claim.player == player);
        let claim = own_claim.and_then(|claim| {
            let holder = self.members.iter().find(|member| member.id == claim.holder)?;
            Some((holder.name.clone(), claim.number))
        });
        let role = self.row_of(player).map(|own| own.role);
        Outsider { title: self.title.clone(), door: self.door, role, claim }
    }
}
