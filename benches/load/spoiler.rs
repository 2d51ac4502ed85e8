//! `crowd --spoiler`: one address tries each way of taking the server for itself, as fast as the
//! limits allow, while others open their reviews.

use std::io::Read;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::DeflateEncoder;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::browser::Browser;
use crate::crowd::SharedStats;
use crate::moves::{random_code, shuffled_cells};
use crate::reviews::{finished_game, wait_for_review};
use crate::{Error, quantile};

const ADDRESS: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1));
const CONNECTIONS: usize = 30;
/// The honest browsers that watch the lobby meanwhile.
const LOBBY_WATCHERS: usize = 500;
/// How long the spoiler waits after a refusal.
const RETRY: Duration = Duration::from_millis(200);
const BETWEEN_REVIEWS: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug)]
enum Tactic {
    StudyPositions,
    LongReplays,
    SharedPages,
    Seeks,
    LargeGames,
    Robots,
}

impl Tactic {
    const ALL: [Self; 6] = [
        Self::StudyPositions,
        Self::LongReplays,
        Self::SharedPages,
        Self::Seeks,
        Self::LargeGames,
        Self::Robots,
    ];
}

/// Gives each tactic an equal part of `time`. `reader` has finished the daily.
pub async fn run(
    address: SocketAddr,
    reader: Browser,
    time: Duration,
    stats: SharedStats,
) -> Result<(), Error> {
    let mut watchers: JoinSet<_> = (0..LOBBY_WATCHERS).map(|_| watch_lobby(address)).collect();
    let reader = reader.moved_to(address).at(ADDRESS).navigating();
    for tactic in Tactic::ALL {
        let delays_before = stats.lock().delays.len();
        let spoil = |_| spoil(address, tactic, reader.new_connection());
        let mut spoilers: JoinSet<_> = (0..CONNECTIONS).map(spoil).collect();
        let ends_at = Instant::now() + time / Tactic::ALL.len() as u32;
        let mut waits = Vec::new();
        while Instant::now() < ends_at {
            sleep(BETWEEN_REVIEWS).await;
            let review = finished_game(address, 4, 6).await?;
            let began = Instant::now();
            wait_for_review(Browser::new(address).navigating(), review).await?;
            waits.push(began.elapsed().as_secs_f64());
        }
        // Each of these runs until it is dropped, so one that has ended has failed.
        spoilers.try_join_next().or(watchers.try_join_next()).transpose()?.transpose()?;
        println!(
            "{tactic:?}: the slowest of {} reviews of 4×6 took {:.2} s; moves: p99 {:.0} ms",
            waits.len(),
            quantile(&mut waits, 1.0),
            quantile(&mut stats.lock().delays[delays_before..].to_vec(), 0.99),
        );
    }
    Ok(())
}

async fn watch_lobby(address: SocketAddr) -> Result<(), Error> {
    sleep(Duration::from_secs(3).mul_f64(rand::random())).await;
    let mut browser = Browser::new(address);
    let mut seen = String::new();
    loop {
        let response = browser.get(&format!("/lobby/live?seen={seen}")).await?;
        if response.status != 204 {
            seen = response.field("seen").ok_or("a poll of the lobby was refused")?.into();
        }
    }
}

/// Takes a fresh cookie for each try, so that only the address's limits hold it back.
async fn spoil(address: SocketAddr, tactic: Tactic, mut reader: Browser) -> Result<(), Error> {
    loop {
        let mut browser = Browser::new(address).at(ADDRESS).navigating();
        let status = match tactic {
            Tactic::StudyPositions => {
                let line = shuffled_cells(19)[..4].concat();
                browser.get(&format!("/hex/study?line=19,{line}")).await?.status
            }
            Tactic::LongReplays => browser.get(&long_rex_game()?).await?.status,
            Tactic::SharedPages => {
                reader.get("/daily").await?;
                browser.get("/leaders").await?.status
            }
            Tactic::Seeks => post_seeks(&mut browser).await?,
            Tactic::LargeGames => {
                let guesses = (0..9).map(|_| random_code(6, 10)).collect();
                play_alone(&mut browser, &[("pegs", "6"), ("colours", "10")], guesses).await?
            }
            Tactic::Robots => {
                let rules = [("game", "hex"), ("variant", "open"), ("size", "19"), ("level", "3")];
                play_alone(&mut browser, &rules, shuffled_cells(19)).await?
            }
        };
        match status {
            409 | 429 => sleep(RETRY).await,
            200 | 303 => {}
            _ => return Err(format!("{tactic:?} got {status}").into()),
        }
    }
}

/// The link to a random game of 150 stones on 19×19.
fn long_rex_game() -> Result<String, Error> {
    let stones = shuffled_cells(19).into_iter().take(150).zip(['B', 'W'].into_iter().cycle());
    let moves: String = stones.map(|(cell, colour)| format!(";{colour}[{cell}]")).collect();
    let sgf = format!("(;FF[4]GM[11]SZ[19]RU[Rex]{moves})");
    let mut packed = Vec::new();
    DeflateEncoder::new(sgf.as_bytes(), Compression::fast()).read_to_end(&mut packed)?;
    Ok(format!("/hex/replay?game={}", BASE64_URL_SAFE_NO_PAD.encode(packed)))
}

/// Posts a slow seek that nobody shares. Most are withdrawn again, to keep the lobby changing.
async fn post_seeks(browser: &mut Browser) -> Result<u16, Error> {
    let clock = format!("{}d", rand::random_range(1..=14));
    let guesses = rand::random_range(2..=20).to_string();
    let rules = [("game", "codebreaker"), ("clock", &clock), ("guesses", &guesses)];
    let status = browser.try_post("/seeks", &rules).await?.status;
    if status == 303
        && rand::random_bool(0.98)
        && let Some(id) = browser.get("/lobby").await?.last_own_seek()
    {
        browser.try_post(&format!("/seeks/{id}/withdraw"), &[]).await?;
    }
    Ok(status)
}

/// Opens a solo table, tries each of the `moves` in or out of turn, and resigns.
async fn play_alone(
    browser: &mut Browser,
    rules: &[(&str, &str)],
    moves: Vec<String>,
) -> Result<u16, Error> {
    let opened = browser.try_post("/tables", rules).await?;
    let Some(table) = opened.redirect else { return Ok(opened.status) };
    for attempt in moves {
        let fields = [("move", attempt.as_str()), ("anyway", "1")];
        if browser.try_post(&format!("{table}/move"), &fields).await?.status != 303 {
            sleep(RETRY).await;
        }
    }
    Ok(browser.try_post(&format!("{table}/resign"), &[]).await?.status)
}
