//! How much of a position with one or two tiles in the bag is proved, and how soon.

use nopeek::games::words::advice::{Advice, advise};
use nopeek::games::words::internals::PreEndgame;
use nopeek::games::words::{Position, cgp};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{ENGLISH, effort, game, lexicon, option, static_move, timed};

const REFERENCE: &str = include_str!("../../tests/data/word-last-tile.jsonl");

/// The first position with `bag` tiles in the bag, if the game has one.
fn with_bag(seed: u64, bag: usize) -> Option<Position> {
    let mut first = None;
    game(seed, |_, view| {
        if view.bag == bag && first.is_none() {
            first = Position::of(view);
        }
        static_move(view)
    });
    first
}

/// How many positions have their best move proved in 2 s, and how soon.
fn report_proofs(title: &str, positions: &[Position]) {
    let prove = |position| PreEndgame::of(position, lexicon())?.proved_best(effort(2_000));
    let proofs = positions.iter().map(|position| timed(|| prove(position)));
    let mut times: Vec<_> = proofs.filter_map(|(best, took)| best.and(Some(took))).collect();
    times.sort();
    println!(
        "{title}: the best move is proved in {} of {}; the median of all is {:.0?}",
        times.len(),
        positions.len(),
        times.get(positions.len() / 2)
    );
}

/// How many of the moves that advice names have an exact chance after 1 s.
fn report_advice(title: &str, positions: &[Position]) {
    let rng = &mut SmallRng::seed_from_u64(1);
    let advice: Vec<Vec<Advice>> =
        positions.iter().map(|position| advise(position, lexicon(), effort(1_000), rng)).collect();
    println!(
        "{title}: the first move is exact in {} of {}, and so are {} of {} moves",
        advice.iter().filter(|advice| advice[0].is_exact).count(),
        positions.len(),
        advice.iter().flatten().filter(|advice| advice.is_exact).count(),
        advice.iter().flatten().count(),
    );
}

pub fn proofs() {
    let read = |line| {
        let line: serde_json::Value = serde_json::from_str(line).expect("a line of JSON");
        cgp::position(ENGLISH, line["cgp"].as_str().expect("a position")).expect("it reads")
    };
    let bag = option("--bag").unwrap_or(1);
    if bag == 1 {
        let undecided: Vec<_> = REFERENCE.lines().map(read).collect();
        report_proofs("undecided", &undecided);
        report_advice("undecided", &undecided);
    }
    let first = option("--first").unwrap_or(6_000_000);
    let games = option("--games").unwrap_or(100);
    let positions = (first..).filter_map(|seed| with_bag(seed, bag)).take(games);
    report_proofs(&format!("self-play, {bag} in the bag"), &positions.collect::<Vec<_>>());
}
