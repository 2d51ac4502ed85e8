//! `nopeek code`, run as a script would run it.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn run(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nopeek"));
    command.arg("code").args(arguments.split(' ')).output().unwrap()
}

fn text(arguments: &str) -> String {
    let output = run(arguments);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn objects(arguments: &str) -> Vec<Value> {
    let lines = text(&format!("{arguments} --json"));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn advice_gives_four_criteria_for_digits_or_letters() {
    let wanted = [json!({
        "candidates": 96,
        "exact": true,
        "minimax": { "guess": "1223", "worst": 18 },
        "entropy": { "guess": "1254", "bits": 3.144754 },
        "expected": { "guess": "1223", "left": 12.520833 },
        "parts": { "guess": "1254", "parts": 12 },
    })];
    assert_eq!(objects("advise 3624=2,0"), wanted);
    assert_eq!(objects("advise --threads 1 goBY=2,0"), wanted);
    assert_eq!(
        text("advise --by minimax 3624=2,0"),
        "96 codes are still possible.\nminimax   1223 RBBG  leaves at most 18 codes\n"
    );
}

#[test]
fn advice_adds_optimal_play_and_the_gamble_on_request() {
    let advice = &objects("advise --by optimal --within 3 3624=2,0")[0];
    assert_eq!(advice["optimal"]["total"], 310);
    assert_eq!(advice["within"]["cracked"], 69);
    assert_eq!(advice["minimax"]["worst"], 18);
}

#[test]
fn advice_that_left_something_out_says_so() {
    let rushed = &objects("advise --pegs 6 --colours 8 --millis 0 123456=1,2 112378=1,2")[0];
    assert_eq!(rushed["exact"], false);
    assert!(rushed["minimax"]["left_out"].as_str().unwrap().ends_with(" of 262144 codes"));
    let too_large = &objects("advise --pegs 5 --colours 8 --by optimal")[0];
    assert_eq!(
        (&too_large["exact"], &too_large["optimal"]["total"]),
        (&json!(false), &Value::Null)
    );
}

#[test]
fn knuths_strategy_needs_5801_guesses_and_never_more_than_five() {
    let wanted = json!({ "first": "1122", "codes": 1296, "total": 5801, "worst": 5 });
    assert_eq!(objects("strategy --by minimax"), [wanted]);
    assert!(text("strategy --by optimal --first rrbb").contains(" 5702 guesses"));
}

#[test]
fn a_review_has_one_object_for_each_guess() {
    let reviews = objects("review --secret 2543 1122 1111 2543");
    let opening = json!({
        "guess": "1122", "candidates": 1296, "left": 204.535, "best": "1123", "best_left": 185.268,
        "mark": "none", "guesses_lost": 0.0594, "exact": true,
    });
    for (key, value) in opening.as_object().unwrap() {
        assert_eq!(&reviews[0][key], value, "{key}");
    }
    assert_eq!((reviews.len(), &reviews[1]["mark"]), (3, &json!("blunder")));
    assert!(text("review --secret 2543 1122 1111").contains("  blunder\n"));
}

#[test]
fn bad_input_exits_2_and_names_its_cause() {
    for (arguments, cause) in [
        ("advise 1122=1,0 1127=1,0", "row 2 (\"1127=1,0\"): '7' is not one of the colours"),
        ("advise 112=1,0", "4 pegs, not 3"),
        ("advise 1122", "GUESS=BLACK,WHITE"),
        ("advise 1122=3,1", "3 black and 1 white"),
        ("advise 1111=1,0 2222=0,0 1134=0,0", "row 1 (1111=1,0) and row 3 (1134=0,0) contradict"),
        ("advise --no-repeats 1122=0,0", "colour 1 (R) is repeated"),
        ("advise --pegs 7", "--pegs must be from 2 to 6"),
        ("advise --colours 3 --no-repeats", "4 pegs need 4 colours"),
        ("advise --by luck", "minimax, entropy, expected, parts, optimal"),
        ("strategy --by parts --first 12", "--first (\"12\")"),
        ("strategy --by optimal --pegs 6 --colours 8", "out of reach"),
        ("review --secret 1234 1234 1111", "guess 2 (\"1111\") comes after the code was cracked"),
        ("review --secret 1234 --guesses 1 1111 2222", "after the last allowed"),
    ] {
        let output = run(arguments);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}");
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn a_review_adds_up_to_the_guesses_made_and_its_last_marks_are_right() {
    let reviews = objects("review --secret 5134 1123 1534 5134");
    let sum = |key: &str| reviews.iter().map(|review| review[key].as_f64().unwrap()).sum::<f64>();
    assert_eq!(reviews[0]["par"], 4.3403);
    assert!((4.3403 + sum("guesses_lost") - sum("guesses_lucky") - 3.0).abs() < 0.001);
    assert!(reviews[2]["mark"] == "none" && reviews[2]["loss"].as_f64() > Some(0.1));
    assert_eq!(
        objects("review --secret 1444 --guesses 4 1445 1446 1441 1123")[3]["mark"],
        "blunder"
    );
    let too_large = &objects("review --pegs 5 --colours 8 --secret 12345 11223")[0];
    assert!(too_large["par"].is_null() && too_large.get("guesses_lucky") == Some(&Value::Null));
    assert!(
        text("advise --within 1 1235=3,0 1236=3,0")
            .lines()
            .nth(1)
            .unwrap()
            .starts_with("within 1  1231")
    );
}
