//! One property of an SGF node, and what it means on a Hex board.

use super::{FormatError, ReadError, quoted};
use crate::games::Forfeit;
use crate::games::hex::{Cell, Colour};

/// One value of a property. A property with several values gives several of these.
pub struct Property {
    pub line: usize,
    /// The number of its node in the game, which is 0 for the root.
    pub node: usize,
    pub name: String,
    pub value: String,
}

impl Property {
    pub fn error(&self, cause: FormatError) -> ReadError {
        ReadError { line: self.line, cause }
    }

    /// The colour that moves, if this property is a move.
    pub fn mover(&self) -> Option<Colour> {
        match self.name.as_str() {
            "B" | "HB" => Some(Colour::Red),
            "W" | "HW" => Some(Colour::Blue),
            _ => None,
        }
    }

    pub fn is_swap(&self) -> bool {
        self.mover().is_some() && self.value.to_ascii_lowercase().starts_with("swap")
    }

    /// Why its player gives up, if this property says that they do.
    pub fn forfeit(&self) -> Option<Forfeit> {
        match self.value.to_ascii_lowercase().as_str() {
            "resign" => Some(Forfeit::Resigned),
            "forfeit" => Some(Forfeit::Removed),
            _ => None,
        }
    }

    /// The stone that this sets up, or `Some(None)` if it clears a cell.
    pub fn setting(&self) -> Option<Option<Colour>> {
        match self.name.as_str() {
            "AB" => Some(Some(Colour::Red)),
            "AW" => Some(Some(Colour::Blue)),
            "AE" => Some(None),
            _ => None,
        }
    }

    pub fn is_on_the_board(&self) -> bool {
        self.mover().is_some() || self.setting().is_some()
    }

    pub fn in_letters(&self) -> Option<Cell> {
        let [column @ b'a'..=b'z', row @ b'a'..=b'z'] = *self.value.as_bytes() else { return None };
        Some(Cell { column: column - b'a', row: row - b'a' })
    }

    /// The value as `a13`, or as Little Golem's `am`.
    pub fn cell(&self) -> Result<Cell, FormatError> {
        self.in_letters()
            .or(self.value.parse().ok())
            .ok_or_else(|| FormatError::InvalidCell(quoted(&self.value)))
    }
}

/// The colour that a value such as `B` or `white` names.
pub fn colour(text: &str) -> Option<Colour> {
    match text.to_ascii_lowercase().as_str() {
        "b" | "black" => Some(Colour::Red),
        "w" | "white" => Some(Colour::Blue),
        _ => None,
    }
}
