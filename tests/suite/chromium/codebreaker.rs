//! Codebreaker on a small phone, with JavaScript on and off.

use crate::site::codes::{letters, miss, secret};
use crate::support::chromium::{JavaScript, Phone};
use crate::support::{Server, eventually};

pub fn tap_pegs(phone: &Phone, letters: &str) {
    letters.chars().for_each(|letter| phone.tap(".palette label", &letter.to_string()));
}

pub fn row_being_built(phone: &Phone) -> String {
    let holes = phone.shown(".hole > .peg, .socket");
    holes.iter().map(|letter| if letter.is_empty() { "_" } else { letter }).collect()
}

pub fn wait_for_rows(phone: &Phone, count: usize) {
    eventually("the row is there", || (phone.facts("row").len() == count).then_some(()));
}

pub fn open_room(phone: &Phone, name: &str) -> String {
    phone.type_in("form [name=name]", &format!("{name}\n"));
    phone.wait_for("[data-phase=lobby]");
    phone.path()
}

fn solo_game(javascript: JavaScript) {
    let server = Server::start();
    let phone = Phone::new(&server, javascript);
    phone.tap("button", "Play solo");
    phone.wait_for("[data-your-turn]");
    let secret = secret(&server, &phone.path());
    let miss = letters(&miss(&secret));

    let requests = || {
        phone.evaluate(
            "performance.timeOrigin + \
                   performance.getEntriesByType('resource').filter(e => \
                   e.name.includes('/t/')).length",
        )
    };
    let before = requests();
    tap_pegs(&phone, "RBG");
    assert_eq!(row_being_built(&phone), "RBG_");
    phone.tap(".hole > .peg", "B");
    assert_eq!(row_being_built(&phone), "R_G_");
    tap_pegs(&phone, "YP");
    assert_eq!(row_being_built(&phone), "RYGP");
    "RYGP".chars().for_each(|letter| phone.tap(".hole > .peg", &letter.to_string()));
    tap_pegs(&phone, &miss);
    assert_eq!(requests(), before, "choosing must make no request");
    phone.tap("#guess", "");
    wait_for_rows(&phone, 1);
    assert_eq!(row_being_built(&phone), "____");

    phone.tap(".again", "");
    assert_eq!(row_being_built(&phone), miss);
    phone.tap("#guess", "");
    phone.wait_for("[data-guard='1']");
    assert_eq!(row_being_built(&phone), miss);
    phone.check_width();
    phone.tap("button", "Guess anyway");
    wait_for_rows(&phone, 2);

    phone.type_in("#typed", &format!("{}\n", letters(&secret).to_lowercase()));
    phone.wait_for("[data-phase=over]");
    assert_eq!(
        (phone.facts("secret"), phone.facts("streak")),
        (vec![secret], vec!["1".to_owned()])
    );
    phone.check_width();
}

#[test]
#[ignore = "needs Chromium"]
fn a_solo_game_is_tapped_and_typed_with_javascript_on() {
    solo_game(JavaScript::On);
}

#[test]
#[ignore = "needs Chromium"]
fn a_solo_game_is_tapped_and_typed_with_javascript_off() {
    solo_game(JavaScript::Off);
}

#[test]
#[ignore = "needs Chromium"]
fn in_a_room_the_others_moves_appear_and_leave_a_half_built_row_alone() {
    let server = Server::start();
    let ann = Phone::new(&server, JavaScript::On);
    let bob = Phone::new(&server, JavaScript::Off);
    let table = open_room(&ann, "Ann");
    let loaded = ann.evaluate("performance.timeOrigin");
    ann.choose("#rules-form", "pace", "together");
    bob.type_in("[name=code]", &format!("{}\n", table[3..].to_lowercase()));
    bob.type_in("form[action$=join] [name=name]", "Bob\n");
    ann.wait_for("[name=help_2]");
    ann.tap("button", "Start the game");
    eventually("the log has the change", || {
        ann.shown(".log li").concat().contains("All together").then_some(())
    });

    // With JavaScript off, a page with nothing to type in reloads itself.
    bob.wait_for("[data-your-turn]");
    let secret = letters(&secret(&server, &table));
    tap_pegs(&ann, &secret[..2]);
    tap_pegs(&bob, &secret);
    bob.tap("#guess", "");
    ann.wait_for(".news");
    assert_eq!(row_being_built(&ann), format!("{}__", &secret[..2]));
    assert!(ann.facts("row").is_empty());
    assert!(ann.evaluate("document.title").as_str().unwrap().contains("Your turn"));
    assert!(ann.shown("#announcer").concat().contains("Bob: ✓ cracked it in 1"));

    tap_pegs(&ann, &secret[2..]);
    ann.tap("#guess", "");
    for phone in [&ann, &bob] {
        phone.wait_for("[data-phase=over]");
        assert_eq!(phone.facts("winner"), ["Ann", "Bob"]);
        phone.check_width();
    }
    assert_eq!(
        ann.evaluate("performance.timeOrigin"),
        loaded,
        "Ann's page must never have reloaded"
    );
}

fn hot_seat(javascript: JavaScript) {
    let server = Server::start();
    let phone = Phone::new(&server, javascript);
    phone.go("/static/icon.svg");
    phone.evaluate("window.isKept = true");
    phone.go("/");
    phone.back();
    assert_eq!(phone.evaluate("window.isKept"), true, "the back/forward cache must be on");
    phone.go("/");
    back_shows_nothing_of_the_last_player(&server, &phone, Phone::check_width);
}

pub fn back_shows_nothing_of_the_last_player(
    server: &Server,
    phone: &Phone,
    check_curtain: impl Fn(&Phone),
) {
    phone.tap("summary", "Pass and play");
    phone.type_in(".names label:nth-child(1) input", "Ann");
    phone.type_in(".names label:nth-child(2) input", "Bob\n");
    phone.wait_for("[data-your-turn]");
    let table = phone.path();
    let guess = letters(&miss(&secret(server, &table)));

    // A refusal is a page of its own with JavaScript off, and the one that Back is apt to restore.
    tap_pegs(phone, &guess[..3]);
    phone.tap("#guess", "");
    phone.wait_for(".notice");
    tap_pegs(phone, &guess[3..]);
    phone.tap("#guess", "");
    wait_for_rows(phone, 1);
    phone.tap("button", "Hand over to Bob");
    phone.wait_for("[data-phase=curtain]");
    check_curtain(phone);

    let assert_nothing_of_anns = || {
        assert!(phone.facts("row").is_empty());
        assert!(row_being_built(phone).chars().all(|hole| hole == '_'));
        assert!(!phone.shown("#announcer").concat().contains(&guess));
    };
    assert_nothing_of_anns();
    phone.reload();
    assert_nothing_of_anns();
    phone.tap("button", "I am Bob");
    phone.wait_for("[data-your-turn]");
    while phone.path().starts_with(&table) {
        assert_nothing_of_anns();
        phone.back();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn neither_the_curtain_nor_back_shows_the_last_players_row_with_javascript_on() {
    hot_seat(JavaScript::On);
}

#[test]
#[ignore = "needs Chromium"]
fn neither_the_curtain_nor_back_shows_the_last_players_row_with_javascript_off() {
    hot_seat(JavaScript::Off);
}

#[test]
#[ignore = "needs Chromium"]
fn a_row_can_be_built_by_keyboard_alone() {
    let server = Server::start();
    let phone = Phone::new(&server, JavaScript::On);
    phone.type_in(".hero button", "\n");
    phone.wait_for("[data-your-turn]");
    let tab = '\u{E004}';
    let right = '\u{E014}';
    phone.type_in(
        "#p1",
        &format!("{right}{tab}{right}{right}{tab}{right}{tab}{right}{right}{right}"),
    );
    assert_eq!(row_being_built(&phone), "RBRG");
    phone.type_in(":focus", "\n");
    wait_for_rows(&phone, 1);
}

#[test]
#[ignore = "needs Chromium"]
fn a_lost_connection_shows_a_notice_and_mends_itself() {
    let mut server = Server::start();
    let ann = Phone::new(&server, JavaScript::On);
    let table = open_room(&ann, "Ann");
    assert!(ann.shown(".offline").is_empty());
    server.kill();
    ann.wait_for(".offline");
    server.restart_on(&server.address());
    server.browser().act(&table, "join", &[("name", "Bob")]);
    eventually("Bob is there", || ann.shown(".players li").concat().contains("Bob").then_some(()));
    eventually("the notice has gone", || ann.shown(".offline").is_empty().then_some(()));
}

#[test]
#[ignore = "needs Chromium"]
fn every_kind_of_page_fits_320_pixels_and_passes_axe() {
    let server = Server::start();
    let phone = Phone::new(&server, JavaScript::On);
    let check = |path: &str| {
        phone.go(path);
        phone.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)");
        phone.check_page();
    };
    let table = open_room(&phone, "WWWWWWWWWWWWWWWWWWWWWWWW");
    let bob = server.browser();
    bob.act(&table, "join", &[("name", "Bob")]);
    check(&table);
    for (rule, value) in [("pegs", "6"), ("colours", "10"), ("help", "3")] {
        phone.choose("#rules-form", rule, value);
    }
    phone.tap("button", "Save the options");
    eventually("the rules are saved", || bob.get(&table).says("Pegs: 4 → 6").then_some(()));
    phone.go(&table);
    phone.tap("button", "Start the game");
    phone.wait_for("[data-your-turn]");
    let secret = secret(&server, &table);
    phone.type_in("#typed", &format!("{}\n", miss(&secret)));
    wait_for_rows(&phone, 1);
    bob.act(&table, "move", &[("move", &miss(&secret))]);
    phone.type_in("#typed", &format!("{}\n", miss(&secret)));
    phone.wait_for("[data-guard]");
    phone.check_page();
    server.browser().act(&table, "claim", &[("name", "Bob")]);
    ["", "/advice", "/rules", "/seats", "/log"]
        .iter()
        .for_each(|page| check(&format!("{table}{page}")));
    phone.go(&table);
    phone.type_in("#typed", &format!("{secret}\n"));
    wait_for_rows(&phone, 2);
    let review = bob.act(&table, "resign", &[]).link("/r/");
    let door = bob.open("codebreaker", "online", &[("name", "Bob"), ("watch", "approved")]);
    let pages = [&table, &review, &format!("{review}?turn=2&move=123456"), &door];
    pages.into_iter().for_each(|path| check(path));

    phone.go("/");
    phone.tap("button", "Play solo");
    phone.type_in("#typed", "1122\n");
    wait_for_rows(&phone, 1);
    phone.type_in("#typed", &format!("{}\n", self::secret(&server, &phone.path())));
    phone.wait_for("[data-phase=over]");
    phone.check_page();
    [
        "/",
        "/record",
        "/solver?pegs=6&row=112233%3D1,0&edit=1",
        "/how-to-play",
        "/credits",
        "/solver?row=1122%3D1,0",
        "/t/NOSUCH",
        "/?lang=sv",
    ]
    .into_iter()
    .for_each(check);
}
