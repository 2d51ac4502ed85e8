//! Whole games of Codebreaker, and all that surrounds them, over HTTP.

mod bad_input;
pub mod codes;
mod courses;
mod dead_ends;
mod door;
mod drills;
mod help;
mod hot_seat;
mod house_rules;
mod inbox;
mod languages;
mod offered_games;
mod places;
mod players;
mod polls;
mod practice;
mod record;
mod review;
mod rooms;
mod seats;
mod shown;
mod sign_in;
mod solo;
mod spectators;
mod your_games;
