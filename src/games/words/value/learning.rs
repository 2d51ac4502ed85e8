//! Learns the value network from self-play, by one-step temporal-difference learning.
//!
//! A position's target is the score of the best move, less the network's value of what follows. An
//! endgame's is the solver's static evaluation.

use std::collections::VecDeque;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::gradient::Sample;
use super::{Features, Network, Prediction};
use crate::games::words::endgame::{Endgame, LEAD_SCALE, MoveCache};
use crate::games::words::generator::{Grid, near_best_equity};
use crate::games::words::rules::SCORELESS_ROUNDS;
use crate::games::words::simulation::SimMove;
use crate::games::words::{Board, LeaveValues, Lexicon, RACK, Rack, StaticEval};

/// Each round plays so many games, and then goes once through the samples of the last few rounds.
const GAMES_PER_ROUND: usize = 300;
const REMEMBERED_ROUNDS: usize = 4;
const BATCH: usize = 256;
/// The learning rate falls from this to nothing.
const RATE: f32 = 0.0015;
/// Games are decided late, so each is played twice from where the bag is down to this.
const REPLAYED_BAG: usize = 24;
/// So often a game goes on with a random play within so much equity of the best, since the network
/// will be asked about those too.
const EXPLORATION: f64 = 0.25;
const EXPLORED_MARGIN: f32 = 22.0;

/// Learns from scratch. After each round it calls `report` with the root mean square of the
/// temporal-difference errors, in points.
pub fn learn(
    lexicon: &Lexicon,
    games: usize,
    rng: &mut impl Rng,
    mut report: impl FnMut(f32),
) -> Network {
    let mut network = Network::random(rng);
    let mut adam = network.optimiser();
    let mut remembered = VecDeque::new();
    let rounds = games.div_ceil(GAMES_PER_ROUND);
    for round in 0..rounds {
        let mut samples = Vec::new();
        for _ in 0..GAMES_PER_ROUND.min(games) {
            SelfPlay::new(lexicon, rng).play(&network, true, &mut samples, rng);
        }
        remembered.push_front(samples);
        remembered.truncate(REMEMBERED_ROUNDS);
        let mut samples: Vec<_> = remembered.iter().flatten().collect();
        samples.shuffle(rng);
        let rate = RATE * (1.0 - round as f32 / rounds as f32).powi(2);
        let squares = samples.chunks(BATCH).map(|batch| network.fit(batch, &mut adam, rate, rng));
        report((squares.sum::<f32>() / samples.len() as f32).sqrt());
    }
    network
}

/// A game of two. The mover's rack and last leave come first. The scores do not matter.
#[derive(Clone)]
struct SelfPlay<'a> {
    grid: Grid<'a>,
    racks: [Rack; 2],
    leaves: [Rack; 2],
    bag: Vec<u8>,
}

impl<'a> SelfPlay<'a> {
    fn new(lexicon: &'a Lexicon, rng: &mut impl Rng) -> Self {
        let set = lexicon.set();
        let mut bag: Vec<_> = set.places(&set.bag()).collect();
        bag.shuffle(rng);
        let racks = [(); 2].map(|()| Rack::of(set, &bag.split_off(bag.len() - RACK)));
        Self {
            grid: Grid::new(lexicon, &Board::new(set)),
            racks,
            leaves: [Rack::empty(set); 2],
            bag,
        }
    }

    /// Plays until the bag is empty or the players are stuck, and samples each position.
    fn play(
        mut self,
        network: &Network,
        mut replays: bool,
        samples: &mut Vec<Sample>,
        rng: &mut impl Rng,
    ) {
        let mut board = Features::new(self.grid.clone());
        let mut scoreless_turns = 0;
        while !self.bag.is_empty() {
            if replays && self.bag.len() <= REPLAYED_BAG {
                replays = false;
                self.clone().play(network, false, samples, rng);
                self.bag.shuffle(rng);
            }
            let [rack, other] = self.racks;
            let static_eval = StaticEval::drawing(LeaveValues::learned(rack.set()), &rack);
            let best = SimMove::of_policy(&self.grid, &rack, &static_eval, self.bag.len(), network);
            scoreless_turns = if best.score() > 0 { 0 } else { scoreless_turns + 1 };
            if scoreless_turns == 2 * SCORELESS_ROUNDS || matches!(best, SimMove::Pass) {
                return;
            }
            let mut next = best.board_after(&self.grid);
            let kept = rack.only(best.kept(&rack));
            let target = |other| network.predict(&next, [other, &kept]).before(best.score());
            samples.extend(self.samples(&board, [&other, &self.leaves[1]].map(target)));

            let mut made = best;
            if rng.random_bool(EXPLORATION) {
                let plays = near_best_equity(&self.grid, &rack, &static_eval, EXPLORED_MARGIN);
                made = plays.choose(rng).map_or(best, |&found| SimMove::Play(found));
                next = made.board_after(&self.grid);
            }
            board = next;
            self.grid = board.grid.clone();
            self.draw(made, rng);
        }
        let endgame = Endgame::new(self.grid.clone(), self.racks);
        let gain = endgame.estimate(0, &mut MoveCache::default()) as f32;
        let target = Prediction { mean: gain, median: gain, scale: LEAD_SCALE };
        samples.extend(self.samples(&board, [target; 2]));
    }

    /// The position with both racks known, with the mover's rack and the other's leave, and with
    /// only the leaves. The targets are for knowing the other's rack, and their leave.
    fn samples(&self, board: &Features, [by_rack, by_leave]: [Prediction; 2]) -> [Sample; 3] {
        let Self { racks, leaves, .. } = self;
        [
            Sample { inputs: board.inputs([&racks[0], &racks[1]]), target: by_rack },
            Sample { inputs: board.inputs([&racks[0], &leaves[1]]), target: by_leave },
            Sample { inputs: board.inputs([&leaves[0], &leaves[1]]), target: by_leave },
        ]
    }

    /// Draws after the move that was `made`, and hands the turn over.
    fn draw(&mut self, made: SimMove, rng: &mut impl Rng) {
        let rack = self.racks[0];
        let [leave, spent] = [made.kept(&rack), !made.kept(&rack)].map(|choice| rack.only(choice));
        let drawn = leave.with(spent.places().iter().filter_map(|_| self.bag.pop()));
        if let SimMove::Exchange { .. } = made {
            self.bag.extend(spent.places());
            self.bag.shuffle(rng);
        }
        self.racks = [self.racks[1], drawn];
        self.leaves = [self.leaves[1], leave];
    }
}
