//! Shorthands for playing Codebreaker with inside knowledge.

use crate::support::Server;

pub fn secret(server: &Server, table: &str) -> String {
    server.deal(table)["secret"].as_str().unwrap().to_owned()
}

/// A code that is not `secret`, and repeats no colour.
pub fn miss(secret: &str) -> String {
    let colours = if secret.starts_with('1') { "213456" } else { "123456" };
    colours[..secret.len()].to_owned()
}

pub fn letters(digits: &str) -> String {
    digits.bytes().map(|digit| char::from(b"SRBGYPOCML"[usize::from(digit - b'0')])).collect()
}
