//! The host's rules: setting, changing, logging and locking them.

use super::codes::{guess, lobby, miss, room, secret};
use crate::support::Server;

#[test]
fn everyone_sees_the_rules_and_the_server_enforces_them() {
    let server = Server::start();
    let (table, [ann, bob]) = lobby(&server, &[("guesses", "7")]);
    bob.ask(&table, "rules", &[("pegs", "5")]).refused(403, "Only the host");
    ann.act(&table, "rules", &[("preset", "bulls")]);
    let page = bob.get(&table);
    assert_eq!(page.texts(".summary dd")[..4], ["4", "10", "Off", "7"]);
    assert!(page.says("Ann changed the options. Colours: 6 → 10; Repeats: On → Off."));
    ann.act(&table, "start", &[]);
    ann.ask(&table, "move", &[("move", "1231"), ("anyway", "1")]).refused(422, "red stands twice");
    assert!(guess(&ann, &table, "SLMC").facts("row")[0].starts_with("0987="));
}

#[test]
fn during_a_game_guesses_autopilot_and_help_change_and_the_rest_waits() {
    let server = Server::start();
    let (table, [ann, bob], code) = room(&server, &[]);
    for player in [&ann, &bob, &ann, &bob, &ann] {
        guess(player, &table, &miss(&code));
    }
    let refusal = ann.ask(&table, "rules", &[("guesses", "2")]).refused(422, "already used 3");
    assert_eq!(refusal.select("[name=guesses] [selected]", "value"), ["2"]);
    ann.act(
        &table,
        "rules",
        &[("guesses", "3"), ("pegs", "5"), ("help_2", "2"), ("autopilot", "on")],
    );
    let page = bob.get(&table);
    assert!(page.says(
        "Pegs: 4 → 5 (from the next game); Guesses: 10 → 3; Autopilot: Off → On; \
               Help for seat 2 (Bob): As all (1) → 2 Codes left"
    ));
    assert!(
        page.says("Last guess") && page.says(" possible.") && !ann.get(&table).says(" possible.")
    );
    assert_eq!(bob.act(&table, "autopilot", &[("seat", "2")]).phase(), "over");
    ann.act(&table, "start", &[]);
    assert_eq!(secret(&server, &table).len(), 5);
}

#[test]
fn a_lock_holds_until_its_game_has_ended() {
    let mut server = Server::start();
    let (table, [ann, bob]) = lobby(&server, &[]);
    bob.ask(&table, "lock", &[]).refused(403, "Only the host");
    ann.act(&table, "lock", &[]);
    ann.act(&table, "start", &[]);
    ann.act(&table, "lock", &[]);
    server.restart();
    ann.ask(&table, "rules", &[("help_1", "3")]).refused(403, "locked");
    ann.act(&table, "resign", &[]);
    bob.act(&table, "resign", &[]);
    ann.act(&table, "rules", &[("help_1", "3")]);
}

#[test]
fn the_autopilot_guesses_for_a_player_who_has_been_awaited_for_45_seconds() {
    let mut server = Server::start();
    let (table, [ann, bob], _) = room(&server, &[]);
    ann.ask(&table, "autopilot", &[("seat", "1")]).refused(403, "is off");
    ann.act(&table, "rules", &[("autopilot", "on")]);
    bob.ask(&table, "autopilot", &[("seat", "1")]).refused(403, "45 seconds");
    server.skip(45);
    assert!(bob.get(&table).says("Autopilot for Ann"));
    let page = bob.act(&table, "autopilot", &[("seat", "1")]);
    assert!(page.fact("row").is_none() && page.says("🤖 Autopilot guessed for Ann. Bob pressed"));
    assert_eq!(ann.get(&table).facts("seat"), ["1"]);
}
