//! Hex on a small phone, with JavaScript on and off.

use crate::support::Server;
use crate::support::chromium::{JavaScript, Phone};

fn play(phone: &Phone, cell: &str) {
    phone.tap(&format!("[name=cell][value={cell}]"), "");
    phone.tap("button", "Place stone");
    phone.wait_for(&format!("[data-stone$=':{cell}']"));
}

fn share_device(phone: &Phone, variant: &str, size: &str) {
    const FORM: &str = "[name=mode][value=hotseat] ~ *";
    phone.go(&format!("/play/hex?variant={variant}"));
    phone.tap("summary", "Pass and play");
    phone.choose(FORM, "size", size);
    phone.type_in(".names label:nth-child(1) input", "Ann");
    phone.type_in(".names label:nth-child(2) input", "Bob\n");
    phone.wait_for("[data-your-turn]");
}

#[test]
#[ignore = "needs Chromium"]
fn a_line_is_studied_by_tapping_with_javascript_off_and_the_pages_pass_axe() {
    let server = Server::start();
    let phone = Phone::new(&server, JavaScript::Off);
    phone.go("/hex/study?line=5");
    for cell in ["c3", "b2"] {
        phone.tap(&format!("[name=move][value={cell}]"), "");
        phone.wait_for(&format!("[data-stone$={cell}]"));
    }
    phone.tap("summary", "Add a comment");
    phone.type_in("[name=comment]", "Too far away");
    phone.tap("button", "Save the comment");
    phone.wait_for("[data-comment]");
    phone.wait_for("[data-candidate]");
    phone.tap("button", "Pebble");
    phone.wait_for("[data-your-turn]");
    assert_eq!(phone.facts("stone"), ["red:c3", "blue:b2"]);

    let dark = "(;RU[Dark Hex]SZ[5];B[a1];W[c3];HB[c3];B[d2])";
    let review = server.browser().post("/hex/import", &[("sgf", dark)]).location();
    let phone = Phone::new(&server, JavaScript::On);
    for (path, filled) in [
        ("/hex/study?line=5,a1", "[data-candidate]"),
        ("/hex/study?line=5,c3,b2&move=d2&numbers=on", "[data-carrier]"),
        ("/hex/study?line=5,c3&edit=blue", "[value=c3]"),
        ("/hex/first-stones?size=4", ".hex-first"),
        (&review, "[data-grade]"),
        ("/drills/hex/4_b3a1", "button"),
        ("/learn/hex/templates", "button"),
    ] {
        phone.go(path);
        phone.wait_for(filled);
        phone.check_page();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn two_phones_play_a_dark_game_to_the_end() {
    let server = Server::start();
    let ann = Phone::new(&server, JavaScript::On);
    let bob = Phone::new(&server, JavaScript::Off);
    ann.go("/play/hex");

    ann.type_in("form [name=name]", "Ann\n");
    ann.wait_for("[data-phase=lobby]");
    ann.choose("#rules-form", "size", "3");
    ann.choose("#rules-form", "first", "host");
    ann.tap("button", "Save the options");
    ann.wait_for(".log li");
    bob.go(&ann.path());
    bob.type_in("form[action$=join] [name=name]", "Bob\n");
    ann.wait_for(".players li + li");

    ann.wait_for("[data-your-turn]");
    let posts = || {
        ann.evaluate(
            "performance.getEntriesByType('resource').filter(e => e.name.endsWith('/move')).length",
        )
    };
    ann.tap("[name=cell][value=a1]", "");
    assert_eq!(posts(), 0, "choosing must make no request");
    play(&ann, "b2");
    bob.wait_for("[data-your-turn]");
    assert!(bob.facts("stone").is_empty());
    play(&bob, "b2");
    bob.type_in("#hex-typed", "A1\n");

    ann.wait_for("[data-your-turn]");
    assert_eq!(ann.facts("stone"), ["red:b2"]);
    assert!(ann.shown("#announcer").concat().contains("Blue hit a stone."));
    ann.check_page();
    play(&ann, "b1");
    play(&bob, "c3");
    play(&ann, "b3");
    for phone in [&ann, &bob] {
        phone.wait_for("[data-phase=over]");
        assert_eq!((phone.facts("winner"), phone.facts("stone").len()), (vec!["Ann".into()], 5));
        phone.check_width();
    }

    ann.check_page();
    ann.tap("a[href^='/r/']", "");
    ann.tap("a", "As Blue");
    ann.wait_for("[aria-current][href*='as=blue']");
    assert_eq!(ann.facts("stone"), ["red:b2", "blue:a1", "blue:c3"]);
    ann.check_page();
}

#[test]
#[ignore = "needs Chromium"]
fn on_the_largest_board_each_stone_lands_under_the_finger_with_javascript_off() {
    let server = Server::start();
    let phone = Phone::new(&server, JavaScript::Off);
    share_device(&phone, "open", "19");
    // Where an element's centre is on the board, and how wide it is.
    let place = |selector: String| {
        let place = phone.evaluate(&format!(
            "[{selector:?}, \
             '.hex-board'].map(s => document.querySelector(s).getBoundingClientRect())\
             .reduce((e, board) => [e.x + e.width / 2 - board.x, e.y + e.height / 2 - board.y, \
             e.width])"
        ));
        serde_json::from_value::<[f64; 3]>(place).unwrap()
    };
    for cell in ["s19", "a1", "s1", "a19", "j10"] {
        let [x, y, width] = place(format!("[name=cell][value={cell}]"));
        phone.evaluate(&format!(
            "document.querySelector('[value={cell}]').scrollIntoView({{block: 'center'}})"
        ));
        play(&phone, cell);
        let [stone_x, stone_y, _] = place(format!("[data-stone$=':{cell}']"));
        assert!(width >= 24.0 && (stone_x - x).hypot(stone_y - y) < 3.0, "{cell}");
        phone.check_width();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_cell_can_be_chosen_by_keyboard_and_every_hex_page_passes_axe() {
    let server = Server::start();
    let phone = Phone::new(&server, JavaScript::On);
    share_device(&phone, "open", "11");
    phone.type_in("[name=cell]", "\u{E014}\u{E014}\n");
    phone.wait_for("[data-stone='red:c1']");
    phone.check_page();
    phone.tap("button", "Swap");
    phone.wait_for("[data-stone='blue:a3']");

    for path in ["/play/hex", "/how-to-play/hex", "/hex/import"] {
        phone.go(path);
        phone.check_page();
    }
    phone.type_in("textarea", "(;SZ[3];B[a1];W[b2];B[b1];W[a2];B[c1];W[c2])");
    phone.tap("button", "Show the game");
    phone.wait_for(".hex-graph");
    phone.check_page();
}
