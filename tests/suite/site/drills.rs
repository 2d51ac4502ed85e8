//! Drills, and the skill on the record. The schedule is tested beside its code.

use super::codes::solo;
use crate::contests::{make_every_secret, play};
use crate::support::{Server, eventually};

#[test]
fn a_marked_guess_comes_back_the_next_day_as_a_puzzle_that_anyone_can_try() {
    let mut server = Server::start();
    let ann = server.browser();
    let friend = server.browser();
    let table = solo(&ann, &[]);
    make_every_secret(&mut server, "1444");
    let review = play(&ann, &table, "1445 1446 1441 1442 1443 1123 1444").link("/r/");
    assert_eq!(ann.get(&review).facts("drill").last().unwrap(), "6");
    assert_eq!(friend.get(&review).fact("drill"), None);
    let page = ann.get("/drills");
    let drill = page.select("#later a", "href").pop().unwrap();
    assert_eq!(
        (page.fact("due"), page.texts("#later strong").pop().unwrap()),
        (None, "One code fits: find it".into())
    );

    server.database().execute("UPDATE drills SET due = date(due, '-1 day')", []).unwrap();
    let due: usize = ann.get("/drills").fact("due").unwrap().parse().unwrap();
    assert!(ann.get("/").says(&format!("{due} drills are due")));
    assert_eq!(ann.get("/drills/next").location(), ann.get("/drills").link("/drills/codebreaker/"));
    assert_eq!(
        friend.get(&drill).facts("row"),
        ["1445=3,0", "1446=3,0", "1441=3,0", "1442=3,0", "1443=3,0"]
    );
    let wrong = friend.post(&drill, &[("move", "1443")]);
    assert!(wrong.fact("right").unwrap() == "false" && wrong.says("Row 5 ruled this guess out"));
    assert_eq!(
        ann.post(&drill, &[("move", "14")])
            .refused(422, "has 4 pegs")
            .select("[name=move]", "value"),
        ["14"]
    );
    let right = ann.post(&drill, &[("move", "RYYY")]);
    assert!(right.fact("right").unwrap() == "true" && right.says("It comes back on"));
    assert_eq!(ann.get("/drills").fact("due").unwrap(), (due - 1).to_string());
}

#[test]
fn an_assessment_takes_the_stored_review_and_works_nothing_out_again() {
    let mut server = Server::start();
    let ann = server.browser();
    let table = solo(&ann, &[]);
    make_every_secret(&mut server, "1444");
    play(&ann, &table, "1445 1444");
    let lost = |server: &Server| {
        let read = || {
            server
                .database()
                .query_row("SELECT lost FROM participants", [], |row| row.get::<_, Option<f64>>(0))
        };
        eventually("it is assessed", || read().unwrap())
    };
    assert!(lost(&server) < 1.0);
    server.terminate();
    let forge = "UPDATE analyses
                 SET content = CAST(json_set(CAST(content AS TEXT), '$.skill.lost', 7.0) AS BLOB)
                 WHERE game IS NOT NULL;
                 UPDATE participants SET lost = NULL;
                 INSERT INTO unassessed SELECT id, TRUE FROM games";
    server.database().execute_batch(forge).unwrap();
    server.restart();
    assert_eq!(lost(&server), 7.0);
}

#[test]
fn a_guess_as_good_as_the_best_is_right_and_a_new_player_gets_made_up_drills() {
    let server = Server::start();
    let visitor = server.browser();
    let is_right = |guess| {
        visitor
            .post("/drills/codebreaker/4x6-best-1235.3.0-1236.3.0", &[("move", guess)])
            .fact("right")
            .unwrap()
    };
    assert_eq!([is_right("1231"), is_right("1112")], ["false", "true"]);

    assert_eq!(visitor.get("/drills").select(".lines a", "href").len(), 3);
    assert!(!visitor.get(&visitor.get("/drills/next").location()).facts("row").is_empty());
    for nothing in
        ["codebreaker/4x6-fit-1111.1.0-1111.2.0", "codebreaker/x", "hex/4x6-best", "chess/e4"]
    {
        assert_eq!(visitor.get(&format!("/drills/{nothing}")).status, 404);
    }
}

#[test]
fn the_record_shows_average_guesses_guesses_wasted_and_their_trend() {
    let mut server = Server::start();
    let ann = server.browser();
    let games = [[("1", "1111 1111 5134"); 5], [("1", "1123 5134"); 5]].concat();
    for (help, guesses) in games.into_iter().chain([("3", "5134")]) {
        let table = solo(&ann, &[("help", help)]);
        make_every_secret(&mut server, "5134");
        play(&ann, &table, guesses);
    }
    let page = ann.get("/record");
    assert_eq!(page.texts("[data-average-guesses]"), ["2.5"], "practice is left out");
    let changes = page.texts(".change");
    assert!(
        changes[0] == "3.0 → 2.0" && changes[1].starts_with("1.") && changes[1].contains("→ 0."),
        "{changes:?}"
    );
    assert!(
        page.says("You are playing better") && page.select(".trend rect", "height").len() == 10
    );
}
