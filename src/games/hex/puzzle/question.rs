//! What the solver of a puzzle is shown.

use serde::{Deserialize, Serialize};

use crate::games::hex::{
    Board, Cell, Colour, Move, MoveError, Observation, ObservedPly, Perspective, Ply, Position,
    Size, Start, Variant,
};

/// A position as the player to move sees it, in a game that is not over.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Question {
    size: Size,
    /// Red's stones and Blue's, as far as they are seen.
    stones: [Vec<Cell>; 2],
    mover: Colour,
    #[serde(default)]
    hidden: usize,
    /// The opponent's latest stone, if it was seen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last: Option<Cell>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    may_swap: bool,
}

impl Question {
    /// `board` has the stones in sight, among them the opponent's `last`.
    pub(super) fn new(board: &Board, mover: Colour, hidden: usize, last: Option<Cell>) -> Self {
        let stones = Colour::BOTH.map(|colour| board.stones(colour).collect());
        Self { size: board.size(), stones, mover, hidden, last, may_swap: false }
    }

    /// The same position under the swap rule. Its one stone must be the opponent's last.
    pub(super) fn with_swap(self) -> Self {
        Self { may_swap: true, ..self }
    }

    /// What the player to move knows of `position`.
    pub fn of(position: &Position) -> Self {
        let mover = position.mover();
        let observation = position.observation(Perspective::Of(mover));
        let board = observation.board();
        let hidden = position.board().count() - board.count();
        let is_opponents = |&cell: &Cell| hidden == 0 && board.at(cell) == Some(mover.other());
        let last = observation.last_cell().filter(is_opponents);
        Self {
            may_swap: position.resolve(Move::Swap).is_ok(),
            ..Self::new(board, mover, hidden, last)
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mover(&self) -> Colour {
        self.mover
    }

    /// How many of the opponent's stones are hidden.
    pub fn hidden(&self) -> usize {
        self.hidden
    }

    /// Dark Hex if any stone is hidden, and otherwise open Hex.
    pub fn variant(&self) -> Variant {
        if self.hidden > 0 { Variant::Dark } else { Variant::Open }
    }

    /// If the solver may swap, the answer that does so: the cell of the first stone.
    pub fn swap(&self) -> Option<Cell> {
        self.last.filter(|_| self.may_swap)
    }

    /// The stones that the solver sees.
    pub fn board(&self) -> Board {
        let mut board = Board::empty(self.size);
        for (colour, cells) in Colour::BOTH.into_iter().zip(&self.stones) {
            cells.iter().for_each(|&cell| board.set(cell, Some(colour)));
        }
        board
    }

    /// The position, for drawing. Its history is the opponent's latest stone alone.
    pub fn observation(&self) -> Observation {
        let mut board = self.board();
        self.last.into_iter().for_each(|cell| board.set(cell, None));
        let mover = if self.last.is_some() { self.mover.other() } else { self.mover };
        let start = Start { variant: self.variant(), swap: self.may_swap, board, mover };
        let mut observation = Observation::new(start);
        self.last.into_iter().for_each(|cell| observation.push(ObservedPly::Ply(Ply::Stone(cell))));
        observation
    }

    /// The position after `answer`, where in the dark that placed a stone.
    pub fn after(&self, answer: Cell) -> Observation {
        let mut observation = self.observation();
        let ply = if self.swap() == Some(answer) { Ply::Swap } else { Ply::Stone(answer) };
        observation.push(ObservedPly::Ply(ply));
        observation
    }

    /// Whether `answer` is a move here.
    pub fn check(&self, answer: Cell) -> Result<(), MoveError> {
        if self.swap() == Some(answer) {
            return Ok(());
        }
        self.observation().check(Move::Try(answer))
    }

    /// The answer that stands for `attempt`.
    pub fn answer(&self, attempt: Move) -> Result<Cell, MoveError> {
        match attempt {
            Move::Try(cell) => self.check(cell).map(|()| cell),
            Move::Swap => self.swap().ok_or(MoveError::NoSwap),
        }
    }
}
