//! A drill: a position of open Hex in which the player to move has a proved win.

use std::fmt;
use std::str::FromStr;

use super::line::Line;
use super::robot::proven_win;
use super::{Cell, Colour, Ply, Position, Transcript, Variant};

/// A position to find the winning move in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill(Line);

/// The text is not a drill.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not the position of a drill")]
pub struct ParseDrillError;

/// Looks through a game of open Hex for drills, a ply at a time. For each colour it keeps the last
/// position in which that colour turned a proved win into a proved loss.
pub struct DrillFinder {
    pub game: Transcript,
    pub drills: [Option<Drill>; 2],
    position: Position,
    plies_done: usize,
    /// Whether the player to move has a proved win.
    is_winning: bool,
}

impl DrillFinder {
    /// Returns `None` for another variant.
    pub fn new(game: Transcript) -> Option<Self> {
        (game.start().variant == Variant::Open).then(|| Self {
            position: game.position(0),
            game,
            drills: [None, None],
            plies_done: 0,
            is_winning: false,
        })
    }

    /// Looks at the next ply. Returns `false` if there was none left.
    pub fn step(&mut self) -> bool {
        let Some(&ply) = self.game.plies().get(self.plies_done) else { return false };
        let mover = self.position.mover();
        let was_winning = self.is_winning;
        self.position.apply(ply);
        self.is_winning = self.position.winner().is_none()
            && proven_win(self.position.board(), self.position.mover()).is_some();
        if was_winning && self.is_winning && matches!(ply, Ply::Stone(_)) {
            let line = Line::of(&self.game, self.plies_done).truncated();
            self.drills[mover.index()] = Some(Drill(line));
        }
        self.plies_done += 1;
        true
    }
}

impl Drill {
    pub fn line(&self) -> &Line {
        &self.0
    }

    pub fn mover(&self) -> Colour {
        self.0.position().mover()
    }

    /// A winning move, or `None` if no win can be proved here.
    pub fn answer(&self) -> Option<Cell> {
        proven_win(self.0.position().board(), self.mover())
    }
}

/// Writes the drill's line in characters that need no escaping in a URL.
impl fmt::Display for Drill {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.to_string().replace(',', "_").replace(':', "-"))
    }
}

impl FromStr for Drill {
    type Err = ParseDrillError;

    fn from_str(text: &str) -> Result<Self, ParseDrillError> {
        let line = Line::parse(&text.replace('_', ",").replace('-', ":"), Variant::Open);
        let line = line.ok().filter(|line| line.position().winner().is_none());
        line.map(|line| Self(line.truncated())).ok_or(ParseDrillError)
    }
}
