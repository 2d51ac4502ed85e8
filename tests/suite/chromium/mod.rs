//! Games played in a real Chromium, and a few in WebKit.

mod codebreaker;
mod hex;
mod players;
mod taps;
mod webkit;
mod words;
