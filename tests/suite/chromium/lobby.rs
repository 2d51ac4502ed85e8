//! Two strangers find each other.

use crate::lobby::{begin, with_handle};
use crate::support::chromium::{JavaScript, Phone};
use crate::support::{Browser, Server};

fn at_home(server: &Server, player: &Browser, javascript: JavaScript) -> Phone {
    let phone = Phone::new(server, javascript);
    let link = player.sign_in_link();
    phone.go(&link);
    phone.tap("button", "Sign in");
    phone.wait_for("a[href$='/lobby']");
    phone.go("/");
    phone
}

fn look_for_codebreaker(phone: &Phone) {
    phone.tap("a", "Find an opponent");
    phone.tap(".presets button", "90 s a guess");
}

#[test]
#[ignore = "needs Chromium"]
fn strangers_go_from_the_home_page_to_a_rated_game_in_two_taps_each() {
    let server = Server::start();
    let laptops = ["Ann", "Bob"].map(|handle| with_handle(&server, handle));
    let [ann, bob] = laptops.each_ref().map(|player| at_home(&server, player, JavaScript::On));
    look_for_codebreaker(&ann);
    ann.wait_for("#own-seeks");
    ann.check_page();
    look_for_codebreaker(&bob);
    for phone in [&bob, &ann] {
        phone.wait_for("[data-your-turn]");
        assert_eq!(phone.facts("rated").len(), 1);
    }
    let table = format!("/t/{}", laptops[0].get("/games").fact("table").unwrap());
    begin(&server, &table, laptops.each_ref());
    bob.wait_for("[data-row]");
    bob.tap("summary", "Say something");
    bob.tap("button", "Good luck");
    ann.wait_for("[data-reaction]");
    bob.tap("summary", "Give up");
    bob.tap("button", "Yes, give up");
    ann.wait_for("[data-rating-change='162']");
    ann.check_page();
    for path in ["/p/Bob", "/seeks?against=Bob", "/leaders", "/record/holiday"] {
        ann.go(path);
        ann.check_page();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn those_who_wait_are_called_from_another_game_and_with_javascript_off() {
    let server = Server::start();
    let ann = Phone::new(&server, JavaScript::On);
    let bob = Phone::new(&server, JavaScript::Off);
    look_for_codebreaker(&ann);
    ann.tap("#own-seeks a", "Play solo");
    ann.tap("button", "Play solo");
    ann.wait_for("[data-your-turn]");
    server.browser().post("/seeks", &[]).location();
    ann.tap("[data-called]", "Your opponent is here");
    ann.wait_for("[data-first-move]");

    look_for_codebreaker(&bob);
    bob.wait_for("#own-seeks");
    server.browser().post("/seeks", &[]).location();
    bob.wait_for("[data-first-move]");
}
