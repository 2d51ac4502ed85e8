//! The pages that belong to no one game or table.

pub mod about;
pub mod account;
pub mod admin;
pub mod alerts;
pub mod contests;
pub mod course;
pub mod download;
pub mod drills;
mod exercise;
mod game_lists;
pub mod groups;
pub mod holiday;
pub mod home;
pub mod inbox;
pub mod learn;
pub mod lobby;
pub mod privacy;
pub mod profiles;
pub mod record;
pub mod report;
pub mod review;
pub mod start;
mod start_forms;
pub mod your_games;
