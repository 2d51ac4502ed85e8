//! What could be known before a guess, in words.

use maud::{Markup, html};

use super::rows;
use crate::games::codebreaker::lesson::{Fact, Lesson};
use crate::games::codebreaker::{Code, Row};
use crate::web::http::Reader;
use crate::wording::pegs::{answer_in_words, colour_name};
use crate::wording::t;

const MOST_FACTS: usize = 4;

/// The lesson for `guess`, made after `rows`.
pub fn lesson(reader: &Reader, lesson: &Lesson, rows: &[Row], guess: Code) -> Markup {
    // Who has found the only code needs no telling what its pegs had to be.
    let facts = if lesson.codes == [guess] { &[][..] } else { &lesson.facts };
    html! {
        @if lesson.ruled_out_by.is_some() || !facts.is_empty() {
            ul.lesson {
                @if let Some(number) = lesson.ruled_out_by { li data-ruled-out=(number) { (ruled_out(reader, rows, number, guess)) } }
                @for known in facts.iter().take(MOST_FACTS) { li { (fact(reader, known)) } }
            }
        }
        @if !lesson.codes.is_empty() {
            p.hint { (t!(reader, "lesson-codes-left", count = lesson.codes.len())) }
            ul.codes { @for &code in &lesson.codes { li data-code=(code) { (rows::pegs(reader, code)) } } }
        }
    }
}

/// Why the row with this number shows that `guess` is not the code.
pub fn ruled_out(reader: &Reader, rows: &[Row], number: usize, guess: Code) -> String {
    let words = |row: &Row| {
        let [got, would] = [row.answer, guess.answer(row.guess)]
            .map(|answer| answer_in_words(reader.language, answer));
        t!(reader, "lesson-ruled-out", row = number, got = got, would = would)
    };
    rows.get(number - 1).map(words).unwrap_or_default()
}

fn fact(reader: &Reader, fact: &Fact) -> String {
    let language = reader.language;
    match fact {
        Fact::Absent { colours, rows } => t!(
            reader,
            "lesson-absent",
            count = rows.len(),
            rows = language.list(rows.iter().map(usize::to_string)),
            colours = language
                .list(colours.iter().map(|&colour| colour_name(language, colour).to_owned()))
        ),
        Fact::Placed { peg, colour } => {
            t!(reader, "lesson-placed", peg = (*peg), colour = colour_name(language, *colour))
        }
    }
}
