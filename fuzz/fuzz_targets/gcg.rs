//! Any bytes are refused, or are a game that survives being saved and can be reviewed.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use nopeek::games::words::review::Review;
use nopeek::games::words::study::StudiedMove;
use nopeek::games::words::{Effort, Lexicon, TileSet, gcg, lists};

static LEXICONS: LazyLock<[Lexicon; 4]> = LazyLock::new(|| {
    TileSet::ALL.map(|set| lists::read(set, b"at\nin\nto\nno\nten\nhorn\nretains").unwrap().lexicon)
});

fuzz_target!(|bytes: &[u8]| {
    let Ok(file) = gcg::read(TileSet::English, bytes) else { return };
    let written = gcg::write(&file);
    let again = gcg::read(TileSet::English, written.as_bytes());
    let again = again.unwrap_or_else(|error| panic!("{error}\n{written}"));
    assert_eq!((&again.transcript, &again.names), (&file.transcript, &file.names), "{written}");

    let transcript = &file.transcript;
    assert!(file.doubts().iter().all(|doubt| doubt.turn < transcript.turns.len()));
    let lexicon = &LEXICONS[transcript.set as usize];
    let review = Review::of(transcript, lexicon);
    assert!((0..transcript.players).all(|player| review.brilliance(player) <= Some(100)));
    if let Some(last) = review.moves.last() {
        StudiedMove::of(transcript, last.turn, lexicon, Effort::UNLIMITED.at_most(4));
    }
});
