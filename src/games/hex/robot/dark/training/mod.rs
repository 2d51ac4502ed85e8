//! Trains the dark network by an actor-critic policy gradient, regularised as in magnetic mirror
//! descent (Sokota and others, 2023).
//!
//! Self-play draws it towards an equilibrium, which no plan can exploit, and the pull of its own
//! moving average damps its cycles. Games against a league of scripted players teach it to punish
//! simple plans too.

mod critic;
mod game;
mod gradient;
mod league;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use self::critic::Critic;
use self::game::{Episode, Opponent};
use self::gradient::Gradient;
use self::league::League;
use super::features::FEATURES;
use super::info_state::InfoState;
use super::network::{Network, POLICY, ROWS};
use super::{ask, both_ways};
use crate::games::adam::Adam;
use crate::games::hex::bitboard::{HexGrid, MAX_WORDS};
use crate::games::hex::robot::vector::{
    WEIGHT_DECAY, WIDTH, components, components_mut, pack, random_rows,
};
use crate::games::hex::{Colour, Move, Observation, Size, Variant};

const BATCH_SIZE: usize = 64;
/// Self-play cycles round an equilibrium, so the saved weights are an exponential moving average
/// with this rate.
const EMA_RATE: f32 = 0.0007;
/// The critic has to follow the players even when they change slowly.
const MIN_CRITIC_RATE: f32 = 5e-4;

/// One stage of training. Each pair is a linear schedule from its first value to its second.
#[derive(Clone, Copy)]
pub struct DarkTrainingConfig<'a> {
    pub games: usize,
    /// Sides of boards, each with its share of the games.
    pub sides: &'a [(u8, u32)],
    pub rate: [f32; 2],
    /// The weight of the policy's entropy in the objective on 7×7, in wins for each nat.
    pub entropy_bonus: [f32; 2],
    /// The weight of the policy's Kullback–Leibler divergence from its moving average.
    pub magnet_pull: f32,
    pub opponents: DarkOpponents,
}

/// Whom the network plays in a stage.
#[derive(Clone, Copy)]
pub enum DarkOpponents {
    /// Itself in this share of the games, and scripted players in the rest.
    SelfPlay(f64),
    /// The top level as it plays at a table, to which the network learns a best response.
    #[cfg_attr(not(feature = "bench"), expect(dead_code, reason = "only the benchmark learns so"))]
    Robot,
}

pub struct DarkTrainer {
    network: Network,
    average: Network,
    adam: Adam,
    critic: Critic,
    league: League,
    rng: SmallRng,
    steps: usize,
}

impl DarkTrainer {
    /// Starts from the output of [`DarkTrainer::weights`], or else from random weights.
    pub fn new(seed: u64, learned: Option<&[u8]>) -> Self {
        let mut rng = SmallRng::seed_from_u64(seed);
        let mut weights = random_rows(FEATURES, 0.08, &mut rng);
        weights.extend(random_rows(POLICY - FEATURES, 0.15, &mut rng));
        weights.extend(random_rows(ROWS - POLICY, 0.1, &mut rng));
        let network = learned.map_or(Network { weights }, Network::read);
        let critic = Critic::new(&mut rng);
        let average = network.clone();
        let adam = Adam::new(ROWS * WIDTH, WEIGHT_DECAY);
        Self { network, average, adam, critic, league: League::default(), rng, steps: 0 }
    }

    /// Runs one stage. Returns the share that it won of its games against others than itself.
    pub fn train(&mut self, config: DarkTrainingConfig) -> f32 {
        let mut results = Vec::new();
        for played in (0..config.games).step_by(BATCH_SIZE) {
            let [rate, entropy_bonus] = [config.rate, config.entropy_bonus]
                .map(|[first, last]| first + (last - first) * played as f32 / config.games as f32);
            let mut gradient = Gradient::new(&self.network);
            for _ in played..config.games.min(played + BATCH_SIZE) {
                results.extend(self.practise(config, entropy_bonus, &mut gradient));
            }
            self.improve(&gradient, rate);
        }
        results.iter().filter(|&&has_won| has_won).count() as f32 / results.len() as f32
    }

    /// The contents of `assets/hex/dark.bin`.
    pub fn weights(&self) -> Vec<u8> {
        pack(&self.average.weights)
    }

    /// The try that the network likes best. A best response has no need to mix its tries.
    #[cfg_attr(not(feature = "bench"), expect(dead_code, reason = "only the benchmark learns so"))]
    pub fn favourite(&self, observation: &Observation) -> Move {
        let grid = HexGrid::<MAX_WORDS>::new(observation.board().size());
        let passes = both_ways(&self.average, &grid, &InfoState::of(observation));
        let odds = ask(&self.average, &passes, Network::policy);
        let best = odds.into_iter().max_by(|(_, one), (_, other)| one.total_cmp(other));
        Move::Try(grid.size.cell(best.expect("a running game has a free cell").0))
    }

    /// Plays one game. Returns whether the network won, unless it was self-play.
    fn practise(
        &mut self,
        config: DarkTrainingConfig,
        entropy_bonus: f32,
        gradient: &mut Gradient,
    ) -> Option<bool> {
        let rng = &mut self.rng;
        let side = config.sides.choose_weighted(rng, |side| side.1).map_or(0, |side| side.0);
        let size = Size::try_from(side).expect("a stage names sizes that exist");
        let variant = if rng.random() { Variant::Abrupt } else { Variant::Dark };
        let colour = if rng.random() { Colour::Red } else { Colour::Blue };
        let opponent = match config.opponents {
            DarkOpponents::Robot => Opponent::Robot,
            DarkOpponents::SelfPlay(share) if rng.random_bool(share) => Opponent::Itself,
            DarkOpponents::SelfPlay(_) => {
                Opponent::Scripted(self.league.send(size, variant, colour.other(), rng))
            }
        };
        let mut game = Episode {
            network: &self.network,
            magnet: &self.average,
            critic: &mut self.critic,
            gradient,
            variant,
            colour,
            opponent,
            // A longer game has more tries, each of which matters less.
            entropy_bonus: entropy_bonus * 7.0 / f32::from(side),
            magnet_pull: config.magnet_pull,
        };
        let winner = match size.span().div_ceil(64) {
            1 => game.learn(&HexGrid::<1>::new(size), rng),
            2 => game.learn(&HexGrid::<2>::new(size), rng),
            3 => game.learn(&HexGrid::<3>::new(size), rng),
            _ => game.learn(&HexGrid::<MAX_WORDS>::new(size), rng),
        };
        match opponent {
            Opponent::Itself => return None,
            Opponent::Scripted(scripted) if winner != colour => {
                self.league.reward(size, variant, scripted, rng)
            }
            _ => {}
        }
        Some(winner == colour)
    }

    fn improve(&mut self, gradient: &Gradient, rate: f32) {
        self.adam.step(components_mut(&mut self.network.weights), components(&gradient.sum), rate);
        self.critic.improve(rate.max(MIN_CRITIC_RATE));
        self.steps += 1;
        let share = (10.0 / self.steps as f32).clamp(EMA_RATE, 1.0);
        for (average, &weight) in self.average.weights.iter_mut().zip(&self.network.weights) {
            *average = *average * (1.0 - share) + weight * share;
        }
    }
}

#[cfg(test)]
mod tests;
