//! Held polls, and the sizes of what is sent.

use std::sync::mpsc;
use std::thread;

use super::codes::{guess, lobby, miss, room};
use crate::support::{MAX_POLL_BYTES, Server, eventually};

#[test]
fn a_held_poll_sleeps_through_private_events_and_wakes_on_a_move() {
    let server = Server::start();
    let (table, [ann, bob], secret) = room(&server, &[("help", "3"), ("pace", "together")]);
    let live = bob.get(&table).fact("live").unwrap();
    let poll = thread::spawn(move || bob.get(&live));
    ann.get(&format!("{table}/advice?by=minimax"));
    ann.ask(&table, "move", &[("move", "12")]);
    guess(&ann, &table, &miss(&secret));
    let answer = poll.join().unwrap();
    assert!(answer.says("Ann: 1 guess") && answer.is_your_turn() && answer.fact("live").is_some());
    assert!(!answer.html.contains("/move\""), "the move form must be left alone");
}

#[test]
fn a_fourth_poll_of_one_browser_ends_its_oldest_and_sigterm_ends_the_rest() {
    let mut server = Server::start();
    let (table, [ann]) = lobby(&server, &[]);
    let live = ann.get(&table).fact("live").unwrap();
    let (answered, answers) = mpsc::channel();
    for _ in 0..4 {
        let ann = ann.clone();
        let live = live.clone();
        let answered = answered.clone();
        thread::spawn(move || answered.send(ann.get(&live)));
    }
    // A poll that had run its time would be told to ask again at once.
    let is_dismissed =
        |poll: crate::support::Page| (poll.status, poll.header("hx-trigger")) == (204, "");
    assert!(is_dismissed(answers.recv().unwrap()));
    assert!(server.terminate().success());
    assert!(answers.iter().take(3).all(is_dismissed));
}

#[test]
fn a_page_is_compressed_only_for_a_client_that_accepts_gzip() {
    let server = Server::start();
    for (accepted, encoding) in [
        ("gzip, deflate, br, zstd", "gzip"),
        ("br, GZIP; q=0.5", "gzip"),
        ("br", ""),
        ("gzip;q=0", ""),
        (";;", ""),
    ] {
        let page = server.browser().with_header("accept-encoding", accepted).get("/");
        assert_eq!((page.status, page.header("content-encoding")), (200, encoding), "{accepted}");
    }
}

#[test]
fn the_first_visit_to_each_game_is_at_most_40_kb_with_everything_included() {
    let server = Server::start();
    for game in ["codebreaker", "hex", "words"] {
        let player = server.browser();
        let pages = ["/".into(), format!("/play/{game}"), player.open(game, "solo", &[])];
        let mut addresses = pages.to_vec();
        for page in pages.map(|path| player.get(&path)) {
            addresses.extend([page.select("link", "href"), page.select("script", "src")].concat());
        }
        addresses.sort();
        addresses.dedup();
        let packed = player.with_header("accept-encoding", "gzip, br");
        let sizes = addresses
            .iter()
            .map(|address| packed.get(address))
            .inspect(|page| assert_eq!(page.status, 200));
        let total: usize = sizes.map(|page| page.bytes.len()).sum();
        println!("{game}: {total} bytes");
        assert!((20_000..=40_000).contains(&total), "{game}: {total} bytes");
    }
}

#[test]
fn no_answer_to_a_poll_is_over_4_kb_even_at_the_fullest_table() {
    let server = Server::start();
    let (table, players) = lobby::<6>(&server, &[("pegs", "6"), ("colours", "10"), ("help", "2")]);
    let watched = &players[1];
    let mut largest = 0;
    let mut step = |act: &dyn Fn()| {
        let live = watched.get(&table).fact("live").unwrap();
        act();
        largest =
            largest.max(watched.with_header("accept-encoding", "gzip").get(&live).bytes.len());
    };
    step(&|| drop(players[0].act(&table, "start", &[])));
    for (turn, player) in (1_u64..=60).zip(players.iter().cycle()) {
        step(&|| drop(guess(player, &table, &format!("{:06}", turn * 738_461 % 1_000_000))));
    }
    step(&|| drop(players[0].act(&table, "start", &[])));
    assert!((1_000..=MAX_POLL_BYTES).contains(&largest), "{largest} bytes");
}

#[test]
fn a_move_is_sent_to_its_page_once_and_again_only_if_the_page_still_lacks_it() {
    let server = Server::with(&["--metrics-listen", "127.0.0.1:0"]);
    let (table, [ann, _], secret) = room(&server, &[("pace", "together")]);
    let ann = ann.with_header("hx-request", "true");
    let live = ann.get(&table).fact("live").unwrap();
    let page = ann.clone();
    let address = live.clone();
    let poll = thread::spawn(move || page.get(&address));
    let metrics = || server.scraper().get("/metrics").html;
    eventually("the poll is held", || metrics().contains("nopeek_polls_held 1").then_some(()));

    let fields = [("move", &miss(&secret)[..]), ("seen", live.rsplit('=').next().unwrap())];
    assert_eq!(ann.ask(&table, "move", &fields).facts("row").len(), 1);
    let answer = poll.join().unwrap();
    assert_eq!((answer.status, answer.header("hx-trigger")), (204, "again"));
    assert_eq!(ann.get(&live).facts("row").len(), 1);
}
