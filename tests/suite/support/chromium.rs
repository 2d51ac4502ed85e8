//! A real Chromium with the screen of a small phone, or a real WebKit, driven by WebDriver.
//!
//! Their tests are ignored by a plain `cargo test`. They need `chromedriver`, `WebKitWebDriver` and
//! `Xvfb` on the PATH, and `AXE_CORE` naming the `axe.min.js` of npm's axe-core.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::{Server, eventually};

const FLAGS: [&str; 7] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

/// Widths and heights of small phones, less their browsers' bars. The last is on its side.
pub const SCREENS: [(u32, u32); 4] = [(320, 568), (360, 640), (390, 664), (667, 331)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JavaScript {
    On,
    Off,
}

pub struct Phone {
    /// The driver, and any screen that it needs.
    processes: Vec<Child>,
    /// The address of the WebDriver session.
    session: String,
    client: Client,
    runtime: Runtime,
    site: String,
}

/// Chromium's sandbox does not start for root, as in a container.
fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout.trim_ascii() == b"0")
}

impl Phone {
    /// A new browser at the home page. Its back/forward cache is on, as users have it.
    pub fn new(server: &Server, javascript: JavaScript) -> Self {
        let (driver, port) = (0..3).find_map(|_| start_chromedriver()).expect("no chromedriver");
        let flags: Vec<_> = FLAGS.into_iter().chain(is_root().then_some("--no-sandbox")).collect();
        let options = json!({ "goog:chromeOptions": {
            "args": flags,
            "prefs": {
                "profile.managed_default_content_settings.javascript":
                    if javascript == JavaScript::On { 1 } else { 2 },
            },
            "mobileEmulation": { "deviceMetrics": { "width": 320, "height": 568, "pixelRatio": 1,
                "touch": false, "mobile": false } },
        }});
        Self::driven(server, vec![driver], port, &options)
    }

    /// The engine of iPhones. It has no DevTools protocol. Its driver needs JavaScript, so for that
    /// to be off, only the pages' own scripts are.
    pub fn webkit(server: &Server, javascript: JavaScript) -> Self {
        let mut screen = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let display =
            BufReader::new(screen.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let driver = Command::new("WebKitWebDriver")
            .arg(format!("--port={}", address.port()))
            .envs([
                ("DISPLAY", format!(":{display}")),
                ("WEBKIT_DISABLE_COMPOSITING_MODE", "1".into()),
                ("no_proxy", "*".into()),
            ])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        eventually("the driver listens", || TcpStream::connect(address).ok());
        let scripts = format!("--enable-javascript-markup={}", javascript == JavaScript::On);
        let options = json!({ "webkitgtk:browserOptions": { "args": ["--automation", scripts] } });
        Self::driven(server, vec![driver, screen], address.port(), &options)
    }

    fn driven(server: &Server, processes: Vec<Child>, port: u16, options: &Value) -> Self {
        let driver_url = format!("http://127.0.0.1:{port}");
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        let client = runtime
            .block_on(
                builder.capabilities(options.as_object().unwrap().clone()).connect(&driver_url),
            )
            .unwrap();
        let session = format!(
            "{driver_url}/session/{}",
            runtime.block_on(client.session_id()).unwrap().unwrap()
        );
        let phone = Self { processes, session, client, runtime, site: server.url() };
        phone.go("/");
        phone
    }

    pub fn go(&self, path: &str) {
        self.runtime.block_on(self.client.goto(&format!("{}{path}", self.site))).unwrap();
    }

    pub fn path(&self) -> String {
        self.runtime.block_on(self.client.current_url()).unwrap().path().to_owned()
    }

    pub fn back(&self) {
        self.runtime.block_on(self.client.back()).unwrap();
    }

    pub fn reload(&self) {
        self.runtime.block_on(self.client.refresh()).unwrap();
    }

    /// Sends a command of the DevTools protocol.
    pub fn devtools(&self, command: &str, parameters: Value) {
        let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
        let body = json!({ "cmd": command, "params": parameters }).to_string();
        agent
            .post(format!("{}/goog/cdp/execute", self.session))
            .content_type("application/json")
            .send(body)
            .unwrap();
    }

    /// The value of a JavaScript expression in the page, also with the page's own scripts off.
    pub fn evaluate(&self, expression: &str) -> Value {
        let script = format!("return {expression}");
        eventually("the page stands still", || {
            self.runtime.block_on(self.client.execute(&script, Vec::new())).ok()
        })
    }

    /// The text of each element that `selector` matches and the stylesheet shows.
    pub fn shown(&self, selector: &str) -> Vec<String> {
        let visible = format!(
            "[...document.querySelectorAll({selector:?})].filter(e => \
             e.checkVisibility({{visibilityProperty: true}}))"
        );
        serde_json::from_value(self.evaluate(&format!("{visible}.map(e => e.textContent)")))
            .unwrap()
    }

    /// Every value of `data-NAME`.
    pub fn facts(&self, name: &str) -> Vec<String> {
        let values = format!(
            "[...document.querySelectorAll('[data-{name}]')].map(e => \
             e.getAttribute('data-{name}'))"
        );
        serde_json::from_value(self.evaluate(&values)).unwrap()
    }

    pub fn wait_for(&self, selector: &str) {
        eventually(selector, || (!self.shown(selector).is_empty()).then_some(()));
    }

    /// Taps the first visible element that matches `selector` and holds `text`, once there is one.
    pub fn tap(&self, selector: &str, text: &str) {
        let tap = async || {
            for element in self.client.find_all(Locator::Css(selector)).await.ok()? {
                // A chip's radio button is transparent, and lies over its label.
                let is_chip = element.css_value("opacity").await.ok()? == "0";
                if (is_chip || element.is_displayed().await.ok()?)
                    && element.text().await.ok()?.contains(text)
                {
                    return element.click().await.ok();
                }
            }
            None
        };
        eventually(&format!("{selector} {text:?} can be tapped"), || self.runtime.block_on(tap()));
    }

    /// Waits until the page takes taps.
    pub fn settle(&self) {
        eventually("the last cover has gone", || {
            self.shown(".tap-guard, .words-slots :checked ~ u").is_empty().then_some(())
        });
    }

    /// Taps whatever lies on top at the middle of each visible element that matches `selector`, as
    /// a finger would.
    pub fn tap_at(&self, selector: &str) {
        let middles = format!(
            "[...document.querySelectorAll({selector:?})].filter(e => e.checkVisibility()).map(e \
             => e.getBoundingClientRect())\
             .map(r => [r.x + r.width / 2, r.y + r.height / 2])"
        );
        let middles: Vec<[f64; 2]> = serde_json::from_value(self.evaluate(&middles)).unwrap();
        assert!(!middles.is_empty(), "no {selector}");
        for ([x, y], kind) in middles
            .into_iter()
            .flat_map(|middle| [(middle, "mousePressed"), (middle, "mouseReleased")])
        {
            self.devtools(
                "Input.dispatchMouseEvent",
                json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 }),
            );
        }
    }

    pub fn resize(&self, width: u32, height: u32) {
        let screen =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", screen);
        assert_eq!(self.evaluate("innerHeight"), height);
    }

    /// Types `keys` into the first element that matches `selector`. A newline is Enter.
    pub fn type_in(&self, selector: &str, keys: &str) {
        let keys = keys.replace('\n', "\u{E007}");
        let type_in = async || {
            self.client.find(Locator::Css(selector)).await.ok()?.send_keys(&keys).await.ok()
        };
        eventually(&format!("{selector} takes keys"), || self.runtime.block_on(type_in()));
    }

    /// Chooses a rule's value, among chips or in a list, in the form that `form` selects.
    pub fn choose(&self, form: &str, rule: &str, value: &str) {
        self.tap(
            &format!(
                "{form} [name={rule}] [value='{value}'], {form} [name={rule}][value='{value}']"
            ),
            "",
        );
    }

    /// Whether all of the first element that matches `selector` is on the screen.
    pub fn has_in_view(&self, selector: &str) -> bool {
        let fits = "r => r.height > 0 && r.top > -1 && r.left > -1 && r.bottom < innerHeight + 1 \
                   && r.right < innerWidth + 1";
        self.evaluate(&format!(
            "({fits})(document.querySelector({selector:?}).getBoundingClientRect())"
        )) == true
    }

    /// Asserts that each of `parts` is there, and that no edge of the screen or of a box that
    /// scrolls cuts into it.
    #[track_caller]
    pub fn check_in_view(&self, parts: &[&str]) {
        let screen = self.evaluate("`${innerWidth}×${innerHeight}`");
        for part in parts {
            self.wait_for(part);
            let share = format!(
                "new Promise(done => new IntersectionObserver(([seen]) => \
                 done(seen.intersectionRatio)).observe([...document.querySelectorAll({part:?})]\
                 .find(e => e.checkVisibility({{visibilityProperty: true}}))))"
            );
            let what = format!("{part} is in view at {} on {screen}", self.path());
            eventually(&what, || (self.evaluate(&share).as_f64()? > 0.98).then_some(()));
        }
    }

    /// Asserts that the page does not scroll sideways.
    #[track_caller]
    pub fn check_width(&self) {
        assert_eq!(
            self.evaluate("document.documentElement.scrollWidth <= innerWidth && innerWidth"),
            320,
            "{}",
            self.path()
        );
    }

    /// Asserts that the page fits, and that axe-core finds nothing in it, light or dark.
    #[track_caller]
    pub fn check_page(&self) {
        self.check_width();
        let axe = std::fs::read_to_string(
            std::env::var("AXE_CORE").expect("AXE_CORE must name axe.min.js"),
        )
        .unwrap();
        self.runtime.block_on(self.client.execute(&axe, Vec::new())).unwrap();
        for scheme in ["dark", "light"] {
            self.devtools(
                "Emulation.setEmulatedMedia",
                json!({ "features": [{ "name": "prefers-color-scheme", "value": scheme }] }),
            );
            let found = self.evaluate(
                "axe.run().then(r => r.violations.map(v => v.id + ': ' + \
                       v.nodes.map(n => n.html).join(' ')))",
            );
            assert_eq!(found, json!([]), "{} in {scheme}", self.path());
        }
    }
}

impl Drop for Phone {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.client.clone().close());
        for process in &mut self.processes {
            let _ = process.kill();
            let _ = process.wait();
        }
    }
}

/// A driver and its port. Now and then one exits before it listens.
fn start_chromedriver() -> Option<(Child, u16)> {
    let mut driver = Command::new("chromedriver")
        .arg("--port=0")
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let port = lines
        .filter(|line| line.contains("successfully"))
        .find_map(|line| line.rsplit([' ', '.']).find_map(|word| word.parse::<u16>().ok()));
    if port.is_none() {
        driver.wait().unwrap();
    }
    port.map(|port| (driver, port))
}
