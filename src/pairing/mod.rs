//! Who plays whom in a tournament: [`swiss()`] pairs one round from the results so far, and
//! [`round_robin()`] lays out all rounds beforehand. Both are pure and deterministic.
//!
//! # How a Swiss round is paired
//!
//! Every possible game, and every possible bye, has a cost on each of the criteria below. The round
//! is the perfect matching of least cost, in which no gain on a later criterion makes up for a loss
//! on an earlier one.
//!
//! 1. As few repeated meetings as possible, and those between players who have met least often.
//! 2. The bye goes to someone with the fewest byes, and among them with the lowest score.
//! 3. Nobody starts, or moves second, three times running or three times more than the reverse.
//! 4. Scores are close: the sum of the squared gaps is least.
//! 5. The bye spares those who have played fewer games, such as a latecomer, and whoever has had a
//!    bye is not also given a lower score to play.
//! 6. Starts are evened out, and then alternate.
//! 7. Among equal scores, the upper half by seeding meets the lower half, in order.
//!
//! In a small field the cheapest round can be a dead end. After three rounds of six players, those
//! who have not met may form two triangles, which cannot be paired. So a field of up to 32 searches
//! for the cheapest round that forces no repeat or second bye on the next four, and no breach of 3
//! on the next one. That round may be worse on anything from the bye's score on.
//!
//! This resembles FIDE's Dutch system, but is not it, and gives other pairings.

mod field;
mod lookahead;
mod matching;
mod round_robin;
mod starts;
mod swiss;
#[cfg(test)]
mod tests;

pub use round_robin::round_robin;
pub use swiss::swiss;

/// What pairing needs to know of a player. Players are known by their index in the slice, which is
/// in seeding order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub half_points: u32,
    /// An index for each game played. The caller leaves out those who are not in the slice.
    pub opponents: Vec<usize>,
    /// For each game played, in order: whether they moved first.
    pub starts: Vec<bool>,
    pub byes: u32,
}

/// The games of one round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// Who starts, and the other. The top board comes first.
    pub pairs: Vec<(usize, usize)>,
    pub bye: Option<usize>,
}
