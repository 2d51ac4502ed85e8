//! The review of a finished game.

use super::codes::{guess, miss, room, secret, solo};
use crate::contests::{make_every_secret, play};
use crate::support::{Browser, Page, Server, eventually};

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
    assert!(page.says("Leaves 205 codes on average, where the best guess leaves 185"));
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

fn solo_review(rules: &[(&str, &str)], secret: &str, guesses: &str) -> Page {
    let mut server = Server::start();
    let player = server.browser();
    let table = solo(&player, rules);
    make_every_secret(&mut server, secret);
    let review = player.get(&play(&player, &table, guesses).link("/r/"));
    let end = || player.with_header("accept", "text/html").get(&table).texts("#headline");
    eventually("the end says it too, with no script", || {
        (end() == review.texts("#sentence")).then_some(())
    });
    review
}

#[test]
fn the_review_opens_with_par_skill_and_luck_and_the_guess_that_mattered_with_its_lesson() {
    let page = solo_review(&[], "1444", "1445 1446 1441 1123 1444");
    assert_eq!(
        page.texts("#sentence"),
        ["You took 5. Par is 4.3: your choices cost 0.6 and luck 0.1."]
    );
    assert_eq!(page.select("details.guess:not([open]) > summary .mark", "data-mark").len(), 5);

    let page = solo_review(&[("guesses", "4")], "1444", "1445 1446 1441 1123");
    assert_eq!(
        (page.fact("mattered").unwrap(), page.facts("mark").pop().unwrap()),
        ("4".into(), "blunder".into())
    );
    let card = page.texts("[data-mattered]").concat();
    for lesson in [
        "a chance of 1 in 3",
        "Row 1 ruled this guess out",
        "Peg 2 had to be yellow",
        "Rows 1 and 2 rule out purple and orange",
    ] {
        assert!(card.contains(lesson), "{lesson}: {card}");
    }
    assert_eq!(page.select("[data-mattered] [data-code]", "data-code"), ["1442", "1443", "1444"]);
}

#[test]
fn a_board_with_no_par_is_summed_up_by_its_good_guesses() {
    let page = solo_review(&[("preset", "super")], "11223", "11111 11223");
    assert_eq!(page.texts("#sentence"), ["You took 2. Good guesses: 1 of 2."]);
}

#[test]
fn in_a_room_the_review_says_who_played_best_and_who_was_luckiest() {
    let mut server = Server::start();
    let (table, [ann, bob], _) = room(&server, &[]);
    make_every_secret(&mut server, "5134");
    guess(&ann, &table, "1111");
    guess(&bob, &table, "2236");
    guess(&ann, &table, "5134");
    let page = bob.get(&guess(&bob, &table, "4451").link("/r/"));
    assert_eq!(
        [page.texts("#played-best").concat(), page.texts("#luckiest").concat()],
        ["Bob", "Ann"]
    );
    assert!(page.texts("#sentence")[0].starts_with("You did not crack it in 2."));
    assert!(bob.get(&page.link("seat=1")).texts("#sentence")[0].starts_with("Ann took 2."));
}

fn stored(server: &Server) -> u32 {
    server.database().query_row("SELECT count(game) FROM analyses", [], |row| row.get(0)).unwrap()
}

/// A review as a browser gets it: asked for again and again until it is whole, and never refused.
fn filled_in(reader: &Browser, link: &str) -> Page {
    eventually("the review is whole", || {
        let page = reader.with_header("accept", "text/html").get(link);
        assert!(page.status == 200 && page.fact("secret").is_some(), "{}", page.notice());
        page.fact("pending").is_none().then_some(page)
    })
}

#[test]
fn forty_reviews_opened_at_once_behind_one_address_all_arrive() {
    let server = Server::with(&[]);
    let games = (0..40).map(|_| {
        let player = server.browser();
        let table = solo(&player, &[("colours", "5")]);
        let secret = secret(&server, &table);
        guess(&player, &table, &miss(&secret));
        (guess(&player, &table, &secret).link("/r/"), player)
    });
    let games: Vec<_> = games.collect();
    std::thread::scope(|scope| {
        for (link, player) in &games {
            scope.spawn(move || assert_eq!(filled_in(player, link).facts("mark").len(), 2));
        }
    });
    assert_eq!(stored(&server), 40);
}

#[test]
fn one_review_asked_for_forty_times_is_worked_out_once_and_outlasts_a_restart() {
    let mut server = Server::with(&[]);
    let (link, [ann, _]) = played(&mut server);
    std::thread::scope(|scope| {
        for _ in 0..40 {
            scope.spawn(|| assert_eq!(filled_in(&ann, &link).facts("mark").len(), 3));
        }
    });
    // A result is numbered by the bytes stored so far, so a second writing would show.
    let once = "SELECT count(game) FROM analyses HAVING max(upto) = sum(length(content) + 1)";
    assert_eq!(
        server.database().query_row(once, [], |row| row.get(0)),
        Ok(2),
        "one for each board"
    );
    let forge = "UPDATE analyses SET content = CAST(replace(CAST(content AS TEXT), 'Blunder',
               'Mistake') AS BLOB)";
    server.database().execute(forge, []).unwrap();
    server.restart();
    assert_eq!(
        ann.get(&link).facts("mark"),
        ["none", "mistake", "none"],
        "it is read, not worked out"
    );
}

#[test]
fn a_guess_has_one_verdict_on_its_luck() {
    for preset in ["classic", "super"] {
        let secret = if preset == "super" { "11223" } else { "1122" };
        let page =
            solo_review(&[("preset", preset)], secret, &format!("{} {secret}", miss(secret)));
        let verdicts = page.texts(".guesses .luck");
        let counts: Vec<_> = verdicts.iter().map(|text| text.matches("lucky").count()).collect();
        assert_eq!(counts, [1, 1], "{verdicts:?}");
    }
}
