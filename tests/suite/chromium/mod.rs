//! Games played in a real Chromium, and a few in WebKit.

mod admin;
mod boards;
mod codebreaker;
mod contests;
mod double_taps;
mod groups;
mod hex;
mod home;
mod hot_seat;
mod in_view;
mod lobby;
mod players;
mod puzzles;
mod taps;
mod webkit;
mod words;
