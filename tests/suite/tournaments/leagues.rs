//! Leagues: a round robin at one's own pace.

use super::{TINY_HEX, Tournament};
use crate::contests::standings;
use crate::lobby::{Form, number};
use crate::support::{Server, eventually};

const LEAGUE: Form = &[("format", "round_robin"), ("days", "14")];

/// The tables of a league's running games, in the order of its pairings.
fn tables(league: &Tournament) -> Vec<String> {
    league.host.get(&format!("{}/pairings", league.path)).select("a[href^='/t/']", "href")
}

/// Has so many `days` pass by the calendar, as far as a league can tell.
pub fn pass_days(server: &Server, days: u32) {
    let sql = format!(
        "UPDATE rounds SET ends_on = ends_on - {days} * 86400;
         UPDATE timers SET due_on = due_on - {days} * 86400 WHERE name LIKE 'round %'"
    );
    server.database().execute_batch(&sql).unwrap();
}

#[test]
fn all_fixtures_are_open_at_once_also_for_a_latecomer_and_again_is_one_tap() {
    let server = Server::start();
    let mut league = Tournament::open(&server, &[TINY_HEX, LEAGUE], 3);
    assert_eq!(league.start().len(), 3);
    league.join(server.browser(), "Di");
    assert_eq!(league.player("Di").get("/games").facts("table").len(), 3);
    let kept = number(&server, "SELECT count(*) FROM tables WHERE expires_on IS NULL");
    assert_eq!(kept, 6, "no table is cleared while its league runs");
    league.host.ask(&league.path, "again", &[]).refused(409, "not over yet");

    for (pairing, table) in league.pairings("").iter().zip(tables(&league)).rev() {
        league.play_at(&table, pairing, Some(&pairing.first) < pairing.second.as_ref());
    }
    assert_eq!(standings(&league.page()), ["1 Ann", "2 Bob", "3 Cy", "4 Di"]);
    assert_eq!(league.stage(), "over");
    let grid = league.host.get(&format!("{}/crosstable", league.path));
    assert_eq!(grid.texts("tbody tr:nth-child(2) td"), ["2", "0", "", "1", "1"]);

    league.player("Di").ask(&league.path, "withdraw", &[]).location();
    let again = [(); 2].map(|()| league.host.ask(&league.path, "again", &[]).location());
    assert_eq!(again[0], again[1]);
    assert_eq!(
        league.player("Ann").get(&league.path).select("#controls .primary", "href"),
        again[..1]
    );
    league.path.clone_from(&again[0]);
    assert_eq!(league.page().texts(".people li"), ["Ann", "Bob", "Cy"]);
    assert_eq!(league.start().len(), 3);
}

#[test]
fn its_end_is_reminded_of_and_then_settles_each_game_against_whoever_held_it_up() {
    let mut server = Server::start();
    let league = Tournament::open(&server, &[TINY_HEX, LEAGUE], 3);
    let pairings = league.start();
    let tables = tables(&league);
    // In the first game the starter stalls, and then moves at the last minute. Only the starter
    // comes to the second, and nobody to the third.
    let [stalls, waits] = league.sides(&pairings[0]);
    stalls.act(&tables[0], "move", &[("move", "b1")]);
    waits.act(&tables[0], "move", &[("move", "a1")]);
    league.sides(&pairings[1])[0].act(&tables[1], "move", &[("move", "b1")]);
    server.skip(3_600);
    stalls.act(&tables[0], "move", &[("move", "b2")]);

    assert_eq!(stalls.get("/games").fact("reminder"), None);
    pass_days(&server, 12);
    assert!(stalls.get("/games").says("Games left: 2"));
    assert_eq!(league.stage(), "running");
    pass_days(&server, 3);
    eventually("the league is over", || (league.stage() == "over").then_some(()));
    let page = league.host.get(&format!("{}/pairings", league.path));
    assert_eq!(page.texts(".score"), ["0–1", "1–0", "0–0"]);
    assert_eq!(stalls.get("/games").fact("reminder"), None);
}

#[test]
fn someone_who_leaves_loses_their_unfinished_games() {
    let server = Server::start();
    let league = Tournament::open(&server, &[TINY_HEX, LEAGUE], 3);
    league.start();
    league.player("Cy").ask(&league.path, "withdraw", &[("rounds", "1")]).refused(409, "no coming");
    league.player("Cy").act(&league.path, "withdraw", &[]);
    assert_eq!(
        (league.page().facts("points"), tables(&league).len()),
        (["1", "1", "0"].map(String::from).into(), 1)
    );
}

#[test]
fn the_calendar_has_the_end_with_an_alarm_and_each_of_ones_own_games() {
    let server = Server::start();
    let mut league = Tournament::open(&server, &[TINY_HEX, LEAGUE], 3);
    league.join(server.browser(), "Åse; x,y");
    let path = format!("{}/calendar.ics", league.path);
    league.host.get(&path).refused(409, "No round");
    league.start();
    let file = league.player("Ann").get(&path);
    assert_eq!(file.header("content-type"), "text/calendar; charset=utf-8");
    let lines: Vec<_> = file.html.split("\r\n").collect();
    let count = |start: &str| lines.iter().filter(|line| line.starts_with(start)).count();
    assert_eq!(
        ["BEGIN:VEVENT", "DTSTART;VALUE=DATE:", "DTSTART:", "TRIGGER"].map(count),
        [4, 3, 1, 1]
    );
    assert!(file.html.contains(r"Åse\; x\,y"), "{}", file.html);
    let ends_on = number(&server, "SELECT max(ends_on) FROM rounds");
    let ends_on = jiff::Timestamp::from_second(ends_on).unwrap().strftime("DTSTART:%Y%m%dT%H%M%SZ");
    assert!(lines.contains(&&*ends_on.to_string()));
    assert_eq!(league.host.get(&path).html.matches("BEGIN:VEVENT").count(), 7);
}

#[test]
fn every_two_who_play_have_a_table_whoever_was_removed_away_or_without_a_device() {
    let server = Server::start();
    let mut league = Tournament::open(&server, &[TINY_HEX, LEAGUE], 3);
    let (path, host) = (league.path.clone(), league.host.clone());
    host.ask(&path, "add", &[("name", "Flo")]).location();
    league.start();
    assert_eq!(tables(&league).len(), 3);
    server.browser().act(&path, "claim", &[("name", "Flo")]);
    host.act(&path, "admit", &[("name", "Flo")]);
    assert_eq!(tables(&league).len(), 6);

    host.ask(&path, "remove", &[("name", "Ann")]).location();
    league.join(server.browser(), "Late");
    assert_eq!(tables(&league).len(), 6);
    host.act(&path, "admit", &[("name", "Ann")]);
    assert_eq!((tables(&league).len(), league.pairings("").len()), (10, 10));
    assert_eq!(league.page().facts("points"), ["0"; 5]);
}

#[test]
fn a_starter_who_only_looked_does_not_win_against_someone_who_never_had_a_turn() {
    let server = Server::start();
    let league = Tournament::open(&server, &[TINY_HEX, LEAGUE], 2);
    let pairing = &league.start()[0];
    league.sides(pairing)[0].get(&tables(&league)[0]);
    league.host.act(&league.path, "stop", &[]);
    assert_eq!(league.points(pairing.names()), ["0", "0"]);
}
