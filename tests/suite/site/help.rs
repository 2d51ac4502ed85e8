//! The guard, the count and advice.

use super::codes::{guess, miss, room, secret, solo};
use crate::contests::{make_every_secret, play};
use crate::support::{Server, nopeek};

/// What the command line makes of `rows`.
fn advise(flags: &[&str], rows: &[String]) -> serde_json::Value {
    serde_json::from_slice(
        &nopeek()
            .args(["code", "advise", "--json"])
            .args(flags)
            .args(rows)
            .output()
            .unwrap()
            .stdout,
    )
    .unwrap()
}

#[test]
fn the_guard_names_the_row_uses_no_guess_and_tells_nobody_else() {
    let server = Server::start();
    let (table, [ann, bob], secret) = room(&server, &[("help_2", "0")]);
    let miss = miss(&secret);
    guess(&ann, &table, &miss);
    guess(&bob, &table, &miss);
    let seen_by_bob = bob.get(&table).html;
    let held = ann
        .ask(&table, "move", &[("move", &miss)])
        .refused(422, "row 1 would then have got 4 black");
    assert_eq!((held.facts("guard"), held.facts("row").len()), (vec!["1".into()], 1));
    assert_eq!(held.select("[name=move]", "value"), [miss.as_str()]);
    assert_eq!(bob.get(&table).html, seen_by_bob);
    ann.act(&table, "move", &[("move", &miss), ("anyway", "1"), ("token", &held.token())]);
    bob.act(&table, "move", &[("move", &miss)]);
}

#[test]
fn level_2_counts_the_codes_and_only_level_3_advises() {
    let server = Server::start();
    let player = server.browser();
    let table = solo(&player, &[("help", "2")]);
    let page = guess(&player, &table, &miss(&secret(&server, &table)));
    assert!(
        page.texts(".count")[0]
            .starts_with(&format!("{} code", advise(&[], &page.facts("row"))["candidates"]))
    );
    player.get(&format!("{table}/advice")).refused(403, "level 3");
}

#[test]
fn advice_is_that_of_the_players_own_rows_by_each_criterion() {
    let server = Server::start();
    let (table, [ann, bob], secret) =
        room(&server, &[("help", "3"), ("guesses", "4"), ("pegs", "3")]);
    let rows = guess(&ann, &table, &miss(&secret)).facts("row");
    let seen_by_bob = bob.get(&table).html;
    for by in ["minimax", "entropy", "expected", "parts", "optimal"] {
        let wanted = advise(&["--pegs", "3", "--by", by, "--within", "3"], &rows);
        let wanted = [by, "within"]
            .map(|name| format!("{name}={}", wanted[name]["guess"].as_str().unwrap()));
        let mut shown = ann.get(&format!("{table}/advice?by={by}")).facts("advice");
        shown.sort();
        assert_eq!(shown, wanted);
    }
    let all = ann.get(&format!("{table}/advice")).facts("advice");
    assert!(all.iter().find(|pick| !pick.starts_with("within=")).unwrap().starts_with("optimal="));
    ann.get(&format!("{table}/advice?by=luck")).refused(422, "choose one of minimax");
    assert_eq!(bob.get(&table).html, seen_by_bob);
}

#[test]
fn the_guard_does_not_question_the_guess_that_it_advised() {
    let mut server = Server::start();
    let player = server.browser();
    // After 1122 gets one black and no white, the best guess by minimax cannot be the secret.
    let table = solo(&player, &[("help", "3")]);
    server.kill();
    server
        .database()
        .execute("UPDATE games SET deal = json_set(deal, '$.secret', '1333')", [])
        .unwrap();
    server.restart();
    guess(&player, &table, "1122");
    guess(&player, &table, "1344");
    let advised = player.get(&format!("{table}/advice?by=minimax")).facts("advice")[0]
        .replace("minimax=", "");
    let other_tab = player.get(&table);
    assert_eq!(
        player.get(&format!("/solver?row=1122%3D1,0&row=1344%3D2,0&row={advised}%3D4,0")).status,
        422
    );
    server.restart();
    player.act(&table, "move", &[("move", &advised), ("token", &other_tab.token())]);
}

#[test]
fn the_page_for_a_real_board_advises_and_names_rows_that_contradict() {
    let server = Server::start();
    let visitor = server.browser();
    let page = visitor.get("/solver?peg1=3&peg2=6&peg3=2&peg4=4&black=2&white=0");
    assert_eq!(page.facts("row"), ["3624=2,0"]);
    assert!(
        page.says("96 codes possible") && page.facts("advice").contains(&"minimax=1223".into())
    );
    visitor
        .get("/solver?row=1111%3D1,0&row=3456%3D1,1&move=1111%3D2,0&black=0")
        .refused(422, "rows 1 and 3 contradict");
    let kept = visitor
        .get("/solver?row=1111%3D1,0&move=1234&black=3&white=1")
        .refused(422, "Row 2: No guess of 4 pegs can get 3 black, 1 white");
    assert_eq!(
        (kept.facts("row").len(), kept.select("[name=move]", "value")),
        (1, vec!["1234".into()])
    );
}

#[test]
fn where_guesses_left_matter_the_best_chance_leads_and_no_button_plays_a_sure_loss() {
    let mut server = Server::start();
    let player = server.browser();
    let [last, roomy] =
        ["3", "10"].map(|guesses| solo(&player, &[("help", "3"), ("guesses", guesses)]));
    make_every_secret(&mut server, "1234");
    let advice = |table: &str| {
        play(&player, table, "1235 1236");
        player.get(&format!("{table}/advice"))
    };
    assert!(advice(&roomy).facts("advice")[0].starts_with("optimal="));
    let page = advice(&last);
    assert_eq!(page.facts("advice")[0], "within=1231");
    assert!(page.says("so it would lose with your last guess"));
    let offered = page.select(".advice [name=move]", "value");
    assert!(
        !offered.is_empty()
            && offered
                .iter()
                .all(|guess| ["1231", "1232", "1233", "1234"].contains(&guess.as_str()))
    );

    let solver = player.get("/solver?row=1235%3D3,0&row=1236%3D3,0&within=1");
    assert_eq!(
        (solver.facts("advice")[0].as_str(), solver.texts(".advice a").len()),
        ("within=1231", offered.len())
    );
}

#[test]
fn the_solver_counts_the_guesses_left_down_and_a_removed_row_can_be_put_back() {
    let server = Server::start();
    let ann = server.browser();
    let page = ann.get("/solver?row=1122%3D1,0&within=2");
    assert!(page.says("within 2 guesses"));
    let left = page.chosen("within");
    let page = ann.get(&format!("/solver?row=1122%3D1,0&move=1344&black=0&white=1&within={left}"));
    assert_eq!((left.as_str(), page.chosen("within").as_str()), ("1", "0"));
    assert!(page.says("(1 of 44 codes)"), "{:?}", page.texts(".advice"));

    let removed = ann.get(&page.link("remove=1"));
    assert_eq!(removed.facts("row"), ["1344=0,1"]);
    let undone = ann.get(&removed.select(".news a", "href").concat());
    assert_eq!((undone.facts("row"), undone.chosen("within")), (page.facts("row"), "0".into()));
}
