//! The daily code, a challenge, a drill, and an event with its projector.

use super::codebreaker::{tap_pegs, wait_for_rows};
use crate::site::codes::{letters, miss, secret};
use crate::support::chromium::{JavaScript, Phone};
use crate::support::{Server, eventually};

/// Misses once, and then cracks the code at the phone's table.
fn crack(server: &Server, phone: &Phone) {
    phone.wait_for("[data-your-turn]");
    let code = secret(server, &phone.path());
    tap_pegs(phone, &letters(&miss(&code)));
    phone.tap("#guess", "");
    wait_for_rows(phone, 1);
    phone.type_in("#typed", &format!("{code}\n"));
    phone.wait_for("[data-phase=over]");
}

fn daily_code(javascript: JavaScript, check: fn(&Phone)) {
    let server = Server::start();
    let phone = Phone::new(&server, javascript);
    phone.tap("a", "Daily code");
    phone.wait_for(".calendar");
    check(&phone);
    phone.tap("button", "Play today’s code");
    crack(&server, &phone);
    assert_eq!(phone.facts("daily-streak"), ["1"]);
    phone.tap("summary", "Share");
    phone.wait_for("pre.grid");
    phone.tap("pre.grid", "");
    let selected = phone.evaluate("getSelection().toString()");
    assert!(
        selected.as_str().unwrap().starts_with("Daily code 2")
            && selected.as_str().unwrap().ends_with("-40c"),
        "{selected}"
    );
    phone.tap("a", "standings");
    phone.wait_for("[data-you][data-place='1']");
    check(&phone);
    phone.tap("a", "See the review");
    phone.wait_for("[data-mattered]");
    phone.tap(".guesses summary", "");
    check(&phone);
}

#[test]
#[ignore = "needs Chromium"]
fn the_daily_code_is_played_shared_and_reviewed() {
    daily_code(JavaScript::On, Phone::check_page);
}

#[test]
#[ignore = "needs Chromium"]
fn the_daily_code_is_played_with_javascript_off() {
    daily_code(JavaScript::Off, Phone::check_width);
}

#[test]
#[ignore = "needs Chromium"]
fn a_friend_takes_a_challenge_and_a_drill() {
    let server = Server::start();
    let ann = Phone::new(&server, JavaScript::On);
    let bob = Phone::new(&server, JavaScript::On);
    ann.tap("button", "Play solo");
    crack(&server, &ann);
    ann.tap("summary", "Share");
    ann.type_in(".ending [name=name]", "Ann\n");
    ann.wait_for(".rivals");
    bob.go(&ann.path());
    bob.check_page();
    bob.type_in("[name=name]", "Bob\n");
    crack(&server, &bob);
    bob.tap("a", "Compare");
    bob.wait_for(".rivals > :nth-child(2) .amounts");
    assert_eq!(
        bob.evaluate(
            "new Set([...document.querySelectorAll('.rivals > *')].map(e => e.offsetTop)).size"
        ),
        1,
        "side by side"
    );
    bob.check_page();

    bob.go("/drills");
    bob.check_page();
    bob.go("/drills/codebreaker/4x6-fit-1231.3.0-1232.3.0-1233.3.0-1235.3.0-1236.3.0");
    tap_pegs(&bob, "RBGY");
    bob.tap("button", "Check");
    bob.wait_for("[data-right=true]");
    bob.check_page();
}

#[test]
#[ignore = "needs Chromium"]
fn an_event_moves_its_phones_and_its_projector_on_by_themselves() {
    let server = Server::start();
    let [host, ann, bob] = [JavaScript::On, JavaScript::On, JavaScript::Off]
        .map(|javascript| Phone::new(&server, javascript));
    host.tap("a", "Host an event");
    host.choose("form", "rounds", "2");
    host.choose("form", "seconds", "600");
    host.check_page();
    host.tap("button", "Open the event");
    host.wait_for("[data-stage=waiting]");
    let event = host.path();
    for (phone, name) in [(&ann, "Ann"), (&bob, "Bob")] {
        phone.type_in("[name=code]", &format!("{}\n", &event[3..]));
        phone.type_in("form[action$=join] [name=name]", &format!("{name}\n"));
        phone.wait_for(".result");
    }
    host.wait_for(".people li + li");
    host.check_page();
    host.go(&format!("{event}/people"));
    host.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)");
    host.check_page();
    host.go(&format!("{event}/screen"));
    host.check_page();
    host.resize(1280, 720);
    assert!([".code", ".qr", ".people"].into_iter().all(|part| host.has_in_view(part)));

    host.tap("button", "Start round 1");
    host.wait_for(".timer");
    host.resize(1280, 720);
    let loaded = host.evaluate("performance.timeOrigin");
    crack(&server, &ann);
    eventually("the wall has Ann's result", || {
        (host.shown(".people .cracked") == ["Ann ✓ 2"]).then_some(())
    });
    assert!(host.facts("row").is_empty() && host.facts("secret").is_empty());
    crack(&server, &bob);
    for screen in [&host, &ann, &bob] {
        screen.wait_for("[data-stage=between]");
    }
    host.wait_for("#best-game");
    for part in ["[data-secret]", ".standings", "#best-game", "#first-guesses"] {
        assert!(host.has_in_view(part), "{part}");
    }
    assert_eq!(
        host.evaluate("performance.timeOrigin"),
        loaded,
        "the projector must never have reloaded"
    );
    ann.check_page();

    ann.tap("a", "Round 1");
    ann.wait_for("#sentence");
    host.tap("button", "Start round 2");
    ann.wait_for("[data-your-turn]");
    bob.wait_for("[data-your-turn]");
    host.tap("summary", "End the round");
    host.tap("button", "Yes, end it");
    ann.wait_for("[data-stage=over]");
}
