//! A crowd: four browsers at each table, all holding polls, with a move every two and a half seconds.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use crate::browser::{Answer, Browser};
use crate::moves::Moves;
use crate::server::Server;
use crate::{Failure, engines, quantile};

const BROWSERS: usize = 4;
const BETWEEN_MOVES: Duration = Duration::from_millis(2_500);
/// How long the tables take to arrive, one after another.
const ARRIVAL: Duration = Duration::from_secs(10);
/// A screen that has not shown a move after this long never will.
const NEVER: Duration = Duration::from_secs(25);

#[derive(clap::Args)]
pub struct Plan {
    #[arg(long, default_value_t = 1_250, value_parser = clap::value_parser!(u16).range(1..=2_500))]
    tables: u16,
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u16).range(10..=3_600))]
    seconds: u16,
    /// Adds 20 people who ask for advice on 6×8, and 10 who play the top Hex robot
    #[arg(long)]
    engines: bool,
}

#[derive(Default)]
pub struct Tally {
    moves: usize,
    /// Milliseconds from sending a move until each other browser at its table had it.
    delays: Vec<f64>,
    largest_poll: usize,
    pub advice: usize,
    pub busy: usize,
    pub robot_moves: usize,
}

pub type Shared = Arc<Mutex<Tally>>;

/// What one browser's page shows.
#[derive(Default)]
struct Screen {
    is_your_turn: bool,
    is_over: bool,
    rack: String,
    seen: String,
}

impl Screen {
    fn show(&mut self, answer: &Answer) {
        self.is_your_turn = answer.is_your_turn();
        self.is_over = answer.fact("phase") == Some("over");
        self.seen =
            answer.fact("live").and_then(|live| live.rsplit('=').next()).unwrap_or_default().into();
        if let Some(rack) = answer.fact("rack") {
            self.rack = rack.into();
        }
    }
}

pub async fn run(plan: Plan) -> Result<(), Failure> {
    let folder = tempfile::TempDir::new()?;
    let server = Server::start(&folder.path().join("nopeek.sqlite"))?;
    Browser::new(server.address).get("/").await?;
    println!("idle: {:.1} MB", server.memory("VmRSS")?);

    let (tally, mut tasks) = (Shared::default(), JoinSet::new());
    for number in 0..plan.tables {
        let (address, tally) = (server.address, Arc::clone(&tally));
        tasks.spawn(async move {
            sleep(ARRIVAL * u32::from(number) / u32::from(plan.tables)).await;
            play(address, number.into(), tally).await
        });
    }
    sleep(ARRIVAL + BETWEEN_MOVES).await;
    if plan.engines {
        engines::join(&mut tasks, server.address, &tally);
    }

    *tally.lock() = Tally::default();
    let (began, cpu_before) = (Instant::now(), server.cpu_seconds()?);
    let mut memory = Vec::new();
    for tenth in 1..=10 {
        sleep_until(began + Duration::from_secs(plan.seconds.into()) * tenth / 10).await;
        memory.push(format!("{:.0}", server.memory("VmRSS")?));
    }
    let (seconds, mut tally) = (began.elapsed().as_secs_f64(), std::mem::take(&mut *tally.lock()));
    // Each task plays until it is dropped, so one that has ended has failed.
    let errors: Vec<_> = std::iter::from_fn(|| tasks.try_join_next()).collect();

    let [median, p99, worst] = [0.5, 0.99, 1.0].map(|share| quantile(&mut tally.delays, share));
    println!(
        "{} browsers, {:.0} moves a second for {seconds:.0} s",
        usize::from(plan.tables) * BROWSERS,
        tally.moves as f64 / seconds
    );
    println!("to the others' screens: median {median:.1} ms, p99 {p99:.1} ms, worst {worst:.0} ms");
    println!(
        "memory at each tenth: {} MB; peak {:.0} MB",
        memory.join(" "),
        server.memory("VmHWM")?
    );
    println!(
        "server CPU: {:.0}% of its core; largest poll: {} bytes",
        100.0 * (server.cpu_seconds()? - cpu_before) / seconds,
        tally.largest_poll
    );
    if plan.engines {
        println!(
            "advice: {} given, {} busy; robots: {} moves",
            tally.advice, tally.busy, tally.robot_moves
        );
    }
    println!("errors: {}", errors.len());
    errors.into_iter().try_for_each(|error| error?)
}

/// Opens a table and plays at it for ever.
async fn play(address: SocketAddr, number: usize, tally: Shared) -> Result<(), Failure> {
    let mut next_move = Instant::now();
    let mut moves = Moves::for_table(number);
    let (game, players) = moves.table();
    let mut browsers: [_; BROWSERS] = std::array::from_fn(|_| Browser::new(address));
    let table =
        browsers[0].open(&[("game", game), ("mode", "online"), ("name", "Player 1")]).await?;
    for (index, browser) in browsers.iter_mut().enumerate().take(players).skip(1) {
        browser
            .post(&format!("{table}/join"), &[("name", &format!("Player {}", index + 1))])
            .await?;
    }
    browsers[0].post(&format!("{table}/start"), &[]).await?;

    let mut screens: [Screen; BROWSERS] = Default::default();
    let ((arrive, mut arrivals), mut polls) = (mpsc::unbounded_channel(), JoinSet::new());
    for (index, browser) in browsers.iter_mut().enumerate() {
        let page = browser.get(&table).await?;
        screens[index].show(&page);
        polls.spawn(poll(browser.second(), page, index, arrive.clone()));
    }
    loop {
        next_move += BETWEEN_MOVES;
        sleep_until(next_move).await;
        let mover = screens.iter().position(|screen| screen.is_your_turn).unwrap_or(0);
        let (action, attempt) = match screens[mover].is_over {
            true => {
                moves = Moves::for_table(number);
                ("start", String::new())
            }
            false => ("move", moves.next(mover, &screens[mover].rack)?),
        };
        while arrivals.try_recv().is_ok() {}
        let sent = Instant::now();
        browsers[mover]
            .post(
                &format!("{table}/{action}"),
                &[("move", &attempt), ("anyway", "1"), ("seen", &screens[mover].seen)],
            )
            .await?;

        let mut waiting = [true; BROWSERS];
        while waiting.contains(&true) {
            let (index, at, answer) =
                timeout_at(sent + NEVER, arrivals.recv()).await?.ok_or("a poll ended")??;
            screens[index].show(&answer);
            let mut tally = tally.lock();
            tally.largest_poll = tally.largest_poll.max(answer.bytes);
            if std::mem::take(&mut waiting[index]) && index != mover {
                tally.delays.push((at - sent).as_secs_f64() * 1e3);
            }
        }
        tally.lock().moves += 1;
    }
}

type Arrival = Result<(usize, Instant, Answer), Failure>;

/// Holds one browser's polls, and passes on each answer with the time that it came.
async fn poll(
    mut browser: Browser,
    page: Answer,
    index: usize,
    arrive: mpsc::UnboundedSender<Arrival>,
) {
    let mut live = page.fact("live").unwrap_or_default().to_owned();
    let failure = loop {
        match browser.get(&live).await {
            Ok(answer) if answer.status == 204 => {}
            Ok(answer) if answer.status == 200 => {
                live = answer.fact("live").unwrap_or_default().to_owned();
                let _ = arrive.send(Ok((index, Instant::now(), answer)));
            }
            Ok(answer) => break format!("a poll got {}", answer.status).into(),
            Err(failure) => break failure,
        }
    };
    let _ = arrive.send(Err(failure));
}
