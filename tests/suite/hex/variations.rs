//! A study's variations, comments and set-ups, and what the engine draws on it.

use super::stones;
use crate::support::{Browser, Page, Server};

/// The hidden fields of the study board's form, with `more`.
fn fields(page: &Page, more: &[(&str, &str)]) -> Vec<(String, String)> {
    let [names, values] = ["name", "value"].map(|part| page.select("#study-form input", part));
    let kept = names.into_iter().zip(values).filter(|(name, _)| more.iter().all(|it| it.0 != name));
    kept.chain(more.iter().map(|&(name, value)| (name.into(), value.into()))).collect()
}

/// Presses the button that sends `name` and `value`.
fn press(browser: &Browser, page: &Page, name: &str, value: &str) -> Page {
    assert!(page.select(&format!("[name={name}]"), "value").contains(&value.to_owned()), "{value}");
    let pairs = fields(page, &[(name, value)]).into_iter().map(|(name, it)| format!("{name}={it}"));
    browser.get(&format!("/hex/study?{}", pairs.collect::<Vec<_>>().join("&")))
}

fn comment(browser: &Browser, page: &Page, text: &str) -> Page {
    let fields = fields(page, &[("comment", text)]);
    let fields: Vec<_> = fields.iter().map(|(name, value)| (&name[..], &value[..])).collect();
    browser.post("/hex/study", &fields)
}

fn saved(browser: &Browser, page: &Page) -> String {
    browser.get(&page.link("format=sgf")).html.replace('\n', "")
}

#[test]
fn a_study_grows_variations_and_comments_and_comes_back_from_its_file() {
    let server = Server::start();
    let ann = server.browser();
    let forked = press(&ann, &ann.get("/hex/study?line=4,a1,b2"), "move", "c2");
    assert_eq!(forked.facts("variation"), ["c2"]);
    let noted = comment(&ann, &forked, " <b>Å]</b>\r\nbetter ").location();
    let noted = server.browser().get(&noted);
    assert!(noted.texts("[data-comment]")[0].starts_with("<b>Å]</b>"));
    let file = saved(&ann, &noted);
    assert!(file.ends_with(r";B[a1](;W[b2])(;W[c2]C[<b>Å\]</b>better]))"), "{file}");

    let replay = ann.get(&ann.post("/hex/import", &[("sgf", &file)]).location());
    let reopened = ann.get(&replay.select("a.button[href*='/hex/study']", "href")[0]);
    assert_eq!((stones(&reopened), saved(&ann, &reopened)), ("red:a1 blue:b2".into(), file));

    let promoted = press(&ann, &press(&ann, &reopened, "node", "3"), "change", "promote");
    assert_eq!(promoted.facts("variation"), ["b2"]);
    let removed = press(&ann, &promoted, "change", "remove");
    assert_eq!(removed.select("#study-form [name=line]", "value"), ["4,a1,b2"]);
}

#[test]
fn stones_are_placed_and_removed_freely_and_later_moves_are_numbered() {
    let server = Server::start();
    let ann = server.browser();
    let mut page = ann.get(&ann.get("/hex/study?line=4,a1b2&numbers=on").link("edit=red"));
    for cell in ["c3", "b2"] {
        page = press(&ann, &page, "move", cell);
    }
    page = press(&ann, &ann.get(&page.link("edit=clear")), "move", "a1");
    page = press(&ann, &page, "move", "pass");
    assert!(page.says("Blue moves next") && page.facts("candidate").is_empty());
    page = ann.get(&page.select("#steps .primary", "href")[0]);
    page = press(&ann, &page, "move", "d1");
    assert_eq!(stones(&page), "red:b2 red:c3 blue:d1");
    assert_eq!(page.facts("move-number"), ["d1:1"]);
    assert_eq!(stones(&press(&ann, &page, "node", "2")), "red:a1 blue:b2");
}

#[test]
fn a_comment_that_is_too_long_and_a_link_that_is_cut_are_refused_with_the_cause() {
    let server = Server::start();
    let ann = server.browser();
    let page = ann.get("/hex/study?line=4,a1");
    let long = "word ".repeat(1_000);
    let refused = comment(&ann, &page, &long).refused(422, "letters of comments");
    assert_eq!(refused.texts("details[open] textarea"), [&long[..]]);
    assert_eq!(stones(&refused), "red:a1");

    let link = comment(&ann, &page, "Fine").location();
    ann.get(&link[..40]).refused(422, "cut short");
    ann.get(&link.replace("node=1", "node=2")).refused(422, "cut short");
}

#[test]
fn a_proved_win_is_drawn_with_its_connections_and_the_cells_that_it_needs() {
    let server = Server::start();
    let page = server.browser().get("/hex/study?line=5,c2a1b4");
    assert_eq!(page.facts("proved"), ["red"]);
    let mut connections = page.facts("connection");
    connections.sort();
    assert_eq!(connections, ["red:b4-edge", "red:c2-b4", "red:c2-edge"]);
    assert!(page.says("Red needs only the shaded cells"));
    let needed = page.fact("carrier").unwrap();
    assert!(["c1", "d1", "b3", "c3", "a5", "b5"].iter().all(|cell| needed.contains(cell)));
}

#[test]
fn the_main_line_can_be_played_and_the_engine_thinks_longer_twice() {
    let server = Server::start();
    let ann = server.browser();
    let page = ann.get("/hex/study?line=7,a4&variant=rex");
    let line = page.facts("main-line");
    assert_eq!(line[0], page.facts("candidate")[0]);
    let played = ann.get(&page.select("[data-main-line]", "href")[1]);
    assert_eq!(played.facts("stone").len(), 3);
    assert!(stones(&played).contains(&format!("blue:{}", line[0])));

    let longer = ann.get(&page.link("depth=2"));
    assert!(longer.link("depth=3").contains("line=7"));
    assert!(longer.select("#study-form [name=depth]", "value").is_empty());
}

#[test]
fn the_map_of_first_stones_says_which_to_swap() {
    let server = Server::start();
    let ann = server.browser();
    let map = ann.get(&ann.get("/hex/study?line=4").link("/hex/first-stones"));
    assert_eq!(map.texts("[data-first-stones=swap]"), ["d1 c2 b3 a4"]);
    let advises_swap = |line| ann.get(&format!("/hex/study?line={line}")).fact("swap").is_some();
    assert_eq!(["4,c2", "4,a1"].map(advises_swap), [true, false]);
    let rex = ann.get("/hex/first-stones?size=3&variant=rex");
    assert!(rex.says("never swap") && !map.says("never swap"));
    assert_eq!(map.select("[form=first-stone]", "value").len(), 16);
}
