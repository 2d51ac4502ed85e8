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
    let named = "SELECT (SELECT count(*) FROM members WHERE who LIKE '%Ann%') + (SELECT count(*) FROM participants WHERE who LIKE '%Ann%') + (SELECT count(*) FROM players WHERE name LIKE '%Ann%') + (SELECT count(*) FROM listings WHERE glance LIKE '%Ann%')";
    assert_eq!(server.database().query_row(named, [], |row| row.get(0)), Ok(0));
}

#[test]
fn a_private_link_gives_no_way_to_its_owners_seats_in_either_direction() {
    let server = Server::start();
    let (table, [ann, bob], code) = room(&server, &[("pace", "together")]);
    guess(&ann, &table, &miss(&code));
    let link = ann.get("/record").link("/record/link/").replace(&server.url(), "");
    let cy = server.browser();
    assert!(cy.get(&link).says("Ann · 0 finished games"));
    cy.post(&link, &[]).location();
    let own_room = cy.open("hex", "online", &[("name", "Cy")]);
    for device in [&cy, &cy.second_device()] {
        assert_eq!(device.get("/games").facts("table"), [&own_room[3..]]);
        assert_eq!(device.get(&table).fact("row"), None);
    }
    assert_eq!(ann.get("/games").facts("table"), [&table[3..]]);

    assert!(cy.get(&cy.post("/signout/others", &[]).location()).says("private link still works"));
    assert_eq!(guess(&bob, &table, &miss(&code)).facts("seat"), ["2"]);
    assert!(ann.get(&table).is_your_turn());
    win_solo(&server, &ann, &[]);
    assert_eq!(cy.get("/").facts("streak"), ["1"]);
    ann.post("/signout/others", &[]).location();
    assert_eq!((cy.get("/").facts("streak"), cy.get(&link).status), (vec!["0".into()], 404));
}

#[test]
fn deleting_ends_every_link_signs_out_every_device_and_says_so() {
    let server = Server::start();
    let phone = server.browser();
    win_solo(&server, &phone, &[]);
    phone.post("/record/handle", &[("handle", "Ann"), ("password", "long enough")]).location();
    let private = phone.get("/record").link("/record/link/").replace(&server.url(), "");
    let (tablet, laptop, unused) = (phone.second_device(), server.browser(), phone.sign_in_link());
    laptop.post(&private, &[]).location();
    assert!(
        tablet.get(&tablet.post("/record/delete", &[]).location()).says("The record is deleted")
    );

    for device in [&phone, &tablet, &laptop] {
        assert_eq!(
            win_solo(&server, device, &[]).facts("streak"),
            ["1"],
            "each starts afresh, alone"
        );
    }
    let stranger = server.browser();
    for link in [&private, &unused] {
        stranger.get(link).refused(404, "holds nothing");
        stranger.post(link, &[]).refused(404, "holds nothing");
    }
    stranger
        .post("/signin", &[("handle", "Ann"), ("password", "long enough")])
        .refused(403, "do not go together");
    stranger.post("/record/handle", &[("handle", "Ann"), ("password", "another one")]).location();
}

#[test]
fn a_second_tap_on_delete_spares_the_games_that_were_put_aside() {
    let server = Server::start();
    let (phone, tablet) = (server.browser(), server.browser());
    win_solo(&server, &tablet, &[]);
    tablet.post(&phone.sign_in_link(), &[]).location();
    let record =
        tablet.get("/record").select("form[action$=delete] [name=record]", "value").remove(0);
    for _ in 0..2 {
        let next = tablet.post("/record/delete", &[("record", &record)]).location();
        assert!(tablet.get(&next).says("The record is deleted"));
    }
    assert_eq!(tablet.get("/").facts("streak"), ["1"]);
}

#[test]
fn deleting_a_record_leaves_those_who_borrowed_it_their_seats_and_names() {
    let server = Server::start();
    let [ann, cy, dag] = [(); 3].map(|()| server.browser());
    win_solo(&server, &ann, &[]);
    cy.post(&ann.get("/record").link("/record/link/").replace(&server.url(), ""), &[]).location();
    let table = cy.open("hex", "online", &[("name", "Cy"), ("first", "host")]);
    dag.act(&table, "join", &[("name", "Dag")]);
    cy.act(&table, "start", &[]);
    ann.post("/record/delete", &[]).location();

    assert_eq!(cy.get("/games").facts("table"), [&table[3..]]);
    cy.act(&table, "move", &[("move", "d4")]);
    dag.act(&table, "resign", &[]);
    assert!(dag.get("/games").says("against Cy") && cy.get("/games").says("against Dag"));
}

#[test]
fn a_device_that_went_from_the_private_link_to_signing_in_keeps_nothing_once_signed_out() {
    let server = Server::start();
    let (phone, library) = (server.browser(), server.browser());
    assert!(!phone.get("/record").html.contains("/record/link/"), "it would hold nothing yet");
    win_solo(&server, &phone, &[]);
    let private = phone.get("/record").link("/record/link/").replace(&server.url(), "");
    assert!(library.get(&library.post(&private, &[]).location()).says("by its private link"));
    library.post(&phone.sign_in_link(), &[]).location();
    assert!(!library.get("/record").says("Put aside"));
    library.post("/signout", &[]).location();
    assert_eq!(library.get("/").facts("streak"), ["0"]);
    assert!(!phone.get("/record").says("by the private link"));
}
