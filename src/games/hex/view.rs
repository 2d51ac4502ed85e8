//! What one viewer may know of a game of Hex.

use std::fmt;
use std::str::FromStr;

use super::{
    Board, Cell, Colour, Ending, HouseRules, Move, MoveError, ParseCellError, Ply, Size, Start,
    Transcript, Variant,
};
use crate::games::Seat;

/// What one viewer may know of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub rules: HouseRules,
    /// Red's seat and Blue's.
    pub seats: [Seat; 2],
    /// The viewer's colour. A spectator has none.
    pub own: Option<Colour>,
    pub observation: Observation,
    pub ending: Option<Ending>,
}

/// Whose knowledge of a game is meant: one player's, a spectator's, or everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perspective {
    Of(Colour),
    Spectator,
    All,
}

/// One ply, as far as a viewer saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ObservedPly {
    Ply(Ply),
    /// A stone was placed somewhere.
    HiddenStone,
    /// Some stone was hit.
    HiddenHit,
}

/// A game as one viewer saw it: all that a robot is ever given.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Observation {
    start: Start,
    history: Vec<(Colour, ObservedPly)>,
    board: Board,
    mover: Colour,
}

/// Why a described history is not one that the player to move could have seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HistoryError {
    #[error(transparent)]
    IllegalMove(#[from] MoveError),
    #[error("only the dark variants have hits and hidden stones")]
    NothingHidden,
    #[error("it is the opponent's turn here, which is written - or x")]
    OpponentsTurn,
    #[error("it is your turn here, which is written like c3 or xc3")]
    OwnTurn,
    #[error("there is no hidden stone left to hit")]
    NothingToHit,
}

/// Many games begin with the same so many stones.
const COMMON_STONES: usize = 2;

impl View {
    /// Whether `other` is this game's position or close to it, in any of the board's symmetries. It
    /// goes by the stones that the viewer sees, so in the dark `other` may have twice as many.
    pub fn resembles(&self, other: &Board) -> bool {
        let board = self.observation.board();
        let count = board.count();
        let most = if count <= COMMON_STONES { count } else { 2 * count } + COMMON_STONES;
        let is_close = |image: Board| {
            let shared = image.shared_with(other);
            shared > 0 && 4 * shared >= 3 * count
        };
        other.size() == board.size()
            && other.count() <= most
            && [*board, board.swapped()].into_iter().any(|it| is_close(it) || is_close(it.turned()))
    }

    /// Whether this is a game of `variant` on `size` in which the swap is yet to be taken or left.
    pub fn awaits_swap_choice(&self, size: Size, variant: Variant) -> bool {
        let start = self.observation.start();
        let is_early = start.swap && self.observation.history().len() < 2;
        is_early && (start.board.size(), start.variant) == (size, variant)
    }

    /// Whether `game` leads through a position that [`resembles`](Self::resembles) this one. While
    /// this one is a common opening, only the last position of `game` counts.
    pub fn is_played_in(&self, game: &Transcript) -> bool {
        let is_common = self.observation.board().count() <= COMMON_STONES;
        let counted = if is_common { 1 } else { usize::MAX };
        game.boards().iter().rev().take(counted).any(|board| self.resembles(board))
    }
}

impl Observation {
    pub fn new(start: Start) -> Self {
        Self { start, history: Vec::new(), board: start.board, mover: start.mover }
    }

    /// Filters `plies` for `perspective`. This is the only way from the hidden stones to a viewer.
    pub(super) fn through(perspective: Perspective, start: Start, plies: &[Ply]) -> Self {
        let mut observation = Self::new(start);
        for &ply in plies {
            let sees = !start.variant.is_dark()
                || perspective == Perspective::All
                || perspective == Perspective::Of(observation.mover);
            observation.push(match ply {
                Ply::Stone(_) if !sees => ObservedPly::HiddenStone,
                Ply::Hit(_) if !sees => ObservedPly::HiddenHit,
                _ => ObservedPly::Ply(ply),
            });
        }
        observation
    }

    /// Builds an observation from the history as the player to move saw it. An error holds the
    /// index of the impossible ply.
    pub fn from_history(
        start: Start,
        history: &[ObservedPly],
    ) -> Result<Self, (usize, HistoryError)> {
        let moves_first = matches!(history.first(), None | Some(ObservedPly::Ply(_)));
        let own = if moves_first { start.mover } else { start.mover.other() };
        let mut observation = Self::new(start);
        for (index, &seen) in history.iter().enumerate() {
            observation.check_seen(own, seen).map_err(|why| (index, why))?;
            observation.push(seen);
            if observation.board.joined().is_some() {
                return Err((index, MoveError::Over.into()));
            }
        }
        let last = history.len().saturating_sub(1);
        let placed = observation.stones_of(own) + observation.stones_of(own.other());
        if placed >= start.board.size().cells().count() {
            return Err((last, MoveError::Over.into()));
        }
        if start.variant.is_dark() && observation.mover != own {
            return Err((last, MoveError::OutOfTurn.into()));
        }
        Ok(observation)
    }

    fn check_seen(&self, own: Colour, seen: ObservedPly) -> Result<(), HistoryError> {
        let is_dark = self.start.variant.is_dark();
        let can_hit = self.hits_by(self.mover) < self.stones_of(self.mover.other());
        match seen {
            ObservedPly::Ply(Ply::Swap) => Ok(self.check(Move::Swap)?),
            ObservedPly::Ply(Ply::Pass) => Err(MoveError::InvalidCell(ParseCellError).into()),
            ObservedPly::Ply(Ply::Hit(_)) | ObservedPly::HiddenHit | ObservedPly::HiddenStone
                if !is_dark =>
            {
                Err(HistoryError::NothingHidden)
            }
            ObservedPly::Ply(_) if is_dark && self.mover != own => Err(HistoryError::OpponentsTurn),
            ObservedPly::HiddenHit | ObservedPly::HiddenStone if self.mover == own => {
                Err(HistoryError::OwnTurn)
            }
            ObservedPly::Ply(Ply::Hit(_)) | ObservedPly::HiddenHit if !can_hit => {
                Err(HistoryError::NothingToHit)
            }
            ObservedPly::Ply(Ply::Stone(cell) | Ply::Hit(cell)) => Ok(self.check(Move::Try(cell))?),
            ObservedPly::HiddenHit | ObservedPly::HiddenStone => Ok(()),
        }
    }

    pub(super) fn push(&mut self, seen: ObservedPly) {
        let mover = self.mover;
        match seen {
            ObservedPly::Ply(Ply::Stone(cell)) => self.board.set(cell, Some(mover)),
            ObservedPly::Ply(Ply::Hit(cell)) => self.board.set(cell, Some(mover.other())),
            ObservedPly::Ply(Ply::Swap) => self.board = self.board.swapped(),
            ObservedPly::Ply(Ply::Pass) | ObservedPly::HiddenStone | ObservedPly::HiddenHit => {}
        }
        self.history.push((mover, seen));
        self.mover =
            if seen.is_hit() { self.start.variant.after_hit(mover) } else { mover.other() };
    }

    /// Whether `attempt` looks legal from here.
    pub fn check(&self, attempt: Move) -> Result<(), MoveError> {
        match attempt {
            Move::Try(cell) if self.board.at(cell).is_some() => Err(MoveError::Taken(cell)),
            Move::Try(cell) => self.board.size().check(cell),
            Move::Swap if !self.start.swap => Err(MoveError::NoSwap),
            Move::Swap if self.history.len() != 1 || self.board.count() != 1 => {
                Err(MoveError::LateSwap)
            }
            Move::Swap => Ok(()),
        }
    }

    pub fn start(&self) -> Start {
        self.start
    }

    /// Every ply so far, with who made it.
    pub fn history(&self) -> &[(Colour, ObservedPly)] {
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
        let hidden = self.history.iter().filter(|&&ply| ply == (colour, ObservedPly::HiddenStone));
        match hidden.count() {
            0 => self.board.stones(colour).count(),
            hidden => hidden,
        }
    }

    /// How many hidden stones `colour` has hit.
    pub fn hits_by(&self, colour: Colour) -> usize {
        self.history.iter().filter(|(by, seen)| *by == colour && seen.is_hit()).count()
    }

    /// The stones that the viewer saw uncovered by a hit.
    pub fn found(&self) -> impl Iterator<Item = Cell> {
        self.history.iter().filter_map(|(_, seen)| match seen {
            ObservedPly::Ply(Ply::Hit(cell)) => Some(*cell),
            _ => None,
        })
    }

    /// The cell of the latest ply that the viewer saw.
    pub fn last_cell(&self) -> Option<Cell> {
        self.history.iter().rev().find_map(|&(by, seen)| match seen {
            ObservedPly::Ply(Ply::Stone(cell) | Ply::Hit(cell)) => Some(cell),
            ObservedPly::Ply(Ply::Swap) => self.board.stones(by).next(),
            ObservedPly::Ply(Ply::Pass) | ObservedPly::HiddenStone | ObservedPly::HiddenHit => None,
        })
    }
}

impl ObservedPly {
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

impl FromStr for ObservedPly {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, ParseCellError> {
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
