//! How much nearer to the opponent's true rack the deals come with inference.

use nopeek::games::words::internals::{Dealer, Inference, Rack};
use nopeek::games::words::{LastMove, Position, RACK};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{ENGLISH, game, lexicon, option, static_move, timed};

const DEALS: usize = 200;

pub fn accuracy() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let mut cases = Vec::new();
    for seed in 0..option("--games").unwrap_or(30) {
        let mut views = Vec::new();
        game(seed, |_, view| {
            views.push(view.clone());
            static_move(view)
        });
        cases.extend(views.windows(2).filter_map(|two| {
            Some((Position::of(&two[0])?, LastMove::of(&two[0])?, two[1].rack()))
        }));
    }
    for infers in [false, true] {
        let right = cases.iter().map(|(position, last_move, rack)| {
            let inference = infers.then(|| Inference::new(last_move, position, lexicon()));
            let mut dealer = Dealer::new(position, inference);
            let missed =
                |_| rack.without(&Rack::of(ENGLISH, &dealer.deal(rng)[..RACK]).tiles()).len();
            RACK * DEALS - (0..DEALS).map(missed).sum::<usize>()
        });
        let (right, took) = timed(|| right.sum::<usize>());
        let deals = cases.len() * DEALS;
        println!(
            "inference {infers}: {:.2} of the tiles are right in {} positions, at {:.0?} a deal",
            right as f64 / deals as f64,
            cases.len(),
            took / deals as u32
        );
    }
}
