//! The review of a finished game.

use super::codes::{guess, room};
use crate::support::{Browser, Server};

/// A finished game with the secret 3456, and the link to its review.
fn played(server: &mut Server) -> (String, [Browser; 2]) {
    let (table, [ann, bob], _) = room(server, &[("help_2", "3"), ("watch", "nobody")]);
    server.kill();
    server
        .database()
        .execute("UPDATE games SET deal = json_set(deal, '$.secret', '3456')", [])
        .unwrap();
    server.restart();
    let key: String =
        server.database().query_row("SELECT key FROM games", [], |row| row.get(0)).unwrap();
    guess(&ann, &table, "1122");
    bob.get(&format!("{table}/advice?by=minimax"));
    guess(&bob, &table, "1122");
    guess(&ann, &table, "1111");
    guess(&bob, &table, "3333");
    assert!(!guess(&ann, &table, "3456").html.contains(&key));
    assert_eq!(ann.get(&format!("/r/{key}")).status, 404, "a running game has no review");
    (bob.act(&table, "resign", &[]).link("/r/"), [ann, bob])
}

#[test]
fn each_player_gets_marks_the_best_guesses_and_a_curve_by_a_link_that_lasts() {
    let mut server = Server::start();
    let (link, [ann, bob]) = played(&mut server);
    let page = ann.get(&link);
    assert_eq!(page.facts("mark"), ["none", "blunder", "none"]);
    assert_eq!(page.select("details [data-best]", "data-best")[0], "1123");
    assert!(page.says("Leaves 204.535 on average, where the best guess leaves 185.268"));
    assert!(page.says("Ann: 1296 → 256 → 256 → 1") && page.says("Bob: 1296 → 256 → 108"));
    assert_eq!(page.texts("pre.grid"), ["Codebreaker 4×6 3/10\n➖➖➖➖\n➖➖➖➖\n⚫⚫⚫⚫"]);

    let page = bob.get(&link);
    assert!(page.facts("mark") == ["mistake"] && page.says("From advice"));
    server.kill();
    server.database().execute("DELETE FROM tables", []).unwrap();
    server.restart();
    assert_eq!(server.browser().get(&format!("{link}?seat=2")).facts("mark"), ["mistake"]);
}

#[test]
fn a_guess_can_be_tried_again_before_the_best_is_shown() {
    let mut server = Server::start();
    let (link, [ann, _]) = played(&mut server);
    let again = ann.get(&link).link("turn=2");
    let page = ann.get(&again);
    assert_eq!((page.facts("row"), page.fact("best")), (vec!["1122=0,0".into()], None));
    let page = ann.get(&format!("{again}&move=3345"));
    assert!(page.facts("mark") == ["none"] && page.says("True cost"));
    ann.get(&format!("{again}&move=33")).refused(422, "has 4 pegs");
    assert_eq!(ann.get(&format!("{link}?turn=9")).status, 404);
}

#[test]
fn a_rematch_leaves_the_last_review_in_reach_of_those_who_may_see_the_table() {
    let server = Server::start();
    let (table, [ann, bob], secret) = room(&server, &[("watch", "nobody")]);
    let shortcut = format!("{table}/review");
    assert_eq!(ann.get(&shortcut).location(), table);
    guess(&ann, &table, &secret);
    let link = guess(&bob, &table, &secret).link("/r/");
    ann.act(&table, "start", &[]);
    assert_eq!(bob.get(&bob.get(&table).link("/review")).location(), link);
    assert_eq!(server.browser().get(&shortcut).location(), table);
}
