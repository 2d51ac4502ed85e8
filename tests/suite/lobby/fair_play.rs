//! What must gain a player nothing: giving up at once, feeding a friend, and asking the engine.

use super::{RATED, begin, in_order, number, pair, rated_game, rating, seek, two, with_handle};
use crate::site::codes::{guess, miss, secret};
use crate::support::{Browser, Server, eventually};

const OPEN: (&str, &str) = ("variant", "open");

fn rematch(table: &str, players: [&Browser; 2]) {
    players.into_iter().for_each(|player| drop(player.act(table, "rematch", &[])));
}

/// A room in which the two have agreed on a rated game of Hex by `rules`.
fn agreed_room([host, guest]: [&Browser; 2], rules: &[(&str, &str)]) -> String {
    let room = host.open("hex", "online", &[&[("name", "Host")], rules].concat());
    guest.act(&room, "join", &[("name", "Guest")]);
    host.act(&room, "rated", &[]);
    assert!(guest.act(&room, "rated", &[]).fact("rated-next").is_some());
    room
}

#[test]
fn a_game_that_ends_before_both_have_moved_feeds_no_rating() {
    let server = Server::start();
    let [ann, bob] = two(&server);
    let table = pair([&ann, &bob], "hex", RATED);
    ann.act(&table, "call-off", &[]);
    bob.act(&table, "call-off", &[]);
    assert!(rating(&server, "Ann").is_empty() && rating(&server, "Bob").is_empty());
    rematch(&table, [&ann, &bob]);
    assert!(bob.act(&table, "resign", &[]).fact("aborted").is_some());
    assert!(ann.get(&table).says("unchanged, since the game ended before both had moved"));
    assert!(rating(&server, "Ann").is_empty());
}

#[test]
fn letting_a_bad_deal_lapse_costs_as_much_as_losing_it() {
    let mut server = Server::start();
    let [ann, bob] = two(&server);
    let played = rated_game(&server, [&ann, &bob], "words", &[]);
    let loss = bob.act(&played, "resign", &[]).fact("rating-change").unwrap();

    let [cyd, dan] = ["Cyd", "Dan"].map(|handle| with_handle(&server, handle));
    let table = pair([&cyd, &dan], "words", RATED);
    let [first, second] = in_order(&table, [&cyd, &dan]);
    first.act(&table, "move", &[("move", "pass")]);
    server.skip(91);
    let change = eventually("it lapses", || second.get(&table).fact("rating-change"));
    assert_eq!((change, first.get(&table).fact("rating-change")), (loss, None));
}

#[test]
fn a_host_cannot_start_one_rated_game_after_another_against_someone_who_has_gone() {
    let mut server = Server::start();
    let [ann, bob] = two(&server);
    let room = agreed_room([&ann, &bob], &[("clock", "5m+3s"), ("first", "guest")]);
    ann.act(&room, "start", &[]);
    server.skip(301);
    eventually("the flag falls", || ann.get(&room).fact("unrated"));
    ann.act(&room, "start", &[]);
    assert_eq!(number(&server, "SELECT count(*) FROM stakes"), 2, "the second game is casual");
}

#[test]
fn twenty_five_wins_in_a_day_against_one_friend_make_no_leader() {
    let server = Server::start();
    let [ann, bob] = two(&server);
    let table = rated_game(&server, [&ann, &bob], "hex", &[]);
    let win = || {
        bob.act(&table, "resign", &[]);
        let page = ann.get(&table);
        rematch(&table, [&ann, &bob]);
        begin(&server, &table, [&ann, &bob]);
        (page.fact("rating-change").unwrap(), page.fact("damped").is_some())
    };
    let wins: Vec<_> = (0..25).map(|_| win()).collect();
    assert_eq!(wins.iter().position(|&(_, is_damped)| is_damped), Some(3));
    assert!(wins[10..].iter().all(|(change, _)| change == "0"), "{wins:?}");
    assert!(ann.get("/leaders").fact("name").is_none());

    server.database().execute("UPDATE games SET ended_on = ended_on - 86400", []).unwrap();
    let (change, is_damped) = win();
    assert!(change != "0" && !is_damped, "the next day counts again");
}

#[test]
fn whoever_lets_a_game_lapse_moves_second_again_and_the_third_time_must_wait() {
    let mut server = Server::start();
    let [ann, bob] = two(&server);
    let table = pair([&ann, &bob], "hex", RATED);
    let [first, second] = in_order(&table, [&ann, &bob]);
    let let_lapse = |server: &mut Server, table: &str| {
        first.act(table, "move", &[("move", "d4")]);
        server.skip(91);
        eventually("it is called off", || (first.get(table).phase() == "over").then_some(()));
    };
    let_lapse(&mut server, &table);
    rematch(&table, [first, second]);
    let_lapse(&mut server, &table);
    let table = pair([second, first], "hex", &[RATED[0], ("size", "9")]);
    seek(second, "words", &[("clock", "1d")]).location();
    let_lapse(&mut server, &table);

    second.ask(&table, "rematch", &[]).refused(403, "again in 15 min");
    seek(second, "hex", &[]).refused(403, "again in 15 min");
    eventually("their seek ends", || first.get("/lobby").fact("seek").is_none().then_some(()));
    with_handle(&server, "Friend");
    seek(second, "hex", &[("against", "Friend")]).location();
    seek(first, "hex", &[]).location();
    server.database().execute("UPDATE aborts SET paused_until = paused_until - 900", []).unwrap();
    let table = seek(second, "hex", &[]).location();
    second.act(&table, "resign", &[]);
    seek(second, "hex", &[]).refused(403, "again in 30 min");
}

#[test]
fn nobody_is_in_two_live_rated_games() {
    let server = Server::start();
    let [ann, bob] = two(&server);
    let cyd = with_handle(&server, "Cyd");
    let old = rated_game(&server, [&ann, &bob], "hex", &[]);
    bob.act(&old, "resign", &[]);
    ann.act(&old, "rematch", &[]);
    let room = agreed_room([&bob, &ann], &[("clock", "5m+3s")]);

    let new = pair([&ann, &cyd], "words", RATED);
    assert_eq!(bob.act(&old, "rematch", &[]).phase(), "over", "the offer has gone");
    ann.ask(&old, "rematch", &[]).refused(409, "another live rated game");
    bob.ask(&room, "start", &[]).refused(409, "another live rated game");
    seek(&ann, "hex", &[RATED[0], ("size", "9")]).refused(409, "Finish it first");
    pair([&ann, &bob], "hex", &[RATED[0], ("clock", "1d")]);

    cyd.act(&new, "resign", &[]);
    seek(&ann, "codebreaker", RATED).location();
    assert_eq!(bob.act(&room, "start", &[]).phase(), "playing");
    assert_eq!(number(&server, "SELECT count(*) FROM seeks"), 0);
}

#[test]
fn a_game_that_was_agreed_as_rated_does_not_start_as_casual_with_no_word() {
    let server = Server::start();
    let [ann, bob] = two(&server);
    let room = agreed_room([&ann, &bob], &[]);
    let start_on = |size| ann.ask(&room, "start", &[("with_rules", "1"), ("size", size)]);
    start_on("9").refused(409, "would not be rated");
    assert!(bob.get(&room).fact("rated-lapsed").is_some());

    ann.act(&room, "rated", &[]);
    assert!(bob.act(&room, "rated", &[]).fact("rated-lapsed").is_none());
    bob.act(&room, "rated", &[("rated", "off")]);
    assert!(ann.get(&room).fact("rated-lapsed").is_some());
    bob.act(&room, "rated", &[]);
    start_on("9").location();
    assert_eq!(number(&server, "SELECT count(*) FROM stakes"), 2);
}

#[test]
fn no_engine_looks_at_a_players_own_running_rated_game() {
    let server = Server::start();
    let [ann, bob] = two(&server);
    let slow = ("clock", "1d");
    let hex = rated_game(&server, [&ann, &bob], "hex", &[OPEN, slow]);
    let status =
        |reader: &Browser, path: &str| reader.with_header("accept", "text/html").get(path).status;
    let study = |reader, line: &str| status(reader, &format!("/hex/study?line={line}"));
    for same in ["7,b2c4", "7,b2c4d4e5", "7,f6e4", "7,d3b2:p"] {
        assert_eq!([study(&ann, same), study(&bob, same)], [403; 2], "{same}");
    }
    for other in ["7", "7,d4c5", "8,b2c4", "7,b2c4d4e5a7"] {
        assert_eq!(study(&ann, other), 200, "{other}");
    }
    let replay = ann.post("/hex/import", &[("sgf", "(;FF[4]GM[11]SZ[7];B[b2];W[c4])")]).location();
    ann.get(&replay).refused(403, "rated game that you are playing");
    let hint_from = |line| {
        let copy = ann.open("hex", "solo", &[OPEN, ("first", "host"), ("from", line)]);
        let status = status(&ann, &format!("{copy}/advice"));
        ann.act(&copy, "resign", &[]);
        status
    };
    assert_eq!(hint_from("7,b2c4"), 403, "a hint is an engine's word too");
    in_order(&hex, [&ann, &bob])[0].act(&hex, "move", &[("move", "d4")]);
    assert_eq!(study(&ann, "7,b2c4d4e5a7a6a5"), 403, "three stones tell a game from others");
    assert_eq!(hint_from("7,a1g7a2c4b1g6b2:pd4:p"), 403, "the stones count, in whatever order");
    assert_eq!(hint_from("7,c4b2a1d4"), 200, "the colours are the other way round");
    bob.act(&hex, "resign", &[]);
    assert_eq!([study(&ann, "7,b2c4"), status(&ann, &replay)], [200; 2]);

    let code = pair([&ann, &bob], "codebreaker", &[RATED[0], slow]);
    let row = guess(&ann, &code, &miss(&secret(&server, &code))).fact("row").unwrap();
    let solver = format!("/solver?row={row}");
    assert_eq!([status(&ann, &solver), status(&ann, "/solver")], [403, 200]);

    let words = pair([&ann, &bob], "words", &[RATED[0], slow]);
    let rack = ann.get(&words).fact("rack").unwrap();
    let gcg = format!("#player1 a A\n#player2 b B\n>a: {rack} - +0 0\n");
    let review = ann.post("/words/import", &[("gcg", &gcg)]).location();
    let analysis = format!("/words/study?cgp={}+{rack}/+0/0+0", ["15"; 15].join("/"));
    for path in [review, analysis, format!("/words/look-up?word={rack}")] {
        assert_eq!([status(&ann, &path), status(&server.browser(), &path)], [403, 200], "{path}");
    }
}

#[test]
fn a_banned_players_games_end_and_nobody_can_invite_them() {
    let server = Server::start();
    let [ann, bob] = two(&server);
    let table = rated_game(&server, [&ann, &bob], "hex", &[("clock", "3d")]);
    let admin = server.admin();
    admin.ask(&admin.get("/admin/find?q=Bob").link("/admin/players/"), "ban", &[]).location();
    assert_eq!(ann.get(&table).facts("rating-change"), ["162"]);
    assert!(!ann.get("/p/Bob").says("Invite to a game"));
    seek(&ann, "hex", &[("against", "Bob")]).refused(403, "cannot be paired");

    bob.post("/signout", &[]).location();
    assert!(!bob.get("/record").says("Bob"));
}
