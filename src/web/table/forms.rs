//! Forms that post to a table: plain forms, which htmx sends without a reload where it can.

use maud::{Markup, html};

use crate::base::ids::TableCode;
use crate::web::http::Reader;

/// The addresses and forms of one table, for one reader.
#[derive(Clone, Copy)]
pub struct Forms<'a> {
    pub reader: &'a Reader,
    pub code: TableCode,
}

impl Forms<'_> {
    pub fn table_url(self) -> String {
        self.reader.url(format_args!("/t/{}", self.code))
    }

    pub fn url(self, page: &str) -> String {
        self.reader.url(format_args!("/t/{}/{page}", self.code))
    }

    /// A form on the table's own page. Browsers must not refill it: in hot seat that would show
    /// the last player's move.
    pub fn form(self, action: &str, content: Markup) -> Markup {
        let url = self.url(action);
        html! { form method="post" action=(url) hx-post=(url) hx-target="#main" hx-include=[(action == "move").then_some("#seen")] autocomplete="off" { (content) } }
    }

    /// A form on one of the table's side pages, which leads back to the table.
    pub fn plain_form(self, action: &str, content: Markup) -> Markup {
        html! { form method="post" action=(self.url(action)) { (content) } }
    }
}
