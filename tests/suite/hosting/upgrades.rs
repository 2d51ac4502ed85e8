//! Every database that a release wrote must open whole in every later one.
//!
//! A file in `tests/data` is never written again. A new format gets a new file and a test beside this.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use crate::site::codes::guess;
use crate::support::{Server, nopeek};

fn format_1() -> Server {
    Server::prepared(&[], |path| {
        fs::write(path, include_bytes!("../../data/format-1.sqlite")).unwrap()
    })
}

#[test]
fn the_running_games_of_format_1_are_played_on() {
    let server = format_1();
    let [aase, bob] = ["a", "b"].map(|digit| server.browser_with(&digit.repeat(32)));

    let table = "/t/WKJCJW";
    let page = aase.get(table);
    assert!(page.facts("row") == ["1122=1,1"] && page.says("Guesses: 10 → 12"));
    assert_eq!(guess(&bob, table, "6113").facts("winner"), ["Bob"]);

    let table = "/t/43KTKW";
    assert_eq!(bob.get(table).facts("stone"), ["red:b1"]);
    for (player, cell) in [(&bob, "a1"), (&aase, "b2"), (&bob, "a2"), (&aase, "b3")] {
        player.act(table, "move", &[("move", cell)]);
    }
    assert_eq!(bob.get(table).facts("winner"), ["Åse"]);

    let (table, laptop) = ("/t/N473PW", server.browser());
    let page = laptop.act(table, "join", &[("name", "Bob"), ("password", "format one")]);
    assert_eq!(page.facts("rack"), ["AEEMQRX"]);
    laptop.act(table, "move", &[("move", "pass")]);
    assert!(aase.get(table).is_your_turn());

    let mut chat = nopeek()
        .args(["chat", "--db"])
        .arg(server.database_path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    chat.stdin.take().unwrap().write_all(b"!mm score\n!mm g 3344\n").unwrap();
    let said = String::from_utf8(chat.wait_with_output().unwrap().stdout).unwrap();
    assert!(said.starts_with("You 0 : 1 Computer") && said.contains("2 : [3, 3, 4, 4]"), "{said}");
}

#[test]
fn the_finished_games_and_the_record_of_format_1_are_whole() {
    let server = format_1();
    let aase = server.browser_with(&"a".repeat(32));
    assert_eq!(aase.get("/r/3e2a79d487df7367c4d738253147857f").facts("mark").len(), 1);
    assert_eq!(aase.get("/r/23d67a86ea4cbf4649d1d3be6d9324ea").facts("stone").len(), 5);
    assert!(aase.get("/r/cc35ded7d7529fb71d8d3fcbdd09cc9a?format=gcg").html.contains("8H BORAK"));
    assert!(aase.get("/words/book").facts("word").contains(&"BORAK".into()));
    assert_eq!(aase.get("/").facts("streak"), ["1"]);
    assert_eq!(aase.get("/record/games.jsonl").html.lines().count(), 4);
}
