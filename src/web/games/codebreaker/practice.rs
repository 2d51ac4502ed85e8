//! A board away from the table, on which one guess is tried: in a drill, or again in a review.

use maud::{Markup, html};

use super::picker::{self, Picker};
use super::rows;
use super::wording::explain_code;
use crate::games::Seat;
use crate::games::codebreaker::{Code, Setup, Turn};
use crate::web::http::{Fields, PageContext};
use crate::web::ui::entered_moves::PRESSED;
use crate::web::ui::parts::{hidden, notice};

const FORM: &str = "practice";

pub struct Practice<'a> {
    ctx: &'a PageContext,
    setup: Setup,
    turns: &'a [Turn],
    /// The guess that was sent, if it could be read.
    pub guess: Option<Code>,
    /// Why it could not, and what goes back into the form.
    refusal: Option<(Markup, &'a Fields)>,
}

impl<'a> Practice<'a> {
    /// The board after `turns`, with the form that was `sent` from it, if one was.
    pub fn new(
        ctx: &'a PageContext,
        setup: Setup,
        turns: &'a [Turn],
        sent: Option<&'a Fields>,
    ) -> Self {
        let last = turns.last().map(|turn| turn.row.guess);
        let read = |sent: &'a Fields| {
            let fields = picker::entered_moves(setup, last, sent)
                .reduce(sent)
                .map_err(|moves| (moves.question(ctx, FORM, PRESSED), Fields::NONE))?;
            picker::read(setup, last, &fields)
                .map_err(|error| (notice(&explain_code(ctx.language, setup, error)), sent))
        };
        let (guess, refusal) = match sent.map(read).transpose() {
            Ok(guess) => (guess, None),
            Err(refusal) => (None, Some(refusal)),
        };
        Self { ctx, setup, turns, guess, refusal }
    }

    pub fn is_refused(&self) -> bool {
        self.refusal.is_some()
    }

    /// The form that sends a guess to `url`, with the `more` fields, by a button with this `label`.
    pub fn form(&self, method: &str, url: &str, more: Markup, label: &str) -> Markup {
        let Self { ctx, setup, turns, .. } = *self;
        let last = turns.last().map(|turn| turn.row.guess);
        let (refusal, typed) = self.refusal.clone().unwrap_or((Markup::default(), Fields::NONE));
        let buttons = html! { (refusal) button.primary { (label) } };
        html! {
            form id=(FORM) method=(method) action=(url) autocomplete="off" {
                (more)
                (hidden("lang", ctx.language.tag()))
                (Picker { ctx, setup, last, typed, takes_focus: false }.draw(buttons))
            }
        }
    }

    /// The rows of `seat`, with a `count` of the codes under them, and then the `form`.
    pub fn board(&self, seat: Seat, count: Markup, form: Markup) -> Markup {
        html! {
            div.play {
                div class=(rows::board_class(self.setup)) {
                    div #rows {
                        @if !self.turns.is_empty() {
                            @let turns = rows::turns(self.ctx, seat, self.turns, None);
                            (rows::scroller(self.ctx, self.is_refused(), turns))
                        }
                    }
                    div #count { (count) }
                    div #move { (form) }
                }
            }
        }
    }
}
