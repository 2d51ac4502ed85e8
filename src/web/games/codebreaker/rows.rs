//! Pegs, answers and rows as they are drawn. Each can be read without seeing colour.

use maud::{Markup, html};

use crate::games::Seat;
use crate::games::codebreaker::{Answer, Author, Code, Colour, Row, Setup, Turn};
use crate::web::http::Reader;
use crate::wording::pegs::{answer_in_words, letters};
use crate::wording::t;

pub fn peg_class(colour: Colour) -> &'static str {
    [
        "peg c1", "peg c2", "peg c3", "peg c4", "peg c5", "peg c6", "peg c7", "peg c8", "peg c9",
        "peg c0",
    ][colour.index()]
}

pub fn pegs(reader: &Reader, code: Code) -> Markup {
    let letters = letters(reader.language);
    html! { span.pegs { @for &colour in code.pegs() { b class=(peg_class(colour)) { (letters.of(colour)) } } } }
}

/// A black key is a filled square, and a white one a ring.
pub fn keys(reader: &Reader, answer: Answer, pegs: usize) -> Markup {
    let (black, white) = (usize::from(answer.black), usize::from(answer.white));
    html! {
        span.keys.wide[pegs > 4] role="img" aria-label=(answer_in_words(reader.language, answer)) {
            @for place in 0..pegs { i.black[place < black].white[(black..black + white).contains(&place)] {} }
        }
    }
}

pub fn row(reader: &Reader, row: Row) -> Markup {
    html! { (pegs(reader, row.guess)) (keys(reader, row.answer, row.guess.pegs().len())) }
}

/// A player's rows, with the one numbered `flagged` picked out.
pub fn turns(reader: &Reader, seat: Seat, turns: &[Turn], flagged: Option<usize>) -> Markup {
    html! {
        ol.rows {
            @for (number, turn) in (1..).zip(turns) {
                li.flagged[flagged == Some(number)] data-row=(turn.row) data-seat=(seat.number()) {
                    (row(reader, turn.row))
                    @if turn.author == Author::Autopilot { span.author role="img" aria-label=(t!(reader, "code-by-autopilot")) { "🤖" } }
                }
            }
        }
    }
}

pub fn secret(reader: &Reader, code: Code) -> Markup {
    html! { div.secret data-secret=(code) { span.unseen { (t!(reader, "code-secret-was")) " " } (pegs(reader, code)) } }
}

pub fn legend(reader: &Reader) -> Markup {
    html! {
        p.legend {
            span { span.keys { i.black {} } (t!(reader, "code-legend-black")) }
            span { span.keys { i.white {} } (t!(reader, "code-legend-white")) }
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
