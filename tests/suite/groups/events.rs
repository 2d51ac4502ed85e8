//! A group's events follow its roster.

use super::{group, member_id, table};
use crate::contests::table_at;
use crate::support::{Browser, Server};
use crate::tournaments::{TINY_HEX, Tournament};

/// A league that Bob hosts and has begun, between him, Cy and Ann, who is the admin.
fn league(server: &Server) -> (String, Tournament, [Browser; 3]) {
    let (group, members) = group(server, ["Ann", "Bob", "Cy"]);
    let plan = [("format", "round_robin"), ("days", "7"), ("group", &group[3..])];
    let host = members[1].clone();
    let path = host.post("/events", &[TINY_HEX, &plan].concat()).location();
    let mut league = Tournament { path, host, players: Vec::new() };
    for (member, name) in members.iter().zip(["Ann", "Bob", "Cy"]) {
        league.join(member.clone(), name);
    }
    league.start();
    (group, league, members)
}

#[test]
fn someone_who_is_removed_from_the_group_neither_runs_its_event_nor_plays_in_it() {
    let server = Server::start();
    let (group, league, [ann, bob, _]) = league(&server);
    ann.act(&group, "remove", &[("name", "Bob")]);
    for action in ["result", "remove", "stop", "again", "join", "claim"] {
        assert_eq!(bob.ask(&league.path, action, &[("name", "Ann")]).status, 403, "{action}");
    }
    let page = ann.get(&league.path);
    assert_eq!((page.facts("points"), page.says("Bob")), (vec!["1".into(); 2], false));
}

#[test]
fn a_new_name_and_a_new_device_carry_over_to_its_running_games() {
    let server = Server::start();
    let (group, league, [ann, _, cy]) = league(&server);
    ann.act(&group, "rename", &[("member", &member_id(&ann, &group, "Cy")), ("name", "Di")]);
    let new = server.browser();
    new.act(&group, "claim", &[("name", "Di")]);
    ann.act(&group, "admit", &[("name", "Di")]);
    assert_eq!(new.get("/games").facts("table").len(), 2);
    assert_eq!(new.get(&league.path).select("[data-you]", "data-name"), ["Di"]);
    assert_eq!(new.get(&table_at(&new, &league.path)).phase(), "playing");
    cy.ask(&league.path, "join", &[]).refused(403, "members of a group");
}

#[test]
fn someone_who_left_the_group_and_came_back_gets_the_points_of_its_event() {
    let server = Server::start();
    let (group, league, [_, _, cy]) = league(&server);
    cy.ask(&group, "leave", &[]).location();
    cy.act(&group, "join", &[("name", "Cy")]);
    cy.act(&league.path, "join", &[]);
    for pairing in league.pairings("") {
        let (first, second) = if pairing.names()[1] == "Cy" { ("0", "1") } else { ("1", "0") };
        league.result(&pairing, first, second).location();
    }
    assert_eq!(table(&cy, &group)[0], "Cy 3");
}

#[test]
fn an_event_that_was_opened_by_mistake_is_cancelled() {
    let server = Server::start();
    let (group, [ann, bob]) = group(&server, ["Ann", "Bob"]);
    let event = bob.post("/events", &[("group", &group[3..])]).location();
    assert_eq!(ann.ask(&event, "finish", &[]).location(), group);
    assert_eq!((bob.get(&event).status, bob.get(&group).html.contains(&event)), (404, false));
}
