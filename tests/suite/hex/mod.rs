//! Hex over HTTP.

mod record;
mod replay;
mod secrecy;
mod study;
mod tables;
mod variations;

use crate::support::{Browser, Page, Server};

/// A room in which Ann is Red and Bob is Blue, with its game begun.
struct Room {
    table: String,
    red: Browser,
    blue: Browser,
}

impl Room {
    fn new(server: &Server, rules: &[(&str, &str)]) -> Self {
        let red = server.browser();
        let blue = server.browser();
        let table =
            red.open("hex", "online", &[&[("name", "Ann"), ("first", "host")], rules].concat());
        blue.act(&table, "join", &[("name", "Bob")]);
        red.act(&table, "start", &[]);
        Self { table, red, blue }
    }

    /// Plays `moves`, each by whoever is to move, and gives the last mover's page.
    fn play(&self, moves: &str) -> Page {
        let pages = moves.split(' ').map(|attempt| {
            let mover =
                if self.red.get(&self.table).is_your_turn() { &self.red } else { &self.blue };
            mover.act(&self.table, "move", &[("move", attempt)])
        });
        pages.collect::<Vec<_>>().pop().unwrap()
    }
}

fn stones(page: &Page) -> String {
    page.facts("stone").join(" ")
}
