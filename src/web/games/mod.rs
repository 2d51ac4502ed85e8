//! Each game's own pages.

mod codebreaker;
mod hex;
mod words;
