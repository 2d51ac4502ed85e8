//! What is shown is what is sent. Without JavaScript, typing a move cannot clear the one that is
//! picked on the board, nor the other way round, so any board's form may hold two.

use maud::{Markup, html};

use super::parts::notice;
use crate::web::http::{Fields, PageContext};
use crate::wording::t;

/// The field of a button that is a move by itself.
pub const PRESSED: &str = "press";

/// The complete moves that a form holds, written out so that they can be compared.
#[derive(Default)]
pub struct EnteredMoves {
    pub typed: Option<String>,
    /// The move that is picked on the board.
    pub shown: Option<String>,
    pub is_by_keyboard: bool,
}

/// A form held two different moves, and neither was taken.
pub struct TwoMovesError([String; 2]);

impl EnteredMoves {
    /// The `fields` that these came from, with one move left in them. A pressed button wins, and a
    /// move on the board wins over text that is no move.
    pub fn reduce(self, fields: &Fields) -> Result<Fields, TwoMovesError> {
        if let Some(pressed) = fields.filled(PRESSED) {
            return Ok(fields.clone().without("refused").with("move", pressed));
        }
        match (self.shown, self.typed) {
            (Some(shown), Some(typed)) if shown != typed => Err(TwoMovesError([shown, typed])),
            (Some(_), None) => Ok(fields.clone().without("move")),
            _ => Ok(fields.clone()),
        }
    }
}

impl TwoMovesError {
    /// Asks which was meant. Each button sends its move as `field` of the form with the id `form`.
    pub fn question(&self, ctx: &PageContext, form: &str, field: &str) -> Markup {
        html! {
            (notice(&t!(ctx, "refusal-two-moves")))
            // Enter presses a form's first button, which must choose neither.
            button hidden type="submit" form=(form) {}
            div.pair tabindex="-1" autofocus {
                @for written in &self.0 {
                    button type="submit" form=(form) name=(field) value=(written) { (written) }
                }
            }
        }
    }
}
