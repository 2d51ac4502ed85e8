//! Reads a list of moves as people write it: plain or numbered, on one line or many, under a title.

use crate::games::Forfeit;
use crate::games::hex::sgf::quoted;
use crate::games::hex::{
    Cell, Colour, Ending, Move, MoveError, Position, Size, Start, Transcript, Variant,
};

/// Why a list of moves is refused. Text quoted from it is cut short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveListError {
    #[error("move {0}: {1:?} is not a cell, swap, pass or resign")]
    NotAMove(usize, String),
    #[error("the number {found} stands where {expected} should")]
    Misnumbered { expected: usize, found: usize },
    #[error("{0} is not a square board of 3 to 19 cells a side")]
    InvalidSize(String),
    /// A cell is off a board whose size was only assumed.
    #[error("move {0}: {1}; for another board, start the list with its size, such as 13x13")]
    NeedsSize(usize, MoveError),
    #[error("move {0}: {1}")]
    IllegalMove(usize, MoveError),
}

enum Token {
    Number(usize),
    Size(Result<Size, MoveListError>),
    Variant(Variant),
    /// Whose move comes next.
    Label(Colour),
    Action(Action),
    Unknown(String),
}

#[derive(Clone, Copy)]
enum Action {
    Move(Move),
    SwapSides,
    Pass,
    Resign,
}

/// Returns `None` if there is no move in `text`. `size` and `variant` hold unless it names others.
pub fn read(text: &str, size: Size, variant: Variant) -> Result<Option<Transcript>, MoveListError> {
    let mut tokens = Vec::new();
    let mut has_moves = false;
    for line in text.split(['\n', '\r']) {
        let mut words = tokenize(line);
        let is_comment = line.trim_start().starts_with('#');
        has_moves |= !is_comment && words.iter().any(|word| matches!(word, Token::Action(_)));
        if is_comment || !has_moves && is_title(&words) {
            words.retain(|word| matches!(word, Token::Size(_)));
        }
        tokens.append(&mut words);
    }
    let Some(first_move) = tokens.iter().position(|token| matches!(token, Token::Action(_))) else {
        return Ok(None);
    };
    let mut named_size = None;
    let mut named_variant = None;
    for token in &tokens[..first_move] {
        match token {
            Token::Size(size) => named_size = Some(size.clone()?),
            Token::Variant(variant) => named_variant = named_variant.or(Some(*variant)),
            _ => {}
        }
    }
    let start = Start::new(named_size.unwrap_or(size), named_variant.unwrap_or(variant), true);
    match play(start, tokens) {
        Err(MoveListError::IllegalMove(number, why @ MoveError::OffBoard { .. }))
            if named_size.is_none() =>
        {
            Err(MoveListError::NeedsSize(number, why))
        }
        played => played.map(Some),
    }
}

/// Whether a line before the first move is a title. One that could be a mistyped move is not.
fn is_title(words: &[Token]) -> bool {
    match words {
        [Token::Unknown(word)] | [Token::Number(1) | Token::Label(_), Token::Unknown(word), ..] => {
            !word.contains(|symbol: char| symbol.is_ascii_digit())
        }
        _ => words.iter().any(|word| matches!(word, Token::Unknown(_))),
    }
}

fn play(start: Start, tokens: Vec<Token>) -> Result<Transcript, MoveListError> {
    let mut position = Position::new(start);
    let mut ending = None;
    let mut last_number = 0;
    let mut label = None;
    // The label of the first move, which tells what the list calls the colour that begins.
    let mut first_label = None;
    for token in tokens {
        let number = position.plies().len() + 1;
        let is_heading = number == 1;
        match token {
            // A number may count moves or pairs of them, and a pair's may be repeated.
            Token::Number(found) if found == last_number || found == last_number + 1 => {
                last_number = found;
            }
            Token::Number(found) => {
                return Err(MoveListError::Misnumbered { expected: last_number + 1, found });
            }
            Token::Size(_) | Token::Variant(_) if is_heading => {}
            Token::Size(size) => {
                let side = size?.get();
                return Err(MoveListError::NotAMove(number, format!("{side}x{side}")));
            }
            Token::Variant(variant) => {
                return Err(MoveListError::NotAMove(number, variant.key().into()));
            }
            Token::Unknown(word) => return Err(MoveListError::NotAMove(number, word)),
            Token::Label(colour) => label = Some(colour),
            Token::Action(action) => {
                if is_heading {
                    first_label = label;
                }
                let is_in_turn = label.take().zip(first_label).is_none_or(|(label, first)| {
                    (label == first) == (position.mover() == Colour::Red)
                });
                let taken = match action {
                    _ if ending.is_some() => Err(MoveError::Over),
                    _ if !is_in_turn => Err(MoveError::OutOfTurn),
                    Action::Move(attempt) => position.play(attempt),
                    Action::SwapSides => position.swap_sides(),
                    Action::Pass => position.pass(),
                    Action::Resign => {
                        let winner = position.mover().other();
                        ending = Some(Ending::Forfeited { winner, why: Forfeit::Resigned });
                        Ok(())
                    }
                };
                taken.map_err(|why| MoveListError::IllegalMove(number, why))?;
            }
        }
    }
    Ok(Transcript::new(&position, ending).with_swap_as_shown())
}

fn tokenize(line: &str) -> Vec<Token> {
    let line = line.to_lowercase().replace('×', "x");
    let words = line.split(|symbol: char| !symbol.is_alphanumeric());
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    let mut tokens = Vec::new();
    while let Some(word) = words.next() {
        let token = match word {
            "hex" | "move" | "moves" | "board" => continue,
            "swap" => match words.next_if(|&kind| kind == "sides" || kind == "pieces") {
                Some("sides") => Token::Action(Action::SwapSides),
                _ => Token::Action(Action::Move(Move::Swap)),
            },
            "pass" => Token::Action(Action::Pass),
            "resign" | "resigns" | "resigned" => Token::Action(Action::Resign),
            "red" | "black" | "b" => Token::Label(Colour::Red),
            "blue" | "white" | "w" => Token::Label(Colour::Blue),
            "size" | "boardsize" => match words.next_if(|side| is_number(side)) {
                Some(side) => size(side, side),
                None => continue,
            },
            _ if is_number(word) && words.next_if_eq(&"x").is_some() => {
                size(word, words.next().unwrap_or_default())
            }
            _ => match cells(word) {
                Some(cells) => {
                    let tries = cells.into_iter().map(Move::Try).map(Action::Move);
                    tokens.extend(tries.map(Token::Action));
                    continue;
                }
                None => other_word(word),
            },
        };
        tokens.push(token);
    }
    tokens
}

fn other_word(word: &str) -> Token {
    let sides =
        word.split_once('x').filter(|(columns, rows)| is_number(columns) && is_number(rows));
    if let Some((columns, rows)) = sides {
        return size(columns, rows);
    }
    let number = word.parse().ok().map(Token::Number);
    number.or(word.parse().ok().map(Token::Variant)).unwrap_or_else(|| Token::Unknown(quoted(word)))
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn size(columns: &str, rows: &str) -> Token {
    let size = columns.parse().ok().filter(|_| columns == rows);
    Token::Size(
        size.ok_or_else(|| MoveListError::InvalidSize(quoted(&format!("{columns}x{rows}")))),
    )
}

/// The cells of a word such as `c3` or `c3d2b4`.
fn cells(word: &str) -> Option<Vec<Cell>> {
    let cells = word.as_bytes().chunk_by(|_, next| next.is_ascii_digit());
    cells.map(|cell| str::from_utf8(cell).ok()?.parse().ok()).collect()
}
