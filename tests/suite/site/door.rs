//! The door: coming back to a seat, requests for one, removal, and starting without the host.

use super::codes::{guess, lobby, room, secret};
use crate::support::{Browser, Server};

fn full_hex_room(server: &Server) -> (String, [Browser; 2]) {
    let ann = server.browser();
    let bob = server.browser();
    let table = ann.open("hex", "online", &[("name", "Ann")]);
    bob.act(&table, "join", &[("name", "Bob"), ("password", "sesame")]);
    (table, [ann, bob])
}

fn member(browser: &Browser, page: &str, action: &str) -> Vec<String> {
    browser.get(page).select(&format!("form[action$={action}] [name=member]"), "value")
}

#[test]
fn a_mistyped_name_at_a_full_table_can_be_tried_again_above_the_board() {
    let server = Server::start();
    let (table, [ann, _]) = full_hex_room(&server);
    ann.act(&table, "start", &[]);
    let laptop = server.browser();
    let page = laptop
        .ask(&table, "join", &[("name", "Bbo"), ("password", "sesame")])
        .refused(409, "none has that name");
    assert_eq!(page.select("#door section [name=name]", "value"), ["Bbo"]);
    assert!(page.html.find("id=\"door\"") < page.html.find("hex-board"));
    assert!(!ann.get(&table).says("Watching"));

    let watching = laptop.act(&table, "join", &[("name", "Bbo")]);
    assert_eq!(watching.texts("#door form[action$=join] button"), ["Take my seat back"]);
    laptop.act(&table, "join", &[("name", "Bob"), ("password", "sesame")]);
    assert_eq!(laptop.get("/games").facts("table"), [&table[3..]]);
}

#[test]
fn two_requests_for_one_seat_are_told_apart_and_the_other_is_told_no() {
    let mut server = Server::start();
    let (table, [ann, _]) = full_hex_room(&server);
    let askers = [server.browser(), server.browser()];
    let numbers = askers
        .each_ref()
        .map(|asker| asker.act(&table, "claim", &[("name", "Bob")]).fact("claim").unwrap());
    let page = ann.get(&table);
    assert!(numbers[0] != numbers[1] && page.facts("claim") == numbers);
    assert!(page.says("Bob has this table open") && page.says("The seat has a password"));
    assert_eq!(page.texts("details form[action$=admit] button").len(), 2, "it asks first");
    server.restart();
    assert!(ann.get(&table).says("Bob has not been here"));

    let page = ann.act(&table, "admit", &[("member", &member(&ann, &table, "admit")[1])]);
    assert_eq!(page.fact("claim"), None);
    assert!(askers[0].get(&table).says("You were not given that seat"));
    askers[0].act(&table, "claim", &[("name", "Bob")]);
    ann.act(&table, "turn-away", &[("member", &member(&ann, &table, "turn-away")[0])]);
    assert!(askers[0].get(&table).says("You were not given that seat"));
}

#[test]
fn removal_sticks_until_the_host_relents_and_the_name_can_be_struck() {
    let server = Server::start();
    let (table, [ann, bob, cy]) = lobby(&server, &[]);
    let seats = format!("{table}/seats");
    ann.act(&table, "remove", &[("seat", "2")]);
    bob.act(&table, "leave", &[]);
    for action in ["join", "watch", "claim"] {
        bob.ask(&table, action, &[("name", "Cy")]).refused(403, "sent you away");
    }
    assert!(bob.get(&table).says("sent you away"));

    let removed = member(&ann, &seats, "strike").remove(0);
    cy.ask(&table, "strike", &[("member", &removed)]).refused(403, "Only the host");
    ann.ask(&table, "strike", &[("member", "3")]).refused(422, "Nobody");
    assert!(cy.get(&table).says("Ann removed Bob"));
    ann.act(&table, "strike", &[("member", &removed)]);
    assert!(!cy.get(&format!("{table}/log")).says("Bob"));
    ann.act(&table, "admit", &[("member", &removed)]);
    assert_eq!(
        bob.act(&table, "join", &[("name", "Bob")]).texts(".players bdi"),
        ["Ann", "Bob", "Cy"]
    );
}

#[test]
fn a_refused_spectator_cannot_watch_by_taking_a_seat() {
    let server = Server::start();
    let (table, [ann, _], _) = room(&server, &[("watch", "approved")]);
    let cy = server.browser();
    cy.act(&table, "watch", &[("name", "Cy")]);
    ann.act(&table, "turn-away", &[("member", &member(&ann, &table, "turn-away")[0])]);
    assert!(cy.get(&table).says("sent you away"));
    assert_eq!(
        cy.ask(&table, "join", &[("name", "Di")]).refused(403, "sent you away").fact("phase"),
        None
    );
}

#[test]
fn a_closed_door_opens_only_to_a_seats_password() {
    let server = Server::start();
    let (table, [ann, bob]) = lobby(&server, &[]);
    assert!(bob.act(&table, "password", &[("password", "sesame")]).says("password is saved"));
    assert!(!bob.get(&table).says("password is saved"), "it is said once");
    bob.ask(&table, "door", &[("door", "closed")]).refused(403, "Only the host");
    ann.act(&table, "door", &[("door", "closed")]);
    let cy = server.browser();
    let laptop = server.browser();
    cy.ask(&table, "join", &[("name", "Cy")]).refused(403, "door is closed");
    cy.ask(&table, "claim", &[("name", "Bob")]).refused(403, "door is closed");
    laptop.act(&table, "join", &[("name", "Bob"), ("password", "sesame")]);
    ann.act(&table, "door", &[("door", "open")]);
    assert!(cy.act(&table, "join", &[("name", "Cy")]).says("Ann closed the door"));
}

#[test]
fn help_belongs_to_the_person_who_is_named_with_it() {
    let server = Server::start();
    let (table, [ann, bob]) = lobby(&server, &[]);
    let page = ann.act(&table, "rules", &[("help_2", "3")]);
    assert!(page.texts(".players li")[1].contains("Help 3 Advice"));
    bob.act(&table, "leave", &[]);
    let cy = server.browser();
    cy.act(&table, "join", &[("name", "Cy")]);
    assert!(ann.act(&table, "start", &[]).says("Help for seat 2 (Bob)"));
    assert_eq!(cy.get(&format!("{table}/advice")).fact("advice"), None);
    assert!(!cy.get(&table).texts(".players").concat().contains("Help"));
}

#[test]
fn someone_who_leaves_and_comes_back_is_listed_once_with_their_standing() {
    let server = Server::start();
    let (table, [ann, bob], code) = room(&server, &[("pace", "together")]);
    guess(&bob, &table, &code);
    ann.act(&table, "resign", &[]);
    bob.act(&table, "leave", &[]);
    assert_eq!(bob.get("/games").fact("table"), None);
    let page = bob.act(&table, "join", &[("name", "Bob")]);
    assert_eq!(page.texts(".players bdi"), ["Ann", "Bob"]);
    assert!(page.says("You have won 1 of 1 here") && page.says("Game 1 was won by Bob."));
}

#[test]
fn the_log_of_a_shared_device_credits_nobody() {
    let server = Server::start();
    let phone = server.browser();
    let table = phone.open("codebreaker", "hotseat", &[("name", "Ann"), ("name", "Bob")]);
    phone.act(&table, "rules", &[("guesses", "12")]);
    let log = phone.act(&table, "lock", &[]).texts(".log li");
    assert_eq!(
        log[..2],
        ["The options were locked.", "The options were changed. Guesses: 10 → 12."]
    );
}

#[test]
fn any_player_can_offer_a_rematch_which_starts_when_all_have() {
    let server = Server::start();
    let (table, [ann, bob, cy]) = lobby(&server, &[("pace", "together")]);
    bob.ask(&table, "rematch", &[]).refused(403, "Only the host");
    ann.act(&table, "start", &[]);
    for player in [&ann, &bob, &cy] {
        guess(player, &table, &secret(&server, &table));
    }
    server.browser().ask(&table, "rematch", &[]).refused(403, "no seat");
    for player in [&bob, &bob, &cy] {
        assert_eq!(player.act(&table, "rematch", &[]).phase(), "over");
    }
    assert!(ann.get(&table).says("Bob and Cy offer a rematch"));
    assert_eq!(ann.act(&table, "rematch", &[]).phase(), "playing");
}

#[test]
fn a_room_starts_when_the_other_joins_only_if_its_form_asked_for_that() {
    let server = Server::start();
    let ann = server.browser();
    let bob = server.browser();
    assert_eq!(ann.get("/play/hex").select("[name=autostart][checked]", "value"), ["on"]);
    for (fields, phase) in [(&[("autostart", "on")][..], "playing"), (&[], "lobby")] {
        let table = ann.open("hex", "online", &[&[("name", "Ann")], fields].concat());
        assert_eq!(bob.act(&table, "join", &[("name", "Bob")]).phase(), phase);
    }
}
