//! The result that a player shares: each row's answer, without the guesses.

use std::fmt;
use std::str::FromStr;

use super::{Answer, Board, HouseRules};

/// The answers of one game. In a link it is each row's black and white pegs, like `10-21-40`, and
/// then `c` if it is consistent.
#[derive(Debug, PartialEq, Eq)]
pub struct ResultGrid {
    pub answers: Vec<Answer>,
    /// Whether every guess could have been the code, by the rows before it.
    pub is_consistent: bool,
}

/// The text is not the grid of a game under the default rules.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a result grid is each row's black and white pegs, like 10-21-40")]
pub struct ParseGridError;

impl ResultGrid {
    /// The answers on `board`.
    pub fn of(board: &Board) -> Self {
        let rows: Vec<_> = board.turns.iter().map(|turn| turn.row).collect();
        let fits = |index: usize| {
            rows[..index].iter().all(|row| rows[index].guess.answer(row.guess) == row.answer)
        };
        Self {
            answers: rows.iter().map(|row| row.answer).collect(),
            is_consistent: !rows.is_empty() && (0..rows.len()).all(fits),
        }
    }

    /// The guesses used out of those allowed: `4/10`, or `X/10` for a loss. A star marks a
    /// consistent game.
    pub fn score(&self, rules: &HouseRules) -> String {
        let star = if self.is_consistent { "*" } else { "" };
        match self.answers.last() {
            Some(last) if usize::from(last.black) == rules.setup.pegs() => {
                format!("{}/{}{star}", self.answers.len(), rules.guesses)
            }
            _ => format!("X/{}{star}", rules.guesses),
        }
    }
}

impl fmt::Display for ResultGrid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rows: Vec<_> =
            self.answers.iter().map(|answer| format!("{}{}", answer.black, answer.white)).collect();
        write!(out, "{}{}", rows.join("-"), if self.is_consistent { "c" } else { "" })
    }
}

impl FromStr for ResultGrid {
    type Err = ParseGridError;

    /// Reads a grid of the daily code, which is played under the default rules.
    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let rules = HouseRules::default();
        let answer = |row: &str| {
            let digits: u8 = row.parse().ok()?;
            let answer = Answer { black: digits / 10, white: digits % 10 };
            (usize::from(answer.black + answer.white) <= rules.setup.pegs()).then_some(answer)
        };
        let rows = text.strip_suffix('c');
        let answers: Option<Vec<_>> = rows.unwrap_or(text).split('-').map(answer).collect();
        let answers = answers.filter(|answers| answers.len() <= usize::from(rules.guesses));
        answers.map(|answers| Self { answers, is_consistent: rows.is_some() }).ok_or(ParseGridError)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Author, Code, Row, Turn};
    use super::*;
    use crate::games::Seat;

    #[test]
    fn only_a_game_in_which_every_guess_could_have_been_the_code_gets_a_star() {
        let code = |digits: &str| Code::try_from(digits.to_owned()).unwrap();
        let grid = |guesses: [&str; 3]| {
            let turn = |guess| Turn {
                row: Row { guess, answer: code("5134").answer(guess) },
                author: Author::Player,
                last_allowed: false,
            };
            ResultGrid::of(&Board { seat: Seat::FIRST, turns: guesses.map(code).map(turn).into() })
        };
        let [fitting, probing] = [["1123", "1534", "5134"], ["1123", "6666", "5134"]].map(grid);
        let scores = [&fitting, &probing].map(|grid| grid.score(&HouseRules::default()));
        assert_eq!(scores, ["3/10*", "3/10"]);
        assert_eq!(fitting.to_string().parse(), Ok(fitting));
        assert_eq!(probing.to_string(), "11-00-40");
    }
}
