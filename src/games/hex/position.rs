//! The referee: a position with every stone, which resolves each attempted move.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{
    Board, Cell, Colour, Observation, ObservedPly, ParseCellError, Perspective, Size, Variant,
};

/// Enough for a pass beside each stone of the largest board.
pub const MAX_PLIES: usize = 800;

/// How a game begins. Only a file, a study or a GTP session starts with stones, or with Blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Start {
    pub variant: Variant,
    pub swap: bool,
    pub board: Board,
    pub mover: Colour,
}

impl Start {
    /// The empty board with Red to move. A dark variant ignores `swap`.
    pub fn new(size: Size, variant: Variant, swap: bool) -> Self {
        let swap = swap && !variant.is_dark();
        Self { variant, swap, board: Board::empty(size), mover: Colour::Red }
    }

    /// A start from the stones on `board`. There is a swap only if it has none.
    pub fn set_up(variant: Variant, swap: bool, board: Board, mover: Colour) -> Self {
        Self { board, mover, ..Self::new(board.size(), variant, swap && board.count() == 0) }
    }
}

/// A move as a player attempts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Try(Cell),
    Swap,
}

/// The result of a move: a try places a stone or hits a hidden one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ply {
    Stone(Cell),
    Hit(Cell),
    Swap,
    /// Passes occur only in files and on the study board.
    Pass,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("it is the other player's turn")]
    OutOfTurn,
    #[error("the game is already over")]
    Over,
    #[error(transparent)]
    InvalidCell(#[from] ParseCellError),
    #[error("{cell} is off the board, which ends at {last}")]
    OffBoard { cell: Cell, last: Cell },
    /// The player already knows of a stone there.
    #[error("{0} is taken")]
    Taken(Cell),
    #[error("this game has no swap")]
    NoSwap,
    #[error("a swap can only answer the first stone")]
    LateSwap,
    #[error("a dark game has no passes")]
    DarkPass,
    #[error("a game has at most {MAX_PLIES} moves, passes included")]
    TooLong,
}

impl Size {
    /// Refuses a cell that is off the board.
    pub fn check(self, cell: Cell) -> Result<(), MoveError> {
        let off_board = MoveError::OffBoard { cell, last: self.last_cell() };
        self.holds(cell).then_some(()).ok_or(off_board)
    }
}

impl Ply {
    /// The move that led to this ply. There is none for a pass.
    pub fn attempt(self) -> Option<Move> {
        match self {
            Self::Stone(cell) | Self::Hit(cell) => Some(Move::Try(cell)),
            Self::Swap => Some(Move::Swap),
            Self::Pass => None,
        }
    }
}

impl Move {
    /// Reads a move as the study board takes it, where `pass` is `None`.
    pub fn or_pass(word: &str) -> Result<Option<Self>, ParseCellError> {
        if word == Ply::Pass.to_string() { Ok(None) } else { word.parse().map(Some) }
    }
}

impl FromStr for Move {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, ParseCellError> {
        if text.trim().eq_ignore_ascii_case("swap") {
            return Ok(Self::Swap);
        }
        text.parse().map(Self::Try)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Try(cell) => cell.fmt(out),
            Self::Swap => out.write_str("swap"),
        }
    }
}

/// A game with nothing hidden. It has no `Debug`, so that no log can print it.
#[derive(Clone)]
pub struct Position {
    all: Observation,
    plies: Vec<Ply>,
    /// The stones that each colour knows of.
    known: [Board; 2],
    joined: Option<Colour>,
    swapped_sides: bool,
}

impl Position {
    pub fn new(start: Start) -> Self {
        let joined = start.board.joined();
        Self {
            all: Observation::new(start),
            plies: Vec::new(),
            known: [start.board; 2],
            joined,
            swapped_sides: false,
        }
    }

    pub fn start(&self) -> Start {
        self.all.start()
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    pub fn mover(&self) -> Colour {
        self.all.mover()
    }

    /// The winner, once a colour has joined its edges.
    pub fn winner(&self) -> Option<Colour> {
        self.joined.map(|joined| self.start().variant.winner(joined))
    }

    /// The ply that would result from `attempt` by the player to move.
    pub fn resolve(&self, attempt: Move) -> Result<Ply, MoveError> {
        if self.joined.is_some() {
            return Err(MoveError::Over);
        }
        let Move::Try(cell) = attempt else {
            self.all.check(attempt)?;
            return if self.swapped_sides { Err(MoveError::LateSwap) } else { Ok(Ply::Swap) };
        };
        let is_hidden =
            self.start().variant.is_dark() && self.known[self.mover().index()].at(cell).is_none();
        match self.all.check(attempt) {
            Err(MoveError::Taken(_)) if is_hidden => Ok(Ply::Hit(cell)),
            checked => checked.map(|()| Ply::Stone(cell)),
        }
    }

    /// Plays a ply that [`Position::resolve`] returned.
    pub fn apply(&mut self, ply: Ply) {
        let mover = self.mover();
        self.all.push(ObservedPly::Ply(ply));
        self.plies.push(ply);
        if let Ply::Stone(cell) | Ply::Hit(cell) = ply {
            self.known[mover.index()].set(cell, self.all.board().at(cell));
        }
        self.joined = self.all.board().joined();
    }

    /// Resolves `attempt` and applies it.
    pub fn play(&mut self, attempt: Move) -> Result<(), MoveError> {
        self.resolve(attempt).map(|ply| self.apply(ply))
    }

    /// Takes the swap by having the players change colours. That leaves the board and the colour to
    /// move as they are, so it is no ply.
    pub fn swap_sides(&mut self) -> Result<(), MoveError> {
        self.resolve(Move::Swap).map(|_| self.swapped_sides = true)
    }

    /// Whether the players changed colours after the first stone.
    pub fn swapped_sides(&self) -> bool {
        self.swapped_sides
    }

    /// The ply that a pass would be, which only an open game allows.
    pub fn resolve_pass(&self) -> Result<Ply, MoveError> {
        match self.start().variant.is_dark() {
            _ if self.joined.is_some() => Err(MoveError::Over),
            _ if self.plies.len() >= MAX_PLIES => Err(MoveError::TooLong),
            true => Err(MoveError::DarkPass),
            false => Ok(Ply::Pass),
        }
    }

    pub fn pass(&mut self) -> Result<(), MoveError> {
        self.resolve_pass().map(|ply| self.apply(ply))
    }

    /// Makes the other colour pass, unless it is already the turn of `colour`.
    pub fn give_turn_to(&mut self, colour: Colour) -> Result<(), MoveError> {
        if self.mover() == colour { Ok(()) } else { self.pass() }
    }

    pub fn board(&self) -> &Board {
        self.all.board()
    }

    /// What is visible from `perspective`.
    pub fn observation(&self, perspective: Perspective) -> Observation {
        Observation::through(perspective, self.start(), &self.plies)
    }
}
