//! Hex: Red joins top to bottom and Blue joins left to right, in the open or in the dark.

mod bits;
mod board;
mod cell;
mod house_rules;
mod position;
mod record;
pub mod review;
pub mod robot;
mod rules;
pub mod sgf;
mod view;

pub use board::Board;
pub use cell::{BadCell, Cell, Colour, Size};
pub use house_rules::{HouseRules, Variant};
pub use position::{Illegal, Move, Ply, Position, Start};
pub use record::{Ending, Record};
pub use rules::Hex;
pub use view::{Eyes, Seen, Sight, View};

#[cfg(test)]
mod tests;
