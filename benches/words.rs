//! The speed of the move generator and the review, the cost of the word list, and the robots' strength.
//!
//! `cargo bench --features bench --bench words [-- list moves review match levels]`

use std::hint::black_box;
use std::sync::LazyLock;
use std::time::Duration;

use cpu_time::ThreadTime;
use nopeek::games::words::generator::{best_plays, each_play};
use nopeek::games::words::review::Review;
use nopeek::games::words::{Lexicon, Move, TileSet, Transcript, View, cgp, robot, self_play};
use nopeek::games::{Level, Library, Seat};
use rand::SeedableRng;
use rand::rngs::SmallRng;

const POSITIONS: &str = include_str!("../tests/data/word-positions.jsonl");
const ENGLISH: TileSet = TileSet::English;

type Player = fn(&View, &mut SmallRng) -> Move;

fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let sections: [(&str, fn()); 5] = [
        ("list", list),
        ("moves", moves),
        ("review", review),
        ("match", top_match),
        ("levels", levels),
    ];
    for (name, section) in sections {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            section();
        }
    }
}

static LIBRARY: LazyLock<Library> = LazyLock::new(Library::default);

fn lexicon() -> &'static Lexicon {
    LIBRARY.word_lists.for_play(ENGLISH).expect("English is embedded")
}

fn time(work: impl FnOnce()) -> Duration {
    let start = ThreadTime::now();
    work();
    start.elapsed()
}

/// A figure of this process in megabytes, where Linux gives it.
fn memory(name: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default();
    line.trim_matches([':', ' ', '\t', 'k', 'B']).parse().map_or(f64::NAN, |kb: f64| kb / 1024.0)
}

fn list() {
    let before = memory("VmRSS");
    let took = time(|| assert!(lexicon().word_count() > 0));
    let (kept, peak) = (memory("VmRSS") - before, memory("VmHWM") - before);
    println!("English list: built in {took:.1?}; {kept:.1} MB resident, {peak:.1} MB at the peak");
}

fn moves() {
    let lexicon = LIBRARY.word_lists.whole(ENGLISH).expect("English is embedded");
    let read = |line| {
        let line: serde_json::Value = serde_json::from_str(line).expect("a line of JSON");
        cgp::read(ENGLISH, line["cgp"].as_str().expect("a position")).expect("it reads")
    };
    let positions: Vec<_> = POSITIONS.lines().map(read).collect();
    let (mut plays, mut all, mut best) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..15 {
        all.push(time(|| {
            for (board, rack) in &positions {
                plays.clear();
                each_play(lexicon, board, rack, |found| plays.push(found));
                black_box(&plays);
            }
        }));
        best.push(time(|| {
            for (board, rack) in &positions {
                black_box(best_plays(lexicon, board, rack));
            }
        }));
    }
    for (work, mut times) in [("all plays", all), ("best plays", best)] {
        times.sort();
        println!("{work}: {:.0?} a position", times[times.len() / 2] / positions.len() as u32);
    }
}

fn top(view: &View, rng: &mut SmallRng) -> Move {
    robot::play(view, Level::Top, lexicon(), rng)
}

fn greedy(view: &View, _: &mut SmallRng) -> Move {
    robot::play_or_start_afresh(view, best_plays(lexicon(), &view.board, &view.rack()).first())
}

fn game(seed: u64, players: [Player; 2]) -> Transcript {
    let choose = |seat: Seat, view: &View, rng: &mut SmallRng| players[seat.index()](view, rng);
    self_play::duel(&LIBRARY, ENGLISH, &mut SmallRng::seed_from_u64(seed), choose)
        .expect("robots play by the rules")
}

fn review() {
    let moves =
        |transcript: &Transcript| transcript.turns.iter().filter(|turn| turn.act.is_move()).count();
    let games =
        (0..).map(|seed| game(seed, [top, top])).filter(|transcript| moves(transcript) == 25);
    let reviewed = |transcript| time(|| drop(black_box(Review::of(&transcript, lexicon()))));
    let mut times: Vec<_> = games.take(40).map(reviewed).collect();
    times.sort();
    println!("review of 25 turns: median {:.1?}, worst {:.1?} of 40 games", times[20], times[39]);
}

/// Each moves first in half of the games, and a draw is half a win.
fn contest(title: &str, games: u64, one: Player, other: Player) {
    let (mut wins, mut points) = (0.0, [0, 0]);
    for seed in 0..games {
        let own = seed as usize % 2;
        let transcript = game(1_000_000 + seed, if own == 0 { [one, other] } else { [other, one] });
        let (scores, winners) = (transcript.scores(), transcript.winners());
        wins += f64::from(winners.contains(&own)) / winners.len() as f64;
        points = [points[0] + scores[own], points[1] + scores[1 - own]];
    }
    let share = wins / games as f64;
    let margin = 196.0 * (share * (1.0 - share) / games as f64).sqrt();
    let [own, others] = points.map(|points| points / games as i32);
    println!(
        "{title}: wins {:.1}% ± {margin:.1} of {games}; {own} points to {others}",
        100.0 * share
    );
}

fn top_match() {
    contest("top level against the top score", 2_000, top, greedy);
}

fn levels() {
    let middle: Player = |view, rng| robot::play(view, Level::Middle, lexicon(), rng);
    contest("top against middle", 200, top, middle);
    contest("middle against low", 200, middle, |view, rng| {
        robot::play(view, Level::Low, lexicon(), rng)
    });
}
