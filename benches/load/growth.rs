//! The CPU time of the pages that everyone shares, as the entrants, handles and seeks grow.

use std::path::Path;

use rusqlite::Connection;

use crate::Error;
use crate::browser::Browser;
use crate::server::Server;

/// The players, who all have a handle, ratings and a finished daily. A tenth of them have a seek.
const SIZES: [u32; 3] = [100, 1_000, 10_000];
const PAGES: [&str; 6] = ["/daily", "/daily?by=skill", "/leaders", "/p/p22", "/lobby", "/"];
pub const ROUNDS: usize = 4;
pub const VISITS: usize = 250;

/// Copies the one player's daily and seek to `$SIZE` others, with results and ratings that vary.
const COPY: &str = r#"
    CREATE TEMP TABLE new AS
        WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < $SIZE)
        SELECT id, format('%032x', id) AS player, 3 + id % 5 AS guesses FROM n;
    INSERT INTO players (id, handle, handle_by_case, handle_by_look, made_on)
        SELECT player, 'p' || id, 'p' || id, 'p' || id, 0 FROM new;
    INSERT INTO ratings
        SELECT player, pool, 1000 + id * 7919 % 1000, 60, 0.06, 30, unixepoch() FROM new,
            (SELECT value AS pool FROM json_each('["codebreaker","dark-hex","hex","words-en"]'));
    INSERT INTO entrants (id, contest, player, role)
        SELECT 1 + new.id, contest, new.player, role FROM new, entrants;
    INSERT INTO entries (entrant, round, seat, outcome, score, points, tiebreak, luck)
        SELECT 1 + id, 1, 1, '"won"', guesses, 11 - guesses, id * 7919 % 997 / 500.0, 0 FROM new;
    INSERT INTO seeks (player, kind, rules, pool, is_rated, expires_on)
        SELECT new.player, kind, json_set(rules, '$.size', 5 + new.id % 13), pool, FALSE, expires_on
        FROM new, seeks WHERE new.id % 10 = 0 AND new.id < 9900;"#;

/// Fills a new database with so many players, and returns a browser that has finished the daily.
pub async fn fill(database: &Path, size: u32) -> Result<Browser, Error> {
    let server = Server::start(database)?;
    let mut browser = Browser::new(server.address);
    let table = browser.post("/daily", &[]).await?.redirect.ok_or("no table")?;
    let guess = [("move", "1122"), ("anyway", "1")];
    while browser.post(&format!("{table}/move"), &guess).await?.data("secret").is_none() {}
    browser.post("/seeks", &[("game", "hex"), ("clock", "3d")]).await?;
    server.stop()?;
    Connection::open(database)?.execute_batch(&COPY.replace("$SIZE", &size.to_string()))?;
    Ok(browser)
}

pub async fn run() -> Result<(), Error> {
    let folder = tempfile::TempDir::new()?;
    let mut sites = Vec::new();
    for size in SIZES {
        let database = folder.path().join(size.to_string());
        let browser = fill(&database, size).await?;
        let server = Server::start(&database)?;
        sites.push((browser.moved_to(server.address).navigating(), server));
    }
    println!("ms of CPU for a request, with {SIZES:?} players");
    for path in PAGES.into_iter().chain(["/seeks"]) {
        let mut seconds = [0.0; SIZES.len()];
        // The sizes alternate, so that changes in the machine's speed affect all alike.
        for _ in 0..ROUNDS {
            for ((browser, server), seconds) in sites.iter_mut().zip(&mut seconds) {
                let before = server.cpu_seconds()?;
                for _ in 0..VISITS {
                    visit(browser, path).await?;
                }
                *seconds += server.cpu_seconds()? - before;
            }
        }
        println!("{path}: {:.2?}", seconds.map(millis_a_visit));
    }
    Ok(())
}

pub fn millis_a_visit(total_seconds: f64) -> f64 {
    1e3 * total_seconds / (ROUNDS * VISITS) as f64
}

/// A visit to `/seeks` posts one, sees it in the lobby, and withdraws it.
async fn visit(browser: &mut Browser, path: &str) -> Result<(), Error> {
    if path != "/seeks" {
        return browser.get(path).await?.expect_status(200);
    }
    browser.try_post(path, &[("game", "words"), ("clock", "2d")]).await?.expect_status(303)?;
    let id = browser.get("/lobby").await?.last_own_seek().ok_or("no seek")?;
    browser.try_post(&format!("/seeks/{id}/withdraw"), &[]).await?.expect_status(303)
}
