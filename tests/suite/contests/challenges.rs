//! "Try my code".

use super::{make_every_secret, play, standings};
use crate::site::codes::{room, secret, solo, win_solo};
use crate::support::Server;

#[test]
fn whoever_opens_the_link_plays_the_same_secret_by_the_same_rules_and_then_sees_all_rows() {
    let mut server = Server::start();
    let ann = server.browser();
    let bob = server.browser();
    let table = solo(&ann, &[("colours", "5"), ("guesses", "7"), ("help", "0")]);
    make_every_secret(&mut server, "5134");
    ann.ask(&table, "challenge", &[("name", "Ann")]).refused(409, "Finish the game first");
    play(&ann, &table, "1111 1534 5134");
    bob.ask(&table, "challenge", &[("name", "Bob")]).refused(403, "your own solo game");
    let challenge = ann.ask(&table, "challenge", &[("name", "<Ann>")]).location();
    assert_eq!(
        ann.ask(&table, "challenge", &[("name", "Ann")]).location(),
        challenge,
        "a second tap"
    );

    let page = bob.get(&challenge);
    assert!(page.says("<Ann> dares you") && page.says("4 pegs, 5 colours, 7 guesses"));
    let kept = bob.ask(&challenge, "play", &[("name", &"b".repeat(30))]).refused(422, "at most 24");
    assert_eq!(kept.select("[name=name]", "value"), ["b".repeat(30)]);
    let own = bob.ask(&challenge, "play", &[("name", "Bob")]).location();
    assert_eq!(server.deal(&own), server.deal(&table));
    play(&bob, &own, "1123");
    server.restart();
    assert_eq!(bob.ask(&challenge, "play", &[]).location(), own);
    assert_eq!(
        play(&bob, &own, "5134").link("/c/").rsplit('/').next(),
        challenge.rsplit('/').next()
    );

    for player in [&ann, &bob] {
        let page = player.get(&challenge);
        assert_eq!(standings(&page), ["1 Bob", "2 <Ann>"]);
        assert_eq!(page.facts("row"), ["1123=1,1", "5134=4,0", "1111=1,0", "1534=2,2", "5134=4,0"]);
        assert!(
            page.texts(".amounts")
                .iter()
                .all(|figures| figures.contains("Guesses wasted: 0.") && figures.contains("Luck +"))
        );
        assert_eq!(player.get("/games").link("/c/"), challenge);
    }
    assert_eq!(bob.get("/").fact("streak").unwrap(), "0", "it is no part of the solo streak");
}

#[test]
fn an_older_game_becomes_a_challenge_from_its_review_and_outlasts_its_maker() {
    let server = Server::start();
    let ann = server.browser();
    let bob = server.browser();
    let end = win_solo(&server, &ann, &[]);
    let review = end.link("/r/");
    let code = end.fact("secret").unwrap();
    let action = ann.get(&review).select("form[action$=challenge]", "action").remove(0);
    bob.post(&action, &[]).refused(403, "your own solo game");
    let challenge = ann.post(&action, &[("name", "Ann")]).location();
    ann.post("/record/delete", &[]).location();
    assert!(!bob.get(&challenge).says("Ann"));
    assert_eq!(secret(&server, &bob.ask(&challenge, "play", &[]).location()), code);
}

#[test]
fn only_a_solo_game_of_codebreaker_becomes_a_challenge() {
    let server = Server::start();
    let (table, [ann, bob], _) = room(&server, &[]);
    bob.act(&table, "resign", &[]);
    let review = ann.act(&table, "resign", &[]).link("/r/");
    for game in [&table, &review, &ann.open("hex", "solo", &[])] {
        ann.ask(game, "challenge", &[]).refused(403, "solo game of Codebreaker");
    }
    ann.get("/c/0123").refused(404, "no such");
    ann.ask(&format!("/c/{}", "0".repeat(32)), "play", &[]).refused(404, "no such");
}

#[test]
fn a_review_link_leads_to_the_challenge_that_its_game_became_and_the_makers_page_follows() {
    let server = Server::start();
    let [ann, bob] = [(); 2].map(|()| server.browser());
    let table = solo(&ann, &[]);
    let code = secret(&server, &table);
    let review = play(&ann, &table, &code).link("/r/");
    let challenge = ann.ask(&table, "challenge", &[("name", "Ann")]).location();
    assert_eq!(bob.get(&review).location(), challenge);
    assert!(bob.get(&challenge).says("Play it first"));

    let own = bob.ask(&challenge, "play", &[("name", "Bob")]).location();
    let seen = ann.get(&challenge).select("#seen", "value").remove(0);
    let poll = format!("{challenge}/live?seen={seen}");
    std::thread::scope(|scope| {
        let update = scope.spawn(|| ann.with_header("hx-request", "true").get(&poll));
        play(&bob, &own, &code);
        assert!(update.join().unwrap().facts("name").contains(&"Bob".into()));
    });
    assert_eq!(bob.get(&review).status, 200);
}
