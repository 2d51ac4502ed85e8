//! What the host of a class needs: everyone's results, every game, and pupils' places back.

use super::{event, make_every_secret, play, standings, table_at};
use crate::lobby::with_handle;
use crate::site::codes::secret;
use crate::support::{Browser, Server};

#[test]
fn the_host_has_every_entrant_every_finished_game_and_every_earlier_round() {
    let server = Server::start();
    let names: [_; 12] = std::array::from_fn(|number| format!("Pupil {number}"));
    let (event, host, class) = event(&server, &[], names.each_ref().map(String::as_str));
    let mut codes = Vec::new();
    for round in 1..=3 {
        host.act(&event, "start", &[]);
        codes.push(secret(&server, &table_at(&class[0], &event)));
        for pupil in &class[round - 1..] {
            play(pupil, &table_at(pupil, &event), &codes[round - 1]);
        }
        if round < 3 {
            host.act(&event, "stop", &[]);
        }
    }
    assert_eq!(standings(&host.get(&event)).len(), 12);
    let crosstable = format!("{event}/crosstable");
    class[0].get(&crosstable).refused(403, "Only the host");
    let reviews = host.get(&crosstable).select("tbody a", "href");
    assert_eq!(reviews.len(), 2 * 12, "and none of the running round");
    assert!(reviews.iter().all(|review| host.get(review).status == 200));
    let shown =
        [1, 2, 3].map(|round| host.get(&format!("{event}/screen?round={round}")).fact("secret"));
    assert_eq!(shown, [Some(codes[0].clone()), Some(codes[1].clone()), None]);

    class[0].get(&format!("{event}/moves.csv")).refused(403, "Only the host");
    let file = host.get(&format!("{event}/moves.csv")).html;
    let lines: Vec<_> = file.lines().collect();
    assert_eq!(lines[0], "\u{FEFF}round,name,opponent,move,guess,right_place,wrong_place");
    assert_eq!((lines[1], lines.len()), (&*format!("1,Pupil 0,,1,{},4,0", codes[0]), 1 + 12 + 11));
}

#[test]
fn without_luck_the_pupil_who_wasted_least_is_first_among_those_who_cracked_as_many() {
    let mut server = Server::start();
    let (event, host, [lucky, sound, idle]) =
        event(&server, &[("rounds", "2")], ["Lucky", "Sound", "Idle"]);
    for round in 1..=2 {
        host.act(&event, "start", &[]);
        make_every_secret(&mut server, "5134");
        play(&lucky, &table_at(&lucky, &event), "1111 5134");
        play(&sound, &table_at(&sound, &event), "1123 1534 5134");
        if round == 1 {
            play(&idle, &table_at(&idle, &event), "1123 1534 5134");
        }
        host.act(&event, "stop", &[]);
    }
    assert_eq!(standings(&host.get(&event)), ["1 Lucky", "2 Sound", "3 Idle"]);
    for page in ["", "/screen"] {
        let by_skill = host.get(&format!("{event}{page}?by=skill"));
        assert_eq!(standings(&by_skill), ["1 Sound", "2 Lucky", "3 Idle"]);
    }
}

#[test]
fn a_pupil_who_lost_their_cookie_signed_in_or_was_removed_gets_their_place_back() {
    let server = Server::start();
    let (event, host, [ann, bob, cy]) = event(&server, &[], ["Ann", "Bob", "Cy"]);
    host.act(&event, "start", &[]);
    for pupil in [&ann, &bob, &cy] {
        let table = table_at(pupil, &event);
        play(pupil, &table, &secret(&server, &table));
    }
    host.act(&event, "stop", &[]);
    host.ask(&event, "door", &[("door", "closed")]).location();
    let own_points = |pupil: &Browser| pupil.get(&event).select("[data-you]", "data-points");

    ann.forget_cookie("nopeek");
    let impostor = server.browser();
    let number = ann.act(&event, "claim", &[("name", "ann")]).fact("claim").unwrap();
    impostor.act(&event, "claim", &[("name", "Ann")]);
    assert!(
        host.get(&event).facts("claim").contains(&number)
            && cy.get(&event).facts("claim").is_empty()
    );
    cy.ask(&event, "admit", &[("name", "Ann")]).refused(403, "Only the host");
    host.ask(&event, "admit", &[("name", "Ann")]).refused(409, "Several ask");
    for _ in 0..2 {
        host.act(&event, "admit", &[("name", "Ann"), ("number", &number)]);
    }
    assert_eq!((own_points(&ann), own_points(&impostor)), (vec!["10".into()], vec![]));

    host.ask(&event, "door", &[("door", "open")]).location();
    bob.post(&with_handle(&server, "Robert").sign_in_link(), &[]).location();
    let taken = bob.ask(&event, "join", &[("name", "Bob")]).refused(409, "name is taken");
    assert!(taken.says("I am Bob: ask for my place back"));
    bob.act(&event, "join", &[("name", "Bob 2")]);
    bob.act(&event, "claim", &[("name", "Bob")]);
    host.act(&event, "admit", &[("name", "Bob")]);
    assert_eq!(own_points(&bob), ["10"]);

    host.ask(&event, "remove", &[("name", "Cy")]).location();
    assert_eq!(standings(&ann.get(&event)), ["1 Ann", "1 Bob"]);
    host.act(&event, "admit", &[("name", "Cy")]);
    assert_eq!(own_points(&cy), ["10"]);
}

#[test]
fn a_pupil_who_has_finished_the_running_round_finds_their_board_on_a_new_device() {
    let server = Server::start();
    let (event, host, [ann, _]) = event(&server, &[], ["Ann", "Bob"]);
    host.act(&event, "start", &[]);
    let table = table_at(&ann, &event);
    play(&ann, &table, &secret(&server, &table));
    let new = server.browser();
    new.act(&event, "claim", &[("name", "Ann")]);
    host.act(&event, "admit", &[("name", "Ann")]);
    assert_eq!(new.get(&table_at(&new, &event)).facts("row").len(), 1);
}
