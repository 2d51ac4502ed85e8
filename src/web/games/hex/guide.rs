//! How to play Hex.

use maud::{Markup, html};

use super::{board, wording};
use crate::games::hex::{Observation, Perspective, Position, Size, Start, Variant};
use crate::web::http::PageContext;
use crate::wording::t;

/// A game on `side` cells a side, with everything shown.
fn example(side: u8, moves: &str) -> Observation {
    let mut position =
        Position::new(Start::new(side.try_into().unwrap_or(Size::DEFAULT), Variant::Open, false));
    for attempt in moves.split(' ').filter_map(|attempt| attempt.parse().ok()) {
        position.resolve(attempt).into_iter().for_each(|ply| position.apply(ply));
    }
    position.observation(Perspective::All)
}

/// How Dark Hex differs from Hex.
fn differences(ctx: &PageContext) -> Markup {
    let rows = [
        [
            t!(ctx, "hex-differs-sight"),
            t!(ctx, "hex-differs-sight-open"),
            t!(ctx, "hex-differs-sight-dark"),
        ],
        [
            t!(ctx, "hex-differs-taken"),
            t!(ctx, "hex-differs-taken-open"),
            t!(ctx, "hex-differs-taken-dark"),
        ],
        [
            t!(ctx, "hex-differs-bridge"),
            t!(ctx, "hex-differs-bridge-open"),
            t!(ctx, "hex-differs-bridge-dark"),
        ],
        [
            t!(ctx, "hex-differs-best"),
            t!(ctx, "hex-differs-best-open"),
            t!(ctx, "hex-differs-best-dark"),
        ],
    ];
    html! {
        table.comparison {
            thead {
                tr {
                    td {}
                    @for variant in [Variant::Open, Variant::Dark] {
                        th scope="col" { (wording::variant(ctx, variant)) }
                    }
                }
            }
            tbody {
                @for [topic, open, dark] in rows {
                    tr { th scope="row" { (topic) } td { (open) } td { (dark) } }
                }
            }
        }
    }
}

pub fn how_to_play(ctx: &PageContext) -> Markup {
    let variants = [
        (Variant::Dark, t!(ctx, "hex-guide-dark")),
        (Variant::Abrupt, t!(ctx, "hex-guide-abrupt")),
        (Variant::Open, t!(ctx, "hex-guide-open")),
        (Variant::Rex, t!(ctx, "hex-guide-rex")),
    ];
    html! {
        p { (t!(ctx, "hex-guide-aim")) }
        // Turned on a phone, as it is at a table.
        figure.hex-example.play {
            (board::board(ctx, &example(5, "c3 c2 d2 d1 e1 c4 b4 b5 a5")))
            figcaption.hint { (t!(ctx, "hex-guide-example")) }
        }
        p { (t!(ctx, "hex-guide-move")) }
        @for (variant, text) in variants { h2 { (wording::variant(ctx, variant)) } p { (text) } }
        h2 { (t!(ctx, "hex-differs")) }
        (differences(ctx))
        h2 { (t!(ctx, "hex-guide-tips-title")) }
        p { (t!(ctx, "hex-guide-tips")) }
        h2 { (t!(ctx, "rule-clock")) }
        p { (t!(ctx, "guide-clock")) }
        h2 { (t!(ctx, "hex-first-computer")) }
        p { (t!(ctx, "hex-guide-computer")) }
        h2 { (t!(ctx, "hex-guide-after-title")) }
        p { (t!(ctx, "hex-guide-after")) }
        h2 { (t!(ctx, "hex-history-title")) }
        p { (t!(ctx, "hex-history")) }
        p { (t!(ctx, "hex-history-study")) }
    }
}
