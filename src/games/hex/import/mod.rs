//! Reads a game in whatever form it was saved or pasted: SGF, a link or a list of moves.

mod move_list;

use super::line::{Line, ParseLineError};
use super::sgf::{self, File, FormatError, ReadError};
use super::{Size, Variant, link};

pub use move_list::MoveListError;

/// Why some text is not a game of Hex.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Sgf(#[from] ReadError),
    #[error(transparent)]
    Link(#[from] ParseLineError),
    #[error(transparent)]
    MoveList(#[from] MoveListError),
    #[error("this looks like a game of chess, not of Hex")]
    Chess,
    #[error("this looks like a game of Words, not of Hex")]
    Words,
    #[error("only a link to HexWorld or to the study board is read; save this game as SGF")]
    OtherLink,
    #[error("this is not SGF, a link or a list of moves such as c3 swap d2")]
    NoGame,
}

/// The games that some text holds, of which there is at least one, or why it holds none.
pub type Games = Result<Vec<Result<File, ImportError>>, ImportError>;

/// Reads each game in `bytes`. A list of moves that does not say otherwise is open Hex on 11×11.
pub fn read_all(bytes: &[u8]) -> Games {
    read_all_as(bytes, Size::STANDARD, Variant::Open)
}

/// Like [`read_all`], with the size and the variant to assume for a list, and the variant for a
/// link, that names none.
pub fn read_all_as(bytes: &[u8], size: Size, variant: Variant) -> Games {
    let text = sgf::decode(bytes)?;
    let links = || link::find_all(&text).take(sgf::MAX_GAMES);
    match sgf::read_text(&text) {
        Err(ReadError { cause: FormatError::NotSgf, .. }) => {}
        // With no property in it, a `(;` beside a link is a wink.
        _ if !text.contains('[') && links().next().is_some() => {}
        games => return Ok(games?.into_iter().enumerate().map(within_limit).collect()),
    }
    let links: Vec<_> = links().collect();
    if !links.is_empty() {
        let game = |link| Ok(Line::of_link(link, variant)?.into_file());
        return Ok(links.iter().map(game).collect());
    }
    if let Some(other_game) = other_game(&text) {
        return Err(other_game);
    }
    match move_list::read(&text, size, variant) {
        Ok(Some(transcript)) => Ok(vec![Ok(File::of(transcript))]),
        _ if text.contains("://") || text.contains("www.") => Err(ImportError::OtherLink),
        Ok(None) => Err(ImportError::NoGame),
        Err(error) => Err(error.into()),
    }
}

fn within_limit(
    (index, (line, game)): (usize, (usize, Result<File, ReadError>)),
) -> Result<File, ImportError> {
    match index {
        sgf::MAX_GAMES => Err(ReadError { line, cause: FormatError::TooManyGames }.into()),
        _ => Ok(game?),
    }
}

/// Tells the records of chess (PGN) and of Words (GCG and CGP), whose squares could pass for cells.
fn other_game(text: &str) -> Option<ImportError> {
    let is_chess_move = |word: &str| match word.as_bytes() {
        [b'K' | b'Q' | b'N', b'a'..=b'h', b'1'..=b'8'] => true,
        [b'a'..=b'h' | b'K' | b'Q' | b'R' | b'B' | b'N', b'x', b'a'..=b'h', b'1'..=b'8'] => true,
        _ => word == "O-O",
    };
    let is_of_words = |line: &str| {
        let is_gcg_move = line.starts_with('>') && line.contains(": ") && line.contains(" +");
        let is_cgp = line.split(' ').next().is_some_and(|board| board.matches('/').count() == 14);
        line.starts_with("#player1 ") || is_gcg_move || is_cgp
    };
    if text.lines().map(str::trim).any(is_of_words) {
        return Some(ImportError::Words);
    }
    let mut words = text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '-');
    (text.contains("[Event \"") || words.any(is_chess_move)).then_some(ImportError::Chess)
}

#[cfg(test)]
mod tests;
