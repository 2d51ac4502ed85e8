//! `nopeek words`, run as a script would run it.

use std::process::Output;

use serde_json::{Value, json};

use super::{GAME, file, run};

fn opening(rack: &str) -> String {
    format!("{} {rack}/ 0/0 0", ["15"; 15].join("/"))
}

fn objects(output: Output) -> Vec<Value> {
    assert!(output.status.success(), "{output:?}");
    str::from_utf8(&output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn refusal(output: Output) -> String {
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn moves_answers_each_line_by_the_whole_list() {
    let input = format!("{}\r\n\r\n{}\r\n", opening("GOW"), opening("VV"));
    let found = objects(run(&["moves", "--json"], input.as_bytes()));
    assert_eq!(
        (&found[0]["top"], &found[1]),
        (&json!(14), &json!({ "plays": 0, "top": 0, "sum": 0, "best": [] }))
    );
    let best = objects(run(&["moves", "--json", "--best", &opening("DGINORW")], b""));
    assert_eq!(best, [json!({ "top": 82, "best": ["8D WORDING"] })]);
    assert!(
        refusal(run(&["moves"], format!("{input}15/15 A/\n").as_bytes()))
            .contains("line 4: a board has 15 rows")
    );
}

#[test]
fn a_clubs_list_takes_the_place_of_ours() {
    let list = file(b"vv\n");
    let (path, position) = (list.path().to_str().unwrap(), opening("ATVV"));
    let found = objects(run(&["moves", "--json", "--word-list", path, &position], b""));
    assert_eq!(found, [json!({ "plays": 2, "top": 16, "sum": 32, "best": ["8G VV", "8H VV"] })]);

    let empty = file(b"123\n");
    for (given, cause) in [
        (empty.path().to_str().unwrap(), "no line holds a word"),
        ("xx=list", "the languages are"),
        ("no-such-list", "no-such-list"),
    ] {
        assert!(refusal(run(&["moves", "--word-list", given, &position], b"")).contains(cause));
    }
}

#[test]
fn review_gives_each_player_and_turn_or_else_the_line_at_fault() {
    let review = |text: &str| {
        run(&["review", "--json", file(text.as_bytes()).path().to_str().unwrap()], b"")
    };
    let found = &objects(review(GAME))[0];
    assert_eq!(
        (&found["players"][0]["name"], &found["players"][0]["score"]),
        (&json!("Zoë Ås"), &json!(66))
    );
    let keys = ["player", "play", "score", "top", "rating"];
    assert_eq!(
        json!(keys.map(|key| &found["turns"][0][key])),
        json!([0, "8F HORN", 14, 82, "oversight"])
    );
    assert_eq!(
        json!(keys.map(|key| &found["turns"][1][key])),
        json!([1, "H6 FARM", 9, null, null])
    );
    assert!(
        refusal(review(&GAME.replace("+9 9", "+9 10")))
            .contains("line 7: the total is written as 10")
    );
}
