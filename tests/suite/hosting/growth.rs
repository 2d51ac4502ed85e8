//! What leaves the database: tables that nobody uses, and every trace of a deleted player.

use std::fs;

use super::upgrades::write_format_1;
use crate::lobby::PROOF;
use crate::site::codes::{guess, miss, room, secret, solo};
use crate::support::{Server, eventually};

#[test]
fn a_table_that_was_hardly_used_is_cleared_unless_its_clock_runs() {
    let mut server = Server::start();
    let player = server.browser();
    let rival = server.browser();
    let daily = player.post("/daily", &[]).location();
    let unused = [player.open("words", "solo", &[]), solo(&player, &[]), daily.clone()];
    let begun = solo(&player, &[("pegs", "5")]);
    guess(&player, &unused[1], &miss(&secret(&server, &unused[1])));
    for _ in 0..2 {
        guess(&player, &begun, &miss(&secret(&server, &begun)));
    }
    let slow = player.open("hex", "online", &[("name", "Ann"), ("clock", "14d")]);
    rival.act(&slow, "join", &[("name", "Bob")]);
    player.act(&slow, "start", &[]);

    server.kill();
    server.database().execute("UPDATE tables SET expires_on = expires_on - 7 * 86400", []).unwrap();
    server.restart();
    let count = |sql| server.database().query_row(sql, [], |row| row.get::<_, u32>(0)).unwrap();
    eventually("they are cleared", || (count("SELECT count(*) FROM tables") == 2).then_some(()));
    assert_eq!(count("SELECT count(*) FROM games"), 2);
    assert_eq!(unused.map(|table| player.get(&table).status), [404; 3]);
    assert_eq!([begun, slow].map(|table| player.get(&table).phase()), ["playing"; 2]);
    assert!(player.get(&player.post("/daily", &[]).location()).is_your_turn());
}

#[test]
fn tables_of_format_1_get_the_life_that_they_would_have_now() {
    let changes = "UPDATE tables SET expires_on = 1 WHERE code = '43KTKW';
    DELETE FROM events WHERE game = (SELECT id FROM games JOIN tables ON key = game
    WHERE code = 'WKJCJW')";
    let server = Server::prepared(&[], |path| write_format_1(path, changes));
    let days_left = |code| {
        server.database().query_row(
            "SELECT (expires_on - unixepoch() + 600) / 86400 FROM tables WHERE code = ?",
            [code],
            |row| row.get(0),
        )
    };
    assert_eq!(
        ["43KTKW", "WKJCJW"].map(days_left),
        [Ok(None), Ok(Some(7))],
        "the first has a clock"
    );
}

fn copies(server: &Server, name: &str) -> usize {
    let files = ["", "-wal"]
        .map(|suffix| fs::read(format!("{}{suffix}", server.database_path().display())).unwrap());
    files
        .iter()
        .map(|bytes| String::from_utf8_lossy(bytes).to_lowercase().matches(name).count())
        .sum()
}

#[test]
fn no_copy_of_a_deleted_players_name_stays_in_the_files_after_a_day() {
    a_deleted_name_leaves_the_files(|server| server.wait_until_wiped("Zqxvana"));
}

#[test]
fn nor_after_a_clean_stop() {
    a_deleted_name_leaves_the_files(|server| {
        assert!(server.terminate().success());
        server.restart();
    });
}

fn a_deleted_name_leaves_the_files(wipe: impl FnOnce(&mut Server)) {
    let mut server = Server::start();
    let gone = server.browser();
    let stays = server.browser();
    gone.post("/record/handle", &[("handle", "Zqxvana"), ("password", "a long password")])
        .location();
    // Enough, and of unlike lengths, for rows to move between pages.
    for number in 0..150 {
        let own = format!("Zqxvana{}", "y".repeat(number % 17));
        let other = format!("Kept{}", "y".repeat(number % 13));
        let table = gone.post("/tables", &[("mode", "online"), ("name", &own)]).location();
        stays.ask(&table, "join", &[("name", &other)]).location();
        gone.ask(&table, "start", &[]).location();
        if number % 3 > 0 {
            gone.ask(&table, "resign", &[]);
            stays.ask(&table, "resign", &[]);
        }
    }
    stays.post("/report", &[("handle", "Zqxvana"), ("name", "Zqxvana")]).location();
    stays.post("/record/blocks", &[("against", "Zqxvana")]).location();
    assert!(copies(&server, "zqxvana") > 300);

    gone.post("/record/delete", &[PROOF]).location();
    assert!(copies(&server, "zqxvana") > 0, "deleting the rows is not enough");
    wipe(&mut server);
    assert_eq!((copies(&server, "zqxvana"), copies(&server, "kept") > 300), (0, true));
    assert_eq!(
        server.database().query_row("PRAGMA integrity_check", [], |row| row.get(0)),
        Ok("ok".to_owned())
    );
    let (table, [ann, _], secret) = room(&server, &[]);
    guess(&ann, &table, &miss(&secret));
}

#[test]
fn what_format_1_left_in_free_pages_is_wiped() {
    let litter = "PRAGMA secure_delete = OFF; CREATE TABLE litter AS
               SELECT replace(hex(zeroblob(200000)), '00', 'zqxvana'); DROP TABLE litter";
    let mut server = Server::prepared(&[], |path| write_format_1(path, litter));
    server.terminate();
    server.restart();
    assert_eq!(copies(&server, "zqxvana"), 0);
}
