//! What must hold on every board: at a table, in a drill, in a review, in the solver and on the
//! study board. A new board belongs in [`boards`].

use serde_json::json;

use super::codebreaker::tap_pegs;
use super::taps::phone_at;
use crate::site::codes::{guess, miss, secret, solo};
use crate::support::chromium::{Phone, SCREENS};
use crate::support::{Browser, Server};
use crate::words::stack;

pub const WORDS_DRILL: &str = "/drills/words/bingo_en_15.15.15.5G9.5A9.5Z9.5ER8.5BEE7.4HOP8.\
    4A1I8.4V1N8.4O1E8.4C1R8.15.15_AEKLNO0_-25";

#[derive(Clone, Copy, PartialEq)]
enum Pieces {
    Pegs,
    Stones,
    /// With a blank last on the rack.
    Tiles,
}

struct Board {
    pieces: Pieces,
    path: String,
    /// What sends a move.
    button: &'static str,
    /// What must be on the first screen.
    in_view: &'static [&'static str],
}

impl Board {
    /// Makes a move ready to be sent.
    fn enter_move(&self, phone: &Phone) {
        match self.pieces {
            Pieces::Pegs => tap_pegs(phone, "RRBB"),
            Pieces::Stones if self.button.contains("value=") => {}
            Pieces::Stones => phone.tap("[name=cell][value=c2]", ""),
            Pieces::Tiles => phone.type_in("#words-word", "8H PA"),
        }
    }
}

/// A game of Words in which `player` holds a blank, and has the move.
fn words_table(server: &mut Server, player: &Browser) -> String {
    let table = player.open("words", "online", &[("name", "Ann"), ("clock", "25m+0s")]);
    server.browser().act(&table, "join", &[("name", "Wilhelmina Fredriksdotte")]);
    player.act(&table, "start", &[]);
    stack(server, &table, &["AEPRST?", "DEGILNO"]);
    table
}

fn boards(server: &mut Server, player: &Browser) -> Vec<Board> {
    let six_rows = |table: String| {
        let code = miss(&secret(server, &table));
        (0..6).for_each(|_| drop(guess(player, &table, &code)));
        table
    };
    let finished = six_rows(solo(player, &[]));
    let retry = format!("{}?turn=6", player.act(&finished, "resign", &[]).link("/r/"));
    let daily = six_rows(player.post("/daily", &[]).location());
    let hex = player.open("hex", "solo", &[("first", "host"), ("level", "1")]);
    let finished = words_table(server, player);
    player.act(&finished, "move", &[("move", "8H AT")]);
    let training = format!("{}?turn=1", player.act(&finished, "resign", &[]).link("/r/"));
    player.get(&training);
    let words = words_table(server, player);

    let drill = "/drills/codebreaker/4x6-fit-1231.3.0-1232.3.0-1233.3.0-1235.3.0-1236.3.0";
    let analysis = format!("/words/study?cgp={}+AEPRST%3F/+0/0+0", ["15"; 15].join("/"));
    let practice = &[".rows li:last-child", ".palette", "#practice .primary"];
    let rack = &[".words-board", ".words-rack", "#words-word"];
    let board =
        |pieces, path: &str, button, in_view| Board { pieces, path: path.into(), button, in_view };
    vec![
        board(Pieces::Pegs, &daily, "#guess", &[".rows li:last-child", ".palette", "#guess"]),
        board(Pieces::Pegs, drill, "#practice .primary", practice),
        board(Pieces::Pegs, &retry, "#practice .primary", practice),
        board(Pieces::Pegs, "/solver?row=3456%3D0,0", "#entry .primary", &[".rows li"]),
        board(Pieces::Stones, &hex, "#go", &[".hex-frame", "#go"]),
        board(Pieces::Stones, "/drills/hex/4_b3a1", ".play .primary", &[".hex-frame", ".primary"]),
        board(Pieces::Stones, "/hex/study?line=7,d4", "[value=c2]", &["#steps", ".hex-frame"]),
        board(Pieces::Tiles, &words, "#words-confirm", rack),
        board(Pieces::Tiles, WORDS_DRILL, ".words-entry .primary", rack),
        board(Pieces::Tiles, &analysis, ".words-entry .primary", rack),
        board(Pieces::Tiles, &training, ".words-entry .primary", rack),
    ]
}

/// Runs `check` with a phone at each board.
fn on_every_board(check: impl Fn(&Phone, &Board)) {
    let mut server = Server::start();
    let player = server.browser();
    let boards = boards(&mut server, &player);
    let phone = phone_at(&server, &player, "/");
    for board in &boards {
        phone.go(&board.path);
        check(&phone, board);
    }
}

/// The controls on the screen that a tap would reach. Steps through a game are made to be tapped
/// again and again, and stay where they are.
fn reachable_controls(phone: &Phone) -> serde_json::Value {
    phone.evaluate(
        "[...document.querySelectorAll('main :is(a, button, label, input, summary)')]\
         .filter(e => !e.closest('.steps')).filter(e => (r => e.contains(\
         document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2)))\
         (e.getBoundingClientRect())).map(e => e.outerHTML)",
    )
}

/// Taps `button`, and asserts that 250 ms after its answer no control takes a tap, and that later
/// some do. The page's animations stand still meanwhile, so the machine's speed plays no part.
#[track_caller]
fn check_second_tap(phone: &Phone, button: &str) {
    phone.wait_for(button);
    phone.settle();
    phone.evaluate("document.querySelectorAll('.tap-guard').forEach(guard => guard.remove())");
    phone.devtools("Animation.enable", json!({}));
    phone.devtools("Animation.setPlaybackRate", json!({ "playbackRate": 0 }));
    phone.tap(button, "");
    phone.wait_for(".tap-guard");
    phone.evaluate("document.getAnimations().forEach(animation => animation.currentTime = 250)");
    assert_eq!(reachable_controls(phone), json!([]), "{}", phone.path());
    phone.devtools("Animation.setPlaybackRate", json!({ "playbackRate": 1 }));
    phone.settle();
    assert_ne!(reachable_controls(phone), json!([]), "{}", phone.path());
}

#[test]
#[ignore = "needs Chromium"]
fn a_second_tap_reaches_nothing_that_the_first_brought() {
    on_every_board(|phone, board| {
        board.enter_move(phone);
        check_second_tap(phone, board.button);
        if board.path == "/solver?row=3456%3D0,0" {
            check_second_tap(phone, ".strike");
        }
        if !phone.facts("guard").is_empty() {
            check_second_tap(phone, ".guard button");
        }
    });
}

#[test]
#[ignore = "needs Chromium"]
fn the_board_and_its_controls_are_on_the_first_screen_of_every_phone() {
    on_every_board(|phone, board| {
        for (width, height) in SCREENS {
            phone.resize(width, height);
            phone.go(&board.path);
            phone.check_in_view(board.in_view);
            if board.pieces == Pieces::Tiles {
                phone.settle();
                phone.tap_at(".words-tray .words-tile:nth-child(7)");
                phone.check_in_view(&[".words-slots b"]);
            }
        }
    });
}

#[test]
#[ignore = "needs Chromium"]
fn typed_text_never_beats_tapped_pieces_in_silence() {
    on_every_board(|phone, board| {
        let (field, typed, tapped) = match board.pieces {
            Pieces::Pegs => ("#typed", "BBRR", "RRBB"),
            Pieces::Stones if board.button == "#go" => ("#hex-typed", "e5", "c2"),
            // These have no field, or hide it under the first tile.
            Pieces::Stones | Pieces::Tiles => return,
        };
        board.enter_move(phone);
        phone.type_in(field, &format!("{typed}\n"));
        phone.wait_for(".pair button[value]");
        assert_eq!(phone.shown(".pair button[value]"), [tapped, typed], "{}", board.path);
        phone.settle();
        phone.tap(".pair button[value]", tapped);
        phone.wait_for("body:not(:has(.pair button[value]))");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn tapping_a_square_before_each_tile_leaves_the_word_where_it_began() {
    on_every_board(|phone, board| {
        if board.pieces != Pieces::Tiles {
            return;
        }
        let start = || phone.evaluate("document.querySelector('[name=square]:checked').value");
        for (square, place) in [("H12", 1), ("I12", 2), ("J12", 3)] {
            phone.settle();
            phone.tap_at(&format!("[name=square][value={square}]"));
            phone.tap_at(&format!(".words-tray .words-tile:nth-child({place})"));
        }
        assert_eq!(start(), "H12", "{}", board.path);
        phone.tap(".words-put-back label", "Move word");
        phone.evaluate("scrollTo(0, 0)");
        phone.tap_at("[name=square][value=K2]");
        assert_eq!(start(), "K2", "{}", board.path);
    });
}
