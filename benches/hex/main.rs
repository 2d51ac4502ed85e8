//! The Hex robots' speed and strength, on one thread. `docs/performance.md` has the commands.

mod best_response;
mod calibrate;
mod exploit;
mod graph;
mod learn;
mod opponents;
mod peer;
mod plan;

use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, Subcommand, ValueEnum};
use cpu_time::ThreadTime;
use nopeek::games::hex::robot::{self, Advice, Effort};
use nopeek::games::hex::{Colour, Move, Observation, Perspective, Position, Size, Start, Variant};
use nopeek::games::{Budget, Level};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use peer::Peer;

/// The server's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Command>,
    /// Cargo passes this to every benchmark.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Playouts a second from the empty 11×11 board.
    Speed,
    /// The top level's slowest move and the process's peak memory, on small and large boards.
    Table {
        /// All four, if none is named.
        variants: Vec<Variant>,
    },
    /// A match with colours alternating and no swap. It lists each game on standard error.
    Match(Match),
    /// Searches for the plan that does best against a dark robot.
    Exploit(exploit::Exploit),
    /// Trains a network to beat the dark robot, and measures it against each level.
    BestResponse(best_response::BestResponse),
    /// Compares the dark robot's beliefs with where the stones really were.
    Calibrate(calibrate::Calibrate),
    /// How steady the review's graph is in the opening, over the games that `match` has listed.
    Graph { size: Size, games: PathBuf },
    /// Trains a variant's network, and writes its weights.
    Learn(learn::Learn),
}

#[derive(clap::Args)]
struct Match {
    variant: Variant,
    size: Size,
    one: Contender,
    other: Contender,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// What `search` may spend on a move, in playouts and in CPU time.
    #[arg(long, default_value_t = usize::MAX)]
    playouts: usize,
    #[arg(long, default_value_t = 1000)]
    millis: u64,
    /// Openings, taken in turn, each for two games. One of several stones is written as `a1-d4`.
    #[arg(long, value_delimiter = ',')]
    openings: Vec<String>,
    /// Ends a game once `search` has proved who wins it.
    #[arg(long)]
    until_proved: bool,
    /// The command that starts `peer`.
    #[arg(last = true)]
    command: Vec<String>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Contender {
    Low,
    Middle,
    Top,
    /// The top level, with the effort given.
    Search,
    Runner,
    BridgeBuilder,
    Blocker,
    Peer,
}

fn main() {
    match Arguments::parse().task {
        Some(Command::Speed) => speed(),
        Some(Command::Table { variants }) if variants.is_empty() => table(&Variant::ALL),
        Some(Command::Table { variants }) => table(&variants),
        Some(Command::Match(contest)) => contest.play(),
        Some(Command::Exploit(search)) => search.run(),
        Some(Command::BestResponse(learner)) => learner.run(),
        Some(Command::Calibrate(games)) => games.run(),
        Some(Command::Learn(course)) => course.run(),
        Some(Command::Graph { size, games }) => graph::run(size, &games),
        None => {
            table(&Variant::ALL);
            speed();
        }
    }
}

fn speed() {
    let observation = Observation::new(Start::new(Size::STANDARD, Variant::Open, false));
    rate("of the network", |rng| {
        robot::analyse(&observation, Level::Top, Effort::of_playouts(10_000), rng).playouts
    });
    rate("at random", |rng| {
        robot::analyse(&observation, Level::Middle, Effort::of_playouts(200_000), rng).playouts
    });
}

fn rate(kind: &str, search: impl Fn(&mut SmallRng) -> usize) {
    let mut rates = [0, 1, 2, 3, 4].map(|seed| {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let began = ThreadTime::now();
        (search(rng) as f64 / began.elapsed().as_secs_f64()) as u64
    });
    rates.sort_unstable();
    println!("playouts {kind} a second of CPU on 11×11: median {}, of {rates:?}", rates[2]);
}

/// Plays games between low levels, and has the top level think at intervals along them.
fn table(variants: &[Variant]) {
    let rng = &mut SmallRng::seed_from_u64(0);
    for (variant, side) in variants.iter().flat_map(|&v| [7, 11, 19].map(|side| (v, side))) {
        let size = Size::try_from(side).expect("these sizes exist");
        let mut slowest = Duration::ZERO;
        play_game(Start::new(size, variant, false), |observation| {
            if observation.history().len() % (usize::from(side).pow(2) / 6) == 1 {
                let began = ThreadTime::now();
                robot::play(observation, Level::Top, Budget::UNLIMITED, rng);
                slowest = slowest.max(began.elapsed());
            }
            Some(robot::play(observation, Level::Low, Budget::UNLIMITED, rng))
        });
        println!("{} {side}×{side}: slowest move {slowest:.1?} of CPU", variant.key());
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("peak memory: {}", peak.map_or("unknown", str::trim));
}

/// Plays a game and returns the winner. `choose` is given the mover's observation, and resigns by
/// returning `None`.
fn play_game(start: Start, mut choose: impl FnMut(&Observation) -> Option<Move>) -> Colour {
    let mut position = Position::new(start);
    loop {
        if let Some(winner) = position.winner() {
            return winner;
        }
        let Some(attempt) = choose(&position.observation(Perspective::Of(position.mover()))) else {
            return position.mover().other();
        };
        position.apply(position.resolve(attempt).expect("contenders make legal moves"));
    }
}

impl Match {
    fn play(&self) {
        let mut peer = (!self.command.is_empty()).then(|| Peer::start(&self.command));
        let mut wins = [0; 2];
        let mut time = [Duration::ZERO; 2];
        let mut moves = [0; 2];
        let mut playouts = Vec::new();
        for game in 0..self.games {
            let rng = &mut SmallRng::seed_from_u64(game);
            let colour = Colour::BOTH[game as usize % 2];
            let opening = self.openings.iter().cycle().nth(game as usize / 2);
            let cells = opening.into_iter().flat_map(|cells| cells.split('-'));
            let mut opening = cells.map(|cell| cell.parse().expect("an opening is made of cells"));
            let mut line = Vec::new();
            let mut proved = None;
            peer.iter_mut().for_each(|peer| peer.begin(self.size));
            let winner = play_game(Start::new(self.size, self.variant, false), |observation| {
                if self.until_proved && proved == Some(observation.mover().other()) {
                    return None;
                }
                let attempt = opening.next().or_else(|| {
                    let side = usize::from(observation.mover() != colour);
                    let began = ThreadTime::now();
                    let choice =
                        self.choose([self.one, self.other][side], observation, &mut peer, rng);
                    time[side] += began.elapsed();
                    moves[side] += 1;
                    let (attempt, search) = choice?;
                    match search {
                        Some(Advice { chance: 1.0, .. }) => proved = Some(observation.mover()),
                        Some(Advice { chance: 0.0, .. }) => {
                            proved = Some(observation.mover().other())
                        }
                        search => playouts.extend(search.map(|search| search.playouts)),
                    }
                    Some(attempt)
                });
                line.extend(attempt.map(|attempt| attempt.to_string()));
                attempt
            });
            wins[colour.index()] += usize::from(winner == colour);
            let line = line.join(" ");
            eprintln!("game {}: {:?} as {colour:?}, {winner:?} won: {line}", game + 1, self.one);
        }
        if let Some(peer) = &peer {
            time[usize::from(matches!(self.other, Contender::Peer))] = peer.cpu_time();
        }
        playouts.sort_unstable();
        if let Some(median) = playouts.get(playouts.len() / 2) {
            println!("the median search that ended in no proof had {median} playouts");
        }
        let [own, other] = [0, 1].map(|side| time[side] / moves[side].max(1));
        println!(
            "{} {}: {:?} beat {:?} in {}; {} as Red; {own:.1?} and {other:.1?} of CPU a move",
            self.variant.key(),
            self.size.get(),
            self.one,
            self.other,
            share(wins[0] + wins[1], self.games as usize),
            wins[0],
        );
    }

    /// The contender's move, with the search's result if the contender is `search`.
    fn choose(
        &self,
        contender: Contender,
        observation: &Observation,
        peer: &mut Option<Peer>,
        rng: &mut SmallRng,
    ) -> Option<(Move, Option<Advice>)> {
        let budget = Budget::of_work(Duration::from_millis(self.millis));
        let attempt = match contender {
            Contender::Low => robot::play(observation, Level::Low, budget, rng),
            Contender::Middle => robot::play(observation, Level::Middle, budget, rng),
            Contender::Top => robot::play(observation, Level::Top, budget, rng),
            Contender::Search => {
                let advice =
                    robot::advise(observation, Effort { playouts: self.playouts, budget }, rng);
                return Some((advice.best, Some(advice)));
            }
            Contender::Runner => opponents::runner(observation, rng),
            Contender::BridgeBuilder => opponents::bridge_builder(observation, rng),
            Contender::Blocker => opponents::blocker(observation, rng),
            Contender::Peer => peer.as_mut().expect("a command follows --").play(observation)?,
        };
        Some((attempt, None))
    }
}

fn share(wins: usize, games: usize) -> String {
    let (low, high) = wilson(wins as f64, games as f64);
    format!("{wins} of {games}, {:.1}% ({low:.0}–{high:.0})", 100.0 * wins as f64 / games as f64)
}

/// Wilson's 95% interval for the share of wins, in per cent.
fn wilson(wins: f64, games: f64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let centre = (wins + Z * Z / 2.0) / (games + Z * Z);
    let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    (100.0 * (centre - reach), 100.0 * (centre + reach))
}
