//! Forty players open their reviews at once, while another plays a robot.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use tokio::task::JoinSet;

use crate::browser::Browser;
use crate::moves::random_code;
use crate::server::Server;
use crate::{Error, millis, quantile};

const READERS: usize = 40;
/// The server delays a robot's move until this long after its turn began.
const ROBOT_PAUSE: Duration = Duration::from_millis(900);

/// Plays five random guesses, and returns the path of the review.
pub async fn finished_game(address: SocketAddr, pegs: usize, colours: u8) -> Result<String, Error> {
    let mut player = Browser::new(address);
    let table = player
        .open_table(&[
            ("pegs", &pegs.to_string()),
            ("colours", &colours.to_string()),
            ("guesses", "5"),
        ])
        .await?;
    let url = format!("{table}/move");
    while player
        .post(&url, &[("move", &random_code(pegs, colours)), ("anyway", "1")])
        .await?
        .data("secret")
        .is_none()
    {}
    Ok(player.get(&format!("{table}/review")).await?.redirect.ok_or("no review")?)
}

/// Fetches a review again as htmx would, until it is whole, and says whether it then has marks.
pub async fn wait_for_review(mut player: Browser, mut review: String) -> Result<bool, Error> {
    loop {
        let page = player.get(&review).await?;
        page.expect_status(200)?;
        let Some((_, pending)) = page.html.split_once(r#"aria-busy="true" hx-get=""#) else {
            return Ok(page.data("mark").is_some());
        };
        review = pending.split('"').next().unwrap_or_default().replace("&amp;", "&");
        let is_held = review.contains("job=");
        tokio::time::sleep(Duration::from_millis(if is_held { 200 } else { 1_000 })).await;
    }
}

/// The milliseconds beyond `ROBOT_PAUSE` that the top Hex robot takes to reply to an opening.
async fn robot_delay(address: SocketAddr) -> Result<f64, Error> {
    let mut player = Browser::new(address);
    let table = player
        .open_table(&[
            ("game", "hex"),
            ("variant", "open"),
            ("size", "9"),
            ("level", "3"),
            ("first", "host"),
        ])
        .await?;
    let page = player.post(&format!("{table}/move"), &[("move", "e5")]).await?;
    let began = Instant::now();
    player.get(page.data("live").ok_or("no poll")?).await?;
    Ok(millis(began.elapsed().saturating_sub(ROBOT_PAUSE)))
}

pub async fn run() -> Result<(), Error> {
    let folder = tempfile::TempDir::new()?;
    let server = Server::start(&folder.path().join("reviews"))?;
    for (pegs, colours, has_robot) in [(4, 6, false), (4, 6, true), (5, 8, true)] {
        let mut reviews = Vec::new();
        for _ in 0..READERS {
            reviews.push(finished_game(server.address, pegs, colours).await?);
        }
        let began = Instant::now();
        let mut delays = Vec::new();
        let readers: JoinSet<_> = reviews
            .into_iter()
            .map(|review| wait_for_review(Browser::new(server.address).navigating(), review))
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
            .filter(|&has_marks| has_marks)
            .count();
        print!("{pegs}×{colours}: {arrived} of {READERS} reviews in {took:.1?}");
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
