//! Trains the network of open Hex or of Rex, in the manner of AlphaZero: it plays itself, and
//! learns to predict its own search.

pub(super) mod game;
pub(super) mod gradient;
mod initial;
mod muon;

use std::collections::VecDeque;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use self::game::{SelfPlay, TrainingSample};
use self::gradient::Gradient;
use super::features::Features;
use super::network::{Activations, FILTERS, MATRICES, Network, ROWS, VALUE_LAYER, filter_rows};
use crate::games::adam::Adam;
use crate::games::hex::bitboard::{HexGrid, MAX_WORDS};
use crate::games::hex::robot::vector::{self, Vector};
use crate::games::hex::{Size, Variant};

const BATCH_SIZE: usize = 128;
/// The replay buffer keeps this share of all samples so far, the newest.
const REPLAY_WINDOW: f32 = 0.35;
const MIN_REPLAY_SAMPLES: usize = 20_000;
/// Learning waits for this many samples or a stage's end, so as not to overfit the first games.
const WARM_UP: usize = 4_000;
/// Self-play uses an exponential moving average of the weights, with this rate.
const EMA_RATE: f32 = 0.02;
/// Muon's learning rate, as a multiple of Adam's.
const MATRIX_RATE: f32 = 3.0;

/// One stage of training.
#[derive(Clone, Copy)]
pub struct OpenTrainingConfig<'a> {
    pub games: usize,
    /// Sides of boards, each with its share of the games.
    pub sides: &'a [(u8, u32)],
    pub playouts: usize,
    /// How many times a sample is drawn, on average.
    pub repeats: usize,
    /// The learning rate, as a linear schedule from the first value to the second.
    pub rate: [f32; 2],
    /// The weight of an L2 penalty on the last layer's output. Nothing normalises the layers, so
    /// in a long run they otherwise grow until rounding to 8 bits drowns the features.
    pub activation_penalty: f32,
}

pub struct OpenTrainer {
    variant: Variant,
    network: Network,
    average: Network,
    adam: Adam,
    /// Muon's momentum for each matrix.
    means: Vec<Vector>,
    samples: VecDeque<TrainingSample>,
    met: usize,
    rng: SmallRng,
}

impl OpenTrainer {
    /// Starts from `hex`, the weights of a network for open Hex, or else from random weights.
    pub fn new(variant: Variant, hex: Option<&[u8]>) -> Self {
        let mut rng = SmallRng::seed_from_u64(1);
        let weights = match hex {
            Some(hex) => initial::transferred(&vector::unpack(hex), variant),
            None => initial::random(&mut rng),
        };
        Self {
            variant,
            network: Network::new(weights.clone()),
            average: Network::new(weights),
            adam: Adam::new(MATRICES * vector::WIDTH, vector::WEIGHT_DECAY),
            means: vec![Vector::ZERO; ROWS],
            samples: VecDeque::new(),
            met: 0,
            rng,
        }
    }

    /// Runs one stage. Returns the mean cross-entropies of the policy and of the value.
    pub fn train(&mut self, config: OpenTrainingConfig) -> [f32; 2] {
        let mut owed = 0;
        let mut losses = Vec::new();
        for played in 0..config.games {
            owed += config.repeats * self.play(config);
            let [first, last] = config.rate;
            while owed >= BATCH_SIZE && (self.met >= WARM_UP || played + 1 == config.games) {
                owed -= BATCH_SIZE;
                let rate = first + (last - first) * played as f32 / config.games as f32;
                losses.push(self.step(rate, config.activation_penalty));
            }
        }
        [0, 1].map(|at| losses.iter().map(|loss| loss[at]).sum::<f32>() / losses.len() as f32)
    }

    /// How many positions it has searched.
    pub fn positions(&self) -> usize {
        self.met
    }

    /// The contents of `assets/hex/open.bin` or `assets/hex/rex.bin`.
    pub fn weights(&self) -> Vec<u8> {
        vector::pack(self.average.weights())
    }

    /// Plays one game, and returns how many samples it added.
    fn play(&mut self, config: OpenTrainingConfig) -> usize {
        let network = &self.average;
        let rng = &mut self.rng;
        let side = config.sides.choose_weighted(rng, |side| side.1).map_or(0, |side| side.0);
        let size = Size::try_from(side).expect("a stage names sizes that exist");
        let game = SelfPlay { variant: self.variant, network, playouts: config.playouts };
        let samples = match size.span().div_ceil(64) {
            1 | 2 => game.play(&HexGrid::<2>::new(size), rng),
            3 => game.play(&HexGrid::<3>::new(size), rng),
            _ => game.play(&HexGrid::<MAX_WORDS>::new(size), rng),
        };
        let count = samples.len();
        self.met += count;
        self.samples.extend(samples);
        let kept = MIN_REPLAY_SAMPLES.max((REPLAY_WINDOW * self.met as f32) as usize);
        self.samples.drain(..self.samples.len().saturating_sub(kept));
        count
    }

    fn step(&mut self, rate: f32, activation_penalty: f32) -> [f32; 2] {
        let mut gradient = Gradient::new(&self.network, activation_penalty);
        let mut activations = Activations::default();
        let mut losses = [0.0; 2];
        for _ in 0..BATCH_SIZE {
            let sample = &self.samples[self.rng.random_range(0..self.samples.len())];
            let features = features(sample, self.variant, self.rng.random());
            self.network.forward(&features, &mut activations);
            let loss = gradient.add(&features, &activations, sample);
            losses = [0, 1].map(|at| losses[at] + loss[at] / BATCH_SIZE as f32);
        }
        let grads = gradient.sum;
        let mut weights = self.network.weights().to_vec();
        self.adam.step(
            vector::components_mut(&mut weights[..MATRICES]),
            vector::components(&grads),
            rate,
        );
        for rows in (0..FILTERS).map(filter_rows).chain(std::iter::once(VALUE_LAYER..ROWS)) {
            let mean = &mut self.means[rows.clone()];
            let grads = &grads[rows.clone()];
            muon::step(&mut weights[rows], mean, grads, MATRIX_RATE * rate);
        }
        let blend = |(&average, &weight): (&Vector, &Vector)| {
            average * (1.0 - EMA_RATE) + weight * EMA_RATE
        };
        self.average =
            Network::new(self.average.weights().iter().zip(&weights).map(blend).collect());
        self.network = Network::new(weights);
        losses
    }
}

fn features(sample: &TrainingSample, variant: Variant, is_turned: bool) -> Features {
    let TrainingSample { size, stones, mover, .. } = *sample;
    Features::of(&HexGrid::<MAX_WORDS>::new(size), variant, stones, mover, is_turned)
}
