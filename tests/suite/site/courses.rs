//! Each game's course, and its endless puzzles.

use crate::support::Server;

const GAMES: [&str; 3] = ["codebreaker", "words", "hex"];

#[test]
fn each_game_has_six_to_ten_lessons_in_every_language_and_a_mistyped_move_is_no_answer() {
    let server = Server::start();
    let ann = server.browser();
    for game in GAMES {
        let course = ann.get(&ann.get("/learn").link(&format!("/learn/{game}")));
        let lessons = course.select("ol.lines a", "href");
        assert!((6..=10).contains(&lessons.len()), "{game}");
        for lesson in &lessons {
            let text = |language| {
                ann.with_header("accept-language", language).get(lesson).texts(".lesson-text")
            };
            let texts = ["en", "nb", "sv", "da"].map(text);
            assert!(texts[1..].iter().all(|text| *text != texts[0]), "{lesson}");
            let refused = ann.post(lesson, &[("move", "z99")]);
            assert_eq!((refused.status, refused.fact("right")), (422, None), "{lesson}");
        }
    }
    assert_eq!(ann.get("/learn/hex/nothing").status, 404);
}

#[test]
fn a_wrong_move_is_told_why_and_a_right_one_is_remembered_on_another_device() {
    let server = Server::start();
    let ann = server.browser();
    let lesson = "/learn/codebreaker/white-keys";
    let wrong = ann.post(lesson, &[("move", "13")]);
    assert!(wrong.fact("right").unwrap() == "false" && wrong.says("Row 1"));
    assert!(ann.get("/learn/codebreaker").facts("done").is_empty());
    let right = ann.post(lesson, &[("move", "21")]);
    assert_eq!(right.link("/learn/codebreaker/b"), "/learn/codebreaker/black-keys");
    assert!(ann.second_device().get("/learn").says("1 of 8 lessons done"));

    let uneven = ann.post("/learn/codebreaker/cannot-win", &[("move", "1231")]);
    assert_eq!(
        (uneven.fact("right").unwrap(), uneven.facts("most")),
        ("false".into(), vec!["3".into()])
    );
    assert!(!ann.post("/learn/codebreaker/cannot-win", &[("move", "1111")]).says("ruled"));
}

#[test]
fn endless_puzzles_are_of_the_game_that_was_asked_for_and_follow_the_players_level() {
    let server = Server::start();
    let ann = server.browser();
    let next = |game| ann.get(&format!("/drills/next?game={game}")).location();
    for game in GAMES {
        let puzzle = next(game);
        assert!(puzzle.starts_with(&format!("/drills/{game}/")), "{puzzle}");
        assert_eq!(ann.get(&puzzle).fact("level").unwrap(), "1");
    }
    for (position, code) in [("12.0.0", "33"), ("12.0.2", "21"), ("13.0.2", "31")] {
        ann.post(&format!("/drills/codebreaker/2x3-fit-{position}?level=1"), &[("move", code)]);
    }
    assert!(next("codebreaker").ends_with("?level=2") && next("hex").ends_with("?level=1"));

    ann.open("hex", "solo", &[]);
    assert!(ann.get("/drills/next").location().starts_with("/drills/hex/"));
}

#[test]
fn the_solver_compares_two_guesses_and_names_one_that_is_no_code() {
    let server = Server::start();
    let ann = server.browser();
    let page = ann.get("/solver?split=1111&split=1122");
    assert_eq!(page.facts("most"), ["625", "256"]);
    assert_eq!(ann.get("/solver?row=1111%3D0,0&split=2222").facts("most"), ["256"]);
    let refused = ann.get("/solver?split=1111&split=12");
    assert_eq!(refused.status, 422);
    assert_eq!(refused.select("[name=split]", "value"), ["1111", "12"]);
}
