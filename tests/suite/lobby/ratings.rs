//! Rated games, profiles and leaderboards.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::{Form, RATED, begin, number, pair, rated_game, rating, seek, two, with_handle};
use crate::site::codes::{guess, secret};
use crate::support::{Browser, Server, eventually};

#[test]
fn two_new_players_leave_their_first_game_at_1662_and_1338_in_each_pool() {
    let server = Server::start();
    let [ann, bob] = two(&server);
    for (game, rule) in [
        ("codebreaker", ("pegs", "4")),
        ("hex", ("variant", "dark")),
        ("hex", ("variant", "open")),
        ("hex", ("variant", "rex")),
        ("words", ("tiles", "en")),
    ] {
        let table = rated_game(&server, [&ann, &bob], game, &[rule]);
        assert_eq!(bob.act(&table, "resign", &[]).facts("rating-change"), ["-162"]);
        assert_eq!(ann.get(&table).facts("rating-change"), ["162"]);
    }
    assert_eq!([rating(&server, "Ann"), rating(&server, "bob")], [["1662"; 5], ["1338"; 5]]);
    let profile = bob.get("/p/Ann");
    assert_eq!(
        (profile.facts("score"), profile.facts("provisional").len()),
        (vec!["0-0-5".into()], 5)
    );
}

#[test]
fn a_shared_win_is_a_draw_and_a_game_that_is_casual_or_called_off_counts_for_nobody() {
    let server = Server::start();
    let [ann, bob] = two(&server);
    let casual = pair([&ann, &bob], "hex", &[]);
    begin(&server, &casual, [&ann, &bob]);
    bob.act(&casual, "resign", &[]);
    let agreed = pair([&ann, &bob], "words", &[RATED[0], ("clock", "1d")]);
    assert!(ann.act(&agreed, "call-off", &[]).fact("call-off").is_some());
    assert!(bob.act(&agreed, "call-off", &[]).says("agreed to call the game off"));
    assert!(rating(&server, "Ann").is_empty() && rating(&server, "Bob").is_empty());

    let table = pair([&ann, &bob], "codebreaker", RATED);
    for player in [&ann, &bob] {
        guess(player, &table, &secret(&server, &table));
    }
    assert_eq!(
        (rating(&server, "Ann"), bob.get("/p/Ann").facts("score")),
        (vec!["1500".into()], vec!["0-1-0".into()])
    );
}

#[test]
fn a_rated_game_needs_handles_and_fair_rules() {
    let server = Server::start();
    let ann = with_handle(&server, "Ann");
    let guest = server.browser();
    seek(&guest, "hex", RATED).refused(403, "need a handle");
    for rule in
        [("help", "2"), ("autopilot", "on"), ("pegs", "3"), ("colours", "5"), ("guesses", "5")]
    {
        seek(&ann, "codebreaker", &[RATED[0], rule]).refused(422, "fair options");
    }
    for rule in [("size", "3"), ("size", "6"), ("swap", "off")] {
        seek(&ann, "hex", &[RATED[0], ("variant", "open"), rule]).refused(422, "fair options");
    }
    seek(&ann, "hex", RATED).location();
    let id = guest.get("/lobby").fact("seek").unwrap();
    guest.post(&format!("/seeks/{id}/accept"), &[]).refused(403, "need a handle");
    assert_eq!(seek(&guest, "hex", &[]).location(), "/lobby");
}

#[test]
fn friends_agree_to_a_rated_game_and_their_profiles_do_not_lead_to_the_room() {
    let server = Server::start();
    let [ann, bob] = two(&server);
    let room = ann.open("codebreaker", "online", &[("name", "Mum")]);
    bob.act(&room, "join", &[("name", "Dad")]);
    let agree =
        || [&ann, &bob].map(|player| player.act(&room, "rated", &[]).fact("rated-next").is_some());
    assert_eq!(agree(), [false, true]);
    assert!(ann.act(&room, "rules", &[("pegs", "5")]).fact("rated-next").is_none());
    agree();
    ann.act(&room, "start", &[]);
    ann.ask(&room, "rules", &[("help", "3")]).refused(403, "rated game keeps");
    ann.ask(&room, "remove", &[("seat", "2")]).refused(403, "rated game keeps");
    begin(&server, &room, [&ann, &bob]);
    bob.act(&room, "leave", &[]);
    let running = rated_game(&server, [&ann, &bob], "words", &[]);

    let profile = server.browser().get("/p/Ann");
    assert_eq!(profile.facts("rating"), ["1662"]);
    for private in [&room[3..], &running[3..], "Mum", "Dad", "/r/", "/t/"] {
        assert!(!profile.html.contains(private), "{private}");
    }
    bob.act(&running, "resign", &[]);
    assert_eq!(server.browser().get(&ann.get("/p/Bob").link("/r/")).status, 200);
}

#[test]
fn deleting_a_player_removes_the_profile_and_leaves_the_others_rating() {
    let server = Server::start();
    let [ann, bob] = two(&server);
    bob.act(&rated_game(&server, [&ann, &bob], "hex", &[]), "resign", &[]);
    seek(&bob, "words", &[("clock", "1d")]).location();
    bob.post("/record/delete", &[crate::lobby::PROOF]).location();
    let profile = ann.get("/p/Ann");
    assert_eq!((ann.get("/p/Bob").status, profile.facts("rating")), (404, vec!["1662".into()]));
    assert!(!profile.says("Bob") && !ann.get(&profile.link("/r/")).says("Bob"));
    assert!(!ann.get("/lobby").says("Bob"));
}

#[test]
fn leaders_are_settled_and_active() {
    let server = Server::start();
    let has_link = |path| server.browser().get(path).html.contains("/leaders");
    assert!(!has_link("/lobby") && !has_link("/record"), "no page leads to an empty board");
    let players =
        [("Ann", 1600, 60, 0), ("Bob", 1700, 60, 1), ("New", 1900, 200, 0), ("Gone", 2000, 40, 31)];
    for (handle, points, deviation, days_ago) in players {
        with_handle(&server, handle);
        let sql = "INSERT INTO ratings SELECT id, 'hex', ?, ?, 0.06, 20, unixepoch() - 86400 * ?
                   FROM players WHERE handle = ?";
        server.database().execute(sql, (points, deviation, days_ago, handle)).unwrap();
    }
    assert_eq!(server.browser().get("/leaders").facts("name"), ["Bob", "Ann"]);
    assert!(has_link("/lobby") && has_link("/record"));
}

#[test]
fn kill_9_among_rated_endings_leaves_each_game_counted_once() {
    let mut server = Server::start();
    let pairs = ["a", "b", "c"].map(|team| {
        let players = [1, 2].map(|seat| with_handle(&server, &format!("{team}-{seat}")));
        let [host, guest] = &players;
        let room = host.open("hex", "online", &[("name", "Host"), ("variant", "open")]);
        guest.act(&room, "join", &[("name", "Guest")]);
        players.iter().for_each(|player| drop(player.act(&room, "rated", &[])));
        host.act(&room, "start", &[]);
        (room, players)
    });
    let is_done = AtomicBool::new(false);
    let ended =
        |server: &Server| number(server, "SELECT count(*) FROM games WHERE ended_on IS NOT NULL");
    thread::scope(|scope| {
        for (table, [one, other]) in &pairs {
            let is_done = &is_done;
            let post = move |player: &Browser, action: &str, fields: Form| {
                drop(player.try_post(&format!("{table}/{action}"), fields));
            };
            scope.spawn(move || {
                for loser in
                    [one, other].iter().cycle().take_while(|_| !is_done.load(Ordering::Relaxed))
                {
                    for (player, cell) in [(one, "a1"), (other, "b2"), (one, "c3")] {
                        post(player, "move", &[("move", cell)]);
                    }
                    post(loser, "resign", &[]);
                    for action in ["rated", "rematch"] {
                        [one, other].iter().for_each(|player| post(player, action, &[]));
                    }
                }
            });
        }
        let killed = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            for _ in 0..8 {
                let before = ended(&server);
                eventually("games end", || (ended(&server) >= before + 3).then_some(()));
                server.restart();
            }
        }));
        is_done.store(true, Ordering::Relaxed);
        killed.unwrap();
    });
    server.kill();
    let counted =
        ["SELECT count(*) FROM stakes WHERE after IS NOT NULL", "SELECT sum(games) FROM ratings"];
    let rated = "SELECT count(*) FROM games WHERE ended_on IS NOT NULL
        AND id IN (SELECT game FROM stakes)";
    let begun =
        format!("{rated} AND (SELECT count(DISTINCT mover) FROM events WHERE game = id) = 2");
    let [rated, begun] = [rated, &begun].map(|sql| number(&server, sql));
    assert!(begun >= 8);
    // A game whose moves were lost to a restart was aborted, and counts for one.
    assert_eq!(counted.map(|sql| number(&server, sql)), [rated + begun; 2]);
    let gaps = "SELECT count(*) FROM stakes AS one JOIN stakes AS next USING (player, pool)
        WHERE next.number = one.number + 1 AND next.before != one.after";
    assert_eq!(number(&server, gaps), 0, "each game starts from the rating that the last one left");
}
