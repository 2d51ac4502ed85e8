//! What any page needs to mention a group, and its error messages.

use maud::{Markup, html};

use crate::app::groups::{ADMIN_AWAY_DAYS, GroupError, MAX_GROUPS, MAX_MEMBERS};
use crate::base::ids::GroupKey;
use crate::base::name::Title;
use crate::web::http::PageContext;
use crate::wording::t;

pub fn read_key(typed: &str) -> Result<GroupKey, GroupError> {
    typed.parse().map_err(|_| GroupError::NoSuchGroup)
}

/// What stands for a group in a list.
pub fn token(title: &Title) -> Markup {
    html! { (title.to_string().chars().next().unwrap_or(' ')) }
}

pub fn explain(ctx: &PageContext, error: GroupError) -> String {
    match error {
        GroupError::NoSuchGroup => t!(ctx, "group-none"),
        GroupError::NotMember => t!(ctx, "group-members-only"),
        GroupError::NotAdmin => t!(ctx, "group-admins-only"),
        GroupError::Barred => t!(ctx, "group-barred"),
        GroupError::DoorClosed => t!(ctx, "denied-door-closed"),
        GroupError::Full => t!(ctx, "denied-full", most = MAX_MEMBERS),
        GroupError::TooManyGroups => t!(ctx, "group-too-many", most = MAX_GROUPS),
        GroupError::NameTaken => t!(ctx, "denied-name-taken"),
        GroupError::NobodyThere => t!(ctx, "group-nobody"),
        GroupError::AlreadyIn => t!(ctx, "denied-already-in"),
        GroupError::WhichClaim => t!(ctx, "denied-which-claim"),
        GroupError::LastAdmin => t!(ctx, "group-last-admin"),
        GroupError::AdminIsHere => t!(ctx, "group-admin-is-here", days = ADMIN_AWAY_DAYS),
    }
}
