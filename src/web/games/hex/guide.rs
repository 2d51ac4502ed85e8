//! How to play Hex, and the small game that stands for it on the start page.

use maud::{Markup, html};

use super::{board, import, wording};
use crate::games::hex::{Eyes, Position, Sight, Size, Start, Variant};
use crate::web::http::Reader;
use crate::wording::t;

/// A game on `side` cells a side, with everything shown.
fn example(side: u8, moves: &str) -> Sight {
    let mut position =
        Position::new(Start::new(side.try_into().unwrap_or(Size::DEFAULT), Variant::Open, false));
    for attempt in moves.split(' ').filter_map(|attempt| attempt.parse().ok()) {
        position.judge(attempt).into_iter().for_each(|ply| position.apply(ply));
    }
    position.sight(Eyes::All)
}

pub fn emblem() -> Markup {
    html! { div.hex-emblem { (board::plane(&example(4, "c2 b3 c3 c1 d1"), Markup::default())) } }
}

pub fn how_to_play(reader: &Reader) -> Markup {
    let variants = [
        (Variant::Dark, t!(reader, "hex-guide-dark")),
        (Variant::Abrupt, t!(reader, "hex-guide-abrupt")),
        (Variant::Open, t!(reader, "hex-guide-open")),
        (Variant::Rex, t!(reader, "hex-guide-rex")),
    ];
    html! {
        p { (t!(reader, "hex-guide-aim")) }
        figure.hex-example {
            (board::board(reader, &example(5, "c3 c2 d2 d1 e1 c4 b4 b5 a5"), Markup::default()))
            figcaption.hint { (t!(reader, "hex-guide-example")) }
        }
        p { (t!(reader, "hex-guide-move")) }
        @for (variant, text) in variants { h2 { (wording::variant(reader, variant)) } p { (text) } }
        h2 { (t!(reader, "hex-guide-tips-title")) }
        p { (t!(reader, "hex-guide-tips")) }
        h2 { (t!(reader, "rule-clock")) }
        p { (t!(reader, "guide-clock")) }
        h2 { (t!(reader, "hex-first-computer")) }
        p { (t!(reader, "hex-guide-computer")) }
        h2 { (t!(reader, "hex-guide-after-title")) }
        p { (t!(reader, "hex-guide-after")) " " a href=(reader.url(import::PATH)) { (t!(reader, "hex-import-title")) } }
    }
}
