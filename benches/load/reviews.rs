//! A class opens its reviews together, while one pupil still plays a robot.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use tokio::task::JoinSet;

use crate::browser::Browser;
use crate::moves::random_code;
use crate::server::Server;
use crate::{Failure, quantile};

const CLASS: usize = 40;
/// A robot that has thought in time moves this long after its turn began.
const ROBOT_PAUSE: Duration = Duration::from_millis(900);

/// Plays five random guesses, and gives the path of the review.
async fn finished_game(address: SocketAddr, pegs: usize, colours: u8) -> Result<String, Failure> {
    let mut pupil = Browser::new(address);
    let table = pupil
        .open(&[("pegs", &pegs.to_string()), ("colours", &colours.to_string()), ("guesses", "5")])
        .await?;
    let url = format!("{table}/move");
    while pupil
        .post(&url, &[("move", &random_code(pegs, colours)), ("anyway", "1")])
        .await?
        .fact("secret")
        .is_none()
    {}
    Ok(pupil.get(&format!("{table}/review")).await?.redirect.ok_or("no review")?)
}

/// Asks as a page that fills in does, and says whether the review came.
pub async fn read(mut pupil: Browser, review: String) -> Result<bool, Failure> {
    loop {
        let page = pupil.get(&review).await?;
        if !page.html.contains("data-pending") {
            return Ok(page.fact("mark").is_some());
        }
        tokio::time::sleep(Duration::from_millis(400)).await;
    }
}

/// How much later than its pause the top Hex robot answers an opening.
async fn robot_delay(address: SocketAddr) -> Result<f64, Failure> {
    let mut pupil = Browser::new(address);
    let table = pupil
        .open(&[
            ("game", "hex"),
            ("variant", "open"),
            ("size", "9"),
            ("level", "3"),
            ("first", "host"),
        ])
        .await?;
    let page = pupil.post(&format!("{table}/move"), &[("move", "e5")]).await?;
    let began = Instant::now();
    pupil.get(page.fact("live").ok_or("no poll")?).await?;
    Ok(began.elapsed().saturating_sub(ROBOT_PAUSE).as_secs_f64() * 1e3)
}

pub async fn run() -> Result<(), Failure> {
    let folder = tempfile::TempDir::new()?;
    let server = Server::start(&folder.path().join("reviews"))?;
    for (pegs, colours, has_robot) in [(4, 6, false), (4, 6, true), (5, 8, true)] {
        let mut reviews = Vec::new();
        for _ in 0..CLASS {
            reviews.push(finished_game(server.address, pegs, colours).await?);
        }
        let (began, mut delays) = (Instant::now(), Vec::new());
        let readers: JoinSet<_> = reviews
            .into_iter()
            .map(|review| read(Browser::new(server.address).navigating(), review))
            .collect();
        let all = tokio::spawn(async move { (readers.join_all().await, began.elapsed()) });
        while has_robot && !all.is_finished() {
            delays.push(robot_delay(server.address).await?);
        }
        let (arrived, took) = all.await?;
        let arrived = arrived
            .into_iter()
            .collect::<Result<Vec<_>, _>>()?
            .into_iter()
            .filter(|&came| came)
            .count();
        print!("{pegs}×{colours}: {arrived} of {CLASS} reviews in {took:.1?}");
        if has_robot {
            print!(
                "; the latest of {} robot moves was {:.0} ms late",
                delays.len(),
                quantile(&mut delays, 1.0)
            );
        }
        println!();
    }
    Ok(())
}
