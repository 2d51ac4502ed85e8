//! A group as it is stored.

use serde::{Deserialize, Serialize};

use super::GroupError;
use crate::app::claims::Claim;
use crate::base::ids::{GroupKey, PlayerId};
use crate::base::name::{Name, Title};

pub struct Group {
    pub title: Title,
    pub door: GroupDoor,
    /// In the order that they came.
    pub members: Vec<Member>,
    pub claims: Vec<Claim>,
}

/// Enough of a group to link to it. Only its members may be given one.
#[derive(Clone)]
pub struct GroupRef {
    pub key: GroupKey,
    pub title: Title,
}

/// What becomes of someone who has the link, and gives their name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GroupDoor {
    Open,
    /// They wait for an admin.
    Approved,
    Closed,
}

#[derive(Clone)]
pub struct Member {
    pub id: i64,
    pub name: Name,
    pub role: MemberRole,
    pub(in crate::app) player: PlayerId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MemberRole {
    Admin,
    Member,
    /// Waits to be let in.
    Asking,
    /// Was removed. Their points are kept, in case that was a mistake.
    Barred,
}

impl Member {
    pub fn is_admin(&self) -> bool {
        self.role == MemberRole::Admin
    }
}

impl MemberRole {
    pub fn is_in(self) -> bool {
        matches!(self, Self::Admin | Self::Member)
    }
}

impl Group {
    /// The row of `player`, whatever their role.
    pub fn row_of(&self, player: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.player == player)
    }

    pub fn require_member(&self, player: PlayerId) -> Result<&Member, GroupError> {
        self.row_of(player).filter(|member| member.role.is_in()).ok_or(GroupError::NotMember)
    }

    pub fn named(&self, name: &Name) -> Option<&Member> {
        self.members.iter().find(|member| member.name.is_like(name))
    }

    pub fn count(&self, is_counted: impl Fn(MemberRole) -> bool) -> usize {
        self.members.iter().filter(|member| is_counted(member.role)).count()
    }
}
