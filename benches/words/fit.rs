//! Fits the win model to self-play, and checks the calibration of the one in use on other games.

use std::ops::Range;

use nopeek::games::words::endgame::Endgame;
use nopeek::games::words::internals::{LeaveValues, WinModel};
use nopeek::games::words::{Effort, Move, Position, Transcript, TurnAction, View};

use super::{ENGLISH, game, lexicon, option, static_move};

/// Endgames by static equity would hide much of what it is worth to move first in one.
const ENDGAME_STEPS: u64 = 30;

/// Both players' standings before a turn, the mover's first, and the mover's share of the win.
struct Sample {
    standings: [f32; 2],
    bag: usize,
    won: f64,
}

impl Sample {
    fn chance(&self, win_model: &WinModel) -> f64 {
        f64::from(win_model.chance(&self.standings, 0, self.bag)).clamp(1e-6, 1.0 - 1e-6)
    }
}

fn samples_of(transcript: &Transcript) -> Vec<Sample> {
    let values = LeaveValues::learned(ENGLISH);
    let winners = transcript.winners();
    let mut scores = [0; 2];
    let mut kept = [0.0; 2];
    let mut samples = Vec::new();
    for snapshot in transcript.snapshots() {
        let turn = snapshot.turn;
        let mover = snapshot.turn.player;
        samples.push(Sample {
            standings: [mover, 1 - mover].map(|player| scores[player] as f32 + kept[player]),
            bag: snapshot.bag,
            won: f64::from(winners.contains(&mover)) / winners.len() as f64,
        });
        if snapshot.bag == 0 {
            break;
        }
        scores[mover] += turn.score;
        kept[mover] = values.of(&match &turn.action {
            TurnAction::Play(play) => turn.rack.without(&play.spent()),
            TurnAction::Exchange { tiles, .. } => turn.rack.without(tiles),
            _ => turn.rack.clone(),
        });
    }
    samples
}

/// Static equity, and a short search in the endgame.
pub fn choose(view: &View) -> Move {
    let endgame = Position::of(view).and_then(|position| Endgame::of(&position, lexicon()));
    let effort = Effort::UNLIMITED.at_most(ENDGAME_STEPS);
    endgame.map_or_else(|| static_move(view), |endgame| endgame.best_move(effort))
}

fn samples(seeds: Range<u64>) -> Vec<Sample> {
    seeds.flat_map(|seed| samples_of(&game(seed, |_, view| choose(view)))).collect()
}

/// The mean log loss.
fn loss(win_model: &WinModel, samples: &[Sample]) -> f64 {
    let loss = |sample: &Sample| {
        let chance = sample.chance(win_model);
        -sample.won * chance.ln() - (1.0 - sample.won) * (1.0 - chance).ln()
    };
    samples.iter().map(loss).sum::<f64>() / samples.len() as f64
}

/// Coordinate descent: scales one weight at a time while that helps, and then halves the step.
fn fit(samples: &[Sample]) -> WinModel {
    let win_model = |[turn, variance, variance_per_tile, last_turns @ ..]: [f32; 8]| WinModel {
        turn,
        last_turns,
        variance,
        variance_per_tile,
    };
    let mut weights = [20.0, 300.0, 30.0, 20.0, 20.0, 20.0, 20.0, 20.0];
    let mut least = f64::MAX;
    let mut stride = 0.5;
    while stride > 0.002 {
        let before = least;
        for (index, factor) in (0..weights.len())
            .flat_map(|index| [(index, 1.0 + stride), (index, 1.0 / (1.0 + stride))])
        {
            let mut moved = weights;
            moved[index] *= factor;
            let loss = loss(&win_model(moved), samples);
            if loss < least {
                weights = moved;
                least = loss;
            }
        }
        stride /= if least < before { 1.0 } else { 2.0 };
    }
    win_model(weights)
}

pub fn win_model() {
    let games = option("--games").unwrap_or(10_000);
    println!("fitted to {games} games: {:.1?}", fit(&samples(3_000_000..3_000_000 + games)));
    let others = samples(4_000_000..4_000_000 + games / 2);
    let won = (0..10).map(|tenth| {
        let given =
            others.iter().filter(|sample| (10.0 * sample.chance(&WinModel::FITTED)) as u8 == tenth);
        100.0 * given.clone().map(|sample| sample.won).sum::<f64>() / given.count() as f64
    });
    println!(
        "won of {} other games, by each tenth of the chance given: {:.0?}",
        games / 2,
        won.collect::<Vec<_>>()
    );
}
