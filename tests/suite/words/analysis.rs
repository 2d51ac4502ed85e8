//! The analysis board and the ways into it, looking words up, and kept games.

use super::review::{short_game, upload};
use crate::support::{Browser, Page, Server, eventually};

/// The first move of a game, with a bingo on the rack.
const OPENING: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 DGINORW/ 0/0 0";

fn with_query(path: &str, fields: &[(&str, &str)]) -> String {
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    format!("{path}?{query}")
}

/// The page at `path`, once the engine is done with it.
fn done(browser: &Browser, path: &str) -> Page {
    eventually("the engine", || Some(browser.get(path)).filter(|it| it.fact("pending").is_none()))
}

fn study(fields: &[(&str, &str)]) -> String {
    with_query("/words/study", &[&[("cgp", OPENING)], fields].concat())
}

#[test]
fn a_position_gets_ten_plays_or_more_in_the_order_of_their_chances_and_any_play_of_ones_own() {
    let server = Server::start();
    let ann = server.browser();
    let page = done(&ann, &study(&[]));
    let candidates = page.facts("candidate");
    assert!(candidates.len() >= 10 && candidates[0].ends_with("WORDING"), "{candidates:?}");
    let chances = page.select("[data-candidate]", "data-win");
    assert!(chances.iter().rev().map(|it| it.parse::<u8>().unwrap()).is_sorted());
    assert!(page.fact("position").unwrap().contains("DGINORW/ "));
    assert_eq!(page.texts(".words-board").len(), 1);
    let longer = |attribute| page.select("#analysis button[name=depth]", attribute).remove(0);
    assert_eq!([longer("value"), longer("formaction")], ["2", "/words/study#analysis"]);
    let sent = page.select(&format!("#{} [name=cgp]", longer("form")), "value");
    assert_eq!(sent, page.facts("position"));
    assert_eq!(page.texts("#analysis table").len(), 1);

    for (typed, listed) in [("8H do", "8H DO"), ("-", "pass"), ("-dg", "exchange DG")] {
        let weighed = done(&ann, &study(&[("word", typed)]));
        assert_eq!(weighed.select("[aria-current]", "data-candidate"), [listed]);
        assert_eq!(weighed.facts("candidate").len(), candidates.len() + 1);
    }
    ann.get(&study(&[("word", "8H wrongd")])).refused(422, "not in the word list");
    assert_eq!(ann.get(&study(&[("word", "-Z")])).status, 422);
}

#[test]
fn a_position_that_cannot_be_is_refused_and_kept_in_its_field() {
    let server = Server::start();
    let ann = server.browser();
    assert_eq!(ann.get("/words/study").status, 200);
    for line in [
        OPENING.replacen("15/", "", 1),
        OPENING.replace("DGINORW", "DGINORWA"),
        OPENING.replace("DGINORW", "QQ"),
        OPENING.replacen("15/", "A14/", 1),
    ] {
        let page = ann.get(&with_query("/words/study", &[("cgp", &line)]));
        assert!(page.status == 422 && !page.notice().is_empty(), "{line}");
        assert!(page.facts("candidate").is_empty() && page.html.contains(&line[..20]), "{line}");
    }
}

#[test]
fn a_position_is_played_on_against_a_robot_as_practice() {
    let server = Server::start();
    let ann = server.browser();
    let line = "15/15/15/15/15/15/15/7DO6/15/15/15/15/15/15/15 AEHSTUV/ 0/6 0";
    let table = ann.open("words", "solo", &[("from", line), ("level", "1")]);
    let page = ann.get(&table);
    assert!(page.is_your_turn() && page.fact("rack").unwrap() == "AEHSTUV");
    ann.act(&table, "move", &[("move", "H8 DAH")]);
    let review = ann.act(&table, "resign", &[]).link("/r/");
    assert!(done(&ann, &review).says("DAH"));
    assert_eq!(ann.get("/record").texts("[data-record]"), ["–"; 3]);
    let online = [("game", "words"), ("mode", "online"), ("name", "Ann"), ("from", line)];
    assert_eq!(ann.post("/tables", &online).status, 422);
}

#[test]
fn the_editor_lays_and_removes_tiles_and_then_opens_the_analysis() {
    let server = Server::start();
    let ann = server.browser();
    let edit = |page: &Page, fields: &[(&str, &str)]| {
        let line = page.select("[type=hidden][name=cgp]", "value").remove(0);
        ann.get(&with_query("/words/study/edit", &[&[("cgp", &*line)], fields].concat()))
    };
    let empty = ann.get("/words/study");
    let tapped = edit(&empty, &[("square", "H8"), ("word", "DO"), ("letter", "G")]);
    assert_eq!(tapped.select("input[name=word]", "value"), ["DOG"]);
    let laid = ann.get(&edit(&empty, &[("word", "8h dogs"), ("do", "lay")]).location());
    let removed = ann.get(&edit(&laid, &[("square", "K8"), ("do", "remove")]).location());
    let finish = [("rack", "aehstuv"), ("own", "12"), ("other", "10"), ("do", "analyse")];
    let analysed = ann.get(&edit(&removed, &finish).location());
    let position = analysed.fact("position").unwrap();
    assert!(position.contains("/7DOG5/") && position.contains("AEHSTUV/ 12/10"), "{position}");
    assert_eq!(edit(&removed, &[("word", "8N DOGS"), ("do", "lay")]).status, 422);
}

#[test]
fn a_move_of_a_review_and_an_unfinished_file_open_on_the_board() {
    let mut server = Server::start();
    let (room, review) = short_game(&mut server);
    let second = done(&room.ann, &format!("{review}?turn=2"));
    let position = room.ann.get(&second.link("/words/study")).fact("position").unwrap();
    assert!(position.contains("/7DO6/") && position.contains("AEHSTUV/ 0/6"), "{position}");

    let file = b"#player1 a A\n#player2 b B\n>a: DGINORW 8H DO +6 6\n#rack2 AEHSTUV\n";
    let unfinished = done(&room.ann, &upload(&room.ann, file).location());
    assert_eq!(room.ann.get(&unfinished.link("/words/study")).fact("position"), Some(position));
}

#[test]
fn a_score_sheet_is_entered_move_by_move_and_scored() {
    let server = Server::start();
    let ann = server.browser();
    let send = |page: &Page, fields: &[(&str, &str)]| {
        let hidden = |attribute| page.select("form.card [type=hidden]", attribute).remove(0);
        let so_far = [(&*hidden("name"), &*hidden("value"))];
        ann.get(&with_query("/words/sheet", &[&so_far, fields].concat()))
    };
    let mut page = ann.get("/words/sheet");
    for word in ["8D wording", "-3", "E7 dog"] {
        page = ann.get(&send(&page, &[("word", word), ("do", "add")]).location());
    }
    assert_eq!(page.facts("total"), ["82", "0", "87"]);
    assert_eq!(send(&page, &[("word", "1A far"), ("do", "add")]).status, 422);
    let undone = ann.get(&send(&page, &[("do", "undo")]).location());
    assert_eq!(undone.facts("total"), ["82", "0"]);
    assert!(done(&ann, &undone.link("/words/review")).says("WORDING"));
}

#[test]
fn a_word_is_judged_and_has_its_definition_hooks_and_anagrams() {
    let server = Server::start();
    let look_up = |word| server.browser().get(&with_query("/words/look-up", &[("word", word)]));
    let page = look_up(" care ");
    assert_eq!(page.facts("valid"), ["true"]);
    assert!(page.facts("anagram").contains(&"RACE".into()) && page.says("feel concern"));
    assert!(page.facts("hooks")[0].contains('S') && page.facts("hooks")[1].contains('D'));
    assert_eq!(look_up("wording, wrongd").facts("valid"), ["true", "false"]);
    assert!(look_up("wordin?").facts("anagram").contains(&"WORDING".into()));
    assert_eq!(["c4t", "???"].map(|word| look_up(word).status), [422; 2]);
    look_up("blåbær").refused(422, "no word list for a language with the letter Å");
}

#[test]
fn a_missed_bingo_comes_back_as_an_anagram() {
    let mut server = Server::start();
    let (room, review) = short_game(&mut server);
    let drill = eventually("the drills", || {
        let links = room.ann.get(&review).select("#drills a", "href");
        links.into_iter().find(|link| link.ends_with("/anagram_en_DGINORW"))
    });
    assert!(!room.ann.get(&drill).html.contains("WORDING"));
    let answer = |word| room.ann.post(&drill, &[("word", word)]);
    assert_eq!(
        ["wording", "wordign"].map(|it| answer(it).fact("right").unwrap()),
        ["true", "false"]
    );
    assert_eq!(answer("word").status, 422);
}

#[test]
fn an_uploaded_game_is_kept_once_follows_its_player_and_can_be_forgotten() {
    let server = Server::start();
    let [ann, bob] = [(); 2].map(|()| server.browser());
    let review = done(&ann, &upload(&ann, super::GAME.as_bytes()).location());
    let hidden = |attribute| review.select("[action$=progress] [type=hidden]", attribute).remove(0);
    let keep = |player| {
        ann.post("/words/progress", &[(&hidden("name"), &hidden("value")), ("player", player)])
    };
    let mean = |browser: &Browser| done(browser, "/words/progress").texts("[data-average=score]");
    keep("1").location();
    let as_first = mean(&ann);
    keep("2").location();
    assert_eq!(keep("3").status, 422);
    let as_second = mean(&ann.second_device());
    assert!(as_second.len() == 1 && as_second != as_first);
    assert!(as_first.iter().chain(&as_second).all(|score| review.says(score)));

    let taken = ann.get(&ann.get("/words/progress").link("kept.jsonl")).html;
    let taken: serde_json::Value = serde_json::from_str(&taken).unwrap();
    assert_eq!(taken["gcg"], ann.get(&review.link("format=gcg")).html);

    let ids = ann.get("/words/progress").select("[name=id]", "value");
    assert_eq!(ids.len(), 1);
    bob.post("/words/progress/forget", &[("id", &ids[0])]);
    assert_eq!([mean(&ann), mean(&bob)], [as_second, Vec::new()]);
    ann.post("/words/progress/forget", &[("id", &ids[0])]);
    assert!(mean(&ann).is_empty());
}

#[test]
fn a_review_names_a_better_finish_and_credits_no_luck_where_racks_are_unknown() {
    let server = Server::start();
    let ann = server.browser();
    let link = upload(&ann, include_bytes!("../../data/word-endgame.gcg")).location();
    let review = done(&ann, &link);
    assert!(review.says("Too few racks are known") && review.fact("draws").is_none());
    let finish = done(&ann, &format!("{link}&turn=22"));
    assert_eq!(finish.facts("verdict"), ["spread"]);
    assert!(finish.says("was 16 better") && !finish.says("best choice"));
}

#[test]
fn the_review_of_an_unfinished_game_says_so_and_blames_no_turn_lost_to_a_challenge() {
    let server = Server::start();
    let ann = server.browser();
    let file = ">a: ACDEHMT 8G CAT +10 10\n>b: AEINRST - +0 0\n#note #unsuccessful-challenge\n";
    let review = done(&ann, &upload(&ann, file.as_bytes()).location());
    assert!(review.says("was not played out") && review.says("A wrong challenge cost this turn"));
    assert_eq!(review.facts("costly"), ["1"]);
}

#[test]
fn ones_own_play_is_weighed_where_it_was_entered_and_a_challenge_gets_one_ruling() {
    let server = Server::start();
    let ann = server.browser();
    let page = done(&ann, &study(&[("word", "8H DO")]));
    assert!(page.texts("#caption")[0].starts_with("Score 6,") && page.says("Word list:"));
    assert!(page.texts("#caption")[0].contains("It wins ~"));
    assert!(ann.get("/words/look-up?word=cat+xqz").says("the play comes off"));
    assert!(ann.get("/words/look-up?word=cat+dog").says("the play stands"));
}

#[test]
fn a_score_sheet_names_a_non_word_and_can_have_it_challenged_off() {
    let server = Server::start();
    let ann = server.browser();
    let entered = ann.get("/words/sheet?word=8H+CXT&do=add").location();
    assert!(ann.get(&entered).says("CXT is not in the word list"));
    let withdrawn = ann.get(&ann.get(&format!("{entered}&do=withdraw")).location());
    assert_eq!(withdrawn.facts("total"), ["0"]);
    assert!(withdrawn.says("Move 2: Player 2"));
}
