//! Starting, refusing to start, and backups.

use std::fs;
use std::path::Path;
use std::process::Output;

use rusqlite::Connection;
use tempfile::TempDir;

use crate::site::codes::{guess, miss, room, solo, win_solo};
use crate::support::{Server, eventually, nopeek};

#[track_caller]
fn assert_one_line(output: Output, words: &str) {
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty(), "{said}");
    assert!(said.lines().count() == 1 && said.contains(words), "{said}");
}

#[track_caller]
fn assert_refused_untouched(database: &Path, words: &str) {
    let before = fs::read(database).ok();
    assert_one_line(
        nopeek().args(["serve", "--listen", "127.0.0.1:0", "--db"]).arg(database).output().unwrap(),
        words,
    );
    assert!(fs::read(database).ok() == before, "the file was changed");
}

#[test]
fn a_port_in_use_and_a_second_server_on_one_file_each_get_one_line() {
    let server = Server::start();
    let folder = TempDir::new().unwrap();
    let second =
        nopeek().current_dir(&folder).env("NOPEEK_LISTEN", server.address()).output().unwrap();
    assert_one_line(second, "the port is in use");
    assert_refused_untouched(
        &server.database_path(),
        "another nopeek server is using this database",
    );
}

#[test]
fn a_database_that_cannot_be_used_gets_one_line_and_is_left_untouched() {
    let mut server = Server::start();
    server.kill();
    server.database().pragma_update(None, "user_version", 99).unwrap();
    let path = server.database_path();
    assert_refused_untouched(&path, "has format 99");
    assert_refused_untouched(&path.join("no/such/folder"), "cannot write here");

    let whole = fs::read(&path).unwrap();
    for damaged in [&whole[..5_000], &[b'x'; 5_000]] {
        fs::write(&path, damaged).unwrap();
        assert_refused_untouched(&path, "damaged");
    }
    fs::remove_file(&path).unwrap();
    Connection::open(&path).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    assert_refused_untouched(&path, "another program");
}

#[test]
fn a_backup_taken_while_the_server_runs_restores_every_game() {
    let server = Server::start();
    let (table, [ann, bob], secret) = room(&server, &[]);
    let rows = guess(&ann, &table, &miss(&secret)).facts("row");
    win_solo(&server, &ann, &[]);
    let folder = TempDir::new().unwrap();
    let copy = folder.path().join("copy.sqlite");
    let back_up =
        |from: &Path| nopeek().args(["backup", "--db"]).args([from, &copy]).output().unwrap();
    assert_one_line(back_up(&folder.path().join("typo.sqlite")), "no database here");
    std::thread::scope(|scope| {
        scope.spawn(|| (0..20).for_each(|_| drop(win_solo(&server, &bob, &[]))));
        assert!(back_up(&server.database_path()).status.success());
    });
    assert_one_line(back_up(&server.database_path()), "the file exists");

    let restored = Server::prepared(&[], |path| _ = fs::copy(&copy, path).unwrap());
    let [ann, bob] =
        [ann, bob].map(|player| restored.browser_with(&player.cookie("nopeek").unwrap()));
    assert_eq!(
        (ann.get(&table).facts("row"), ann.get("/").facts("streak")),
        (rows, vec!["1".into()])
    );
    guess(&bob, &table, &secret);
}

#[test]
fn after_sigterm_the_database_file_alone_holds_everything() {
    let mut server = Server::start();
    let player = server.browser();
    win_solo(&server, &player, &[]);
    assert!(server.terminate().success());
    let moved = Server::prepared(&[], |path| _ = fs::copy(server.database_path(), path).unwrap());
    assert_eq!(
        moved.browser_with(&player.cookie("nopeek").unwrap()).get("/").facts("streak"),
        ["1"]
    );
}

#[test]
fn the_health_check_answers_get_and_head() {
    let server = Server::start();
    assert_eq!(server.browser().get("/healthz").html, "ok\n");
    let head = server.browser().send("HEAD", "/healthz", None).unwrap();
    assert_eq!((head.status, head.bytes.len()), (200, 0));
}

#[test]
fn abandoned_tables_are_cleared_and_records_reviews_and_games_under_way_stay_for_a_year() {
    let mut server = Server::start();
    let (playing, [ann, _], secret) = room(&server, &[]);
    guess(&ann, &playing, &miss(&secret));
    let never_played = ann.open("codebreaker", "online", &[("name", "Ann")]);
    let finished = solo(&ann, &[]);
    let review = win_solo(&server, &ann, &[]).link("/r/");
    let unfinished = solo(&ann, &[]);
    for _ in 0..2 {
        guess(&ann, &unfinished, &miss(&crate::site::codes::secret(&server, &unfinished)));
    }
    let mut let_pass = |days: u32, cleared: &str| {
        server.kill();
        server
            .database()
            .execute("UPDATE tables SET expires_on = expires_on - 86400 * ?", [days])
            .unwrap();
        server.restart();
        // Asking for the table would keep it in memory, and so alive.
        let count = || {
            server.database().query_row(
                "SELECT count(*) FROM tables WHERE code = ?",
                [&cleared[3..]],
                |row| row.get(0),
            )
        };
        eventually("it is cleared", || (count() == Ok(0)).then_some(()));
    };
    let_pass(7, &never_played);
    assert_eq!(ann.get(&finished).status, 200);
    let_pass(83, &finished);
    assert_eq!([&playing, &unfinished, &review].map(|path| ann.get(path).status), [200; 3]);
    let_pass(275, &unfinished);
    assert_eq!(ann.get("/").facts("streak"), ["1"]);
}
