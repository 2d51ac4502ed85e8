//! How much of a position with one or two tiles in the bag is proved, and how soon.

use std::time::Duration;

use nopeek::games::words::advice::{Advice, advise, best_move};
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

fn report(title: &str, positions: &[Position]) {
    let rng = &mut SmallRng::seed_from_u64(1);
    let limit = Duration::from_millis(option("--millis").unwrap_or(1_000));
    let advice: Vec<Vec<Advice>> =
        positions.iter().map(|position| advise(position, lexicon(), effort(1_000), rng)).collect();
    // The search for the best move ends early only once it has refuted every other.
    let is_solved = |position: &&Position| {
        timed(|| best_move(position, lexicon(), effort(1_000), rng)).1 < limit
    };
    println!(
        "{title}: {} positions; the first move is exact in {}, and proved best in {}; \
         {} of {} moves are exact",
        positions.len(),
        advice.iter().filter(|advice| advice[0].is_exact).count(),
        positions.iter().filter(is_solved).count(),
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
        report("undecided", &REFERENCE.lines().map(read).collect::<Vec<_>>());
    }
    let first = option("--first").unwrap_or(3_000_000);
    let games = option("--games").unwrap_or(30);
    let positions = (first..).filter_map(|seed| with_bag(seed, bag)).take(games);
    report(&format!("self-play, {bag} in the bag"), &positions.collect::<Vec<_>>());
}
