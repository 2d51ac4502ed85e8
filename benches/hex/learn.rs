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
    games: 1_500_000,
    sides: &[
        (3, 8), (4, 12), (5, 24), (6, 16), (7, 330), (8, 16),
        (9, 240), (10, 8), (11, 140), (13, 4), (15, 1), (19, 1),
    ],
    rate: [1.5e-3, 1e-4],
    entropy_bonus: [0.006, 0.004],
    magnet_pull: 0.03,
    opponents: DarkOpponents::SelfPlay(0.9),
};

/// Open Hex and Rex repeat one stage, and the repeats share out the fall of its learning rate.
const HEX_STAGES: usize = 20;
/// Twice as long at this rate, Rex's training has diverged.
const REX_STAGES: usize = 10;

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
};

const REX: OpenTrainingConfig = OpenTrainingConfig {
    games: 500,
    sides: &[(4, 4), (5, 16), (6, 16), (7, 100), (8, 16), (9, 70), (10, 3), (11, 5), (13, 1)],
    playouts: 24,
    repeats: 4,
    rate: [3e-3, 1e-4],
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
            Variant::Open => open(trainer(), HEX, HEX_STAGES),
            Variant::Rex => open(trainer(), REX, REX_STAGES),
        };
        fs::write(&self.file, weights).expect("the file can be written");
    }
}

fn open(mut trainer: OpenTrainer, config: OpenTrainingConfig, stages: usize) -> Vec<u8> {
    let began = ThreadTime::now();
    let [first, last] = config.rate;
    for stage in 0..stages {
        let rate = [stage, stage + 1].map(|at| first + (last - first) * at as f32 / stages as f32);
        let [policy, chance] = trainer.train(OpenTrainingConfig { rate, ..config });
        let seconds = began.elapsed().as_secs();
        let positions = trainer.positions();
        println!(
            "{seconds} s of CPU, {positions} positions: losses of {policy:.3} and {chance:.3}"
        );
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
