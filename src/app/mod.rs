//! What the site does, with no HTTP in it.

pub mod jobs;
pub mod tables;
