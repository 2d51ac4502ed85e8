//! Limits: each refuses clearly, and none hinders a class behind one address.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::site::codes::{guess, lobby, miss, room, solo, win_solo};
use crate::support::{Page, Server, eventually};

/// How many times `ask` gets through before it is refused with `words`.
#[track_caller]
fn allowed(words: &str, mut ask: impl FnMut() -> Page) -> usize {
    let (count, refusal) = (0..20_000)
        .map(|count| (count, ask()))
        .find(|(_, page)| page.status == 429)
        .expect("no limit");
    assert!(refusal.refused(429, words).header("retry-after").parse::<u32>().is_ok());
    count
}

#[test]
fn new_tables_engine_work_and_passwords_are_limited_for_the_one_browser() {
    let server = Server::with(&[]);
    let (table, [ann]) = lobby(&server, &[("password", "right")]);
    let greedy = server.browser();
    assert!(
        allowed("new tables", || greedy.post("/tables", &[("mode", "online"), ("name", "G")]))
            >= 30
    );
    assert!(allowed("advice", || greedy.get("/solver?pegs=2&colours=2")) >= 30);
    assert!(
        allowed("password", || greedy.ask(
            &table,
            "join",
            &[("name", "Ann"), ("password", "wrong")]
        )) >= 8
    );
    greedy.ask(&table, "join", &[("name", "Ann"), ("password", "right")]).refused(429, "password");
    solo(&ann, &[]);
    server.browser().act(&table, "join", &[("name", "Ann"), ("password", "right")]);
}

#[test]
fn pages_and_polls_are_limited_apart_for_the_one_browser() {
    let server = Server::with(&[]);
    let greedy = server.browser();
    greedy.get("/");
    // The count is wrong, so the poll is answered at once.
    for path in ["/credits", "/games/live?count=9"] {
        assert!(allowed("", || greedy.get(path)) >= 1_199, "{path}");
        assert_eq!(server.browser().get(path).status, 200);
    }
}

#[test]
fn a_page_that_waits_for_its_job_is_held_as_a_poll_and_then_drawn() {
    let server = Server::with(&["--metrics-listen", "127.0.0.1:0"]);
    let reader = server.browser().with_header("accept", "text/html");
    let cells = ('a'..='h').flat_map(|column| (1..=18).map(move |row| format!("{column}{row}")));
    let moves = ["B", "W"].iter().cycle().zip(cells).map(|(by, cell)| format!(";{by}[{cell}]"));
    let sgf = format!("(;FF[4]GM[11]SZ[19]{})", moves.collect::<String>());
    let replay = reader.post("/hex/import", &[("sgf", &sgf)]).location();
    let refill = reader.get(&replay).select("#analysis", "hx-get").remove(0);
    assert!(refill.contains("job="), "{refill}");
    let page = eventually("the request is seen to be held", || {
        std::thread::scope(|scope| {
            let request = scope.spawn(|| reader.get(&refill));
            let is_held = || server.scraper().get("/metrics").html.contains("nopeek_polls_held 1");
            let was_held = std::iter::repeat_with(is_held)
                .take_while(|_| !request.is_finished())
                .any(|is_held| is_held);
            was_held.then_some(request.join().unwrap())
        })
    });
    assert_eq!((page.status, page.select("#analysis", "id").len()), (200, 1));
}

#[test]
fn too_many_wrong_codes_shut_out_a_right_one_but_not_the_browsers_own_tables() {
    let server = Server::with(&[]);
    let (table, [_]) = lobby(&server, &[]);
    let guesser = server.browser();
    let own = solo(&guesser, &[]);
    assert!(allowed("wrong codes", || guesser.get("/t/KM7X3P")) >= 15);
    assert_eq!(
        [guesser.get(&table), guesser.get(&own), server.browser().get(&table)]
            .map(|page| page.status),
        [429, 200, 200]
    );
}

#[test]
fn a_class_of_40_behind_one_address_plays_unhindered() {
    let server = Server::with(&[]);
    for _ in 0..10 {
        let (table, pupils, secret) = room::<4>(&server, &[("help", "3"), ("pegs", "3")]);
        for pupil in &pupils {
            for _ in 0..3 {
                assert_eq!(pupil.get("/join?code=oops").status, 404);
                assert_eq!(pupil.get(&format!("{table}/advice?by=minimax")).status, 200);
                win_solo(&server, pupil, &[]);
            }
            pupil.act(&table, "password", &[("password", "mine")]);
            guess(pupil, &table, &miss(&secret));
        }
    }
}

#[test]
fn forwarded_addresses_count_only_from_a_trusted_proxy() {
    for (flags, another_gets) in [(&[][..], 429), (&["--trusted-proxy", "127.0.0.0/8"], 404)] {
        let server = Server::with(flags);
        let try_code = |forwarded: &str| {
            server.browser().with_header("x-forwarded-for", forwarded).get("/t/KM7X3P")
        };
        let mut forged = (0..)
            .map(|number: u32| format!("{}, 192.0.2.1", std::net::Ipv4Addr::from_bits(number)));
        assert!(allowed("wrong codes", || try_code(&forged.next().unwrap())) >= 200);
        // The allowance trickles back, so one try may get through.
        assert_eq!((0..3).map(|_| try_code("192.0.2.2").status).max(), Some(another_gets));
    }
}

#[test]
fn a_form_that_is_too_large_is_refused() {
    let server = Server::with(&[]);
    server
        .browser()
        .post("/tables", &[("name", &"x".repeat(17_000))])
        .refused(413, "The limit is 16 KB");
}

#[test]
fn slow_headers_and_slow_bodies_are_cut_off() {
    let server = Server::with(&[]);
    let streams = [
        "GET / HTTP/1.1\r\nHost: x\r\n",
        "POST /tables HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\nmode=",
    ]
    .map(|begun| {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        stream.write_all(begun.as_bytes()).unwrap();
        stream
    });
    for mut stream in streams {
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 408");
    }
}

#[test]
fn an_upload_is_not_read_until_there_is_room_for_it() {
    let server = Server::start();
    let begin = |body: &str| {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        write!(stream, "POST /hex/import HTTP/1.1\r\nHost: x\r\nContent-Length: 7\r\n\r\n{body}")
            .unwrap();
        stream
    };
    let is_answered = |stream: &mut TcpStream, millis| {
        stream.set_read_timeout(Some(Duration::from_millis(millis))).unwrap();
        stream.read_exact(&mut [0; 12]).is_ok()
    };
    let (mut slow, mut waiting) = eventually("four slow uploads fill the room", || {
        let slow = [(); 4].map(|()| begin("sgf="));
        let mut whole = (0..20).map(|_| begin("sgf=(;)"));
        whole
            .find_map(|mut stream| (!is_answered(&mut stream, 300)).then_some(stream))
            .map(|waiting| (slow, waiting))
    });
    slow[0].write_all(b"(;)").unwrap();
    assert!(is_answered(&mut waiting, 60_000));
}

#[test]
fn a_download_comes_in_chunks_and_is_the_same_when_compressed() {
    let server = Server::start();
    let player = server.browser();
    (0..45).for_each(|_| drop(win_solo(&server, &player, &[("pegs", "2")])));
    let plain = player.get("/record/games.jsonl");
    let packed = player.with_header("accept-encoding", "gzip").get("/record/games.jsonl");
    assert_eq!((plain.html.lines().count(), plain.header("transfer-encoding")), (45, "chunked"));
    assert_eq!((packed.header("content-encoding"), &packed.html), ("gzip", &plain.html));
}

#[test]
fn a_script_with_no_cookies_shuts_out_nobody_who_has_played() {
    let server = Server::with(&[]);
    let (table, [_]) = lobby(&server, &[]);
    let pupil = server.browser();
    let looker = server.browser();
    guess(&pupil, &solo(&pupil, &[]), "1234");
    solo(&looker, &[]);
    let open = [("mode", "online"), ("name", "G")];
    allowed("new tables", || server.browser().post("/tables", &open));
    allowed("wrong codes", || server.browser().get("/t/KM7X3P"));
    // The allowance trickles back, so one try may get through.
    let worst = |ask: &dyn Fn() -> Page| (0..8).map(|_| ask().status).max().unwrap();
    assert_eq!(worst(&|| looker.get("/t/KM7X3P")), 429, "a table with no move is not play");
    assert_eq!(worst(&|| pupil.get("/t/KM7X3P")), 404);
    assert_eq!(worst(&|| pupil.get(&table)), 200);
    assert_eq!(worst(&|| pupil.post("/tables", &open)), 303);
}

#[test]
fn a_move_with_each_fresh_cookie_is_no_way_round_the_limit_of_an_address() {
    let server = Server::with(&[]);
    let regulars: Vec<_> = (0..40).map(|_| server.browser()).collect();
    regulars.iter().for_each(|browser| drop(guess(browser, &solo(browser, &[]), "1234")));
    let mut turns = regulars.iter().cycle();
    assert!(
        (200..400).contains(&allowed("wrong codes", || turns.next().unwrap().get("/t/KM7X3P")))
    );
}

#[test]
fn giving_up_and_starting_again_counts_as_a_new_table() {
    let server = Server::with(&[]);
    let player = server.browser();
    let table = player.open("words", "solo", &[]);
    let again = || {
        player.ask(&table, "resign", &[]);
        player.ask(&table, "start", &[])
    };
    assert!(allowed("new tables", again) >= 29);
}

#[test]
fn only_so_many_large_uploads_may_wait() {
    let server = Server::start();
    let begun = [(); 40].map(|()| {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        write!(stream, "POST /hex/import HTTP/1.1\r\nHost: x\r\nContent-Length: 900000\r\n\r\n")
            .unwrap();
        stream.set_nonblocking(true).unwrap();
        stream
    });
    let mut statuses = [[0; 12]; 40];
    eventually("eight are answered", || {
        begun.iter().zip(&mut statuses).for_each(|(stream, status)| drop(stream.peek(status)));
        (statuses.iter().filter(|status| status[0] != 0).count() >= 8).then_some(())
    });
    // Had they waited, the four that were let in would have timed out first.
    assert!(statuses.iter().all(|status| status[0] == 0 || status == b"HTTP/1.1 429"));
}

#[test]
fn a_full_site_turns_a_newcomer_away_but_not_its_players_or_its_admin() {
    let server = Server::with(&["--max-browsers", "1"]);
    let admin = server.admin();
    let (table, [ann, bob], secret) = room(&server, &[]);
    let poll = bob.get(&table).fact("live").unwrap();
    let held = std::thread::spawn(move || bob.get(&poll));
    let refusal = eventually("the poll is held", || {
        Some(server.browser().get("/")).filter(|page| page.status != 200)
    });
    assert!(refusal.refused(503, "full").header("retry-after").parse::<u32>().is_ok());
    assert_eq!(
        [admin.get("/admin"), server.browser().get("/healthz")].map(|page| page.status),
        [200; 2]
    );
    guess(&ann, &table, &miss(&secret));
    assert_eq!(held.join().unwrap().status, 200);
}
