//! Pegs, answers and rows as they are drawn. Each can be read without seeing colour.

use maud::{Markup, html};

use super::wording::{answer_in_words, letters};
use crate::games::Seat;
use crate::games::codebreaker::{Answer, Author, Code, Colour, Row, Setup, Turn};
use crate::web::http::PageContext;
use crate::wording::t;

pub fn peg_class(colour: Colour) -> &'static str {
    [
        "peg c1", "peg c2", "peg c3", "peg c4", "peg c5", "peg c6", "peg c7", "peg c8", "peg c9",
        "peg c0",
    ][colour.index()]
}

pub fn pegs(ctx: &PageContext, code: Code) -> Markup {
    let letters = letters(ctx.language);
    html! {
        span.pegs {
            @for &colour in code.pegs() { b class=(peg_class(colour)) { (letters.of(colour)) } }
        }
    }
}

/// A black key is a filled square, and a white one a ring.
pub fn keys(ctx: &PageContext, answer: Answer, pegs: usize) -> Markup {
    let black = usize::from(answer.black);
    let white = usize::from(answer.white);
    html! {
        span.keys.wide[pegs > 4] role="img" aria-label=(answer_in_words(ctx.language, answer)) {
            @for place in 0..pegs {
                i.black[place < black].white[(black..black + white).contains(&place)] {}
            }
        }
    }
}

pub fn row(ctx: &PageContext, row: Row) -> Markup {
    html! { (pegs(ctx, row.guess)) (keys(ctx, row.answer, row.guess.pegs().len())) }
}

/// A player's rows, with the one numbered `flagged` picked out.
pub fn turns(ctx: &PageContext, seat: Seat, turns: &[Turn], flagged: Option<usize>) -> Markup {
    html! {
        ol.rows {
            @for (number, turn) in (1..).zip(turns) {
                li.flagged[flagged == Some(number)] data-row=(turn.row) data-seat=(seat.number()) {
                    (row(ctx, turn.row))
                    @if turn.author == Author::Autopilot {
                        span.author role="img" aria-label=(t!(ctx, "code-by-autopilot")) { "🤖" }
                    }
                }
            }
        }
    }
}

/// Keeps the latest of `rows` and what follows them on the screen. One that `is_short` leaves room
/// for a message.
pub fn scroller(ctx: &PageContext, is_short: bool, rows: Markup) -> Markup {
    html! {
        div.scroller.short[is_short] tabindex="0" role="group"
            aria-label=(t!(ctx, "code-your-rows"))
        {
            (rows)
        }
    }
}

pub fn secret(ctx: &PageContext, code: Code) -> Markup {
    html! {
        div.secret data-secret=(code) {
            span.unseen { (t!(ctx, "code-secret-was")) " " } (pegs(ctx, code))
        }
    }
}

pub fn legend(ctx: &PageContext) -> Markup {
    html! {
        p.legend {
            span { span.keys { i.black {} } (t!(ctx, "code-legend-black")) }
            span { span.keys { i.white {} } (t!(ctx, "code-legend-white")) }
        }
    }
}

/// The class of a board whose holes must stand under its rows.
pub fn board_class(setup: Setup) -> String {
    format!("board of{}", setup.pegs())
}

/// A row whose pegs the viewer may not see.
pub fn covered(setup: Setup) -> Markup {
    html! { span.pegs.covered { @for _ in 0..setup.pegs() { b.peg {} } } }
}
