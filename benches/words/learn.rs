//! Learns the value network, and checks the calibration of the one in use.

use nopeek::games::words::advice::advise;
use nopeek::games::words::internals::learn;
use nopeek::games::words::{Effort, Position};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::fit::choose;
use super::{game, lexicon, option, timed};

const GAMES: usize = 150_000;

/// It takes long, so it does nothing unless `--out` names the file to write.
pub fn value_network() {
    let Some(path) = option::<String>("--out") else { return };
    let games = option("--games").unwrap_or(GAMES);
    let report = |error| println!("the temporal differences are {error:.2} points");
    let (network, took) =
        timed(|| learn(lexicon(), games, &mut SmallRng::seed_from_u64(1), report));
    std::fs::write(&path, network.to_bytes()).expect("the file can be written");
    println!("learned {path} from {games} games in {took:.0?}");
}

/// Both players make the network's best move with no simulation, until the solvers take over.
pub fn calibration() {
    let games = option("--games").unwrap_or(1_500);
    let rng = &mut SmallRng::seed_from_u64(1);
    // For each tenth of the chance given: how often it was, and the wins that followed.
    let mut tenths = [(0.0, 0.0); 10];
    for seed in 4_000_000..4_000_000 + games {
        let mut given = Vec::new();
        let transcript = game(seed, |seat, view| {
            let Some(position) = Position::of(view).filter(|_| view.bag > 2) else {
                return choose(view);
            };
            let best = advise(&position, lexicon(), Effort::UNLIMITED.at_most(0), rng).remove(0);
            given.push((seat.index(), best.win));
            best.advised
        });
        let winners = transcript.winners();
        for (player, chance) in given {
            let (count, won) = &mut tenths[((10.0 * chance) as usize).min(9)];
            *count += 1.0;
            *won += f64::from(winners.contains(&player)) / winners.len() as f64;
        }
    }
    let won = tenths.map(|(count, won)| 100.0 * won / count);
    println!("won of {games} games, by each tenth of the network's chance: {won:.0?}");
}
