//! Teaching the network of open Hex from nothing: it plays itself, and learns to foresee what its
//! own search found.

pub(super) mod game;
pub(super) mod gradient;
mod muon;

use std::collections::VecDeque;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use self::game::Lesson;
use self::gradient::Gradient;
use super::features::{FEATURES, Features};
use super::network::{LAYER, LAYERS, MATRICES, Network, OF_POOLS, ROWS, VERDICT};
use crate::games::hex::Size;
use crate::games::hex::bits::{Bits, Grid, WIDEST};
use crate::games::hex::robot::adam::Adam;
use crate::games::hex::robot::vector::{self, Vector, WIDTH, random_rows};

const LESSONS_A_STEP: usize = 128;
/// The share of all lessons so far, the newest, that are drawn on.
const REMEMBERED: f32 = 0.35;
const LEAST_REMEMBERED: usize = 2_000;
/// The games are played by a moving average of the weights, of this much a step.
const AVERAGING: f32 = 0.02;
/// How much further Muon steps than Adam.
const MATRIX_RATE: f32 = 3.0;

/// One stretch of practice.
#[derive(Clone, Copy)]
pub struct Term<'a> {
    pub games: usize,
    /// Sides of boards, each with its share of the games.
    pub sides: &'a [(u8, u32)],
    pub playouts: usize,
    /// How many times a lesson is drawn, on average.
    pub repeats: usize,
    /// It moves evenly from the first value to the second.
    pub rate: [f32; 2],
}

pub struct Pupil {
    network: Network,
    average: Network,
    adam: Adam,
    /// Muon's running mean of each matrix's slope.
    means: Vec<Vector>,
    lessons: VecDeque<Lesson>,
    met: usize,
    rng: SmallRng,
}

impl Pupil {
    pub fn new(seed: u64) -> Self {
        let mut rng = SmallRng::seed_from_u64(seed);
        let mut weights = random_rows(FEATURES, 0.25, &mut rng);
        weights.extend(random_rows(MATRICES - FEATURES, 0.1, &mut rng));
        weights.extend(random_rows(ROWS - MATRICES, 0.07, &mut rng));
        let (network, means) = (Network { weights }, vec![Vector::ZERO; ROWS]);
        let (average, adam) = (network.clone(), Adam::new(MATRICES));
        Self { network, average, adam, means, lessons: VecDeque::new(), met: 0, rng }
    }

    /// Gives the mean cross-entropies of the policy and of the chance.
    pub fn practise(&mut self, term: Term) -> [f32; 2] {
        let (mut owed, mut losses) = (0, Vec::new());
        for played in 0..term.games {
            owed += term.repeats * self.play(term);
            let [first, last] = term.rate;
            while owed >= LESSONS_A_STEP {
                owed -= LESSONS_A_STEP;
                losses.push(self.step(first + (last - first) * played as f32 / term.games as f32));
            }
        }
        [0, 1].map(|at| losses.iter().map(|loss| loss[at]).sum::<f32>() / losses.len() as f32)
    }

    /// How many positions it has searched.
    pub fn positions(&self) -> usize {
        self.met
    }

    /// The contents of `assets/hex/open.bin`.
    pub fn weights(&self) -> Vec<u8> {
        vector::pack(&self.average.weights)
    }

    /// Plays one game, and counts its lessons.
    fn play(&mut self, term: Term) -> usize {
        let (network, rng) = (&self.average, &mut self.rng);
        let side = term.sides.choose_weighted(rng, |side| side.1).map_or(0, |side| side.0);
        let size = Size::try_from(side).expect("a term names sizes that exist");
        let lessons = match size.span().div_ceil(64) {
            1 | 2 => game::play(&Grid::<2>::new(size), network, term.playouts, rng),
            3 => game::play(&Grid::<3>::new(size), network, term.playouts, rng),
            _ => game::play(&Grid::<WIDEST>::new(size), network, term.playouts, rng),
        };
        let count = lessons.len();
        self.met += count;
        self.lessons.extend(lessons);
        let kept = LEAST_REMEMBERED.max((REMEMBERED * self.met as f32) as usize);
        self.lessons.drain(..self.lessons.len().saturating_sub(kept));
        count
    }

    fn step(&mut self, rate: f32) -> [f32; 2] {
        let (mut gradient, mut losses) = (Gradient::new(&self.network), [0.0; 2]);
        for _ in 0..LESSONS_A_STEP {
            let lesson = &self.lessons[self.rng.random_range(0..self.lessons.len())];
            let loss = gradient.add(&features(lesson, self.rng.random()), lesson);
            losses = [0, 1].map(|at| losses[at] + loss[at] / LESSONS_A_STEP as f32);
        }
        let (slopes, weights) = (gradient.sum, &mut self.network.weights);
        self.adam.climb(&mut weights[..MATRICES], &slopes, rate);
        let layers = (0..LAYERS).map(|layer| MATRICES + layer * LAYER).flat_map(|first| {
            let pools = (first + OF_POOLS..first + LAYER).step_by(WIDTH).map(|at| at..at + WIDTH);
            pools.chain(std::iter::once(first..first + OF_POOLS))
        });
        for rows in layers.chain(std::iter::once(VERDICT..ROWS)) {
            let (mean, slopes) = (&mut self.means[rows.clone()], &slopes[rows.clone()]);
            muon::climb(&mut weights[rows], mean, slopes, MATRIX_RATE * rate);
        }
        for (average, &weight) in self.average.weights.iter_mut().zip(&*weights) {
            *average = *average * (1.0 - AVERAGING) + weight * AVERAGING;
        }
        losses
    }
}

pub(super) fn features(lesson: &Lesson, is_turned: bool) -> Features {
    let Lesson { size, stones, mover, .. } = *lesson;
    match size.span().div_ceil(64) {
        1 | 2 => Features::of(&Grid::<2>::new(size), stones.map(Bits::resized), mover, is_turned),
        _ => Features::of(&Grid::<WIDEST>::new(size), stones, mover, is_turned),
    }
}
