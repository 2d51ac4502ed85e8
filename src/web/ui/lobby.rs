//! How the lobby reaches other pages: its call, whom a form is about, and its refusals in words.

use maud::{Markup, html};

use super::parts::{asking_first, hidden, post_button};
use super::paths;
use crate::app::lobby::{Call, MOST_BLOCKS, MOST_SEEKS, Unpaired};
use crate::base::ids::TableCode;
use crate::web::http::{Href, Reader};
use crate::wording::t;

/// For the lobby, profiles, the call, and what people say at a table.
pub const STYLE: &str = "company.css";

/// Says on any page that a live seek waits, and then that someone has come.
pub fn call(reader: &Reader, call: Option<Call>) -> Markup {
    html! {
        @match call {
            Some(Call::Seeking) => {
                a.seeking href=(reader.url(paths::LOBBY)) { (t!(reader, "call-seeking")) }
                i hx-get=(reader.url(paths::CALL)) hx-trigger="load, again delay:20ms, every 3s" hx-sync="this:drop" {}
            }
            Some(Call::Paired(code)) => {
                a.called.button.primary href=(reader.url(paths::TABLE.of(code))) data-called=(code) { (t!(reader, "call-paired")) " →" }
            }
            None => {}
        }
    }
}

/// Another player, as a form names them.
#[derive(Clone, Copy)]
pub enum Other<'a> {
    Handle(&'a str),
    /// The one other person at this table.
    AtTable(TableCode),
}

impl Other<'_> {
    pub const FIELDS: [&'static str; 2] = ["against", "table"];

    fn field(self) -> (&'static str, String) {
        match self {
            Self::Handle(handle) => (Self::FIELDS[0], handle.into()),
            Self::AtTable(code) => (Self::FIELDS[1], code.to_string()),
        }
    }

    /// The form that challenges them.
    pub fn challenge(self) -> Href {
        paths::SEEKS.href().with_all([self.field()])
    }

    pub fn block(self, reader: &Reader) -> Markup {
        let (field, value) = self.field();
        let form = html! { (hidden(field, value)) button.danger { (t!(reader, "block-confirm")) } };
        asking_first(
            &t!(reader, "block"),
            &t!(reader, "block-cost"),
            post_button(reader, paths::BLOCKS, form),
        )
    }
}

pub fn explain(reader: &Reader, unpaired: Unpaired) -> String {
    match unpaired {
        Unpaired::Taken => t!(reader, "seek-taken"),
        Unpaired::KeptApart => t!(reader, "seek-kept-apart"),
        Unpaired::NeedsHandle => t!(reader, "seek-needs-handle"),
        Unpaired::OpponentNeedsHandle => t!(reader, "seek-opponent-needs-handle"),
        Unpaired::NoSuchPlayer => t!(reader, "profile-none"),
        Unpaired::TooManySeeks => t!(reader, "seek-too-many", most = MOST_SEEKS),
        Unpaired::Crowded => t!(reader, "seek-crowded"),
        Unpaired::TooManyBlocks => t!(reader, "block-too-many", most = MOST_BLOCKS),
    }
}
