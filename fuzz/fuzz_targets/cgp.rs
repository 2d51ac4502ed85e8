//! Any line is refused, or is a position that survives being written and that the engines accept.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use nopeek::games::words::advice::advise;
use nopeek::games::words::{Effort, Lexicon, TileSet, best_plays, cgp, lists};
use rand::SeedableRng;
use rand::rngs::SmallRng;

static LEXICONS: LazyLock<[Lexicon; 4]> = LazyLock::new(|| {
    TileSet::ALL.map(|set| lists::read(set, b"at\nin\nto\nno\nten\nhorn\nretains").unwrap().lexicon)
});

fuzz_target!(|line: &str| {
    let Ok((board, rack)) = cgp::read(TileSet::English, line) else { return };
    let written = format!("{} {rack}/", cgp::write_rows(&board));
    assert_eq!(cgp::read(board.set(), &written), Ok((board.clone(), rack.clone())));

    let lexicon = &LEXICONS[board.set() as usize];
    for found in best_plays(lexicon, &board, &rack) {
        assert_eq!(board.score(&found.play()), found.score);
    }
    if let Ok(position) = cgp::position(TileSet::English, line) {
        let rng = &mut SmallRng::seed_from_u64(0);
        assert!(!advise(&position, lexicon, Effort::UNLIMITED.at_most(4), rng).is_empty());
    }
});
