//! Thousands of browsers play at tables. Measures latency, and the server's CPU time and memory.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::value_parser;
use parking_lot::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::browser::Browser;
use crate::server::{self, Server};
use crate::table::{self, BROWSERS, Behaviour};
use crate::{Error, engines, event, growth, quantile, spoiler};

/// Tables are opened at an even rate over this time, before the measuring starts.
const RAMP_UP: Duration = Duration::from_secs(20);

/// The players with ratings and a finished daily on a site with a spoiler.
const SPOILED_PLAYERS: u32 = 10_000;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u16).range(4..=11_000))]
    browsers: u16,
    /// Moves a second, over all tables
    #[arg(long, default_value_t = 500, value_parser = value_parser!(u16).range(1..))]
    moves: u16,
    /// How long to measure
    #[arg(long, default_value_t = 300, value_parser = value_parser!(u16).range(10..=3_600))]
    seconds: u16,
    /// Nothing but moves and their polls: no previews, reviews or other pages
    #[arg(long)]
    bare: bool,
    /// Adds an event of 200, 20 people who ask for 6×8 advice, and 10 who play the top Hex robot
    #[arg(long)]
    engines: bool,
    /// Turns the rate limits on, and adds one address that tries to take the server for itself
    #[arg(long)]
    spoiler: bool,
    /// Another binary, which gets the same crowd first
    #[arg(long, conflicts_with = "spoiler")]
    beside: Option<PathBuf>,
}

#[derive(Default)]
pub struct Stats {
    pub moves: usize,
    /// Milliseconds from sending a move until each other browser at its table had it.
    pub delays: Vec<f64>,
    /// The bytes of the largest page update, by game and by what caused the update.
    pub largest: BTreeMap<(&'static str, &'static str), usize>,
    /// By game.
    pub reviews: BTreeMap<&'static str, ReviewStats>,
    /// Requests for advice that were answered.
    pub advice: usize,
    /// Requests for advice that got a 429.
    pub busy: usize,
    /// The seconds for which a player waited for each move of a robot.
    pub robot_waits: Vec<f64>,
}

#[derive(Default)]
pub struct ReviewStats {
    /// When each of those that are not yet whole was opened.
    pub pending: Vec<Instant>,

    /// The seconds that each finished review took.
    pub waits: Vec<f64>,
}

pub type SharedStats = Arc<Mutex<Stats>>;

pub async fn run(options: Options) -> Result<(), Error> {
    let mut outcome = Ok(());
    for binary in options.beside.iter().cloned().chain([server::binary().into()]) {
        println!("{}", binary.display());
        let folder = tempfile::TempDir::new()?;
        let database = folder.path().join("nopeek.sqlite");
        let (server, spoiler) = if options.spoiler {
            let browser = growth::fill(&database, SPOILED_PLAYERS).await?;
            (Server::behind_proxy(&binary, &database)?, Some(browser))
        } else {
            (Server::start_binary(&binary, &database)?, None)
        };
        outcome = measure(&options, &server, spoiler)
            .await
            .inspect_err(|error| println!("the first error: {error}"));
    }
    outcome
}

async fn measure(
    options: &Options,
    server: &Server,
    spoiler: Option<Browser>,
) -> Result<(), Error> {
    let address = server.address;
    Browser::new(address).get("/").await?;
    println!("idle: {:.1} MB", server.memory("VmRSS")?);

    let tables = u32::from(options.browsers) / BROWSERS as u32;
    let behaviour = Behaviour {
        between_moves: Duration::from_secs(tables.into()) / u32::from(options.moves),
        is_bare: options.bare,
    };
    let stats = SharedStats::default();
    let mut tasks = JoinSet::new();
    for number in 0..tables {
        let stats = Arc::clone(&stats);
        tasks.spawn(async move {
            sleep(RAMP_UP * number / tables).await;
            table::play(address, number as usize, behaviour, stats).await
        });
    }
    sleep(RAMP_UP + 2 * behaviour.between_moves).await;
    let event = options.engines.then(|| {
        engines::spawn(&mut tasks, address, &stats);
        tokio::spawn(event::run_event(address))
    });

    *stats.lock() = Stats::default();
    let time = Duration::from_secs(options.seconds.into());
    let spoiler = spoiler.map(|it| tokio::spawn(spoiler::run(address, it, time, stats.clone())));
    let began = Instant::now();
    let cpu_before = server.cpu_seconds()?;
    let mut memory = Vec::new();
    let mut p99s = Vec::new();
    let mut counted = 0;
    for tenth in 1..=10 {
        sleep_until(began + time * tenth / 10).await;
        memory.push(format!("{:.0}", server.memory("VmRSS")?));
        let delays = &stats.lock().delays;
        p99s.push(format!("{:.0}", quantile(&mut delays[counted..].to_vec(), 0.99)));
        counted = delays.len();
    }
    if let Some(spoiler) = spoiler {
        spoiler.await??;
    }
    let seconds = began.elapsed().as_secs_f64();
    let cpu = server.cpu_seconds()? - cpu_before;
    report(options, std::mem::take(&mut stats.lock()), seconds, cpu);
    println!("p99 in each tenth: {} ms", p99s.join(" "));
    println!(
        "memory at each tenth: {} MB; peak {:.0} MB",
        memory.join(" "),
        server.memory("VmHWM")?
    );
    if let Some(event) = event {
        let p99 = quantile(&mut event.await??, 0.99);
        println!("the event ended, and all its reviews arrived; its moves: p99 {p99:.0} ms");
    }
    // Each task plays until it is dropped, so one that has ended has failed.
    let errors: Vec<_> = std::iter::from_fn(|| tasks.try_join_next()).collect();
    println!("errors: {}", errors.len());
    errors.into_iter().try_for_each(|error| error?)
}

fn report(options: &Options, mut stats: Stats, seconds: f64, cpu: f64) {
    let [median, p99, worst] =
        [0.5, 0.99, 1.0].map(|fraction| quantile(&mut stats.delays, fraction));
    let moves = stats.moves as f64;
    println!(
        "{} browsers, {:.0} moves a second for {seconds:.0} s",
        options.browsers,
        moves / seconds
    );
    println!("to the others' screens: median {median:.1} ms, p99 {p99:.1} ms, worst {worst:.0} ms");
    println!(
        "server CPU: {:.0}% of its core, {:.2} ms a move",
        100.0 * cpu / seconds,
        1e3 * cpu / moves
    );
    for ((game, cause), bytes) in stats.largest {
        println!("largest update of {game}, for {cause}: {bytes} bytes");
    }
    for (game, ReviewStats { pending, mut waits }) in stats.reviews {
        let [median, worst] = [0.5, 1.0].map(|fraction| quantile(&mut waits, fraction));
        println!(
            "reviews of {game}: {} whole, in a median of {median:.1} s and at worst {worst:.1} s; \
             {} not yet, after at most {:.1?}",
            waits.len(),
            pending.len(),
            pending.iter().map(Instant::elapsed).max().unwrap_or_default(),
        );
    }
    if options.engines {
        println!("advice: {} given, {} busy", stats.advice, stats.busy);
        let [median, worst] = [0.5, 1.0].map(|fraction| quantile(&mut stats.robot_waits, fraction));
        let moves = stats.robot_waits.len();
        println!("robots: {moves} moves, in a median of {median:.1} s and at worst {worst:.1} s");
    }
}
