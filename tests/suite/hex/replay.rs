//! Replays, the graph, and SGF in and out.

use super::{Room, stones};
use crate::support::{Browser, Page, Server, eventually};

fn upload(browser: &Browser, file: &[u8]) -> Page {
    let head = "--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.sgf\"\r\n\r\n";
    let form = [head.as_bytes(), file, b"\r\n--cut--\r\n"].concat();
    browser.send("POST", "/hex/import", Some(("multipart/form-data; boundary=cut", &form))).unwrap()
}

/// The page at `path`, once its review is complete.
fn finished(browser: &Browser, path: &str) -> Page {
    eventually("the review is done", || {
        Some(browser.get(path)).filter(|page| page.facts("pending").is_empty())
    })
}

#[test]
fn a_resigned_game_is_uncovered_only_in_the_replay_which_shows_what_each_player_saw() {
    let server = Server::start();
    let room = Room::new(&server, &[]);
    assert!(!room.play("d4 c3 e5 d4 a1").html.contains("/r/"));
    let over = room.red.act(&room.table, "resign", &[]);
    assert_eq!(stones(&over), "red:d4 red:e5");

    let anyone = server.browser();
    let replay = over.link("/r/");
    for (query, shown) in [
        ("", "red:d4 red:e5 blue:a1 blue:c3"),
        ("?as=red", "red:d4 red:e5"),
        ("?as=blue&ply=3", "blue:c3"),
        ("?as=blue&ply=4", "red:d4 blue:c3"),
        ("?ply=0", ""),
        ("?ply=999&as=nobody", "red:d4 red:e5 blue:a1 blue:c3"),
    ] {
        assert_eq!(stones(&anyone.get(&format!("{replay}{query}"))), shown, "{query}");
    }

    let sgf = anyone.get(&anyone.get(&replay).link("format=sgf")).html;
    assert!(sgf.contains("RU[Dark Hex]PB[Ann]PW[Bob]RE[W+Resign]DT[2") && sgf.contains(";HW[d4]"));
    let imported = upload(&anyone, sgf.as_bytes()).location();
    assert_eq!(anyone.get(&format!("{imported}&format=sgf")).html, sgf);
    assert_eq!(stones(&anyone.get(&format!("{imported}&as=blue&ply=4"))), "red:d4 blue:c3");
}

#[test]
fn an_open_game_has_a_graph_that_marks_the_losing_move() {
    let server = Server::start();
    let room = Room::new(&server, &[("variant", "open"), ("size", "3"), ("swap", "off")]);
    let replay = room.red.get(&room.play("a1 b2 b1 a2 c1 c2").link("/r/"));
    assert_eq!(replay.facts("swing"), ["1"]);
    assert!(replay.says("Red played a1. That cost 100 points") && replay.says("Red 0%, Blue 100%"));
    let slip = room.red.get(&replay.select(".hex-swings a", "href")[0]);
    assert!(["b2", "a2", "c2", "c1", "a3"].contains(&slip.fact("mark").unwrap().as_str()));
}

#[test]
fn a_game_comes_back_from_its_own_file_with_the_same_swap_rule_and_the_same_review() {
    let server = Server::start();
    for (swap, has_rule) in [("off", false), ("on", true)] {
        let room = Room::new(&server, &[("variant", "open"), ("size", "5"), ("swap", swap)]);
        room.play("c3 b4");
        let review = room.red.act(&room.table, "resign", &[]).link("/r/");
        let sgf = room.red.get(&format!("{review}?format=sgf")).html;
        let imported = upload(&room.red, sgf.as_bytes()).location();
        let [played, imported] = [review, imported].map(|path| finished(&room.red, &path));
        assert_eq!(played.texts("#analysis"), imported.texts("#analysis"));
        assert_eq!(imported.says("prefers Swap"), has_rule);
        assert_eq!(imported.says("without the swap rule"), !has_rule);
    }
}

#[test]
fn players_who_swapped_sides_are_not_told_to_swap_and_the_first_stone_is_explained() {
    let server = Server::start();
    let browser = server.browser();
    let replay = upload(&browser, b"(;GM[11]SZ[7];B[d4];W[swap-sides];W[c6])").location();
    let page = finished(&browser, &replay);
    assert!(page.says("Red played d4. A first stone that strong can be swapped."));
    assert!(!page.says("prefers Swap"));
}

#[test]
fn a_list_of_moves_and_a_pasted_link_open_and_another_game_is_called_that() {
    let server = Server::start();
    let browser = server.browser();
    let paste = |text: &str| browser.post("/hex/import", &[("sgf", text)]);
    let study = browser.get("/hex/study?line=5,c2:sd3&move=b4").select(".link a", "href");
    for text in [
        "c2 swap d3 b4",
        "1. c2 swap\r\n2. d3 b4",
        "https://hexworld.org/board/#5c1%2cc2:sd3b4 your move!",
        &study[0],
    ] {
        let page = browser.get(&paste(text).location());
        assert_eq!(stones(&page), "red:d3 blue:b3 blue:b4", "{text}");
    }
    paste("#player1 a Ann\n>a: ACHNORT H8 HORN +14 14").refused(422, "a game of Words");
    paste("(;EV[twixt.ch.1]SZ[24];b[ll])").refused(422, "a game of twixt");
    paste("c3 m13").refused(422, "start the list with its size");
}

#[test]
fn comments_and_variations_are_shown_at_their_moves_and_saved_again() {
    let server = Server::start();
    let browser = server.browser();
    let sgf = "(;GM[11]SZ[3];B[a1]C[<b>Weak</b>](;W[b2];B[c1])(;W[a2]C[Also wins];B[b2]))";
    let replay = browser.get(&upload(&browser, sgf.as_bytes()).location());
    assert!(replay.facts("noted") == ["1", "2"] && replay.facts("abridged").is_empty());
    let noted = replay.select("[data-noted]", "href");
    assert_eq!(browser.get(&noted[0]).texts("[data-comment]"), ["<b>Weak</b>"]);
    let fork = browser.get(&noted[1]);
    assert!(fork.facts("variation") == ["a2 b2"] && fork.says("Also wins"));
    let study = browser.get(&fork.select("[data-variation] a", "href")[0]);
    assert_eq!(stones(&study), "red:a1 blue:a2");
    let saved = browser.get(&replay.link("format=sgf")).html.replace('\n', "");
    assert!(saved.ends_with(&sgf["(;GM[11]SZ[3]".len()..]), "{saved}");

    let long = format!("(;GM[11]SZ[3];B[a1]C[{}])", "word ".repeat(1_000));
    assert!(browser.get(&upload(&browser, long.as_bytes()).location()).says("were left out"));
}

#[test]
fn an_imported_name_stays_text_and_a_bad_file_is_refused_with_its_line() {
    let server = Server::start();
    let browser = server.browser();
    let page = browser.get(&upload(&browser, b"(;PB[<b>\xc5se</b>]SZ[5]RE[B];W[ae])").location());
    assert_eq!((stones(&page), page.facts("winner")), ("red:a5".into(), vec!["<b>Åse</b>".into()]));
    assert!(page.texts("b").is_empty());

    let bad = "(;SZ[5]\n;B[a1];W[a1])";
    let refusal =
        browser.post("/hex/import", &[("sgf", bad)]).refused(422, "Line 2: There is already");
    assert_eq!(refusal.texts("textarea"), [bad]);
    upload(&browser.with_header("accept-language", "sv"), bad.as_bytes())
        .refused(422, "Rad 2: Det ligger");
    upload(&browser, b"").refused(422, "nothing to read");
    upload(&browser, "(;".repeat(1_001).as_bytes()).refused(422, "nested more than");
    upload(&browser, &vec![b' '; (1 << 20) + 1]).refused(422, "larger than 1 MB");
    assert_eq!(browser.get("/hex/replay?game=cut-short").status, 404);
}

#[test]
fn a_dark_move_is_graded_under_a_heat_map_beside_where_the_stones_were() {
    let server = Server::start();
    let room = Room::new(&server, &[("size", "3")]);
    room.play("a1 b2 b2 c1");
    let replay = room.red.act(&room.table, "resign", &[]).link("/r/");
    let at = |query| room.red.get(&format!("{replay}?{query}"));
    let first = at("ply=1");
    let hit = at("ply=3&as=red");
    assert!(
        first.fact("grade").is_some_and(|grade| grade != "good") && first.fact("mark").is_some()
    );
    assert!(first.facts("slip").contains(&"1".into()));
    assert!(hit.says("The cell was taken") && !hit.select(".hex-heat.blue path", "d").is_empty());
    assert_eq!(at("ply=2&as=blue").facts("hidden"), ["a1"]);
    assert!(at("ply=2&as=red").fact("grade").is_none(), "Red did not see that move");
}

#[test]
fn a_dark_review_says_in_words_how_each_chose_and_fared_and_leads_to_the_worst_luck() {
    let server = Server::start();
    let browser = server.browser();
    // Red needs only one of a3 and b3, finds Blue's stone on a3, and so loses the turn.
    let sgf = "(;SZ[3]RU[Abrupt Dark Hex];B[b1];W[a3];B[b2];W[c2];HB[a3];W[b3])";
    let replay = upload(&browser, sgf.as_bytes()).location();
    let page = finished(&browser, &format!("{replay}&as=blue"));
    assert_eq!(page.facts("total-luck")[0], "bad");
    assert!(page.says("On the whole, luck was bad.") && page.says("a3: A stone lay there"));
    let unlucky = browser.get(&page.select("[data-unlucky='5'] a", "href")[0]);
    assert!(unlucky.says("The cell was taken") && unlucky.fact("luck").unwrap().starts_with('-'));
}

#[test]
fn the_review_shows_where_the_robot_thought_that_your_stones_were() {
    let server = Server::start();
    let player = server.browser();
    let table = player.open("hex", "solo", &[("first", "host"), ("level", "3")]);
    player.act(&table, "move", &[("move", "d4")]);
    eventually("the robot has moved", || player.get(&table).is_your_turn().then_some(()));
    let replay = player.act(&table, "resign", &[]).link("/r/");
    let page = player.get(&format!("{replay}?ply=2"));
    assert!(page.says("thought that Red had stones"));
    assert!(!page.select(".hex-heat.red path", "d").is_empty());
}

#[test]
fn a_file_of_many_games_offers_a_choice_and_a_download_is_named_after_its_game() {
    let server = Server::start();
    let browser = server.browser();
    let many = "(;EV[hex]PB[Åse]PW[../Bo]DT[2026-03-04]SZ[5];B[a1];W[swap-sides];W[c3])\n\
                (;GM[1])\n(;SZ[9];W[ee])";
    let choice = upload(&browser, many.as_bytes());
    let links = choice.select(".lines a", "href");
    assert!(links.len() == 2 && choice.says("5×5 · 2026-03-04") && choice.says("2. Line 2: GM[1]"));
    assert!(browser.get(&links[0]).says("changed colours"));
    assert_eq!(
        browser.get(&format!("{}&format=sgf", links[0])).header("content-disposition"),
        "attachment; filename=\"Bo-_se-2026-03-04.sgf\"; \
         filename*=UTF-8''Bo%2D%C3%85se%2D2026%2D03%2D04.sgf"
    );
    assert!(upload(&browser, "(;GM[11])".repeat(600).as_bytes()).says("Only the first 500"));
}
