//! How a player's Hex is going, on their own page.

use super::Room;
use crate::support::{Server, eventually};

#[test]
fn a_players_page_counts_results_against_people_and_each_robot_but_no_practice() {
    let server = Server::start();
    let room = Room::new(&server, &[("variant", "open"), ("size", "4"), ("swap", "off")]);
    room.play("b3 a1 c2 a2 c1 a3 b4");
    let ann = &room.red;
    let against_robot = |level, takes_hint| {
        let rules = [("variant", "open"), ("size", "5"), ("first", "host"), ("level", level)];
        let table = ann.open("hex", "solo", &rules);
        ann.act(&table, "move", &[("move", "a1")]);
        eventually("the robot moves", || ann.get(&table).is_your_turn().then_some(()));
        if takes_hint {
            ann.get(&format!("{table}/advice"));
        }
        ann.act(&table, "resign", &[]);
    };
    against_robot("2", false);
    against_robot("2", false);
    against_robot("1", true);

    let page = ann.get("/record");
    assert_eq!(page.facts("hex-record"), ["open"]);
    assert_eq!(page.texts("[data-results] th"), ["People", "Flint"]);
    assert_eq!(page.facts("results"), ["1-0", "0-2"]);
    assert_eq!(room.blue.get("/record").facts("results"), ["0-1"]);
    eventually("the game is assessed", || ann.get("/record").fact("chance-lost"));
}
