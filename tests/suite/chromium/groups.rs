//! A family's group, a club night of 14 and a class of 28, on a phone and a projector.

use crate::contests::{play, table_at};
use crate::site::codes::secret;
use crate::support::chromium::{JavaScript, Phone};
use crate::support::{Server, eventually};

const CLUB: &str =
    "Ann\nBob\nCy\nDi\nEd\nFlo\nGus\nHal\nIda\nJo\nKim\nLiv\nMargrethe Christensen\nNed";

fn check_with_folds_open(phone: &Phone) {
    phone.evaluate("document.querySelectorAll('details:not(.asking)').forEach(d => d.open = true)");
    phone.check_page();
}

#[test]
#[ignore = "needs Chromium"]
fn a_family_starts_a_group_and_plays_a_tournament_with_and_without_javascript() {
    let server = Server::start();
    let [ann, bob] = [JavaScript::On, JavaScript::Off].map(|it| Phone::new(&server, it));
    ann.tap("a", "Start a group");
    ann.check_page();
    ann.type_in("[name=title]", "The Bergs");
    ann.type_in("[name=name]", "Ann\n");
    ann.wait_for("[data-place]");
    let group = ann.path();
    bob.go(&group);
    bob.type_in("form[action$=join] [name=name]", "Bob\n");
    bob.wait_for("[data-place] + [data-place]");
    for page in ["", "/people", "/members/2"] {
        ann.go(&format!("{group}{page}"));
        check_with_folds_open(&ann);
    }

    ann.go(&group);
    ann.tap("a", "Host an event");
    ann.tap("a", "Hex");
    ann.wait_for("[name=game][value=hex] ~ button");
    ann.tap("a", "Swiss");
    ann.wait_for("[name=format][value=swiss] ~ button");
    ann.check_page();
    ann.tap("button", "Open the event");
    ann.tap("summary", "Play along");
    ann.tap("button", "Join as Ann");
    bob.go(&group);
    bob.tap("a", "Swiss");
    bob.tap("button", "Join as Bob");
    ann.wait_for(".people li + li");
    let event = ann.path();
    ann.tap("button", "Start round 1");
    for phone in [&ann, &bob] {
        phone.wait_for("[data-phase=playing]");
    }
    // Whoever is to move has a page that does not reload.
    let mover = if bob.facts("your-turn").is_empty() { &ann } else { &bob };
    mover.tap("summary", "Give up");
    mover.tap(".sheet button", "");
    ann.tap("a", "Back to the event");
    bob.wait_for("[data-stage=between]");
    for page in ["", "/pairings", "/crosstable", "/people"] {
        ann.go(&format!("{event}{page}"));
        check_with_folds_open(&ann);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_club_night_of_fourteen_is_run_from_one_phone_and_read_on_a_projector() {
    let server = Server::start();
    let [host, wall] = [JavaScript::Off, JavaScript::On].map(|it| Phone::new(&server, it));
    host.go("/events?game=words&format=swiss");
    host.tap("a", "On real boards");
    host.wait_for("[name=board] ~ button");
    host.choose("form", "rounds", "2");
    host.tap("button", "Open the event");
    host.wait_for("[data-stage=waiting]");
    let event = host.path();
    wall.go(&format!("{event}/screen"));
    wall.resize(1280, 720);
    host.tap("a", "Add people");
    host.wait_for("textarea");
    host.evaluate(&format!("document.querySelector('textarea').value = {CLUB:?}"));
    host.tap("button", "Add them");
    host.wait_for("[data-entrant]");
    host.go(&event);
    host.tap("button", "Start round 1");
    for round in 1..=2 {
        host.tap("a", "Enter the results");
        wall.wait_for(&format!("[data-stage=running][data-round='{round}']"));
        wall.check_in_view(&[".pairings", ".standings", ".code"]);
        for board in 1..=7 {
            let form = format!(".pairings > :nth-child({board})#next");
            host.wait_for(&form);
            host.check_width();
            assert!(board == 1 || host.has_in_view(&format!("{form} .scores")), "{board}");
            host.type_in(&format!("{form} [name=first]"), &(350 + 10 * board).to_string());
            host.type_in(&format!("{form} [name=second]"), "385\n");
        }
        host.wait_for("li:last-child .correction");
        if round == 1 {
            host.tap("button", "Start round 2");
        }
    }
    wall.wait_for("[data-stage=over]");
    eventually("the wall has all results", || (wall.shown(".blank").is_empty()).then_some(()));
    assert_eq!(wall.facts("points").iter().map(|it| it.parse::<u8>().unwrap()).sum::<u8>(), 14);
    wall.check_in_view(&["#winners", ".standings"]);
    wall.resize(320, 568);
    wall.check_page();
}

#[test]
#[ignore = "needs Chromium"]
fn a_class_of_twenty_eight_is_listed_whole_and_a_pupil_gets_their_place_back() {
    let server = Server::start();
    let [teacher, pupil] = [JavaScript::On, JavaScript::Off].map(|it| Phone::new(&server, it));
    teacher.go("/events");
    teacher.tap("button", "Open the event");
    teacher.wait_for("[data-stage=waiting]");
    let event = teacher.path();
    let class: Vec<_> = (1..=28).map(|_| server.browser()).collect();
    for (browser, number) in class.iter().zip(1..) {
        browser.ask(&event, "join", &[("name", &format!("Pupil {number}"))]).location();
    }
    teacher.tap("button", "Start round 1");
    teacher.wait_for(".timer");
    for browser in &class {
        let table = table_at(browser, &event);
        play(browser, &table, &secret(&server, &table));
    }
    teacher.wait_for("[data-place]:nth-child(28)");

    pupil.go(&event);
    pupil.type_in("form[action$=join] [name=name]", "Pupil 7\n");
    pupil.tap("button", "I am Pupil 7");
    teacher.wait_for("[data-claim]");
    pupil.wait_for("[data-claim]");
    assert_eq!(teacher.facts("claim"), pupil.facts("claim"));
    teacher.check_page();
    teacher.tap("button", "It is them");
    pupil.wait_for("[data-you][data-name='Pupil 7']");

    teacher.tap("a", "All games and rounds");
    teacher.wait_for(".crosstable");
    teacher.check_page();
    teacher.tap(".crosstable thead a", "1");
    teacher.wait_for("#best-game");
    teacher.resize(1280, 720);
    teacher.check_in_view(&["[data-secret]", ".standings"]);
}
