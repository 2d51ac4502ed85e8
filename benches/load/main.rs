//! The server under load, and with a great many games stored. It starts a server of its own on
//! loopback, pinned to one core, and talks to nothing else. Linux only.
//!
//! `cargo bench --features bench --bench load -- crowd [--beside OLD_BINARY] [--bare] [--engines]`
//! `cargo bench --features bench --bench load -- stored`, or `lists`, `reviews`, `event`, `migration OLD_BINARY`

mod browser;
mod crowd;
mod engines;
mod event;
mod lists;
mod migration;
mod moves;
mod reviews;
mod server;
mod stored;
mod table;

use clap::Parser;

type Failure = Box<dyn std::error::Error + Send + Sync>;

#[derive(Parser)]
enum Run {
    /// Browsers hold polls and play all three games
    Crowd(crowd::Plan),
    /// Start-up and the home page, with 100,000 and with a million finished games
    Stored,
    /// A player's lists, with few games and with ten times as many
    Lists,
    /// Forty reviews at once, and how long a robot takes meanwhile
    Reviews,
    /// An event of 200 people behind one address, with rate limits on
    Event,
    /// The migration of 100,000 games that a binary of format 1 has written
    Migration { old_binary: std::path::PathBuf },
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Failure> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let mut arguments: Vec<_> = std::env::args().filter(|argument| argument != "--bench").collect();
    if arguments.len() == 1 {
        arguments.push("crowd".into());
    }
    match Run::parse_from(arguments) {
        Run::Crowd(plan) => crowd::run(plan).await,
        Run::Stored => stored::run().await,
        Run::Lists => lists::run().await,
        Run::Reviews => reviews::run().await,
        Run::Event => event::run().await,
        Run::Migration { old_binary } => migration::run(&old_binary).await,
    }
}

/// The value that this share of `values` is at or under.
fn quantile(values: &mut [f64], share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    let rank = (values.len() as f64 * share).ceil() as usize;
    values.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
}
