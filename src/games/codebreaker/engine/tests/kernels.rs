//! The inner loops count what the rules of the game do, on every instruction set of this machine.

use std::cmp::Reverse;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::setup;
use crate::games::codebreaker::engine::Instructions;
use crate::games::codebreaker::engine::block::Block;
use crate::games::codebreaker::engine::breadth::{Broadest, Hit};
use crate::games::codebreaker::engine::kernel::{Limits, Tally};
use crate::games::codebreaker::engine::kin::ByKin;
use crate::games::codebreaker::engine::packed::{MAX_MISSES, Packed, Splitter, answer_number};
use crate::games::codebreaker::{Code, Setup};

const GUESSES: usize = 500;

/// Random guesses against random codes.
struct Trial {
    setup: Setup,
    codes: Vec<Packed>,
    guesses: Block,
    /// For each guess, the sizes of its parts by the rules of the game.
    sizes: Vec<[u32; MAX_MISSES]>,
}

fn trials() -> impl Iterator<Item = Trial> {
    let mut rng = StdRng::seed_from_u64(1);
    let shapes = Setup::PEGS.flat_map(|pegs| [1, 7, 8, 61, 400, 2000].map(|count| (pegs, count)));
    shapes.map(move |(pegs, count)| {
        let setup = setup(pegs, rng.random_range(Setup::COLOURS));
        let mut draw = |count| (0..count).map(|_| setup.draw(&mut rng)).collect::<Vec<_>>();
        let (mut codes, guesses) = (draw(count), draw(GUESSES));
        codes.sort_unstable();
        codes.dedup();
        let sizes = guesses.iter().map(|&guess| sizes(guess, &codes)).collect();
        let pack = |codes: Vec<_>| codes.into_iter().map(Packed::new).collect::<Vec<_>>();
        let guesses = Block::new(setup.pegs(), &pack(guesses));
        Trial { setup, codes: pack(codes), guesses, sizes }
    })
}

fn sizes(guess: Code, codes: &[Code]) -> [u32; MAX_MISSES] {
    let mut sizes = [0; _];
    for answer in codes.iter().filter(|&&code| code != guess).map(|code| code.answer(guess)) {
        sizes[answer_number(answer.black.into(), (answer.black + answer.white).into())] += 1;
    }
    sizes
}

fn parts(sizes: &[u32]) -> u32 {
    sizes.iter().filter(|&&size| size > 0).count() as u32
}

#[test]
fn a_guess_splits_the_codes_by_their_answers() {
    for Trial { setup, codes, guesses, sizes } in trials() {
        for (&guess, mut sizes) in guesses.codes.iter().zip(sizes).take(50) {
            let splitter = Splitter::new(setup, guess);
            assert_eq!(splitter.sizes(&codes), sizes);
            sizes.sort_unstable_by_key(|&size| Reverse(size));
            let split = splitter.split(&codes);
            let lengths = split.largest_first().into_iter().map(|part| part.len() as u32);
            assert!(lengths.eq(sizes.into_iter().filter(|&size| size > 0)));
        }
    }
}

#[test]
fn the_kernel_passes_just_the_guesses_within_its_limits_and_counts_their_parts() {
    let mut had_kin_and_loners = false;
    for Trial { setup, codes, guesses, sizes } in trials() {
        let (codes, mut tally) = (ByKin::new(setup.pegs(), &codes), Tally::new(setup.pegs()));
        had_kin_and_loners |= !codes.kin.is_empty() && !codes.loners.is_empty();
        let shape = |lane: usize| Limits {
            largest_part: *sizes[lane].iter().max().unwrap(),
            fewest_parts: parts(&sizes[lane]),
        };
        let up_to = |largest_part| Limits { largest_part, fewest_parts: 0 };
        for instructions in Instructions::available() {
            for limits in [shape(0), shape(GUESSES - 1), up_to(7), up_to(1 << 19)] {
                let passed = instructions.sift(&mut tally, &guesses, &codes, limits);
                let within = (0..GUESSES).filter(|&lane| limits.or(shape(lane)) == limits);
                assert!(passed.ones().eq(within), "{instructions}");
                for lane in passed.ones() {
                    let mut counted = [0; _];
                    tally.sizes(lane, &mut counted);
                    assert_eq!(counted, sizes[lane], "{instructions}");
                }
            }
        }
    }
    assert!(had_kin_and_loners);
}

#[test]
fn the_broadest_guess_is_the_first_with_the_most_parts_and_hits() {
    for Trial { codes, guesses, sizes, .. } in trials() {
        for hit in [Hit::Nothing, Hit::OnePart, Hit::TwoParts] {
            let all = guesses.codes.iter().zip(&sizes).map(|(&guess, sizes)| {
                let breadth = parts(sizes) + hit as u32 * u32::from(codes.contains(&guess));
                Broadest { breadth, guess }
            });
            let wanted = all.min_by_key(|guess| Reverse(guess.breadth)).unwrap();
            for instructions in Instructions::available() {
                assert_eq!(instructions.broadest(&guesses, &codes, hit), wanted, "{instructions}");
            }
        }
    }
}
