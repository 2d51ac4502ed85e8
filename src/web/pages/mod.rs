//! The pages that belong to no one game or table.

pub mod about;
mod lines;
pub mod record;
pub mod review;
pub mod start;
pub mod your_games;
