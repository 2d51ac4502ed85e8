//! Finding the way: the four places, the home page, sharing, and coming back.

use super::codes::{lobby, solo, win_solo};
use crate::lobby::{PASSWORD, with_handle};
use crate::support::{Page, Server};

#[test]
fn every_page_leads_to_the_four_places_and_marks_its_own() {
    let server = Server::start();
    let ann = server.browser();
    for (path, place) in [
        ("/", "Play"),
        ("/play/words", "Play"),
        ("/games", "My games"),
        ("/learn", "Learn"),
        ("/solver", "Learn"),
        ("/hex/study", "Learn"),
        ("/record", "Me"),
    ] {
        let page = ann.get(path);
        assert_eq!(page.texts("body > header nav a"), ["Play", "My games", "Learn", "Me"]);
        assert_eq!(page.texts("body > header [aria-current]"), [place], "{path}");
    }
}

#[test]
fn the_last_played_game_is_in_front_and_the_others_are_a_tile_each() {
    let server = Server::start();
    let ann = server.browser();
    let home = || {
        let page = ann.get("/");
        (page.texts(".hero h1").concat(), page.texts(".shelf strong").join(", "))
    };
    assert_eq!(home(), ("Codebreaker".into(), "Words, Hex".into()));
    ann.open("hex", "solo", &[("variant", "open")]);
    assert_eq!(home(), ("Open Hex".into(), "Codebreaker, Words".into()));
    assert_eq!(ann.get("/").texts(".variants a").len(), 4);
    ann.open("words", "solo", &[]);
    assert_eq!(home(), ("Words".into(), "Codebreaker, Hex".into()));
}

#[test]
fn learn_holds_every_guide_and_tool_and_only_my_games_lists_finished_games() {
    let server = Server::start();
    let ann = server.browser();
    let links = ann.get("/learn").select("main a", "href");
    for path in [
        "/drills",
        "/how-to-play/codebreaker",
        "/how-to-play/hex",
        "/how-to-play/words",
        "/solver",
        "/hex/study",
        "/hex/import",
        "/words/study",
        "/words/look-up",
        "/words/book",
        "/words/import",
    ] {
        assert!(links.contains(&path.into()), "{path} in {links:?}");
        assert!(ann.get(path).status < 400, "{path}");
    }
    win_solo(&server, &ann, &[]);
    let reviews = |path| ann.get(path).select("a[href^='/r/']", "href").len();
    assert_eq!([reviews("/games"), reviews("/record")], [1, 0]);
    assert_eq!(ann.get("/record?game=hex").location(), "/games?game=hex#finished");
}

#[test]
fn the_start_forms_ask_for_no_password_and_one_choice_settles_unknown_words() {
    let server = Server::start();
    let ann = server.browser();
    let page = ann.get("/play/words");
    let names = |selector| page.select(selector, "name");
    assert!(names("[name=password], [name=unknown_word], [name=challenge]").is_empty());
    assert_eq!(names("[name=overtime]"), names("details details [name=overtime]"));
    assert!(!names("[name=overtime]").is_empty() && page.says("Tournament options"));
    for (check, unknown_word, challenge) in
        [("lose_turn", "lose_turn", None), ("ten", "retry", Some("ten")), ("retry", "retry", None)]
    {
        let table = ann.open("words", "online", &[("name", "Ann"), ("check", check)]);
        assert_eq!(ann.get(&table).chosen("check"), check);
        server.browser().act(&table, "join", &[("name", "Bob")]);
        ann.act(&table, "start", &[]);
        let rules = &server.deal(&table)["rules"];
        assert_eq!(
            (rules["unknown_word"].as_str(), rules["challenge"].as_str()),
            (Some(unknown_word), challenge)
        );
    }
    let refused = ann.post("/tables", &[("game", "words"), ("mode", "solo"), ("check", "maybe")]);
    refused.refused(422, "Unknown word");
}

/// The text that each of a page's links to other apps would send.
fn shared(page: &Page) -> Vec<String> {
    let links = page.select(".apps a", "href");
    let texts = ["sms:?&body=", "mailto:?body=", "https://wa.me/?text="]
        .iter()
        .zip(&links)
        .map(|(start, link)| link.strip_prefix(start).unwrap());
    let decode = |text| percent_encoding::percent_decode_str(text).decode_utf8().unwrap();
    texts.map(|text| decode(text).replace("\r\n", "\n")).collect()
}

#[test]
fn what_can_be_selected_can_be_sent_by_text_mail_and_whatsapp_but_for_a_sign_in_link() {
    let server = Server::start();
    let (table, [ann]) = lobby(&server, &[]);
    assert_eq!(shared(&ann.get(&table)), [(); 3].map(|()| format!("{}{table}", server.url())));
    let end = win_solo(&server, &ann, &[]);
    let result = format!("{}\n{}{}", end.texts("pre.grid").concat(), server.url(), end.link("/r/"));
    assert_eq!(shared(&end), [result.as_str(); 3]);
    assert!(shared(&ann.post("/record/link", &[])).is_empty());
}

#[test]
fn signing_in_or_choosing_a_handle_returns_to_where_one_was_but_never_to_another_site() {
    let server = Server::start();
    let table = solo(&with_handle(&server, "Ann"), &[]);
    let sign_in = |password, next: &str| {
        let fields = [("handle", "Ann"), ("password", password), ("next", next)];
        server.browser().post("/signin", &fields)
    };
    let guest = server.browser();
    let form = guest.get(&guest.get("/play/hex").link("/signin"));
    assert_eq!(form.select("[name=next]", "value"), ["/play/hex"]);
    assert_eq!(sign_in("mistyped", &table).select("[name=next]", "value"), [table.as_str()]);
    assert_eq!(sign_in(PASSWORD, &table).location(), table);
    assert_eq!(sign_in(PASSWORD, "//other.test/").location(), "/games");

    let form = guest.get(&guest.get("/lobby").link("/record/handle"));
    let next = form.select("[name=next]", "value").concat();
    let fields = [("handle", "Bob"), ("password", PASSWORD), ("next", &next)];
    assert_eq!(guest.post("/record/handle", &fields).location(), "/lobby");
    assert!(guest.get("/lobby").says("handle and password are saved"));
}
