//! What the two scores of a game mean, where a tournament's host writes them down.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

/// How a game between two is scored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// 1 for the winner, and 0 for the loser. There are no draws.
    WinOrLoss,
    /// The tries that each needed, of which the fewer win. 0 is for someone who did not succeed.
    FewestTries { most: i32 },
    /// The more points win. The margin is the spread, which breaks ties in the standings.
    Points {
        /// A score outside these is more likely a slip of the finger.
        usual: RangeInclusive<i32>,
        /// The spread of a bye, and the least of a game that was forfeited.
        forfeit_spread: i32,
    },
}

impl Scoring {
    /// The scores that one player can have.
    pub fn possible(&self) -> RangeInclusive<i32> {
        match self {
            Self::WinOrLoss => 0..=1,
            Self::FewestTries { most } => 0..=*most,
            Self::Points { .. } => -999..=9_999,
        }
    }

    pub fn is_usual(&self, score: i32) -> bool {
        match self {
            Self::Points { usual, .. } => usual.contains(&score),
            _ => self.possible().contains(&score),
        }
    }

    /// Whether the first score is the better, or `None` if no game ends with these two.
    pub fn compare(&self, [first, second]: [i32; 2]) -> Option<Ordering> {
        if !self.possible().contains(&first) || !self.possible().contains(&second) {
            return None;
        }
        let worth = |tries: i32| if tries == 0 { i32::MIN } else { -tries };
        match self {
            Self::WinOrLoss => (first != second).then(|| first.cmp(&second)),
            Self::FewestTries { .. } => Some(worth(first).cmp(&worth(second))),
            Self::Points { .. } => Some(first.cmp(&second)),
        }
    }

    /// The score to write down for a player, from their [`Game::scores`](super::Game::scores).
    pub fn score(&self, games_score: i32, has_won: bool) -> i32 {
        match self {
            Self::WinOrLoss => has_won.into(),
            Self::FewestTries { .. } if !has_won => 0,
            Self::FewestTries { .. } | Self::Points { .. } => games_score,
        }
    }

    /// The spread of a bye, in a game that counts spread.
    pub fn forfeit_spread(&self) -> Option<i32> {
        match self {
            Self::Points { forfeit_spread, .. } => Some(*forfeit_spread),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fewer_tries_win_and_none_is_a_failure() {
        let scoring = Scoring::FewestTries { most: 10 };
        let results =
            [[4, 6], [10, 0], [0, 1], [5, 5], [0, 0], [11, 3]].map(|s| scoring.compare(s));
        let [win, draw, loss] = [Ordering::Greater, Ordering::Equal, Ordering::Less].map(Some);
        assert_eq!(results, [win, win, loss, draw, draw, None]);
    }

    #[test]
    fn a_game_that_is_won_or_lost_has_no_draw() {
        let results = [[1, 0], [1, 1], [0, 0], [2, 0]].map(|two| Scoring::WinOrLoss.compare(two));
        assert_eq!(results, [Some(Ordering::Greater), None, None, None]);
    }
}
