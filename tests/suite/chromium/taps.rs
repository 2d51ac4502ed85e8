//! Every tap does what it shows: on a bad line, twice in a row, and on a board larger than the
//! screen.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use serde_json::json;

use super::codebreaker::{row_being_built, tap_pegs, wait_for_rows};
use crate::site::codes::{guess, letters, lobby, miss, secret, solo};
use crate::support::chromium::{JavaScript, Phone};
use crate::support::{Browser, Server, eventually};

/// A phone that is signed in as `player`, at `table`.
pub fn phone_at(server: &Server, player: &Browser, table: &str) -> Phone {
    player.get("/");
    let phone = Phone::new(server, JavaScript::On);
    phone.devtools("Network.enable", json!({}));
    phone.devtools(
        "Network.setCookie",
        json!({ "name": "nopeek", "value": player.cookie("nopeek"), "url": server.url() }),
    );
    phone.go(table);
    phone
}

fn set_line(phone: &Phone, is_offline: bool, latency: u32) {
    let line = json!({ "offline": is_offline, "latency": latency, "downloadThroughput": -1,
        "uploadThroughput": -1 });
    phone.devtools("Network.emulateNetworkConditions", line);
}

#[test]
#[ignore = "needs Chromium"]
fn a_move_that_did_not_arrive_says_so_and_is_kept_also_behind_a_proxy_that_says_503() {
    let mut server = Server::start();
    let player = server.browser();
    let table = solo(&player, &[]);
    let phone = phone_at(&server, &player, &table);
    let row = letters(&miss(&secret(&server, &table)));
    tap_pegs(&phone, &row);
    set_line(&phone, true, 0);
    phone.tap("#guess", "");
    phone.wait_for(".unsent");
    assert_eq!(row_being_built(&phone), row);

    set_line(&phone, false, 0);
    let address = server.address();
    server.kill();
    let proxy = TcpListener::bind(&address).unwrap();
    phone.tap("#guess", "");
    for mut stream in proxy.incoming().map(Result::unwrap) {
        stream.set_read_timeout(Some(std::time::Duration::from_secs(1))).unwrap();
        let head: Vec<_> = BufReader::new(&stream)
            .lines()
            .map_while(Result::ok)
            .take_while(|line| !line.is_empty())
            .collect();
        let _ = stream.write_all(
            b"HTTP/1.1 503 Unavailable\r\ncontent-length: 0\r\nconnection: close\r\n\r\n",
        );
        if head.first().is_some_and(|line| line.starts_with("POST")) {
            break;
        }
    }
    phone.wait_for(".unsent");
    assert_eq!(row_being_built(&phone), row);

    drop(proxy);
    server.restart_on(&address);
    set_line(&phone, false, 1_500);
    phone.tap("#guess", "");
    phone.wait_for(".sending");
    wait_for_rows(&phone, 1);
    assert!(phone.shown(".unsent, .sending").is_empty());
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_whose_script_did_not_run_never_says_offline_and_reloads_by_itself() {
    let server = Server::start();
    let (table, [ann, bob]) = lobby(&server, &[]);
    let phone = phone_at(&server, &bob, "/");
    phone.devtools("Network.setBlockedURLs", json!({ "urls": ["*htmx*"] }));
    phone.go(&table);
    eventually("it reloads unasked", || {
        assert!(phone.shown(".offline").is_empty());
        phone.shown(".refresh").pop()
    });
    ann.act(&table, "start", &[]);
    phone.wait_for("[data-phase=playing]");

    // A page with a form cannot reload, and so it asks.
    let latecomer = phone_at(&server, &server.browser(), "/");
    latecomer.devtools("Network.setBlockedURLs", json!({ "urls": ["*htmx*"] }));
    latecomer.go(&table);
    latecomer.tap(".stalled button", "");
    latecomer.wait_for(".refresh");
}

#[test]
#[ignore = "needs Chromium"]
fn the_end_is_one_screen_whose_new_buttons_ignore_taps_for_a_moment() {
    let server = Server::start();
    let player = server.browser();
    let table = solo(&player, &[]);
    let code = secret(&server, &table);
    (0..8).for_each(|_| drop(guess(&player, &table, &miss(&code))));
    let phone = phone_at(&server, &player, &table);
    // What a second tap would hit, in the first frame of the end.
    phone.evaluate(
        "void document.addEventListener('htmx:afterSwap', \
               () => window.hit ||= document.querySelector('.ending') && \
               document.elementFromPoint(160, 540).className)",
    );
    phone.type_in("#typed", &format!("{code}\n"));
    eventually("the headline comes", || {
        phone.shown("#headline").concat().contains("You took 9. Par is 4.3").then_some(())
    });
    assert_eq!(phone.evaluate("window.hit"), "tap-guard");
    for part in ["#status h1", ".secret", ".standing", "#headline", ".share summary", "#go"] {
        eventually(part, || phone.has_in_view(part).then_some(()));
    }
    phone.tap("summary", "Share");
    phone.wait_for("#result .grid");
    phone.check_page();
    phone.tap("button", "Play again");
    phone.wait_for("[data-your-turn]");
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_that_answers_a_plain_form_ignores_taps_for_a_moment_too() {
    let server = Server::start();
    let (table, [ann, _, _]) = lobby(&server, &[]);
    let phone = phone_at(&server, &ann, &table);
    let guards = || phone.evaluate("document.querySelectorAll('.tap-guard').length");
    assert_eq!(guards(), 0);
    phone.go(&format!("{table}/seats"));
    phone.tap("summary", "Remove");
    phone.tap("button", "Yes, remove");
    phone.wait_for("[data-phase=lobby]");
    assert_eq!(guards(), 1);
}

#[test]
#[ignore = "needs Chromium"]
fn holes_stand_under_the_rows_and_the_guard_shows_its_row() {
    let server = Server::start();
    let player = server.browser();
    let phone = phone_at(&server, &player, "/");
    for pegs in ["3", "4", "5", "6"] {
        let table = solo(&player, &[("pegs", pegs)]);
        let wrong = miss(&secret(&server, &table));
        (0..8).for_each(|_| drop(guess(&player, &table, &wrong)));
        phone.go(&table);
        let centres = |selector| {
            phone.evaluate(&format!(
                "[...document.querySelectorAll('{selector}')].map(e => \
                       e.getBoundingClientRect()).map(r => Math.round(r.left + r.width / 2))"
            ))
        };
        assert_eq!(centres(".socket"), centres(".rows li:last-child .peg"), "{pegs} pegs");
        phone.type_in("#typed", &format!("{wrong}\n"));
        phone.wait_for("[data-guard]");
        assert!(
            phone.has_in_view(".guard .row") && phone.has_in_view(".guard button"),
            "{pegs} pegs"
        );
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_largest_hex_board_keeps_the_turn_and_the_last_move_in_view_and_the_keyboards_focus() {
    let server = Server::start();
    let ann = server.browser();
    let bob = server.browser();
    let rules = [
        ("name", "Ann"),
        ("variant", "open"),
        ("size", "19"),
        ("first", "host"),
        ("swap", "on"),
        ("clock", "30m+15s"),
        ("autostart", "on"),
    ];
    let table = ann.open("hex", "online", &rules);
    bob.act(&table, "join", &[("name", "Bob")]);
    ann.act(&table, "move", &[("move", "a1")]);
    let phone = phone_at(&server, &bob, &table);
    let edge = |selector, side| {
        phone
            .evaluate(&format!(
                "document.querySelector('{selector}').getBoundingClientRect().{side}"
            ))
            .as_f64()
    };
    assert!(edge(".hex-frame", "bottom") <= edge(".hex-swap", "top"));

    phone.evaluate("document.querySelector('.hex-frame').scrollTo(100, 200)");
    phone.type_in("#hex-typed", "k10\n");
    eventually("the stone lands", || (phone.facts("stone").len() == 2).then_some(()));
    ann.act(&table, "move", &[("move", "b2")]);
    phone.wait_for("#hex-typed:focus");
    phone.check_in_view(&[".hex-latest"]);
    assert!(
        ["#status h1", ".clocks", ".hex-news", "#go"]
            .into_iter()
            .all(|part| phone.has_in_view(part))
    );

    phone.tap("[name=cell][value=e5]", "");
    phone.type_in("#hex-typed", "c3\n");
    phone.tap("button[name=move]", "e5");
    eventually("e5 is played", || phone.facts("stone").contains(&"blue:e5".into()).then_some(()));
}

#[test]
#[ignore = "needs Chromium"]
fn a_half_typed_name_outlasts_the_start_and_a_chosen_rule_outlasts_a_robot() {
    let server = Server::start();
    let (table, [ann]) = lobby(&server, &[]);
    let host = phone_at(&server, &ann, &table);
    let latecomer = Phone::new(&server, JavaScript::On);
    latecomer.go(&table);
    latecomer.type_in("[name=name]", "Bo");
    host.choose("#rules-form", "pegs", "5");
    host.tap("button", "Ole, 5");
    host.wait_for("#go");
    host.choose("#rules-form", "repeats", "off");
    host.tap("button", "Start the game");
    latecomer.wait_for("[data-phase=playing]");
    assert_eq!(latecomer.evaluate("document.querySelector('[name=name]').value"), "Bo");
    let setup = &server.deal(&table)["rules"]["setup"];
    assert_eq!((&setup["pegs"], &setup["repeats"]), (&json!(5), &json!(false)));
}

#[test]
#[ignore = "needs Chromium"]
fn the_gap_between_two_good_polls_shows_no_notice() {
    let server = Server::start();
    let player = server.browser();
    let phone = phone_at(&server, &player, &solo(&player, &[]));
    eventually("all stands still", || {
        (phone.evaluate("document.getAnimations().length < 2") == true).then_some(())
    });
    let in_a_gap =
        "(poller.className = '', getComputedStyle(document.querySelector('.offline')).visibility)";
    assert_eq!(phone.evaluate(in_a_gap), "hidden");
    phone.wait_for(".offline");
}

#[test]
#[ignore = "needs Chromium"]
fn a_failed_preview_is_tried_again_and_an_outdated_one_is_not_played() {
    let mut server = Server::start();
    let player = server.browser();
    let table = player.open("words", "solo", &[("level", "1")]);
    server.terminate();
    let racks = json!([[1, "ACTEEEE"], [2, "AEGLNRS"]]).to_string();
    server
        .database()
        .execute("UPDATE games SET deal = json_set(deal, '$.racks', json(?))", [racks])
        .unwrap();
    server.restart();
    let phone = phone_at(&server, &player, &table);
    phone.evaluate(
        "void document.addEventListener('htmx:sendError', \
               e => window.hasFailed ||= e.target.id == 'words-draft')",
    );
    set_line(&phone, true, 0);
    phone.type_in("#words-word", "cat");
    eventually("the preview fails", || (phone.evaluate("window.hasFailed") == true).then_some(()));
    set_line(&phone, false, 0);
    phone.wait_for("#words-confirm");

    phone.devtools("Network.setBlockedURLs", json!({ "urls": ["*draft*"] }));
    phone.tap_at("[name=square][value=H8]");
    phone.tap_at("[name=square][value=H8]");
    phone.tap("#words-confirm", "");
    phone.wait_for("button[name=move]");
    assert_eq!(phone.shown("button[name=move]"), ["8H CAT", "H8 CAT"]);
    phone.tap("button[name=move]", "H8 CAT");
    eventually("it is played", || (phone.facts("score")[0] == "10").then_some(()));
}
