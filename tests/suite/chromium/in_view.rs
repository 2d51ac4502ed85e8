//! What matters stays on the screen, the focus stays with a typist, and motion can be turned off.

use serde_json::json;

use super::boards::WORDS_DRILL;
use super::codebreaker::{tap_pegs, wait_for_rows};
use super::taps::phone_at;
use crate::lobby::{begin, pair, with_handle};
use crate::site::codes::{guess, lobby, miss, secret, solo};
use crate::support::Server;
use crate::support::chromium::{Phone, SCREENS};
use crate::words::stack;

#[test]
#[ignore = "needs Chromium"]
fn the_solvers_advice_and_hand_over_in_a_timed_game_are_in_view() {
    let mut server = Server::start();
    let player = server.browser();
    let phone = phone_at(&server, &player, "/solver?row=1111%3D0,0&row=2222%3D0,0&row=3333%3D0,0");
    tap_pegs(&phone, "YYYY");
    phone.choose("#entry", "black", "1");
    phone.tap("button", "Add the row");
    wait_for_rows(&phone, 4);
    assert!(phone.has_in_view(".advice .offer"));

    for (game, attempt) in [("hex", "d4"), ("words", "8H RED")] {
        let table =
            player.open(game, "hotseat", &[("name", "Ann"), ("name", "Bob"), ("clock", "10m+5s")]);
        if game == "words" {
            stack(&mut server, &table, &["DEGILRO", "AEPRSTU"]);
        }
        player.act(&table, "move", &[("move", attempt)]);
        phone.go(&table);
        assert!(
            phone.has_in_view("form[action$=cover] button") && phone.has_in_view(".clocks"),
            "{game}"
        );
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_words_board_fits_a_phone_on_its_side_and_a_typist_keeps_the_focus() {
    let mut server = Server::start();
    let player = server.browser();
    let table = player.open("words", "solo", &[("level", "1")]);
    stack(&mut server, &table, &["AEPRSTU", "DEGILNO"]);
    let phone = phone_at(&server, &player, &table);
    phone.resize(667, 375);
    assert!(
        [".words-board", ".words-rack", "#words-word"]
            .into_iter()
            .all(|part| phone.has_in_view(part))
    );
    phone.type_in("#words-word", "8H pause\n");
    phone.tap("button", "Play PAUSE");
    phone.wait_for(".words-news");
    phone.wait_for("[data-your-turn]");
    phone.wait_for("#words-word:focus");

    let table = solo(&player, &[]);
    phone.go(&table);
    phone.type_in("#typed", &format!("{}\n", miss(&secret(&server, &table))));
    wait_for_rows(&phone, 1);
    phone.wait_for("#typed:focus");
}

#[test]
#[ignore = "needs Chromium"]
fn pegs_answers_stones_hits_and_wins_move_unless_motion_is_turned_off() {
    let server = Server::start();
    let ann = server.browser();
    let bob = server.browser();
    let [running, won] = ["4", "3"].map(|pegs| solo(&ann, &[("pegs", pegs)]));
    guess(&ann, &running, &miss(&secret(&server, &running)));
    guess(&ann, &won, &secret(&server, &won));
    let hex = bob.open("hex", "online", &[("name", "Bob"), ("first", "host"), ("autostart", "on")]);
    ann.act(&hex, "join", &[("name", "Ann")]);
    bob.act(&hex, "move", &[("move", "d4")]);
    ann.act(&hex, "move", &[("move", "d4")]);
    let open = ann.open("hex", "hotseat", &[("name", "Ann"), ("name", "Bob"), ("variant", "open")]);
    ann.act(&open, "move", &[("move", "d4")]);
    let phone = phone_at(&server, &ann, "/");
    for (wish, is_moving) in [("no-preference", true), ("reduce", false)] {
        phone.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": [{ "name": "prefers-reduced-motion", "value": wish }] }),
        );
        for (table, part) in [
            (&running, ".hole > :checked + .peg"),
            (&running, ".keys i"),
            (&won, "#status h1"),
            (&hex, ".hex-news.hit"),
            (&open, ".hex-plane .fresh"),
        ] {
            phone.go(table);
            let name = phone.evaluate(&format!(
                "getComputedStyle(document.querySelector({part:?})).animationName"
            ));
            assert_eq!(name != "none", is_moving, "{part}");
        }
    }
}

const LONG_NAME: &str = "Wilhelmina Fredriksdotte";

/// Runs `check` at each size of screen.
fn on_every_screen(phone: &Phone, mut check: impl FnMut()) {
    for (width, height) in SCREENS {
        phone.resize(width, height);
        check();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_challenge_its_confirmation_both_names_and_the_board_after_a_pass_are_in_view() {
    let mut server = Server::start();
    let [ann, bob] = [(); 2].map(|()| server.browser());
    let phone = phone_at(&server, &bob, "/");
    on_every_screen(&phone, || {
        let rules = [("name", LONG_NAME), ("check", "five"), ("clock", "25m+0s")];
        let table = ann.open("words", "online", &rules);
        bob.act(&table, "join", &[("name", "Birger")]);
        ann.act(&table, "start", &[]);
        stack(&mut server, &table, &["AEPRSTU", "DEGILNO"]);
        ann.act(&table, "move", &[("move", "8H PAUSE")]);
        phone.go(&table);
        phone.check_in_view(&[".words-board", ".words-rack", ".words-doubt summary"]);
        let cut_names = "[...document.querySelectorAll('.play bdi')].filter(e => [e, \
            e.parentNode].some(e => e.scrollWidth > e.clientWidth + 1)).map(e => e.textContent)";
        assert!(!phone.evaluate(cut_names).to_string().contains("Birger"));
        phone.tap(".words-doubt summary", "");
        phone.check_in_view(&[".words-doubt .sheet"]);

        phone.reload();
        phone.tap("summary", "Exchange or pass");
        phone.tap(".asking summary", "Pass");
        phone.tap("button", "Yes, pass");
        phone.wait_for("body:not(:has([data-your-turn]))");
        phone.check_in_view(&[".words-board"]);

        ann.act(&table, "resign", &[]);
        phone.check_in_view(&[".words-board", ".ending #go"]);
    });
}

#[test]
#[ignore = "needs Chromium"]
fn the_largest_hex_board_shows_the_last_move_and_stays_where_it_is() {
    let server = Server::start();
    let [ann, bob] = [(); 2].map(|()| server.browser());
    let rules = [("name", LONG_NAME), ("variant", "open"), ("size", "19"), ("first", "host")];
    let table = ann.open("hex", "online", &[&rules[..], &[("autostart", "on")]].concat());
    bob.act(&table, "join", &[("name", "Bob")]);
    let phone = phone_at(&server, &bob, &table);
    let top = || phone.evaluate("document.querySelector('.hex-frame').getBoundingClientRect().y");
    let mut moves = [["s19", "j9"], ["a1", "j10"], ["s1", "j11"], ["r19", "j12"]].into_iter();
    on_every_screen(&phone, || {
        let [theirs, own] = moves.next().unwrap();
        phone.go(&table);
        let before = top();
        ann.act(&table, "move", &[("move", theirs)]);
        phone.wait_for("[data-your-turn]");
        phone.check_in_view(&[".hex-latest", "#status h1", "#go"]);
        assert_eq!(top(), before);
        bob.act(&table, "move", &[("move", own)]);
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_dark_reviews_grade_and_the_winning_row_are_in_view() {
    let server = Server::start();
    let player = server.browser();
    let sgf = "(;RU[Dark Hex]SZ[7];B[a1];W[c3];HB[c3];B[d2])";
    let review = player.post("/hex/import", &[("sgf", sgf)]).location();
    player.get(&review);
    let table = solo(&player, &[]);
    let code = secret(&server, &table);
    (0..8).for_each(|_| drop(guess(&player, &table, &miss(&code))));
    guess(&player, &table, &code);
    let phone = phone_at(&server, &player, "/");
    on_every_screen(&phone, || {
        phone.go(&review);
        for _ in 0..2 {
            phone.check_in_view(&["#steps", "#caption .hex-grade", ".hex-frame"]);
            phone.tap("#steps [aria-label^=Previous]", "");
        }
        phone.go(&table);
        phone.check_in_view(&[".rows li:last-child", ".secret", "#go"]);
    });
}

#[test]
#[ignore = "needs Chromium"]
fn the_way_to_the_review_is_in_view_under_the_tallest_end_card() {
    let server = Server::start();
    let [ann, bob] = ["Ann", "Bob"].map(|handle| with_handle(&server, handle));
    let phone = phone_at(&server, &ann, "/");
    phone.resize(320, 568);
    for game in ["codebreaker", "hex", "words"] {
        let table = pair([&ann, &bob], game, &[("rated", "on")]);
        begin(&server, &table, [&ann, &bob]);
        bob.act(&table, "resign", &[]);
        bob.act(&table, "rematch", &[]);
        phone.go(&table);
        phone.check_in_view(&[".ending .pair > a", "#go"]);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn buttons_in_a_row_are_equally_tall_and_hold_their_labels_in_every_language() {
    let server = Server::start();
    let player = server.browser();
    let (room, [host]) = lobby(&server, &[]);
    let won = solo(&host, &[]);
    guess(&host, &won, &secret(&server, &won));
    let sgf = "(;RU[Dark Hex]SZ[7];B[a1];W[c3])";
    let review = player.post("/hex/import", &[("sgf", sgf)]).location();
    player.get(&review);
    let phone = phone_at(&server, &host, "/");
    let uneven = "(all => all.filter(e => e.scrollWidth > e.clientWidth || all.some(other => \
        (([a, b]) => Math.abs(a.y - b.y) < 8 && Math.abs(a.height - b.height) > 1)\
        ([e, other].map(e => e.getBoundingClientRect())))).map(e => e.textContent))\
        ([...document.querySelectorAll('main :is(button, .button), .variants a')]\
        .filter(e => e.checkVisibility() && e.textContent.length > 2))";
    for language in ["nb", "sv", "da", "en"] {
        phone.go(&format!("/?lang={language}"));
        for path in ["/play/hex", "/lobby", &room, &won, &review, WORDS_DRILL] {
            phone.go(path);
            assert_eq!(phone.evaluate(uneven), json!([]), "{path} in {language}");
            phone.check_width();
        }
    }
}
