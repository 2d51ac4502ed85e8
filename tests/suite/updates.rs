//! A page that is kept up by its polls shows the board that a fresh one does, and no poll for a
//! move is over 3 KB.

use std::ops::Range;

use crate::support::{Browser, MAX_POLL_BYTES, Page, Server};

const SWAPPED: &str = r#"" hx-swap-oob="innerHTML">"#;

/// A browser's page, with each poll's answer swapped in as htmx does it.
struct Screen {
    browser: Browser,
    html: String,
    live: String,
}

/// Where the content of the `div` with this id lies.
fn content(html: &str, id: &str) -> Range<usize> {
    let tag = html.find(&format!(r#" id="{id}""#)).unwrap_or_else(|| panic!("no region {id}"));
    let start = tag + html[tag..].find('>').unwrap() + 1;
    let mut depth = 1;
    let end = html[start..].match_indices('<').map(|(at, _)| start + at).find(|&at| {
        depth += i32::from(html[at..].starts_with("<div"));
        depth -= i32::from(html[at..].starts_with("</div"));
        depth == 0
    });
    start..end.unwrap()
}

/// The playing area, without the regions that htmx fills in later, that tick, or that only an
/// update has.
fn board(html: &str) -> String {
    let mut board = html[content(html, "play")].to_owned();
    for id in ["clocks", "next", "brilliance", "tap-guard", "hex-latest"] {
        if board.contains(&format!(r#" id="{id}""#)) {
            board.replace_range(content(&board, id), "");
        }
    }
    board
}

impl Screen {
    fn open(browser: &Browser, table: &str) -> Self {
        let browser = browser.with_header("hx-request", "true");
        let page = browser.get(table);
        Self { live: page.fact("live").unwrap(), html: page.html, browser }
    }

    /// Polls if the table has changed, and gives the bytes that it took.
    fn keep_up(&mut self, table: &str) -> usize {
        let fresh = self.browser.get(table);
        let version = |live: &str| live.split_once('-').unwrap().0.to_owned();
        if version(&fresh.fact("live").unwrap()) == version(&self.live) {
            return 0;
        }
        let answer = self.browser.with_header("accept-encoding", "gzip").get(&self.live);
        let update = &answer.html;
        for (before, _) in update.match_indices(SWAPPED) {
            let id = update[..before].rsplit('"').next().unwrap();
            if !["waiting", "announcer"].contains(&id) {
                self.html.replace_range(content(&self.html, id), &update[content(update, id)]);
            }
        }
        self.live = answer.fact("live").unwrap();
        assert_eq!(board(&self.html), board(&fresh.html));
        assert_eq!(self.html.contains("card ending"), fresh.phase() == "over");
        answer.bytes.len()
    }
}

/// Two people play a game to its end before a spectator, and begin another. `next` gives a move
/// from its number and its player's page, or none to resign.
fn follow(game: &str, rules: &[(&str, &str)], next: impl Fn(usize, &Page) -> Option<String>) {
    let server = Server::start();
    let browsers @ [ann, bob, _] = &[(); 3].map(|()| server.browser());
    let table = ann.open(game, "online", &[&[("name", "Ann")], rules].concat());
    bob.act(&table, "join", &[("name", "Bob")]);
    ann.act(&table, "start", &[]);
    let mut screens = browsers.each_ref().map(|browser| Screen::open(browser, &table));
    for number in 0.. {
        let mut pages = [ann, bob].into_iter().map(|player| player.get(&table)).enumerate();
        let Some((mover, page)) = pages.find(|(_, page)| page.is_your_turn()) else { break };
        match next(number, &page) {
            Some(made) => browsers[mover].act(&table, "move", &[("move", &made), ("anyway", "1")]),
            None => browsers[mover].act(&table, "resign", &[]),
        };
        for (viewer, screen) in screens.iter_mut().enumerate() {
            let bytes = screen.keep_up(&table);
            // A mover's page is brought up to date by the answer to the move.
            assert!(viewer == mover || bytes <= MAX_POLL_BYTES, "{bytes} bytes for move {number}");
        }
    }
    assert_eq!(ann.get(&table).phase(), "over");
    ann.act(&table, "start", &[]);
    assert!(screens.iter_mut().all(|screen| screen.keep_up(&table) > 0));
}

/// Red fills the board column by column from the left, and Blue from the right.
fn hex_cell(side: usize, number: usize) -> String {
    let turn = number / 2 / (side - 1);
    let row = number / 2 % (side - 1) + 1;
    let column = if number.is_multiple_of(2) { turn } else { side - 1 - turn };
    match turn < side / 2 {
        true => format!("{}{row}", char::from(b'a' + column as u8)),
        false => format!("a{side}"),
    }
}

#[test]
fn codebreaker_pages_keep_up() {
    for rules in [&[][..], &[("clock", "90s")]] {
        follow("codebreaker", rules, |number, _| Some(format!("112{}", number % 6 + 1)));
    }
}

#[test]
fn hex_pages_keep_up() {
    for (variant, side) in [("open", 12), ("dark", 7), ("abrupt", 5)] {
        let size = side.to_string();
        let rules = [("variant", variant), ("size", &size), ("swap", "off"), ("clock", "10m+5s")];
        follow("hex", &rules, |number, _| Some(hex_cell(side, number)));
        follow("hex", &rules, |number, _| (number < 3).then(|| hex_cell(side, number)));
    }
}

#[test]
fn words_pages_keep_up() {
    // Unchecked plays of whole racks, row on row, until the tiles run out.
    let play = |number: usize, page: &Page| {
        let row = if number < 8 { 8 - number } else { number + 1 };
        match page.says("Accept") {
            true => "pass".to_owned(),
            false => format!("{row}E {}", page.fact("rack").unwrap().replace('?', "e")),
        }
    };
    let rules = [("challenge", "single")];
    follow("words", &rules, |number, page| Some(play(number, page)));
    follow("words", &rules, |number, page| (number < 3).then(|| play(number, page)));
    follow("words", &[], |_, _| Some("pass".into()));
}
