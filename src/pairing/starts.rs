//! Which of two players moves first: what chess calls colour allocation.

use std::cmp::Ordering;

/// The longest run of starts, or of second moves, and the most that one may outnumber the other.
const LIMIT: usize = 2;

/// How badly a game suits its players' earlier starts. The worst fault comes first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct StartCost {
    /// How many of the two go past [`LIMIT`].
    pub past_limit: u64,
    /// The surplus of those who get more of what they have had more of.
    pub imbalance: u64,
    /// How many of the two get what they had in their last game.
    pub unchanged: u64,
}

impl StartCost {
    /// With the better choice of who starts.
    pub fn least(one: &[bool], other: &[bool]) -> Self {
        Self::new(one, other).min(Self::new(other, one))
    }

    fn new(first: &[bool], second: &[bool]) -> Self {
        let mut cost = Self::default();
        for (earlier, starts) in [(first, true), (second, false)] {
            let alike = earlier.iter().filter(|&&started| started == starts).count();
            let surplus = alike.saturating_sub(earlier.len() - alike);
            let run = earlier.iter().rev().take_while(|&&started| started == starts).count();
            cost.past_limit += u64::from(surplus.max(run) >= LIMIT);
            cost.imbalance += surplus as u64;
            cost.unchanged += u64::from(run > 0);
        }
        cost
    }
}

/// Whether the `higher` in the standings starts against the `lower`, on a `board` counted from 0.
pub fn higher_starts(higher: &[bool], lower: &[bool], board: usize) -> bool {
    match StartCost::new(higher, lower).cmp(&StartCost::new(lower, higher)) {
        Ordering::Less => true,
        Ordering::Greater => false,
        Ordering::Equal => {
            // The two swap what they had when they last differed. Failing that the higher
            // alternates, and in a first round the boards do.
            let differed = higher.iter().rev().zip(lower.iter().rev()).find(|(a, b)| a != b);
            let started = differed.map(|(started, _)| started).or(higher.last());
            started.map_or(board.is_multiple_of(2), |started| !started)
        }
    }
}
