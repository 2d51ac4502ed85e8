//! Entering any word on a board, with no rack to take it from: for a position and for a score
//! sheet. The square is tapped or typed, and so are the letters.

use maud::{Markup, html};

use super::picture::{self, TileStyle};
use super::tray;
use crate::games::words::{Board, Direction, Square, Tile, WrittenPlay};
use crate::web::http::{Fields, PageContext};
use crate::wording::t;

/// The field of the buttons that each add a letter.
const LETTER: &str = "letter";

pub struct LetterEntry<'a> {
    ctx: &'a PageContext,
    board: &'a Board,
    /// What was sent, with any letter that was tapped added to the word, or else to the rack.
    pub typed: Fields,
}

impl<'a> LetterEntry<'a> {
    pub fn new(ctx: &'a PageContext, board: &'a Board, sent: &Fields) -> Self {
        let has_square = sent.parsed::<Square>("square").is_some();
        let field = if has_square { "word" } else { "rack" };
        let longer =
            sent.filled(LETTER).map(|it| [sent.get(field).unwrap_or_default(), it].concat());
        let typed = longer.map_or(sent.clone(), |text| sent.clone().with(field, &text));
        Self { ctx, board, typed }
    }

    /// Whether the form was sent by one of the letters.
    pub fn is_draft(&self) -> bool {
        self.typed.get(LETTER).is_some()
    }

    /// The word with its place, if it has both. In a word that has capitals after its first letter,
    /// a small letter is a blank.
    pub fn written(&self) -> Option<WrittenPlay> {
        let at_square = |word: &str| {
            let square = self.typed.parsed("square")?;
            let is_down = self.typed.get("direction") == Some("down");
            let direction = if is_down { Direction::Down } else { Direction::Across };
            Some(WrittenPlay { square, direction, word: word.into() })
        };
        let text = self.typed.filled("word")?;
        let mut written = text.parse::<WrittenPlay>().ok().or_else(|| at_square(text))?;
        if !written.word.chars().skip(1).any(char::is_uppercase) {
            written.word = written.word.to_uppercase();
        }
        Some(written)
    }

    /// The board, with the draft on it and its squares to tap.
    pub fn board(&self) -> Markup {
        let Self { ctx, board, ref typed } = *self;
        let written = self.written();
        let draft = written.iter().flat_map(|written| {
            let tiles = written.word.chars().map(|letter| board.set().played(letter));
            written.square.onward(written.direction).zip(tiles)
        });
        let draft = draft.filter_map(|(square, tile)| Some((square, tile?)));
        let layers = html! {
            (picture::layer(picture::tiles(board.set(), draft, TileStyle::Offered)))
            div { (tray::picker(ctx, typed)) }
            div { (tray::cleared_picker(ctx, typed)) }
        };
        picture::board(ctx, board, None, layers)
    }

    /// The inputs for the word and the rack, with `button` beside the word. It is the form's first,
    /// so Enter presses it.
    pub fn inputs(&self, button: Markup, rack_label: &str) -> Markup {
        let Self { ctx, board, ref typed } = *self;
        let input = |name: &str, label: &str, most: usize| {
            html! {
                label.field {
                    span { (label) }
                    input name=(name) value=[typed.get(name)] maxlength=(most)
                        autocapitalize="characters" autocorrect="off" spellcheck="false";
                }
            }
        };
        let letters = board.set().blank_letters().map(Tile::letter).chain([Tile::BLANK.symbol()]);
        html! {
            div.inline { (input("word", &t!(ctx, "words-entry-word"), 40)) (button) }
            (input("rack", rack_label, 14))
            details open[self.is_draft()] {
                summary { (t!(ctx, "words-entry-by-taps")) }
                div.words-letters {
                    @for letter in letters { button name=(LETTER) value=(letter) { (letter) } }
                }
                p.hint { (t!(ctx, "words-entry-taps-hint")) }
            }
        }
    }
}
