//! Words over HTTP and on the command line.

mod analysis;
mod cli;
mod duplicate;
mod languages;
mod review;
mod study;
mod tables;
mod tapping;
mod tournament;

use std::io::Write;
use std::process::{Output, Stdio};

use serde_json::{Value, json};

use crate::support::{Browser, Page, Server, nopeek};

const GAME: &str = include_str!("../../data/word-game.gcg");

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = nopeek();
    command.arg("words").args(arguments).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

/// A play with the highest score in the position `cgp`.
pub fn top_play(cgp: &str) -> String {
    let output = run(&["moves", "--best", "--json", cgp], b"");
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    answer["best"][0].as_str().unwrap().to_owned()
}

fn file(bytes: &[u8]) -> tempfile::NamedTempFile {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    file
}

/// Gives the players of a game that has just begun these racks, in the order of play.
pub fn stack(server: &mut Server, table: &str, racks: &[&str]) {
    let mut deal = server.deal(table);
    deal["racks"] = (1..).zip(racks).map(|(seat, rack)| json!([seat, rack])).collect::<Value>();
    let sql = "UPDATE games SET deal = ? WHERE key = (SELECT game FROM tables WHERE code = ?)";
    server.database().execute(sql, [&deal.to_string(), &table["/t/".len()..]]).unwrap();
    server.restart_on(&server.address());
}

/// A room in which Ann moves first and Bob second, with its game begun.
struct Room {
    table: String,
    ann: Browser,
    bob: Browser,
}

impl Room {
    fn new(server: &mut Server, rules: &[(&str, &str)], racks: [&str; 2]) -> Self {
        let ann = server.browser();
        let bob = server.browser();
        let table = ann.open("words", "online", &[&[("name", "Ann")], rules].concat());
        bob.act(&table, "join", &[("name", "Bob")]);
        ann.act(&table, "start", &[]);
        stack(server, &table, &racks);
        Self { table, ann, bob }
    }

    /// Plays `moves`, each by whoever is to move, and gives the last mover's page.
    fn play(&self, moves: &[&str]) -> Page {
        let pages = moves.iter().map(|attempt| {
            let mover =
                if self.ann.get(&self.table).is_your_turn() { &self.ann } else { &self.bob };
            mover.act(&self.table, "move", &[("move", attempt)])
        });
        pages.collect::<Vec<_>>().pop().unwrap()
    }

    /// Ann tries a word on the board.
    fn draft(&self, fields: &[(&str, &str)]) -> Page {
        let token =
            self.ann.get(&self.table).select("#words-draft [name=token]", "value").remove(0);
        self.ann.ask(&self.table, "draft", &[&[("token", token.as_str())], fields].concat())
    }
}
