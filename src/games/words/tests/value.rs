//! The value network, and what it is told of a board.

use super::{ENGLISH, board, lexicon, library_of, tiles, views};
use crate::games::words::generator::Grid;
use crate::games::words::value::{Features, Network};
use crate::games::words::{Rack, TileSet, Tiles};

/// What the mover of an even game gains, and their chance, if these tiles of the two are known.
fn predict(plays: &[&str], known: [&str; 2]) -> (f32, f32) {
    let board = Features::new(Grid::new(lexicon(), &board(plays)));
    let known = known.map(|known| Rack::new(ENGLISH, &tiles(known)));
    let prediction = Network::learned().predict(&board, known.each_ref());
    (prediction.mean, prediction.chance(0.0))
}

#[test]
fn the_first_move_is_worth_a_little_and_a_bingo_much() {
    let (gain, chance) = predict(&[], ["", ""]);
    assert!((5.0..25.0).contains(&gain) && (0.52..0.6).contains(&chance), "{gain} {chance}");
    // Of these two, only the first spells a word.
    let [bingo, none] = ["DGINORW", "DGINOTW"].map(|rack| predict(&[], [rack, ""]).0);
    assert!(bingo > none + 25.0, "{bingo} {none}");
    assert!(predict(&[], ["", "?S"]).0 < gain - 20.0 && predict(&[], ["", "QV"]).0 > gain + 8.0);
}

#[test]
fn an_open_triple_word_is_worth_points_to_the_next_player() {
    // The second ends beside the triple word, and takes an S.
    let [closed, open] =
        ["8E FEATHER", "8H FEATHER"].map(|play| predict(&[play], ["SHOOTKA", ""]).0);
    assert!(open > closed + 5.0, "{open} {closed}");
}

#[test]
fn with_any_tiles_a_lead_counts_for_more_as_the_bag_empties() {
    for set in TileSet::ALL {
        let lexicon = library_of(set).word_lists.for_play(set).unwrap();
        let views = views(set, 2, 1);
        let late = views.iter().rfind(|view| view.bag > 0).unwrap();
        let [early, late] = [&views[1], late].map(|view| {
            let known = [view.rack(), Tiles::default()].map(|known| Rack::new(set, &known));
            let board = Features::new(Grid::new(lexicon, &view.board));
            let prediction = Network::learned().predict(&board, known.each_ref());
            prediction.chance(60.0 - prediction.mean)
        });
        assert!(0.6 < early && early < late, "{set:?} {early} {late}");
    }
}
