//! Checks the kernels, the gradient and the search's proofs against naive versions.

use std::array;

use rand::RngExt;

use super::features::{FEATURES, Features, TAPS};
use super::filter::Convolution;
use super::kernel::{Bytes, Kernel, MAX_WEIGHT, Matrix};
use super::network::{Activations, ROWS, filter_rows};
use super::training::game::TrainingSample;
use super::training::gradient::{Gradient, VALUE_LOSS_WEIGHT};
use super::training::{OpenTrainer, OpenTrainingConfig};
use super::*;
use crate::games::hex::bitboard::{Bitboard, HexGrid, MAX_WORDS};
use crate::games::hex::robot::tests::{NaiveSolver, scatter, seeded};
use crate::games::hex::robot::vector::{WIDTH, random_rows};
use crate::games::hex::robot::{Effort, Search};
use crate::games::hex::tests::{position, size};
use crate::games::hex::{Board, Cell, Colour, Variant};

/// The forward pass in floats, with nothing quantised.
fn exact(network: &Network, features: &Features) -> Activations {
    let mut activations = Activations::default();
    network.forward_by(features, &mut activations, |filter, task, _| {
        let Convolution { sums, bias, taps, points } = task;
        let matrices = network.weights()[filter_rows(filter)].chunks(WIDTH);
        for (sum, taps) in sums.iter_mut().zip(taps.chunks(matrices.len())) {
            *sum += bias;
            for (&point, matrix) in taps.iter().zip(matrices.clone()) {
                for (row, factor) in matrix.iter().zip(points[usize::from(point)].0) {
                    sum.add_scaled(row, factor);
                }
            }
        }
    });
    activations
}

#[test]
fn every_kernel_equals_the_portable_one_even_at_the_extremes() {
    let rng = &mut seeded(0);
    let mut points: Vec<Bytes> = (0..8).map(|_| rng.random()).collect();
    points.push([u8::MAX; WIDTH]);
    let mut quad = |_| array::from_fn(|_| rng.random_range(-MAX_WEIGHT..=MAX_WEIGHT));
    let mut matrices: Vec<_> =
        (2..TAPS).map(|_| Matrix(array::from_fn(|_| array::from_fn(&mut quad)))).collect();
    matrices.extend([MAX_WEIGHT, -MAX_WEIGHT].map(|weight| Matrix([[[weight; 4]; WIDTH]; _])));
    for count in 1..=9 {
        let mut taps: Vec<_> = (0..count * TAPS).map(|_| rng.random_range(0..9)).collect();
        taps[..TAPS].fill(8);
        let convolve = |kernel: Kernel| {
            let mut sums = vec![[1; WIDTH]; count];
            kernel.convolve(&mut sums, &taps, &points, &matrices);
            sums
        };
        for kernel in Kernel::accelerated() {
            assert_eq!(convolve(kernel), convolve(Kernel::PORTABLE), "{count} by {kernel:?}");
        }
    }
}

#[test]
fn quantising_barely_changes_the_chance() {
    for variant in [Variant::Open, Variant::Rex] {
        let network = Network::learned(variant);
        for (side, moves) in [(5, "a2"), (7, "c2 d4 b5"), (11, "a3 d8 h4 f6")] {
            let position = position(side, variant, moves);
            let grid = HexGrid::<3>::new(size(side));
            let features =
                Features::of(&grid, variant, position.board().bits(), position.mover(), false);
            let mut quantised = Activations::default();
            network.forward(&features, &mut quantised);
            let gap = network.chance(&quantised) - network.chance(&exact(network, &features));
            assert!(gap.abs() < 0.04, "{variant:?} {moves}: {gap}");
        }
    }
}

#[test]
fn a_position_is_judged_the_same_for_either_colour_and_either_way_up() {
    let network = Network::learned(Variant::Open);
    for side in [3, 6, 11, 19] {
        let grid = HexGrid::<MAX_WORDS>::new(size(side));
        let judge = |board: &Board, mover, is_turned| {
            let features = Features::of(&grid, Variant::Open, board.bits(), mover, is_turned);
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
    check_proofs(Variant::Open, 14);
    check_proofs(Variant::Rex, 16);
}

/// Searches random positions of 5×5 that have `count` stones.
fn check_proofs(variant: Variant, count: usize) {
    let network = Network::learned(variant);
    let grid = HexGrid::<1>::new(size(5));
    let mut proofs = [0; 2];
    for seed in 0..120 {
        let rng = &mut seeded(seed);
        let mover = Colour::BOTH[seed as usize % 2];
        let (stones, _) = scatter(&grid, count, rng);
        if Colour::BOTH.iter().any(|&colour| grid.joins(colour, stones[colour.index()])) {
            continue;
        }
        let params = PuctParams { h_search_after: 3, ..PuctParams::PLAYING };
        let mut search = PuctSearch::new(&grid, variant, network, params, stones, mover, rng);
        search.run(Effort::of_playouts(5_000), rng);
        let mut solver = NaiveSolver::of(grid, variant);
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
    let network = Network::new(random_rows(ROWS, 0.1, &mut seeded(0)));
    let stones = position(5, Variant::Open, "c3 b4 c4 d2 a1").board().bits::<1>();
    let size = size(5);
    let mover = Colour::Blue;
    let features = Features::of(&HexGrid::new(size), Variant::Open, stones, mover, false);
    let policy = vec![(features.cell_ids[3] as u16, 0.7), (features.cell_ids[9] as u16, 0.3)];
    let sample =
        TrainingSample { size, stones: stones.map(Bitboard::resized), mover, chance: 0.9, policy };
    let mut gradient = Gradient::new(&network, 0.0);
    gradient.add(&features, &exact(&network, &features), &sample);
    for first in (0..ROWS).step_by(3 * WIDTH) {
        let grads = || gradient.sum[first..].iter().take(3 * WIDTH);
        let steepness = grads().map(|grad| grad.dot(*grad)).sum::<f32>().sqrt();
        let [below, above] = [-STEP, STEP].map(|step| {
            let mut stepped = network.weights().to_vec();
            for (weight, grad) in stepped[first..].iter_mut().zip(grads()) {
                weight.add_scaled(grad, step / steepness);
            }
            let stepped = Network::new(stepped);
            let activations = exact(&stepped, &features);
            let [policy, chance] =
                Gradient::new(&stepped, 0.0).add(&features, &activations, &sample);
            policy + VALUE_LOSS_WEIGHT * chance
        });
        let measured = (below - above) / (2.0 * STEP);
        assert!((measured / steepness - 1.0).abs() < 0.1, "row {first}: {measured}, {steepness}");
    }
}

#[test]
fn practice_repeats_with_its_seed_and_lowers_the_value_loss() {
    let config = OpenTrainingConfig {
        games: 8,
        sides: &[(4, 1)],
        playouts: 8,
        repeats: 6,
        rate: [4e-3; 2],
        activation_penalty: 1e-4,
    };
    let mut trainer = OpenTrainer::new(Variant::Open, None);
    let mut twin = OpenTrainer::new(Variant::Open, None);
    let first = trainer.train(config);
    twin.train(config);
    assert!(trainer.positions() > config.games && trainer.weights() == twin.weights());
    let later = trainer.train(OpenTrainingConfig { repeats: 20, ..config });
    assert!(later[1] < first[1], "{first:?}, then {later:?}");
}
