//! Trains the robots' networks, whose weights are `assets/hex/dark.bin` and `assets/hex/open.bin`.

use std::fs;
use std::path::Path;

use cpu_time::ThreadTime;
use nopeek::games::hex::robot::{
    DarkOpponents, DarkTrainer, DarkTrainingConfig, OpenTrainer, OpenTrainingConfig,
};

const DARK_SIDES: &[(u8, u32)] = &[
    (3, 8),
    (4, 12),
    (5, 24),
    (6, 16),
    (7, 330),
    (8, 16),
    (9, 240),
    (10, 8),
    (11, 140),
    (13, 4),
    (15, 1),
    (19, 1),
];

const DARK_SCHEDULE: [DarkTrainingConfig; 1] = [DarkTrainingConfig {
    games: 960_000,
    sides: DARK_SIDES,
    rate: [1.3e-3, 1e-4],
    entropy_bonus: [0.004, 0.003],
    opponents: DarkOpponents::SelfPlay(0.8),
}];

/// Board sizes, each with its share of the games. Most training is on 9×9, since a game's cost
/// grows as the fourth power of the side.
const SIDES: &[(u8, u32)] =
    &[(5, 6), (6, 6), (7, 24), (8, 10), (9, 200), (10, 4), (11, 28), (13, 5), (15, 1), (19, 1)];

const OPEN_SCHEDULE: [OpenTrainingConfig; 5] = [
    OpenTrainingConfig {
        games: 1_200,
        sides: &[(3, 1), (4, 2), (5, 4), (6, 4), (7, 5)],
        playouts: 24,
        repeats: 6,
        rate: [4e-3, 4e-3],
    },
    OpenTrainingConfig {
        games: 1_000,
        sides: &[(7, 2), (8, 1), (9, 2)],
        playouts: 24,
        repeats: 6,
        rate: [4e-3, 3e-3],
    },
    OpenTrainingConfig {
        games: 4_000,
        sides: SIDES,
        playouts: 24,
        repeats: 6,
        rate: [3e-3, 2.5e-3],
    },
    OpenTrainingConfig {
        games: 5_000,
        sides: SIDES,
        playouts: 48,
        repeats: 6,
        rate: [2.5e-3, 1.5e-3],
    },
    OpenTrainingConfig {
        games: 3_800,
        sides: SIDES,
        playouts: 48,
        repeats: 6,
        rate: [1.5e-3, 1e-4],
    },
];

pub fn open(file: &Path) {
    let mut trainer = OpenTrainer::new(1);
    let began = ThreadTime::now();
    for config in OPEN_SCHEDULE {
        let [policy, chance] = trainer.train(config);
        let seconds = began.elapsed().as_secs();
        let positions = trainer.positions();
        println!(
            "{seconds} s of CPU, {positions} positions: losses of {policy:.3} and {chance:.3}"
        );
        fs::write(file, trainer.weights()).expect("the file can be written");
    }
}

pub fn dark(file: &Path) {
    let mut trainer = DarkTrainer::new(1, fs::read(file).ok().as_deref());
    let began = ThreadTime::now();
    for config in DARK_SCHEDULE {
        let won = 100.0 * trainer.train(config);
        println!("{} s of CPU: beat {won:.1}% of the scripted players", began.elapsed().as_secs());
        fs::write(file, trainer.weights()).expect("the file can be written");
    }
}
