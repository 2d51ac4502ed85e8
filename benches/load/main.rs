//! Load tests of the server. Each scenario starts a server of its own on loopback, pinned to one
//! core, and talks to nothing else. Linux only. `docs/performance.md` has the results.
//!
//! `cargo bench --features bench --bench load -- --help` lists the scenarios.

mod browser;
mod crowd;
mod engines;
mod event;
mod group;
mod growth;
mod lists;
mod migration;
mod moves;
mod reviews;
mod server;
mod spoiler;
mod stored;
mod table;

use std::time::Duration;

use clap::Parser;

type Error = Box<dyn std::error::Error + Send + Sync>;

#[derive(Parser)]
enum Scenario {
    /// Browsers hold long polls and play all three games
    Crowd(crowd::Options),
    /// Start-up and the home page, with 100,000 and with a million finished games
    Stored,
    /// The pages that everyone shares, with 100, 1,000 and 10,000 players
    Growth,
    /// The page of a group of 500, in its first days and after a year
    Group,
    /// A player's lists, with few games and with ten times as many
    Lists,
    /// Forty reviews at once, and how long a robot takes meanwhile
    Reviews,
    /// An event of 200 people behind one address, with rate limits on
    Event,
    /// The migration of 100,000 games from format 1, and a `VACUUM` of them
    Migration,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    // `cargo bench` adds `--bench`.
    let mut arguments: Vec<_> = std::env::args().filter(|argument| argument != "--bench").collect();
    if arguments.len() == 1 {
        arguments.push("crowd".into());
    }
    match Scenario::parse_from(arguments) {
        Scenario::Crowd(options) => crowd::run(options).await,
        Scenario::Stored => stored::run().await,
        Scenario::Growth => growth::run().await,
        Scenario::Group => group::run().await,
        Scenario::Lists => lists::run().await,
        Scenario::Reviews => reviews::run().await,
        Scenario::Event => event::run().await,
        Scenario::Migration => migration::run().await,
    }
}

/// The nearest-rank quantile, where a `fraction` of 0.5 is the median. NaN if there are no values.
fn quantile(values: &mut [f64], fraction: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    let rank = (values.len() as f64 * fraction).ceil() as usize;
    values.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
}

fn millis(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e3
}
