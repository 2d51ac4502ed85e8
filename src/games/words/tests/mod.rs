//! The rules, the generator, the files and the review.

mod files;
mod plays;
mod review;
mod rules;

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::games::words::{
    Board, Lexicon, Play, TileSet, Tiles, Transcript, Written, robot, self_play,
};
use crate::games::{Level, Library};

const ENGLISH: TileSet = TileSet::English;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

fn lexicon() -> &'static Lexicon {
    Library::embedded().word_lists.for_play(ENGLISH).unwrap()
}

fn tiles(text: &str) -> Tiles {
    ENGLISH.read(text).unwrap()
}

fn lay(board: &Board, text: &str) -> Play {
    text.parse::<Written>().unwrap().lay(board).unwrap()
}

fn board(plays: &[&str]) -> Board {
    plays.iter().fold(Board::new(ENGLISH), |board, text| board.after(&lay(&board, text)))
}

fn robot_game(seed: u64, levels: [Level; 2]) -> Transcript {
    let rng = &mut SmallRng::seed_from_u64(seed);
    self_play::duel(Library::embedded(), ENGLISH, rng, |seat, view, rng| {
        robot::play(view, levels[seat.index()], lexicon(), rng)
    })
    .unwrap()
}
