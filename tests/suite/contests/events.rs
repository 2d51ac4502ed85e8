//! Events: the rounds, the timer, the projector and the host.

use super::{event, make_every_secret, play, standings, table_at};
use crate::site::codes::{miss, secret};
use crate::support::{Browser, Server, eventually};

fn stage(viewer: &Browser, event: &str) -> String {
    viewer.get(event).fact("stage").unwrap()
}

fn entrant_id(host: &Browser, event: &str, index: usize) -> String {
    host.get(&format!("{event}/people")).facts("entrant").remove(index)
}

#[test]
fn everyone_gets_the_same_secret_and_points_go_by_guesses_and_ties_by_guesses_lost() {
    let mut server = Server::start();
    let (event, host, [ann, bob, cy]) =
        event(&server, &[("rounds", "2"), ("guesses", "8")], ["Ann", "Bob", "Cy"]);
    let late = server.browser();
    let screen = format!("{event}/screen");
    assert_eq!(late.get(&format!("/join?code={}", event[3..].to_lowercase())).location(), event);
    assert_eq!(ann.get(&format!("{event}/play")).location(), event, "no round runs yet");
    ann.ask(&event, "start", &[]).refused(403, "Only the host");
    host.act(&event, "start", &[("round", "1")]);
    host.act(&event, "start", &[("round", "1")]);
    host.ask(&event, "start", &[]).refused(409, "still running");
    make_every_secret(&mut server, "5134");

    play(&ann, &table_at(&ann, &event), "1111 1534 5134");
    play(&bob, &table_at(&bob, &event), "1123 1534 5134");
    let stalling = table_at(&cy, &event);
    play(&cy, &stalling, "2213");
    late.act(&event, "join", &[("name", "Di")]);
    play(&late, &table_at(&late, &event), "2222 5134");
    let wall = server.browser().get(&screen);
    assert_eq!(wall.texts(".people li"), ["Ann ✓ 3", "Bob ✓ 3", "Cy 1", "Di ✓ 2"]);
    assert_eq!((wall.texts(".code").concat(), wall.texts(".timer").len()), (event[3..].into(), 1));

    host.act(&event, "stop", &[]);
    assert_eq!(cy.get(&stalling).phase(), "over");
    let wall = host.get(&screen);
    assert_eq!(
        (wall.fact("secret").unwrap(), standings(&wall)),
        ("5134".into(), ["1 Di", "2 Bob", "3 Ann", "4 Cy"].map(String::from).into())
    );
    assert_eq!(wall.texts("[data-place] td:nth-child(3)"), ["7", "6", "6", "0"]);
    assert!(
        wall.texts("#best-game h2")[0].ends_with("Bob")
            && wall.facts("row") == ["1123=1,1", "1534=2,2", "5134=4,0"]
    );
    assert_eq!(wall.texts("[data-opening]"), ["RRRR20.53", "RRBG20.00"]);
    assert_eq!(wall.fact("optimal").unwrap(), "1123");
    assert!(ann.get(&event).texts("#rule")[0].contains("Ties go to fewer guesses wasted"));

    host.act(&event, "start", &[]);
    let table = table_at(&cy, &event);
    play(&cy, &table, &secret(&server, &table));
    assert_eq!(
        host.get(&format!("{event}/standings.csv")).html.lines().last(),
        Some("4,Cy,0,0.000,X")
    );
    host.act(&event, "stop", &[]);
    assert_eq!(
        (stage(&ann, &event), standings(&ann.get(&event))[0].as_str()),
        ("over".into(), "1 Cy")
    );
    host.ask(&event, "start", &[]).refused(409, "event is over");
    server.browser().ask(&event, "join", &[("name", "Ed")]).refused(409, "event is over");
}

#[test]
fn the_timer_ends_a_round_with_no_host_and_stands_while_the_server_is_down() {
    let mut server = Server::start();
    let (event, host, [ann, absent]) = event(&server, &[("seconds", "600")], ["Ann", "Bob"]);
    host.act(&event, "start", &[]);
    let table = table_at(&ann, &event);
    play(&ann, &table, &miss(&secret(&server, &table)));
    server.skip(300);
    assert_eq!((stage(&ann, &event), table_at(&ann, &event)), ("running".into(), table.clone()));
    assert!(ann.get(&table).texts(".clocks time")[0].as_str() <= "05:00");

    server.skip(300);
    eventually("the round is over", || (stage(&absent, &event) == "between").then_some(()));
    ann.ask(&table, "move", &[("move", &secret(&server, &table))])
        .refused(409, "No game is running");
    assert_eq!(absent.get(&format!("{event}/play")).location(), event);
    assert_eq!(host.get("/games").link("/e/"), event);
    host.second_device().act(&event, "start", &[]);
}

#[test]
fn a_round_ends_when_all_have_finished_and_polls_move_the_phones_on() {
    let server = Server::start();
    let (event, host, [ann]) = event(&server, &[], ["Ann"]);
    let phone = ann.with_header("hx-request", "true");
    let seen = ann.get(&event).select("#seen", "value").remove(0);
    std::thread::scope(|scope| {
        let poll = scope.spawn(|| phone.get(&format!("{event}/live?seen={seen}")));
        host.act(&event, "start", &[]);
        assert_eq!(poll.join().unwrap().header("hx-redirect"), format!("{event}/play"));
    });
    assert!(
        ann.get(&event).html.contains(&format!("0;url={event}/play")),
        "so does a page with no script"
    );
    let table = table_at(&ann, &event);
    play(&ann, &table, &secret(&server, &table));
    assert_eq!(phone.get(&format!("{event}/live?during=1")).header("hx-redirect"), event);
    assert_eq!(stage(&ann, &event), "between");
    host.act(&event, "start", &[]);
    assert_eq!(
        phone.get(&format!("{event}/live?after=1")).header("hx-redirect"),
        format!("{event}/play")
    );
}

#[test]
fn the_host_renames_removes_and_closes_the_door() {
    let mut server = Server::start();
    let (event, host, [rude, bob]) = event(&server, &[], ["Rude", "Bob"]);
    let id = entrant_id(&host, &event, 0);
    let newcomer = server.browser();
    newcomer.ask(&event, "join", &[("name", "b ob")]).refused(409, "name is taken");
    newcomer.get(&format!("{event}/play")).refused(403, "Join the event first");
    for (action, page) in
        [("rename", "people"), ("remove", "standings.csv"), ("door", "people"), ("stop", "people")]
    {
        bob.ask(&event, action, &[("entrant", &id), ("name", "X")]).refused(403, "Only the host");
        bob.get(&format!("{event}/{page}")).refused(403, "Only the host");
    }
    host.ask(&event, "rename", &[("entrant", &id), ("name", "Bob")]).refused(409, "name is taken");
    host.ask(&event, "rename", &[("entrant", &id), ("name", "Ann")]).location();
    rude.act(&event, "join", &[("name", "Rude")]);
    assert_eq!(host.get(&event).texts(".people li"), ["Ann", "Bob"]);

    host.act(&event, "start", &[]);
    let table = table_at(&rude, &event);
    host.ask(&event, "remove", &[("entrant", &id)]).location();
    host.ask(&event, "door", &[("door", "closed")]).location();
    server.restart();
    assert_eq!(
        (rude.get(&table).phase(), host.get(&event).texts(".people li")),
        ("playing".into(), vec!["Bob".into()]),
        "the game is kept, in case that was a mistake"
    );
    newcomer.ask(&event, "join", &[("name", "Cy")]).refused(403, "door is closed");
    host.ask(&event, "door", &[("door", "open")]).location();
    newcomer.act(&event, "join", &[("name", "Cy")]);
    rude.ask(&event, "join", &[("name", "Angel")]).refused(403, "removed you");
    rude.get(&format!("{event}/play")).refused(403, "removed you");
}

#[test]
fn names_in_the_download_stay_text() {
    let server = Server::start();
    let (event, host, _) = event(&server, &[], ["=1+1", "@A1", "Åse, \"x\"", "a;-2"]);
    let file = host.get(&format!("{event}/standings.csv"));
    assert_eq!(file.header("content-type"), "text/csv; charset=utf-8");
    let wanted = "\u{FEFF}place,name,points,guesses_lost\r\n1,'=1+1,0,0.000\r\n1,'@A1,0,0.000\r\n\
                  1,\"Åse, \"\"x\"\"\",0,0.000\r\n1,a;'-2,0,0.000\r\n";
    assert_eq!(file.html, wanted);
}

#[test]
fn a_plan_out_of_range_names_its_fault_and_a_large_board_says_its_measure() {
    let server = Server::start();
    let host = server.browser();
    for (field, value, fault) in [
        ("rounds", "11", "from 1 to 10"),
        ("rounds", "0", "from 1 to 10"),
        ("seconds", "0", "from 1 to 3600"),
        ("pegs", "9", "from 2 to 6"),
    ] {
        host.post("/events", &[(field, value)]).refused(422, fault);
    }
    let (event, host, [ann]) = event(&server, &[("preset", "super")], ["Ann"]);
    host.act(&event, "start", &[]);
    let table = table_at(&ann, &event);
    play(&ann, &table, &secret(&server, &table));
    host.act(&event, "stop", &[]);
    let wall = host.get(&format!("{event}/screen"));
    assert!(
        wall.says("Optimal play is out of reach")
            && wall.texts("[data-place] td")[2].ends_with('%')
    );
}

#[test]
fn two_hundred_behind_one_address_play_three_rounds_and_read_their_reviews_with_no_refusal() {
    let server = Server::with(&[]);
    let (event, host, []) = event(&server, &[("seconds", "3600")], []);
    let class: Vec<_> =
        (0..200).map(|number| (server.browser(), format!("Pupil {number}"))).collect();
    let all = |work: &(dyn Fn(&Browser, &str) + Sync)| {
        std::thread::scope(|scope| {
            for group in class.chunks(100) {
                scope.spawn(move || group.iter().for_each(|(pupil, name)| work(pupil, name)));
            }
        })
    };
    all(&|pupil, name| drop(pupil.ask(&event, "join", &[("name", name)]).location()));
    server.browser().ask(&event, "join", &[("name", "One more")]).refused(409, "200 can take part");
    for _ in 0..3 {
        host.act(&event, "start", &[]);
        let code = secret(&server, &table_at(&class[0].0, &event));
        let guesses = format!("{} {code}", miss(&code));
        all(&|pupil, _| drop(play(pupil, &table_at(pupil, &event), &guesses)));
        host.act(&event, "stop", &[]);
        all(&|pupil, _| {
            let latest = pupil.get(&event).select("a[href^='/r/']", "href").pop().unwrap();
            assert_eq!(pupil.get(&latest).facts("mark").len(), 2);
        });
    }
    let file = host.get(&format!("{event}/standings.csv")).html;
    assert_eq!(
        file.lines().filter(|line| line.starts_with("1,Pupil") && line.ends_with(",2,2,2")).count(),
        200
    );
}

#[test]
fn someone_who_deletes_themselves_leaves_a_running_round_at_once() {
    let server = Server::start();
    let (event, host, [ann, _]) = event(&server, &[], ["Ann", "Bob"]);
    host.act(&event, "start", &[]);
    table_at(&ann, &event);
    assert_eq!(host.get(&event).texts(".people li"), ["Ann 0", "Bob"]);
    ann.post("/record/delete", &[]).location();
    assert_eq!(host.get(&event).texts(".people li"), ["Bob"]);
}

#[test]
fn a_second_tap_opens_no_second_event() {
    let server = Server::start();
    let host = server.browser();
    host.get("/events");
    let open = |rounds| host.post("/events", &[("rounds", rounds)]).location();
    let taps = std::thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| open("2"))).map(|tap| tap.join().unwrap())
    });
    assert_eq!(taps[0], taps[1]);
    assert_ne!(open("3"), taps[0]);
    server.browser().act(&taps[0], "join", &[("name", "Ann")]);
    assert_ne!(open("2"), taps[0], "that one is in use");
}

#[test]
fn a_board_with_no_script_frames_the_end_of_its_round_and_the_projector_leads_on() {
    let server = Server::start();
    let (event, host, [ann]) = event(&server, &[("rounds", "1")], ["Ann"]);
    host.act(&event, "start", &[]);
    let notice = format!("{event}/round?during=1");
    assert!(ann.get(&table_at(&ann, &event)).html.contains(&notice));
    assert!(ann.get(&notice).texts("a").is_empty());
    host.act(&event, "stop", &[]);
    assert_eq!(ann.get(&notice).select("a[target=_top]", "href"), [event.as_str()]);

    let onward =
        |viewer: &Browser| viewer.get(&format!("{event}/screen")).select(".tools a", "href");
    assert_eq!(onward(&ann), [event.as_str(), "/events"]);
    assert!(onward(&host).contains(&format!("{event}/standings.csv")));
}
