//! Playing Words at a table.

use super::{Room, file, stack};
use crate::support::{Page, Server, eventually};

const RACKS: [&str; 2] = ["AEOPRT?", "ACHNOST"];

fn offered(page: &Page) -> Vec<String> {
    page.select("#words-preview [name=move]", "value")
}

#[test]
fn a_word_is_shown_with_its_score_before_it_is_played_and_the_blank_can_be_moved() {
    let mut server = Server::start();
    let room = Room::new(&mut server, &[], RACKS);
    let typed = [("square", "H4"), ("direction", "down"), ("word", "paper")];
    let shown = room.draft(&typed);
    assert!(offered(&shown) == ["H4 PApER"] && shown.says("Play PAPER for 18"));
    assert_eq!(shown.select("[name=square][checked], [name=word]", "value"), ["H4", "paper"]);
    assert_eq!(offered(&room.draft(&[&typed[..], &[("spelling", "1")]].concat())), ["H4 pAPER"]);
    assert_eq!(room.bob.get(&room.table).facts("score"), ["0", "0"]);

    let played = room.play(&["H4 PApER"]);
    assert_eq!(
        (played.facts("score"), played.fact("bag")),
        (vec!["18".into(), "0".into()], Some("81".into()))
    );
    server.restart();
    assert_eq!(room.ann.get(&room.table).facts("rack"), played.facts("rack"));
    assert!(room.bob.get(&room.table).says("Ann played PAPER at H4 for 18."));
}

#[test]
fn shuffling_changes_the_order_of_the_rack_and_keeps_the_word() {
    let mut server = Server::start();
    let room = Room::new(&mut server, &[], RACKS);
    let order = |page: &Page| page.texts("#words-tray .words-tile");
    let shuffled = room.draft(&[("word", "8H PART"), ("shuffle", "1")]);
    assert_ne!(order(&shuffled), order(&room.ann.get(&room.table)));
    assert!(shuffled.facts("rack") == [RACKS[0]] && offered(&shuffled) == ["8H PART"]);
    assert_eq!(
        order(&room.draft(&[("order", &shuffled.select("[name=order]", "value")[0])])),
        order(&shuffled)
    );
}

#[test]
fn a_refused_move_says_why_keeps_what_was_typed_and_uses_no_turn() {
    let mut server = Server::start();
    let room = Room::new(&mut server, &[], RACKS);
    for (typed, why) in [
        ("8H PRT", "PRT is not in the word list"),
        ("8H WOP", "WOP is not in the word list"),
        ("1A PART", "must cover the star"),
        ("8H JAZZ", "lacks J, Z and Z"),
        ("8H <b>x</b>", "“<” is not a letter"),
        ("PART", "Tap the square"),
        ("exchange QQ", "lacks Q and Q"),
    ] {
        let page = room.ann.ask(&room.table, "move", &[("move", typed)]).refused(422, why);
        assert!(page.is_your_turn() && page.select("[name=word]", "value") == [typed], "{typed}");
    }
    let none_ticked = room
        .ann
        .ask(&room.table, "move", &[("move", "exchange")])
        .refused(422, "at least one tile");
    assert!(none_ticked.select("[name=word]", "value").is_empty());
    room.draft(&[("word", "8H PRT")]).refused(422, "PRT is not in the word list");
    room.bob.ask(&room.table, "move", &[("move", "pass")]).refused(409, "turn");
    let exchanged =
        room.ann.act(&room.table, "move", &[("move", "exchange"), ("tile", "?"), ("tile", "P")]);
    assert!(exchanged.says("Ann exchanged 2 tiles."));
}

#[test]
fn where_an_unknown_word_costs_the_turn_only_playing_it_tells_and_only_its_player_sees_it() {
    let mut server = Server::start();
    let room = Room::new(&mut server, &[("unknown_word", "lose_turn")], RACKS);
    assert_eq!(offered(&room.draft(&[("word", "8H PRTOE")])), ["8H PRTOE"]);
    let page = room.play(&["8H PRTOE"]);
    assert!(!page.is_your_turn() && page.notice().contains("PRTOE is not in the word list"));
    let other = room.bob.get(&room.table);
    assert!(other.says("Ann lost a turn") && !other.html.contains("PRTOE"));
}

#[test]
fn each_sees_their_own_rack_and_the_same_count_of_the_rest() {
    let mut server = Server::start();
    let room = Room::new(&mut server, &[], RACKS);
    for (browser, racks, unseen) in [
        (&room.ann, &RACKS[..1], 93),
        (&room.bob, &RACKS[1..], 93),
        (&server.browser(), &[][..], 100),
    ] {
        let page = browser.get(&room.table);
        assert_eq!(page.facts("rack"), racks);
        assert_eq!(page.texts(".words-unseen")[0].replace(' ', "").len(), unseen);
    }
}

#[test]
fn on_one_device_an_old_draft_shows_the_next_player_nothing() {
    let mut server = Server::start();
    let device = server.browser();
    let table =
        device.open("words", "hotseat", &[("name", "Ann"), ("name", "Bob"), ("name", "Cy")]);
    stack(&mut server, &table, &[RACKS[0], RACKS[1], "DEGILNU"]);
    let token = device.get(&table).token();
    device.act(&table, "move", &[("move", "pass")]);
    assert!(device.act(&table, "cover", &[]).facts("rack").is_empty());
    assert_eq!(device.act(&table, "reveal", &[]).facts("rack"), [RACKS[1]]);
    let resent = device.ask(&table, "draft", &[("token", &token), ("word", "8H OPERATe")]);
    assert_eq!(resent.location(), table);

    let page = device.act(&table, "resign", &[]);
    assert_eq!((page.phase(), page.fact("bag")), ("playing".into(), Some("86".into())));
}

#[test]
fn the_computer_answers_a_lone_player() {
    let mut server = Server::start();
    let player = server.browser();
    let table = player.open("words", "solo", &[("level", "3"), ("clock", "10m+5s")]);
    stack(&mut server, &table, &[RACKS[0], "DGINORW"]);
    assert!(
        player.act(&table, "move", &[("move", "pass")]).html.contains("http-equiv=\"refresh\"")
    );
    let page =
        eventually("the robot moves", || Some(player.get(&table)).filter(Page::is_your_turn));
    assert!(page.says("Professor played WORDING at 8D for 82."));
}

#[test]
fn other_tiles_need_the_operators_list_and_their_games_outlast_it() {
    let open = [("game", "words"), ("mode", "solo"), ("tiles", "nb")];
    let without = Server::start();
    without.browser().post("/tables", &open).refused(422, "--word-list nb=FILE");

    let list = file(b"bl\xE5b\xE6r\r\n\xF8l\r\n");
    let mut server = Server::with(&["--word-list", &format!("nb={}", list.path().display())]);
    let room = Room::new(&mut server, &[("tiles", "nb")], ["BBELRÅÆ", "ADEINSØ"]);
    room.ann
        .ask(&room.table, "move", &[("move", "8H BLE")])
        .refused(422, "BLE is not in the word list");
    assert_eq!(room.play(&["8d blåbær", "E7 øl"]).facts("score"), ["48", "6"]);
    let review = room.ann.act(&room.table, "resign", &[]).link("/r/");
    assert_eq!(room.ann.get(&review).facts("rating"), ["strong", "brilliant"]);

    let copy = |to: &std::path::Path| {
        server.database().execute("VACUUM INTO ?", [to.to_str()]).unwrap();
    };
    let later = Server::prepared(&[], copy);
    let page = later.browser().get(&review);
    assert!(page.says("no word list for these tiles") && page.says("Best word: BLÅBÆR for 48."));
    assert_eq!(later.browser().get(&format!("{review}?turn=2")).facts("rack"), ["ADEINSØ"]);
}
