//! Behind a real nginx and a real Caddy, and under systemd, set up as the hosting guide says.

use std::fs::File;
use std::io::{Write, read_to_string};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};
use std::sync::{Arc, RwLock};
use std::time::Duration;
use std::{fs, thread};

use rand::distr::Alphanumeric;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use crate::site::codes::{secret, solo};
use crate::support::{Browser, Server, eventually};

struct Proxy {
    process: Child,
    folder: TempDir,
}

/// The hosting guide's block in this language.
fn guide(language: &str) -> &'static str {
    let guide = include_str!("../../../docs/hosting.md");
    guide.split(&format!("```{language}")).nth(1).unwrap().split("```").next().unwrap()
}

impl Proxy {
    /// Serves the guide's `location` block on `port`, under `root`.
    fn nginx(port: u16, root: &str, upstream: &str) -> Self {
        let location = guide("nginx")
            .replace("location /", &format!("location {root}/"))
            .replace("127.0.0.1:8080", upstream);
        let folder = TempDir::new().unwrap();
        let spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|spool| format!("{spool}_temp_path {spool};"))
            .concat();
        let site = format!("server {{ listen 127.0.0.1:{port}; {location} }}");
        let config = format!(
            "daemon off; master_process off; pid pid; events {{}} error_log log info; \
             http {{ access_log log; {spools} {site} }}"
        );
        fs::write(folder.path().join("nginx.conf"), config).unwrap();
        let process = Command::new("nginx")
            .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
            .arg(folder.path())
            .spawn()
            .unwrap();
        Self { process, folder }
    }

    fn caddy(port: u16, upstream: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let site = guide("caddyfile")
            .replace("games.example.org", &format!("http://127.0.0.1:{port}"))
            .replace("127.0.0.1:8080", upstream)
            .replacen("{\n", "{\n admin off\n default_bind 127.0.0.1\n", 1);
        fs::write(folder.path().join("Caddyfile"), site).unwrap();
        let mut caddy = Command::new("caddy");
        caddy
            .arg("run")
            .current_dir(folder.path())
            .stderr(File::create(folder.path().join("log")).unwrap());
        caddy.envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, folder.path())));
        Self { process: caddy.spawn().unwrap(), folder }
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Plays a game in a room at `root`, behind the proxy that `start` makes of a port and the server's
/// address.
fn play_behind(root: &str, start: impl FnOnce(u16, &str) -> Proxy) {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let origin = format!("http://127.0.0.1:{port}");
    let server =
        Server::with(&["--base-url", &format!("{origin}{root}"), "--trusted-proxy", "127.0.0.1"]);
    let _proxy = start(port, &server.address());
    eventually("the proxy listens", || TcpStream::connect(("127.0.0.1", port)).ok());
    let [ann, bob] = [(); 2].map(|()| {
        Browser::new(Arc::new(RwLock::new(origin.clone()))).with_header("origin", &origin)
    });

    let table =
        ann.post(&format!("{root}/tables"), &[("mode", "online"), ("name", "Ann")]).location();
    assert_eq!(ann.get(&table).link("http"), format!("{origin}{table}"));
    bob.act(&table, "join", &[("name", "Bob")]);
    ann.act(&table, "start", &[]);

    let live = bob.get(&table).fact("live").unwrap();
    assert_eq!(bob.get(&live).status, 204, "a poll must be held to its end");
    let form = [("move", &*secret(&server, &table))];
    let woken = thread::scope(|scope| {
        let poll = scope.spawn(|| bob.get(&live));
        ann.act(&table, "move", &form);
        poll.join().unwrap()
    });
    assert!(woken.is_your_turn());

    let noise = StdRng::seed_from_u64(0).sample_iter(Alphanumeric).take(3_900).map(char::from);
    let fields = [("line", "3,a1c1a2c2a3"), ("comment", &noise.collect::<String>())];
    let long = ann.post(&format!("{root}/hex/study"), &fields).location();
    assert!(long.len() > 3_900 && ann.get(&long).fact("comment").is_some());

    for page in [
        bob.act(&table, "move", &form),
        ann.get(&format!("{root}/")),
        ann.get(&format!("{root}/record")),
    ] {
        assert!(
            page.select("form", "action")
                .iter()
                .all(|action| action.starts_with(&format!("{root}/")))
        );
        for address in [page.select("[href^='/']", "href"), page.select("script", "src")].concat() {
            assert_eq!(ann.get(&address).status, 200, "{address}");
        }
    }
}

#[test]
#[ignore = "needs nginx"]
fn the_site_works_at_the_root() {
    play_behind("", |port, upstream| Proxy::nginx(port, "", upstream));
}

#[test]
#[ignore = "needs nginx"]
fn the_site_works_under_a_path_that_is_passed_on() {
    play_behind("/games", |port, upstream| Proxy::nginx(port, "/games", upstream));
}

#[test]
#[ignore = "needs nginx"]
fn the_site_works_under_a_path_that_is_cut_off() {
    play_behind("/games", |port, upstream| Proxy::nginx(port, "/games", &format!("{upstream}/")));
}

#[test]
#[ignore = "needs Caddy"]
fn the_site_works_behind_caddy() {
    play_behind("", Proxy::caddy);
}

/// What the proxy logs of a sign-in link, as an address and as a Referer: in requests that succeed,
/// that the proxy refuses, and that find the server down. Fails if the link's secret is in it.
fn log_of_a_sign_in(start: impl FnOnce(u16, &str) -> Proxy) -> String {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let mut server = Server::start();
    let proxy = start(port, &server.address());
    eventually("the proxy listens", || TcpStream::connect(("127.0.0.1", port)).ok());
    let ann = server.browser();
    solo(&ann, &[]);
    let link = ann.sign_in_link();
    let origin = format!("http://127.0.0.1:{port}");
    let phone = Browser::new(Arc::new(RwLock::new(origin.clone())))
        .with_header("referer", &format!("{origin}{link}"));

    assert_eq!([&link, "/"].map(|path| phone.get(path).status), [200; 2]);
    phone.with_header("x-too-long-for-nginx", &"x".repeat(20_000)).get(&link);
    server.kill();
    assert_eq!([&link, "/"].map(|path| phone.get(path).status), [502; 2]);

    let log = fs::read_to_string(proxy.folder.path().join("log")).unwrap();
    assert!(!log.contains(link.rsplit('/').next().unwrap()), "{log}");
    log
}

#[test]
#[ignore = "needs nginx"]
fn nginx_logs_no_sign_in_link() {
    let log = log_of_a_sign_in(|port, upstream| Proxy::nginx(port, "", upstream));
    assert!(log.contains("nginx/"), "nginx logs elsewhere: {log}");
}

#[test]
#[ignore = "needs Caddy"]
fn caddy_logs_a_failure_without_the_sign_in_link() {
    let log = log_of_a_sign_in(Proxy::caddy);
    assert!(log.contains("connection refused"), "{log}");
}

#[test]
#[ignore = "waits for two minutes"]
fn a_connection_may_be_idle_for_longer_than_caddy_keeps_it() {
    let server = Server::start();
    let mut stream = TcpStream::connect(server.address()).unwrap();
    write!(stream, "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n").unwrap();
    thread::sleep(Duration::from_secs(121));
    stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n").unwrap();
    assert_eq!(read_to_string(stream).unwrap().matches("HTTP/1.1 200").count(), 2);
}

#[test]
#[ignore = "needs systemd-analyze"]
fn systemd_finds_no_fault_in_the_unit() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("nopeek.service");
    let unit = include_str!("../../../packaging/nopeek.service");
    fs::write(&path, unit.replace("/usr/bin/nopeek", env!("CARGO_BIN_EXE_nopeek"))).unwrap();
    let output = Command::new("systemd-analyze").arg("verify").arg(path).output().unwrap();
    // It only warns of a key that it does not know.
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !said.contains("nopeek.service"), "{said}");
}
