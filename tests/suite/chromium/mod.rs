//! Games played in a real Chromium.

mod codebreaker;
mod hex;
mod words;
