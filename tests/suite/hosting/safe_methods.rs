//! No GET or HEAD changes who someone is. Link previews and prefetchers send those unasked.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use rusqlite::types::Value;

use super::old_links::{give_old_link, old_link};
use crate::contests::event;
use crate::lobby::with_handle;
use crate::site::codes::{lobby, win_solo};
use crate::support::{Browser, Server};

/// All that says who a device is, and what it may do.
const IDENTITY_QUERIES: [&str; 11] = [
    "SELECT * FROM players",
    "SELECT * FROM history_copies",
    "SELECT number, device, player, session FROM sign_ins",
    "SELECT * FROM sign_in_links",
    "SELECT * FROM old_links",
    "SELECT * FROM admin_links",
    "SELECT * FROM bans",
    "SELECT code, who, role, player FROM members",
    "SELECT * FROM entrants",
    "SELECT * FROM group_members",
    "SELECT * FROM claims",
];

/// The pattern of every `Route` under `folder`, so that a new route is tested without being listed.
fn route_patterns(folder: &Path) -> BTreeSet<String> {
    let mut patterns = BTreeSet::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            patterns.extend(route_patterns(&path));
        } else {
            let source = fs::read_to_string(path).unwrap();
            let routes = source.split("Route::new(").skip(1);
            patterns.extend(routes.map(|rest| rest.split('"').nth(1).unwrap().to_owned()));
        }
    }
    patterns
}

/// The paths that a pattern gives with each of the values for each of its holes.
fn fill(pattern: &str, values: &impl Fn(&str) -> Vec<String>) -> Vec<String> {
    let Some((before, rest)) = pattern.split_once('{') else { return vec![pattern.into()] };
    let (hole, after) = rest.split_once('}').unwrap();
    values(hole).iter().flat_map(|value| fill(&format!("{before}{value}{after}"), values)).collect()
}

fn last_segment(path: &str) -> String {
    path.rsplit('/').next().unwrap().into()
}

fn stored_identities(server: &Server) -> Vec<Vec<Value>> {
    let database = server.database();
    let rows = |sql| {
        let mut query = database.prepare(sql).unwrap();
        let columns = query.column_count();
        let rows = query.query_map([], |row| (0..columns).map(|at| row.get(at)).collect());
        rows.unwrap().map(Result::unwrap).collect::<Vec<_>>()
    };
    IDENTITY_QUERIES.into_iter().flat_map(rows).collect()
}

fn identity_cookies(browser: &Browser) -> [Option<String>; 2] {
    ["nopeek", "nopeek_session"].map(|name| browser.cookie(name))
}

#[test]
fn no_get_or_head_of_any_route_changes_who_anyone_is() {
    let server = Server::start();
    let owner = with_handle(&server, "Owner");
    let review = win_solo(&server, &owner, &[]).link("/r/");
    let challenge = owner.ask(&review, "challenge", &[("name", "Owner")]).location();
    let record_link = old_link(&owner.cookie("nopeek").unwrap());
    give_old_link(&server, &record_link, "Owner");
    let secrets = [&owner.sign_in_link(), &record_link, &server.run(&["admin-link"])]
        .map(|link| last_segment(link));
    let (table, [host]) = lobby(&server, &[]);
    let (event, _, []) = event(&server, &[], []);
    let group = owner.post("/groups", &[("title", "Club"), ("name", "Eve")]).location();
    let admin = server.admin();
    let player = admin.get("/admin/find?q=Owner").link("/admin/players/");
    let borrower = server.browser();
    borrower.post(&record_link, &[]).location();
    // The host is now the owner too, with their guest waiting behind.
    host.post(&owner.sign_in_link(), &[]).location();
    let stranger = server.browser();
    stranger.get("/");

    let words = |list: &str| list.split(' ').map(String::from).collect();
    let values = |hole: &str| match hole {
        "secret" => secrets.to_vec(),
        "code" => vec![last_segment(&table), last_segment(&event)],
        "key" => vec![last_segment(&review), last_segment(&challenge), last_segment(&group)],
        "player" => vec![last_segment(&player)],
        "handle" => words("Owner"),
        "game" => words("codebreaker"),
        "action" | "page" => words("join claim admit leave rename ban delete reset-password"),
        _ => words("1"),
    };
    let patterns = route_patterns(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web"));
    assert!(patterns.contains("/admin/enter/{secret}") && patterns.contains("/signin/{secret}"));
    // The fields of the forms that do change who someone is.
    let query = format!(
        "name=Eve&handle=Owner&password=a+long+password&bring=on&code={}",
        last_segment(&table)
    );

    let before = stored_identities(&server);
    for path in patterns.iter().flat_map(|pattern| fill(pattern, &values)) {
        for browser in [&stranger, &host, &borrower, &admin] {
            let cookies = identity_cookies(browser);
            for method in ["GET", "HEAD"] {
                browser.send(method, &format!("{path}?{query}"), None).unwrap();
                assert_eq!(identity_cookies(browser), cookies, "{method} {path}");
            }
        }
        assert_eq!(stored_identities(&server), before, "{path}");
    }
}
