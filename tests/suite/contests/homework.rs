//! Events on the same deal whose rounds differ, or are played at one's own pace.

use super::{event, play, standings, table_at};
use crate::site::codes::secret;
use crate::support::{Browser, Server, eventually};
use crate::tournaments::leagues::pass_days;

const HOMEWORK: &[(&str, &str)] = &[("days", "7"), ("rounds", "2")];

/// Returns the game's review.
fn crack(server: &Server, pupil: &Browser, event: &str) -> String {
    let table = table_at(pupil, event);
    play(pupil, &table, &secret(server, &table)).link("/r/")
}

#[test]
fn homework_is_played_in_order_at_ones_own_pace_and_shows_nothing_to_those_who_have_it_left() {
    let mut server = Server::start();
    let (event, host, [ann, bob]) = event(&server, HOMEWORK, ["Ann", "Bob"]);
    host.act(&event, "start", &[]);
    assert!(ann.get(&event).says("Play round 1 of 2"));
    let first = crack(&server, &ann, &event);
    assert!(ann.get(&event).says("Play round 2 of 2") && standings(&ann.get(&event)).is_empty());
    server.skip(86_400);
    let second = crack(&server, &ann, &event);
    assert_eq!(standings(&ann.get(&event)), ["1 Ann", "2 Bob"]);
    assert_eq!(host.get(&event).texts(".people li"), ["Ann 2/2", "Bob 0/2"]);
    host.ask(&event, "start", &[]).refused(409, "round");

    assert!(standings(&bob.get(&event)).is_empty());
    assert_eq!(host.get(&format!("{event}/screen?round=1")).fact("secret"), None);
    assert_eq!([&bob, &host].map(|reader| reader.get(&first).status), [403, 403]);
    let latecomer = server.browser();
    latecomer.act(&event, "join", &[("name", "Cy")]);
    crack(&server, &latecomer, &event);
    assert_eq!([&first, &second].map(|review| latecomer.get(review).status), [200, 403]);
}

#[test]
fn homework_reminds_those_who_have_it_left_and_ends_by_the_calendar() {
    let server = Server::start();
    let (event, host, [ann, bob, cy]) = event(&server, HOMEWORK, ["Ann", "Bob", "Cy"]);
    host.act(&event, "start", &[]);
    let reviews = [(); 2].map(|()| crack(&server, &ann, &event));
    let unfinished = table_at(&bob, &event);
    assert!(cy.get(&format!("{event}/calendar.ics")).html.contains("BEGIN:VEVENT"));

    let is_reminded = [&ann, &bob, &cy].map(|pupil| pupil.get("/").fact("reminder").is_some());
    assert_eq!(is_reminded, [false, true, true]);
    pass_days(&server, 8);
    eventually("it is over", || (host.get(&event).fact("stage")? == "over").then_some(()));
    assert_eq!(bob.get(&unfinished).phase(), "over");
    assert_eq!(cy.get("/games").fact("reminder"), None);
    assert_eq!(standings(&cy.get(&event)), ["1 Ann", "2 Bob", "2 Cy"]);
    assert_eq!(host.get(&reviews[0]).status, 200);
}

#[test]
fn a_lesson_goes_from_a_small_board_to_the_classic_one_with_one_joining() {
    let server = Server::start();
    let (event, host, [ann]) = event(&server, &[("pegs", "2"), ("colours", "3")], ["Ann"]);
    let classic = [("round", "3"), ("pegs", "4"), ("colours", "6")];
    ann.ask(&event, "rules", &classic).refused(403, "Only the host");
    host.ask(&event, "rules", &[("round", "2"), ("pegs", "99")]).refused(422, "99");
    assert_eq!(host.ask(&event, "rules", &classic).status, 303);
    assert!(ann.get(&event).says("From round 3"));
    let mut lengths = Vec::new();
    for fields in [&[][..], &[("pegs", "3")], &[]] {
        host.act(&event, "start", fields);
        lengths.push(secret(&server, &table_at(&ann, &event)).len());
        host.act(&event, "stop", &[]);
    }
    assert_eq!(lengths, [2, 3, 4]);
    host.ask(&event, "rules", &[("round", "1"), ("pegs", "5")]).refused(409, "has not begun");

    let sequel = host.ask(&event, "again", &[]).location();
    assert!(host.get(&sequel).says("From round 3"));
}

#[test]
fn the_projector_compares_the_classs_opening_with_the_best_and_can_show_it_large() {
    let server = Server::start();
    let (event, host, [ann]) = event(&server, &[], ["Ann"]);
    host.act(&event, "start", &[]);
    play(&ann, &table_at(&ann, &event), "1111");
    host.act(&event, "stop", &[]);
    let screen = eventually("the best opening is known", || {
        Some(host.get(&format!("{event}/screen"))).filter(|page| page.facts("split").len() == 2)
    });
    assert_eq!(screen.facts("most"), ["625", "276"]);
    assert_eq!(host.get(&screen.link("/solver/compare")).facts("split"), screen.facts("split"));
}
