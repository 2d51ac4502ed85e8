//! Words on a small phone, with JavaScript on and off.

use serde_json::json;

use super::boards::WORDS_DRILL;
use crate::support::chromium::{JavaScript, Phone};
use crate::support::{Server, eventually};
use crate::words::stack;

/// Ann and Bob on one device, with Ann to move.
fn share_device(server: &mut Server, javascript: JavaScript) -> Phone {
    let phone = Phone::new(server, javascript);
    phone.go("/play/words");
    phone.tap("summary", "Pass and play");
    phone.type_in(".names label:nth-child(1) input", "Ann");
    phone.type_in(".names label:nth-child(2) input", "Bob\n");
    phone.wait_for("[data-your-turn]");
    stack(server, &phone.path(), &["AEPRST?", "DEGILNO"]);
    phone.reload();
    phone.settle();
    phone
}

fn hand_over(phone: &Phone) {
    phone.tap("button", "Hand over");
    phone.tap("button", "show my board");
    phone.wait_for("[data-your-turn]");
    phone.settle();
}

fn tap_tiles(phone: &Phone, places: &[usize]) {
    places
        .iter()
        .for_each(|place| phone.tap_at(&format!(".words-tray .words-tile:nth-child({place})")));
}

fn tapped(phone: &Phone) -> String {
    phone
        .evaluate(
            "[...document.querySelectorAll('.words-slots span :checked')].map(e => \
               e.value).join('')",
        )
        .as_str()
        .unwrap()
        .into()
}

/// The racks are AEPRST? and DEGILNO.
fn play_by_tapping(javascript: JavaScript) {
    let mut server = Server::start();
    let phone = share_device(&mut server, javascript);
    let show = || {
        if javascript == JavaScript::Off {
            phone.tap("#words-show", "");
        }
    };
    let set_offline = |offline| {
        let line = json!({ "offline": offline, "latency": 0, "downloadThroughput": -1,
            "uploadThroughput": -1 });
        phone.devtools("Network.enable", json!({}));
        phone.devtools("Network.emulateNetworkConditions", line);
    };
    set_offline(true);
    phone.tap_at("[name=square][value=H6]");
    tap_tiles(&phone, &[3, 3, 1, 4]);
    assert_eq!(
        tapped(&phone),
        "PAR",
        "a tap needs no request, and a second one on the same tile does nothing"
    );
    phone.tap_at("#words-empty-2");
    tap_tiles(&phone, &[7]);
    phone.tap_at(".words-slots b [value=c]");
    tap_tiles(&phone, &[2]);
    assert_eq!(tapped(&phone), "PAcE");
    set_offline(false);
    show();
    phone.wait_for("[data-direction=down]");
    phone.wait_for("#words-confirm");
    for part in [".words-board", ".words-rack", "#words-confirm"] {
        let place = format!("[scrollY, document.querySelector({part:?}).getBoundingClientRect()]");
        assert!(phone.has_in_view(part), "{part} {}", phone.evaluate(&place));
    }
    phone.settle();
    phone.tap_at(".words-last");
    assert_eq!(tapped(&phone), "PAc");
    tap_tiles(&phone, &[2]);
    phone.tap_at("[name=square][value=H6]");
    show();
    phone.wait_for("[data-direction=across]");
    phone.settle();
    phone.tap_at("[name=square][value=H6]");
    show();
    phone.tap("button", "Play PACE for 10");

    hand_over(&phone);
    phone.tap_at("[name=square][value=G7]");
    tap_tiles(&phone, &[5, 1]);
    show();
    phone.wait_for("#words-confirm");
    phone.tap("button", "Take back");
    phone.wait_for(".words-slots:not(:has(span :checked))");
    phone.settle();
    tap_tiles(&phone, &[5, 1]);
    show();
    phone.tap("button", "Play LAD for 7");
    phone.wait_for("[data-score='7']");
}

#[test]
#[ignore = "needs Chromium"]
fn plays_are_made_by_tapping_alone_with_javascript_on() {
    play_by_tapping(JavaScript::On);
}

#[test]
#[ignore = "needs Chromium"]
fn plays_are_made_by_tapping_alone_with_javascript_off() {
    play_by_tapping(JavaScript::Off);
}

#[test]
#[ignore = "needs Chromium"]
fn with_javascript_off_an_outdated_play_is_asked_about_and_the_tiles_stay() {
    let mut server = Server::start();
    let phone = share_device(&mut server, JavaScript::Off);
    tap_tiles(&phone, &[3, 1]);
    phone.tap("#words-show", "");
    phone.wait_for("#words-confirm");
    phone.settle();
    tap_tiles(&phone, &[6]);
    phone.tap("#words-confirm", "");
    phone.wait_for(".notice");
    assert_eq!(
        (phone.shown(".pair button"), tapped(&phone)),
        (vec!["8H PA".into(), "8H PAT".into()], "PAT".into())
    );
    eventually("the choice is in view", || phone.has_in_view("#words-preview .pair").then_some(()));
}

#[test]
#[ignore = "needs Chromium"]
fn in_a_drill_tiles_go_on_the_board_in_the_direction_that_makes_a_word() {
    let server = Server::start();
    let phone = Phone::new(&server, JavaScript::On);
    phone.go(WORDS_DRILL);
    phone.tap("[name=square][value=H12]", "");
    phone.type_in("#words-word", "leak");
    phone.wait_for("#words-ghost svg");
    assert!(phone.facts("right").is_empty());
    phone.tap(".words-entry button", "Try");
    phone.wait_for("[data-right=false]");
}

/// Plays a game to its review, calling `check` on each kind of page.
fn play_to_the_review(javascript: JavaScript, check: fn(&Phone)) {
    let mut server = Server::start();
    let phone = share_device(&mut server, javascript);
    phone.tap("[name=square][value=H4]", "");
    phone.tap_at("[name=square][value=H4]");
    // With JavaScript the word is shown as it is typed.
    phone.type_in("#words-word", if javascript == JavaScript::On { "paper" } else { "paper\n" });
    phone.tap(".words-blanks button", "pAPER");
    phone.wait_for("[aria-pressed=true]:nth-child(2)");
    assert_eq!(phone.shown("#words-ghost svg").len(), 1);
    phone.tap("summary", "Exchange or pass");
    check(&phone);
    phone.tap("button", "Play PAPER for 12");
    hand_over(&phone);
    assert_eq!(
        (phone.facts("score"), phone.facts("rack")),
        (vec!["12".into(), "0".into()], vec!["DEGILNO".into()])
    );
    phone.type_in("#words-word", "8H RED\n");
    phone.tap("button", "Play RED for 4");

    for _ in 0..6 {
        hand_over(&phone);
        phone.tap("summary", "Exchange or pass");
        phone.tap(".asking summary", "Pass");
        phone.tap("button", "Yes, pass");
    }
    phone.wait_for("[data-brilliance]");
    check(&phone);
    phone.tap("a", "See the review");
    phone.wait_for(".words-sheet [data-rating]");
    check(&phone);
    phone.tap(".words-sheet a", "pAPER");
    phone.type_in("#words-word", "8H PARTIES\n");
    phone.wait_for("[data-try]");
    phone.evaluate("document.querySelector('.words-answer').open = true");
    phone.wait_for("[data-best]");
    check(&phone);

    for path in ["/play/words", "/how-to-play/words", "/words/import", "/record", "/words/book"] {
        phone.go(path);
        check(&phone);
    }
    phone.tap("[data-word=PAPER]", "");
    phone.wait_for(".words-board");
    check(&phone);
}

#[test]
#[ignore = "needs Chromium"]
fn a_game_is_played_to_its_review_and_every_page_is_accessible() {
    play_to_the_review(JavaScript::On, Phone::check_page);
}

#[test]
#[ignore = "needs Chromium"]
fn the_same_game_is_played_with_javascript_off() {
    play_to_the_review(JavaScript::Off, Phone::check_width);
}

#[test]
#[ignore = "needs Chromium"]
fn the_computers_move_comes_without_a_reload_and_spares_a_half_typed_word() {
    let mut server = Server::start();
    let phone = Phone::new(&server, JavaScript::On);
    phone.go("/play/words");
    phone.tap("button", "Play the computer");
    phone.wait_for("[data-your-turn]");
    stack(&mut server, &phone.path(), &["AEPRSTU", "DEGILNO"]);
    phone.reload();
    phone.tap_at("[name=square][value=H8]");
    phone.tap_at("[name=square][value=H8]");
    phone.type_in("#words-word", "pause\n");
    phone.tap("button", "Play PAUSE");
    phone.wait_for(".words-news");
    phone.type_in("#words-word", "zz");
    phone.wait_for("[data-your-turn]");
    assert!(phone.shown("#announcer").concat().contains("Pupil played"));
    assert_eq!(phone.evaluate("document.querySelector('#words-word').value"), "zz");
    let picked = "[...document.querySelectorAll('.words-board :checked')].map(e => e.value)";
    assert_eq!(
        phone.evaluate(picked),
        json!(["either", ""]),
        "last turn's ring and direction are gone"
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_word_prepared_on_a_freshly_loaded_page_can_be_played_as_soon_as_the_turn_comes() {
    let mut server = Server::start();
    let ann = server.browser();
    let table = ann.open("words", "online", &[("name", "Ann")]);
    let bob = Phone::new(&server, JavaScript::On);
    bob.go(&table);
    bob.type_in("[name=name]", "Bob\n");
    bob.wait_for(".invitation");
    ann.act(&table, "start", &[]);
    stack(&mut server, &table, &["AEPRST?", "DEGILNO"]);
    bob.reload();
    bob.type_in("#words-word", "gold");
    bob.wait_for("#words-preview .news");
    ann.act(&table, "move", &[("move", "pass")]);
    bob.tap("button", "Play GOLD for 12");
    bob.wait_for("[data-score='12']");
}
