//! Trains the robots' networks, whose weights are in `assets/hex`.

use std::fs;
use std::path::PathBuf;

use cpu_time::ThreadTime;
use nopeek::games::hex::Variant;
use nopeek::games::hex::robot::{
    DarkOpponents, DarkTrainer, DarkTrainingConfig, OpenTrainer, OpenTrainingConfig,
};

#[rustfmt::skip]
const DARK: DarkTrainingConfig = DarkTrainingConfig {
    games: 5_500_000,
    sides: &[
        (3, 8), (4, 12), (5, 24), (6, 16), (7, 360), (8, 16),
        (9, 220), (10, 8), (11, 110), (13, 4), (15, 1), (19, 1),
    ],
    rate: [1.5e-3, 3e-5],
    entropy_bonus: [0.004, 0.0025],
    magnet_pull: 0.06,
    opponents: DarkOpponents::SelfPlay(0.9),
};

/// Open Hex and Rex repeat each stage, and the repeats share out the fall of its learning rate.
const HEX_REPEATS: usize = 20;
const REX_REPEATS: usize = 10;

#[rustfmt::skip]
const HEX: OpenTrainingConfig = OpenTrainingConfig {
    games: 270,
    sides: &[
        (5, 4), (6, 4), (7, 12), (8, 4), (9, 30),
        (11, 100), (13, 80), (15, 12), (17, 4), (19, 6),
    ],
    playouts: 48,
    repeats: 5,
    rate: [2e-3, 1e-4],
    activation_penalty: 0.0,
};

/// Rex learns on small boards first, where games are quick and a result says much about each move.
const SMALL_REX: OpenTrainingConfig = OpenTrainingConfig {
    games: 400,
    sides: &[(4, 4), (5, 16), (6, 16), (7, 100), (8, 16), (9, 70), (10, 3), (11, 5), (13, 1)],
    playouts: 24,
    repeats: 4,
    rate: [3e-3, 1.5e-3],
    activation_penalty: 1e-4,
};

#[rustfmt::skip]
const LARGE_REX: OpenTrainingConfig = OpenTrainingConfig {
    games: 350,
    sides: &[
        (5, 4), (6, 4), (7, 30), (8, 4), (9, 30), (10, 4),
        (11, 25), (12, 4), (13, 20), (15, 4), (17, 1), (19, 3),
    ],
    rate: [1.5e-3, 1e-4],
    ..SMALL_REX
};

#[derive(clap::Args)]
pub struct Learn {
    /// `dark` and `abrupt` share one network.
    variant: Variant,
    file: PathBuf,
    /// The weights to start from, and not random ones. Rex starts from those of open Hex.
    #[arg(long)]
    from: Option<PathBuf>,
}

impl Learn {
    pub fn run(&self) {
        let from = self.from.as_ref().map(|file| fs::read(file).expect("the file can be read"));
        let trainer = || OpenTrainer::new(self.variant, from.as_deref());
        let weights = match self.variant {
            Variant::Dark | Variant::Abrupt => dark(from.as_deref()),
            Variant::Open => open(trainer(), &[HEX], HEX_REPEATS),
            Variant::Rex => open(trainer(), &[SMALL_REX, LARGE_REX], REX_REPEATS),
        };
        fs::write(&self.file, weights).expect("the file can be written");
    }
}

fn open(mut trainer: OpenTrainer, stages: &[OpenTrainingConfig], repeats: usize) -> Vec<u8> {
    let began = ThreadTime::now();
    for &stage in stages {
        let [first, last] = stage.rate;
        let rate_at = |repeat: usize| first + (last - first) * repeat as f32 / repeats as f32;
        for repeat in 0..repeats {
            let rate = [rate_at(repeat), rate_at(repeat + 1)];
            let [policy, chance] = trainer.train(OpenTrainingConfig { rate, ..stage });
            let seconds = began.elapsed().as_secs();
            let positions = trainer.positions();
            println!(
                "{seconds} s of CPU, {positions} positions: losses of {policy:.3} and {chance:.3}"
            );
        }
    }
    trainer.weights()
}

fn dark(from: Option<&[u8]>) -> Vec<u8> {
    let began = ThreadTime::now();
    let mut trainer = DarkTrainer::new(1, from);
    let won = 100.0 * trainer.train(DARK);
    println!("{} s of CPU: beat {won:.1}% of the scripted players", began.elapsed().as_secs());
    trainer.weights()
}
