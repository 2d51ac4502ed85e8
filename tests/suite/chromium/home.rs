//! The home page, "Learn", and being called from any page.

use super::taps::phone_at;
use crate::contests::event;
use crate::site::codes::lobby;
use crate::support::chromium::{JavaScript, Phone, SCREENS};
use crate::support::{Server, eventually};

const GAMES: [&str; 3] = [".hero .primary", ".shelf a:first-child", ".shelf a:last-child"];

#[test]
#[ignore = "needs Chromium"]
fn the_first_screen_shows_all_three_games_under_whatever_waits() {
    let server = Server::start();
    let (table, [ann]) = lobby(&server, &[]);
    let phone = phone_at(&server, &ann, "/");
    for (width, height) in SCREENS.into_iter().rev() {
        phone.resize(width, height);
        for path in ["/", "/play/words", "/play/hex?lang=nb", "/play/hex?lang=en"] {
            phone.go(path);
            phone.check_in_view(&GAMES);
        }
    }
    phone.check_page();

    server.browser().act(&table, "join", &[("name", "Bob")]);
    phone.wait_for("[data-prompt=start]");
    phone.wait_for("[data-waiting='1']");
    ann.open("words", "solo", &[]);
    ann.open("hex", "solo", &[("first", "host")]);
    for path in ["/learn", "/games", "/record", "/"] {
        phone.go(path);
        phone.check_page();
    }
    phone.check_in_view(&[&GAMES[..], &[".waiting"]].concat());
}

#[test]
#[ignore = "needs Chromium"]
fn a_pupil_who_reads_the_rules_is_called_to_the_round() {
    let server = Server::start();
    let (event, host, [ann]) = event(&server, &[], ["Ann"]);
    let phone = phone_at(&server, &ann, "/how-to-play");
    phone.evaluate("scrollTo(0, 600)");
    host.act(&event, "start", &[]);
    phone.wait_for("[data-round-due]");
    phone.check_in_view(&["[data-round-due]"]);
    phone.check_page();
    phone.tap("[data-round-due]", "Round 1");
    phone.wait_for("[data-your-turn]");
}

#[test]
#[ignore = "needs Chromium"]
fn with_javascript_off_an_events_board_says_when_its_round_is_over() {
    let server = Server::start();
    let (event, host, []) = event(&server, &[], []);
    let phone = Phone::new(&server, JavaScript::Off);
    phone.go(&event);
    phone.type_in("[name=name]", "Ann\n");
    phone.wait_for("main:not(:has([name=name]))");
    host.act(&event, "start", &[]);
    phone.wait_for("[data-your-turn]");
    host.act(&event, "stop", &[]);
    host.act(&event, "start", &[]);
    let table = phone.path();
    eventually("the notice leads to the next round", || {
        if phone.path() == table {
            phone.tap_at("iframe");
        }
        (phone.path() != table && !phone.facts("your-turn").is_empty()).then_some(())
    });
}
