//! Strangers meet, are rated, and are told that it is their move.

mod alerts;
mod ratings;
mod seeks;

use crate::support::{Browser, Page, Server};

/// The password of each player that [`with_handle`] makes.
pub const PASSWORD: &str = "a long password";
/// The field by which such a player changes it, or deletes themselves.
pub const PROOF: (&str, &str) = ("current_password", PASSWORD);

pub type Form<'a> = &'a [(&'a str, &'a str)];

pub fn with_handle(server: &Server, handle: &str) -> Browser {
    let browser = server.browser();
    browser.post("/record/handle", &[("handle", handle), ("password", PASSWORD)]).location();
    browser
}

pub fn seek(browser: &Browser, game: &str, fields: Form) -> Page {
    browser.post("/seeks", &[&[("game", game)], fields].concat())
}

/// The table of two who seek the same game in turn.
#[track_caller]
pub fn pair([first, second]: [&Browser; 2], game: &str, fields: Form) -> String {
    assert_eq!(seek(first, game, fields).location(), "/lobby");
    let table = seek(second, game, fields).location();
    assert!(table.starts_with("/t/"), "{table}");
    table
}

/// The two at a table of Hex, in the order that they move.
pub fn in_order<'a>(table: &str, [one, other]: [&'a Browser; 2]) -> [&'a Browser; 2] {
    if one.get(table).is_your_turn() { [one, other] } else { [other, one] }
}

fn number(server: &Server, sql: &str) -> i64 {
    server.database().query_row(sql, [], |row| row.get(0)).unwrap()
}
