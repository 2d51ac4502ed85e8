//! The inputs of a rack of duplicate, and the endless puzzles.

use crate::support::{Page, Server};

/// A top play of the position on `page`.
fn top_play(page: &Page) -> String {
    super::top_play(&page.fact("position").unwrap())
}

#[test]
fn a_draft_is_scored_and_only_the_play_that_was_shown_is_played() {
    let server = Server::start();
    let ann = server.browser();
    let table = &ann.post("/daily", &[("game", "words")]).location();
    let first = ann.get(table);
    let top = top_play(&first);
    let token = first.token();
    let send = |fields: &[(&str, &str)]| {
        ann.ask(table, "move", &[&[("token", token.as_str())], fields].concat())
    };

    let draft = send(&[("word", &top), ("show", "1")]);
    assert_eq!(draft.select("#words-confirm", "value"), [top.as_str()]);
    let changed = send(&[("word", &top[..top.len() - 1]), ("move", &top)]);
    assert_eq!(changed.fact("position"), first.fact("position"));
    assert_eq!(send(&[("word", &top), ("move", &top)]).status, 303);

    let second = ann.get(table);
    assert_ne!(second.fact("position"), first.fact("position"));
    assert!(second.says("You matched it!"));
}

#[test]
fn an_endless_puzzle_is_solved_by_its_top_play() {
    let server = Server::start();
    let ann = server.browser();
    let puzzle = ann.get("/drills/next?game=words").location();
    let page = ann.get(&puzzle);
    assert_eq!(page.fact("best"), None);
    assert_eq!(ann.post(&puzzle, &[("move", &top_play(&page))]).fact("right").unwrap(), "true");

    let empty = ["15"; 15].join(".");
    let wrong =
        ann.post(&format!("/drills/words/top_en_{empty}_DGINORW_0"), &[("move", "8H WORD")]);
    assert_eq!(
        [wrong.fact("right").unwrap(), wrong.fact("best").unwrap()],
        ["false", "8D WORDING"]
    );
}
