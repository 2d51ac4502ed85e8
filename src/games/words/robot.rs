//! The computer's three levels. Each sees a player's view, and draws on the one move generator.

use std::cmp::Reverse;
use std::ops::Range;

use rand::{Rng, RngExt};

use super::generator::{Found, each_play};
use super::{Board, LeaveValues, Lexicon, Move, RACK, Tiles, View};
use crate::games::Level;

/// What it costs, beyond the tiles' own points, not to go out once the bag is empty.
const ANOTHER_TURN: f32 = 10.0;

/// How much nearer to its aim a blank must bring a modest robot.
const BLANK_WORTH: i32 = 10;

pub fn play(view: &View, level: Level, lexicon: &Lexicon, rng: &mut impl Rng) -> Move {
    match level {
        Level::Low => modest(view, lexicon, 4, 0.25..0.55, rng),
        Level::Middle => modest(view, lexicon, RACK, 0.55..0.9, rng),
        Level::Top => strongest(view, lexicon, LeaveValues::learned(lexicon.set())),
    }
}

/// The play of at most `most_tiles` that comes nearest to some share of the top score.
fn modest(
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
        |found: &&Found| (found.score - aim).abs() + BLANK_WORTH * found.blank_count() as i32;
    let nearest = plays.iter().min_by_key(|found| (cost(found), Reverse(found.tile_count())));
    play_or_start_afresh(view, nearest)
}

/// `found`, or else an exchange of the whole rack, or else a pass.
pub fn play_or_start_afresh(view: &View, found: Option<&Found>) -> Move {
    match found {
        Some(found) => Move::Play(found.play()),
        None if view.may_exchange() => Move::Exchange(view.rack()),
        None => Move::Pass,
    }
}

/// The move with the most points now and to come.
pub fn strongest(view: &View, lexicon: &Lexicon, values: &LeaveValues) -> Move {
    let rack = view.rack();
    let outlook = Outlook::new(values, &view.board, &rack, view.bag);
    let mut best = None;
    each_play(lexicon, &view.board, &rack, |found| outlook.keep_better(&mut best, found));
    match outlook.best_exchange(&rack).filter(|_| view.may_exchange()) {
        Some((tiles, worth)) if best.is_none_or(|best| outlook.equity(&best) < worth) => {
            Move::Exchange(tiles)
        }
        _ => play_or_start_afresh(view, best.as_ref()),
    }
}

/// What each choice of tiles to keep from one rack is worth, by the bits of those kept.
pub(super) struct Outlook(Vec<f32>);

impl Outlook {
    pub fn new(values: &LeaveValues, board: &Board, rack: &Tiles, bag: usize) -> Self {
        if bag > 0 {
            return Self(values.of_each_choice(rack));
        }
        // With the bag empty, tiles count against whoever holds them and for whoever goes out.
        let (set, others) = (board.set(), board.unplayed().without(rack));
        let worth = |kept| match kept {
            0 => 2.0 * set.worth(&others) as f32,
            _ => -2.0 * set.worth(&chosen(rack, kept)) as f32 - ANOTHER_TURN,
        };
        Self((0..1 << rack.len().min(RACK)).map(worth).collect())
    }

    /// A play's score plus the worth of the tiles that it keeps.
    pub fn equity(&self, found: &Found) -> f32 {
        found.score as f32 + self.0[usize::from(found.kept)]
    }

    pub fn keep_better(&self, best: &mut Option<Found>, found: Found) {
        if best.is_none_or(|best| self.equity(&best) < self.equity(&found)) {
            *best = Some(found);
        }
    }

    /// The tiles that are best thrown back, and the worth of the rest.
    fn best_exchange(&self, rack: &Tiles) -> Option<(Tiles, f32)> {
        let (_, fewer_than_all) = self.0.split_last()?;
        let (kept, &worth) = fewer_than_all.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1))?;
        Some((chosen(rack, !kept), worth))
    }
}

fn chosen(rack: &Tiles, bits: usize) -> Tiles {
    rack.iter()
        .enumerate()
        .filter(|(slot, _)| bits >> slot & 1 == 1)
        .map(|(_, tile)| tile)
        .collect()
}
