//! Whether the dark robot's beliefs come true as often as they say, against the exploiter's family.

use nopeek::games::hex::robot;
use nopeek::games::hex::{Colour, Eyes, Position, Size, Start, Variant};
use nopeek::games::{Budget, Level};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::plan::Plan;

#[derive(clap::Args)]
pub struct Calibrate {
    variant: Variant,
    size: Size,
    #[arg(long, default_value_t = 2000)]
    games: usize,
}

/// The cells whose beliefs lie in one tenth of the range.
#[derive(Clone, Copy, Default)]
struct Band {
    cells: u32,
    believed: f64,
    stones: u32,
}

impl Calibrate {
    pub fn run(&self) {
        let (rng, mut bands) = (&mut SmallRng::seed_from_u64(0), [Band::default(); 10]);
        for game in 0..self.games {
            self.play(Colour::BOTH[game % 2], &mut bands, rng);
        }
        for Band { cells, believed, stones } in bands.into_iter().filter(|band| band.cells > 0) {
            let [believed, held] =
                [believed, stones.into()].map(|sum| 100.0 * sum / f64::from(cells));
            println!("{cells} cells given {believed:.1}%: {held:.1}% held a stone");
        }
    }

    fn play(&self, colour: Colour, bands: &mut [Band; 10], rng: &mut SmallRng) {
        let plan = Plan::random(self.size.get().into(), rng);
        let mut position = Position::new(Start::new(self.size, self.variant, false));
        while position.winner().is_none() {
            let sight = position.sight(Eyes::Of(position.mover()));
            let attempt = if sight.mover() == colour {
                let truth = position.sight(Eyes::All);
                for (cell, chance) in robot::beliefs(&sight) {
                    let band = &mut bands[((chance * 10.0) as usize).min(9)];
                    band.cells += 1;
                    band.believed += f64::from(chance);
                    band.stones += u32::from(truth.board().at(cell).is_some());
                }
                robot::play(&sight, Level::Top, Budget::UNLIMITED, rng)
            } else {
                plan.play(&sight, rng)
            };
            position.apply(position.judge(attempt).expect("both make legal moves"));
        }
    }
}
