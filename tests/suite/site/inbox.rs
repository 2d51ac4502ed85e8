//! Whatever waits for a player shows in the header, on the home page and in "My games".

use super::codes::lobby;
use crate::contests::{event, table_at};
use crate::lobby::{pair, seek};
use crate::support::{Browser, Page, Server};

/// What waits for `player`, on which all three places must agree.
#[track_caller]
fn waiting(player: &Browser) -> Vec<String> {
    let [home, games] = ["/", "/games"]
        .map(|path| player.get(path).select(".waiting [data-prompt]", "data-prompt"));
    assert_eq!(home, games);
    let count = player.get("/how-to-play").fact("waiting").unwrap_or("0".into());
    assert_eq!(count, home.len().to_string());
    home
}

/// The answer to the poll of the page at `path`, which is held while `change` is made.
fn polled(player: &Browser, path: &str, change: impl FnOnce()) -> Page {
    let poll = player.get(path).select("#inbox-call [hx-get]", "hx-get").remove(0);
    std::thread::scope(|scope| {
        let answer = scope.spawn(|| player.with_header("hx-request", "true").get(&poll));
        change();
        answer.join().unwrap()
    })
}

#[test]
fn a_host_is_called_when_a_guest_joins_or_someone_is_at_the_door() {
    let mut server = Server::start();
    let (table, [ann]) = lobby(&server, &[("watch", "approved")]);
    let bob = server.browser();
    assert!(waiting(&ann).is_empty());
    let call = polled(&ann, "/", || drop(bob.act(&table, "join", &[("name", "Bob")])));
    assert_eq!((call.facts("waiting"), call.header("hx-trigger")), (vec!["1".into()], "inbox"));
    server.restart();
    assert_eq!((waiting(&ann), waiting(&bob).len()), (vec!["start".into()], 0));
    assert_eq!(ann.get("/next-game").location(), table);

    server.browser().act(&table, "watch", &[("name", "Cy")]);
    assert_eq!(waiting(&ann), ["request"]);
}

#[test]
fn a_slow_games_offers_its_end_and_an_invitation_wait_until_they_are_answered() {
    let server = Server::start();
    let players = [(); 2].map(|()| server.browser());
    let table = pair(players.each_ref(), "hex", &[("clock", "1d"), ("name", "Kim")]);
    let [ann, bob] = crate::lobby::in_order(&table, players.each_ref());
    ann.act(&table, "move", &[("move", "a1")]);
    bob.act(&table, "move", &[("move", "b2")]);
    assert_eq!((waiting(ann), waiting(bob).len()), (vec!["move".into()], 0));

    ann.act(&table, "call-off", &[]);
    assert_eq!(waiting(bob), ["call_off"]);
    bob.act(&table, "play-on", &[]);
    assert!(waiting(bob).is_empty());

    ann.act(&table, "resign", &[]);
    assert_eq!((waiting(ann).len(), waiting(bob)), (0, vec!["result".into()]));
    bob.get(&table);
    assert!(waiting(bob).is_empty());

    ann.act(&table, "rematch", &[]);
    assert_eq!(waiting(bob), ["rematch"]);
    bob.act(&table, "play-on", &[]);
    assert!(waiting(bob).is_empty() && ann.get(&table).says("said no to a rematch"));

    seek(ann, "words", &[("table", &table[3..]), ("clock", "1d")]).location();
    assert!(bob.get("/").says("Kim invites you"));
    assert_eq!(bob.get("/learn").facts("waiting"), ["1"]);
}

#[test]
fn a_round_calls_its_entrants_from_any_page_until_they_have_begun() {
    let server = Server::start();
    let (event, host, [ann]) = event(&server, &[], ["Ann"]);
    let play = format!("{event}/play");
    assert!(!ann.get("/games").says("no game going"));
    let call = polled(&ann, "/how-to-play", || drop(host.act(&event, "start", &[])));
    assert_eq!(call.select("[data-round-due]", "href"), [play.as_str()]);
    for path in ["/", "/games", "/learn", "/solver"] {
        assert_eq!(ann.get(path).link("/play"), play, "{path}");
    }
    assert!(ann.get("/games").texts(".waiting").concat().contains("Round 1 has begun"));
    assert!(host.get("/").fact("round-due").is_none());
    table_at(&ann, &event);
    assert_eq!((waiting(&ann), ann.get("/").fact("round-due")), (vec!["move".into()], None));
}

#[test]
fn an_accepted_seek_calls_by_the_same_poll_and_one_banner_shows() {
    let server = Server::start();
    let (event, host, [ann]) = event(&server, &[], ["Ann"]);
    host.act(&event, "start", &[]);
    seek(&ann, "hex", &[]).location();
    assert_eq!(ann.get("/learn").select("[hx-get]", "hx-get").len(), 1);
    let mut table = String::new();
    let call = polled(&ann, "/learn", || table = seek(&host, "hex", &[]).location());
    assert_eq!(call.select(".called", "href"), [table.as_str()]);
    assert_eq!(ann.get(&table).select(".called", "href"), [format!("{event}/play")]);
}
