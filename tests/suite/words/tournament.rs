//! Challenges and overtime at a table.

use super::Room;
use crate::support::{Server, eventually};

const RACKS: [&str; 2] = ["ACHNORT", "EEGISTX"];

#[test]
fn a_bluff_is_previewed_like_a_word_and_comes_off_when_it_is_challenged() {
    let mut server = Server::start();
    let room = Room::new(&mut server, &[("challenge", "five")], RACKS);
    assert!(room.draft(&[("word", "8F norh")]).says("Play NORH for 14"));
    room.play(&["8F NORH"]);
    assert!(room.bob.get(&room.table).says("Challenge NORH"));
    let page = room.play(&["challenge"]);
    assert!(page.says("NORH was challenged and came off") && page.is_your_turn());
    assert_eq!((page.facts("score"), page.facts("bag")), (vec!["0".into(); 2], vec!["86".into()]));
    room.bob
        .ask(&room.table, "move", &[("move", "challenge")])
        .refused(422, "no play that can be challenged");

    room.play(&["8H EXIT"]);
    assert!(room.bob.get("/words/book").facts("word").is_empty());
    server.restart_on(&server.address());
    assert_eq!(room.play(&["challenge"]).facts("score"), ["0", "27"]);
    assert_eq!(room.bob.get("/words/book").facts("word"), ["EXIT"]);

    room.play(&["pass"]);
    let review = room.ann.act(&room.table, "resign", &[]).link("/r/");
    let gcg = room.ann.get(&format!("{review}?format=gcg")).html;
    assert!(gcg.contains(">Ann: ACHNORT -- -14 0") && gcg.contains("(challenge) +5 27"), "{gcg}");
    assert_eq!(room.ann.get(&format!("{review}?turn=4")).texts("h1"), ["Move 3: Ann"]);
}

#[test]
fn the_tournament_preset_has_overtime_that_outlasts_a_restart_and_a_robot_that_challenges() {
    let mut server = Server::start();
    let ann = server.browser();
    let table = ann.open("words", "solo", &[("preset", "tournament"), ("level", "1")]);
    let rules = &server.deal(&table)["rules"];
    assert!(
        rules["clock"]["minutes"] == 25
            && rules["challenge"] == "five_per_word"
            && rules["overtime"] == true
    );
    super::stack(&mut server, &table, &RACKS);
    server.skip(26 * 60 + 10);
    eventually("two minutes are charged", || {
        (ann.get(&table).facts("score")[0] == "-20").then_some(())
    });
    server.restart();
    ann.act(&table, "move", &[("move", "8F NORH")]);
    let page = eventually("the robot has moved", || {
        Some(ann.get(&table)).filter(|page| page.is_your_turn())
    });
    assert!(page.says("NORH was challenged and came off") && page.facts("score")[0] == "-20");
    let review = ann.act(&table, "resign", &[]).link("/r/");
    assert!(ann.get(&format!("{review}?format=gcg")).html.contains("(time) -20 -20"));
}

#[test]
fn a_challenge_is_answered_by_its_own_outcome_and_not_by_an_old_notice() {
    let mut server = Server::start();
    let room = Room::new(&mut server, &[("check", "five")], RACKS);
    room.play(&["8F NORH", "challenge"]);
    assert!(room.ann.get(&room.table).notice().contains("NORH"));
    let page = room.play(&["8H EXIT", "challenge"]);
    assert_eq!(page.notice(), "");
    assert!(page.texts("#words-preview").concat().contains("stands"));
}

#[test]
fn a_bluff_that_stands_is_the_best_word_on_no_page() {
    let mut server = Server::start();
    let room = Room::new(&mut server, &[("check", "single")], RACKS);
    room.play(&["8B TRONHCA", "H7 TAX"]);
    let table = room.bob.act(&room.table, "resign", &[]);
    let review = table.link("/r/");
    let gcg = room.ann.get(&format!("{review}?format=gcg")).html;
    let uploaded = room.ann.post("/words/import", &[("gcg", &gcg)]).location();
    let reviews = [review, uploaded].map(|path| {
        eventually("it is reviewed", || {
            Some(room.ann.get(&path)).filter(|it| it.says("Best word:"))
        })
    });
    for page in reviews.iter().chain([&table]) {
        assert!(page.says("Best word: TAX") && !page.says("Best word: TRONHCA"));
    }
    assert!(!room.ann.get("/record").says("TRONHCA"));
}

#[test]
fn the_clubs_challenge_rules_say_what_is_at_stake_and_whose_points_change() {
    for (rule, stake, news, scores) in [
        ("five_per_word", "its player gets 15 points", "stands: 15 points more", ["14", "54"]),
        ("lose_ten", "you lose 10 points", "Ann challenged a good play, and lost 10", ["4", "39"]),
    ] {
        let mut server = Server::start();
        let room = Room::new(&mut server, &[("check", rule)], RACKS);
        room.play(&["8F HORN", "9F EX"]);
        assert!(room.ann.get(&room.table).says(stake), "{rule}");
        let page = room.play(&["challenge"]);
        assert!(page.says(news) && page.is_your_turn(), "{rule}");
        server.restart_on(&server.address());
        assert_eq!(room.bob.get(&room.table).facts("score"), scores);
    }
}
