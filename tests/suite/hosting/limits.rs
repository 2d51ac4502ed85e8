//! Limits: each refuses clearly, and none hinders a class behind one address.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::site::codes::{guess, lobby, miss, room, solo, win_solo};
use crate::support::{Page, Server, eventually};

/// How many times `ask` gets through before it is refused with `words`.
#[track_caller]
fn allowed(words: &str, mut ask: impl FnMut() -> Page) -> usize {
    let (count, refusal) = (0..2_000)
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
    let unpacked = std::io::read_to_string(flate2::read::GzDecoder::new(&packed.bytes[..]));
    assert_eq!(unpacked.unwrap(), plain.html);
}
