//! The rules of Hex and its variants.

use maud::{Markup, html};

use super::{board, wording};
use crate::games::hex::{Observation, Perspective, Position, Size, Start, Variant};
use crate::web::http::PageContext;
use crate::wording::t;

/// A game that Red has won. The chain keeps clear of the corners, which belong to Blue's edges too.
fn example() -> Observation {
    let size = Size::try_from(5).unwrap_or(Size::DEFAULT);
    let mut position = Position::new(Start::new(size, Variant::Open, false));
    for attempt in "c3 b3 c2 d3 c4 b4 c1 d2 c5".split(' ').filter_map(|cell| cell.parse().ok()) {
        position.resolve(attempt).into_iter().for_each(|ply| position.apply(ply));
    }
    position.observation(Perspective::All)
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
            (board::board(ctx, &example()))
            figcaption.hint { (t!(ctx, "hex-guide-example")) }
        }
        p { (t!(ctx, "hex-guide-move")) }
        @for (variant, text) in variants { h2 { (wording::variant(ctx, variant)) } p { (text) } }
    }
}
