//! Back at a shared device, over plain HTTP, in both engines and with JavaScript on and off.

use crate::support::Server;
use crate::support::chromium::{JavaScript, Phone};

/// Has the open page note each rack that is on the screen in the first frame after Back restores
/// it. A poll may soon draw over that rack, but by then it has been seen.
fn watch_for_restored_racks(phone: &Phone) {
    phone.evaluate(
        "addEventListener('pageshow', () => requestAnimationFrame(() => {
            const racks = [...document.querySelectorAll('[data-rack]')].filter(e => \
            e.checkVisibility());
            sessionStorage.racks = (sessionStorage.racks || '') + racks.map(e => e.dataset.rack) \
            + ';';
        }))",
    );
}

/// Ann reads the rules, passes and hands over. Bob then goes back through all of the table's pages.
fn back_never_shows_the_others_rack(phone: &Phone, javascript: JavaScript) {
    phone.go("/play/words");
    phone.tap("summary", "Pass and play");
    phone.type_in(".names label:nth-child(1) input", "Ann");
    phone.type_in(".names label:nth-child(2) input", "Bob\n");
    phone.wait_for("[data-rack]");
    assert_eq!(phone.evaluate("'htmx' in window"), javascript == JavaScript::On);
    let table = phone.path();
    let first_rack = phone.facts("rack").remove(0);

    for (control, label, next) in [
        (".tools a", "Options", "a.back"),
        ("a.back", "", "[data-rack]"),
        ("summary", "Exchange", "details[open] .asking"),
        (".asking summary", "Pass", ".asking[open] .danger"),
        (".asking[open] .danger", "", "#go"),
        ("#go", "Hand over", "[data-phase=curtain]"),
        ("button", "I am", "[data-rack]"),
    ] {
        watch_for_restored_racks(phone);
        phone.settle();
        phone.tap(control, label);
        phone.wait_for(next);
    }
    let second_rack = phone.facts("rack").remove(0);
    assert_ne!(first_rack, second_rack);

    while phone.path().starts_with(&table) {
        phone.back();
        // Chromium with JavaScript off calls nothing back.
        if javascript == JavaScript::On || phone.evaluate("'chrome' in window") == false {
            phone.evaluate("new Promise(done => requestAnimationFrame(() => done(null)))");
        }
        let seen = phone.evaluate("sessionStorage.racks || ''");
        assert!(!seen.as_str().unwrap().contains(&first_rack), "it flashed: {seen}");
        if phone.facts("rack").contains(&first_rack) {
            assert!(phone.shown("main, footer").is_empty(), "it stays");
            assert_eq!(phone.shown(".restored a"), ["← Back to the table"]);
        }
    }
}

#[test]
#[ignore = "needs WebKit"]
fn back_never_shows_the_others_rack_in_webkit() {
    let server = Server::start();
    for javascript in [JavaScript::Off, JavaScript::On] {
        back_never_shows_the_others_rack(&Phone::webkit(&server, javascript), javascript);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn back_never_shows_the_others_rack_in_chromium() {
    let server = Server::start();
    for javascript in [JavaScript::Off, JavaScript::On] {
        back_never_shows_the_others_rack(&Phone::new(&server, javascript), javascript);
    }
}
