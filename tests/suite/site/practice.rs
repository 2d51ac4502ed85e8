//! Hints and take-backs against a robot, and a newcomer's first game.

use crate::support::{Browser, Page, Server, eventually};

const OPEN: [(&str, &str); 4] =
    [("variant", "open"), ("first", "host"), ("swap", "off"), ("level", "1")];

fn own_turn(browser: &Browser, table: &str) -> Page {
    eventually("the robot's move", || Some(browser.get(table)).filter(Page::is_your_turn))
}

fn assert_ends_as_practice(browser: &Browser, table: &str) {
    assert_eq!(browser.get(table).facts("practice").len(), 1);
    assert!(browser.get("/games").says("practice"));
    let review = browser.act(table, "resign", &[]).link("/r/");
    assert!(browser.get(&review).says("A practice game"));
    assert!(browser.get("/games").says("practice"));
    assert!(browser.act(table, "start", &[]).facts("practice").is_empty());
}

#[test]
fn a_take_back_undoes_one_round_once_and_outlasts_a_restart() {
    let mut server = Server::start();
    let ann = server.browser();
    let table = &ann.open("hex", "solo", &OPEN);
    ann.ask(table, "undo", &[]).refused(409, "no move to take back");
    ann.act(table, "move", &[("move", "a1")]);
    let before = own_turn(&ann, table).facts("stone");
    let cell = if before.iter().any(|stone| stone.ends_with("g7")) { "g6" } else { "g7" };
    ann.act(table, "move", &[("move", cell)]);

    let token = own_turn(&ann, table).token();
    assert_eq!(ann.act(table, "undo", &[("token", &token)]).facts("stone"), before);
    ann.ask(table, "undo", &[("token", &token)]).refused(409, "");
    ann.ask(table, "move", &[("token", &token), ("move", cell)]).refused(409, "");
    server.restart();
    assert_eq!(ann.get(table).facts("stone"), before);

    assert_ends_as_practice(&ann, table);
    let review = ann.get(&format!("{table}/review")).location();
    let sgf = ann.get(&format!("{review}?format=sgf")).html;
    assert!(sgf.contains("B[a1]") && !sgf.contains(&format!("B[{cell}]")), "{sgf}");
}

#[test]
fn a_hint_is_a_legal_move_and_makes_the_game_practice() {
    let server = Server::start();
    for (game, rules) in [("hex", &OPEN[..]), ("hex", &[("first", "host")]), ("words", &[])] {
        let ann = server.browser();
        let table = &ann.open(game, "solo", rules);
        assert!(ann.get(table).facts("practice").is_empty());
        let advised = ann.get(&format!("{table}/advice")).fact("advice").unwrap();
        ann.act(table, "move", &[("move", &advised)]);
        assert_ends_as_practice(&ann, table);
        assert!(ann.get("/record").texts("[data-record]").iter().all(|record| record == "–"));
    }
}

#[test]
fn there_is_no_help_against_a_person_and_no_take_back_where_something_is_hidden() {
    let server = Server::start();
    let ann = server.browser();
    let names = [("name", "Ann"), ("name", "Bob")];
    for game in ["hex", "words"] {
        let shared = ann.open(game, "hotseat", &[&names[..], &OPEN[..1]].concat());
        let room = ann.open(game, "online", &[&names[..1], &OPEN[..2]].concat());
        ann.act(&room, "robot", &[]);
        ann.act(&room, "start", &[]);
        for table in [shared, room] {
            ann.get(&format!("{table}/advice")).refused(403, "alone against the computer");
            ann.ask(&table, "undo", &[]).refused(403, "");
        }
        let hidden = ann.open(game, "solo", &[]);
        ann.ask(&hidden, "undo", &[]).refused(403, "hides something");
        server.browser().get(&format!("{hidden}/advice")).refused(403, "");
    }
}

#[test]
fn a_first_game_is_gentle_and_a_win_offers_the_next_level() {
    let server = Server::start();
    let ann = server.browser();
    assert_eq!(ann.get("/play/words").chosen("level"), "1");
    let home = ann.get("/play/hex");
    assert_eq!([home.chosen("level"), home.chosen("swap")], ["1", "off"]);

    let table = &ann.open("hex", "solo", &[&OPEN[..], &[("from", "3,b1a1b2c1")]].concat());
    let won = ann.act(table, "move", &[("move", "b3")]);
    assert_eq!(won.select("#again [name=level]", "value"), ["2"]);
    let robot = won.texts("#go").concat().replace("Try level 2: ", "");
    ann.act(table, "start", &[("level", "2")]);
    assert!(ann.get(table).says(&robot));
}
