//! What a study of a game costs, and how well its verdicts agree with a long simulation.

use std::time::Duration;

use nopeek::games::words::advice::Advice;
use nopeek::games::words::internals::compare;
use nopeek::games::words::study::{COSTLY, ROLLOUTS, StudiedMove, TOLERANCE};
use nopeek::games::words::{Effort, Move, Position, View, best_plays};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{game, lexicon, option, timed};

const LONG_ROLLOUTS: u64 = 8_000;

/// The highest score, which is often not the best move.
fn top_score(view: &View) -> Move {
    let plays = view.hand.iter().flat_map(|hand| best_plays(lexicon(), &view.board, &hand.rack));
    plays.map(|found| Move::Play(found.play())).next().unwrap_or(Move::Pass)
}

struct Verdict {
    win: f32,
    cost: f32,
}

pub fn accuracy() {
    let games = option("--games").unwrap_or(8);
    let mut moves = Vec::new();
    let mut steps = Vec::new();
    for seed in 0..games {
        let transcript = game(seed, |_, view| {
            let made = top_score(view);
            moves.extend(Position::of(view).filter(|it| it.bag() > 0).zip(Some(made.clone())));
            made
        });
        let step =
            |turn| timed(|| StudiedMove::of(&transcript, turn, lexicon(), Effort::UNLIMITED));
        steps.extend((0..transcript.turns.len()).map(|turn| step(turn).1));
    }
    let mean = steps.iter().sum::<Duration>() / games as u32;
    println!("a whole study: {mean:.2?}; its longest step: {:.0?}", steps.iter().max().unwrap());

    let verdicts = |tolerance, rollouts, seed| {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let effort = Effort::UNLIMITED.at_most(rollouts);
        let verdict = |[best, own]: [Advice; 2]| Verdict { win: own.win, cost: best.win - own.win };
        let compared = moves.iter().map(|(position, made)| {
            verdict(
                compare(position, lexicon(), made, tolerance, effort, rng).expect("it is legal"),
            )
        });
        timed(|| compared.collect::<Vec<_>>())
    };
    let (long, _) = verdicts(0.0, LONG_ROLLOUTS, 1);
    for tolerance in [0.0, TOLERANCE] {
        let (short, took) = verdicts(tolerance, ROLLOUTS, 2);
        let mean = |of: fn(&Verdict, &Verdict) -> f32| {
            let sum: f32 = short.iter().zip(&long).map(|(short, long)| of(short, long)).sum();
            100.0 * sum / moves.len() as f32
        };
        println!(
            "tolerance {tolerance}: {:.1?} a move; of {} moves {:.1}% agree on being costly; \
             the cost is off by {:.2} points, and the chance by {:.2}",
            took / moves.len() as u32,
            moves.len(),
            mean(|short, long| ((short.cost >= COSTLY) == (long.cost >= COSTLY)).into()),
            mean(|short, long| (short.cost - long.cost).abs()),
            mean(|short, long| (short.win - long.win).abs()),
        );
    }
}
