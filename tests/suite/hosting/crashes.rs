//! `kill -9` at any moment. Rated endings have such a test of their own, beside the other ratings.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::support::{Browser, Page, Server, eventually};

const PLAYERS: usize = 8;

/// Asks until an answer comes, as a browser does when its user taps again.
fn persist(browser: &Browser, path: &str, form: Option<&[(&str, &str)]>) -> Page {
    eventually("the server is back", || match form {
        Some(form) => browser.try_post(path, form).ok(),
        None => browser.send("GET", path, None).ok(),
    })
}

/// Plays solo games on the smallest board until told to stop, and gives its wins. It follows the
/// table by polls alone, and never reloads it.
fn play_through_crashes(player: &Browser, stop: &AtomicBool) -> u32 {
    let table = persist(player, "/tables", Some(&[("pegs", "2"), ("colours", "2"), ("help", "0")]))
        .location();
    let mut page = persist(player, &table, None);
    let mut wins = 0;
    let post = |page: &Page, action: &str, form: &[(&str, &str)]| {
        // 409: it was played, and the crash took the answer.
        let status = persist(player, &format!("{table}/{action}"), Some(form)).status;
        assert!(matches!(status, 303 | 409), "{action}: {status}");
        eventually("the poll answers", || {
            Some(persist(player, &page.fact("live")?, None)).filter(|poll| poll.status == 200)
        })
    };
    loop {
        for (played, code) in (1..).zip(["11", "12", "21", "22"]) {
            page = post(&page, "move", &[("move", code), ("token", &page.token())]);
            assert_eq!(page.facts("row").len(), played, "a move was lost or played twice");
            if page.phase() == "over" {
                break;
            }
        }
        wins += 1;
        assert_eq!(page.facts("streak"), [wins.to_string()]);
        if stop.load(Ordering::Relaxed) {
            return wins;
        }
        page = post(&page, "start", &[]);
    }
}

/// Kills the server again and again while each of `games` is played, until that is told to stop.
/// `NOPEEK_TEST_KILLS` sets how many times.
fn amid_kills<const N: usize>(
    server: &mut Server,
    games: [impl FnOnce(&AtomicBool) -> u32 + Send; N],
) -> [u32; N] {
    let kills = std::env::var("NOPEEK_TEST_KILLS").map_or(10, |kills| kills.parse().unwrap());
    let stop = AtomicBool::new(false);
    let mut rng = StdRng::seed_from_u64(9);
    let played = thread::scope(|scope| {
        let games = games.map(|play| scope.spawn(|| play(&stop)));
        for _ in 0..kills {
            thread::sleep(Duration::from_millis(rng.random_range(20..300)));
            server.restart();
        }
        stop.store(true, Ordering::Relaxed);
        games.map(|game| game.join().unwrap())
    });
    server.restart();
    assert_eq!(
        server.database().query_row("PRAGMA integrity_check", [], |row| row.get(0)),
        Ok("ok".to_owned())
    );
    println!("{kills} kills, {} games", played.iter().sum::<u32>());
    played
}

#[test]
fn kill_9_under_load_loses_no_acknowledged_move_and_counts_no_streak_twice() {
    let mut server = Server::start();
    let players: [_; PLAYERS] = std::array::from_fn(|_| server.browser());
    players.iter().for_each(|player| drop(player.get("/")));
    let wins = amid_kills(
        &mut server,
        players.each_ref().map(|player| |stop: &_| play_through_crashes(player, stop)),
    );
    assert_eq!(
        players.map(|player| player.get("/record").texts("section:has(.chart) .figures dd")),
        wins.map(|wins| vec![wins.to_string(); 3])
    );
}

/// Posts until it has been done, whether or not the answer came.
fn insist(browser: &Browser, path: &str, form: &[(&str, &str)]) {
    let page = persist(browser, path, Some(form));
    assert!(matches!(page.status, 303 | 409), "{path}: {} {}", page.status, page.notice());
}

/// Two play `moves` in game after game. A move that was lost or made twice puts the end in the
/// wrong place.
fn duel_through_crashes(
    table: &str,
    pair: &[Browser; 2],
    moves: &[&str],
    stop: &AtomicBool,
) -> u32 {
    let mut games = 0;
    while games == 0 || !stop.load(Ordering::Relaxed) {
        insist(&pair[0], &format!("{table}/start"), &[]);
        for attempt in moves {
            let mut pages = pair.iter().map(|player| (player, persist(player, table, None)));
            let (mover, page) =
                pages.find(|(_, page)| page.is_your_turn()).expect("the game ended early");
            assert!(
                page.texts(".clocks time")
                    .iter()
                    .any(|left| left.starts_with("09:") || left == "10:00")
            );
            insist(mover, &format!("{table}/move"), &[("move", attempt), ("token", &page.token())]);
        }
        assert_eq!(persist(&pair[0], table, None).phase(), "over");
        games += 1;
    }
    games
}

#[test]
fn kill_9_loses_no_move_of_hex_or_words_and_runs_no_clock_out() {
    let mut server = Server::start();
    let hex = (
        &[("variant", "open"), ("size", "3"), ("swap", "off"), ("first", "host")][..],
        &["a1", "b1", "a2", "b2", "a3"][..],
    );
    let tables = [("hex", hex), ("words", (&[], &["pass"; 6]))].map(|(game, (rules, moves))| {
        let pair = [server.browser(), server.browser()];
        let table = pair[0].open(
            game,
            "online",
            &[&[("name", "Ann"), ("clock", "10m+0s")], rules].concat(),
        );
        pair[1].act(&table, "join", &[("name", "Bob")]);
        (game, table, pair, moves)
    });
    let games = amid_kills(
        &mut server,
        tables.each_ref().map(|(_, table, pair, moves)| {
            |stop: &_| duel_through_crashes(table, pair, moves, stop)
        }),
    );
    for ((game, ..), games) in tables.iter().zip(games) {
        let sql = "SELECT count(*) FROM games WHERE kind = ? AND reason = json_quote('played_out')";
        assert_eq!(server.database().query_row(sql, [game], |row| row.get(0)), Ok(games));
    }
}

#[test]
fn kill_9_during_an_event_gives_each_entrant_one_attempt_at_each_round() {
    let mut server = Server::start();
    let plan =
        [("rounds", "10"), ("seconds", "3600"), ("pegs", "2"), ("colours", "2"), ("help", "0")];
    let (event, host, entrants) = crate::contests::event(&server, &plan, ["Ann", "Bob"]);
    let play = |_: &AtomicBool| {
        for round in 1..=10 {
            insist(&host, &format!("{event}/start"), &[("round", &round.to_string())]);
            for entrant in &entrants {
                let table = persist(entrant, &format!("{event}/play"), None).location();
                let mut page = persist(entrant, &table, None);
                for (played, code) in (1..).zip(["11", "12", "21", "22"]) {
                    if page.phase() != "over" {
                        insist(
                            entrant,
                            &format!("{table}/move"),
                            &[("move", code), ("token", &page.token())],
                        );
                        page = persist(entrant, &table, None);
                        assert_eq!(page.facts("row").len(), played);
                    }
                }
            }
        }
        20
    };
    amid_kills(&mut server, [play]);
    let sql = "SELECT count(*), (SELECT count(*) FROM games)
               FROM entries JOIN participants USING (game) WHERE place = 1 AND points > 0";
    assert_eq!(server.database().query_row(sql, [], |row| row.try_into()), Ok((20, 20)));
}
