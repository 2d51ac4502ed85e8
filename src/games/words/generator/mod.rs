//! The move generator: every play that a rack has on a board.
//!
//! It follows Appel and Jacobson, "The World's Fastest Scrabble Program" (1988), with a DAWG,
//! anchors and cross-checks. The prefixes that the rack can spell are listed once, and then tried
//! before each run of tiles on the board. The search uses a blank only for a letter that the rack
//! lacks, so it finds each word once. The other placements of the blanks are enumerated afterwards.

mod best_equity;
mod found;
mod grid;
mod lane;
#[cfg(test)]
pub(super) mod naive;
mod prefixes;
mod search;

use super::{Board, Lexicon, Rack, Tiles};
pub use best_equity::best_equity;
pub(super) use best_equity::{best_equity_above, near_best_equity};
pub use found::FoundPlay;
pub(super) use found::Placement;
pub use grid::Grid;
pub(super) use grid::{LANES, crossing};
pub(super) use lane::{Lane, WHOLE};
pub(super) use search::MoveGenerator;

/// Calls `visit` with each play of the first seven tiles of `rack`. On an empty board those are
/// the plays across, which mirror the plays down.
pub fn each_play(lexicon: &Lexicon, board: &Board, rack: &Tiles, mut visit: impl FnMut(FoundPlay)) {
    search(lexicon, board, rack, |found| {
        visit(found);
        i32::MIN
    });
}

/// The plays with the top score.
pub fn best_plays(lexicon: &Lexicon, board: &Board, rack: &Tiles) -> Vec<FoundPlay> {
    let mut best = Vec::new();
    search(lexicon, board, rack, |found| {
        found.join_if_best(&mut best);
        found.score
    });
    best
}

/// Searches every lane. `visit` returns the lowest score that it still wants to be called for.
fn search(lexicon: &Lexicon, board: &Board, rack: &Tiles, mut visit: impl FnMut(FoundPlay) -> i32) {
    let mut generator = MoveGenerator::new(lexicon, &Rack::new(board.set(), rack));
    let grid = Grid::for_letters(lexicon, board, generator.letters());
    (0..LANES).fold(i32::MIN, |floor, lane| generator.search(&grid, lane, floor, &mut visit));
}

/// The indices of the bits that are set.
#[inline]
pub(super) fn bits(mut set: u32) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}
