//! The robots' three levels. The lower two aim at a share of the top score, and the top one looks
//! ahead.

use std::cmp::Reverse;
use std::ops::Range;

use rand::{Rng, RngExt};

use super::generator::{FoundPlay, Grid, each_play};
use super::simulation::SimMove;
use super::{
    Effort, LastMove, LeaveValues, Lexicon, Move, Position, RACK, Rack, StaticEval, View, advice,
};
use crate::games::Level;

/// A lower level spends a blank only if that brings it this many points nearer to its target.
const BLANK_WORTH: i32 = 10;

pub fn play(
    view: &View,
    level: Level,
    lexicon: &Lexicon,
    effort: Effort,
    rng: &mut impl Rng,
) -> Move {
    match level {
        Level::Low => limited_play(view, lexicon, 4, 0.25..0.55, rng),
        Level::Middle => limited_play(view, lexicon, RACK, 0.55..0.9, rng),
        Level::Top => Position::of(view).map_or(Move::Pass, |position| {
            advice::best_move(&position, LastMove::of(view).as_ref(), lexicon, effort, rng)
        }),
    }
}

/// The play of at most `most_tiles` tiles whose score is nearest to a random share of the top
/// score.
fn limited_play(
    view: &View,
    lexicon: &Lexicon,
    most_tiles: usize,
    shares: Range<f32>,
    rng: &mut impl Rng,
) -> Move {
    let mut plays = Vec::new();
    each_play(lexicon, &view.board, &view.rack(), |found| plays.push(found));
    plays.retain(|found| found.tile_count() <= most_tiles);
    let top = plays.iter().map(|found| found.score).max().unwrap_or(0);
    let aim = (top as f32 * rng.random_range(shares)).ceil() as i32;
    let cost =
        |found: &&FoundPlay| (found.score - aim).abs() + BLANK_WORTH * found.blank_count() as i32;
    let nearest = plays.iter().min_by_key(|found| (cost(found), Reverse(found.tile_count())));
    play_or_exchange_all(view, nearest)
}

/// `found`, or else an exchange of the whole rack, or else a pass.
pub fn play_or_exchange_all(view: &View, found: Option<&FoundPlay>) -> Move {
    match found {
        Some(found) => Move::Play(found.play()),
        None if view.may_exchange() => Move::Exchange(view.rack()),
        None => Move::Pass,
    }
}

/// The move with the highest equity by static evaluation, with no look-ahead.
pub fn best_static_move(view: &View, lexicon: &Lexicon, values: &LeaveValues) -> Move {
    let rack = Rack::new(lexicon.set(), &view.rack());
    let static_eval = StaticEval::new(values, &view.board, &rack, view.bag);
    let grid = Grid::new(lexicon, &view.board);
    SimMove::best_equity(&grid, &rack, &static_eval, view.may_exchange()).as_move(&rack)
}
