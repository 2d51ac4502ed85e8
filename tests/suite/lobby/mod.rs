//! Strangers meet, are rated, and are told that it is their move.

mod alerts;
mod fair_play;
mod more_time;
mod ratings;
mod seeks;

use crate::site::codes::{guess, miss, secret};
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

const RATED: Form = &[("rated", "on")];

fn two(server: &Server) -> [Browser; 2] {
    ["Ann", "Bob"].map(|handle| with_handle(server, handle))
}

fn rating(server: &Server, handle: &str) -> Vec<String> {
    server.browser().get(&format!("/p/{handle}")).facts("rating")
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

/// The two at a table, in the order that they move.
pub fn in_order<'a>(table: &str, [one, other]: [&'a Browser; 2]) -> [&'a Browser; 2] {
    if one.get(table).is_your_turn() { [one, other] } else { [other, one] }
}

/// Both make a first move in a game of any kind, after which it counts.
pub fn begin(server: &Server, table: &str, players: [&Browser; 2]) {
    for (player, cell) in in_order(table, players).into_iter().zip(["b2", "c4"]) {
        match server.deal(table) {
            deal if deal["secret"].is_null() && deal["rules"]["tiles"].is_null() => {
                player.act(table, "move", &[("move", cell)])
            }
            deal if deal["secret"].is_null() => player.act(table, "move", &[("move", "pass")]),
            _ => guess(player, table, &miss(&secret(server, table))),
        };
    }
}

/// The table of two who have been paired for a rated game, and have begun it.
fn rated_game(server: &Server, players: [&Browser; 2], game: &str, fields: Form) -> String {
    let table = pair(players, game, &[RATED, fields].concat());
    begin(server, &table, players);
    table
}

pub fn number(server: &Server, sql: &str) -> i64 {
    server.database().query_row(sql, [], |row| row.get(0)).unwrap()
}
