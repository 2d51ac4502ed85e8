//! The lobby's parts on other pages: the opponent that a form names, and its error messages.

use maud::{Markup, html};

use super::parts::{hidden, post_form, with_confirmation};
use super::paths;
use crate::app::lobby::{LobbyError, MAX_BLOCKS, MAX_SEEKS};
use crate::base::ids::TableCode;
use crate::web::http::{Href, PageContext};
use crate::wording::t;

/// The stylesheet for the lobby, the inbox's banner, profiles, and reactions at a table.
pub const STYLE: &str = "company.css";

/// Another player, as a form names them.
#[derive(Clone, Copy)]
pub enum OpponentRef<'a> {
    Handle(&'a str),
    /// The one other person at this table.
    AtTable(TableCode),
    /// The member with this id, in a group that the two share.
    Member(i64),
}

impl OpponentRef<'_> {
    pub const FIELDS: [&'static str; 3] = ["against", "table", "member"];

    fn field(self) -> (&'static str, String) {
        match self {
            Self::Handle(handle) => (Self::FIELDS[0], handle.into()),
            Self::AtTable(code) => (Self::FIELDS[1], code.to_string()),
            Self::Member(id) => (Self::FIELDS[2], id.to_string()),
        }
    }

    /// The URL of the form that challenges them.
    pub fn challenge(self) -> Href {
        paths::SEEKS.href().with_all([self.field()])
    }

    /// The form that blocks them.
    pub fn block(self, ctx: &PageContext) -> Markup {
        let (field, value) = self.field();
        let form = html! { (hidden(field, value)) button.danger { (t!(ctx, "block-confirm")) } };
        with_confirmation(
            ctx,
            &t!(ctx, "block"),
            &t!(ctx, "block-cost"),
            post_form(ctx, paths::BLOCKS, form),
        )
    }
}

pub fn explain(ctx: &PageContext, error: LobbyError) -> String {
    match error {
        LobbyError::Taken => t!(ctx, "seek-taken"),
        LobbyError::KeptApart => t!(ctx, "seek-kept-apart"),
        LobbyError::NeedsHandle => t!(ctx, "seek-needs-handle"),
        LobbyError::OpponentNeedsHandle => t!(ctx, "seek-opponent-needs-handle"),
        LobbyError::NoSuchPlayer => t!(ctx, "profile-none"),
        LobbyError::TooManySeeks => t!(ctx, "seek-too-many", most = MAX_SEEKS),
        LobbyError::TooManyFromAddress => t!(ctx, "seek-too-many-from-address"),
        LobbyError::InAnotherGame => t!(ctx, "seek-in-another-game"),
        LobbyError::Paused { minutes } => t!(ctx, "seek-paused", minutes = minutes),
        LobbyError::Crowded => t!(ctx, "seek-crowded"),
        LobbyError::TooManyBlocks => t!(ctx, "block-too-many", most = MAX_BLOCKS),
    }
}
