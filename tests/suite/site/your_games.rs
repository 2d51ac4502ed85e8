//! The list of a player's tables, and of their finished games.

use super::codes::{guess, lobby, miss, room, secret, solo, win_solo};
use crate::support::{Browser, Page, Server};

/// A game of Hex on 3×3 that `red` starts against a new player called Bob.
fn hex(server: &Server, red: &Browser, rules: &[(&str, &str)]) -> (String, Browser) {
    let rules = [&[("name", "Ann"), ("first", "host"), ("size", "3")], rules].concat();
    let table = red.open("hex", "online", &rules);
    let bob = server.browser();
    bob.act(&table, "join", &[("name", "Bob")]);
    red.act(&table, "start", &[]);
    (table, bob)
}

/// The words of each line, less its date.
fn lines(page: &Page, list: &str) -> Vec<String> {
    let words = page.texts(&format!("{list} .lines li"));
    let dates = page.texts(&format!("{list} .lines time[datetime]"));
    words
        .into_iter()
        .map(|line| dates.iter().fold(line, |line, date| line.replace(&format!(" {date}"), "")))
        .collect()
}

#[test]
fn twelve_running_games_are_all_listed_yours_first_by_least_time_left() {
    let server = Server::start();
    let (between, [ann, bob], code) = room(&server, &[]);
    guess(&ann, &between, &code);
    guess(&bob, &between, &code);
    ann.get(&between);
    win_solo(&server, &ann, &[]);
    let waiting = ann.open("words", "online", &[("name", "Ann")]);
    let clocks = ["7d", "off", "1d", "30m+0s", "3d", "14d", "2d", "5d", "off", "4d", "9d", "6d"];
    let tables = clocks.map(|clock| hex(&server, &ann, &[("clock", clock)]).0);
    for theirs in [0, 6, 9] {
        ann.act(&tables[theirs], "move", &[("move", "b2")]);
    }

    let page = ann.get("/games");
    let order = [3, 2, 4, 7, 11, 10, 5, 1, 8, 6, 9, 0].map(|index| &tables[index]);
    let wanted: Vec<_> =
        order.into_iter().chain([&waiting, &between]).map(|table| &table[3..]).collect();
    assert_eq!(page.facts("table"), wanted);
    assert_eq!(page.select("[data-yours]", "data-table"), wanted[..9]);
    assert_eq!(ann.get("/").facts("table"), wanted[..3]);
    for path in ["/", "/games", "/record", "/credits", "/nothing", &between, &tables[0], &tables[1]]
    {
        assert_eq!(ann.get(path).facts("waiting"), ["9"], "{path}");
    }
}

#[test]
fn a_line_has_the_real_variant_the_others_the_score_or_a_board_and_the_time_left() {
    let server = Server::start();
    let ann = server.browser();
    let (rex, bob) = hex(&server, &ann, &[("variant", "rex"), ("clock", "3d")]);
    ann.act(&rex, "move", &[("move", "a1")]);
    bob.act(&rex, "move", &[("move", "c3")]);
    let table = solo(&ann, &[("pegs", "5"), ("colours", "8")]);
    guess(&ann, &table, &miss(&secret(&server, &table)));
    ann.open("words", "hotseat", &[("name", "Ann"), ("name", "Cy")]);
    let page = ann.get("/games");
    assert_eq!(
        lines(&page, "section"),
        ["Rex 3×3 Bob 2 stones 2 d 23 h", "Codebreaker 5×8 1 guess", "Words Ann, Cy 0 – 0"]
    );
    assert_eq!(page.select(".token path + path", "d"), ["M2 1h0", "M8 5h0"]);
}

#[test]
fn a_move_offers_the_next_game_until_none_waits() {
    let server = Server::start();
    let ann = server.browser();
    let [first, second] = ["1d", "3d"].map(|clock| hex(&server, &ann, &[("clock", clock)]).0);
    assert!(!ann.get(&first).says("Next game"));
    let seen = ann.get(&first).select("#seen", "value").remove(0);
    let moved = ann.with_header("hx-request", "true").ask(
        &first,
        "move",
        &[("move", "a1"), ("seen", &seen)],
    );
    assert_eq!(
        (ann.get(&moved.link("/next-game")).location(), moved.facts("waiting")),
        (second.clone(), vec!["1".into()])
    );
    let page = ann.act(&second, "move", &[("move", "a1")]);
    assert!(!page.says("Next game") && page.fact("waiting").is_none());
    assert_eq!(ann.get("/next-game").location(), "/games");
}

#[test]
fn a_poll_at_one_table_counts_what_has_come_to_wait_at_another_and_in_the_lobby() {
    let server = Server::start();
    let ann = server.browser();
    let [(watched, bob), (other, cy)] =
        [(); 2].map(|()| hex(&server, &ann, &[("variant", "open"), ("swap", "off")]));
    ann.act(&watched, "move", &[("move", "a1")]);
    ann.act(&other, "move", &[("move", "a1")]);
    let mut page = ann.get(&watched);
    let mut waiting_after = |mover: &Browser, cell| {
        mover.ask(&watched, "move", &[("move", cell)]).location();
        page = ann.get(&page.fact("live").unwrap());
        page.fact("waiting").unwrap_or_default()
    };
    assert_eq!(waiting_after(&bob, "b1"), "1");
    cy.act(&other, "move", &[("move", "b1")]);
    assert_eq!(waiting_after(&ann, "c1"), "1");
    cy.post("/seeks", &[("game", "hex"), ("table", &other[3..]), ("clock", "1d")]).location();
    assert_eq!(waiting_after(&bob, "b2"), "3");
}

#[test]
fn a_table_leaves_the_list_with_its_seat() {
    let server = Server::start();
    let (table, [ann, bob, cy]) = lobby(&server, &[("password", "mine")]);
    let laptop = server.browser();
    laptop.act(&table, "join", &[("name", "Ann"), ("password", "mine")]);
    bob.act(&table, "leave", &[]);
    let listed = [&ann, &bob, &cy, &laptop].map(|player| player.get("/games").facts("table").len());
    assert_eq!(listed, [0, 0, 1, 1]);
}

#[test]
fn finished_games_can_be_told_apart_and_filtered_and_are_never_replayed_for_it() {
    let server = Server::start();
    let (table, [ann, bob, cy], code) = room(&server, &[]);
    guess(&ann, &table, &miss(&code));
    guess(&bob, &table, &code);
    cy.act(&table, "resign", &[]);
    win_solo(&server, &ann, &[("help", "3"), ("preset", "bulls")]);
    let (table, loser) = hex(&server, &ann, &[("variant", "abrupt")]);
    ann.act(&table, "move", &[("move", "a1")]);
    loser.act(&table, "resign", &[]);
    ann.act(&ann.open("words", "hotseat", &[("name", "Ann"), ("name", "Di")]), "resign", &[]);
    server
        .database()
        .execute_batch("UPDATE events SET event = ''; UPDATE games SET deal = ''")
        .unwrap();

    let wanted = [
        "Words Ann, Di Di wins by resignation · 0 – 0",
        "Abrupt Dark Hex 3×3 against Bob Won by resignation · 1 stone",
        "Codebreaker 4×10, no repeats Won · 1 guess · practice",
        "Codebreaker 4×6 against Bob, Cy Place 2 of 3 · 1 guess",
    ];
    let page = ann.get("/games");
    assert_eq!(lines(&page, "#finished"), wanted);
    assert_eq!(lines(&ann.get(&page.link("game=codebreaker")), "#finished"), wanted[2..]);
    assert_eq!(
        lines(&cy.get("/games"), "#finished"),
        ["Codebreaker 4×6 against Ann, Bob Place 3 of 3 · 0 guesses"]
    );
}

#[test]
fn finished_games_come_twenty_to_a_page_in_the_order_that_they_ended() {
    let server = Server::start();
    let ann = server.browser();
    let (long, bob) = hex(&server, &ann, &[]);
    let mut wanted: Vec<_> = (0..22).map(|_| win_solo(&server, &ann, &[]).link("/r/")).collect();
    let age = "UPDATE games SET ended_on = ended_on - 9;
               UPDATE history SET ended_on = ended_on - 9";
    server.database().execute_batch(age).unwrap();
    wanted.push(bob.act(&long, "resign", &[]).link("/r/"));
    wanted.reverse();
    let page = ann.get("/games");
    let older = ann.get(&page.link("before="));
    assert_eq!(
        [page, older].map(|page| page.select("#finished li a", "href")),
        [&wanted[..20], &wanted[20..]]
    );
}
