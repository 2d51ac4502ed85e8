//! The gradient against the plain difference that it stands for, and a short course.

use super::gradient::Pull;
use super::*;
use crate::games::hex::Eyes;
use crate::games::hex::robot::dark::features::Features;
use crate::games::hex::robot::dark::knowledge::Knowledge;
use crate::games::hex::robot::dark::network::{BELIEF, LAYERS};
use crate::games::hex::tests::{position, size};

const SHORT: Course = Course {
    games: 4,
    rate: [1e-3; 2],
    variety: [0.01; 2],
    hindsight: 0.5,
    self_play: 0.5,
    seed: 0,
};

#[test]
fn the_gradient_is_the_change_that_a_small_step_makes() {
    const STEP: f32 = 1e-3;
    let Learner { network, mut rng, .. } = Learner::new(SHORT, None);
    let sight = position(4, Variant::Dark, "b2 b2 c2 c2 a3 d1").sight(Eyes::Of(Colour::Red));
    let features = || Features::new(&Grid::<1>::new(size(4)), &Knowledge::of(&sight), true);
    let pulls: Vec<_> =
        (0..16).map(|_| Pull { policy: rng.random(), belief: -rng.random::<f32>() }).collect();
    let score = |network: &Network| -> f32 {
        let answer = |pull: &Pull| {
            network.weights[POLICY] * pull.policy + network.weights[BELIEF] * pull.belief
        };
        let cells = &network.think(features()).stages[LAYERS];
        cells.iter().zip(&pulls).map(|(cell, pull)| cell.dot(answer(pull))).sum()
    };
    let mut gradient = Gradient::new(&network);
    gradient.add(&network.think(features()), &pulls);
    for (row, slope) in
        gradient.sum.iter().enumerate().filter(|(_, slope)| slope.dot(**slope) > 0.01)
    {
        let steepness = slope.dot(*slope).sqrt();
        let [below, above] = [-STEP, STEP].map(|step| {
            let mut stepped = network.clone();
            stepped.weights[row] += *slope * (step / steepness);
            score(&stepped)
        });
        let measured = (above - below) / (2.0 * STEP);
        assert!((measured / steepness - 1.0).abs() < 0.1, "row {row}: {measured}, {steepness}");
    }
}

#[test]
fn a_course_repeats_with_its_seed_and_can_be_taken_up_again() {
    let learned = || {
        let mut learner = Learner::new(SHORT, None);
        learner.practise(SHORT.games);
        learner.weights()
    };
    let weights = learned();
    assert!(weights == learned() && weights != Learner::new(SHORT, None).weights());
    assert!(weights == Learner::new(SHORT, Some(&weights)).weights());
}
