//! A crowd of browsers at tables, and what it costs the server.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::browser::Browser;
use crate::server::{self, Server};
use crate::table::{self, BROWSERS, Habits};
use crate::{Failure, engines, event, quantile};

/// How long the tables take to arrive, one after another.
const ARRIVAL: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
pub struct Plan {
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u16).range(4..=11_000))]
    browsers: u16,
    /// A second, in all
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u16).range(1..))]
    moves: u16,
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u16).range(10..=3_600))]
    seconds: u16,
    /// Nothing but moves and their polls: no previews, reviews or other pages
    #[arg(long)]
    bare: bool,
    /// Adds an event of 200, 20 people who ask for advice on 6×8, and 10 who play the top Hex robot
    #[arg(long)]
    engines: bool,
    /// Another binary, which gets the same crowd first
    #[arg(long)]
    beside: Option<PathBuf>,
}

#[derive(Default)]
pub struct Tally {
    pub moves: usize,
    /// Milliseconds from sending a move until each other browser at its table had it.
    pub delays: Vec<f64>,
    /// The bytes of the largest update of a page, by the game and by what it was for.
    pub largest: BTreeMap<(&'static str, &'static str), usize>,
    /// By the game: how many reviews were opened, and the seconds that each took to become whole.
    pub reviews: BTreeMap<&'static str, (usize, Vec<f64>)>,
    pub advice: usize,
    pub busy: usize,
    /// The seconds for which a player waited for each move of a robot.
    pub robot_waits: Vec<f64>,
}

pub type Shared = Arc<Mutex<Tally>>;

pub async fn run(plan: Plan) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for binary in plan.beside.iter().cloned().chain([server::binary().into()]) {
        println!("{}", binary.display());
        let folder = tempfile::TempDir::new()?;
        let server = Server::start_binary(&binary, &folder.path().join("nopeek.sqlite"))?;
        outcome =
            gather(&plan, &server).await.inspect_err(|error| println!("the first error: {error}"));
    }
    outcome
}

async fn gather(plan: &Plan, server: &Server) -> Result<(), Failure> {
    let address = server.address;
    Browser::new(address).get("/").await?;
    println!("idle: {:.1} MB", server.memory("VmRSS")?);

    let tables = u32::from(plan.browsers) / BROWSERS as u32;
    let habits = Habits {
        between_moves: Duration::from_secs(tables.into()) / u32::from(plan.moves),
        is_bare: plan.bare,
    };
    let (tally, mut tasks) = (Shared::default(), JoinSet::new());
    for number in 0..tables {
        let tally = Arc::clone(&tally);
        tasks.spawn(async move {
            sleep(ARRIVAL * number / tables).await;
            table::play(address, number as usize, habits, tally).await
        });
    }
    sleep(ARRIVAL + 2 * habits.between_moves).await;
    let event = plan.engines.then(|| {
        engines::join(&mut tasks, address, &tally);
        tokio::spawn(event::host(address))
    });

    *tally.lock() = Tally::default();
    let (began, cpu_before) = (Instant::now(), server.cpu_seconds()?);
    let (mut memory, mut p99s, mut counted) = (Vec::new(), Vec::new(), 0);
    for tenth in 1..=10 {
        sleep_until(began + Duration::from_secs(plan.seconds.into()) * tenth / 10).await;
        memory.push(format!("{:.0}", server.memory("VmRSS")?));
        let delays = &mut tally.lock().delays;
        p99s.push(format!("{:.0}", quantile(&mut delays[counted..], 0.99)));
        counted = delays.len();
    }
    let (seconds, cpu) = (began.elapsed().as_secs_f64(), server.cpu_seconds()? - cpu_before);
    report(plan, std::mem::take(&mut tally.lock()), seconds, cpu);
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

fn report(plan: &Plan, mut tally: Tally, seconds: f64, cpu: f64) {
    let [median, p99, worst] = [0.5, 0.99, 1.0].map(|share| quantile(&mut tally.delays, share));
    let moves = tally.moves as f64;
    println!(
        "{} browsers, {:.0} moves a second for {seconds:.0} s",
        plan.browsers,
        moves / seconds
    );
    println!("to the others' screens: median {median:.1} ms, p99 {p99:.1} ms, worst {worst:.0} ms");
    println!(
        "server CPU: {:.0}% of its core, {:.2} ms a move",
        100.0 * cpu / seconds,
        1e3 * cpu / moves
    );
    for ((game, occasion), bytes) in tally.largest {
        println!("largest update of {game}, for {occasion}: {bytes} bytes");
    }
    for (game, (opened, mut waits)) in tally.reviews {
        let [median, worst] = [0.5, 1.0].map(|share| quantile(&mut waits, share));
        let whole = waits.len();
        println!(
            "reviews of {game}: {opened} opened, {whole} whole, in a median of {median:.1} s and at worst {worst:.1} s"
        );
    }
    if plan.engines {
        println!("advice: {} given, {} busy", tally.advice, tally.busy);
        let [median, worst] = [0.5, 1.0].map(|share| quantile(&mut tally.robot_waits, share));
        let moves = tally.robot_waits.len();
        println!("robots: {moves} moves, in a median of {median:.1} s and at worst {worst:.1} s");
    }
}
