//! Trains a network to beat the dark robot, and then measures it on fresh games. What it wins over
//! a half is a lower bound on the robot's exploitability.

use cpu_time::ThreadTime;
use nopeek::games::hex::robot::{self, DarkOpponents, DarkTrainer, DarkTrainingConfig};
use nopeek::games::hex::{Colour, Observation, Size, Start, Variant};
use nopeek::games::{Budget, Level};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::{play_game, share};

const SIDES: &[(u8, u32)] = &[(7, 4), (9, 3), (11, 2)];
const GAMES_BETWEEN_CLOCK_READS: usize = 3_200;
const REPORTS: f32 = 15.0;

#[derive(clap::Args)]
pub struct BestResponse {
    /// How long it learns, in minutes of CPU.
    #[arg(long, default_value_t = 15.0)]
    minutes: f32,
    /// Start from random weights, and not from the robot's own.
    #[arg(long)]
    from_scratch: bool,
    /// How many games it then plays against level 3 on each board. The others get a quarter.
    #[arg(long, default_value_t = 2000)]
    games: usize,
}

impl BestResponse {
    pub fn run(&self) {
        let learner = self.learn();
        for (level, games) in Level::ALL.into_iter().zip([4, 4, 1].map(|part| self.games / part)) {
            for variant in [Variant::Dark, Variant::Abrupt] {
                for &(side, _) in SIDES {
                    let size = Size::try_from(side).expect("these sizes exist");
                    let start = Start::new(size, variant, false);
                    let wins = share(robot_wins(&learner, start, level, games), games);
                    println!("{} {side}×{side}: {level:?} beat it in {wins}", variant.key());
                }
            }
        }
    }

    fn learn(&self) -> DarkTrainer {
        let robot = include_bytes!("../../assets/hex/dark.bin");
        let mut learner = DarkTrainer::new(0, (!self.from_scratch).then_some(robot));
        let began = ThreadTime::now();
        let progress = || began.elapsed().as_secs_f32() / (60.0 * self.minutes);
        let mut games = 0;
        for report in 1..=REPORTS as usize {
            let mut won = Vec::new();
            while progress() < report as f32 / REPORTS {
                let left = (1.0 - progress()).max(0.0);
                won.push(learner.train(DarkTrainingConfig {
                    games: GAMES_BETWEEN_CLOCK_READS,
                    sides: SIDES,
                    rate: [1e-4 + 1.4e-3 * left; 2],
                    entropy_bonus: [0.003 * left; 2],
                    magnet_pull: 0.0,
                    opponents: DarkOpponents::Robot,
                }));
                games += GAMES_BETWEEN_CLOCK_READS;
            }
            let won = 100.0 * won.iter().sum::<f32>() / won.len() as f32;
            println!("{} s of CPU, {games} games: winning {won:.1}%", began.elapsed().as_secs());
        }
        learner
    }
}

fn robot_wins(learner: &DarkTrainer, start: Start, level: Level, games: usize) -> usize {
    let rng = &mut SmallRng::seed_from_u64(0);
    let wins = Colour::BOTH.into_iter().cycle().take(games).filter(|&colour| {
        let choose = |observation: &Observation| match observation.mover() == colour {
            true => Some(robot::play(observation, level, Budget::UNLIMITED, rng)),
            false => Some(learner.favourite(observation)),
        };
        play_game(start, choose) == colour
    });
    wins.count()
}
