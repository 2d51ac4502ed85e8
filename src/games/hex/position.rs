//! The referee: every stone of a game, and what an attempt on them comes to.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{BadCell, Board, Cell, Colour, Eyes, Seen, Sight, Size, Variant};

/// How a game begins. Only a file or a GTP session starts with stones, or with Blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Start {
    pub variant: Variant,
    pub swap: bool,
    pub board: Board,
    pub mover: Colour,
}

impl Start {
    pub fn new(size: Size, variant: Variant, swap: bool) -> Self {
        let swap = swap && !variant.is_dark();
        Self { variant, swap, board: Board::empty(size), mover: Colour::Red }
    }
}

/// What a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Try(Cell),
    Swap,
}

/// What a move came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ply {
    Stone(Cell),
    Hit(Cell),
    Swap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("it is the other player's turn")]
    OutOfTurn,
    #[error("the game is already over")]
    Over,
    #[error(transparent)]
    BadCell(#[from] BadCell),
    #[error("{cell} is off the board, which ends at {last}")]
    OffBoard { cell: Cell, last: Cell },
    /// The player already knows of a stone there.
    #[error("{0} is taken")]
    Taken(Cell),
    #[error("this game has no swap")]
    NoSwap,
    #[error("a swap can only answer the first stone")]
    LateSwap,
}

impl Ply {
    /// The move that came to this.
    pub fn attempt(self) -> Move {
        match self {
            Self::Stone(cell) | Self::Hit(cell) => Move::Try(cell),
            Self::Swap => Move::Swap,
        }
    }
}

impl FromStr for Move {
    type Err = BadCell;

    fn from_str(text: &str) -> Result<Self, BadCell> {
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
    all: Sight,
    plies: Vec<Ply>,
    /// The stones that each colour knows of.
    known: [Board; 2],
    joined: Option<Colour>,
}

impl Position {
    pub fn new(start: Start) -> Self {
        let joined = start.board.joined();
        Self { all: Sight::new(start), plies: Vec::new(), known: [start.board; 2], joined }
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

    /// What `attempt` by the player to move would come to.
    pub fn judge(&self, attempt: Move) -> Result<Ply, Illegal> {
        if self.joined.is_some() {
            return Err(Illegal::Over);
        }
        let Move::Try(cell) = attempt else {
            return self.all.check(attempt).map(|()| Ply::Swap);
        };
        let is_hidden =
            self.start().variant.is_dark() && self.known[self.mover().index()].at(cell).is_none();
        match self.all.check(attempt) {
            Err(Illegal::Taken(_)) if is_hidden => Ok(Ply::Hit(cell)),
            checked => checked.map(|()| Ply::Stone(cell)),
        }
    }

    /// Plays a ply that [`Position::judge`] gave.
    pub fn apply(&mut self, ply: Ply) {
        let mover = self.mover();
        self.all.push(Seen::Ply(ply));
        self.plies.push(ply);
        if let Ply::Stone(cell) | Ply::Hit(cell) = ply {
            self.known[mover.index()].set(cell, self.all.board().at(cell));
        }
        self.joined = self.all.board().joined();
    }

    pub fn sight(&self, eyes: Eyes) -> Sight {
        Sight::through(eyes, self.start(), &self.plies)
    }
}
