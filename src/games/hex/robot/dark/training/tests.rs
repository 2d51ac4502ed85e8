//! Checks the gradient against finite differences, and that training is repeatable.

use super::gradient::OutputGrad;
use super::*;
use crate::games::hex::Perspective;
use crate::games::hex::robot::dark::features::Features;
use crate::games::hex::robot::dark::info_state::InfoState;
use crate::games::hex::robot::dark::network::{BELIEF, LAYERS};
use crate::games::hex::tests::{position, size};

const SHORT: DarkTrainingConfig = DarkTrainingConfig {
    games: 4,
    sides: &[(4, 1), (7, 1)],
    rate: [1e-3; 2],
    entropy_bonus: [0.01; 2],
    magnet_pull: 0.01,
    opponents: DarkOpponents::SelfPlay(0.5),
};

#[test]
fn the_gradient_is_the_change_that_a_small_step_makes() {
    const STEP: f32 = 1e-3;
    let DarkTrainer { network, mut rng, .. } = DarkTrainer::new(0, None);
    let observation =
        position(4, Variant::Dark, "b2 b2 c2 c2 a3 d1").observation(Perspective::Of(Colour::Red));
    let features =
        || Features::new(&HexGrid::<1>::new(size(4)), &InfoState::of(&observation), true);
    let output_grads: Vec<_> = (0..16)
        .map(|_| OutputGrad { policy: rng.random(), belief: -rng.random::<f32>() })
        .collect();
    let score = |network: &Network| -> f32 {
        let answer = |output_grad: &OutputGrad| {
            network.weights[POLICY] * output_grad.policy
                + network.weights[BELIEF] * output_grad.belief
        };
        let cells = &network.forward(features()).stages[LAYERS];
        cells
            .iter()
            .zip(&output_grads)
            .map(|(cell, output_grad)| cell.dot(answer(output_grad)))
            .sum()
    };
    let mut gradient = Gradient::new(&network);
    gradient.add(&network.forward(features()), &output_grads);
    for (row, grad) in gradient.sum.iter().enumerate().filter(|(_, grad)| grad.dot(**grad) > 0.01) {
        let steepness = grad.dot(*grad).sqrt();
        let [below, above] = [-STEP, STEP].map(|step| {
            let mut stepped = network.clone();
            stepped.weights[row] += *grad * (step / steepness);
            score(&stepped)
        });
        let measured = (above - below) / (2.0 * STEP);
        assert!((measured / steepness - 1.0).abs() < 0.1, "row {row}: {measured}, {steepness}");
    }
}

#[test]
fn a_course_repeats_with_its_seed_and_can_be_taken_up_again() {
    let learned = || {
        let mut trainer = DarkTrainer::new(0, None);
        trainer.train(SHORT);
        trainer.weights()
    };
    let weights = learned();
    assert!(weights == learned() && weights != DarkTrainer::new(0, None).weights());
    assert!(weights == DarkTrainer::new(0, Some(&weights)).weights());
}
