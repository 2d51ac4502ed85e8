//! The CPU time of a full group's pages, in its first days and after a year of play.

use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;

use crate::browser::Browser;
use crate::server::Server;
use crate::{Error, growth};

const MEMBERS: u32 = 500;
const DAYS: [u32; 3] = [3, 30, 365];

/// Has all players join, and copies today's daily to each earlier day of `$DAYS`. The server is
/// left to add those up, as it would have done each night.
const PLAY: &str = r#"
    INSERT INTO group_members (group_key, player, name, role, joined_on)
        SELECT key, id, handle, '"member"', '' FROM groups, players WHERE handle IS NOT NULL;
    UPDATE group_members SET joined_on = date('now', '-$DAYS days');
    UPDATE groups SET open_from = date('now', '-$DAYS days');
    UPDATE timers SET due_on = 0 WHERE name LIKE 'group %';
    CREATE TEMP TABLE days AS
        WITH RECURSIVE n (ago) AS (SELECT 1 UNION ALL SELECT ago + 1 FROM n WHERE ago + 1 < $DAYS)
        SELECT 'codebreaker/' || date('now', -ago || ' days') AS day, ago FROM n;
    INSERT INTO contests (id, game, format, rules, rounds, begins_on, ends_on, is_event)
        SELECT day, game, format, rules, 1, begins_on - ago * 86400, ends_on - ago * 86400, FALSE
        FROM days, contests;
    INSERT INTO rounds (contest, number, deal) SELECT day, 1, deal FROM days, rounds;
    INSERT INTO entrants (contest, player, role) SELECT day, player, role FROM days, entrants;
    INSERT INTO entries (entrant, round, seat, outcome, score, points, tiebreak, luck)
        SELECT id, 1, 1, '"won"', 3 + id % 7, 8 - id % 7, id * 7919 % 997 / 500.0, 0
        FROM entrants WHERE contest IN (SELECT day FROM days);"#;

pub async fn run() -> Result<(), Error> {
    let folder = tempfile::TempDir::new()?;
    let mut sites = Vec::new();
    for days in DAYS {
        sites.push(fill(&folder.path().join(days.to_string()), days).await?);
    }
    println!("ms of CPU for a request, with {MEMBERS} members who have played for {DAYS:?} days");
    for query in ["", "?period=month", "?period=all&by=skill"] {
        let mut seconds = [0.0; DAYS.len()];
        for _ in 0..growth::ROUNDS {
            for ((browser, server, group), seconds) in sites.iter_mut().zip(&mut seconds) {
                let before = server.cpu_seconds()?;
                for _ in 0..growth::VISITS {
                    browser.get(&format!("{group}{query}")).await?.expect_status(200)?;
                }
                *seconds += server.cpu_seconds()? - before;
            }
        }
        println!("/g/KEY{query}: {:.2?}", seconds.map(growth::millis_a_visit));
    }
    Ok(())
}

/// Returns the founder's browser, the server and the group's path.
async fn fill(database: &Path, days: u32) -> Result<(Browser, Server, String), Error> {
    let browser = growth::fill(database, MEMBERS - 1).await?;
    let server = Server::start(database)?;
    let mut browser = browser.moved_to(server.address);
    let founded = browser.post("/groups", &[("title", "Club"), ("name", "Ann")]).await?;
    let group = founded.redirect.ok_or("no group")?;
    server.stop()?;
    let db = Connection::open(database)?;
    db.execute_batch(&PLAY.replace("$DAYS", &days.to_string()))?;

    let server = Server::start(database)?;
    let is_added_up = || db.prepare("SELECT 1 FROM group_points")?.exists([]);
    while !is_added_up()? {
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    Ok((browser.moved_to(server.address).navigating(), server, group))
}
