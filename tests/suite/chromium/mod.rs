//! Games played in a real Chromium.

mod codebreaker;
mod hex;
mod players;
mod words;
