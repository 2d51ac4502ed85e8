//! What one viewer may know of a game of Hex.

use std::fmt;
use std::str::FromStr;

use super::{BadCell, Board, Cell, Colour, Ending, HouseRules, Illegal, Move, Ply, Start};
use crate::games::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub rules: HouseRules,
    /// Red's seat and Blue's.
    pub seats: [Seat; 2],
    /// The viewer's colour. A spectator has none.
    pub own: Option<Colour>,
    pub sight: Sight,
    pub ending: Option<Ending>,
}

/// Whose knowledge of a game is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eyes {
    Of(Colour),
    Spectator,
    All,
}

/// One ply, as far as a viewer saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seen {
    Ply(Ply),
    /// A stone was placed somewhere.
    HiddenStone,
    /// Some stone was hit.
    HiddenHit,
}

/// A game as one viewer saw it: all that a robot is ever given.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sight {
    start: Start,
    history: Vec<(Colour, Seen)>,
    board: Board,
    mover: Colour,
}

/// Why a list of sightings is no game that the player to move could have seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSeen {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("only the dark variants have hits and hidden stones")]
    NothingHidden,
    #[error("it is the opponent's turn here, which is written - or x")]
    OpponentsTurn,
    #[error("it is your turn here, which is written like c3 or xc3")]
    OwnTurn,
    #[error("there is no hidden stone left to hit")]
    NothingToHit,
}

impl Sight {
    pub fn new(start: Start) -> Self {
        Self { start, history: Vec::new(), board: start.board, mover: start.mover }
    }

    /// What `eyes` saw of `plies`. This is the one filter between the stones and a viewer.
    pub(super) fn through(eyes: Eyes, start: Start, plies: &[Ply]) -> Self {
        let mut sight = Self::new(start);
        for &ply in plies {
            let sees =
                !start.variant.is_dark() || eyes == Eyes::All || eyes == Eyes::Of(sight.mover);
            sight.push(match ply {
                Ply::Stone(_) if !sees => Seen::HiddenStone,
                Ply::Hit(_) if !sees => Seen::HiddenHit,
                _ => Seen::Ply(ply),
            });
        }
        sight
    }

    /// The game that the player now to move describes, or the index of what cannot be, and why.
    pub fn described(start: Start, history: &[Seen]) -> Result<Self, (usize, BadSeen)> {
        let moves_first = matches!(history.first(), None | Some(Seen::Ply(_)));
        let own = if moves_first { start.mover } else { start.mover.other() };
        let mut sight = Self::new(start);
        for (index, &seen) in history.iter().enumerate() {
            sight.check_seen(own, seen).map_err(|why| (index, why))?;
            sight.push(seen);
            if sight.board.joined().is_some() {
                return Err((index, Illegal::Over.into()));
            }
        }
        let last = history.len().saturating_sub(1);
        let placed = sight.stones_of(own) + sight.stones_of(own.other());
        if placed >= start.board.size().cells().count() {
            return Err((last, Illegal::Over.into()));
        }
        if start.variant.is_dark() && sight.mover != own {
            return Err((last, Illegal::OutOfTurn.into()));
        }
        Ok(sight)
    }

    fn check_seen(&self, own: Colour, seen: Seen) -> Result<(), BadSeen> {
        let is_dark = self.start.variant.is_dark();
        let can_hit = self.hits_by(self.mover) < self.stones_of(self.mover.other());
        match seen {
            Seen::Ply(Ply::Swap) => Ok(self.check(Move::Swap)?),
            Seen::Ply(Ply::Pass) => Err(Illegal::BadCell(BadCell).into()),
            Seen::Ply(Ply::Hit(_)) | Seen::HiddenHit | Seen::HiddenStone if !is_dark => {
                Err(BadSeen::NothingHidden)
            }
            Seen::Ply(_) if is_dark && self.mover != own => Err(BadSeen::OpponentsTurn),
            Seen::HiddenHit | Seen::HiddenStone if self.mover == own => Err(BadSeen::OwnTurn),
            Seen::Ply(Ply::Hit(_)) | Seen::HiddenHit if !can_hit => Err(BadSeen::NothingToHit),
            Seen::Ply(Ply::Stone(cell) | Ply::Hit(cell)) => Ok(self.check(Move::Try(cell))?),
            Seen::HiddenHit | Seen::HiddenStone => Ok(()),
        }
    }

    pub(super) fn push(&mut self, seen: Seen) {
        let mover = self.mover;
        match seen {
            Seen::Ply(Ply::Stone(cell)) => self.board.set(cell, Some(mover)),
            Seen::Ply(Ply::Hit(cell)) => self.board.set(cell, Some(mover.other())),
            Seen::Ply(Ply::Swap) => self.board = self.board.swapped(),
            Seen::Ply(Ply::Pass) | Seen::HiddenStone | Seen::HiddenHit => {}
        }
        self.history.push((mover, seen));
        self.mover =
            if seen.is_hit() { self.start.variant.after_hit(mover) } else { mover.other() };
    }

    /// Whether `attempt` looks legal from here.
    pub fn check(&self, attempt: Move) -> Result<(), Illegal> {
        let size = self.board.size();
        match attempt {
            Move::Try(cell) if !size.holds(cell) => {
                Err(Illegal::OffBoard { cell, last: size.last_cell() })
            }
            Move::Try(cell) if self.board.at(cell).is_some() => Err(Illegal::Taken(cell)),
            Move::Swap if !self.start.swap => Err(Illegal::NoSwap),
            Move::Swap if self.history.len() != 1 || self.board.count() != 1 => {
                Err(Illegal::LateSwap)
            }
            _ => Ok(()),
        }
    }

    pub fn start(&self) -> Start {
        self.start
    }

    /// Every ply so far, with who made it.
    pub fn history(&self) -> &[(Colour, Seen)] {
        &self.history
    }

    /// The stones that the viewer knows of.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn mover(&self) -> Colour {
        self.mover
    }

    /// How many stones `colour` has on the board, hidden or not.
    pub fn stones_of(&self, colour: Colour) -> usize {
        let hidden = self.history.iter().filter(|&&ply| ply == (colour, Seen::HiddenStone));
        match hidden.count() {
            0 => self.board.stones(colour).count(),
            hidden => hidden,
        }
    }

    pub fn hits_by(&self, colour: Colour) -> usize {
        self.history.iter().filter(|(by, seen)| *by == colour && seen.is_hit()).count()
    }

    /// The stones that the viewer saw uncovered by a hit.
    pub fn found(&self) -> impl Iterator<Item = Cell> {
        self.history.iter().filter_map(|(_, seen)| match seen {
            Seen::Ply(Ply::Hit(cell)) => Some(*cell),
            _ => None,
        })
    }

    /// The cell of the latest ply that the viewer saw.
    pub fn last_cell(&self) -> Option<Cell> {
        self.history.iter().rev().find_map(|&(by, seen)| match seen {
            Seen::Ply(Ply::Stone(cell) | Ply::Hit(cell)) => Some(cell),
            Seen::Ply(Ply::Swap) => self.board.stones(by).next(),
            Seen::Ply(Ply::Pass) | Seen::HiddenStone | Seen::HiddenHit => None,
        })
    }
}

impl Seen {
    /// The ply, unless it was hidden.
    pub fn ply(self) -> Option<Ply> {
        match self {
            Self::Ply(ply) => Some(ply),
            Self::HiddenStone | Self::HiddenHit => None,
        }
    }

    pub fn is_hit(self) -> bool {
        matches!(self, Self::Ply(Ply::Hit(_)) | Self::HiddenHit)
    }
}

impl FromStr for Seen {
    type Err = BadCell;

    fn from_str(text: &str) -> Result<Self, BadCell> {
        let text = text.trim().to_ascii_lowercase();
        match (text.as_str(), text.strip_prefix('x').map(str::parse)) {
            ("-", _) => Ok(Self::HiddenStone),
            ("x", _) => Ok(Self::HiddenHit),
            ("swap", _) => Ok(Self::Ply(Ply::Swap)),
            (_, Some(Ok(cell))) => Ok(Self::Ply(Ply::Hit(cell))),
            _ => text.parse().map(|cell| Self::Ply(Ply::Stone(cell))),
        }
    }
}

impl fmt::Display for Ply {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stone(cell) => cell.fmt(out),
            Self::Hit(cell) => write!(out, "x{cell}"),
            Self::Swap => Move::Swap.fmt(out),
            Self::Pass => out.write_str("pass"),
        }
    }
}
