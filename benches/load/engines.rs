//! People who keep the engines busy beside the crowd.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::Failure;
use crate::browser::Browser;
use crate::crowd::Shared;
use crate::moves::{cells, random_code};

const ASKERS: usize = 20;
const CHALLENGERS: usize = 10;
const PAUSE: Duration = Duration::from_secs(1);

pub fn join(tasks: &mut JoinSet<Result<(), Failure>>, address: SocketAddr, tally: &Shared) {
    for _ in 0..ASKERS {
        tasks.spawn(ask_for_advice(Browser::new(address), Arc::clone(tally)));
    }
    for number in 0..CHALLENGERS {
        let variant = if number % 2 == 0 { "open" } else { "dark" };
        tasks.spawn(challenge_robot(Browser::new(address), variant, Arc::clone(tally)));
    }
}

/// Asks before each of a game's first three guesses, where advice is dearest, and starts again.
async fn ask_for_advice(mut browser: Browser, tally: Shared) -> Result<(), Failure> {
    loop {
        let table = browser.open(&[("pegs", "6"), ("colours", "8"), ("help", "3")]).await?;
        let mut is_over = false;
        for _ in 0..3 {
            match browser.get(&format!("{table}/advice")).await?.status {
                200 => tally.lock().advice += 1,
                429 => tally.lock().busy += 1,
                status => return Err(format!("advice got {status}").into()),
            }
            sleep(PAUSE).await;
            let page = browser
                .post(&format!("{table}/move"), &[("move", &random_code(6, 8)), ("anyway", "1")])
                .await?;
            is_over = page.fact("phase") == Some("over");
            if is_over {
                break;
            }
        }
        if !is_over {
            browser.post(&format!("{table}/resign"), &[]).await?;
        }
    }
}

async fn challenge_robot(
    mut browser: Browser,
    variant: &str,
    tally: Shared,
) -> Result<(), Failure> {
    loop {
        let table = browser
            .open(&[
                ("game", "hex"),
                ("variant", variant),
                ("size", "9"),
                ("swap", "off"),
                ("level", "3"),
            ])
            .await?;
        let mut untried = cells(9);
        let (mut page, mut since) = (browser.get(&table).await?, Instant::now());
        while page.fact("phase") != Some("over") {
            if page.is_your_turn() {
                sleep(PAUSE).await;
                let whole = browser.get(&table).await?.html;
                untried.retain(|cell| !whole.contains(&format!(":{cell}\"")));
                page = browser
                    .post(
                        &format!("{table}/move"),
                        &[("move", &untried.pop().ok_or("no cell is left")?)],
                    )
                    .await?;
                since = Instant::now();
                continue;
            }
            let answer = browser.get(page.fact("live").ok_or("no poll")?).await?;
            if answer.status == 200 {
                tally.lock().robot_waits.push(since.elapsed().as_secs_f64());
                (page, since) = (answer, Instant::now());
            }
        }
    }
}
