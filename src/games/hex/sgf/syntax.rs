//! SGF's syntax: from bytes to the properties along a game's main line, in one pass.

use super::{FormatError, MAX_BYTES, MAX_DEPTH, MAX_GAMES, ReadError, other_game, quoted};
use crate::games::text;

/// One value of a property. A property with several values gives several of these.
pub struct Property {
    pub line: usize,
    pub name: String,
    pub value: String,
}

/// For each game, the line where it starts and the properties of its main line, which takes the
/// first variation wherever the game branches. One game more than [`MAX_GAMES`] ends the reading.
pub fn main_lines(bytes: &[u8]) -> Result<Vec<(usize, Vec<Property>)>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError { line: 1, cause: FormatError::TooLarge });
    }
    let text = text::decode(bytes);
    let mut scanner = SgfScanner { rest: &text, line: 1 };
    let mut games = Vec::new();
    while games.len() <= MAX_GAMES && scanner.seek_game() {
        let line = scanner.line;
        let mut properties = Vec::new();
        if let Err(cause) = scanner.game(&mut properties) {
            // Another game may have a syntax of its own, as TwixT has.
            other_game::check(&properties)?;
            return Err(ReadError { line: scanner.line, cause });
        }
        games.push((line, properties));
    }
    if games.is_empty() {
        Err(ReadError { line: 1, cause: FormatError::NotSgf })
    } else {
        Ok(games)
    }
}

struct SgfScanner<'a> {
    rest: &'a str,
    line: usize,
}

impl SgfScanner<'_> {
    fn next(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let next = chars.next()?;
        self.rest = chars.as_str();
        self.line += usize::from(next == '\n' || next == '\r' && !self.rest.starts_with('\n'));
        Some(next)
    }

    fn skip_space(&mut self) {
        while self.rest.starts_with(char::is_whitespace) {
            self.next();
        }
    }

    /// Skips to the start of a game, past any text around it, as in a mail.
    fn seek_game(&mut self) -> bool {
        while !opens_tree(self.rest) {
            if self.next().is_none() {
                return false;
            }
        }
        true
    }

    fn game(&mut self, properties: &mut Vec<Property>) -> Result<(), FormatError> {
        let mut depth = 0;
        let mut is_main = true;
        loop {
            self.skip_space();
            if self.rest.starts_with(|next: char| next.is_ascii_alphabetic()) {
                self.property(is_main.then_some(&mut *properties))?;
                continue;
            }
            match self.next().ok_or(FormatError::Unclosed(')'))? {
                ';' => {}
                '(' if depth == MAX_DEPTH => return Err(FormatError::TooDeep),
                '(' => depth += 1,
                ')' if depth == 1 => return Ok(()),
                ')' => {
                    depth -= 1;
                    is_main = false;
                }
                other => return Err(FormatError::Unexpected(other.into())),
            }
        }
    }

    fn property(&mut self, mut kept: Option<&mut Vec<Property>>) -> Result<(), FormatError> {
        let end = self.rest.find(|next: char| !next.is_ascii_alphanumeric());
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        // Old files spell names out, as in AddBlack, and only the capitals count.
        let name: String = word.chars().filter(|c| !c.is_ascii_lowercase()).take(8).collect();
        self.rest = rest;
        self.skip_space();
        if name.is_empty() || !self.rest.starts_with('[') {
            return Err(FormatError::Unexpected(quoted(word)));
        }
        while self.rest.starts_with('[') {
            let line = self.line;
            self.next();
            let Some(value) = self.value(matches!(name.as_str(), "PB" | "PW")) else {
                self.line = line;
                return Err(FormatError::Unclosed(']'));
            };
            // An empty value is skipped, except in a move, where it is a pass.
            if let Some(kept) = &mut kept
                && (!value.is_empty() || matches!(name.as_str(), "B" | "W"))
            {
                kept.push(Property { line, name: name.clone(), value });
            }
            self.skip_space();
        }
        Ok(())
    }

    /// Reads a value up to its `]`. Little Golem leaves `]` unescaped in names, so there it ends
    /// the value only if SGF follows.
    fn value(&mut self, is_name: bool) -> Option<String> {
        let mut value = String::new();
        loop {
            let symbol = match self.next()? {
                '\\' => self.next().filter(|next| !matches!(next, '\n' | '\r')),
                ']' if !is_name || resumes_sgf(self.rest) => return Some(value.trim().to_owned()),
                other => Some(other),
            };
            value.extend(symbol.map(|symbol| if symbol.is_whitespace() { ' ' } else { symbol }));
        }
    }
}

fn opens_tree(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

fn resumes_sgf(text: &str) -> bool {
    let text = text.trim_start();
    let after_name = text.trim_start_matches(|next: char| next.is_ascii_uppercase());
    let starts_property = after_name.len() < text.len() && after_name.trim_start().starts_with('[');
    starts_property || text.is_empty() || text.starts_with([';', ')']) || opens_tree(text)
}
