//! The rules, the generator, the files and the review.

mod advice;
mod course;
mod endgames;
mod files;
mod inference;
mod list_files;
mod plays;
mod pre_endgames;
mod puzzles;
mod review;
mod rules;
mod score_sheets;
mod study;
mod tournament;
mod value;
mod word_lists;

use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::games::words::{
    Board, Effort, HouseRules, LeaveValues, Lexicon, Move, Play, TileSet, Tiles, Transcript, View,
    Words, WrittenPlay, lists, robot,
};
use crate::games::{Game, Level, Library, Seat, Viewer};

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
    text.parse::<WrittenPlay>().unwrap().to_play(board).unwrap()
}

fn board(plays: &[&str]) -> Board {
    plays.iter().fold(Board::new(ENGLISH), |board, text| board.after(&lay(&board, text)))
}

/// The other tiles get the short English words, with the rarest letters changed for their own.
fn library_of(set: TileSet) -> &'static Library {
    static OTHERS: LazyLock<Library> = LazyLock::new(|| {
        let mut library = Library::default();
        let english = lists::english_words();
        let short: Vec<_> = english.lines().filter(|word| word.len() <= 5).collect();
        for (&set, own) in TileSet::ALL[1..].iter().zip([["Æ", "Ø"], ["Ä", "Ö"], ["Æ", "Ø"]])
        {
            let list = short.join("\n").replace('W', "Å").replace('X', own[0]).replace('Z', own[1]);
            library.word_lists.supply("own", lists::read(set, list.as_bytes()).unwrap());
        }
        library
    });
    if set == ENGLISH { Library::embedded() } else { &OTHERS }
}

fn play_out(
    tiles: TileSet,
    players: usize,
    seed: u64,
    mut choose: impl FnMut(&View, &mut SmallRng) -> Move,
) -> Transcript {
    let rules = HouseRules { tiles, ..Default::default() };
    let rng = &mut SmallRng::seed_from_u64(seed);
    let mut game = Words::new(&Words::deal(&rules, &Seat::ALL[..players], rng));
    while let [seat] = game.awaiting()[..] {
        let attempt = choose(&game.view(Viewer::Player(seat)), rng);
        game.apply(&game.decide(seat, attempt, library_of(tiles), rng).unwrap());
    }
    game.view(Viewer::Spectator).transcript.unwrap()
}

/// What each mover saw, in a game of the best plays by static equity.
fn views(set: TileSet, players: usize, seed: u64) -> Vec<View> {
    let lexicon = library_of(set).word_lists.for_play(set).unwrap();
    let mut views = Vec::new();
    play_out(set, players, seed, |view, _| {
        views.push(view.clone());
        robot::best_static_move(view, lexicon, LeaveValues::learned(set))
    });
    views
}

/// A robot's move with no time to think.
fn robot_move(view: &View, level: Level, rng: &mut SmallRng) -> Move {
    robot::play(view, level, lexicon(), Effort::UNLIMITED.at_most(0), rng)
}

fn robot_game(seed: u64, levels: [Level; 2]) -> Transcript {
    play_out(ENGLISH, 2, seed, |view, rng| robot_move(view, levels[view.turns.len() % 2], rng))
}
