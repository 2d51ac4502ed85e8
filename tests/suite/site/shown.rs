//! What is shown is what is sent, and every outcome is said.

use super::codes::{guess, lobby, miss, room, secret, solo, win_solo};
use crate::support::{Browser, Page, Server};

/// Posts a move as our own form does.
fn from_form(player: &Browser, table: &str, fields: &[(&str, &str)]) -> Page {
    let token = player.get(table).token();
    player.ask(table, "move", &[&[("token", token.as_str())], fields].concat())
}

#[test]
fn a_typed_move_and_another_that_was_tapped_play_nothing_until_one_is_chosen() {
    let server = Server::start();
    let player = server.browser();
    let table = player.open("hex", "solo", &[("first", "host")]);
    let page = from_form(&player, &table, &[("cell", "e5"), ("move", "a1")])
        .refused(422, "two different moves");
    assert_eq!(
        (page.select("button[name=move]", "value"), page.facts("stone").len()),
        (vec!["e5".into(), "a1".into()], 0)
    );
    let as_a_script = player.ask(&table, "move", &[("cell", "e5"), ("move", "a1")]);
    as_a_script.refused(422, "two different moves");
    assert_eq!(player.act(&table, "move", &[("move", "a1")]).facts("stone")[0], "red:a1");

    let table = solo(&player, &[("pegs", "3"), ("help", "0")]);
    let pegs = [("peg1", "1"), ("peg2", "2"), ("peg3", "3")];
    from_form(&player, &table, &[&pegs[..], &[("move", "GGG")]].concat())
        .refused(422, "two different moves");
    from_form(&player, &table, &[&pegs[..], &[("move", "RR")]].concat()).location();
    assert!(player.get(&table).facts("row")[0].starts_with("123="));
}

#[test]
fn start_lock_and_a_robot_take_the_rules_that_the_form_shows() {
    let server = Server::start();
    let (table, [ann, _]) = lobby(&server, &[]);
    assert!(
        ann.act(&table, "robot", &[("with_rules", "1"), ("colours", "7"), ("level", "1")])
            .says("Colours: 6 → 7")
    );
    ann.ask(&table, "start", &[("with_rules", "1"), ("pegs", "9")]).refused(422, "Pegs");
    ann.act(&table, "start", &[("with_rules", "1"), ("pegs", "5")]);
    assert_eq!(secret(&server, &table).len(), 5);
    for _tap in 0..2 {
        assert!(
            ann.act(&table, "lock", &[("with_rules", "1"), ("guesses", "12")])
                .says("Guess 1 of 12")
        );
    }
}

#[test]
fn the_rules_form_says_what_applies_at_once_and_asks_before_it_ends_a_game() {
    let server = Server::start();
    let (table, [ann, bob], code) = room(&server, &[]);
    for player in [&ann, &bob, &ann, &bob] {
        guess(player, &table, &miss(&code));
    }
    let form = ann.get(&format!("{table}/rules")).html;
    let places = ["apply at once", "name=\"guesses\"", "wait for the next game", "name=\"pegs\""]
        .map(|part| form.find(part).unwrap());
    assert!(places.is_sorted());
    let page =
        ann.ask(&table, "rules", &[("guesses", "2")]).refused(409, "would end the running game");
    assert_eq!(
        (page.select("[name=guesses] [selected]", "value"), ann.get(&table).phase()),
        (vec!["2".into()], "playing".into())
    );
    let page = ann.act(&table, "rules", &[("guesses", "2"), ("anyway", "1")]);
    assert!(page.phase() == "over" && page.says("Nobody won game 1."));
}

#[test]
fn a_game_with_no_guess_takes_the_new_rules_and_one_with_a_guess_says_that_it_was_resumed() {
    let server = Server::start();
    let player = server.browser();
    let table = solo(&player, &[]);
    assert_eq!(solo(&player, &[("help", "3")]), table);
    let page = player.get(&table);
    assert!(page.says("Practice") && !page.says("resumed"));
    guess(&player, &table, &miss(&secret(&server, &table)));
    assert_eq!(solo(&player, &[("help", "1")]), table);
    let page = player.get(&table);
    assert!(page.says("Practice") && page.says("resumed"));
}

#[test]
fn the_solver_keeps_its_colours_and_the_guesses_left_and_a_row_can_be_changed() {
    let server = Server::start();
    let reader = server.browser();
    let page = reader.get("/solver?letters=en&move=YYGG&black=1&white=0&within=2");
    assert_eq!(page.facts("row"), ["4433=1,0"]);
    assert_eq!(reader.get(&page.link("lang=nb")).facts("row"), ["4433=1,0"]);
    assert_eq!(reader.get(&page.link("peg1=")).chosen("within"), "1", "after the next row");

    let page = reader.get("/solver?row=1122=1,0&row=3344=0,1&edit=1");
    assert_eq!(page.select("#entry [checked]", "value"), ["1", "1", "2", "2", "1", "0", ""]);
    let page = reader.get("/solver?row=1122=1,0&row=3344=0,1&edit=1&move=1122&black=2&white=0");
    assert_eq!(page.facts("row"), ["1122=2,0", "3344=0,1"]);
    assert!(server.browser().get("/solver?black=1&white=0").says("No row was added"));
}

#[test]
fn a_shared_address_changes_the_language_of_its_own_page_alone() {
    let server = Server::start();
    let reader = server.browser().with_header("accept", "text/html");
    let language = |page: Page| page.select("html", "lang").remove(0);
    assert_eq!(language(reader.get("/solver?row=1122=1,0&lang=nb")), "nb");
    assert_eq!(language(reader.get("/")), "en");
    let tab = reader.with_header("referer", &format!("{}/solver", server.url()));
    assert_eq!(tab.get("/solver?within=2&lang=sv").location(), "/solver?within=2");
    assert_eq!(language(reader.get("/")), "sv");
}

#[test]
fn any_link_to_a_table_is_found_as_its_code() {
    let server = Server::start();
    let (table, [ann]) = lobby(&server, &[]);
    for tail in ["?lang=nb", "/", "/seats?lang=nb#main"] {
        let typed: String =
            form_urlencoded::byte_serialize(format!(" {}{table}{tail} ", server.url()).as_bytes())
                .collect();
        assert_eq!(ann.get(&format!("/join?code={typed}")).location(), table);
    }
}

#[test]
fn a_browser_with_no_cookies_is_told_why_it_only_watches() {
    let server = Server::start();
    let player = server.browser();
    let table = solo(&player, &[]);
    assert!(
        server.browser().get(&table).says("sent no cookie") && !player.get(&table).says("cookie")
    );
    let (table, [_]) = lobby(&server, &[]);
    assert!(!server.browser().get(&table).says("cookie"), "a guest who follows a link is only new");
}

#[test]
fn each_kind_of_hex_is_chosen_and_called_by_its_name() {
    let server = Server::start();
    let player = server.browser();
    assert_eq!(
        player.get("/play/hex").texts(".variants a"),
        ["Dark Hex", "Open Hex", "Rex", "Abrupt Dark Hex"]
    );
    for (variant, name) in [("abrupt", "Abrupt Dark Hex"), ("rex", "Rex")] {
        assert_eq!(player.get(&format!("/play/hex?variant={variant}")).texts("h1"), [name]);
        let page = player.get(&player.open("hex", "solo", &[("variant", variant)]));
        assert!(page.texts("#status p") == [name] && page.texts("title")[0].contains(name));
    }
    assert_eq!(player.get("/play/hex").select("[name=variant]", "value"), ["rex"; 3]);
}

#[test]
fn giving_up_and_the_last_pass_say_what_they_cost() {
    let server = Server::start();
    let player = server.browser();
    win_solo(&server, &player, &[]);
    let table = solo(&player, &[]);
    assert!(player.get(&table).says("your streak is safe"));
    assert!(guess(&player, &table, &miss(&secret(&server, &table))).says("your streak of 1 ends"));

    let ann = server.browser();
    let bob = server.browser();
    let table = ann.open("words", "online", &[("name", "Ann"), ("autostart", "on")]);
    bob.act(&table, "join", &[("name", "Bob")]);
    for (pass, player) in (1..=6).zip([&ann, &bob].into_iter().cycle()) {
        assert_eq!(player.get(&table).says("This pass ends the game"), pass == 6);
        assert_eq!(player.act(&table, "move", &[("move", "pass")]).phase() == "over", pass == 6);
    }
}

#[test]
fn a_review_of_words_names_no_winner_of_a_cancelled_game_and_explains_a_resignation() {
    let mut server = Server::start();
    let ann = server.browser();
    let bob = server.browser();
    let table =
        ann.open("words", "online", &[("name", "Ann"), ("autostart", "on"), ("clock", "1m+0s")]);
    bob.act(&table, "join", &[("name", "Bob")]);
    server.skip(61);
    let link = crate::support::eventually("the flag falls", || {
        Some(ann.get(&table)).filter(|page| page.phase() == "over")
    })
    .link("/r/");
    let review = ann.get(&link);
    assert!(review.says("The game is cancelled") && !review.says("wins"));
    assert!(ann.get(&table).says("Game 1 was called off."));
    ann.act(&table, "start", &[]);
    assert!(ann.get(&ann.act(&table, "resign", &[]).link("/r/")).says("Bob wins by resignation"));
}

#[test]
fn the_end_of_each_game_has_a_headline_from_its_review() {
    let server = Server::start();
    let player = server.browser();
    let headline =
        |page: Page| player.get(&page.select("#headline", "hx-get")[0]).texts("#headline").concat();
    let table = solo(&player, &[("pegs", "3")]);
    let code = secret(&server, &table);
    (0..2).for_each(|_| drop(guess(&player, &table, &miss(&code))));
    assert!(
        headline(guess(&player, &table, &code))
            .starts_with("You took 3. Par is 4.0: your choices cost 1.")
    );
    for (game, attempt, words) in
        [("hex", "d4", "that you found: 0 of"), ("words", "pass", "You scored 0%")]
    {
        let table = player.open(game, "solo", &[("first", "host"), ("level", "1")]);
        player.act(&table, "move", &[("move", attempt)]);
        assert!(headline(player.act(&table, "resign", &[])).contains(words), "{game}");
    }
}

#[test]
fn a_long_clock_shows_no_seconds_and_an_open_page_is_set_again_after_a_restart() {
    let mut server = Server::start();
    let player = server.browser();
    let table = player.open("hex", "solo", &[("first", "host"), ("clock", "90m+0s")]);
    let page = player.get(&table);
    assert_eq!(page.texts(".clocks time"), ["1 h 30 min"], "a robot has none");
    server.restart();
    assert_eq!(player.get(&page.fact("live").unwrap()).texts(".clocks time"), ["1 h 30 min"]);

    let table = player.open(
        "hex",
        "hotseat",
        &[("name", "Ann"), ("name", "Bob"), ("first", "host"), ("clock", "5m+3s")],
    );
    player.act(&table, "move", &[("move", "d4")]);
    let curtain = player.act(&table, "cover", &[]);
    assert!(
        curtain.texts(".clocks bdi") == ["Ann", "Bob"]
            && curtain.says("The clock is running for Bob")
    );
}

#[test]
fn a_browser_is_asked_back_in_case_its_script_did_not_run_and_left_alone_if_it_did() {
    let server = Server::start();
    let (table, [_, bob, cy]) = lobby(&server, &[]);
    let [bob, cy] = [bob, cy].map(|player| player.with_header("accept", "text/html"));
    let again = bob.get(&table).header("refresh").replace("6;url=", "");
    assert_eq!(bob.get(&again).location(), table);
    assert_eq!(bob.get(&table).select("head > meta[http-equiv=refresh]", "content"), ["4"]);

    cy.with_header("hx-request", "true")
        .get(&cy.get(&table).select("i[hx-get*=script]", "hx-get")[0]);
    assert_eq!((cy.get(&again).status, cy.get(&table).header("refresh")), (204, ""));
}

#[test]
fn every_page_has_a_skip_link_and_the_version_and_a_games_page_leads_to_its_guide() {
    let server = Server::start();
    let player = server.browser();
    let [code, hex] = ["codebreaker", "hex"].map(|game| player.open(game, "solo", &[]));
    for path in
        ["/", "/play/words", "/games", "/record", "/daily", "/drills", "/events", &code, &hex]
    {
        let page = player.get(path);
        assert_eq!(
            (page.select("a", "href")[0].as_str(), page.select("main", "id")),
            ("#main", vec!["main".into()])
        );
        let is_of_a_game = ["/", "/play/words", &code, &hex].contains(&path);
        let guides = page.select("a[href*=how-to-play]", "href");
        assert_eq!(guides.len(), usize::from(is_of_a_game), "{path}");
        assert!(page.texts("footer")[0].contains(concat!("nopeek ", env!("CARGO_PKG_VERSION"))));
    }
    assert_eq!(player.get(&hex).link("how-to-play"), "/how-to-play/hex");
}

#[test]
fn the_guide_to_hex_shows_a_chain_that_touches_only_its_own_edges() {
    let guide = Server::start().browser().get("/how-to-play/hex");
    let red: Vec<_> = guide.facts("stone").into_iter().filter(|s| s.starts_with("red")).collect();
    assert_eq!(red, ["red:c1", "red:c2", "red:c3", "red:c4", "red:c5"]);
}

#[test]
fn a_spectator_sees_each_board_fill_with_covered_rows() {
    let server = Server::start();
    let (table, [ann, _], code) = room(&server, &[]);
    guess(&ann, &table, &miss(&code));
    let page = server.browser().get(&table);
    assert_eq!(
        (page.texts(".race bdi"), page.texts(".race .covered")),
        (vec!["Ann".into(), "Bob".into()], vec![String::new()])
    );
}
