//! The daily code. Its calendar is tested beside its code, where the clock can be turned.

use super::{make_every_secret, play, standings};
use crate::site::codes::{miss, secret};
use crate::support::{Browser, Server, nopeek};

fn begin(player: &Browser) -> String {
    player.post("/daily", &[]).location()
}

fn with_handle(server: &Server, handle: &str) -> Browser {
    let player = server.browser();
    player.post("/record/handle", &[("handle", handle), ("password", "long enough")]).location();
    player
}

#[test]
fn everyone_has_one_attempt_at_the_same_code_with_the_guard_at_most_and_a_streak_of_its_own() {
    let mut server = Server::start();
    let ann = server.browser();
    let bob = server.browser();
    assert_eq!(ann.get("/daily").fact("daily-streak").unwrap(), "0");
    let table = ann.post("/daily", &[("help", "3"), ("pegs", "3")]).location();
    let other = begin(&bob);
    let code = secret(&server, &table);
    assert!(table != other && code.len() == 4 && code == secret(&server, &other));
    ann.get(&format!("{table}/advice")).refused(403, "level 3");
    ann.ask(&table, "rules", &[("help", "3")]).refused(403, "one game");
    play(&ann, &table, &miss(&code));
    assert!(ann.ask(&table, "move", &[("move", &miss(&code))]).fact("guard").is_some());

    server.restart();
    assert_eq!(begin(&ann.second_device()), table);
    assert_eq!(ann.get("/games").texts("[data-table] strong"), ["Daily code"]);
    let end = play(&ann, &table, &code);
    assert_eq!(
        (end.fact("daily-streak").unwrap(), end.fact("day")),
        ("1".into(), ann.get("/daily").fact("day"))
    );
    assert_eq!(begin(&ann), table);
    ann.ask(&table, "start", &[]).refused(403, "one game");
    ann.ask(&table, "challenge", &[]).refused(403, "not a daily code");
    let home = ann.get("/");
    assert_eq!([home.fact("streak").unwrap(), home.fact("daily-streak").unwrap()], ["0", "1"]);
}

#[test]
fn standings_go_by_guesses_and_then_guesses_lost_or_by_those_alone_and_name_only_handles() {
    let mut server = Server::start();
    let [ann, bob, cy, di] = ["Ann", "Bob", "Cy", "Di"].map(|handle| with_handle(&server, handle));
    let ed = server.browser();
    ed.open("codebreaker", "solo", &[("name", "Eddie")]);
    begin(&ann);
    make_every_secret(&mut server, "5134");
    play(&ann, &begin(&ann), "1123 1534 5134");
    play(&bob, &begin(&bob), "1111 5134");
    play(&cy, &begin(&cy), "1111 1111 5134");
    di.act(&begin(&di), "resign", &[]);
    play(&ed, &begin(&ed), "1123 1534 5134");

    let page = ed.get("/daily");
    assert_eq!(standings(&page), ["1 Bob", "2 Ann", "2", "4 Cy", "5 Di"]);
    assert_eq!(page.select("[data-you]", "data-place"), ["2"]);
    assert!(page.says("rest on honour") && !ann.get("/daily").says("Eddie"));
    assert_eq!(
        page.texts(".chart td:last-child"),
        ["0", "1", "3", "0", "0", "0", "0", "0", "0", "0", "1"]
    );
    assert_eq!(
        standings(&ed.get(&page.link("by=skill").replace("#standings", ""))),
        ["1 Ann", "1", "3 Bob", "4 Cy", "5 Di"]
    );

    cy.post("/record/delete", &[("current_password", "long enough")]).location();
    assert_eq!(standings(&ed.get("/daily")), ["1 Bob", "2 Ann", "2", "4 Di"]);
}

#[test]
fn a_player_far_down_the_standings_sees_their_own_place() {
    let server = Server::start();
    for player in std::iter::repeat_with(|| server.browser()).take(32) {
        let table = begin(&player);
        play(&player, &table, &secret(&server, &table));
    }
    let last = server.browser();
    last.act(&begin(&last), "resign", &[]);
    let page = last.get("/daily");
    assert_eq!(
        (page.facts("place").len(), page.select("[data-you]", "data-place")),
        (31, vec!["33".into()])
    );
}

#[test]
fn the_grid_and_its_link_are_one_text_and_the_link_has_a_picture() {
    let mut server = Server::with(&["--no-rate-limit", "--base-url", "http://site.test"]);
    let player = server.browser();
    let table = begin(&player);
    make_every_secret(&mut server, "5134");
    let end = play(&player, &table, "1123 1534 5134");
    let day = end.fact("day").unwrap();
    let link = format!("/daily/{day}?grid=11-22-40c");
    assert_eq!(
        end.texts("pre.grid"),
        [format!("Daily code {day} 3/10*\n⚫⚪➖➖\n⚫⚫⚪⚪\n⚫⚫⚫⚫\nhttp://site.test{link}")]
    );

    let friend = server.browser();
    let picture = friend
        .get(&link)
        .select("[property='og:image']", "content")
        .remove(0)
        .replace("http://site.test", "");
    let [own, plain] =
        [&picture, &format!("/daily/{day}/card.png?grid=99")].map(|path| friend.get(path).bytes);
    assert!(own.starts_with(b"\x89PNG") && plain.starts_with(b"\x89PNG") && own != plain);
}

#[test]
fn an_earlier_day_is_played_outside_the_streak_and_the_standings_and_a_later_one_not_at_all() {
    let server = Server::start();
    let player = server.browser();
    let today: jiff::civil::Date = player.get("/daily").fact("day").unwrap().parse().unwrap();
    let yesterday = format!("/daily/{}", today.yesterday().unwrap());
    let table = player.post(&yesterday, &[]).location();
    assert_eq!(play(&player, &table, &secret(&server, &table)).fact("daily-streak").unwrap(), "0");
    let page = player.get(&yesterday);
    assert!(page.says("You cracked it in 1") && page.facts("place").is_empty());
    assert_eq!(page.texts(".calendar .played small"), ["✓1"]);
    assert!(player.get("/daily").says("Play today’s code"));
    for day in [
        today.tomorrow().unwrap().to_string(),
        "2001-01-01".into(),
        "2026-02-30".into(),
        "soon".into(),
    ] {
        player.get(&format!("/daily/{day}")).refused(404, "no such day");
        player.post(&format!("/daily/{day}"), &[]).refused(404, "no such day");
    }
}

#[test]
fn the_time_zone_turns_the_day_and_dates_games() {
    let dates = ["Etc/GMT+12", "Pacific/Kiritimati"].map(|zone| {
        let server = Server::with(&[&format!("NOPEEK_TIME_ZONE={zone}")]);
        let player = server.browser();
        let day = player.act(&begin(&player), "resign", &[]).fact("day").unwrap();
        assert_eq!(player.get("/games").texts("#finished time"), [day.as_str()]);
        day
    });
    assert!(dates[0] < dates[1]);
    let refusal = nopeek().args(["serve", "--time-zone", "Europe/Olso"]).output().unwrap();
    assert_eq!(refusal.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("no time zone has that name"));
}
