//! A table's addresses, and its forms: plain forms, which htmx sends without a reload where it can.

use std::fmt::{self, Display};

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::base::ids::TableCode;
use crate::web::http::{Reader, Route};

pub const POST: Route<(TableCode, Post)> = Route::new("/t/{code}/{action}");
pub const SIDE_PAGE: Route<(TableCode, SidePage)> = Route::new("/t/{code}/{page}");

/// The addresses under a table that take a form.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Post {
    Join,
    Watch,
    Claim,
    Password,
    Leave,
    Rules,
    Lock,
    Robot,
    Remove,
    Admit,
    TurnAway,
    PassHost,
    TakeHost,
    Start,
    Move,
    Autopilot,
    Resign,
    Cover,
    Reveal,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SidePage {
    Rules,
    Seats,
    Log,
    Review,
}

impl Display for Post {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

impl Display for SidePage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

/// The addresses and forms of one table, for one reader.
#[derive(Clone, Copy)]
pub struct Forms<'a> {
    pub reader: &'a Reader,
    pub code: TableCode,
}

impl Forms<'_> {
    pub fn url(self, route: Route<(TableCode,)>) -> String {
        self.reader.url(route.of(self.code))
    }

    pub fn side_url(self, page: SidePage) -> String {
        self.reader.url(SIDE_PAGE.of(self.code, page))
    }

    /// A form on the table's own page. Browsers must not refill it: in hot seat that would show
    /// the last player's move.
    pub fn form(self, post: Post, content: Markup) -> Markup {
        let url = self.reader.url(POST.of(self.code, post));
        html! { form method="post" action=(url) hx-post=(url) hx-target="#main" hx-include=[(post == Post::Move).then_some("#seen")] autocomplete="off" { (content) } }
    }

    /// A form on one of the table's side pages, which leads back to the table.
    pub fn plain_form(self, post: Post, content: Markup) -> Markup {
        html! { form method="post" action=(self.reader.url(POST.of(self.code, post))) { (content) } }
    }
}
