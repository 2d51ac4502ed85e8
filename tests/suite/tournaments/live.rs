//! Rounds at tables with clocks, in all three games.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Pairing, RED_WINS, TINY_HEX, Tournament};
use crate::contests::{standings, table_at};
use crate::lobby::{Form, begin, with_handle};
use crate::site::codes::{guess, miss, secret};
use crate::support::{Server, eventually};

const SWISS: Form = &[("format", "swiss")];

#[test]
fn a_swiss_seats_everyone_pairs_the_winners_and_leads_to_each_review() {
    let server = Server::start();
    let swiss = Tournament::open(&server, &[TINY_HEX, SWISS, &[("rounds", "3")]], 4);
    let path = &swiss.path;
    assert_eq!(server.browser().get(path).texts(".people li"), ["Ann", "Bob", "Cy", "Di"]);
    let mut met = HashSet::new();
    for round in 1..=3 {
        let pairings = swiss.start();
        swiss.host.ask(path, "start", &[]).refused(409, "still running");
        for pairing in &pairings {
            let [first, second] = swiss.sides(pairing);
            let table = table_at(first, path);
            assert_eq!(table_at(second, path), table);
            assert!(first.get(&table).is_your_turn() && !second.get(&table).is_your_turn());
            assert_eq!(first.get(&table).texts(".clocks li.awaited bdi"), [&*pairing.first]);
            assert!(met.insert(BTreeSet::from(pairing.names().map(String::from))));
            if round == 2 {
                let [one, other] = swiss.points(pairing.names());
                assert_eq!(one, other);
            }
            swiss.play(pairing);
        }
    }
    let page = swiss.host.get(path);
    assert_eq!(standings(&page), ["1 Ann", "2 Bob", "3 Cy", "4 Di"]);
    assert_eq!(page.facts("points"), ["3", "2", "1", "0"]);
    assert_eq!(page.facts("buchholz"), ["3", "4", "5", "6"]);
    assert!(page.texts("[data-place] td:last-child").iter().all(|cell| cell.ends_with('%')));
    swiss.host.ask(path, "start", &[]).refused(409, "event is over");

    let visitor = server.browser();
    let reviews = visitor.get(&format!("{path}/crosstable")).select("tbody a", "href");
    assert_eq!((reviews.len(), HashSet::<_>::from_iter(&reviews).len()), (12, 6));
    assert!(reviews.iter().all(|to| to.starts_with("/r/") && visitor.get(to).status == 200));
    let file = swiss.host.get(&format!("{path}/standings.csv")).html;
    let lines: Vec<_> = file.lines().collect();
    assert!(lines[0].contains("place,name,points,buchholz,chance_lost_a_move,round_1,opponent_1"));
    assert!(lines[1].starts_with("1,Ann,3,3,") && lines[4].starts_with("4,Di,0,6,"));
    let moves = swiss.host.get(&format!("{path}/moves.csv")).html;
    let anns = moves.lines().filter(|line| line.contains(",Ann,Di,"));
    assert_eq!(
        anns.map(|line| line.split(',').nth(3).unwrap()).collect::<Vec<_>>(),
        ["1", "2", "3"]
    );
}

#[test]
fn a_round_calls_its_players_from_any_page_until_they_have_come() {
    let server = Server::start();
    let swiss = Tournament::open(&server, &[TINY_HEX, SWISS], 2);
    let path = &swiss.path;
    let pairing = &swiss.start()[0];
    for player in swiss.sides(pairing) {
        let elsewhere = player.get("/how-to-play");
        assert_eq!(elsewhere.fact("round-due").unwrap(), path[3..]);
        assert_eq!(elsewhere.fact("waiting").unwrap(), "1");
        let poll = player.with_header("hx-request", "true").get(&format!("{path}/live"));
        assert_eq!(poll.header("hx-redirect"), format!("{path}/play"));
        assert!(player.get(path).html.contains(&format!("0;url={path}/play")));
        player.get(&table_at(player, path));
        assert_eq!(player.get("/how-to-play").fact("round-due"), None);
        assert!(!player.get(path).html.contains("0;url="), "the standings can be read mid-game");
    }
    let [first, _] = swiss.sides(pairing);
    first.ask(&swiss.table(pairing), "call-off", &[]).refused(403, "cannot be called off");
}

#[test]
fn codebreakers_guess_one_code_at_once_and_a_draw_is_half_a_point() {
    let server = Server::start();
    let swiss = Tournament::open(&server, &[SWISS, &[("rounds", "1")]], 5);
    let pairings = swiss.start();
    for (pairing, is_drawn) in pairings.iter().zip([true, false]) {
        let table = swiss.table(pairing);
        let code = secret(&server, &table);
        let [first, second] = swiss.sides(pairing);
        assert!(first.get(&table).is_your_turn() && second.get(&table).is_your_turn());
        guess(second, &table, &code);
        guess(first, &table, &if is_drawn { code } else { miss(&code) });
        second.ask(&table, "rematch", &[]).refused(403, "one game");
        assert_eq!(swiss.points(pairing.names()), if is_drawn { ["0.5"; 2] } else { ["0", "1"] });
    }
    let bye = swiss.pairings("").pop().unwrap();
    assert_eq!((bye.second, swiss.fact_of(&bye.first, "points")), (None, "1".into()));
    assert_eq!(swiss.stage(), "over");
}

#[test]
fn in_words_a_bye_and_a_resignation_are_worth_fifty_of_spread() {
    let server = Server::start();
    let swiss = Tournament::open(&server, &[&[("game", "words")], SWISS], 3);
    let pairing = &swiss.start()[0];
    let table = swiss.table(pairing);
    begin(&server, &table, swiss.sides(pairing));
    swiss.sides(pairing)[0].act(&table, "resign", &[]);
    let page = swiss.host.get(&format!("{}?by=skill", swiss.path));
    assert_eq!(page.texts("[data-place] td:last-child"), ["0", "0", "–"], "they only passed");
    let page = swiss.page();
    assert_eq!(
        (page.facts("place"), page.facts("spread")),
        (["1", "1", "3"].map(String::from).into(), ["50", "50", "-50"].map(String::from).into())
    );
    let moves = swiss.host.get(&format!("{}/moves.csv", swiss.path)).html;
    assert_eq!(moves.lines().filter(|line| line.ends_with(",pass,0")).count(), 2);
}

#[test]
fn only_games_between_two_handles_are_rated_and_never_one_that_a_player_did_not_come_to() {
    let mut server = Server::start();
    let plan: Form = &[("game", "hex"), ("format", "round_robin"), ("rated", "on")];
    let mut event = Tournament::open(&server, &[plan], 1);
    for handle in ["Bob", "Cy"] {
        event.join(with_handle(&server, handle), handle);
    }
    for _ in 0..3 {
        let pairing = &event.start()[0];
        let table = event.table(pairing);
        let [first, _] = event.sides(pairing);
        assert_eq!(first.get(&table).fact("rated").is_some(), !pairing.names().contains(&"Ann"));
        begin(&server, &table, event.sides(pairing));
        first.act(&table, "resign", &[]);
    }
    let ratings =
        |server: &Server| ["/p/Bob", "/p/Cy"].map(|it| server.browser().get(it).facts("rating"));
    let before = ratings(&server);
    assert!(before[0].len() == 1 && before[0] != before[1], "{before:?}");

    event.path = event.host.ask(&event.path, "again", &[]).location();
    for _ in 0..3 {
        event.start();
        server.skip(301);
        eventually("nobody has come", || (event.stage() != "running").then_some(()));
    }
    assert_eq!(ratings(&server), before);
}

#[test]
fn a_plan_that_cannot_be_honoured_is_refused_with_its_cause() {
    let server = Server::start();
    let host = server.browser();
    for (plan, cause) in [
        ("game=chess", "codebreaker, words, hex"),
        ("format=knockout", "same_deal, swiss, round_robin"),
        ("format=swiss&days=7", "Choose a league"),
        ("format=round_robin&days=91", "from 1 to 90"),
        ("format=round_robin&days=7&seconds=60", "not both"),
        ("format=round_robin&rounds=3", "follow from its entrants"),
        ("format=round_robin&days=7&game=hex&clock=5m", "off or count days"),
        ("board=on", "Only a Swiss or a round robin"),
        ("format=swiss&board=on&rated=on", "cannot be rated"),
        ("format=swiss&game=hex&size=3&rated=on", "fair options"),
        ("format=swiss&group=nothing", "no such group"),
    ] {
        let fields: Vec<_> = plan.split('&').filter_map(|field| field.split_once('=')).collect();
        host.post("/events", &fields).refused(422, cause);
    }
    let alone = Tournament::open(&server, &[SWISS], 1);
    alone.host.ask(&alone.path, "start", &[]).refused(409, "at least two");
}

#[test]
fn a_swiss_of_two_hundred_behind_one_address_loses_no_result_to_a_kill_in_each_round() {
    let mut server = Server::with(&[]);
    let swiss = Tournament::open(&server, &[TINY_HEX, SWISS, &[("clock", "60m")]], 200);
    let mut wins = HashMap::new();
    for round in 1..=3 {
        let pairings = swiss.start();
        let games: Vec<_> = pairings.iter().map(|it| (it, swiss.table(it))).collect();
        let finished = AtomicUsize::new(0);
        // A move may be cut off before or after its save, so each is sent until it has an answer.
        let play = |(pairing, table): &(&Pairing, String)| {
            for (cell, player) in RED_WINS.iter().zip(swiss.sides(pairing).iter().cycle()) {
                let send = || player.try_post(&format!("{table}/move"), &[("move", cell)]).ok();
                let status = eventually("the server is back", send).status;
                assert!(matches!(status, 303 | 409), "{status}");
            }
            finished.fetch_add(1, Ordering::Relaxed);
        };
        std::thread::scope(|scope| {
            for games in games.chunks(25) {
                scope.spawn(|| games.iter().for_each(play));
            }
            eventually("the round is under way", || {
                (finished.load(Ordering::Relaxed) >= 20 * round).then_some(())
            });
            server.restart();
        });
        assert_eq!(pairings.len(), 100);
        pairings.into_iter().for_each(|it| *wins.entry(it.first).or_insert(0) += 1);
    }
    let page = swiss.page();
    let lines: Vec<_> =
        page.select("[data-place]", "data-name").into_iter().zip(page.facts("points")).collect();
    assert_eq!((lines.len(), page.fact("stage").unwrap()), (200, "over".into()));
    for (name, points) in lines {
        assert_eq!(points, wins.get(&name).unwrap_or(&0).to_string(), "{name}");
    }
}
