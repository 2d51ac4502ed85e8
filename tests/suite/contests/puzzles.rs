//! The puzzles of Words and Hex, in dailies, challenges and events.

use serde_json::Value;

use super::{event, standings, table_at};
use crate::support::{Browser, Page, Server, eventually};

const GAMES: [(&str, &str); 2] = [("words", "100"), ("hex", "3")];

/// Gives a set up, and reads a best answer to each of its puzzles from the player's download.
fn scout(player: &Browser, table: &str) -> Vec<String> {
    player.act(table, "resign", &[]);
    let download = player.get("/record/games.jsonl").html;
    let game: Value = serde_json::from_str(download.lines().next().unwrap()).unwrap();
    let answers = game["play"]["answers"].as_array().unwrap().iter();
    answers.map(|answer| answer["best"].as_str().unwrap().into()).collect()
}

fn answer(player: &Browser, table: &str, moves: &[String]) -> Page {
    moves.iter().for_each(|answer| _ = player.act(table, "move", &[("move", answer)]));
    player.get(table)
}

/// Posts a form that needs a new set, and gives where it leads. An unoptimised server on a busy
/// machine may answer that the set is still being made.
fn post_for_set(player: &Browser, path: &str, form: &[(&str, &str)]) -> String {
    let is_ready = |page: &Page| !page.says("still being made");
    eventually("the puzzles", || Some(player.post(path, form)).filter(is_ready)).location()
}

pub fn begin_daily(player: &Browser, game: &str) -> String {
    post_for_set(player, "/daily", &[("game", game)])
}

#[test]
fn a_daily_has_standings_a_streak_a_grid_and_a_tick_on_the_home_page() {
    let server = Server::start();
    let [quitter, ann, stranger] = [(); 3].map(|()| server.browser());
    for (done, (game, top)) in GAMES.into_iter().enumerate() {
        let best = scout(&quitter, &begin_daily(&quitter, game));
        let table = begin_daily(&ann, game);
        assert_eq!(begin_daily(&ann, game), table, "one try each");
        let end = answer(&ann, &table, &best);
        assert_eq!((end.phase(), end.fact("score").unwrap()), ("over".into(), top.into()));

        let day = ann.get(&format!("/daily?game={game}"));
        assert_eq!(day.facts("points"), [top, "0"]);
        assert_eq!(day.fact("daily-streak").unwrap(), "1");
        let grid = &day.texts("pre.grid")[0];
        let full = if game == "hex" { "3/3" } else { "100%" };
        assert!(grid.contains(full) && day.texts("[data-place]")[0].contains(full), "{grid}");
        assert!(grid.contains(&"🟩".repeat(best.len())), "{grid}");
        let shared = stranger.get(&day.select("pre.grid a", "href")[0].replace(&server.url(), ""));
        assert!(shared.status == 200 && standings(&shared).is_empty());
        let picture = &shared.select("[property='og:image']", "content")[0];
        assert_eq!(
            stranger.get(&picture.replace(&server.url(), "")).header("content-type"),
            "image/png"
        );
        stranger.get(&end.link("/r/")).refused(403, "play");
        assert_eq!(ann.get("/").select("[data-done]", "data-daily").len(), done + 1);
    }
    assert_eq!(ann.get("/").facts("daily"), ["codebreaker", "words", "hex"]);
    ann.get("/daily?game=chess").refused(422, "no daily");
    ann.post("/daily", &[("game", "words"), ("tiles", "nb")]).refused(422, "no word list");
}

#[test]
fn a_move_that_is_no_answer_costs_nothing_and_a_form_sent_twice_answers_once() {
    let server = Server::start();
    for (game, _) in GAMES {
        let [quitter, ann] = [(); 2].map(|()| server.browser());
        let best = scout(&quitter, &begin_daily(&quitter, game));
        let table = begin_daily(&ann, game);
        for typed in ["", "z99", "8H QQQ"] {
            assert_eq!(ann.ask(&table, "move", &[("move", typed)]).status, 422, "{typed}");
        }
        let form = [("move", &*best[0]), ("token", &ann.get(&table).token())];
        ann.act(&table, "move", &form);
        ann.ask(&table, "move", &form);
        assert_eq!(ann.get(&table).facts("earned").len(), 1);
    }
}

#[test]
fn a_rack_that_is_passed_scores_nothing_and_all_still_meet_the_same_next_position() {
    let server = Server::start();
    let [quitter, ann, bob] = [(); 3].map(|()| server.browser());
    let best = scout(&quitter, &begin_daily(&quitter, "words"));
    let [anns, bobs] = [&ann, &bob].map(|player| begin_daily(player, "words"));
    let found = answer(&ann, &anns, &best[..1]);
    let passed = answer(&bob, &bobs, &["pass".into()]);
    assert_eq!(found.fact("position").unwrap(), passed.fact("position").unwrap());
    let end = answer(&bob, &bobs, &best[1..]);
    let sum = |name| end.facts(name).iter().map(|it| it.parse::<f64>().unwrap()).sum::<f64>();
    let share: f64 = bob.get("/daily?game=words").facts("points")[0].parse().unwrap();
    assert!((share - 100.0 * sum("earned") / sum("top")).abs() < 1.0);
}

#[test]
fn an_old_day_keeps_its_puzzles_over_a_restart_and_is_played_outside_the_standings() {
    let mut server = Server::start();
    let [quitter, ann] = [(); 2].map(|()| server.browser());
    let today: jiff::civil::Date = ann.get("/daily").fact("day").unwrap().parse().unwrap();
    let day = format!("/daily/{}?game=hex", today.yesterday().unwrap());
    let best = scout(&quitter, &post_for_set(&quitter, &day, &[]));
    server.restart();
    let table = ann.post(&day, &[]).location();
    assert_eq!(answer(&ann, &table, &best).fact("score").unwrap(), "3");
    assert!(standings(&ann.get(&day)).is_empty());
    assert_eq!(ann.get(&day).fact("daily-streak").unwrap(), "0");
}

#[test]
fn a_page_is_the_same_whatever_the_puzzles_to_come_are() {
    let mut server = Server::start();
    let ann = server.browser();
    let tables = GAMES.map(|(game, _)| begin_daily(&ann, game));
    let pages = |ann: &Browser| tables.each_ref().map(|table| ann.get(table).html);
    let before = pages(&ann);
    server.terminate();
    let sql = "UPDATE games SET deal = json_set(deal, '$.puzzles[1]', deal -> '$.puzzles[2]')";
    assert_eq!(server.database().execute(sql, []), Ok(2));
    server.restart();
    assert_eq!(pages(&ann), before);
}

#[test]
fn every_daily_counts_in_a_groups_week() {
    let server = Server::start();
    let [ann, bob] = [(); 2].map(|()| server.browser());
    let group = ann.post("/groups", &[("title", "Home"), ("name", "Ann")]).location();
    bob.act(&group, "join", &[("name", "Bob")]);
    for (game, _) in GAMES {
        let best = scout(&bob, &begin_daily(&bob, game));
        answer(&ann, &begin_daily(&ann, game), &best);
    }
    assert_eq!(ann.get(&group).facts("points"), ["4", "2"]);
}

#[test]
fn a_challenge_gives_friends_the_same_puzzles_and_then_everyones_answers() {
    let server = Server::start();
    for (game, _) in GAMES {
        let [ann, bob] = [(); 2].map(|()| server.browser());
        let form = [("game", game), ("name", "Ann")];
        let table = post_for_set(&ann, "/challenges", &form);
        assert_eq!(ann.post("/challenges", &form).location(), table, "a double tap");
        let best = scout(&ann, &table);
        let challenge = ann.get(&table).link("/c/").replace(&server.url(), "");
        assert!(standings(&bob.get(&challenge)).is_empty());
        answer(&bob, &bob.ask(&challenge, "play", &[("name", "Bob")]).location(), &best);
        let results = ann.get(&challenge);
        assert_eq!(standings(&results), ["1 Bob", "2 Ann"]);
        assert_eq!(results.texts(".answers li"), best);
    }
}

#[test]
fn a_timed_round_keeps_its_solutions_until_it_ends_and_then_projects_them() {
    let server = Server::start();
    let (event, host, [ann, bob]) = event(&server, &[("game", "hex")], ["Ann", "Bob"]);
    post_for_set(&host, &format!("{event}/start"), &[]);
    let [table, _] = [&ann, &bob].map(|pupil| table_at(pupil, &event));
    for _ in 0..3 {
        let page = ann.get(&table);
        assert_eq!(page.fact("solution"), None);
        ann.act(&table, "move", &[("move", &page.select("[name=cell]", "value")[0])]);
    }
    assert_eq!(ann.get(&table).fact("solution"), None);
    assert_eq!(host.get(&format!("{event}/screen")).fact("solution"), None);
    host.act(&event, "stop", &[]);
    assert!(ann.get(&table).fact("solution").is_some());
    assert_eq!(host.get(&format!("{event}/screen")).facts("solved").len(), 3);
    assert!(host.get(&format!("{event}/standings.csv")).html.contains("points,round_1"));
    let moves = host.get(&format!("{event}/moves.csv")).html;
    assert_eq!(moves.lines().count(), 1 + 2 * 3);
}

#[test]
fn homework_can_be_a_whole_game_of_duplicate_words() {
    let server = Server::start();
    let plan = [("game", "words"), ("days", "3"), ("rounds", "1"), ("racks", "all")];
    let (event, host, [ann, bob]) = event(&server, &plan, ["Ann", "Bob"]);
    host.act(&event, "start", &[]);
    let best = scout(&bob, &table_at(&bob, &event));
    assert!(best.len() > 15, "{best:?}");
    answer(&ann, &table_at(&ann, &event), &best);
    assert_eq!(host.get(&event).facts("points"), ["100", "0"]);
}
