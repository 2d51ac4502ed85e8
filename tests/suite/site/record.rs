//! Downloading one's games, and deleting one's player.

use std::time::Duration;

use super::codes::{guess, room, solo, win_solo};
use crate::lobby::{PROOF, with_handle};
use crate::support::Server;

#[test]
fn a_player_can_download_their_finished_games_and_no_running_one() {
    let server = Server::start();
    let player = server.browser();
    let code = win_solo(&server, &player, &[]).fact("secret").unwrap();
    solo(&player, &[]);
    win_solo(&server, &server.browser(), &[]);
    let download = player.get("/record/games.jsonl").html;
    let games: Vec<serde_json::Value> =
        download.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(games.len(), 1);
    assert_eq!(games[0]["play"]["boards"][0]["rows"][0], format!("{code}=4,0"));
}

#[test]
fn deleting_a_record_takes_its_name_from_everywhere_and_leaves_the_others_games() {
    let server = Server::start();
    let (table, [ann, bob], code) = room(&server, &[]);
    guess(&ann, &table, &code);
    let shared = guess(&bob, &table, &code).link("/r/");
    let own = win_solo(&server, &ann, &[("name", "Ann")]).link("/r/");
    let unfinished = solo(&ann, &[("name", "Ann")]);
    ann.post("/record/delete", &[]).location();

    assert_eq!(ann.get("/").facts("streak"), ["0"]);
    assert_eq!(
        [ann.get(&own).status, ann.get(&unfinished).status, bob.get(&shared).status],
        [404, 404, 200]
    );
    assert!(!bob.get(&table).says("Ann") && !bob.get(&shared).says("Ann"));
    let named = "SELECT (SELECT count(*) FROM members WHERE who LIKE '%Ann%') + (SELECT count(*)
               FROM participants WHERE who LIKE '%Ann%') + (SELECT count(*) FROM players
               WHERE name LIKE '%Ann%') + (SELECT count(*) FROM listings
               WHERE glance LIKE '%Ann%')";
    assert_eq!(server.database().query_row(named, [], |row| row.get(0)), Ok(0));
}

#[test]
fn deleting_ends_every_link_signs_out_every_device_and_says_so() {
    let server = Server::start();
    let phone = server.browser();
    win_solo(&server, &phone, &[]);
    phone.post("/record/handle", &[("handle", "Ann"), ("password", "long enough")]).location();
    let tablet = phone.second_device();
    let unused = phone.sign_in_link();
    assert!(
        tablet
            .get(&tablet.post("/record/delete", &[("current_password", "long enough")]).location())
            .says("Your data is deleted")
    );

    for device in [&phone, &tablet] {
        assert_eq!(
            win_solo(&server, device, &[]).facts("streak"),
            ["1"],
            "each starts afresh, alone"
        );
    }
    let stranger = server.browser();
    stranger.post(&unused, &[]).refused(404, "holds nothing");
    stranger
        .post("/signin", &[("handle", "Ann"), ("password", "long enough")])
        .refused(403, "do not go together");
}

#[test]
fn a_second_tap_on_delete_spares_the_devices_own_guest() {
    let server = Server::start();
    let phone = server.browser();
    let tablet = server.browser();
    win_solo(&server, &tablet, &[]);
    tablet.post(&phone.sign_in_link(), &[]).location();
    let player =
        tablet.get("/record").select("form[action$=delete] [name=player]", "value").remove(0);
    for _ in 0..2 {
        let next = tablet.post("/record/delete", &[("player", &player)]).location();
        assert!(tablet.get(&next).says("Your data is deleted"));
    }
    assert_eq!(tablet.get("/").facts("streak"), ["1"]);
}

#[test]
fn a_seek_that_is_accepted_while_its_player_deletes_themselves_leaves_no_game_and_no_name() {
    let server = Server::start();
    let bob = with_handle(&server, "Bob");
    // The deletion first checks a password, so the accept is sent later and later.
    for delay in [0, 5, 10, 20, 40, 80, 160, 320] {
        let ann = with_handle(&server, &format!("Zqxv{delay}"));
        ann.post("/seeks", &[("game", "hex"), ("clock", "3d"), ("rated", "on")]).location();
        let seek = bob.get("/lobby").fact("seek").unwrap();
        std::thread::scope(|scope| {
            scope.spawn(|| ann.post("/record/delete", &[PROOF]).location());
            std::thread::sleep(Duration::from_millis(delay));
            let status = bob.post(&format!("/seeks/{seek}/accept"), &[]).status;
            assert!(matches!(status, 303 | 409), "{status}");
        });
        let games = bob.get("/games");
        assert_eq!(games.facts("table"), games.select("[data-prompt=result]", "data-table"));
        assert!(!games.says("Zqxv"));
    }
    server.wait_until_wiped("Zqxv");
}
