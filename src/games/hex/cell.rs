//! The two colours, the sizes of board, and cells as people write them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    /// Moves first, and joins top to bottom.
    Red,
    /// Joins left to right.
    Blue,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }

    /// The colour's place in [`Colour::BOTH`].
    pub fn index(self) -> usize {
        self as usize
    }

    /// The colour's name in scripts and stylesheets.
    pub fn key(self) -> &'static str {
        ["red", "blue"][self.index()]
    }
}

/// The number of cells along each side of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Size(u8);

/// The size is outside [`Size::RANGE`].
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has {} to {} cells a side", Size::RANGE.start(), Size::RANGE.end())]
pub struct SizeError;

impl Size {
    pub const RANGE: RangeInclusive<u8> = 3..=19;
    /// What a table starts with.
    pub const DEFAULT: Self = Self(7);
    /// What SGF and GTP assume unless they are told otherwise.
    pub const STANDARD: Self = Self(11);

    pub fn get(self) -> u8 {
        self.0
    }

    /// Whether `cell` is on the board.
    pub fn holds(self, cell: Cell) -> bool {
        cell.column < self.0 && cell.row < self.0
    }

    /// The cells of one row, from the left.
    pub fn row(self, row: u8) -> impl Iterator<Item = Cell> {
        (0..self.0).map(move |column| Cell { column, row })
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.0).flat_map(move |row| self.row(row))
    }

    /// The twin of a cell on this board: where it lies once the board is turned half round.
    pub fn turned(self, cell: Cell) -> Cell {
        Cell { column: self.0 - 1 - cell.column, row: self.0 - 1 - cell.row }
    }

    /// The bottom right corner.
    pub fn last_cell(self) -> Cell {
        Cell { column: self.0 - 1, row: self.0 - 1 }
    }
}

impl TryFrom<u8> for Size {
    type Error = SizeError;

    fn try_from(side: u8) -> Result<Self, SizeError> {
        Self::RANGE.contains(&side).then_some(Self(side)).ok_or(SizeError)
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> Self {
        size.0
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        text.trim().parse::<u8>().map_err(|_| SizeError)?.try_into()
    }
}

/// A column and a row, counted from 0 at the top left. It may lie off a given board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cell {
    pub(super) column: u8,
    pub(super) row: u8,
}

/// The text is not a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell is a column letter and a row number, such as c3")]
pub struct ParseCellError;

impl Cell {
    pub fn column(self) -> u8 {
        self.column
    }

    pub fn row(self) -> u8 {
        self.row
    }

    /// The column's letter.
    pub fn letter(self) -> char {
        char::from(b'a' + self.column)
    }

    /// How many steps from neighbour to neighbour lead to `other`.
    pub fn distance(self, other: Self) -> u8 {
        let diagonal = (self.column + self.row).abs_diff(other.column + other.row);
        diagonal.max(self.column.abs_diff(other.column)).max(self.row.abs_diff(other.row))
    }

    /// The cell's image in the long diagonal.
    pub fn mirrored(self) -> Self {
        Self { column: self.row, row: self.column }
    }
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, ParseCellError> {
        let mut chars = text.trim().chars();
        let letter = chars.next().filter(char::is_ascii_alphabetic).ok_or(ParseCellError)?;
        let digits = chars.as_str().trim_start();
        let number = digits.parse::<u8>().ok().filter(|_| !digits.starts_with('+'));
        let row = number.and_then(|number| number.checked_sub(1)).ok_or(ParseCellError)?;
        Ok(Self { column: letter.to_ascii_lowercase() as u8 - b'a', row })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.letter(), self.row + 1)
    }
}

impl TryFrom<String> for Cell {
    type Error = ParseCellError;

    fn try_from(text: String) -> Result<Self, ParseCellError> {
        text.parse()
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}
