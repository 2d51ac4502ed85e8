//! Devices, the list of games, and reviews that fill in, in Chromium.

use crate::site::codes::{guess, miss, room, win_solo};
use crate::support::chromium::{JavaScript, Phone};
use crate::support::{Server, eventually};

#[test]
#[ignore = "needs Chromium"]
fn a_phone_signs_in_by_a_link_and_by_keyboard_with_javascript_off() {
    let server = Server::start();
    let (table, [ann, _], secret) = room(&server, &[]);
    let phone = Phone::new(&server, JavaScript::Off);
    phone.go(&ann.sign_in_link());
    phone.tap("button", "Sign in");
    phone.tap("[data-yours] a", "Bob");
    phone.type_in("#typed", &format!("{}\n", miss(&secret)));
    eventually("the other device has the row", || ann.get(&table).fact("row"));

    phone.go("/record");
    phone.tap("a", "Choose a handle");
    phone.type_in("[name=handle]", "Ann\tlong enough\n");
    phone.tap("summary", "Sign out");
    phone.tap("button", "Sign out this device");
    phone.tap("a", "Sign in");
    phone.type_in("[name=handle]", "ann\tlong enough\n");
    phone.wait_for("h1 .handle");
    phone.tap("nav a", "My games");
    phone.wait_for("[data-table]");
}

#[test]
#[ignore = "needs Chromium"]
fn the_pages_of_players_and_their_games_fit_and_pass_axe_in_every_language() {
    let server = Server::start();
    let (table, [ann, bob], secret) = room(&server, &[]);
    guess(&ann, &table, &miss(&secret));
    win_solo(&server, &bob, &[]);
    let long = "W".repeat(24);
    bob.open(
        "hex",
        "hotseat",
        &[("name", &long), ("name", "Cy"), ("variant", "abrupt"), ("clock", "3d")],
    );
    bob.post("/record/handle", &[("handle", &long), ("password", "long enough")]).location();
    let phone = Phone::new(&server, JavaScript::On);
    phone.tap("button", "Play solo");
    phone.wait_for("[data-your-turn]");
    phone.go(&bob.sign_in_link());
    phone.check_page();
    phone.tap("button", "Sign in");
    phone.wait_for("[data-table]");
    for language in ["nb", "sv", "da", "en"] {
        for path in
            ["/", "/games", "/record", "/record/handle", "/signin", "/signin/0", "/record/deleted"]
        {
            phone.go(&format!("{path}?lang={language}"));
            phone.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)");
            if language == "en" { phone.check_page() } else { phone.check_width() }
        }
    }
    phone.go("/record");
    phone.tap("button", "Add a device");
    phone.wait_for("[data-link]");
    phone.check_page();
}

/// The phone's own limit on engine work holds the job back, on a board larger than the classic, so
/// the page is sure to come first.
fn review_fills_in(javascript: JavaScript) {
    let server = Server::with(&[]);
    let player = server.browser();
    let link = win_solo(&server, &player, &[("colours", "8")]).link("/r/");
    let phone = Phone::new(&server, javascript);
    let cookie = serde_json::json!({ "name": "nopeek", "value": player.cookie("nopeek"),
        "url": server.url() });
    phone.devtools("Network.setCookie", cookie);
    let mut links = std::iter::once(link).chain(std::iter::repeat_with(|| {
        win_solo(&server, &server.browser(), &[("colours", "8")]).link("/r/")
    }));
    eventually("a review has to wait", || {
        let link = links.next()?;
        while player.get("/solver?pegs=2&colours=2").status != 429 {}
        phone.go(&link);
        phone.facts("pending").pop()
    });
    assert_eq!(phone.facts("secret").len(), 1);
    phone.wait_for("[data-mark]");
    eventually("the details follow", || phone.facts("pending").is_empty().then_some(()));
}

#[test]
#[ignore = "needs Chromium"]
fn a_review_shows_what_it_has_and_fills_in_with_javascript_on() {
    review_fills_in(JavaScript::On);
}

#[test]
#[ignore = "needs Chromium"]
fn a_review_shows_what_it_has_and_fills_in_with_javascript_off() {
    review_fills_in(JavaScript::Off);
}
