//! Contests with no HTTP.

mod dailies;
mod groups;
mod tournaments;
