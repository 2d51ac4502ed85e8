//! What happens on a real evening: people come late, leave, stay away and vanish.

use super::{TINY_HEX, Tournament};
use crate::contests::table_at;
use crate::lobby::{Form, begin, with_handle};
use crate::site::codes::{guess, secret};
use crate::support::{Server, eventually};

const SWISS: Form = &[("format", "swiss"), ("rounds", "5")];

fn names_in(swiss: &Tournament) -> Vec<String> {
    let pairings = swiss.pairings("").into_iter();
    let mut names: Vec<_> = pairings.flat_map(|it| [Some(it.first), it.second]).flatten().collect();
    names.sort();
    names
}

#[test]
fn a_latecomer_is_paired_next_and_those_who_rest_or_leave_are_not() {
    let server = Server::start();
    let mut swiss = Tournament::open(&server, &[TINY_HEX, SWISS], 4);
    let path = &swiss.path.clone();
    let first_round = swiss.start();
    swiss.join(server.browser(), "Ed");
    assert_eq!(swiss.player("Ed").get(&format!("{path}/play")).location(), *path);
    swiss.player("Ann").act(path, "withdraw", &[("rounds", "1")]);
    let bob = swiss.entrant("Bob");
    swiss.player("Cy").ask(path, "withdraw", &[("entrant", &bob)]).refused(403, "Only the host");
    swiss.host.act(path, "withdraw", &[("entrant", &bob)]);
    first_round.iter().for_each(|pairing| swiss.play(pairing));
    let bobs_points = swiss.fact_of("Bob", "points");

    swiss.start().iter().for_each(|pairing| swiss.play(pairing));
    assert_eq!(names_in(&swiss), ["Cy", "Di", "Ed"]);
    swiss.start().iter().for_each(|pairing| swiss.play(pairing));
    assert_eq!(names_in(&swiss), ["Ann", "Cy", "Di", "Ed"]);
    assert_eq!(swiss.fact_of("Bob", "points"), bobs_points);
    swiss.player("Bob").act(path, "join", &[]);
    swiss.start().iter().for_each(|pairing| swiss.play(pairing));
    assert_eq!(names_in(&swiss).len(), 5);
    swiss.host.ask(path, "finish", &[]).location();
    assert_eq!(swiss.stage(), "over");
}

#[test]
fn a_round_robin_has_room_for_a_latecomer_only_in_place_of_its_bye() {
    let server = Server::start();
    let mut event = Tournament::open(&server, &[TINY_HEX, &[("format", "round_robin")]], 3);
    event.play(&event.start()[0]);
    event.join(server.browser(), "Di");
    server.browser().ask(&event.path, "join", &[("name", "Ed")]).refused(409, "no free place");
    assert_eq!(event.start().len(), 2);
}

#[test]
fn a_no_show_loses_in_every_game_and_two_of_them_both_do() {
    let mut server = Server::start();
    let events = ["hex", "words", "codebreaker"]
        .map(|game| Tournament::open(&server, &[&[("game", game)], SWISS], 4));
    let rounds = events.each_ref().map(Tournament::start);
    let mut tables = Vec::new();
    for (swiss, pairings) in events.iter().zip(&rounds) {
        let table = swiss.table(&pairings[0]);
        let present = swiss.sides(&pairings[0])[1];
        if present.get(&table).is_your_turn() {
            present.act(&table, "move", &[("move", "1123")]);
        }
        tables.push(table);
    }
    server.skip(301);
    for ((swiss, pairings), table) in events.iter().zip(&rounds).zip(&tables) {
        eventually("the round is over", || (swiss.stage() == "between").then_some(()));
        assert_eq!(swiss.points(pairings[0].names()), ["0", "1"]);
        assert_eq!(swiss.points(pairings[1].names()), ["0", "0"]);
        let [absent, present] = swiss.sides(&pairings[0]);
        assert_eq!(present.get(table).facts("winner"), [pairings[0].names()[1]]);
        assert!(absent.get("/games").says("Lost by forfeit"));
    }
    assert_eq!(events[1].fact_of(&rounds[1][0].first, "spread"), "-50");
}

#[test]
fn the_results_of_a_deleted_a_banned_and_a_removed_player_stand() {
    let server = Server::start();
    let swiss = Tournament::open(&server, &[TINY_HEX, SWISS], 6);
    let path = &swiss.path;
    swiss.start().iter().for_each(|it| swiss.play_at(&swiss.table(it), it, true));
    let winners: Vec<_> = swiss.pairings("").into_iter().map(|it| it.first).collect();
    let losers: Vec<_> = swiss.pairings("").into_iter().filter_map(|it| it.second).collect();
    swiss.player(&winners[0]).post("/record/delete", &[]).location();
    let admin = server.admin();
    let banned = admin.get(&format!("/admin/find?q={}", winners[1])).link("/admin/players/");
    admin.ask(&banned, "ban", &[]).location();
    swiss.host.ask(path, "remove", &[("name", &winners[2])]).location();
    for loser in &losers {
        assert_eq!(["points", "buchholz"].map(|fact| swiss.fact_of(loser, fact)), ["0", "1"]);
    }
    assert_eq!([swiss.fact_of("", "points"), swiss.fact_of(&winners[1], "points")], ["1", "1"]);
    for page in ["", "/pairings", "/crosstable", "/screen"] {
        let text = server.browser().get(&format!("{path}{page}")).texts("bdi");
        assert!(!text.contains(&winners[0]) && !text.contains(&winners[2]), "{page}");
    }

    let pairing = &swiss.start()[0];
    assert_eq!(names_in(&swiss).len(), 3);
    swiss.sides(pairing)[0].post("/record/delete", &[]).location();
    assert_eq!(
        (swiss.fact_of(pairing.names()[1], "points"), swiss.stage()),
        ("1".into(), "between".into())
    );
}

#[test]
fn a_result_is_corrected_after_the_next_round_was_paired_and_that_round_stays() {
    let server = Server::start();
    let swiss = Tournament::open(&server, &[TINY_HEX, SWISS], 4);
    let first_round = swiss.start();
    first_round.iter().for_each(|it| swiss.play_at(&swiss.table(it), it, true));
    let second_round = swiss.start();
    let wrong = &first_round[0];
    let fields = [("pairing", wrong.id.as_str()), ("first", "0"), ("second", "1")];
    swiss.sides(wrong)[1].ask(&swiss.path, "result", &fields).refused(403, "Only the host");
    for _ in 0..2 {
        swiss.result(wrong, "0", "1").location();
        assert_eq!(swiss.points(wrong.names()), ["0", "1"]);
    }
    assert_eq!(swiss.pairings(""), second_round);

    let running = &second_round[0];
    let table = swiss.table(running);
    let before = swiss.points(running.names()).map(|points| points.parse::<u8>().unwrap());
    swiss.result(running, "1", "0").location();
    assert_eq!(swiss.sides(running)[0].get(&table).phase(), "over");
    assert_eq!(swiss.points(running.names()), [before[0] + 1, before[1]].map(|it| it.to_string()));
}

#[test]
fn with_its_host_deleted_any_entrant_starts_the_rounds_of_any_event() {
    let server = Server::start();
    for plan in [&[TINY_HEX, SWISS][..], &[]] {
        let event = Tournament::open(&server, plan, 2);
        let bob = event.player("Bob");
        bob.ask(&event.path, "start", &[]).refused(403, "Only the host");
        event.host.post("/record/delete", &[]).location();
        server.browser().ask(&event.path, "start", &[]).refused(403, "Only the host");
        assert_eq!(bob.get(&event.path).texts("#go"), ["Start round 1"]);
        bob.ask(&event.path, "start", &[]).location();
        table_at(event.player("Ann"), &event.path);
        bob.ask(&event.path, "remove", &[("name", "Ann")]).refused(403, "Only the host");
    }
}

#[test]
fn a_host_who_has_walked_away_is_outvoted_by_more_than_half_until_they_return() {
    let mut server = Server::start();
    let event = Tournament::open(&server, &[TINY_HEX, SWISS, &[("board", "on")]], 4);
    let path = &event.path;
    let pairings = event.start();
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| event.player(name));
    let enter = |index: usize| {
        ann.ask(
            path,
            "result",
            &[("pairing", &pairings[index].id), ("first", "1"), ("second", "0")],
        )
    };
    ann.ask(path, "go-on", &[]).refused(403, "last 10 minutes");
    server.skip(601);
    for voter in [ann, ann, bob] {
        voter.act(path, "go-on", &[]);
    }
    enter(0).refused(403, "Only the host");
    cy.act(path, "go-on", &[]);
    enter(0).location();
    enter(1).location();
    bob.act(path, "start", &[]);
    event.host.act(path, "stop", &[]);
    bob.ask(path, "start", &[]).refused(403, "Only the host");
}

#[test]
fn a_player_whose_phone_has_died_goes_on_with_their_game_on_another() {
    let server = Server::start();
    let swiss = Tournament::open(&server, &[TINY_HEX, SWISS], 2);
    let path = &swiss.path;
    let pairing = &swiss.start()[0];
    let table = swiss.table(pairing);
    let borrowed = server.browser();
    borrowed.act(path, "claim", &[("name", &pairing.first)]);
    assert!(!borrowed.get(&table).is_your_turn());
    swiss.host.act(path, "admit", &[("name", &pairing.first)]);
    assert_eq!(table_at(&borrowed, path), table);
    assert!(
        borrowed.get(&table).is_your_turn() && !swiss.sides(pairing)[0].get(&table).is_your_turn()
    );
    swiss.sides(pairing)[1]
        .ask(path, "claim", &[("name", &pairing.first)])
        .refused(409, "has a place");
}

#[test]
fn a_game_that_its_round_cuts_off_shows_the_timer_says_why_it_ended_and_is_rated() {
    let mut server = Server::start();
    let plan: Form = &[("game", "hex"), ("rated", "on"), ("seconds", "60")];
    let mut swiss = Tournament::open(&server, &[plan, SWISS], 0);
    for handle in ["Bob", "Cy"] {
        swiss.join(with_handle(&server, handle), handle);
    }
    let pairing = &swiss.start()[0];
    let table = swiss.table(pairing);
    begin(&server, &table, swiss.sides(pairing));
    let page = swiss.sides(pairing)[0].get(&table);
    assert!(page.fact("round-left").is_some() && page.fact("rated").is_some());

    server.skip(61);
    eventually("the round is over", || (swiss.stage() == "between").then_some(()));
    assert_eq!(swiss.points(pairing.names()), ["0", "1"]);
    let page = swiss.sides(pairing)[0].get(&table);
    assert!(page.says("had used more time") && !page.says("ran out of time"));
    assert!(server.browser().get("/p/Bob").fact("rating").is_some(), "stalling saves no rating");
    let review = swiss.host.get(&format!("{}/crosstable", swiss.path)).link("/r/");
    assert_eq!(swiss.host.get(&review).link("/e/"), swiss.path);
    let shared = server.browser().get(&review);
    assert!(shared.status == 200 && !shared.html.contains(&swiss.path[3..]));
}

#[test]
fn a_game_that_its_host_stops_is_not_rated() {
    let server = Server::start();
    let mut swiss = Tournament::open(&server, &[&[("game", "hex"), ("rated", "on")], SWISS], 0);
    for handle in ["Bob", "Cy"] {
        swiss.join(with_handle(&server, handle), handle);
    }
    let pairing = &swiss.start()[0];
    begin(&server, &swiss.table(pairing), swiss.sides(pairing));
    swiss.host.act(&swiss.path, "stop", &[]);
    assert_eq!(swiss.points(pairing.names()), ["0", "1"]);
    assert_eq!(server.browser().get("/p/Bob").fact("rating"), None);
}

#[test]
fn giving_up_after_a_perfect_guess_leads_nobody_without_luck() {
    let server = Server::start();
    let swiss = Tournament::open(&server, &[SWISS], 4);
    let pairings = swiss.start();
    for (pairing, gives_up) in pairings.iter().zip([true, false]) {
        let table = swiss.table(pairing);
        let code = secret(&server, &table);
        let opening = if code == "1123" { "1124" } else { "1123" };
        let [first, second] = swiss.sides(pairing);
        guess(first, &table, opening);
        guess(second, &table, opening);
        if gives_up {
            first.act(&table, "resign", &[]);
        } else {
            guess(first, &table, &code);
            guess(second, &table, &code);
        }
    }
    let by_skill = swiss.host.get(&format!("{}?by=skill", swiss.path));
    assert_eq!(by_skill.texts("[data-place] td:last-child")[2..], ["–", "–"]);
    assert!(pairings[1].names().contains(&&*by_skill.facts("name")[0]));
}

#[test]
fn the_last_entrant_of_an_event_with_no_host_corrects_a_slip_and_ends_it() {
    let server = Server::start();
    let mut swiss = Tournament::open(&server, &[TINY_HEX, SWISS, &[("board", "on")]], 2);
    let pairing = &swiss.start()[0];
    swiss.host.post("/record/delete", &[]).location();
    swiss.host = swiss.player("Ann").clone();
    swiss.result(pairing, "1", "0").location();
    swiss.result(pairing, "0", "1").location();
    assert_eq!(swiss.points(pairing.names()), ["0", "1"]);
    swiss.host.ask(&swiss.path, "finish", &[]).refused(403, "Only the host");
    swiss.player("Bob").act(&swiss.path, "withdraw", &[]);
    swiss.host.act(&swiss.path, "finish", &[]);
    assert_eq!(swiss.stage(), "over");
}
