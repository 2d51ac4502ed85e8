//! `--games`: which games a site offers, and which stands in front.

use std::collections::BTreeSet;

use super::codes::{guess, room, secret, solo};
use crate::contests::{make_every_secret, play};
use crate::support::{Browser, Page, Server, nopeek};

const NOT_OFFERED: &str = "does not offer that game";

fn offering(games: &str) -> Server {
    Server::with(&["--no-rate-limit", "--games", games])
}

/// The same site started again with only `games`, and the same browsers at it.
fn narrow<const N: usize>(
    old: Server,
    games: &str,
    browsers: [Browser; N],
) -> (Server, [Browser; N]) {
    let server = Server::prepared(&["--no-rate-limit", "--games", games], |path| {
        old.database().execute("VACUUM INTO ?", [path.to_str()]).unwrap();
    });
    let browsers = browsers.map(|browser| server.browser_with(&browser.cookie("nopeek").unwrap()));
    (server, browsers)
}

/// Each page that links lead to from `starts`. No link may be broken.
fn crawl(browser: &Browser, starts: &[&str]) -> Vec<(String, Page)> {
    let mut waiting: Vec<_> = starts.iter().map(ToString::to_string).collect();
    let mut seen = BTreeSet::new();
    let mut pages = Vec::new();
    while let Some(path) = waiting.pop() {
        // One address of each page will do, which keeps the crawl out of every move of a replay.
        if path.contains("lang=") || !seen.insert(path.split(['?', '#']).next().unwrap().to_owned())
        {
            continue;
        }
        let page = browser.get(&path);
        assert!(page.status < 400, "{path} answers {}", page.status);
        waiting.extend(page.select("a[href^='/']", "href"));
        pages.push((path, page));
    }
    pages
}

#[test]
fn a_word_clubs_site_never_mentions_another_game() {
    let server = Server::with(&["--no-rate-limit", "NOPEEK_GAMES=words"]);
    let ann = server.browser();
    let table = ann.post("/tables", &[]).location();
    assert!(
        ann.get(&table).fact("rack").is_some(),
        "a form that names no game gets the one in front"
    );
    ann.post("/seeks", &[("clock", "1d")]).location();

    let pages = crawl(&ann, &["/", "/how-to-play", "/leaders", "/manifest.webmanifest"]);
    for path in ["/lobby", "/seeks", "/record", "/games", "/drills", "/privacy"] {
        assert!(pages.iter().any(|(seen, _)| seen == path), "{path} was not reached");
    }
    for (path, page) in pages.iter().filter(|(path, _)| path != "/credits") {
        let text = page.texts("title, body").concat().to_lowercase();
        for word in ["codebreaker", "daily code", "hex", "more games"] {
            assert!(!text.contains(word), "{path} mentions {word}");
        }
    }
    assert!(ann.get("/drills").says("No drill is due"));
}

#[test]
fn the_first_game_stands_in_front_and_the_rest_follow_in_order() {
    let server = offering("hex, codebreaker");
    let ann = server.browser();
    let home = ann.get("/");
    assert_eq!(home.texts("head title"), ["Dark Hex · nopeek"]);
    assert_eq!(home.texts(".shelf strong").last().unwrap(), "Codebreaker");
    assert!(home.says("Daily code"));
    assert_eq!(ann.get("/how-to-play").texts("h1"), ann.get("/how-to-play/hex").texts("h1"));
    assert_eq!(ann.get("/seeks").texts(".tabs a"), ["Hex", "Codebreaker"]);
    assert_eq!(ann.get("/lobby").texts(".presets strong"), ["Dark Hex", "Codebreaker"]);

    let manifest: serde_json::Value =
        serde_json::from_str(&ann.get("/manifest.webmanifest").html).unwrap();
    let description = manifest["description"].as_str().unwrap();
    assert!(description.starts_with("Play Hex and Codebreaker"), "{description}");
    assert_eq!(
        home.select("[name=description], [property='og:description']", "content"),
        [description; 2]
    );
}

#[test]
fn the_icon_is_that_of_the_game_in_front() {
    let mut seen = BTreeSet::new();
    for game in ["codebreaker", "words", "hex"] {
        let server = offering(game);
        let ann = server.browser();
        let manifest: serde_json::Value =
            serde_json::from_str(&ann.get("/manifest.webmanifest").html).unwrap();
        let icons: Vec<_> = manifest["icons"]
            .as_array()
            .unwrap()
            .iter()
            .map(|icon| icon["src"].as_str().unwrap())
            .collect();
        assert_eq!(ann.get("/").select("link[rel$=icon]", "href"), icons[..2]);
        for icon in icons {
            assert!(ann.get(icon).status == 200 && seen.insert(icon.to_owned()), "{icon}");
        }
    }
}

#[test]
fn a_game_that_is_not_offered_is_refused() {
    let server = offering("words");
    let ann = server.browser();
    for path in ["/tables", "/seeks"] {
        for game in ["codebreaker", "hex"] {
            ann.post(path, &[("game", game)]).refused(422, "choose one of words");
        }
    }
    let drill = "/drills/codebreaker/4x6-best-1235.3.0-1236.3.0";
    for path in
        ["/play/hex", "/seeks?game=hex", "/hex/study", "/hex/import", "/daily", "/solver", drill]
    {
        ann.get(path).refused(404, NOT_OFFERED);
    }
    for path in ["/daily", "/events", "/hex/import", drill] {
        ann.post(path, &[]).refused(404, NOT_OFFERED);
    }
    assert_eq!(ann.get("/events").select("input[name=game]", "value"), ["words"]);
    assert_eq!(ann.post("/events", &[("game", "hex"), ("format", "swiss")]).status, 422);
    let count = "SELECT (SELECT count(*) FROM tables) + (SELECT count(*) FROM seeks)";
    assert_eq!(server.database().query_row(count, [], |row| row.get(0)), Ok(0));
    let without_words = offering("hex");
    for tool in ["import", "study", "study/edit", "sheet", "look-up"] {
        without_words.browser().get(&format!("/words/{tool}")).refused(404, NOT_OFFERED);
    }
}

#[test]
fn a_stored_game_can_be_finished_and_reviewed_but_not_played_again() {
    let old = Server::start();
    let (table, [ann, bob], code) = room(&old, &[]);
    let alone = solo(&ann, &[]);
    let daily = ann.post("/daily", &[]).location();
    let hex = ann.open("hex", "solo", &[("first", "host")]);
    ann.act(&hex, "move", &[("move", "c3")]);
    let (server, [ann, bob]) = narrow(old, "words", [ann, bob]);

    guess(&ann, &table, &code);
    assert_eq!(guess(&bob, &table, &code).phase(), "over");
    assert_eq!(guess(&ann, &alone, &secret(&server, &alone)).phase(), "over");
    assert_eq!(ann.act(&hex, "resign", &[]).phase(), "over");
    crawl(&ann, &[&table, &alone, &hex]);
    assert_eq!(
        ann.get("/games?game=codebreaker").select("#finished a[href^='/r/']", "href").len(),
        2
    );

    assert_eq!(ann.post("/daily", &[]).location(), daily);
    guess(&ann, &daily, &secret(&server, &daily));
    assert!(ann.get("/daily").says("cracked it in 1"));

    assert!(ann.get(&alone).select("form[action$='/start']", "action").is_empty());
    ann.ask(&alone, "start", &[]).refused(422, NOT_OFFERED);
    bob.ask(&table, "rematch", &[]).refused(422, NOT_OFFERED);
    ann.ask(&alone, "challenge", &[]).refused(404, NOT_OFFERED);
}

#[test]
fn the_seeks_and_drills_of_a_game_that_is_dropped_are_no_longer_shown() {
    let mut old = Server::start();
    let ann = old.browser();
    let table = solo(&ann, &[]);
    make_every_secret(&mut old, "1444");
    play(&ann, &table, "1445 1446 1441 1442 1443 1123 1444");
    assert!(!ann.get("/drills").select("#later a", "href").is_empty());
    for game in ["hex", "words"] {
        ann.post("/seeks", &[("game", game), ("clock", "1d")]).location();
    }
    let seeks = ann.get("/lobby").facts("seek");
    let (server, [ann]) = narrow(old, "words", [ann]);

    assert!(ann.get("/drills").select("#later a", "href").is_empty());
    let bob = server.browser();
    assert_eq!(bob.get("/lobby").facts("seek"), seeks[1..]);
    assert_eq!(bob.post(&format!("/seeks/{}/accept", seeks[0]), &[]).status, 409);
}

#[test]
fn a_list_that_cannot_be_honoured_stops_the_start() {
    let folder = tempfile::TempDir::new().unwrap();
    for (games, token, words) in [
        ("words,chess", "", "choose among codebreaker, words, hex"),
        ("", "", "is not a game"),
        ("hex,words,hex", "", "hex is named twice"),
        ("words", "a.token", "the Discord bot plays only Codebreaker"),
    ] {
        let mut command = nopeek();
        // No server can listen there, so one that accepted the list would still exit, with other
        // words.
        command.current_dir(&folder).args(["serve", "--listen", "nowhere", "--games", games]);
        let output = command.env("NOPEEK_DISCORD_TOKEN", token).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(words), "{said}");
    }
}
