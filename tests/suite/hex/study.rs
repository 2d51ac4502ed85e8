//! The study board, HexWorld's links, drills and lessons.

use super::{Room, stones};
use crate::support::Server;

#[test]
fn a_line_is_tried_and_stepped_back_with_the_best_moves_marked() {
    let server = Server::start();
    let browser = server.browser();
    let open = browser.get("/hex/study?line=7,a1&move=d4");
    assert_eq!(stones(&open), "red:a1 blue:d4");
    assert!(
        open.facts("mark").len() > 1
            && open.facts("mark") == open.facts("candidate")
            && open.fact("proved").is_none()
    );
    let back = browser.get(&open.select("#steps a", "href")[1]);
    assert_eq!(
        (stones(&back), back.link("hexworld")),
        ("red:a1".into(), "https://hexworld.org/board/#7c1,a1,d4".into())
    );

    assert_eq!(browser.get("/hex/study?line=3,b2").facts("proved"), ["red"]);
    assert_eq!(
        stones(&browser.get("/hex/study?line=5,a1&move=a1").refused(422, "already")),
        "red:a1"
    );
    browser.get("/hex/study?line=5,a1z9").refused(422, "Move 2: ");
    browser.get("/hex/study?line=40").refused(422, "no square board");
}

#[test]
fn a_hexworld_link_opens_and_the_computer_plays_on_from_its_position() {
    let mut server = Server::start();
    let browser = server.browser();
    let link = " https://hexworld.org/board/#5r9c1,b1:sc3:pc2:rw\n";
    let replay = browser.get(&browser.post("/hex/import", &[("sgf", link)]).location());
    let study = browser.get(&replay.link("/hex/study"));
    assert_eq!([stones(&replay), stones(&study)], ["red:c2 red:c3 blue:a2"; 2]);

    let form = ["name", "value"].map(|part| study.select("form[action$='/tables'] input", part));
    let fields: Vec<_> =
        form[0].iter().zip(&form[1]).map(|(name, value)| (&name[..], &value[..])).collect();
    let table = browser.post("/tables", &fields).location();
    server.restart();
    assert!(browser.get(&table).is_your_turn());
    assert!(stones(&browser.act(&table, "move", &[("move", "e5")])).contains("blue:a2 blue:e5"));
    let review = browser.act(&table, "resign", &[]).link("/r/");
    assert_eq!(stones(&browser.get(&format!("{review}?ply=0"))), stones(&study));

    for unfit in [("mode", "online"), ("variant", "dark"), ("from", "3,a1c1a2c2a3")] {
        let fields = [&fields[..], &[unfit, ("name", "Ann")]].concat();
        browser.post("/tables", &fields).refused(422, "can start from a position");
    }
}

#[test]
fn a_win_that_was_missed_becomes_a_drill() {
    let server = Server::start();
    let room = Room::new(&server, &[("variant", "open"), ("size", "4"), ("swap", "off")]);
    room.play("b3 a1 d4 c2");
    room.play("d3 b2 c4 a3 d2 d1");
    assert!(room.red.get("/drills").says("Find the win for Red"));
    let review = room.red.get(&room.red.get(&room.table).link("/r/"));
    assert!(!review.facts("drill").is_empty(), "the review names the move");

    let drill = "/drills/hex/3";
    let answer = |cell| room.red.post(drill, &[("cell", cell)]);
    assert_eq!(
        ["a1", "b2", "c1"].map(|cell| answer(cell).facts("right")),
        [["false"], ["true"], ["true"]]
    );
    answer("d4").refused(422, "off the board");
    assert_eq!(room.red.get("/drills/hex/3_b2a1c1").status, 404, "Blue has no win there");
}

#[test]
fn a_wrong_move_in_a_lesson_is_shown_its_refutation_and_not_the_answer() {
    let server = Server::start();
    let ann = server.browser();
    let wrong = ann.post("/learn/hex/dark", &[("move", "b5")]);
    let mut blocked = [wrong.facts("hidden"), wrong.facts("refutation")].concat();
    blocked.sort();
    assert_eq!(blocked, ["c3", "d3"]);
    assert!(wrong.facts("mark").is_empty() && wrong.says("Two stones can cut a bridge"));

    let right = ann.post("/learn/hex/dark", &[("cell", "c3")]);
    assert_eq!(
        (right.facts("right"), right.facts("mark")),
        (vec!["true".into()], vec!["d3".into()])
    );
    assert_eq!(ann.post("/learn/hex/swap", &[("move", "swap")]).facts("right"), ["true"]);
}

#[test]
fn playing_on_from_a_position_leaves_the_saved_options_alone() {
    let server = Server::start();
    let ann = server.browser();
    let table = ann.open("hex", "solo", &[("size", "5"), ("level", "1")]);
    ann.act(&table, "resign", &[]);
    let study = ann.get("/hex/study?line=13,c3");
    let [names, values] =
        ["name", "value"].map(|part| study.select("[action='/tables'] input", part));
    let fields = names.iter().zip(&values).map(|(name, value)| (name.as_str(), value.as_str()));
    let fields: Vec<_> = fields.chain([("level", "3")]).collect();
    let table = ann.post("/tables", &fields).location();
    assert_eq!(ann.act(&table, "resign", &[]).facts("stone"), ["red:c3"]);
    let start = ann.get("/play/hex");
    assert_eq!([start.chosen("size"), start.chosen("level")], ["5", "1"]);
}
