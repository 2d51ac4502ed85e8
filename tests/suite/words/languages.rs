//! The system's dictionaries, the tiles that a browser starts with, and definitions.

use serde_json::Value;
use tempfile::TempDir;

use super::{Room, file, run};
use crate::support::{Server, eventually};

/// A folder in which Debian's `wnorwegian` seems to be installed, in Latin-1 as it is.
fn dictionaries() -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("bokmaal"), b"hus\nm\xFCsli\n\xF8l\nVM\n").unwrap();
    folder
}

fn server(dictionaries: &TempDir, flags: &[&str]) -> Server {
    let found = format!("NOPEEK_DICTIONARIES={}", dictionaries.path().display());
    Server::with(&[&["--no-rate-limit", &found], flags].concat())
}

#[test]
fn a_browser_starts_with_the_tiles_of_its_language_if_a_list_is_found_and_a_script_with_english() {
    let folder = dictionaries();
    let server = server(&folder, &[]);
    let offered = |language, path| {
        let page = server.browser().with_header("accept-language", language).get(path);
        let chosen = "[name=tiles][checked], [name=tiles][type=hidden], [name=tiles] [selected]";
        page.select(chosen, "value")
    };
    assert_eq!(offered("nb", "/play/words"), ["nb"; 3], "solo, a room and hot seat");
    assert_eq!(offered("sv", "/play/words"), ["en"; 2]);
    assert_eq!([offered("nb", "/words/import"), offered("en", "/words/import")], [["nb"], ["en"]]);

    let script = server.browser().with_header("accept-language", "nb");
    assert_eq!(
        script.get(&script.open("words", "online", &[("name", "Ann")])).chosen("tiles"),
        "en"
    );
}

#[test]
fn a_found_dictionary_has_no_abbreviations_takes_a_blank_for_u_umlaut_and_is_linked_to() {
    let folder = dictionaries();
    let mut server = server(&folder, &[]);
    let room = Room::new(&mut server, &[("tiles", "nb")], ["ILMSUV?", "AEHSTUV"]);
    for refused in ["VM", "MUSLI"] {
        let page = room.ann.ask(
            &room.table,
            "move",
            &[("token", &room.ann.get(&room.table).token()), ("move", &format!("8H {refused}"))],
        );
        assert!(page.notice().contains(&format!("{refused} is not in the word list")));
    }
    room.play(&["8H MÜSLI"]);
    let book = room.ann.get("/words/book");
    assert_eq!(book.texts(".words-book dd"), ["Look it up in Bokmålsordboka"]);
    assert_eq!(book.select(".words-book dd a", "href"), ["https://ordbokene.no/bm/m%C3%BCsli"]);
}

#[test]
fn the_table_and_the_review_name_the_list_and_not_its_folder() {
    let folder = dictionaries();
    let mut server = server(&folder, &[]);
    for (tiles, named) in [
        ("nb", "Word list: bokmaal (Norwegian)."),
        ("en", "Word list: the built-in English one, from Wordnik and SCOWL."),
    ] {
        let room = Room::new(&mut server, &[("tiles", tiles)], ["AEHSTUV", "ILMSUV?"]);
        assert_eq!(room.bob.get(&room.table).texts(".words-list"), [named]);
        room.play(&["pass", "pass"]);
        let review = room.ann.act(&room.table, "resign", &[]).link("/r/");
        eventually("the review names it", || room.ann.get(&review).says(named).then_some(()));
    }
    let french = "#lexicon FRA24\n>a: AEIKOWY 8H WOK +42 42\n";
    server.browser().post("/words/import", &[("gcg", french)]).refused(422, "FRA24");
}

#[test]
fn an_operators_list_goes_before_a_found_one_and_gives_its_definitions() {
    let folder = dictionaries();
    let list = file(b"HAV\tmye <b>salt</b> vann\n");
    let mut server = server(&folder, &["--word-list", &format!("nb={}", list.path().display())]);
    let room = Room::new(&mut server, &[("tiles", "nb")], ["AEHSTUV", "ILMSUV?"]);
    room.play(&["8H HAV"]);
    assert_eq!(room.ann.get("/words/book").texts("dd [lang=nb]"), ["mye <b>salt</b> vann"]);
}

#[test]
fn a_file_that_names_no_tiles_is_read_with_those_that_are_chosen() {
    const GAME: &str = "#player1 a Ann\n#player2 b Bo\n>a: AEHLSUØ 8H ØL +12 12\n";
    let folder = dictionaries();
    let server = server(&folder, &[]);
    let browser = server.browser();
    let upload =
        |tiles: &str, text: &str| browser.post("/words/import", &[("gcg", text), ("tiles", tiles)]);
    assert!(browser.get(&upload("nb", GAME).location()).says("8H ØL"));
    assert!(
        browser.get(&upload("en", &format!("#lexicon NSF23\n{GAME}")).location()).says("8H ØL")
    );
    assert_eq!(upload("sv", GAME).refused(422, "Line 3").chosen("tiles"), "sv");
    upload("", GAME).refused(422, "Line 3");
    upload("pl", GAME).refused(422, "en, nb, sv, da");

    let form = format!(
        "--x\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.gcg\"\r\n\r\n{GAME}\r\n\
         --x\r\nContent-Disposition: form-data; name=\"tiles\"\r\n\r\nnb\r\n--x--\r\n"
    );
    let body = Some(("multipart/form-data; boundary=x", form.as_bytes()));
    assert!(
        browser.get(&browser.send("POST", "/words/import", body).unwrap().location()).says("8H ØL")
    );

    let game = file(GAME.as_bytes());
    let folder = folder.path().to_str().unwrap();
    let game = game.path().to_str().unwrap();
    let output = run(&["review", "--json", "--tiles", "nb", "--dictionaries", folder, game], b"");
    let review: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(review["turns"][0]["best"].as_str().unwrap().ends_with(" HUS"));
}
