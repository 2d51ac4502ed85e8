//! The result of a set that a player shares: its score, and how near each answer came.

use std::fmt;
use std::str::FromStr;

use super::{Mark, Puzzle, View};

/// The most puzzles in a grid that is read from a link.
const MAX_SQUARES: usize = 10;

/// In a link it is the score and a digit for each square, like `87-22102`.
#[derive(Debug, PartialEq, Eq)]
pub struct Grid {
    pub score: u8,
    pub squares: Vec<Square>,
}

/// How near an answer came to the top one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Far,
    /// At least half of its points.
    Near,
    Top,
}

/// The text is not the grid of a daily set.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid is a score and a digit for each puzzle, like 87-22102")]
pub struct ParseGridError;

impl From<Mark> for Square {
    fn from(mark: Mark) -> Self {
        match mark {
            _ if mark.is_top() => Self::Top,
            Mark { points, top } if 2 * points >= top => Self::Near,
            _ => Self::Far,
        }
    }
}

impl Grid {
    /// A puzzle with no answer counts as far.
    pub fn of<P: Puzzle>(view: &View<P>) -> Self {
        let mut squares: Vec<Square> = view.marks.iter().map(|&mark| mark.into()).collect();
        squares.resize(view.count, Square::Far);
        Self { score: view.score.try_into().unwrap_or_default(), squares }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-", self.score)?;
        self.squares.iter().try_for_each(|&square| write!(out, "{}", square as u8))
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let square = |digit: char| {
            [Square::Far, Square::Near, Square::Top].get(digit.to_digit(10)? as usize).copied()
        };
        let read = || {
            let (score, digits) = text.split_once('-')?;
            let score = score.parse().ok().filter(|&score| score <= 100)?;
            let squares: Vec<_> = digits.chars().map(square).collect::<Option<_>>()?;
            (1..=MAX_SQUARES).contains(&squares.len()).then_some(Self { score, squares })
        };
        read().ok_or(ParseGridError)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_reads_back_and_other_text_is_none() {
        let marks = [(30, 30), (15, 30), (14, 30)].map(|(points, top)| Mark { points, top });
        let grid = Grid { score: 66, squares: marks.map(Square::from).into() };
        assert_eq!(grid.to_string(), "66-210");
        assert_eq!("66-210".parse(), Ok(grid));
        for text in ["", "66", "66-", "101-2", "66-3", "6-22222222222"] {
            assert_eq!(text.parse::<Grid>(), Err(ParseGridError), "{text}");
        }
    }
}
