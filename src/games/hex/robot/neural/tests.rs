//! Checks the kernels, the gradient and the search's proofs against naive versions.

use std::array;

use rand::RngExt;

use super::features::{FEATURES, Features, TAPS};
use super::kernel::{convolve, convolve_naive, correlate, correlate_naive};
use super::network::{Activations, ROWS};
use super::training::game::TrainingSample;
use super::training::gradient::{Gradient, VALUE_LOSS_WEIGHT};
use super::training::{OpenTrainer, OpenTrainingConfig};
use super::*;
use crate::games::hex::bitboard::{Bitboard, HexGrid, MAX_WORDS};
use crate::games::hex::robot::tests::{NaiveSolver, scatter, seeded};
use crate::games::hex::robot::vector::{Vector, WIDTH, random_rows};
use crate::games::hex::robot::{Effort, Search};
use crate::games::hex::tests::{position, size};
use crate::games::hex::{Board, Cell, Colour, Variant};

fn are_close(ones: &[Vector], others: &[Vector]) -> bool {
    let gaps = ones.iter().zip(others).flat_map(|(one, &other)| one.zip(other, |a, b| a - b).0);
    gaps.map(f32::abs).all(|gap| gap < 1e-4)
}

#[test]
fn the_quick_products_equal_the_plain_ones() {
    let rng = &mut seeded(0);
    let points = random_rows(9, 1.0, rng);
    let matrices = random_rows(TAPS * WIDTH, 1.0, rng);
    for count in 1..=5 {
        let taps: Vec<[u16; TAPS]> =
            (0..count).map(|_| array::from_fn(|_| rng.random_range(0..9))).collect();
        let mut quick = random_rows(count, 1.0, rng);
        let mut plain = quick.clone();
        convolve(&mut quick, &taps, &points, &matrices);
        convolve_naive(&mut plain, &taps, &points, &matrices);
        assert!(are_close(&quick, &plain), "{count} sums");

        let lefts: Vec<_> = points.iter().take(count).collect();
        let mut quick = random_rows(WIDTH, 1.0, rng);
        let mut plain = quick.clone();
        correlate(&mut quick, &lefts, &matrices);
        correlate_naive(&mut plain, &lefts, &matrices);
        assert!(are_close(&quick, &plain), "{count} outer products");
    }
}

#[test]
fn a_position_is_judged_the_same_for_either_colour_and_either_way_up() {
    let network = Network::learned();
    for side in [3, 6, 11, 19] {
        let grid = HexGrid::<MAX_WORDS>::new(size(side));
        let judge = |board: &Board, mover, is_turned| {
            let features = Features::of(&grid, board.bits(), mover, is_turned);
            let mut activations = Activations::default();
            assert!(
                features.feature_rows.as_flattened().iter().all(|&row| usize::from(row) < FEATURES)
            );
            network.forward(&features, &mut activations);
            network.chance(&activations)
        };
        let (stones, _) = scatter(&grid, usize::from(side - 2).pow(2) / 3 + 2, &mut seeded(1));
        let mut board = Board::empty(grid.size);
        let mut turned = Board::empty(grid.size);
        for colour in Colour::BOTH {
            for Cell { column, row } in stones[colour.index()].cell_ids().map(|s| grid.size.cell(s))
            {
                board.set(Cell { column, row }, Some(colour));
                turned.set(Cell { column: side - 1 - column, row: side - 1 - row }, Some(colour));
            }
        }
        let chance = judge(&board, Colour::Red, false);
        assert!((judge(&board.swapped(), Colour::Blue, false) - chance).abs() < 1e-4, "{side}");
        assert!((judge(&turned, Colour::Red, true) - chance).abs() < 1e-4, "{side}");
    }
}

#[test]
fn what_the_search_proves_agrees_with_a_full_search() {
    let grid = HexGrid::<1>::new(size(5));
    let network = Network::learned();
    let mut proofs = [0; 2];
    for seed in 0..120 {
        let rng = &mut seeded(seed);
        let mover = Colour::BOTH[seed as usize % 2];
        let (stones, _) = scatter(&grid, 14, rng);
        if Colour::BOTH.iter().any(|&colour| grid.joins(colour, stones[colour.index()])) {
            continue;
        }
        let params = PuctParams { h_search_after: 3, ..PuctParams::PLAYING };
        let mut search = PuctSearch::new(&grid, &network, params, stones, mover, rng);
        search.run(Effort::of_playouts(2_000), rng);
        let mut solver = NaiveSolver::new(grid);
        let best = search.ranked()[0];
        let wins = solver.winner(stones, mover) == mover;
        assert_eq!(search.winner(), Some(if wins { mover } else { mover.other() }), "{seed}");
        assert_eq!(solver.wins_by(stones, mover, best.cell_id), wins, "{seed}");
        assert_eq!(best.chance, f32::from(wins), "{seed}");
        proofs[usize::from(wins)] += 1;
    }
    assert!(proofs.iter().all(|&count| count > 20), "{proofs:?}");
}

#[test]
fn the_gradient_is_the_change_that_a_small_step_makes() {
    const STEP: f32 = 2e-3;
    let network = Network { weights: random_rows(ROWS, 0.15, &mut seeded(0)) };
    let stones = position(5, Variant::Open, "c3 b4 c4 d2 a1").board().bits::<1>();
    let size = size(5);
    let mover = Colour::Blue;
    let features = Features::of(&HexGrid::new(size), stones, mover, false);
    let policy = vec![(features.cell_ids[3] as u16, 0.7), (features.cell_ids[9] as u16, 0.3)];
    let sample =
        TrainingSample { size, stones: stones.map(Bitboard::resized), mover, chance: 0.9, policy };
    let mut gradient = Gradient::new(&network);
    gradient.add(&features, &sample);
    for first in (0..ROWS).step_by(3 * WIDTH) {
        let grads = || gradient.sum[first..].iter().take(3 * WIDTH);
        let steepness = grads().map(|grad| grad.dot(*grad)).sum::<f32>().sqrt();
        let [below, above] = [-STEP, STEP].map(|step| {
            let mut stepped = network.clone();
            for (weight, grad) in stepped.weights[first..].iter_mut().zip(grads()) {
                weight.add_scaled(grad, step / steepness);
            }
            let [policy, chance] = Gradient::new(&stepped).add(&features, &sample);
            policy + VALUE_LOSS_WEIGHT * chance
        });
        let measured = (below - above) / (2.0 * STEP);
        assert!((measured / steepness - 1.0).abs() < 0.1, "row {first}: {measured}, {steepness}");
    }
}

#[test]
fn practice_repeats_with_its_seed_and_lowers_the_losses() {
    let config =
        OpenTrainingConfig { games: 8, sides: &[(4, 1)], playouts: 8, repeats: 6, rate: [4e-3; 2] };
    let mut trainer = OpenTrainer::new(0);
    let mut twin = OpenTrainer::new(0);
    let first = trainer.train(config);
    twin.train(config);
    assert!(trainer.positions() > config.games && trainer.weights() == twin.weights());
    let later = trainer.train(OpenTrainingConfig { repeats: 20, ..config });
    assert!(later[0] + later[1] < first[0] + first[1], "{first:?}, then {later:?}");
}
