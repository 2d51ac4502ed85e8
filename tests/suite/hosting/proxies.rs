//! Behind a real nginx, set up as the hosting guide says.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};
use std::sync::{Arc, RwLock};
use std::{fs, thread};

use tempfile::TempDir;

use crate::site::codes::secret;
use crate::support::{Browser, Server, eventually};

struct Nginx {
    process: Child,
    _folder: TempDir,
}

impl Nginx {
    /// Serves the guide's `location` block, after `edit`, on `port`.
    fn start(port: u16, edit: impl Fn(&str) -> String) -> Self {
        let guide = include_str!("../../../docs/hosting.md");
        let location = edit(guide.split("```nginx").nth(1).unwrap().split("```").next().unwrap());
        let folder = TempDir::new().unwrap();
        let spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|spool| format!("{spool}_temp_path {spool};"))
            .concat();
        let site = format!("server {{ listen 127.0.0.1:{port}; {location} }}");
        let config = format!(
            "daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {spools} {site} }}"
        );
        fs::write(folder.path().join("nginx.conf"), config).unwrap();
        let process = Command::new("nginx")
            .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
            .arg(folder.path())
            .spawn()
            .unwrap();
        let nginx = Self { process, _folder: folder };
        eventually("nginx listens", || TcpStream::connect(("127.0.0.1", port)).ok());
        nginx
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Plays a game in a room at `root`. `upstream_path` is `/` where nginx is to cut `root` off.
fn play_behind_nginx(root: &str, upstream_path: &str) {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let origin = format!("http://127.0.0.1:{port}");
    let server =
        Server::with(&["--base-url", &format!("{origin}{root}"), "--trusted-proxy", "127.0.0.1"]);
    let upstream = format!("{}{upstream_path}", server.address());
    let _nginx = Nginx::start(port, |block| {
        block
            .replace("location /", &format!("location {root}/"))
            .replace("127.0.0.1:8080", &upstream)
    });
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
    play_behind_nginx("", "");
}

#[test]
#[ignore = "needs nginx"]
fn the_site_works_under_a_path_that_is_passed_on() {
    play_behind_nginx("/games", "");
}

#[test]
#[ignore = "needs nginx"]
fn the_site_works_under_a_path_that_is_cut_off() {
    play_behind_nginx("/games", "/");
}
