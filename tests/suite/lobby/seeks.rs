//! Posting seeks and accepting them.

use std::collections::HashSet;
use std::sync::Barrier;
use std::thread;

use super::{number, pair, seek, with_handle};
use crate::support::{Browser, Page, Server};

/// What each browser is answered when they all ask at once.
fn all_at_once(browsers: &[Browser], ask: impl Fn(&Browser) -> Page + Sync) -> Vec<Page> {
    let start = &Barrier::new(browsers.len());
    let ask = &ask;
    thread::scope(|scope| {
        let asking = browsers.iter().map(|browser| {
            scope.spawn(move || {
                start.wait();
                ask(browser)
            })
        });
        asking.collect::<Vec<_>>().into_iter().map(|asker| asker.join().unwrap()).collect()
    })
}

fn accept(browser: &Browser, id: &str) -> Page {
    browser.post(&format!("/seeks/{id}/accept"), &[])
}

#[test]
fn like_seeks_start_a_game_with_a_clock_and_no_host() {
    let server = Server::start();
    for game in ["codebreaker", "hex", "words"] {
        let [ann, bob] = [(); 2].map(|()| server.browser());
        seek(&ann, game, &[("name", "Ann")]).location();
        assert_eq!(bob.get("/").facts("seeks"), ["1"]);
        assert!(!bob.get("/lobby").says("Ann"), "a name is not public");
        let table = seek(&bob, game, &[("name", "Bob")]).location();
        assert_eq!(ann.get("/daily").facts("called"), [&table[3..]]);
        for player in [&ann, &bob] {
            let page = player.get(&table);
            assert_eq!(page.phase(), "playing");
            assert!(page.says("Ann") && page.says("Bob") && page.fact("first-move").is_some());
            for action in ["rules", "lock", "remove", "robot", "take-host"] {
                player
                    .ask(&table, action, &[("seat", "2"), ("level", "1")])
                    .refused(403, "no host");
            }
        }
        assert!(ann.get("/daily").fact("called").is_none() && bob.get("/").fact("seeks").is_none());
        seek(&ann, game, &[("clock", "off")]).refused(422, "always has a clock");
    }
}

#[test]
fn two_hundred_seeks_at_once_give_a_hundred_games_with_nobody_in_two() {
    let server = Server::start();
    let browsers: Vec<_> = (0..200).map(|_| server.browser()).collect();
    let answers =
        all_at_once(&browsers, |browser| seek(browser, "codebreaker", &[("clock", "1d")]));
    assert_eq!(answers.iter().filter(|answer| answer.location() != "/lobby").count(), 100);
    let tables: Vec<_> =
        browsers.iter().map(|browser| browser.get("/games").facts("table")).collect();
    assert!(tables.iter().all(|own| own.len() == 1));
    assert_eq!(tables.iter().collect::<HashSet<_>>().len(), 100);
    assert_eq!(number(&server, "SELECT count(*) FROM seeks"), 0);
}

#[test]
fn of_those_who_accept_at_once_one_plays_and_the_others_hear_that_it_is_taken() {
    let server = Server::start();
    seek(&server.browser(), "hex", &[("size", "9"), ("clock", "2d")]).location();
    let browsers: Vec<_> = (0..6).map(|_| server.browser()).collect();
    let id = browsers[0].get("/lobby").fact("seek").unwrap();
    let answers = all_at_once(&browsers, |browser| accept(browser, &id));
    let (paired, late): (Vec<_>, Vec<_>) =
        answers.into_iter().partition(|answer| answer.status == 303);
    assert_eq!((paired.len(), number(&server, "SELECT count(*) FROM tables")), (1, 1));
    late.into_iter().for_each(|answer| drop(answer.refused(409, "taken")));
}

#[test]
fn nobody_meets_themselves_and_a_second_tap_changes_nothing() {
    let server = Server::start();
    let phone = server.browser();
    let bob = server.browser();
    let slow = [("clock", "3d")];
    seek(&phone, "hex", &slow).location();
    let laptop = phone.second_device();
    assert_eq!(seek(&laptop, "hex", &slow).location(), "/lobby");
    let [id] = &bob.get("/lobby").facts("seek")[..] else { panic!("not one seek") };
    accept(&laptop, id).refused(403, "cannot be paired");
    bob.post(&format!("/seeks/{id}/withdraw"), &[]).location();
    let table = accept(&bob, id).location();
    assert_eq!(laptop.get("/games").facts("table"), [&table[3..]]);
}

#[test]
fn a_player_has_five_seeks_at_most_and_they_outlast_a_restart() {
    let mut server = Server::start();
    let ann = server.browser();
    let days = |days: u8| seek(&ann, "words", &[("clock", &format!("{days}d"))]);
    (1..=5).for_each(|count| drop(days(count).location()));
    days(6).refused(409, "5 games already");
    server.skip(600);
    let ids = ann.get("/lobby").facts("seek");
    assert_eq!(ids.len(), 5);
    ann.post(&format!("/seeks/{}/withdraw", ids[0]), &[]).location();
    days(6).location();
}

#[test]
fn the_nearest_in_rating_is_chosen_and_never_someone_blocked() {
    let server = Server::start();
    let [ann, bob, cy] = ["Ann", "Bob", "Cyd"].map(|handle| with_handle(&server, handle));
    for (handle, points) in [("Ann", 1900), ("Bob", 1550)] {
        let sql = "INSERT INTO ratings SELECT id, 'codebreaker', ?, 50, 0.06, 1, unixepoch()
                   FROM players WHERE handle = ?";
        server.database().execute(sql, (points, handle)).unwrap();
    }
    ann.post("/record/blocks", &[("against", "Bob")]).location();
    let rated = [("rated", "on"), ("clock", "1d")];
    seek(&ann, "codebreaker", &rated).location();
    assert!(bob.get("/lobby").fact("seek").is_none());
    seek(&bob, "codebreaker", &[("against", "Ann")]).refused(403, "cannot be paired");
    let table = pair([&bob, &cy], "codebreaker", &rated);
    assert_eq!(bob.get("/games").facts("table"), [&table[3..]]);

    let lift = ann.get("/record/blocks").select("[data-blocked] form", "action").remove(0);
    ann.post(&lift, &[]).location();
    assert!(bob.get("/lobby").fact("seek").is_some());
}

#[test]
fn a_challenge_is_in_the_list_of_games_of_its_player_alone() {
    let server = Server::start();
    let [ann, bob, cy] = [(); 3].map(|()| server.browser());
    let table = pair([&ann, &bob], "hex", &[("name", "Kim")]);
    ann.act(&table, "resign", &[]);
    let again = [("table", &table[3..]), ("clock", "1d")];
    seek(&cy, "words", &again).refused(404, "no such player");
    seek(&ann, "words", &again).location();
    let id = bob.get("/games").fact("seek").unwrap();
    assert!(cy.get("/lobby").fact("seek").is_none());
    accept(&cy, &id).refused(409, "taken");
    bob.post(&format!("/seeks/{id}/withdraw"), &[]).location();
    assert!(ann.get("/lobby").says("Kim 2 said no") && bob.get("/games").fact("seek").is_none());

    seek(&ann, "words", &again).location();
    let table = accept(&bob, &bob.get("/games").fact("seek").unwrap()).location();
    assert!(ann.get(&table).fact("rack").is_some());
}

#[test]
fn a_guests_seek_follows_them_when_they_sign_in() {
    let server = Server::start();
    let phone = server.browser();
    let laptop = with_handle(&server, "Ann");
    seek(&phone, "hex", &[("clock", "3d")]).location();
    phone.post(&laptop.sign_in_link(), &[]).location();
    let table = seek(&server.browser(), "hex", &[("clock", "3d")]).location();
    assert_eq!(phone.get("/games").facts("table"), [&table[3..]]);
}

#[test]
fn who_waits_comes_before_the_presets_and_a_second_tap_leads_to_the_same_table() {
    let server = Server::start();
    let ann = with_handle(&server, "Ann");
    seek(&server.browser(), "words", &[]).location();
    let mut buttons = ann.get("/lobby").select("button[formaction]", "formaction");
    let lit = buttons.remove(0);
    assert_eq!(buttons.len(), 6, "a live and a slow one for each game");
    let table = ann.post(&lit, &[("rated", "on")]).location();
    assert!(ann.get(&table).fact("rack").is_some() && ann.post(&lit, &[]).location() == table);
    accept(&ann, "999").refused(409, "taken");
}

#[test]
fn a_rematch_can_be_taken_back_calls_its_offerer_and_crosses_no_block() {
    let server = Server::start();
    let [ann, bob] = [(); 2].map(|()| server.browser());
    let table = pair([&ann, &bob], "hex", &[]);
    ann.act(&table, "resign", &[]);
    ann.act(&table, "rematch", &[]);
    ann.act(&table, "play-on", &[]);
    assert_eq!(bob.act(&table, "rematch", &[]).phase(), "over");
    seek(&bob, "words", &[]).location();
    assert_eq!(ann.act(&table, "rematch", &[]).phase(), "playing");
    assert_eq!(bob.get("/daily").facts("called"), [&table[3..]]);
    assert_eq!(number(&server, "SELECT count(*) FROM seeks"), 0);

    ann.act(&table, "resign", &[]);
    ann.act(&table, "rematch", &[]);
    ann.post("/record/blocks", &[("table", &table[3..])]).location();
    bob.ask(&table, "rematch", &[]).refused(403, "cannot be paired");
}

/// A new browser at `address`, on a server that trusts loopback as its proxy.
fn browser_at(server: &Server, address: usize) -> Browser {
    server.browser().with_header("x-forwarded-for", &format!("203.0.113.{address}"))
}

#[test]
fn an_address_has_its_share_of_the_lobby_and_slow_seeks_hide_no_live_one() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1"]);
    let friend = with_handle(&server, "Friend");
    let slow_seek = |address, number: usize| {
        let [size, clock] = [(3 + number % 17).to_string(), format!("{}d", 1 + number / 17)];
        seek(&browser_at(&server, address), "hex", &[("size", &size), ("clock", &clock)])
    };
    (0..60).for_each(|number| drop(slow_seek(number / 20, number).location()));
    slow_seek(0, 60).refused(409, "from your network");
    let challenge = |address| seek(&browser_at(&server, address), "hex", &[("against", "Friend")]);
    (0..10).for_each(|_| drop(challenge(0).location()));
    challenge(0).refused(409, "from your network");
    challenge(1).location();

    seek(&browser_at(&server, 9), "words", &[]).location();
    let lobby = server.browser().get("/lobby");
    assert_eq!(lobby.facts("seek").len(), 31);
    assert!(lobby.texts("[data-seek]")[0].contains("Words") && lobby.says("More are waiting"));

    server.admin().post("/admin/seeks/clear", &[]).location();
    assert!(server.browser().get("/lobby").fact("seek").is_none());
    assert_eq!(friend.get("/lobby").facts("seek").len(), 11, "challenges stay");
    slow_seek(0, 60).location();
}

#[test]
fn a_watcher_is_sent_the_next_open_seek_and_nothing_of_a_challenge_between_others() {
    let server = Server::start();
    let [ann, bob] = super::two(&server);
    let next_update = |watcher: &Browser| {
        let seen = watcher.get("/lobby").select("#seen", "value").remove(0);
        let watcher = watcher.with_header("hx-request", "true");
        thread::spawn(move || watcher.get(&format!("/lobby/live?seen={seen}")))
    };
    let [of_bob, of_stranger] = [&bob, &server.browser()].map(next_update);
    seek(&ann, "hex", &[("against", "Bob")]).location();
    assert!(of_bob.join().unwrap().says("You are invited"));
    seek(&ann, "words", &[]).location();
    let update = of_stranger.join().unwrap();
    assert!(update.html.contains("tap-guard"), "the buttons have moved");
    let listed = update.texts("[data-seek]");
    assert!(matches!(&listed[..], [only] if only.contains("Words")), "{listed:?}");
}
