//! The solver's card that shows how two guesses of the reader's choice split the possible codes.

use maud::{Markup, html};

use super::wording::explain_code;
use super::{partitions, picker};
use crate::games::codebreaker::{Code, Knowledge, Partition};
use crate::web::http::{Fields, PageContext};
use crate::web::ui::parts::{hidden, notice};
use crate::wording::t;

/// The field that names a guess to draw. It can come twice.
pub const FIELD: &str = "split";
const MOST: usize = 2;

/// The guesses that the address asks to have compared.
pub struct Comparison {
    typed: Vec<String>,
    /// Those that could be read.
    pub guesses: Vec<Code>,
    pub error: Option<String>,
}

impl Comparison {
    pub fn read(ctx: &PageContext, known: &Knowledge, query: &Fields) -> Self {
        let filled = query.all(FIELD).filter(|text| !text.trim().is_empty());
        let typed: Vec<String> = filled.take(MOST).map(Into::into).collect();
        let read = || typed.iter().map(|text| known.setup.read(text, picker::letters_of(query)));
        let guesses = read().flatten().collect();
        let error = read().find_map(Result::err);
        let error = error.map(|error| explain_code(ctx.language, known.setup, error));
        Self { typed, guesses, error }
    }

    /// The chart of `partitions`, and the form that sends two guesses to `action` with `fields`.
    pub fn card(
        &self,
        ctx: &PageContext,
        partitions: &[Partition],
        action: &str,
        fields: &[(String, String)],
    ) -> Markup {
        let value = |index: usize| {
            let drawn = || partitions.get(index).map(|partition| partition.guess.to_string());
            self.typed.get(index).cloned().or_else(drawn)
        };
        html! {
            details.card open[!self.typed.is_empty()] {
                summary #split { (t!(ctx, "split-title")) }
                @if let Some(error) = &self.error { (notice(error)) }
                @if !partitions.is_empty() { (partitions::chart(ctx, partitions)) }
                p.hint { (t!(ctx, "split-hint")) }
                form action=(action) autocomplete="off" {
                    @for (name, value) in fields { (hidden(name, value)) }
                    (hidden("letters", ctx.language.tag()))
                    div.pair {
                        @for index in 0..MOST {
                            label.field {
                                span { (t!(ctx, "split-guess", number = (index + 1))) }
                                input name=(FIELD) value=[value(index)] maxlength="30"
                                    autocapitalize="characters" spellcheck="false";
                            }
                        }
                    }
                    button { (t!(ctx, "split-compare")) }
                }
            }
        }
    }
}
