//! The extra visitors of `crowd --engines`, who ask for advice and play robots.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::Error;
use crate::browser::Browser;
use crate::crowd::SharedStats;
use crate::moves::{random_code, shuffled_cells};

const ADVICE_USERS: usize = 20;
const ROBOT_OPPONENTS: usize = 10;
const BETWEEN_ADVICE: Duration = Duration::from_secs(10);
const BEFORE_MOVE: Duration = Duration::from_secs(1);

pub fn spawn(tasks: &mut JoinSet<Result<(), Error>>, address: SocketAddr, stats: &SharedStats) {
    for _ in 0..ADVICE_USERS {
        tasks.spawn(ask_for_advice(Browser::new(address), Arc::clone(stats)));
    }
    for number in 0..ROBOT_OPPONENTS {
        let variant = if number % 2 == 0 { "open" } else { "dark" };
        tasks.spawn(play_robot(Browser::new(address), variant, Arc::clone(stats)));
    }
}

/// Asks before each of a game's first three guesses, where advice costs most, and starts again.
async fn ask_for_advice(mut browser: Browser, stats: SharedStats) -> Result<(), Error> {
    sleep(BETWEEN_ADVICE.mul_f64(rand::random())).await;
    loop {
        let table = browser.open_table(&[("pegs", "6"), ("colours", "8"), ("help", "3")]).await?;
        let mut is_over = false;
        for _ in 0..3 {
            match browser.get(&format!("{table}/advice")).await?.status {
                200 => stats.lock().advice += 1,
                429 => stats.lock().busy += 1,
                status => return Err(format!("advice got {status}").into()),
            }
            sleep(BETWEEN_ADVICE).await;
            let page = browser
                .post(&format!("{table}/move"), &[("move", &random_code(6, 8)), ("anyway", "1")])
                .await?;
            is_over = page.data("phase") == Some("over");
            if is_over {
                break;
            }
        }
        if !is_over {
            browser.post(&format!("{table}/resign"), &[]).await?;
        }
    }
}

/// Plays random cells against the top Hex robot, game after game, and times its moves.
async fn play_robot(mut browser: Browser, variant: &str, stats: SharedStats) -> Result<(), Error> {
    loop {
        let table = browser
            .open_table(&[
                ("game", "hex"),
                ("variant", variant),
                ("size", "9"),
                ("swap", "off"),
                ("level", "3"),
            ])
            .await?;
        let mut untried = shuffled_cells(9);
        let mut page = browser.get(&table).await?;
        let mut since = Instant::now();
        while page.data("phase") != Some("over") {
            if page.is_your_turn() {
                sleep(BEFORE_MOVE).await;
                let board = browser.get(&table).await?.html;
                untried.retain(|cell| !board.contains(&format!(":{cell}\"")));
                page = browser
                    .post(
                        &format!("{table}/move"),
                        &[("move", &untried.pop().ok_or("no cell is left")?)],
                    )
                    .await?;
                since = Instant::now();
                continue;
            }
            let response = browser.get(page.data("live").ok_or("no poll")?).await?;
            if response.status == 200 {
                stats.lock().robot_waits.push(since.elapsed().as_secs_f64());
                page = response;
                since = Instant::now();
            }
        }
    }
}
