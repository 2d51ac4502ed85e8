//! Turn alerts, through a stand-in for ntfy and through the real one.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tiny_http::{Header, Request, Response};

use super::{in_order, number, pair, seek};
use crate::support::{Browser, Server, eventually};

const SITE: &str = "http://games.test";
const SLOW_HEX: &[(&str, &str)] = &[("clock", "1d")];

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
        let text = std::io::read_to_string(request.as_reader()).unwrap();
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
    browser.post("/record/alerts", &[("alerts", "test")]).location();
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
    let (ann, bob) = (server.browser().with_header("accept-language", "nb"), server.browser());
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

struct Ntfy(Child);

impl Drop for Ntfy {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
#[ignore = "needs ntfy"]
fn the_real_ntfy_delivers_an_alert() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut command = Command::new("ntfy");
    command.args(["serve", "--config", "/dev/null", "--listen-http", &address.to_string()]);
    let _ntfy = Ntfy(command.stderr(Stdio::null()).spawn().unwrap());
    eventually("ntfy listens", || TcpStream::connect(address).ok());
    let mut server = site_with(&format!("http://{address}"));
    let [ann, bob] = [(); 2].map(|()| server.browser());
    let topic = subscribe(&ann);
    let table = pair([&ann, &bob], "words", &[("clock", "1d"), ("name", "Åse")]);
    server.skip(7);

    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let alert: serde_json::Value = eventually("ntfy has the alert", || {
        let answer = agent.get(format!("{topic}/json?poll=1")).call();
        serde_json::from_str(&answer.unwrap().body_mut().read_to_string().unwrap()).ok()
    });
    assert_eq!(alert["message"], format!("Your game against Åse has begun.\n{SITE}{table}"));
    assert_eq!(alert["click"], format!("{SITE}{table}"));
}
