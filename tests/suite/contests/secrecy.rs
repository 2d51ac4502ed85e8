//! Non-interference for someone who may still play a contest. Two servers start from one database,
//! and then differ in the secret and in the rows that Bob plays. All that Ann can ask for must be
//! the same.

use super::{event, play, set_every_secret, table_at};
use crate::groups::group;
use crate::site::codes::solo;
use crate::support::{Browser, Server};

const FLAGS: [&str; 3] = ["--no-rate-limit", "--base-url", "http://twins.test"];
const SECRETS: [&str; 2] = ["5134", "2266"];
const OWN_PAGES: [&str; 8] = [
    "/",
    "/games",
    "/games/live?count=9",
    "/learn",
    "/record",
    "/record/games.jsonl",
    "/daily",
    "/daily?by=skill",
];

struct Twins([Server; 2]);

impl Twins {
    fn of(mut server: Server) -> Self {
        server.terminate();
        Self(SECRETS.map(|secret| {
            Server::prepared(&FLAGS, |path| {
                std::fs::copy(server.database_path(), path).unwrap();
                set_every_secret(&rusqlite::Connection::open(path).unwrap(), secret);
            })
        }))
    }

    /// Makes these guesses in each world, and gives the path of the review if they ended the game.
    fn play(&self, player: &Browser, table: &str, guesses: [&str; 2]) -> Option<String> {
        let pages = [0, 1]
            .map(|world| play(&player.twin_at(&self.0[world].browser()), table, guesses[world]));
        pages[0].select("a[href^='/r/']", "href").pop()
    }

    /// Those of `paths` whose whole answers differ between the worlds, but for the clock.
    fn telling(&self, viewer: &Browser, paths: &[String]) -> Vec<String> {
        let sent = |server: &Server, path: &str| {
            let tab = viewer.twin_at(&server.browser());
            [tab.clone(), tab.with_header("hx-request", "true")].map(|tab| {
                let mut page = tab.get(path);
                page.headers.remove("date");
                page.headers.remove("content-length");
                // An event's prints hold that of its timer, and those of its other regions tell no
                // more than their content.
                let html = page.html.replace(
                    &page.select("input#seen[hx-swap-oob], main > #seen", "value").concat(),
                    "",
                );
                let timeless: Vec<_> = html
                    .split("<time")
                    .map(|part| part.split_once("</time>").map_or(part, |(_, rest)| rest))
                    .collect();
                let mut headers: Vec<_> =
                    page.headers.iter().map(|header| format!("{header:?}")).collect();
                headers.sort();
                format!("{} {headers:?} {}", page.status, timeless.concat())
            })
        };
        paths
            .iter()
            .filter(|path| sent(&self.0[0], path) != sent(&self.0[1], path))
            .cloned()
            .collect()
    }

    #[track_caller]
    fn tell_nothing(&self, viewer: &Browser, paths: &[String]) {
        assert_eq!(self.telling(viewer, paths), [""; 0]);
    }
}

/// All that could tell of the game at `table`, and the viewer's own pages.
fn pages_about(table: &str, review: &str) -> Vec<String> {
    let of_table = ["", "/live?seen=0-", "/rules", "/log", "/review", "/advice"]
        .map(|page| format!("{table}{page}"));
    let of_review = ["", "?seat=1", "?headline=1", "?turn=1", "?turn=2&move=1234"]
        .map(|query| format!("{review}{query}"));
    of_table.into_iter().chain(of_review).chain(OWN_PAGES.map(String::from)).collect()
}

#[test]
fn the_daily_code_tells_nothing_until_one_has_finished_it() {
    let server = Server::with(&FLAGS);
    let [ann, bob, stranger] = [(); 3].map(|()| server.browser());
    bob.post("/record/handle", &[("handle", "Bob"), ("password", "long enough")]);
    let [own, table] = [&ann, &bob].map(|player| player.post("/daily", &[]).location());
    let day = format!("/daily/{}", stranger.get("/daily").fact("day").unwrap());
    let twins = Twins::of(server);
    let review = twins.play(&bob, &table, ["5134", "1111 1234 2266"]).unwrap();
    let mut paths = pages_about(&table, &review);
    paths.extend([own.clone(), day.clone(), format!("{day}/card.png"), format!("{day}?grid=40")]);
    twins.tell_nothing(&ann, &paths);
    twins.tell_nothing(&stranger, &paths);
    ann.twin_at(&twins.0[0].browser()).get(&review).refused(403, "still play this one");

    twins.play(&ann, &own, SECRETS);
    let telling = twins.telling(&ann, &paths);
    assert!(telling.contains(&review) && telling.contains(&day), "and then it does");
}

#[test]
fn a_challenge_takes_its_game_out_of_sight_of_all_who_have_yet_to_play_it() {
    let server = Server::with(&FLAGS);
    let ann = server.browser();
    let bob = server.browser();
    let table = solo(&bob, &[]);
    let review = bob.act(&table, "resign", &[]).link("/r/");
    assert!(ann.get(&table).fact("secret").is_some() && ann.get(&review).fact("secret").is_some());
    let challenge = bob.ask(&table, "challenge", &[("name", "Bob")]).location();
    let cy = server.browser();
    let cys = cy.ask(&challenge, "play", &[("name", "Cy")]).location();
    let twins = Twins::of(server);
    let cys_review = twins.play(&cy, &cys, ["1111 5134", "2266"]).unwrap();
    let paths =
        [pages_about(&table, &review), pages_about(&cys, &cys_review), vec![challenge.clone()]]
            .concat();
    twins.tell_nothing(&ann, &paths);
    assert!(twins.telling(&bob, &paths).contains(&challenge));
}

#[test]
fn a_running_round_tells_the_class_the_projector_and_the_host_only_how_far_each_has_come() {
    let server = Server::with(&FLAGS);
    let (event, host, [ann, bob]) = event(&server, &[("seconds", "3600")], ["Ann", "Bob"]);
    host.act(&event, "start", &[]);
    let table = table_at(&bob, &event);
    table_at(&ann, &event);
    let twins = Twins::of(server);
    assert_eq!(twins.play(&bob, &table, ["1111 5134", "1234 2266"]), None, "no link to it yet");
    let review = bob.twin_at(&twins.0[0].browser()).get(&format!("{table}/review")).location();
    let of_event = ["", "/screen", "/live", "/live?screen=1", "/people", "/standings.csv", "/play"]
        .map(|page| format!("{event}{page}"));
    let paths = [pages_about(&table, &review), of_event.into()].concat();
    twins.tell_nothing(&ann, &paths);
    twins.tell_nothing(&host, &paths);

    twins
        .0
        .iter()
        .for_each(|server| drop(host.twin_at(&server.browser()).act(&event, "stop", &[])));
    let telling = twins.telling(&host, &paths);
    assert!(
        telling.contains(&review) && telling.contains(&format!("{event}/screen")),
        "and then it does"
    );
}

#[test]
fn someone_who_gives_up_in_a_running_round_learns_the_code_only_when_it_ends() {
    let server = Server::with(&FLAGS);
    let (event, host, [ann, bob]) = event(&server, &[("seconds", "3600")], ["Ann", "Bob"]);
    host.act(&event, "start", &[]);
    let table = table_at(&ann, &event);
    table_at(&bob, &event);
    let page = ann.act(&table, "resign", &[]);
    assert!(page.phase() == "over" && page.says("come when the round ends"));
    let review = ann.get(&format!("{table}/review")).location();
    ann.get(&review).refused(403, "until its round is over");
    assert_eq!(ann.get("/record/games.jsonl").html, "");

    let twins = Twins::of(server);
    let paths = [pages_about(&table, &review), vec![event.clone()]].concat();
    twins.tell_nothing(&ann, &paths);
    for server in &twins.0 {
        host.twin_at(&server.browser()).act(&event, "stop", &[]);
    }
    let telling = twins.telling(&ann, &paths);
    for path in [&table, &review, &event, "/record/games.jsonl"] {
        assert!(telling.iter().any(|told| told == path), "{path} then tells");
    }
}

#[test]
fn a_tournaments_and_a_groups_pages_tell_no_host_of_a_running_game() {
    let server = Server::with(&FLAGS);
    let (group, [host, ann, bob]) = group(&server, ["Host", "Ann", "Bob"]);
    // With a clock, the worlds would also differ in the time that a move took.
    let plan = [("format", "swiss"), ("group", &group[3..]), ("clock", "off")];
    let event = host.post("/events", &plan).location();
    for player in [&ann, &bob] {
        player.act(&event, "join", &[]);
    }
    host.act(&event, "start", &[]);
    let table = table_at(&ann, &event);
    ann.get(&table);
    let daily = bob.post("/daily", &[]).location();
    let twins = Twins::of(server);
    twins.play(&bob, &table, ["1123", "6655"]);
    twins.play(&bob, &daily, ["1111 2222 5134", "2266"]);

    let of_event = ["", "?by=skill", "/screen", "/pairings", "/crosstable", "/people"]
        .into_iter()
        .chain(["/live?seen=", "/standings.csv", "/moves.csv"])
        .map(|page| format!("{event}{page}"));
    let of_group = ["", "?period=all", "?by=skill", "/members/3", "/games.jsonl"]
        .map(|page| format!("{group}{page}"));
    let pages: Vec<_> = of_event.chain(of_group).chain([table.clone()]).collect();
    twins.tell_nothing(&host, &pages);
    twins.tell_nothing(&ann, &pages);
    assert!(twins.telling(&bob, &pages).contains(&table), "the worlds must really differ");
}
