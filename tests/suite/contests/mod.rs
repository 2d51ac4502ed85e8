//! Dailies, challenges and events, over HTTP.

mod challenges;
mod daily;
mod events;
mod homework;
pub mod puzzles;
mod secrecy;
mod teacher;

use crate::site::codes::guess;
use crate::support::{Browser, Page, Server};

/// Changes the secret of every round that has begun, and of every game.
pub fn make_every_secret(server: &mut Server, secret: &str) {
    server.terminate();
    set_every_secret(&server.database(), secret);
    server.restart();
}

fn set_every_secret(database: &rusqlite::Connection, secret: &str) {
    database.execute("UPDATE rounds SET deal = json_set(deal, '$.secret', ?)", [secret]).unwrap();
    database.execute("UPDATE games SET deal = json_set(deal, '$.secret', ?)", [secret]).unwrap();
}

/// Makes each of `guesses`, and gives the table's page after the last.
pub fn play(player: &Browser, table: &str, guesses: &str) -> Page {
    let pages = guesses.split(' ').map(|code| guess(player, table, code));
    pages.collect::<Vec<_>>().pop().unwrap()
}

/// Each line of standings as its place and its name.
pub fn standings(page: &Page) -> Vec<String> {
    let names = page.select("[data-place]", "data-name");
    page.facts("place")
        .iter()
        .zip(names)
        .map(|(place, name)| format!("{place} {name}").trim().into())
        .collect()
}

/// An event with its host, and an entrant of each name.
pub fn event<const N: usize>(
    server: &Server,
    plan: &[(&str, &str)],
    names: [&str; N],
) -> (String, Browser, [Browser; N]) {
    let host = server.browser();
    let event = host.post("/events", plan).location();
    let entrant = |name| {
        let entrant = server.browser();
        entrant.act(&event, "join", &[("name", name)]);
        entrant
    };
    let entrants = names.map(entrant);
    (event, host, entrants)
}

/// An entrant's table for the running round.
#[track_caller]
pub fn table_at(entrant: &Browser, event: &str) -> String {
    let table = entrant.get(&format!("{event}/play")).location();
    assert!(table.starts_with("/t/"), "{table}");
    table
}
