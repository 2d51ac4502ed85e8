//! `nopeek hex`, run as a script or HexGui would run it.

use std::collections::BTreeMap;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

fn run(arguments: &[&str], input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nopeek"));
    command.arg("hex").args(arguments).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn advise(arguments: &str) -> Output {
    let line = format!("advise --json --playouts 500 --seed 1 {arguments}");
    run(&line.split(' ').collect::<Vec<_>>(), "")
}

fn review(sgf: &str) -> Output {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(sgf.as_bytes()).unwrap();
    run(&["review", "--json", file.path().to_str().unwrap()], "")
}

fn object(output: Output) -> Value {
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn assert_refused(output: Output, cause: &str) {
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
}

#[test]
fn advice_spends_the_playouts_asked_for_and_repeats_with_its_seed() {
    for seen in
        ["--variant dark - d4 x - xd3", "--variant abrupt d4 - xd3 x", "--variant rex d4 c3"]
    {
        let arguments = format!("--size 7 {seen}");
        let advice = object(advise(&arguments));
        assert_eq!(advice["playouts"], 500, "{seen}");
        assert_eq!(advice, object(advise(&arguments)));
    }
}

#[test]
fn advice_finishes_a_chain_and_swaps_a_central_stone() {
    assert_eq!(object(advise("--size 3 --variant dark a1 - a2 -"))["move"], "a3");
    assert_eq!(object(advise("--size 7 --variant open D4"))["move"], "swap");
    assert_ne!(object(advise("--size 7 --variant open --no-swap d4"))["move"], "swap");
}

#[test]
fn advice_in_the_dark_shares_the_hidden_stones_among_the_cells_that_look_free() {
    let beliefs = |seen: &str| {
        let advice = object(advise(&format!("--size 7 --variant dark {seen}")));
        serde_json::from_value::<BTreeMap<String, f64>>(advice["beliefs"].clone()).unwrap()
    };
    let after_a_hit = beliefs("- d4 - b2 - xd3");
    assert_eq!(after_a_hit.len(), 46);
    assert!(["d4", "b2", "d3"].iter().all(|&cell| !after_a_hit.contains_key(cell)));
    assert!((after_a_hit.values().sum::<f64>() - 2.0).abs() < 0.03);
    assert!(after_a_hit["d2"] > after_a_hit["g7"]);
    assert!(beliefs("- xd3").values().all(|&chance| chance == 0.0));
    assert_eq!(object(advise("--size 7 --variant open d4")).get("beliefs"), None);
}

#[test]
fn advice_names_the_move_that_cannot_be() {
    assert_refused(advise("--size 7 --variant open a1 a1"), "move 2, \"a1\": a1 is taken");
    assert_refused(advise("--size 7 --variant open h1"), "off the board");
    assert_refused(advise("--size 7 --variant dark a1 b1"), "opponent's turn");
    assert_refused(advise("--size 7 --variant dark 33"), "a column letter and a row number");
    assert_refused(advise("--size 20 --variant dark"), "3 to 19");
}

#[test]
fn a_review_gives_the_moves_and_the_winner_or_the_line_at_fault() {
    let game = object(review("(;GM[11]SZ[5];B[a3];W[swap-pieces];B[c3];W[resign])"));
    let facts = json!([game["size"], game["moves"], game["winner"]]);
    assert_eq!(facts, json!([5, ["a3", "swap", "c3"], "red"]));
    assert_eq!(game["chances"].as_array().unwrap().len(), 4);
    assert_eq!(object(review("(;GM[11])"))["winner"], Value::Null);
    assert_refused(review("(;SZ[5]\n;B[z9])"), "line 2: z9 is off the board");
    assert_refused(review(&" ".repeat(2 << 20)), "larger than 1 MB");
    assert_refused(run(&["review", "no-such-file.sgf"], ""), "no-such-file.sgf");
}

#[test]
fn a_review_reads_a_link_or_a_list_from_a_file_from_its_input_or_as_it_is_typed() {
    let link = "https://hexworld.org/board/#5c1%2cc2:sd3b4 (well played)";
    for text in [link, "5x5 1. c2 2. swap 3. d3 4. b4"] {
        let typed: Vec<_> = ["review", "--json"].into_iter().chain(text.split(' ')).collect();
        for output in [review(text), run(&["review", "--json", "-"], text), run(&typed, "")] {
            let game = object(output);
            let facts = json!([game["size"], game["moves"], game["swap_rule"]]);
            assert_eq!(facts, json!([5, ["c2", "swap", "d3", "b4"], true]), "{text}");
        }
    }
    assert_refused(review("1. e4 e5 2. Nf3"), "a game of chess");
    assert_refused(review("(;GM[11])(;GM[11])"), "choose one with --game");
    assert_refused(run(&["review", "c3", "c3"], ""), "move 2: c3 is taken");
}

#[test]
fn a_review_gives_a_file_s_comments_and_variations_and_says_if_some_are_left_out() {
    let sgf = "(;GM[11]SZ[3];B[a1]C[Weak](;W[b2])(;W[c1]C[Worse])(;W[a1]))";
    let game = object(review(sgf));
    let inner = json!({ "comments": { "2": "Worse" }, "variations": [] });
    let variation = json!({ "number": 2, "moves": ["c1"], "notes": inner });
    assert_eq!(game["notes"], json!({ "comments": { "1": "Weak" }, "variations": [variation] }));
    assert_eq!(game["abridged"], true);
    let printed = String::from_utf8(run(&["review", "-"], sgf).stdout).unwrap();
    let notes = "Comment on move 1: Weak\nInstead of move 2: c1\n  Comment on move 2: Worse\nSome";
    assert!(printed.contains(notes), "{printed}");
}

#[test]
fn a_review_says_which_swap_rule_it_went_by() {
    let printed = |moves| String::from_utf8(run(&["review", "-"], moves).stdout).unwrap();
    let unswapped = printed("7x7 d4 c6");
    assert!(unswapped.contains("without the swap rule") && !unswapped.contains("try swap"));
    assert!(printed("7x7 d4 swap").contains("since a stone that strong can be swapped"));
}

#[test]
fn advice_on_an_open_game_takes_a_numbered_list_or_a_link() {
    let plain = object(advise("--size 5 --variant open a1 b3"));
    for seen in ["1. a1 2. b3", "https://hexworld.org/board/#5c1,a1b3"] {
        assert_eq!(object(advise(&format!("--size 5 --variant open {seen}"))), plain);
    }
    assert_ne!(object(advise("--size 5 --variant open c3 swap-sides"))["move"], "swap");
    assert_refused(advise("--size 7 --variant open hexworld.org/board/#5,a1"), "needs --size 5");
    assert_refused(advise("--size 7 --variant open a1 bb2"), "move 2: \"bb2\" is not a cell");
}

fn gtp(commands: &str) -> String {
    String::from_utf8(run(&["gtp", "--millis", "50"], commands).stdout).unwrap()
}

#[test]
fn the_engine_does_not_swap_again_when_hex_gui_has_replayed_a_swap() {
    let swaps = |moves| gtp(&format!("boardsize 3\nallow_swap on\n{moves}\n")).contains("swap");
    assert!(swaps("play black b2\ngenmove white"));
    assert!(!swaps("play black b2\nclear_board\nplay white b2\ngenmove black"));
    assert!(!swaps("play black b2\nplay white swap-sides\ngenmove white"));
    // HexGui says nothing of a swap of sides. The engine's own opening wins on this board.
    assert!(!swaps("genmove black\ngenmove white"));
    assert!(swaps("genmove black\nundo\nplay black b2\ngenmove white"));
}

#[test]
fn the_engine_speaks_gtp() {
    let dialogue = [
        ("1 protocol_version", "=1 2"),
        ("# a comment\n\nboardsize 3 3\r", "= "),
        ("boardsize 3 4", "? unacceptable size"),
        ("boardsize 300", "? unacceptable size"),
        ("boardsize big", "? syntax error"),
        ("komi 6.5", "= "),
        ("komi", "? syntax error"),
        ("undo", "? cannot undo"),
        ("final_score", "? cannot score"),
        ("play green a1", "? syntax error"),
        ("play b 11", "? syntax error"),
        ("play b d4", "? illegal move"),
        ("play b PASS", "= "),
        ("play w swap-pieces", "? illegal move"),
        ("undo", "= "),
        ("play black a2", "= "),
        ("play white swap-pieces", "= "),
        ("play B B1", "? illegal move"),
        ("undo", "= "),
        ("play b a1", "= "),
        ("7 genmove b", "=7 a3"),
        ("showboard", "= \n  a b c\n 1 B . .\n  2 B . .\n   3 B . ."),
        ("final_score", "= B+"),
        ("genmove white", "= resign"),
        ("genmove black", "= pass"),
        ("clear_board", "= "),
        ("allow_swap on", "= "),
        ("play b b2", "= "),
        ("genmove w", "= swap-pieces"),
        ("known_command genmove", "= true"),
        ("dance", "? unknown command"),
        ("quit", "= "),
    ];
    let input = dialogue.map(|(command, _)| format!("{command}\n")).concat();
    let answers = dialogue.map(|(_, answer)| format!("{answer}\n\n")).concat();
    assert_eq!(gtp(&input), answers);
}
