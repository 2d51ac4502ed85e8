//! Holidays, and giving the opponent more time.

use super::{begin, in_order, pair, two};
use crate::support::{Browser, Server, eventually};

const DAY: u32 = 24 * 60 * 60;
const SLOW: &[(&str, &str)] = &[("clock", "1d")];

fn wait_until_over(player: &Browser, table: &str) {
    eventually("the flag falls", || (player.get(table).phase() == "over").then_some(()));
}

#[test]
fn a_day_can_be_given_to_the_one_who_is_awaited_and_a_double_tap_gives_one() {
    let mut server = Server::start();
    let [ann, bob] = two(&server);
    let live = pair([&ann, &bob], "words", &[]);
    in_order(&live, [&ann, &bob])[1].ask(&live, "give-time", &[]).refused(409, "days a move");
    let table = pair([&ann, &bob], "hex", SLOW);
    begin(&server, &table, [&ann, &bob]);
    let [awaited, giver] = in_order(&table, [&ann, &bob]);
    awaited.ask(&table, "give-time", &[]).refused(409, "whose turn it is");

    let shown = giver.get(&table).select("[name=flag_at]", "value").remove(0);
    assert!(giver.act(&table, "give-time", &[("flag_at", &shown)]).says("a day more."));
    assert_eq!(giver.ask(&table, "give-time", &[("flag_at", &shown)]).status, 409);
    server.skip(2 * DAY - 600);
    awaited.act(&table, "move", &[("move", "e5")]);
    giver.act(&table, "move", &[("move", "f6")]);
    server.skip(DAY - 600);
    assert!(awaited.get(&table).is_your_turn(), "the next turn has its whole day");
    server.skip(600);
    wait_until_over(giver, &table);
}

#[test]
fn a_holiday_that_is_ended_early_costs_the_day_begun_and_leaves_a_day_to_move() {
    let mut server = Server::start();
    let [ann, bob] = two(&server);
    let table = pair([&ann, &bob], "hex", SLOW);
    begin(&server, &table, [&ann, &bob]);
    let [away, other] = in_order(&table, [&ann, &bob]);
    away.post("/record/holiday", &[("days", "10")]).location();
    server.skip(2 * DAY + 600);
    assert!(away.get("/record/holiday").says("End the holiday now"));
    for _tap in 0..2 {
        away.post("/record/holiday", &[("end", "on")]).location();
    }
    let page = away.get("/record/holiday");
    assert_eq!((page.facts("days-left"), page.fact("days-away")), (vec!["11".into()], None));
    assert!(other.get(&table).says("is back from holiday"));
    server.skip(DAY - 600);
    assert!(away.get(&table).is_your_turn());
    server.skip(600);
    wait_until_over(other, &table);
}

#[test]
fn a_player_can_download_their_own_holidays_and_aborts() {
    let server = Server::start();
    let [ann, bob] = two(&server);
    ann.act(&pair([&ann, &bob], "hex", SLOW), "resign", &[]);
    ann.post("/record/holiday", &[("days", "3")]).location();
    let [own, other] = [&ann, &bob].map(|player| {
        let file = player.get(&player.get("/privacy").link("absences"));
        serde_json::from_str::<serde_json::Value>(&file.html).unwrap()
    });
    assert!(
        own["holiday"]["until"].is_string() && own["aborts"][0]["aborted"].is_string(),
        "{own}"
    );
    assert_eq!(own["holiday"]["days_taken"], 3);
    assert_eq!(
        other,
        serde_json::json!({ "holiday": { "days_taken": 0, "until": null }, "aborts": [] })
    );
}

#[test]
fn no_flag_of_days_falls_until_a_day_after_a_holiday() {
    let mut server = Server::start();
    let [ann, bob] = two(&server);
    let before = pair([&ann, &bob], "hex", SLOW);
    begin(&server, &before, [&ann, &bob]);
    let [away, other] = in_order(&before, [&ann, &bob]);
    let take = |days| away.post("/record/holiday", &[("days", days)]);
    for _tap in 0..2 {
        take("10").location();
    }
    assert_eq!(away.get("/record/holiday").facts("days-left"), ["4"]);
    assert!(other.get(&before).says("is on holiday for 10 days"));
    let during = pair([away, other], "codebreaker", SLOW);
    other.act(&during, "move", &[("move", "1111")]);
    let live = pair([away, other], "words", &[]);

    server.skip(11 * DAY - 600);
    wait_until_over(away, &live);
    assert!([&before, &during].iter().all(|table| away.get(table).is_your_turn()));
    take("5").refused(422, "that many days");
    take("0").refused(422, "14");
    server.skip(600);
    [&before, &during].iter().for_each(|table| wait_until_over(other, table));

    server.database().execute("UPDATE holidays SET year = year - 1", []).unwrap();
    assert_eq!(away.get("/record/holiday").facts("days-left"), ["14"]);
}
