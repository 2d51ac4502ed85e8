//! Turn alerts, through a stand-in for ntfy and through the real one.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tiny_http::{Header, Request, Response};

use super::{in_order, number, pair, seek};
use crate::contests::{event, table_at};
use crate::groups::group;
use crate::support::{Browser, Page, Server, eventually};
use crate::tournaments::leagues::pass_days;
use crate::tournaments::{TINY_HEX, Tournament};

const SITE: &str = "http://games.test";
const SLOW_HEX: &[(&str, &str)] = &[("clock", "1d")];

/// It does not tell its daily quota, as behind a proxy that passes only topics on.
struct StandIn(tiny_http::Server);

fn site_with(ntfy: &str) -> Server {
    Server::with(&["--no-rate-limit", "--base-url", SITE, "--ntfy", ntfy, "NOPEEK_NTFY_TOKEN=tk_1"])
}

impl StandIn {
    fn start() -> (Self, Server) {
        let ntfy = tiny_http::Server::http("127.0.0.1:0").unwrap();
        let server = site_with(&format!("http://{}", ntfy.server_addr()));
        (Self(ntfy), server)
    }

    /// The next alert, which hangs until it is answered, and its text.
    fn next(&self) -> (Request, String) {
        let mut request = self.0.recv_timeout(Duration::from_secs(60)).unwrap().expect("no alert");
        if request.url() == "/v1/account" {
            request.respond(Response::empty(404)).unwrap();
            return self.next();
        }
        // Both players of a pair give one name, and chance decides who is numbered in an alert.
        let text = std::io::read_to_string(request.as_reader()).unwrap().replace("Kim 2", "Kim");
        (request, text)
    }

    fn answer(&self, status: u16) -> String {
        let (request, text) = self.next();
        request.respond(Response::empty(status)).unwrap();
        text
    }
}

/// Turns alerts on, and gives the topic's address.
fn subscribe(browser: &Browser) -> String {
    browser
        .get(&browser.post("/record/alerts", &[("alerts", "on")]).location())
        .fact("topic")
        .unwrap()
}

fn test(browser: &Browser) {
    ask_for_test(browser).location();
}

fn wait_until_sent(server: &Server) {
    let due = "SELECT count(*) FROM outbox, uptime WHERE due_at <= now_at";
    eventually("the outbox is done", || (number(server, due) == 0).then_some(()));
}

#[test]
fn without_the_flag_no_page_mentions_alerts() {
    let server = Server::start();
    let ann = server.browser();
    seek(&ann, "hex", SLOW_HEX).location();
    for path in ["/", "/lobby", "/record", "/games", "/how-to-play/hex"] {
        let text = ann.get(path).texts("body").concat().to_lowercase();
        assert!(!text.contains("ntfy") && !text.contains("alert"), "{path}");
    }
    assert_eq!(
        [ann.get("/record/alerts").status, ann.post("/record/alerts", &[]).status],
        [404; 2]
    );
}

#[test]
fn a_player_hears_of_a_pairing_and_of_a_clock_that_runs_out_whatever_restarts() {
    let (ntfy, mut server) = StandIn::start();
    let ann = server.browser().with_header("accept-language", "nb");
    let bob = server.browser();
    let topic = subscribe(&ann);
    let table = pair([&ann, &bob], "codebreaker", &[("clock", "1d"), ("name", "Kim")]);
    server.skip(7);
    let (request, text) = ntfy.next();
    assert!(topic.ends_with(request.url()) && request.url().len() > 32, "{topic}");
    let header = |name| {
        request.headers().iter().find(|header| header.field.equiv(name)).unwrap().value.to_string()
    };
    assert_eq!(
        [header("click"), header("authorization")],
        [format!("{SITE}{table}"), "Bearer tk_1".into()]
    );
    assert!(text.contains("mot Kim") && text.ends_with(&format!("\n{SITE}{table}")), "{text}");

    // It hangs, and play goes on.
    bob.act(&table, "move", &[("move", "1122")]);
    server.restart();
    assert_eq!(ntfy.answer(200), text);
    wait_until_sent(&server);
    server.skip(22 * 60 * 60);
    assert!(ntfy.answer(200).contains("3 timer"));
}

#[test]
fn only_someone_who_is_not_looking_is_told_that_it_is_their_move() {
    let (ntfy, server) = StandIn::start();
    let players = [(); 2].map(|()| server.browser());
    let tables =
        ["5", "6"].map(|size| pair(players.each_ref(), "hex", &[("size", size), ("name", "Kim")]));
    let orders = tables.each_ref().map(|table| in_order(table, players.each_ref()));
    players.iter().for_each(|player| drop(subscribe(player)));
    orders[0][0].act(&tables[0], "move", &[("move", "a1")]);
    orders[0][1].get(&tables[0]);
    orders[1][0].act(&tables[1], "move", &[("move", "b2")]);
    assert_eq!(ntfy.answer(200), format!("It is your move against Kim.\n{SITE}{}", tables[1]));
}

#[test]
fn an_offer_the_end_and_an_invitation_are_told_too() {
    let (ntfy, mut server) = StandIn::start();
    let players = [(); 2].map(|()| server.browser());
    let table = pair(players.each_ref(), "hex", &[("clock", "1d"), ("name", "Kim")]);
    let [ann, bob] = in_order(&table, players.each_ref());
    ann.act(&table, "move", &[("move", "a1")]);
    bob.act(&table, "move", &[("move", "b2")]);
    subscribe(bob);
    let mut next_alert = || {
        server.skip(7);
        let text = ntfy.answer(200);
        wait_until_sent(&server);
        text
    };
    for (action, words) in [
        ("call-off", "You have an offer to call off the game against Kim."),
        ("resign", "Your game against Kim is over."),
        ("rematch", "You are offered a rematch against Kim."),
    ] {
        ann.act(&table, action, &[]);
        assert_eq!(next_alert(), format!("{words}\n{SITE}{table}"));
    }
    seek(ann, "words", &[("table", &table[3..]), ("clock", "1d")]).location();
    assert!(next_alert().starts_with(&format!("You are invited to a game.\n{SITE}/games")));
}

#[test]
fn a_round_is_told_to_those_for_whom_it_still_waits_and_a_withdrawn_invitation_to_nobody() {
    let (ntfy, mut server) = StandIn::start();
    let (event, host, [ann, bob]) = event(&server, &[], ["Ann", "Bob"]);
    let table = pair([&host, &bob], "hex", SLOW_HEX);
    let [_, topic] = [&ann, &bob].map(subscribe);
    seek(&host, "words", &[("table", &table[3..]), ("clock", "1d")]).location();
    host.post(&format!("/seeks/{}/withdraw", bob.get("/games").fact("seek").unwrap()), &[])
        .location();
    host.act(&event, "start", &[]);
    table_at(&ann, &event);
    server.skip(7);
    let (request, text) = ntfy.next();
    assert!(topic.ends_with(request.url()));
    assert_eq!(text, format!("A new round has begun.\n{SITE}{event}"));
}

#[test]
fn a_refusal_is_waited_out_and_what_can_never_be_sent_is_dropped() {
    let (ntfy, server) = StandIn::start();
    let ann = server.browser();
    let topic = subscribe(&ann);
    test(&ann);
    let (request, text) = ntfy.next();
    let refused_at = Instant::now();
    request
        .respond(Response::empty(429).with_header(Header::from_bytes("retry-after", "3").unwrap()))
        .unwrap();
    eventually("the page tells", || ann.get("/record/alerts").says("did not take").then_some(()));
    assert_eq!(ntfy.answer(403), text);
    assert!(refused_at.elapsed() >= Duration::from_secs(3));
    eventually("it is dropped", || {
        (number(&server, "SELECT count(*) FROM outbox") == 0).then_some(())
    });
    assert!(
        server.log().contains("429") && !server.log().contains(topic.rsplit('/').next().unwrap())
    );
}

#[test]
fn a_stale_alert_is_dropped_and_turning_alerts_off_ends_the_topic() {
    let (ntfy, mut server) = StandIn::start();
    let [ann, bob] = [(); 2].map(|()| server.browser());
    let topic = subscribe(&ann);
    pair([&ann, &bob], "hex", SLOW_HEX);
    server.kill();
    server.database().execute("UPDATE outbox SET stale_on = 1", []).unwrap();
    server.skip(7);
    test(&ann);
    assert!(ntfy.answer(200).starts_with("Your alerts work."));
    ann.post("/record/alerts", &[("alerts", "off")]).location();
    assert_eq!(number(&server, "SELECT count(*) FROM outbox"), 0);
    assert_ne!(subscribe(&ann), topic);
}

#[test]
fn a_spent_daily_quota_is_told_to_the_host_and_to_players_and_the_alert_is_kept() {
    let (ntfy, mut server) = StandIn::start();
    let [ann, bob] = [(); 2].map(|()| server.browser());
    subscribe(&ann);
    pair([&ann, &bob], "hex", SLOW_HEX);
    server.skip(7);
    let answer = |code| {
        let (request, text) = ntfy.next();
        let body = format!(r#"{{"code":{code},"http":429,"error":"limit reached"}}"#);
        request.respond(Response::from_string(body).with_status_code(429)).unwrap();
        text
    };
    // That one is ntfy's limit on requests, which passes in seconds.
    answer(42901);
    let text = answer(42908);
    server.wait_for_warning("daily quota of messages is spent");
    assert!(server.admin().get("/admin").says("has used up today’s alerts"));
    assert!(ann.get("/record/alerts").says("has used up today’s alerts"));
    ask_for_test(&ann).refused(429, "No more tests");
    server.restart();
    assert_eq!(ntfy.answer(200), text);
}

fn ask_for_test(browser: &Browser) -> Page {
    browser.post("/record/alerts", &[("alerts", "test")])
}

#[test]
fn players_of_a_self_hosted_ntfy_hear_what_iphones_need() {
    let (_ntfy, server) = StandIn::start();
    let ann = server.browser();
    subscribe(&ann);
    assert!(ann.get("/record/alerts").says("upstream-base-url"));
}

/// The real ntfy, on loopback.
struct Ntfy {
    process: Child,
    url: String,
}

impl Ntfy {
    fn start(flags: &[&str]) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut command = Command::new("ntfy");
        command.args(["serve", "--config", "/dev/null", "--listen-http", &address.to_string()]);
        let process = command.args(flags).stderr(Stdio::null()).spawn().unwrap();
        let ntfy = Self { process, url: format!("http://{address}") };
        eventually("ntfy listens", || TcpStream::connect(address).ok());
        ntfy
    }

    /// With ntfy.sh's daily quota. The limit on requests is raised, so that a test can spend it.
    fn with_250_a_day() -> Self {
        Self::start(&["--visitor-message-daily-limit=250", "--visitor-request-limit-burst=10000"])
    }

    /// Spends some of the quota, as another program at the site's address would.
    fn spend(&self, messages: u32) {
        let agent = agent();
        for _ in 0..messages {
            agent.post(format!("{}/other", self.url)).send("hello").unwrap();
        }
    }
}

impl Drop for Ntfy {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).build().into()
}

/// All that a topic of the real ntfy has been sent, once that is anything.
fn received(topic: &str) -> Vec<serde_json::Value> {
    let lines = eventually("ntfy has an alert", || {
        let answer = agent().get(format!("{topic}/json?poll=1")).call();
        Some(answer.unwrap().body_mut().read_to_string().unwrap()).filter(|lines| !lines.is_empty())
    });
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
#[ignore = "needs ntfy"]
fn the_real_ntfy_delivers_an_alert() {
    let ntfy = Ntfy::start(&[]);
    let mut server = site_with(&ntfy.url);
    let [ann, bob] = [(); 2].map(|()| server.browser());
    let topic = subscribe(&ann);
    let table = pair([&ann, &bob], "words", &[("clock", "1d"), ("name", "Åse")]);
    server.skip(7);
    let alert = received(&topic).remove(0);
    assert_eq!(alert["message"], format!("Your game against Åse 2 has begun.\n{SITE}{table}"));
    assert_eq!(alert["click"], format!("{SITE}{table}"));
}

#[test]
#[ignore = "needs ntfy"]
fn the_last_of_a_days_quota_is_kept_for_clock_warnings_across_restarts() {
    let ntfy = Ntfy::with_250_a_day();
    ntfy.spend(200);
    let mut server = site_with(&ntfy.url);
    let admin = server.admin();
    let [ann, bob] = [(); 2].map(|()| server.browser());
    let topic = subscribe(&ann);
    let table = pair([&ann, &bob], "codebreaker", &[("clock", "1d")]);
    bob.act(&table, "move", &[("move", "1122")]);
    server.skip(7);
    server.wait_for_warning("only clock warnings are sent");
    ask_for_test(&ann).refused(429, "only warnings about clocks");

    server.skip(22 * 60 * 60);
    assert!(received(&topic)[0]["message"].to_string().contains("less than 3 hours"));
    wait_until_sent(&server);
    assert!(admin.get("/admin").says("49 of 250"));

    ntfy.spend(49);
    server.restart();
    server.wait_for_warning("daily quota of messages is spent");
    assert!(admin.get("/admin").says("has used up today’s alerts"));
    assert_eq!(received(&topic).len(), 1);
}

#[test]
#[ignore = "needs ntfy"]
fn the_real_ntfys_refusal_is_recognised_when_others_have_spent_the_quota() {
    let ntfy = Ntfy::with_250_a_day();
    let server = site_with(&ntfy.url);
    let ann = server.browser();
    let topic = subscribe(&ann);
    test(&ann);
    received(&topic);
    ntfy.spend(249);
    test(&ann);
    server.wait_for_warning("daily quota of messages is spent");
}

/// How many tests are taken from a browser that asks for `count`.
fn tests_taken(browser: &Browser, count: usize) -> usize {
    (0..count).filter(|_| ask_for_test(browser).status == 303).count()
}

#[test]
#[ignore = "needs ntfy"]
fn test_alerts_get_a_share_of_the_quota_for_a_player_for_an_address_and_for_the_site() {
    let ntfy = Ntfy::with_250_a_day();
    let mut server =
        Server::with(&["--no-rate-limit", "--ntfy", &ntfy.url, "--trusted-proxy", "127.0.0.1"]);
    let subscriber = |server: &Server, address| {
        let browser = server.browser().with_header("x-forwarded-for", address);
        subscribe(&browser);
        browser
    };
    let by_seven = |server: &Server, address| -> usize {
        (0..7).map(|_| tests_taken(&subscriber(server, address), 6)).sum()
    };
    let admin = server.admin();
    let wait_for_quota =
        || eventually("ntfy has told", || admin.get("/admin").says("of 250").then_some(()));
    let ann = subscriber(&server, "192.0.2.1");
    test(&ann);
    wait_for_quota();
    assert_eq!(tests_taken(&ann, 9), 4);
    server.restart();
    wait_for_quota();
    assert!(!ask_for_test(&ann).refused(429, "No more tests").header("retry-after").is_empty());
    // Deleting a player gives the site no tests back.
    ann.post("/record/delete", &[crate::lobby::PROOF]).location();
    assert_eq!(["192.0.2.2", "192.0.2.3"].map(|address| by_seven(&server, address)), [25, 20]);
}

#[test]
#[ignore = "needs ntfy"]
fn an_ntfy_with_no_daily_limit_is_not_held_to_250() {
    let ntfy = Ntfy::start(&["--visitor-request-limit-burst=10000"]);
    ntfy.spend(260);
    let server = site_with(&ntfy.url);
    let ann = server.browser();
    let topic = subscribe(&ann);
    test(&ann);
    received(&topic);
    assert_eq!(tests_taken(&ann, 60), 60);
    assert!(!server.log().contains("quota"));
}

#[test]
fn a_league_sends_one_alert_at_its_start_and_reminds_those_with_games_left() {
    let (ntfy, server) = StandIn::start();
    let league =
        Tournament::open(&server, &[TINY_HEX, &[("format", "round_robin"), ("days", "14")]], 4);
    subscribe(league.player("Ann"));
    league.start();
    let alert = ntfy.answer(200);
    assert!(alert.contains("has begun."), "{alert}");
    eventually("the outbox is empty", || {
        (number(&server, "SELECT count(*) FROM outbox") == 0).then_some(())
    });
    pass_days(&server, 12);
    assert!(ntfy.answer(200).contains("league ends soon"));
}

#[test]
fn someone_at_the_door_of_a_group_or_an_event_calls_whoever_can_answer() {
    let (ntfy, mut server) = StandIn::start();
    let (group, [ann, bob]) = group(&server, ["Ann", "Bob"]);
    let (event, host, [_]) = event(&server, &[], ["Cy"]);
    for (place, name, keeper) in [(&group, "Bob", &ann), (&event, "Cy", &host)] {
        subscribe(keeper);
        server.browser().act(place, "claim", &[("name", name)]);
        assert_eq!(keeper.get("/learn").facts("waiting"), ["1"]);
        assert_eq!(&keeper.get("/next-game").location(), place);
        assert_eq!(bob.get("/learn").fact("waiting"), None);
        server.skip(7);
        assert!(ntfy.answer(200).contains("for their place back"));

        keeper.act(place, "refuse", &[("name", name)]);
        assert_eq!(keeper.get("/learn").fact("waiting"), None);
    }
}
