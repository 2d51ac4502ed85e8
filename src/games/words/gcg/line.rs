//! The parts of one turn's line, after its nick: `RACK 8D WORD +score total`.

use crate::games::words::Square;

/// People who type a score sheet in leave out racks, totals and even scores.
pub struct Line<'a> {
    pub rack: &'a str,
    /// A play's start and word, or the one word of any other turn.
    pub deed: &'a [&'a str],
    pub score: Option<i32>,
    pub total: Option<i32>,
}

/// Reads `+32`, `-6`, and `+-6`.
fn number(text: &str) -> Option<i32> {
    text.strip_prefix('+').unwrap_or(text).parse::<i16>().ok().map(i32::from)
}

impl<'a> Line<'a> {
    /// The words that a play made may follow the numbers, and are passed over.
    pub fn read(fields: &'a [&'a str]) -> Option<Self> {
        let is_start = |field: &str| Square::read_start(field).is_some();
        let (rack, rest) = match fields {
            [first, rest @ ..] if !is_start(first) && !first.starts_with(['-', '(']) => {
                (*first, rest)
            }
            _ => ("", fields),
        };
        let (deed, numbers) = rest.split_at_checked(if is_start(rest.first()?) { 2 } else { 1 })?;
        let score = match numbers.first() {
            Some(score) => Some(number(score)?),
            None => None,
        };
        Some(Self { rack, deed, score, total: numbers.get(1).and_then(|total| number(total)) })
    }
}
