//! What a study of a game costs, and how well its verdicts agree with a long simulation.

use std::time::Duration;

use nopeek::games::words::internals::{compare, play_or_exchange_all};
use nopeek::games::words::study::{COSTLY, StudiedMove};
use nopeek::games::words::{Effort, Position, best_plays};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{game, lexicon, option, static_move, timed};

const LONG_ROLLOUTS: u64 = 12_000;
const LONG_TOLERANCE: f32 = 0.003;

pub fn accuracy() {
    let first = option("--first").unwrap_or(100);
    let games = option("--games").unwrap_or(14);
    let rng = &mut SmallRng::seed_from_u64(1);
    let mut steps = Vec::new();
    // Each simulated move's cost by the study, and by the long simulation.
    let mut costs = Vec::new();
    for seed in first..first + games {
        let mut moves = Vec::new();
        // The second player takes the top score, which is often not the best move.
        let transcript = game(seed, |seat, view| {
            let top = || best_plays(lexicon(), &view.board, &view.rack());
            let made = match seat.index() {
                0 => static_move(view),
                _ => play_or_exchange_all(view, top().first()),
            };
            moves.extend(Position::of(view).zip(Some(made.clone())));
            made
        });
        for (turn, (position, made)) in moves.iter().enumerate() {
            let (studied, took) =
                timed(|| StudiedMove::of(&transcript, turn, lexicon(), Effort::UNLIMITED));
            steps.push(took);
            if position.bag() > 2 {
                let effort = Effort::UNLIMITED.at_most(LONG_ROLLOUTS);
                let long = compare(position, lexicon(), made, LONG_TOLERANCE, effort, rng);
                let (studied, [best, own]) = studied.zip(long).expect("the move is legal");
                costs.push([studied.cost(), (best.win - own.win).max(0.0)]);
            }
        }
    }
    let mean = |of: fn([f32; 2]) -> f32| {
        100.0 * costs.iter().copied().map(of).sum::<f32>() / costs.len() as f32
    };
    println!(
        "a whole study: {:.0?}, and its longest step {:.0?}; of {} moves {:.1}% agree on being \
         costly, and the cost is off by {:.2} points",
        steps.iter().sum::<Duration>() / games as u32,
        steps.iter().max().expect("there are moves"),
        costs.len(),
        mean(|[short, long]| ((short >= COSTLY) == (long >= COSTLY)).into()),
        mean(|[short, long]| (short - long).abs()),
    );
}
