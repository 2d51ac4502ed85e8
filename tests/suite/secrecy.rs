//! Non-interference over whole responses. Two servers start from one database, and then differ only
//! in what is hidden. All that a viewer can ask for must come back from both the same, byte for
//! byte.

use serde_json::{Value, json};

use crate::support::{Browser, Server};

const FLAGS: [&str; 3] = ["--no-rate-limit", "--base-url", "http://twins.test"];

type Form<'a> = &'a [(&'a str, &'a str)];

/// One server, with Ann, Bob and a spectator. Bob is the one with secrets.
struct World {
    server: Server,
    ann: Browser,
    bob: Browser,
    spectator: Browser,
}

struct Twins {
    worlds: [World; 2],
    table: String,
    /// The game's own pages under the table, and forms that are refused or change nothing.
    pages: &'static [&'static str],
    forms: &'static [(&'static str, Form<'static>)],
}

impl Twins {
    /// A room in which Bob moves first. `deals` change how its game was dealt in each world.
    fn new(game: &str, rules: Form, deals: [(&str, Value); 2]) -> Self {
        let mut server = Server::with(&FLAGS);
        let [ann, bob, spectator] = [(); 3].map(|()| server.browser());
        let table = bob.open(game, "online", &[&[("name", "Bob")], rules].concat());
        ann.act(&table, "join", &[("name", "Ann")]);
        bob.act(&table, "start", &[]);
        spectator.get("/");
        server.terminate();
        let worlds = deals.map(|(field, value)| {
            let twin = Server::prepared(&FLAGS, |path| {
                std::fs::copy(server.database_path(), path).unwrap();
                let sql = "UPDATE games SET deal = json_set(deal, ?, json(?))";
                rusqlite::Connection::open(path)
                    .unwrap()
                    .execute(sql, [field, &value.to_string()])
                    .unwrap();
            });
            let [ann, bob, spectator] =
                [&ann, &bob, &spectator].map(|browser| browser.twin_at(&twin.browser()));
            World { server: twin, ann, bob, spectator }
        });
        Self { worlds, table, pages: &[], forms: &[] }
    }

    /// Bob makes one move in each world, and nobody else may be able to tell which.
    #[track_caller]
    fn bob_plays(&self, moves: [&str; 2]) {
        for (world, attempt) in self.worlds.iter().zip(moves) {
            world.bob.act(&self.table, "move", &[("move", attempt), ("anyway", "1")]);
        }
        self.compare();
    }

    #[track_caller]
    fn ann_plays(&self, attempt: &str) {
        for world in &self.worlds {
            world.ann.act(&self.table, "move", &[("move", attempt)]);
        }
        self.compare();
    }

    #[track_caller]
    fn compare(&self) {
        let [one, other] = self.worlds.each_ref().map(|world| self.all_sent(world));
        for (one, other) in one.iter().zip(&other) {
            assert_eq!(one, other);
        }
        let [one, other] = self.worlds.each_ref().map(|world| world.bob.get(&self.table).html);
        assert!(one != other, "the worlds must really differ");
    }

    /// Each request that Ann and the spectator can make, with htmx and without, and its whole
    /// answer.
    fn all_sent(&self, world: &World) -> Vec<String> {
        let table = &self.table;
        let key: String = world
            .server
            .database()
            .query_row("SELECT key FROM games", [], |row| row.get(0))
            .unwrap();
        let site = [
            "/",
            "/games",
            "/games/live?count=9",
            "/next-game",
            "/learn",
            "/record",
            "/record/games.jsonl",
            "/words/book",
            "/lobby",
            "/leaders",
        ]
        .map(String::from);
        let own = ["", "/live?seen=0-", "/rules", "/seats", "/log", "/opponent", "/review"]
            .iter()
            .chain(self.pages);
        let paths: Vec<_> = own
            .map(|page| format!("{table}{page}"))
            .chain(site)
            .chain([format!("/r/{key}")])
            .collect();
        let shared: [(&str, Form); 4] = [
            ("move", &[]),
            ("move", &[("token", "9.2.9")]),
            ("start", &[]),
            ("rules", &[("watch", "nobody")]),
        ];
        let mut sent = Vec::new();
        for viewer in [&world.ann, &world.spectator] {
            let token = viewer
                .get(table)
                .select("[action$=move] [name=token], #words-draft [name=token]", "value")
                .pop();
            for tab in [viewer.clone(), viewer.with_header("hx-request", "true")] {
                let posts = shared.iter().chain(self.forms).map(|(action, fields)| {
                    let fields =
                        [&[("token", token.as_deref().unwrap_or_default())], *fields].concat();
                    (format!("{action} {fields:?}"), tab.ask(table, action, &fields))
                });
                for (request, mut page) in
                    paths.iter().map(|path| (path.clone(), tab.get(path))).chain(posts)
                {
                    page.headers.remove("date");
                    let mut headers: Vec<_> =
                        page.headers.iter().map(|header| format!("{header:?}")).collect();
                    headers.sort();
                    sent.push(format!("{request}: {} {headers:?} {}", page.status, page.html));
                }
            }
        }
        sent
    }
}

#[test]
fn codebreaker_tells_nothing_of_the_secret_or_of_anothers_rows_and_advice() {
    let rules = [("pegs", "3"), ("colours", "4"), ("guesses", "4"), ("help", "3")];
    let mut twins =
        Twins::new("codebreaker", &rules, [("$.secret", json!("123")), ("$.secret", json!("124"))]);
    twins.pages = &["/advice", "/advice?by=minimax", "/advice?by=luck"];
    twins.forms = &[("move", &[("move", "12")]), ("move", &[("move", "555")]), ("autopilot", &[])];
    twins.bob_plays(["333", "412"]);
    assert!(twins.worlds[0].ann.get(&format!("{}/advice", twins.table)).fact("advice").is_some());
    twins.ann_plays("111");
    // From here on the guard holds this guess.
    twins.forms = &[("move", &[("move", "111")])];
    assert!(twins.worlds[0].bob.get(&format!("{}/advice", twins.table)).fact("advice").is_some());
    twins.compare();
    twins.bob_plays(["213", "444"]);
    assert!(
        twins.worlds[0].ann.ask(&twins.table, "move", &[("move", "111")]).fact("guard").is_some()
    );
    twins.ann_plays("122");
}

#[test]
fn dark_hex_tells_nothing_of_a_hidden_stone_not_even_to_a_move_out_of_turn() {
    let mut twins =
        Twins::new("hex", &[("first", "host")], [("$.red", json!(1)), ("$.red", json!(1))]);
    twins.forms = &[("move", &[("move", "z9")]), ("move", &[("move", "swap")])];
    twins.bob_plays(["a1", "g7"]);
    twins.forms = &[("move", &[("move", "a1")]), ("move", &[("move", "d4")])];
    twins.ann_plays("d4");
    twins.forms = &[("move", &[("move", "d4")])];
    twins.bob_plays(["c3", "c3"]);
    twins.ann_plays("c3");
}

#[test]
fn words_tells_nothing_of_anothers_rack_or_the_bag_in_drafts_or_refusals() {
    let racks = |bobs| ("$.racks", json!([[1, bobs], [2, "AEGLNRS"]]));
    let mut twins =
        Twins::new("words", &[("unknown_word", "lose_turn")], [racks("ACTJQXZ"), racks("ACT??KV")]);
    twins.forms = &[
        ("draft", &[("word", "H8 CAGES")]),
        ("draft", &[("word", "H8 CGLNR"), ("shuffle", "1")]),
        ("draft", &[("word", "H8 CZQ")]),
        ("move", &[("move", "H8 CZQ")]),
        ("move", &[("move", "exchange JK")]),
    ];
    twins.bob_plays(["8H CAT", "8H CAT"]);
    let ann = &twins.worlds[0].ann;
    let token = ann.get(&twins.table).token();
    assert!(
        ann.ask(&twins.table, "draft", &[("token", &token), ("word", "H8 CAGES")])
            .says("Play CAGES")
    );
    twins.ann_plays("pass");
    twins.bob_plays(["H8 CJQX", "H8 CKV"]);
    twins.ann_plays("pass");
    twins.bob_plays(["exchange JQ", "exchange KV"]);
}
