//! Each fast path equals the plain solver, on every instruction set that this machine has.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::{knowing, number, setup};
use crate::games::Budget;
use crate::games::codebreaker::engine::advice::advise_on;
use crate::games::codebreaker::engine::block::Block;
use crate::games::codebreaker::engine::kernel::{Limits, Tally};
use crate::games::codebreaker::engine::packed::{Packed, Splitter};
use crate::games::codebreaker::engine::plain::{Plain, all_codes};
use crate::games::codebreaker::engine::possible::list_possible;
use crate::games::codebreaker::engine::scan::{Position, Scanner};
use crate::games::codebreaker::engine::symmetry::Symmetry;
use crate::games::codebreaker::engine::{Criterion, Instructions, count_possible};
use crate::games::codebreaker::{Knowledge, Row, Setup};

/// Positions after up to three random guesses, in random setups of at most `size` codes.
fn positions(count: usize, size: usize) -> impl Iterator<Item = Knowledge> {
    let mut rng = StdRng::seed_from_u64(size as u64);
    let position = move || {
        let setup = Setup::new(
            rng.random_range(Setup::PEGS),
            rng.random_range(Setup::COLOURS),
            rng.random(),
        );
        let setup = setup.ok().filter(|setup| setup.size() <= size)?;
        let secret = setup.draw(&mut rng);
        let guesses = (0..rng.random_range(0..=3)).map(|_| setup.draw(&mut rng));
        let rows = guesses.map(|guess| Row { guess, answer: secret.answer(guess) }).collect();
        Some(Knowledge { setup, rows })
    };
    std::iter::repeat_with(position).flatten().take(count)
}

#[test]
fn the_possible_codes_are_those_that_no_row_rules_out() {
    let largest = knowing(setup(6, 10), &["112090=1,2", "909933=0,3"]);
    for known in positions(150, 40_000).chain([largest]) {
        let listed: Vec<_> =
            list_possible(&known).unwrap().iter().map(|code| code.code(known.setup)).collect();
        assert_eq!(listed, Plain::new(&known).possible, "{known:?}");
        assert_eq!(count_possible(&known), listed.len());
    }
}

#[test]
fn a_codes_rank_is_the_number_of_lower_codes() {
    for setup in [setup(3, 4), Setup::new(4, 6, false).unwrap()] {
        let ranks = all_codes(setup).into_iter().map(|code| Packed::new(code).rank(setup));
        assert!(ranks.eq(0..setup.size()));
    }
}

#[test]
fn the_kernel_passes_just_the_guesses_within_its_limits_and_counts_their_parts() {
    let mut rng = StdRng::seed_from_u64(1);
    for (pegs, count) in Setup::PEGS.flat_map(|pegs| [1, 7, 8, 61, 2000].map(|count| (pegs, count)))
    {
        let setup = setup(pegs, rng.random_range(Setup::COLOURS));
        let mut draw =
            |count| (0..count).map(|_| Packed::new(setup.draw(&mut rng))).collect::<Vec<_>>();
        let (codes, guesses) = (draw(count), Block::new(setup.pegs(), &draw(500)));
        let sizes: Vec<_> =
            guesses.codes.iter().map(|&guess| Splitter::new(setup, guess).sizes(&codes)).collect();
        let shape = |lane: usize| Limits {
            largest_part: *sizes[lane].iter().max().unwrap(),
            fewest_parts: sizes[lane].iter().filter(|&&size| size > 0).count() as u32,
        };
        let mut tally = Tally::new(setup.pegs());
        for instructions in Instructions::available() {
            for limits in [shape(0), shape(499), Limits { largest_part: 1 << 19, fewest_parts: 0 }]
            {
                let passed = instructions.sift(&mut tally, &guesses, &codes, limits);
                assert!(
                    passed.ones().eq((0..500).filter(|&lane| limits.or(shape(lane)) == limits))
                );
                for lane in passed.ones() {
                    let (mut counted, mut wanted) = ([0; _], sizes[lane]);
                    tally.sizes(lane, &mut counted);
                    counted.sort_unstable();
                    wanted.sort_unstable();
                    assert_eq!(counted, wanted, "{instructions}");
                }
            }
        }
    }
}

#[test]
fn the_four_criteria_pick_what_the_plain_solver_picks() {
    for known in positions(120, 1300) {
        let (plain, symmetry) = (Plain::new(&known), &Symmetry::of(&known));
        let position = Position { codes: &list_possible(&known).unwrap(), symmetry };
        for criterion in &Criterion::ALL[..4] {
            let (guess, figure) = plain.best(*criterion);
            for instructions in Instructions::available() {
                let pick = advise_on(instructions, &known, &[*criterion], None, Budget::UNLIMITED)
                    .unwrap()
                    .picks[0];
                assert_eq!(pick.guess, guess, "{criterion:?} on {instructions} for {known:?}");
                assert!((number(pick.figure) - number(figure)).abs() < 1e-9);
                let scanned = Scanner::new(known.setup, instructions, Budget::UNLIMITED)
                    .best(position, criterion.measure());
                assert_eq!(scanned.unwrap().guess, Packed::new(guess));
            }
        }
    }
}

#[test]
fn optimal_play_and_the_gamble_pick_what_the_plain_solver_picks() {
    let is_small = |known: &Knowledge| (3..=16).contains(&count_possible(known));
    for (known, within) in positions(200, 130).filter(is_small).zip([1, 2, 3, 3].repeat(10)) {
        let plain = Plain::new(&known);
        let (optimal, gamble) = (plain.best(Criterion::Optimal), plain.gamble(within));
        for instructions in Instructions::available() {
            let advice = advise_on(
                instructions,
                &known,
                &[Criterion::Optimal],
                Some(within),
                Budget::UNLIMITED,
            )
            .unwrap();
            assert_eq!((advice.picks[0].guess, advice.picks[0].figure), optimal, "{known:?}");
            assert_eq!(
                advice.gamble.map(|found| (found.guess, found.cracked)),
                Some(gamble),
                "{known:?}"
            );
        }
    }
}
