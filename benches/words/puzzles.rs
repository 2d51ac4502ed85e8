//! What it costs to make puzzles, and how much room they take.
//!
//! `--list nb=FILE` adds a language, `--games N` is the number of sets, and `--show` prints them.

use std::sync::Arc;
use std::time::Duration;

use nopeek::games::puzzle::{Difficulty, Puzzle};
use nopeek::games::words::puzzle::{Length, PuzzleMaker, PuzzleRules, WordsPuzzle};
use nopeek::games::words::{TileSet, lists};
use nopeek::games::{Budget, Job, JobStatus, Library};

use super::{option, timed};

pub fn sets() {
    let library = Arc::new(library());
    for tiles in TileSet::ALL.into_iter().filter(|&set| library.word_lists.has(set)) {
        let (_, took) = timed(|| library.word_lists.everyday(tiles));
        println!("{}: the lists are built in {took:.0?}", tiles.name());
        for length in [Length::FiveRacks, Length::WholeGame] {
            let rules = PuzzleRules { tiles, length };
            measure(&format!("{length:?}"), &library, |seed| {
                WordsPuzzle::maker(&rules, seed, &library)
            });
        }
        for number in 1..=5 {
            measure(&format!("difficulty {number}"), &library, |seed| {
                PuzzleMaker::of_one(tiles, Difficulty::new(number), seed, &library)
            });
        }
    }
}

fn library() -> Library {
    let mut library = Library::default();
    let arguments: Vec<_> = std::env::args().collect();
    for pair in arguments.windows(2).filter(|pair| pair[0] == "--list") {
        let (key, path) = pair[1].split_once('=').expect("--list takes LANG=FILE");
        let set = TileSet::named(key).expect("there are tiles for the language");
        let bytes = std::fs::read(path).expect("the list can be read");
        library.word_lists.supply(path, lists::read(set, &bytes).expect("it is a word list"));
    }
    library
}

fn measure(title: &str, library: &Library, maker: impl Fn(u64) -> Option<PuzzleMaker>) {
    let count: u32 = option("--games").unwrap_or(100);
    let mut times = Vec::new();
    let mut longest_step = Duration::ZERO;
    let mut largest = 0;
    let mut everyday_sets = 0;
    for seed in 0..count {
        let mut maker = maker(seed.into()).expect("there is a list");
        let mut total = Duration::ZERO;
        while maker.output().is_none() {
            let (status, took) = timed(|| maker.step(Budget::UNLIMITED));
            assert_ne!(status, JobStatus::Hurried);
            total += took;
            longest_step = longest_step.max(took);
        }
        let set = maker.output().expect("it is done");
        largest = largest.max(serde_json::to_vec(&set).expect("a set is JSON").len());
        times.push(total);
        everyday_sets += u32::from(set.iter().all(|puzzle| has_everyday_top(puzzle, library)));
        if std::env::args().any(|word| word == "--show") {
            println!("    {}", set.iter().map(describe).collect::<Vec<_>>().join(" | "));
        }
    }
    let mean = times.iter().sum::<Duration>() / count;
    let worst = times.iter().max().expect("a set was made");
    println!(
        "  {title}: mean {mean:.0?}, worst {worst:.0?}, longest step {longest_step:.0?}, \
         at most {largest} bytes, everyday words alone in {everyday_sets} of {count}"
    );
}

fn has_everyday_top(puzzle: &WordsPuzzle, library: &Library) -> bool {
    let board = puzzle.question().board;
    let everyday = library.word_lists.everyday(board.set()).expect("there is a list");
    puzzle.top().is_some_and(|top| everyday.unknown_words(&board, top).is_empty())
}

fn describe(puzzle: &WordsPuzzle) -> String {
    let question = puzzle.question();
    let words = puzzle.top().into_iter().flat_map(|top| question.board.words(top));
    let words: Vec<_> = words.map(|word| word.spelling()).collect();
    format!("{} {} {}", question.rack, words.join("+"), puzzle.top_points())
}
