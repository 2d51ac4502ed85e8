//! The speed of the generator, the review and the solver, the fit of the odds, and the robots'
//! strength.
//!
//! `cargo bench --features bench --bench words [-- SECTION... [--games N] [--first N] [--millis
//! MS]]`

mod endgames;
mod fit;
mod inference;
mod learn;
mod matches;
mod pre_endgames;
mod puzzles;
mod speed;
mod study;

use std::str::FromStr;
use std::sync::LazyLock;
use std::time::Duration;

use cpu_time::ThreadTime;
use nopeek::games::words::internals::{LeaveValues, best_static_move, duel};
use nopeek::games::words::{Effort, Lexicon, Move, TileSet, Transcript, View};
use nopeek::games::{Budget, Library, Seat};
use rand::SeedableRng;
use rand::rngs::SmallRng;

const ENGLISH: TileSet = TileSet::English;

static LIBRARY: LazyLock<Library> = LazyLock::new(Library::default);

fn main() {
    let sections: [(&str, fn()); 16] = [
        ("list", speed::list),
        ("moves", speed::moves),
        ("equity", speed::best_equity_plays),
        ("review", speed::review),
        ("study", study::accuracy),
        ("reference", endgames::reference),
        ("endgames", endgames::of_self_play),
        ("pre-endgames", pre_endgames::proofs),
        ("puzzles", puzzles::sets),
        ("fit", fit::win_model),
        ("learn", learn::value_network),
        ("calibration", learn::calibration),
        ("inference", inference::accuracy),
        ("match", matches::kept_tiles),
        ("levels", matches::levels),
        ("professor", matches::professor),
    ];
    let is_asked = |name: &str| std::env::args().any(|word| word == name);
    let asks_all = !sections.iter().any(|(name, _)| is_asked(name));
    for (name, section) in sections {
        if asks_all || is_asked(name) {
            section();
        }
    }
}

fn option<T: FromStr>(name: &str) -> Option<T> {
    let value = std::env::args().skip_while(|word| word != name).nth(1)?;
    Some(value.parse().unwrap_or_else(|_| panic!("{name} cannot be {value}")))
}

/// An effort of `--millis` of this thread's CPU time, or of `millis` if that option is absent.
fn effort(millis: u64) -> Effort {
    Effort::within(Budget::of_work(Duration::from_millis(option("--millis").unwrap_or(millis))))
}

fn lexicon() -> &'static Lexicon {
    LIBRARY.word_lists.for_play(ENGLISH).expect("English is embedded")
}

fn whole_lexicon() -> &'static Lexicon {
    LIBRARY.word_lists.whole(ENGLISH).expect("English is embedded")
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ThreadTime::now();
    (work(), start.elapsed())
}

/// A memory figure from `/proc/self/status` in megabytes, or NaN where there is none.
fn memory(name: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default();
    line.trim_matches([':', ' ', '\t', 'k', 'B']).parse().map_or(f64::NAN, |kb: f64| kb / 1024.0)
}

/// The move with the highest equity.
fn static_move(view: &View) -> Move {
    best_static_move(view, lexicon(), LeaveValues::learned(ENGLISH))
}

/// The seed alone decides the draws, so two games of one seed agree until a move differs.
fn game(seed: u64, mut choose: impl FnMut(Seat, &View) -> Move) -> Transcript {
    let bag = &mut SmallRng::seed_from_u64(seed);
    duel(&LIBRARY, ENGLISH, bag, |seat, view, _| choose(seat, view))
        .expect("robots play by the rules")
}
