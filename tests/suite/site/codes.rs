//! Shorthands for playing Codebreaker with inside knowledge.

use crate::support::{Browser, Page, Server};

pub fn secret(server: &Server, table: &str) -> String {
    server.deal(table)["secret"].as_str().unwrap().to_owned()
}

/// A code that is not `secret`, and repeats no colour.
pub fn miss(secret: &str) -> String {
    let colours = if secret.starts_with('1') { "213456" } else { "123456" };
    colours[..secret.len()].to_owned()
}

pub fn letters(digits: &str) -> String {
    digits.bytes().map(|digit| char::from(b"SRBGYPOCML"[usize::from(digit - b'0')])).collect()
}

/// Plays `code`, past the guard if need be.
#[track_caller]
pub fn guess(player: &Browser, table: &str, code: &str) -> Page {
    player.act(table, "move", &[("move", code), ("anyway", "1")])
}

pub fn solo(player: &Browser, rules: &[(&str, &str)]) -> String {
    player.open("codebreaker", "solo", rules)
}

/// Wins a solo game at the first guess.
pub fn win_solo(server: &Server, player: &Browser, rules: &[(&str, &str)]) -> Page {
    let table = solo(player, rules);
    guess(player, &table, &secret(server, &table))
}

pub const NAMES: [&str; 6] = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"];

/// A lobby with Ann as its host, and the next of [`NAMES`] in the other seats.
pub fn lobby<const N: usize>(server: &Server, rules: &[(&str, &str)]) -> (String, [Browser; N]) {
    let players: [_; N] = std::array::from_fn(|_| server.browser());
    let table = players[0].open("codebreaker", "online", &[&[("name", NAMES[0])], rules].concat());
    for (player, name) in players.iter().zip(NAMES).skip(1) {
        player.act(&table, "join", &[("name", name)]);
    }
    (table, players)
}

/// The same with its game started, and the secret.
pub fn room<const N: usize>(
    server: &Server,
    rules: &[(&str, &str)],
) -> (String, [Browser; N], String) {
    let (table, players) = lobby::<N>(server, rules);
    players[0].act(&table, "start", &[]);
    let secret = secret(server, &table);
    (table, players, secret)
}
