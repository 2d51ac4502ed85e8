//! Static evaluation: a move's *equity* is its score plus the value of its leave, with no
//! look-ahead.

use super::generator::FoundPlay;
use super::rack::{CHOICES, sums};
use super::{Board, LeaveValues, Rack, Tiles};

/// What it costs, beyond the tiles' own points, not to go out once the bag is empty.
const ANOTHER_TURN: f32 = 10.0;

/// The value of each possible leave from one rack.
pub struct StaticEval([f32; CHOICES]);

impl StaticEval {
    pub fn new(values: &LeaveValues, board: &Board, rack: &Rack, bag: usize) -> Self {
        match bag {
            0 => {
                Self::at_the_end(rack, board.set().worth(&board.unplayed().without(&rack.tiles())))
            }
            _ => Self::drawing(values, rack),
        }
    }

    /// The evaluation while there are tiles to draw, by learned leave values.
    pub fn drawing(values: &LeaveValues, rack: &Rack) -> Self {
        Self(values.of_each_choice(rack))
    }

    /// With the bag empty, tiles count against whoever holds them and for whoever goes out.
    pub(super) fn at_the_end(rack: &Rack, others_worth: i32) -> Self {
        let mut worths = sums(rack.points()).map(|kept| -2.0 * kept as f32 - ANOTHER_TURN);
        worths[0] = 2.0 * others_worth as f32;
        Self(worths)
    }

    pub(super) fn of(&self, kept: u8) -> f32 {
        self.0[usize::from(kept) % CHOICES]
    }

    /// The value of keeping these `tiles` of `rack`.
    pub(super) fn of_leave(&self, rack: &Rack, tiles: &Tiles) -> f32 {
        let kept = rack.distinct_choices().find(|&kept| rack.only(kept).tiles() == *tiles);
        kept.map_or(0.0, |kept| self.of(kept))
    }

    /// A play's score plus the value of its leave.
    pub fn equity(&self, found: &FoundPlay) -> f32 {
        found.score as f32 + self.of(found.kept)
    }

    pub(super) fn keep_better(&self, best: &mut Option<FoundPlay>, found: FoundPlay) {
        if best.is_none_or(|best| self.equity(&best) < self.equity(&found)) {
            *best = Some(found);
        }
    }

    /// The tiles that are best kept in an exchange.
    pub(super) fn best_to_keep(&self, rack: &Rack) -> Option<u8> {
        (0..rack.all()).max_by(|&one, &other| self.of(one).total_cmp(&self.of(other)))
    }
}
