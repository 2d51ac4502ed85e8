//! How to play Words, and how its review is worked out.

use maud::{Markup, html};

use super::{picture, wording};
use crate::games::words::review::Grade;
use crate::games::words::{Board, Premium, TileSet, Written};
use crate::web::http::Reader;
use crate::wording::t;

/// The game's name, in tiles.
pub fn picture(reader: &Reader) -> Markup {
    let title = t!(reader, "words-title").to_uppercase();
    let left = 61 - 11 * title.chars().count() as i32;
    html! {
        @for (letter, place) in title.chars().zip(0..) {
            @let (x, y) = (left + 22 * place, 18 + place % 2 * 5);
            rect x=(x) y=(y) width="20" height="22" rx="3" fill="#fdf3da" stroke="#0006" {}
            text x=(x + 10) y=(y + 16) font-size="14" font-weight="700" text-anchor="middle" fill="#2b2016" { (letter) }
        }
    }
}

/// The board that the text on scoring speaks of.
fn example(reader: &Reader) -> Option<Markup> {
    let lay = |board: &Board, text: &str| text.parse::<Written>().ok()?.lay(board).ok();
    let empty = Board::new(TileSet::English);
    let board = empty.after(&lay(&empty, "8F HORN")?);
    let play = lay(&board, "J6 PASTE")?;
    Some(html! {
        figure.narrow {
            (picture::board(reader, &board, Some((&play, picture::Tone::Fresh)), Markup::default()))
            figcaption.hint { (t!(reader, "words-guide-example", points = board.score(&play))) }
        }
    })
}

pub fn how_to_play(reader: &Reader) -> Markup {
    let when = |grade| match grade {
        Grade::Brilliant => t!(reader, "words-guide-brilliant"),
        Grade::Oversight => t!(reader, "words-guide-oversight"),
        Grade::Missed => t!(reader, "words-guide-missed"),
        Grade::Strong => t!(reader, "words-guide-share", percent = 85),
        Grade::Solid => t!(reader, "words-guide-share", percent = 65),
        Grade::Fair => t!(reader, "words-guide-fair"),
    };
    let in_order = [
        Grade::Brilliant,
        Grade::Oversight,
        Grade::Missed,
        Grade::Strong,
        Grade::Solid,
        Grade::Fair,
    ];
    html! {
        p { (t!(reader, "words-guide-goal")) }
        p { (t!(reader, "words-guide-entry")) }
        h2 { (t!(reader, "words-guide-scoring-title")) }
        p { (t!(reader, "words-guide-scoring")) }
        ul { @for premium in Premium::ALL { li { b { (picture::premium_mark(reader, premium)) } ": " (wording::premium(reader, premium)) } } }
        (example(reader).unwrap_or_default())
        h2 { (t!(reader, "words-guide-turns-title")) }
        p { (t!(reader, "words-guide-turns")) }
        p { (t!(reader, "words-guide-end")) }
        p { (t!(reader, "guide-clock")) }
        p { (t!(reader, "words-guide-list")) }
        p { (t!(reader, "words-guide-robots")) }
        h2 #tournament { (t!(reader, "words-guide-tournament-title")) }
        p { (t!(reader, "words-guide-challenge")) }
        p { (t!(reader, "words-guide-overtime")) }
        h2 #review { (t!(reader, "words-method")) }
        p { (t!(reader, "words-guide-review")) }
        ul { @for grade in in_order { li { b { (wording::grade(reader, grade)) } ": " (when(grade)) } } }
        p { (t!(reader, "words-guide-limits")) }
    }
}
