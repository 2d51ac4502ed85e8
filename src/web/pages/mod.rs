//! The pages that belong to no one game or table.

pub mod about;
pub mod game_lists;
pub mod record;
pub mod review;
pub mod start;
pub mod upkeep;
