//! Reading a position that was pasted as CGP, and saying what is wrong with it.

use super::wording;
use crate::games::words::cgp::{self, CgpError};
use crate::games::words::{Position, TileSet};
use crate::web::http::PageContext;
use crate::wording::t;

/// The field that holds a position.
pub const FIELD: &str = "cgp";

/// A position that a game can come to, with tiles that the server has a list for.
pub fn read(ctx: &PageContext, line: &str) -> Result<Position, String> {
    let position = cgp::position(TileSet::default(), line).map_err(|error| explain(ctx, error))?;
    let set = position.board.set();
    match position.board.stray_tile() {
        Some(square) => Err(t!(ctx, "words-cgp-stray", square = square.to_string())),
        None if !ctx.library.word_lists.has(set) => Err(wording::no_list(ctx, set)),
        None => Ok(position),
    }
}

pub fn explain(ctx: &PageContext, error: CgpError) -> String {
    match error {
        CgpError::Rows(count) => t!(ctx, "words-cgp-rows", count = count),
        CgpError::RowLength(row) => t!(ctx, "words-cgp-row-length", row = row),
        CgpError::NoSuchLetter(letter) => t!(ctx, "words-cgp-letter", letter = letter.to_string()),
        CgpError::NoRack | CgpError::Over => t!(ctx, "words-cgp-no-rack"),
        CgpError::LongRack => t!(ctx, "words-cgp-long-rack"),
        CgpError::TooManyBlanks => t!(ctx, "words-cgp-too-many", tile = "?"),
        CgpError::TooManyOf(tile) => t!(ctx, "words-cgp-too-many", tile = tile.to_string()),
        CgpError::NoSuchTileSet(name)
        | CgpError::OtherLanguage(name)
        | CgpError::OtherRules(name) => {
            t!(ctx, "words-gcg-other-game", name = name)
        }
        CgpError::Players => t!(ctx, "words-cgp-players"),
        CgpError::NotANumber(typed) => t!(ctx, "results-no-number", typed = typed),
    }
}
