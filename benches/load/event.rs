//! A school's event: 200 browsers behind one address, with rate limits on, play three rounds and read their reviews.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::browser::Browser;
use crate::moves::random_code;
use crate::reviews::read;
use crate::server::Server;
use crate::{Failure, quantile};

const PUPILS: usize = 200;
const ROUNDS: u8 = 3;
const BETWEEN_GUESSES: Duration = Duration::from_millis(500);

/// Follows a page's polls until one leads elsewhere.
async fn follow(mut browser: Browser, poll: &str) -> Result<String, Failure> {
    let mut seen = String::new();
    loop {
        let answer = browser.get(&format!("{poll}seen={seen}")).await?;
        if answer.status >= 400 {
            return Err(format!("{poll} got {}", answer.status).into());
        } else if let Some(path) = answer.redirect {
            return Ok(path);
        } else if let Some(prints) = answer.field("seen") {
            seen = prints.into();
        }
    }
}

/// Plays each round with random guesses as it comes, and gives the milliseconds that each move took.
async fn take_part(mut pupil: Browser, event: String) -> Result<Vec<f64>, Failure> {
    let mut delays = Vec::new();
    for _ in 0..ROUNDS {
        let play = follow(pupil.second(), &format!("{event}/live?")).await?;
        let table = pupil.get(&play).await?.redirect.ok_or("no table")?;
        let (poller, poll) = (pupil.second(), format!("{table}/live"));
        let polling = tokio::spawn(hold(poller, poll));
        let mut is_over = false;
        while !is_over {
            sleep(BETWEEN_GUESSES).await;
            let (guess, sent) = (random_code(4, 6), Instant::now());
            let fields = [("move", guess.as_str()), ("anyway", "1")];
            is_over = pupil.post(&format!("{table}/move"), &fields).await?.fact("secret").is_some();
            delays.push(sent.elapsed().as_secs_f64() * 1e3);
        }
        polling.abort();
        let review = pupil.get(&format!("{table}/review")).await?.redirect.ok_or("no review")?;
        read(pupil.navigating(), review).await?.then_some(()).ok_or("a review has no marks")?;
    }
    Ok(delays)
}

/// Holds a table's polls, as its page does.
async fn hold(mut browser: Browser, mut poll: String) -> Result<(), Failure> {
    loop {
        poll = browser.get(&poll).await?.fact("live").map_or(poll, str::to_owned);
    }
}

/// Runs an event to its end, and gives the milliseconds that each of its moves took.
pub async fn host(address: SocketAddr) -> Result<Vec<f64>, Failure> {
    let mut teacher = Browser::new(address);
    let rounds = ROUNDS.to_string();
    let plan = [("rounds", rounds.as_str()), ("seconds", "120")];
    let event = teacher.post("/events", &plan).await?.redirect.ok_or("no event")?;
    let wall = format!("{event}/live?screen=1&");
    let projector = tokio::spawn(async move { follow(Browser::new(address), &wall).await });
    let mut pupils = JoinSet::new();
    for number in 0..PUPILS {
        let mut pupil = Browser::new(address);
        pupil.post(&format!("{event}/join"), &[("name", &format!("Pupil {number}"))]).await?;
        pupils.spawn(take_part(pupil, event.clone()));
    }
    for _ in 0..ROUNDS {
        teacher.post(&format!("{event}/start"), &[]).await?;
        while teacher.get(&event).await?.fact("stage") == Some("running") {
            sleep(BETWEEN_GUESSES).await;
        }
    }
    projector.abort();
    Ok(pupils.join_all().await.into_iter().collect::<Result<Vec<_>, _>>()?.concat())
}

pub async fn run() -> Result<(), Failure> {
    let folder = tempfile::TempDir::new()?;
    let server = Server::with_rate_limits(&folder.path().join("event"))?;
    let mut delays = host(server.address).await?;
    let [median, p99] = [0.5, 0.99].map(|share| quantile(&mut delays, share));
    println!(
        "{PUPILS} pupils, {ROUNDS} rounds, {} moves: median {median:.0} ms, p99 {p99:.0} ms",
        delays.len()
    );
    println!("no refusal; peak memory {:.0} MB", server.memory("VmHWM")?);
    Ok(())
}
