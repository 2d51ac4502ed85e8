//! Codebreaker in chat.

mod discord;
mod stand_in;
mod terminal;
