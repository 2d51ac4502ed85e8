//! Tournaments on real boards, whose host enters the people and the results.

use super::Tournament;
use crate::contests::standings;
use crate::lobby::Form;
use crate::support::Server;

fn on_boards(server: &Server, game: &str, names: &str) -> Tournament {
    let plan: Form = &[("game", game), ("format", "swiss"), ("board", "on")];
    let event = Tournament::open(server, &[plan], 0);
    event.host.ask(&event.path, "add", &[("name", names)]).location();
    event
}

#[test]
fn people_are_added_a_line_each_and_a_refused_list_keeps_what_is_left_of_it() {
    let server = Server::start();
    let event = on_boards(&server, "words", "Ann\r\n\r\n Bob \r\n");
    let path = &event.path;
    let add = |names, after| event.host.ask(path, "add", &[("name", names), ("after", after)]);
    let last = event.entrant("Bob");
    for _ in 0..2 {
        add("Cy\nDi", &last).location();
    }
    let last = event.entrant("Di");
    let refused = add("Ed\nann\nFlo", &last).refused(409, "name is taken");
    assert_eq!(refused.texts("textarea"), ["ann\nFlo"]);
    assert_eq!(event.page().texts(".people li"), ["Ann", "Bob", "Cy", "Di", "Ed"]);
    server.browser().ask(path, "add", &[("name", "Gus")]).refused(403, "Only the host");
}

#[test]
fn absurd_scores_are_questioned_and_impossible_ones_refused() {
    let server = Server::start();
    let event = on_boards(&server, "words", "Ann\nBob\nCy\nDi");
    let pairings = event.start();
    let [one, other] = [&pairings[0], &pairings[1]];
    for (first, status, cause) in [
        ("4120", 409, "very unusual"),
        ("41", 409, "very unusual"),
        ("41200", 422, "No game ends"),
        ("4l2", 422, "“4l2” is not"),
        ("", 422, "whole number"),
    ] {
        let page = event.result(one, first, "380").refused(status, cause);
        assert_eq!(page.select("[name=second]", "value"), ["380"]);
        assert_eq!(page.texts("[name=anyway]").len(), usize::from(status == 409));
        assert_eq!(event.points(one.names()), ["0", "0"]);
    }
    let confirmed = [("pairing", &*one.id), ("first", "41"), ("second", "380"), ("anyway", "1")];
    event.host.ask(&event.path, "result", &confirmed).location();
    assert_eq!(event.fact_of(&one.first, "spread"), "-339");
    event.host.ask(&event.path, "start", &[]).refused(409, "still running");

    event.result(one, "400", "400").location();
    let absent = [("pairing", &*other.id), ("absent", "first")];
    event.host.ask(&event.path, "result", &absent).location();
    let page = event.page();
    assert_eq!(page.facts("points"), ["1", "0.5", "0.5", "0"]);
    assert_eq!(page.facts("spread"), ["50", "0", "0", "-50"]);
    assert_eq!(event.stage(), "between");
    let none = [("pairing", "99"), ("first", "300"), ("second", "200")];
    event.host.ask(&event.path, "result", &none).refused(422, "no such game");
}

#[test]
fn hex_takes_one_and_nought_and_codebreaker_the_guesses() {
    let server = Server::start();
    let hex = on_boards(&server, "hex", "Ann\nBob");
    let pairing = &hex.start()[0];
    for (first, second) in [("1", "1"), ("0", "0"), ("2", "0")] {
        hex.result(pairing, first, second).refused(422, "No game ends");
    }
    hex.result(pairing, "0", "1").location();
    assert_eq!(standings(&hex.page())[0], format!("1 {}", pairing.names()[1]));

    let codes = on_boards(&server, "codebreaker", "Ann\nBob");
    let pairing = &codes.start()[0];
    codes.result(pairing, "11", "4").refused(422, "No game ends");
    for (first, second, points) in [("4", "6", ["1", "0"]), ("0", "10", ["0", "1"])] {
        codes.result(pairing, first, second).location();
        assert_eq!(codes.points(pairing.names()), points);
    }
}

#[test]
fn at_an_evening_of_phones_someone_with_none_plays_on_a_board() {
    let server = Server::start();
    let event = Tournament::open(&server, &[&[("game", "hex"), ("format", "swiss")]], 1);
    event.host.ask(&event.path, "add", &[("name", "Gran")]).location();
    let pairing = &event.start()[0];
    assert!(event.player("Ann").get(&event.path).says("You play on board 1"));
    event.result(pairing, "1", "0").location();
    assert_eq!(event.stage(), "between");
}
