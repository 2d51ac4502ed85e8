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
    let path = list.path().to_str().unwrap();
    let position = opening("ATVV");
    let found = objects(run(&["moves", "--json", "--word-list", path, &position], b""));
    assert_eq!(found, [json!({ "plays": 2, "top": 16, "sum": 32, "best": ["8G VV", "8H VV"] })]);

    let mixed = file(b"vv\nat\nit's\n");
    let said =
        run(&["moves", "--word-list", mixed.path().to_str().unwrap(), &position], b"").stderr;
    assert!(String::from_utf8(said).unwrap().contains("kept 2 of 3 lines; dropped 1"));

    let empty = file(b"123\n");
    let hunspell = file(b"3\ncat/SM\ncoat/SMDG\ntaco/SM\n");
    for (given, cause) in [
        (hunspell.path().to_str().unwrap(), "this is a hunspell dictionary"),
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
    assert!(refusal(review(&GAME.replace("H6 FA.M", "H5 FA.M"))).contains("line 7: a dot stands"));

    let slipped = &objects(review(&GAME.replace("+9 9", "+9 10")))[0];
    let miscount = json!({ "turn": 7, "part": "count", "written": "7" });
    assert_eq!(
        slipped["doubts"],
        json!([{ "turn": 1, "part": "total", "written": "10" }, miscount])
    );
    assert_eq!((&slipped["players"], &found["doubts"]), (&found["players"], &json!([miscount])));
}

#[test]
fn advice_keeps_away_from_a_word_that_moves_finds() {
    let said =
        |arguments: &[&str]| objects(run(arguments, opening("AINSZVV").as_bytes()))[0].to_string();
    assert!(said(&["moves", "--json", "--best"]).contains("NAZIS"));
    let advice = said(&["advise", "--json", "--seed", "1", "--millis", "10"]);
    assert!(advice.contains("VIVAS") && !advice.contains("NAZI"), "{advice}");
}

/// The first of the reference endgames, with these racks and scores.
fn endgame(rest: &str) -> String {
    let line = include_str!("../../data/word-endgames.jsonl").lines().next().unwrap();
    let line: Value = serde_json::from_str(line).unwrap();
    format!("{} {rest} 0", line["cgp"].as_str().unwrap().split(' ').next().unwrap())
}

#[test]
fn endgame_gives_the_value_and_the_line_whether_or_not_the_other_rack_is_written() {
    let input = ["CEJO/BT 319/531", "CEJO/ 0/0"].map(endgame).join("\n");
    let found = objects(run(&["endgame", "--json"], input.as_bytes()));
    assert_eq!((&found[0]["value"], &found[0]["exact"]), (&json!(5), &json!(true)));
    assert!(found[0]["line"][0].is_string() && found[0] == found[1]);
    let said = run(&["endgame", &endgame("CEJO/BT 0/0")], b"").stdout;
    assert!(said.starts_with(b"+5 with best play: "));
}

#[test]
fn endgame_refuses_a_position_in_which_a_rack_cannot_be_known() {
    for (position, cause) in [
        (opening("DGINORW"), "this one holds 86"),
        (endgame("CEJO/B/T 0/0/0"), "has two players"),
        (endgame("CEJO/BS 0/0"), "the tiles that are left are BT"),
        (endgame("CEJOZ/BT 0/0"), "more of Z"),
        (endgame("BCEJOT/ 0/0"), "the game is over"),
    ] {
        assert!(refusal(run(&["endgame", &position], b"")).contains(cause), "{cause}");
    }
}

#[test]
fn advice_with_a_seed_is_the_same_whatever_the_other_rack_holds() {
    let input = ["/", "/AEINRS?", "/QUVVWXZ"]
        .map(|other| opening("DGINORW").replace("W/", &format!("W{other}")));
    let arguments = ["advise", "--json", "--seed", "1", "--millis", "20"];
    let found = objects(run(&arguments, input.join("\n").as_bytes()));
    assert!(found.len() == 3 && found.iter().all(|advice| *advice == found[0]));
    let best = &found[0]["plays"][0];
    assert!(best["play"].as_str().unwrap().ends_with(" WORDING"));
    assert!(best["score"].as_i64() > Some(70) && best["win"].as_f64() > Some(0.6));
    assert!(refusal(run(&["advise", &opening("")], b"")).contains("a player has no tiles"));
}

#[test]
fn advice_in_an_endgame_knows_who_wins() {
    let input = ["CEJO/ 0/4", "CEJO/ 0/5", "CEJO/ 0/6"].map(endgame).join("\n");
    let found = objects(run(&["advise", "--json"], input.as_bytes()));
    let wins: Vec<_> = found.iter().map(|advice| &advice["plays"][0]["win"]).collect();
    assert_eq!(json!(wins), json!([1.0, 0.5, 0.0]));
    assert!(found.iter().all(|advice| advice["plays"][0]["exact"] == true));
}

#[test]
fn advice_with_one_tile_in_the_bag_is_proved_and_an_estimate_is_never_certain() {
    let line = include_str!("../../data/word-last-tile.jsonl").lines().nth(10).unwrap();
    let line: Value = serde_json::from_str(line).unwrap();
    let score = &line["plays"][0]["score"];
    let advise = |millis, position: &str| {
        let arguments = ["advise", "--json", "--seed", "1", "--millis", millis, position];
        objects(run(&arguments, b""))[0]["plays"][0].clone()
    };
    assert_eq!(
        advise("150", line["cgp"].as_str().unwrap()),
        json!({ "play": "5K SCOWL", "score": score, "win": 0.875, "exact": true })
    );
    let rout = advise("5", &opening("DGINORW").replace("0/0", "900/0"));
    assert_eq!((&rout["win"], &rout["exact"]), (&json!(0.99), &json!(false)));
}
