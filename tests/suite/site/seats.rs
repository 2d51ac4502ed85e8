//! Keeping a seat, getting it back, and the host's role.

use super::codes::{guess, lobby, miss, room};
use crate::support::Server;

#[test]
fn a_password_gets_a_seat_back_and_a_name_alone_never_does() {
    let server = Server::start();
    let (table, [ann, bob], secret) = room(&server, &[("password", "blå bær")]);
    let rows = guess(&ann, &table, &miss(&secret)).facts("row");
    let laptop = server.browser();
    laptop.ask(&table, "join", &[("name", "ANN")]).refused(409, "taken");
    laptop.ask(&table, "join", &[("name", "Bob"), ("password", "guess")]).refused(409, "taken");
    let refusal = laptop
        .ask(&table, "join", &[("name", "Ann"), ("password", "wrong one")])
        .refused(403, "not its password");
    assert!(refusal.fact("row").is_none() && !refusal.html.contains("wrong one"));
    bob.ask(&table, "join", &[("name", "Ann"), ("password", "blå bær")])
        .refused(409, "already has a seat");

    let page = laptop.act(&table, "join", &[("name", "ann"), ("password", "bla\u{30A} bær")]);
    assert_eq!(page.facts("row"), rows);
    assert!(page.says("Ann moved to another browser") && ann.get(&table).fact("row").is_none());
    let stored: String = server
        .database()
        .query_row("SELECT max(password) FROM members", [], |row| row.get(0))
        .unwrap();
    assert!(stored.starts_with("$argon2id$"));
}

#[test]
fn the_host_can_hand_a_seat_to_a_new_browser_and_the_log_shows_it() {
    let server = Server::start();
    let (table, [ann, bob], secret) = room(&server, &[("pace", "together")]);
    let rows = guess(&bob, &table, &miss(&secret)).facts("row");
    let phone = server.browser();
    let refusal = phone.ask(&table, "join", &[("name", "Bob")]);
    assert_eq!(refusal.select("form[action$=claim] [name=name]", "value"), ["Bob"]);
    assert!(phone.act(&table, "claim", &[("name", "Bob")]).fact("row").is_none());

    let member = ann.get(&table).select("form[action$=admit] [name=member]", "value").remove(0);
    phone.ask(&table, "admit", &[("member", &member)]).refused(403, "Only the host");
    ann.act(&table, "admit", &[("member", &member)]);
    assert_eq!(phone.get(&table).facts("row"), rows);
    let old = bob.get(&table);
    assert!(old.fact("row").is_none() && old.says("Ann handed the seat of Bob to a new browser"));
}

#[test]
fn the_hosts_role_can_be_passed_on_and_falls_to_another_when_the_host_leaves() {
    let server = Server::start();
    let (table, [ann, bob, cy]) = lobby(&server, &[]);
    bob.ask(&table, "remove", &[("seat", "1")]).refused(403, "Only the host");
    bob.ask(&table, "take-host", &[]).refused(403, "still here");
    ann.act(&table, "pass-host", &[("seat", "3")]);
    ann.ask(&table, "start", &[]).refused(403, "Only the host");
    cy.act(&table, "leave", &[]);
    assert_eq!(ann.act(&table, "start", &[]).texts(".players bdi"), ["Ann", "Bob"]);
}

#[test]
fn another_player_takes_over_from_a_host_who_keeps_the_table_waiting() {
    let mut server = Server::start();
    let (table, [_, bob], _) = room(&server, &[]);
    assert!(!bob.get(&table).says("take over"));
    server.skip(301);
    assert!(bob.get(&table).says("take over"));
    bob.act(&table, "take-host", &[]);
    assert!(bob.act(&table, "remove", &[("seat", "1")]).is_your_turn());
}

#[test]
fn an_old_remove_button_does_not_remove_whoever_sat_down_since() {
    let server = Server::start();
    let (table, [ann, _]) = lobby(&server, &[]);
    let member = ann
        .get(&format!("{table}/seats"))
        .select("form[action$=remove] [name=member]", "value")
        .remove(0);
    let form = [("seat", "2"), ("member", &member)];
    ann.act(&table, "remove", &form);
    server.browser().act(&table, "join", &[("name", "Cy")]);
    ann.ask(&table, "remove", &form).refused(409, "moved on");
}
