//! Robots against each other. Each bag is played twice, with the seats changed.

use nopeek::games::words::internals::{play_or_exchange_all, robot_move};
use nopeek::games::words::{Move, View, best_plays};
use nopeek::games::{Level, Seat};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{ENGLISH, LIBRARY, effort, game, lexicon, option, static_move};

type Policy = fn(&View, &mut SmallRng) -> Move;

const STATIC_EVAL: Policy = |view, _| static_move(view);
const TOP: Policy = |view, rng| level(Level::Top, view, rng);
const MIDDLE: Policy = |view, rng| level(Level::Middle, view, rng);
const LOW: Policy = |view, rng| level(Level::Low, view, rng);

fn level(level: Level, view: &View, rng: &mut SmallRng) -> Move {
    let known = LIBRARY.word_lists.for_robot(ENGLISH, level).expect("English is embedded");
    robot_move(view, level, known, effort(100), rng)
}

fn greedy(view: &View, _: &mut SmallRng) -> Move {
    play_or_exchange_all(view, best_plays(lexicon(), &view.board, &view.rack()).first())
}

/// The first player's percentage of the wins and lead in points, over both games of one bag.
fn pair(seed: u64, [one, other]: [Policy; 2]) -> [f64; 2] {
    let rng = &mut SmallRng::seed_from_u64(!seed);
    let mut result = [0.0; 2];
    for (own, players) in [[one, other], [other, one]].into_iter().enumerate() {
        let transcript = game(seed, |seat: Seat, view| players[seat.index()](view, rng));
        let scores = transcript.scores();
        let winners = transcript.winners();
        result[0] += 50.0 * f64::from(winners.contains(&own)) / winners.len() as f64;
        result[1] += f64::from(scores[own] - scores[1 - own]) / 2.0;
    }
    result
}

/// Plays a match and prints the result, with 95% confidence intervals over the pairs of games.
fn contest(title: &str, games: u64, players: [Policy; 2]) {
    let first = option("--first").unwrap_or(1_000_000);
    let games = option("--games").unwrap_or(games);
    let pairs: Vec<_> = (first..first + games / 2).map(|seed| pair(seed, players)).collect();
    let [wins, lead] = [0, 1].map(|figure| {
        let values = pairs.iter().map(|pair| pair[figure]);
        let count = pairs.len() as f64;
        let mean = values.clone().sum::<f64>() / count;
        let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        format!("{mean:.2} ± {:.2}", 1.96 * (variance / count).sqrt())
    });
    println!("{title}, {games} games: wins {wins}%, and leads by {lead}");
}

pub fn kept_tiles() {
    contest("score plus kept tiles against the top score", 2_000, [STATIC_EVAL, greedy]);
}

pub fn levels() {
    contest("top against middle", 200, [TOP, MIDDLE]);
    contest("middle against low", 200, [MIDDLE, LOW]);
}

pub fn professor() {
    contest("top against score plus kept tiles", 1_000, [TOP, STATIC_EVAL]);
}
