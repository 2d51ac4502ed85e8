//! A record's private link, its download and its deletion.

use super::codes::{guess, miss, room, secret, solo, win_solo};
use crate::support::Server;

#[test]
fn a_private_link_carries_the_streak_and_the_unfinished_game_but_no_seat() {
    let server = Server::start();
    let (room, [ann, _], code) = room(&server, &[]);
    guess(&ann, &room, &miss(&code));
    win_solo(&server, &ann, &[]);
    let unfinished = solo(&ann, &[]);
    let link = ann.get("/record").link("/record/link/").replace(&server.url(), "");
    assert!(!link.contains(&ann.cookie("nopeek").unwrap()));

    let tablet = server.browser();
    win_solo(&server, &tablet, &[("pegs", "5")]);
    let own_link = tablet.get("/record").link("/record/link/");
    assert!(tablet.get(&link).says(&own_link), "its own record must not be lost");
    tablet.post(&link, &[]).location();
    assert_eq!(solo(&tablet, &[]), unfinished);
    guess(&tablet, &unfinished, &secret(&server, &unfinished));
    assert_eq!(ann.get("/").facts("streak"), ["2"]);
    assert_eq!(tablet.get(&room).fact("row"), None);
}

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
    let named = "SELECT (SELECT count(*) FROM members WHERE who LIKE '%Ann%') + (SELECT count(*) FROM players WHERE who LIKE '%Ann%')";
    assert_eq!(server.database().query_row(named, [], |row| row.get(0)), Ok(0));
}
