//! SGF's syntax: from text to the properties along each branch of a game, in one pass.

use super::property::Property;
use super::{FormatError, MAX_DEPTH, MAX_GAMES, ReadError, other_game, quoted};

/// A path through a game's tree, which takes the first variation wherever the tree forks.
#[derive(Default)]
pub struct Branch {
    /// A node's set-up comes before its other properties, and its comment after them.
    pub properties: Vec<Property>,
    /// Each other variation: how many of the properties precede it, and the index of its branch.
    pub forks: Vec<(usize, usize)>,
}

/// A variation whose `)` is still to come.
struct OpenTree {
    branch: usize,
    /// How many properties the branch had where this tree's own variations began.
    fork: Option<usize>,
}

/// For each game, the line where it starts and its branches, the main one first. One game more than
/// [`MAX_GAMES`] ends the reading.
pub fn games(text: &str) -> Result<Vec<(usize, Vec<Branch>)>, ReadError> {
    let mut scanner = SgfScanner { rest: text, line: 1, node: 0 };
    let mut games = Vec::new();
    while games.len() <= MAX_GAMES && scanner.seek_game() {
        let line = scanner.line;
        let mut branches = vec![Branch::default()];
        if let Err(cause) = scanner.game(&mut branches) {
            // Another game may have a syntax of its own, as TwixT has.
            other_game::check(&branches[0].properties)?;
            return Err(ReadError { line: scanner.line, cause });
        }
        games.push((line, branches));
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
    /// The number of the node that is being read, from 0 in each game.
    node: usize,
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

    /// Reads the tree whose `(;` is next into `branches`, which holds an empty main branch.
    fn game(&mut self, branches: &mut Vec<Branch>) -> Result<(), FormatError> {
        self.next();
        self.skip_space();
        self.next();
        self.node = 0;
        let mut tree = OpenTree { branch: 0, fork: None };
        let mut outer = Vec::new();
        loop {
            // SGF has no nodes after a tree's variations, so any that stand there are passed over.
            let mut stray = Vec::new();
            let properties = &mut branches[tree.branch].properties;
            self.node(if tree.fork.is_none() { properties } else { &mut stray })?;
            match self.next().ok_or(FormatError::Unclosed(')'))? {
                ';' => self.node += 1,
                '(' if outer.len() + 1 == MAX_DEPTH => return Err(FormatError::TooDeep),
                '(' => {
                    let mut branch = tree.branch;
                    match tree.fork {
                        None => tree.fork = Some(branches[branch].properties.len()),
                        Some(fork) => {
                            branch = branches.len();
                            branches[tree.branch].forks.push((fork, branch));
                            branches.push(Branch::default());
                        }
                    }
                    outer.push(std::mem::replace(&mut tree, OpenTree { branch, fork: None }));
                }
                ')' => match outer.pop() {
                    Some(parent) => tree = parent,
                    None => return Ok(()),
                },
                other => return Err(FormatError::Unexpected(other.into())),
            }
        }
    }

    /// Adds the properties of one node to `kept`.
    fn node(&mut self, kept: &mut Vec<Property>) -> Result<(), FormatError> {
        let first = kept.len();
        self.skip_space();
        while self.rest.starts_with(|next: char| next.is_ascii_alphabetic()) {
            self.property(kept)?;
        }
        kept[first..].sort_by_key(|property| (property.setting().is_none(), property.name == "C"));
        Ok(())
    }

    fn property(&mut self, kept: &mut Vec<Property>) -> Result<(), FormatError> {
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
            let Some(value) = self.value(&name) else {
                self.line = line;
                return Err(FormatError::Unclosed(']'));
            };
            // An empty value is skipped, except in a move, where it is a pass.
            if !value.is_empty() || matches!(name.as_str(), "B" | "W") {
                kept.push(Property { line, node: self.node, name: name.clone(), value });
            }
            self.skip_space();
        }
        Ok(())
    }

    /// Reads a value up to its `]`. Little Golem leaves `]` unescaped in names, so there it ends
    /// the value only if SGF follows. Only a comment keeps its line breaks.
    fn value(&mut self, property: &str) -> Option<String> {
        let is_name = matches!(property, "PB" | "PW");
        let mut value = String::new();
        loop {
            let symbol = match self.next()? {
                '\r' if self.rest.starts_with('\n') => continue,
                '\n' | '\r' if property == "C" => {
                    value.push('\n');
                    continue;
                }
                '\\' if self.rest.starts_with("\r\n") => {
                    self.next();
                    self.next();
                    continue;
                }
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
