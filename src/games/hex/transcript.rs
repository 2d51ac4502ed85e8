//! A whole game with nothing hidden: one that has ended, or one read from a file.

use super::{Board, Colour, Observation, Perspective, Ply, Position, Start, View};
use crate::games::Forfeit;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// A colour joined its edges.
    Joined {
        winner: Colour,
    },
    Forfeited {
        winner: Colour,
        why: Forfeit,
    },
    /// A file names the winner, but not how they won.
    Declared {
        winner: Colour,
    },
    /// A player ran out of time, or never moved, before both had moved.
    Cancelled,
    /// The game was stopped with no winner, after both had moved.
    CalledOff,
}

impl Ending {
    pub fn winner(self) -> Option<Colour> {
        match self {
            Self::Joined { winner }
            | Self::Forfeited { winner, .. }
            | Self::Declared { winner } => Some(winner),
            Self::Cancelled | Self::CalledOff => None,
        }
    }
}

/// A game's start, its plies and its ending.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Transcript {
    start: Start,
    plies: Vec<Ply>,
    swapped_sides: bool,
    ending: Option<Ending>,
}

impl Transcript {
    /// The game that led to `position`. A winning chain on the board overrides a `stated` ending.
    pub fn new(position: &Position, stated: Option<Ending>) -> Self {
        let ending = position.winner().map(|winner| Ending::Joined { winner }).or(stated);
        Self {
            start: position.start(),
            plies: position.plies().to_vec(),
            swapped_sides: position.swapped_sides(),
            ending,
        }
    }

    /// The game in `view`, if it is over and the view hides none of it.
    pub fn of(view: &View) -> Option<Self> {
        let plies =
            view.observation.history().iter().map(|(_, seen)| seen.ply()).collect::<Option<_>>()?;
        Some(Self {
            start: view.observation.start(),
            plies,
            swapped_sides: false,
            ending: Some(view.ending?),
        })
    }

    pub fn start(&self) -> Start {
        self.start
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// Whether the players changed colours after the first stone, which is no ply.
    pub fn swapped_sides(&self) -> bool {
        self.swapped_sides
    }

    /// The same game, with the swap rule only if a player made use of it. That is all that can be
    /// known of a game whose rules are not stated.
    pub fn with_swap_as_shown(mut self) -> Self {
        self.start.swap = self.swapped_sides || self.plies.contains(&Ply::Swap);
        self
    }

    /// The same game, with the `stated` ending if it has none.
    pub fn or_ending(self, stated: Option<Ending>) -> Self {
        Self { ending: self.ending.or(stated), ..self }
    }

    /// The board at the start, and after each ply.
    pub fn boards(&self) -> Vec<Board> {
        let mut position = Position::new(self.start);
        let after = |&ply| {
            position.apply(ply);
            *position.board()
        };
        std::iter::once(self.start.board).chain(self.plies.iter().map(after)).collect()
    }

    /// The same game on a board that is turned half round.
    pub fn turned(&self) -> Self {
        let size = self.start.board.size();
        let turn = |&ply| match ply {
            Ply::Stone(cell) => Ply::Stone(size.turned(cell)),
            Ply::Hit(cell) => Ply::Hit(size.turned(cell)),
            Ply::Swap | Ply::Pass => ply,
        };
        let start = Start { board: self.start.board.turned(), ..self.start };
        Self { start, plies: self.plies.iter().map(turn).collect(), ..*self }
    }

    /// `None` for a file that stops in the middle of a game.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The position after `plies` plies, or after all if there are fewer.
    pub fn position(&self, plies: usize) -> Position {
        let mut position = Position::new(self.start);
        for (index, &ply) in self.plies.iter().take(plies).enumerate() {
            position.apply(ply);
            if index == 0 && self.swapped_sides {
                position.swap_sides().expect("the swap was legal when it was recorded");
            }
        }
        position
    }

    /// What was visible from `perspective` after `plies` plies, or after all if there are fewer.
    pub fn observation(&self, perspective: Perspective, plies: usize) -> Observation {
        Observation::through(perspective, self.start, &self.plies[..plies.min(self.plies.len())])
    }
}
