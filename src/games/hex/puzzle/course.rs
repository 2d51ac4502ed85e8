//! The positions of the course. Their answers come from [`Analysis`](super::Analysis), as a
//! drill's do.

use super::Question;
use crate::games::hex::{Board, Cell, Colour, Size};

/// A lesson of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Edges,
    Blocking,
    Bridges,
    SavingBridges,
    Ladders,
    Templates,
    Swap,
    Hits,
    Dark,
}

impl Lesson {
    /// In the order of the course.
    pub const ALL: [Self; 9] = [
        Self::Edges,
        Self::Blocking,
        Self::Bridges,
        Self::SavingBridges,
        Self::Ladders,
        Self::Templates,
        Self::Swap,
        Self::Hits,
        Self::Dark,
    ];

    /// The lesson's name in its address.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Edges => "edges",
            Self::Blocking => "blocking",
            Self::Bridges => "bridges",
            Self::SavingBridges => "saving-bridges",
            Self::Ladders => "ladders",
            Self::Templates => "templates",
            Self::Swap => "swap",
            Self::Hits => "hits",
            Self::Dark => "dark",
        }
    }

    pub fn question(self) -> Question {
        match self {
            Self::Edges => open(4, "c1 a3 c2 d3 b4 c3"),
            Self::Blocking => open(4, "d1 a4 d2 b4 c3"),
            Self::Bridges => open(5, "d1 b2 b5 d3"),
            Self::SavingBridges => open(5, "d1 a3 d2 b3 c4 e3 c5 c3"),
            Self::Ladders => open(6, "b1 e3 b2 d4 b3 c4 f5 a5 b4 a6 b5 b6"),
            Self::Templates => open(6, "d1 b4 d2 e4 d3 e5 d4 c6"),
            Self::Swap => open(5, "c3").with_swap(),
            Self::Hits => dark(4, "c1 c2 b4", "a3 d3"),
            Self::Dark => dark(5, "d1 d2 c4 d4", "b3 e3 b4"),
        }
    }

    /// The cells that the lesson's text points at.
    pub fn marked(self) -> Vec<Cell> {
        cells(if self == Self::Templates { "c4 b5 c5 d5 a6 b6 d6" } else { "" })
    }
}

fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().filter_map(|cell| cell.parse().ok()).collect()
}

fn empty_board(side: u8) -> Board {
    Board::empty(side.try_into().unwrap_or(Size::DEFAULT))
}

/// The position after `moves`.
fn open(side: u8, moves: &str) -> Question {
    let moves = cells(moves);
    let mut board = empty_board(side);
    let mut mover = Colour::Red;
    for &cell in &moves {
        board.set(cell, Some(mover));
        mover = mover.other();
    }
    Question::new(&board, mover, 0, moves.last().copied())
}

/// Red is to move. Blue has as many stones, of which those that are not `found` are hidden.
fn dark(side: u8, red: &str, found: &str) -> Question {
    let [red, found] = [red, found].map(cells);
    let mut board = empty_board(side);
    red.iter().for_each(|&cell| board.set(cell, Some(Colour::Red)));
    found.iter().for_each(|&cell| board.set(cell, Some(Colour::Blue)));
    Question::new(&board, Colour::Red, red.len() - found.len(), None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hex::puzzle::Analysis;
    use crate::games::hex::puzzle::tests::finish;

    #[test]
    fn the_solver_proves_the_answers_that_the_lessons_teach_and_no_others() {
        for lesson in Lesson::ALL {
            let taught = match lesson {
                Lesson::Edges => "b3",
                Lesson::Blocking => "c4",
                Lesson::Bridges | Lesson::Swap => "c3",
                Lesson::SavingBridges => "d3",
                Lesson::Ladders => "c5",
                Lesson::Templates => "b5 d5 d6",
                Lesson::Hits => "b3 c3",
                Lesson::Dark => "c3 d3",
            };
            let puzzle = finish(Analysis::new(lesson.question())).unwrap();
            let mut right = puzzle.right_answers().to_vec();
            right.sort();
            assert_eq!((right, puzzle.is_proved()), (cells(taught), true), "{lesson:?}");
        }
    }
}
