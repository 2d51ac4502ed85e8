//! The peg picker, which builds a row with no request and no script.
//!
//! Each hole is a group of radio buttons, and nests the holes to its right. The stylesheet shows
//! the peg that is checked, and only the palette of the leftmost empty hole. A peg is the label of
//! its hole's "empty" button, so a tap removes it. A hole that has not been touched counts as
//! empty, or as the last row's peg once `again` is ticked.

use maud::{Markup, html};

use super::rows::peg_class;
use super::wording::{colour_name, letters};
use crate::games::codebreaker::{Code, CodeError, Colour, Letters, Setup};
use crate::web::http::{Fields, PageContext};
use crate::web::ui::entered_moves::EnteredMoves;
use crate::web::ui::parts::hidden;
use crate::wording::{Language, t};

const EMPTIED: &str = "-";

pub struct Picker<'a> {
    pub ctx: &'a PageContext,
    pub setup: Setup,
    /// The player's last guess, to start from.
    pub last: Option<Code>,
    /// The fields of a refused form, to show them again.
    pub typed: &'a Fields,
    pub takes_focus: bool,
}

/// The row that was tapped, hole by hole.
fn tapped(setup: Setup, last: Option<Code>, fields: &Fields) -> Vec<Option<Colour>> {
    let last = last.filter(|_| fields.get("again").is_some());
    let peg = |hole: usize| match fields.filled(&format!("peg{}", hole + 1)) {
        Some(value) => value.chars().next().and_then(Colour::from_digit),
        None => last.and_then(|last| last.pegs().get(hole).copied()),
    };
    (0..setup.pegs()).map(peg).collect()
}

/// The letters of the language that a form was drawn in.
pub fn letters_of(fields: &Fields) -> Letters {
    letters(
        fields
            .get("letters")
            .or(fields.get("lang"))
            .and_then(Language::from_tag)
            .unwrap_or_default(),
    )
}

/// What was typed, unless it is left over from a refusal and pegs have been tapped since.
fn typed<'a>(fields: &'a Fields, tapped: &[Option<Colour>]) -> Option<&'a str> {
    let has_pegs = tapped.iter().any(Option::is_some);
    fields.filled("move").filter(|&typed| !has_pegs || fields.filled("refused") != Some(typed))
}

/// The guess in a form, typed or else tapped.
pub fn read(setup: Setup, last: Option<Code>, fields: &Fields) -> Result<Code, CodeError> {
    let row = tapped(setup, last, fields);
    match typed(fields, &row) {
        Some(typed) => setup.read(typed, letters_of(fields)),
        None => setup.code(&row.into_iter().flatten().collect::<Vec<_>>()),
    }
}

pub fn entered_moves(setup: Setup, last: Option<Code>, fields: &Fields) -> EnteredMoves {
    let row = tapped(setup, last, fields);
    let letters = letters_of(fields);
    let typed = typed(fields, &row).and_then(|typed| setup.read(typed, letters).ok());
    let shown = setup.code(&row.into_iter().flatten().collect::<Vec<_>>()).ok();
    let [typed, shown] = [typed, shown].map(|code| code.map(|code| letters.spell(code)));
    EnteredMoves { is_by_keyboard: typed.is_some(), typed, shown }
}

/// Whether a form holds any guess at all, whole or not.
pub fn is_filled(setup: Setup, fields: &Fields) -> bool {
    fields.filled("move").is_some() || tapped(setup, None, fields).iter().any(Option::is_some)
}

impl Picker<'_> {
    /// The holes and the palette, then `buttons`, then the other ways to fill the row.
    pub fn draw(&self, buttons: Markup) -> Markup {
        let ctx = self.ctx;
        let letters = letters(ctx.language);
        let example: String = self
            .setup
            .palette()
            .cycle()
            .take(self.setup.pegs())
            .map(|colour| letters.of(colour))
            .collect();
        // Only the input that counted is restored, so that a form never comes back with two guesses
        // in it.
        let mut row = tapped(self.setup, self.last, self.typed);
        let typed = typed(self.typed, &row);
        if typed.is_some() {
            row.fill(None);
        }
        html! {
            div.picker {
                @if let Some(typed) = typed { (hidden("refused", typed)) }
                @if self.last.is_some() { input #again .unseen type="checkbox" name="again"; }
                div.holes { (self.hole(0, &row, letters)) }
                (buttons)
                div.extras {
                    input #typed name="move" value=[typed] autofocus[self.takes_focus]
                        aria-label=(t!(ctx, "code-type-label"))
                        placeholder=(t!(ctx, "code-type-example", example = example))
                        autocapitalize="characters" autocorrect="off" spellcheck="false"
                        enterkeyhint="go";
                    @if self.last.is_some() {
                        label.button.small.again for="again" { (t!(ctx, "code-from-last-row")) }
                    }
                }
            }
        }
    }

    fn hole(&self, index: usize, row: &[Option<Colour>], letters: Letters) -> Markup {
        let ctx = self.ctx;
        let number = index + 1;
        let Some(&chosen) = row.get(index) else { return self.palette(letters, None) };
        let name = format!("peg{number}");
        let empty = format!("p{number}");
        let place = t!(ctx, "code-hole", number = number);
        let spoken = |what: &str| format!("{place} {what}");
        let peg = |colour: Colour| {
            html! {
                label class=(peg_class(colour)) for=(empty) aria-hidden="true" {
                    (letters.of(colour))
                }
            }
        };
        html! {
            div.hole {
                @if let Some(&colour) = self.last.as_ref().and_then(|last| last.pegs().get(index)) {
                    input.untouched type="radio" name=(name) value="" checked[chosen.is_none()]
                        aria-label=(spoken(&t!(ctx, "code-hole-untouched")));
                    (peg(colour))
                }
                @for colour in self.setup.palette() {
                    input id={ (empty) "c" (colour.digit()) } type="radio" name=(name)
                        value=(colour.digit())
                        checked[chosen == Some(colour)]
                        aria-label=(spoken(colour_name(ctx.language, colour)));
                    (peg(colour))
                }
                input.emptied id=(empty) type="radio" name=(name) value=(EMPTIED)
                    checked[chosen.is_none() && self.last.is_none()]
                    aria-label=(spoken(&t!(ctx, "code-hole-empty")));
                span.socket {}
                (self.palette(letters, Some(&empty)))
                (self.hole(index + 1, row, letters))
            }
        }
    }

    /// The colours for one hole, or for none once the row is full.
    fn palette(&self, letters: Letters, hole: Option<&str>) -> Markup {
        html! {
            div.palette.full[hole.is_none()].many[self.setup.colours() > 6] aria-hidden="true" {
                @for colour in self.setup.palette() {
                    @match hole {
                        Some(hole) => {
                            label class=(peg_class(colour)) for={ (hole) "c" (colour.digit()) } {
                                (letters.of(colour))
                            }
                        }
                        None => { span class=(peg_class(colour)) {} }
                    }
                }
            }
        }
    }
}
