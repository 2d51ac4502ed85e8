//! The dailies of Words and Hex, the lessons, and the tools of Words.

use crate::contests::puzzles::begin_daily;
use crate::support::Server;
use crate::support::chromium::{JavaScript, Phone};

fn play_dailies(javascript: JavaScript, check: fn(&Phone)) {
    let server = Server::start();
    let phone = Phone::new(&server, javascript);
    for (game, count) in [("words", 5), ("hex", 3)] {
        // The first to come waits for the set, unless the server has had time to make it.
        begin_daily(&server.browser(), game);
        phone.go("/");
        phone.tap(&format!("[data-daily={game}]"), "");
        phone.tap("main .primary", "Play");
        phone.wait_for("[data-your-turn]");
        let puzzles = server.deal(&phone.path())["puzzles"].as_array().unwrap().len();
        assert_eq!(puzzles, count);
        for answered in 1..=count {
            phone.settle();
            if answered <= 2 {
                check(&phone);
            }
            if game == "hex" {
                if answered > 1 {
                    phone.tap("summary", "Next position");
                    phone.settle();
                }
                phone.tap("[name=cell]", "");
                phone.tap(".play .primary", "");
            } else {
                phone.type_in("#words-word", &format!("{}\n", top_play(&phone)));
                phone.tap("#words-confirm", "");
            }
            phone.wait_for(&format!(".marks [data-earned]:nth-child({answered})"));
        }
        phone.wait_for("[data-phase=over]");
        assert_eq!(phone.shown(".marks [data-earned]").len(), count);
        check(&phone);
    }
}

fn top_play(phone: &Phone) -> String {
    crate::words::top_play(&phone.facts("position")[0])
}

#[test]
#[ignore = "needs Chromium"]
fn the_dailies_of_words_and_hex_are_played_from_the_home_page() {
    play_dailies(JavaScript::On, Phone::check_page);
}

#[test]
#[ignore = "needs Chromium"]
fn the_dailies_of_words_and_hex_are_played_without_javascript() {
    play_dailies(JavaScript::Off, Phone::check_width);
}

#[test]
#[ignore = "needs Chromium"]
fn the_courses_and_the_tools_fit_a_phone_and_are_accessible() {
    let server = Server::start();
    let phone = Phone::new(&server, JavaScript::On);
    let analysis = format!("/words/study?cgp={}+DGINORW/+0/0+0", ["15"; 15].join("/"));
    for (path, filled) in [
        ("/learn/words", "ol.lines"),
        ("/learn/codebreaker/cannot-win", ".palette"),
        (&analysis, "button[name=depth]"),
        ("/words/study", "[name=rack]"),
        ("/words/sheet", "[name=rack]"),
        ("/words/look-up?word=care+wrongd", "[data-valid]"),
        ("/drills/words/anagram_en_DGINORW", "[name=word]"),
    ] {
        phone.go(path);
        phone.wait_for(filled);
        phone.check_page();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn on_the_analysis_board_a_typed_play_replaces_the_tried_one_and_is_thought_about() {
    let server = Server::start();
    let phone = Phone::new(&server, JavaScript::On);
    phone.go(&format!("/words/study?cgp={}+DGINORW/+0/0+0&word=8H+DO", ["15"; 15].join("/")));
    phone.wait_for(".words-weighed");
    phone.type_in("#words-word", "G");
    phone.wait_for("#words-of-draft .words-made");
    assert!(phone.shown("#words-preview a, .words-weighed").is_empty());
    phone.tap("button", "Think longer");
    phone.wait_for("[aria-current][data-candidate='8H DOG']");
    assert_eq!(phone.evaluate("document.querySelector('input[name=depth]').value"), "2");
}
