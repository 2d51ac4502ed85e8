//! What a group's members play: dailies, events, and games with each other.

use super::{group, member_id, table};
use crate::contests::{make_every_secret, play};
use crate::lobby::begin;
use crate::support::{Browser, Server};
use crate::tournaments::{TINY_HEX, Tournament};

#[test]
fn todays_daily_counts_only_for_a_reader_who_has_finished_it_and_luck_can_be_taken_out() {
    let mut server = Server::start();
    let (group, [lucky, sound, late]) = group(&server, ["Lucky", "Sound", "Late"]);
    let outsider = server.browser();
    let tables = [&lucky, &sound, &outsider].map(|player| player.post("/daily", &[]).location());
    make_every_secret(&mut server, "5134");
    play(&lucky, &tables[0], "1111 5134");
    play(&sound, &tables[1], "1123 1534 5134");
    play(&outsider, &tables[2], "1111 2222 3333 5134");

    let page = late.get(&group);
    assert_eq!(page.select("[data-today]", "data-name"), ["Lucky", "Sound"]);
    assert!(page.says("Played today: 2 of 3") && page.fact("hides-today").is_some());
    assert_eq!(table(&late, &group), ["Lucky 0", "Sound 0", "Late 0"]);
    for period in ["week", "month", "all"] {
        let path = format!("{group}?period={period}");
        assert_eq!(table(&sound, &path), ["Lucky 2", "Sound 1", "Late 0"]);
        assert_eq!(table(&sound, &format!("{path}&by=skill")), ["Sound 2", "Lucky 1", "Late 0"]);
    }
    assert!(sound.get(&group).says("Lucky leads the week"));
    outsider.act(&group, "join", &[("name", "New")]);
    assert_eq!(table(&outsider, &group), ["Lucky 3", "Sound 2", "New 1", "Late 0"]);
}

#[test]
fn only_members_enter_its_event_which_counts_once_it_is_over_and_follows_a_correction() {
    let server = Server::start();
    let (group, [ann, bob, _]) = group(&server, ["Ann", "Bob", "Cy"]);
    let plan = [TINY_HEX, &[("format", "round_robin"), ("group", &group[3..])]].concat();
    let outsider = server.browser();
    outsider.post("/events", &plan).refused(403, "members of a group");
    let path = bob.post("/events", &plan).location();
    outsider.ask(&path, "join", &[("name", "Ed")]).refused(403, "members of a group");
    for page in ["", "/screen", "/pairings", "/crosstable"] {
        outsider.get(&format!("{path}{page}")).refused(403, "members of a group");
    }
    assert_eq!(ann.get(&group).link("/e/"), path);
    assert!(ann.get(&path).says("Join as Ann"));

    bob.ask(&path, "add", &[("name", "Cy")]).refused(403, "Only the group’s admins");
    // An admin is a host too.
    let mut event = Tournament { path, host: ann, players: Vec::new() };
    event.join(bob.clone(), "Bob");
    event.host.ask(&event.path, "add", &[("name", "cy")]).location();
    let pairing = &event.start()[0];
    assert_eq!(table(&bob, &group), ["Ann 0", "Bob 0", "Cy 0"]);
    let [bob_wins, cy_wins] =
        if pairing.first == "Bob" { [("1", "0"), ("0", "1")] } else { [("0", "1"), ("1", "0")] };
    event.result(pairing, bob_wins.0, bob_wins.1).location();
    assert_eq!(table(&bob, &group), ["Bob 2", "Cy 1", "Ann 0"]);
    assert!(bob.get(&group).says("You against them: 1–0"));
    event.result(pairing, cy_wins.0, cy_wins.1).location();
    assert_eq!(table(&bob, &format!("{group}?period=all")), ["Cy 2", "Bob 1", "Ann 0"]);
    assert!(bob.get(&group).says("You against them: 0–1"));

    server.admin().ask(&event.path.replace("/e/", "/admin/tables/"), "close", &[]).location();
    assert_eq!(table(&bob, &group), ["Cy 2", "Bob 1", "Ann 0"], "points outlast their event");
}

#[test]
fn members_invite_watch_and_download_each_others_games_but_not_private_ones() {
    let server = Server::start();
    let (group, [ann, bob, cy]) = group(&server, ["Ann", "Bob", "Cy"]);
    let id = member_id(&ann, &group, "Bob");
    assert!(ann.get(&ann.get(&group).link("/seeks")).says("Invite Bob"));
    let invite =
        |from: &Browser| from.post("/seeks", &[("game", "hex"), ("clock", "3d"), ("member", &id)]);
    assert_eq!(invite(&server.browser()).status, 404);
    invite(&ann).location();
    let seek = bob.get("/games").fact("seek").unwrap();
    let shared = bob.post(&format!("/seeks/{seek}/accept"), &[]).location();
    let room = |guest: &Browser, watch| {
        let table = ann.open("hex", "online", &[("name", "Ann"), ("watch", watch)]);
        guest.act(&table, "join", &[("name", "Guest")]);
        ann.act(&table, "start", &[]);
        table
    };
    let stranger = server.browser();
    let games = [
        (shared.clone(), &bob),
        (room(&bob, "nobody"), &bob),
        (room(&stranger, "anyone"), &stranger),
    ];
    assert_eq!(cy.get(&group).facts("table"), [&shared[3..]]);
    assert_eq!(cy.get(&shared).phase(), "playing");

    for (table, other) in &games {
        begin(&server, table, [&ann, other]);
        other.act(table, "resign", &[]);
    }
    assert!(cy.get(&group).facts("table").is_empty());
    assert_eq!([&ann, &bob].map(|it| it.get(&group).texts("[data-score]")), [["2–0"], ["0–2"]]);
    let scores = cy.get(&format!("{group}/members/{id}"));
    assert_eq!(scores.texts("[data-against=Ann] td"), ["0", "0", "2"]);
    let file = cy.get(&format!("{group}/games.jsonl")).html;
    assert!(file.lines().count() == 1 && file.contains(&ann.get(&shared).link("/r/")), "{file}");
}
