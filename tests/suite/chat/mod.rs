//! Codebreaker in chat.

mod discord;
mod stand_in;
mod terminal;

use crate::support::eventually;

/// Asks until the answer holds `words`: beside other tests, the engines may get too little time.
fn insist(words: &str, mut ask: impl FnMut() -> String) -> String {
    eventually(&format!("the bot says {words}"), || {
        Some(ask()).filter(|answer| answer.contains(words))
    })
}
