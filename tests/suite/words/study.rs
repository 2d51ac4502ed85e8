//! What looking ahead adds to a review, and the drills that come of it.

use super::review::{short_game, upload};
use super::run;
use crate::support::{Server, eventually};

/// Robots played it. Only the racks of its last moves are written.
const ENDGAME: &str = include_str!("../../data/word-endgame.gcg");

#[test]
fn a_missed_bingo_is_named_as_costly_and_comes_back_as_a_drill() {
    let mut server = Server::start();
    let (room, path) = short_game(&mut server);
    let page = eventually("the study", || {
        Some(room.ann.get(&path)).filter(|page| page.fact("pending").is_none())
    });
    assert_eq!(page.facts("costly")[0], "1");
    let place = |part: &str| page.html.find(part).unwrap();
    assert!(
        ["data-brilliance", "words-card", "data-turning-point", "words-sheet"]
            .map(place)
            .is_sorted()
    );
    let stored = "SELECT count(*) FROM analyses WHERE key LIKE 'words study%'";
    assert_eq!(server.database().query_row(stored, [], |row| row.get(0)), Ok(1));

    let drill = room.ann.get("/drills").link("/drills/words/bingo");
    let answer = |word| server.browser().post(&drill, &[("word", word)]);
    assert_eq!(
        [answer("8H wording"), answer("8H word")].map(|page| page.fact("right").unwrap()),
        ["true", "false"]
    );
    answer("8H wrongd").refused(422, "not in the word list");
    assert_eq!(server.browser().post(&drill, &[("shuffle", "1")]).fact("right"), None);
    assert_eq!(room.ann.get("/drills/words/bingo_en_15_A_0").status, 404);
}

#[test]
fn the_right_endgame_is_stepped_through_and_a_few_racks_give_no_ring() {
    let server = Server::start();
    let visitor = server.browser();
    let path = upload(&visitor, ENDGAME.as_bytes()).location();
    let page = eventually("the study", || {
        Some(visitor.get(&path)).filter(|page| page.fact("pending").is_none())
    });
    assert!(
        page.says("Too few turns could be rated")
            && page.select(".words-rings svg", "viewBox").is_empty()
    );
    let first = visitor.get(&page.link("step=1"));
    assert!(first.says("With the best play by both") && !first.says("before it could prove"));
    let sum = first.texts(".words-sheet li:not([data-scores]) b");
    let scores = first.facts("scores");
    let total = |scores: &str| scores.split('/').map(|it| it.parse::<i32>().unwrap()).sum::<i32>();
    let added: i32 = sum.iter().map(|it| it.replace('−', "-").parse::<i32>().unwrap()).sum();
    assert_eq!(total(&scores[0]) + added, total(&scores[1]));
    let second = visitor.get(&first.select("[rel=next]", "href")[0]);
    assert_ne!(first.facts("rack"), second.facts("rack"));
    assert_eq!(visitor.get(&page.link("step=1").replace("step=1", "step=99")).status, 404);
}

#[test]
fn a_move_that_gave_up_points_and_was_best_says_only_that_and_a_blank_is_called_one() {
    let server = Server::start();
    let visitor = server.browser();
    let path = upload(
        &visitor,
        b">a: IQUUVW? 8G QI +22 22\n>b: AEHSTUV - +0 0\n>a: UUVVWW? -UUVVWW +0 22",
    )
    .location();
    let page = eventually("the study", || {
        Some(visitor.get(&format!("{path}&turn=3"))).filter(|page| page.fact("win").is_some())
    });
    assert_eq!(page.texts(".words-rating"), ["Best choice"]);
    assert!(page.says("nothing clearly better") && page.fact("rating").is_some());
    assert!(visitor.get(&format!("{path}&turn=1")).says("UUVW and a blank"));
    assert!(!page.texts("main").concat().contains('?'));
}

#[test]
fn an_endgame_drill_is_right_only_if_the_move_keeps_the_win() {
    let reference = include_str!("../../data/word-endgames.jsonl").lines().next().unwrap();
    let cgp = serde_json::from_str::<serde_json::Value>(reference).unwrap()["cgp"]
        .as_str()
        .unwrap()
        .to_owned();
    let solved: serde_json::Value =
        serde_json::from_slice(&run(&["endgame", "--json", &cgp], b"").stdout).unwrap();
    let server = Server::start();
    let drill = format!(
        "/drills/words/endgame_en_{}_CEJO_-4",
        cgp.split(' ').next().unwrap().replace('/', ".")
    );
    let answer = |word| server.browser().post(&drill, &[("word", word)]);
    let right = answer(solved["line"][0].as_str().unwrap());
    assert!(right.fact("right").unwrap() == "true" && right.says("a win by 1"));
    let wrong = answer("15G ODE");
    assert!(wrong.fact("right").unwrap() == "false" && wrong.says("After this move it is a loss"));
}

#[test]
fn a_non_word_is_never_praised_and_a_moves_page_has_one_board() {
    let server = Server::start();
    let visitor = server.browser();
    let game = b">a: DGINORW 8D WORDNIG +84 84\n>b: AEINRST 9H AT +7 7";
    let path = upload(&visitor, game).location();
    let studied = |query: &str| {
        let page = || visitor.get(&format!("{path}{query}"));
        eventually("the study", || Some(page()).filter(|page| page.fact("pending").is_none()))
    };
    let review = studied("");
    assert_eq!(review.facts("verdict"), ["phony", "costly"]);
    assert_eq!(review.texts(".words-ratings .words-rating"), ["Costly", "Not in the list"]);
    assert!(review.fact("choices").unwrap().parse::<i32>().unwrap() > 5);

    let phony = studied("&turn=1");
    assert!(phony.says("with words of our list") && !phony.says("Nothing on this rack"));
    let shown = studied("&turn=2&shown=best");
    for page in [&phony, &studied("&turn=2"), &shown] {
        assert_eq!(page.select(".words-board", "class").len(), 1);
    }
    assert!(shown.select(".words-board svg", "aria-label")[0].contains(&shown.facts("best")[0]));
}
