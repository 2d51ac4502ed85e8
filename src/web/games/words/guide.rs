//! How to play Words, and how its review is worked out.

use maud::{Markup, html};

use super::picture::{self, TileStyle};
use super::wording;
use crate::games::words::review::Grade;
use crate::games::words::{Board, Premium, TileSet, WrittenPlay};
use crate::web::http::PageContext;
use crate::wording::t;

/// The game's name, in tiles.
pub fn picture(ctx: &PageContext) -> Markup {
    let title = t!(ctx, "words-title").to_uppercase();
    let left = 61 - 11 * title.chars().count() as i32;
    html! {
        @for (letter, place) in title.chars().zip(0..) {
            @let x = left + 22 * place;
            @let y = 18 + place % 2 * 5;
            rect x=(x) y=(y) width="20" height="22" rx="3" fill="#fdf3da" stroke="#0006" {}
            text x=(x + 10) y=(y + 16) font-size="14" font-weight="700" text-anchor="middle"
                fill="#2b2016"
            {
                (letter)
            }
        }
    }
}

/// The board that the text on scoring speaks of.
fn example(ctx: &PageContext) -> Option<Markup> {
    let lay = |board: &Board, text: &str| text.parse::<WrittenPlay>().ok()?.to_play(board).ok();
    let empty = Board::new(TileSet::English);
    let board = empty.after(&lay(&empty, "8F HORN")?);
    let play = lay(&board, "J6 PASTE")?;
    Some(html! {
        figure.narrow {
            (picture::board(ctx, &board, Some((&play, TileStyle::Fresh)), Markup::default()))
            figcaption.hint { (t!(ctx, "words-guide-example", points = board.score(&play))) }
        }
    })
}

pub fn how_to_play(ctx: &PageContext) -> Markup {
    html! {
        p { (t!(ctx, "words-guide-goal")) }
        h2 { (t!(ctx, "words-guide-scoring-title")) }
        p { (t!(ctx, "words-guide-scoring")) }
        ul {
            @for premium in Premium::ALL {
                li {
                    b { (picture::premium_mark(ctx, premium)) }
                    ": " (wording::premium(ctx, premium))
                }
            }
        }
        (example(ctx).unwrap_or_default())
        h2 { (t!(ctx, "words-guide-turns-title")) }
        p { (t!(ctx, "words-guide-turns")) }
        p { (t!(ctx, "words-guide-end")) }
        p { (t!(ctx, "words-guide-list")) }
        details #tournament {
            summary { (t!(ctx, "words-guide-tournament-title")) }
            p { (t!(ctx, "words-guide-challenge")) }
            p { (t!(ctx, "words-guide-overtime")) }
        }
    }
}

/// How a review rates the moves, folded away.
pub fn review_method(ctx: &PageContext) -> Markup {
    let when = |grade| match grade {
        Grade::Brilliant => t!(ctx, "words-guide-brilliant"),
        Grade::Oversight => t!(ctx, "words-guide-oversight"),
        Grade::Missed => t!(ctx, "words-guide-missed"),
        Grade::Strong => t!(ctx, "words-guide-share", percent = 85),
        Grade::Solid => t!(ctx, "words-guide-share", percent = 65),
        Grade::Fair => t!(ctx, "words-guide-fair"),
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
        details.card {
            summary { (t!(ctx, "words-method")) }
            p { (t!(ctx, "words-guide-review")) }
            ul {
                @for grade in in_order {
                    li { b { (wording::grade(ctx, grade)) } ": " (when(grade)) }
                }
            }
            p { (t!(ctx, "words-guide-limits")) }
        }
    }
}
