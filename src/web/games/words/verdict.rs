//! A move's verdict as a badge.

use maud::{Markup, html};

use super::wording;
use crate::games::words::review::{MoveReview, Verdict};
use crate::games::words::study::StudiedMove;
use crate::web::http::PageContext;
use crate::wording::t;

/// Its grade by points stands only in an attribute, for scripts.
pub fn of_move(ctx: &PageContext, reviewed: &MoveReview, studied: Option<&StudiedMove>) -> Markup {
    let verdict = Verdict::on(reviewed, studied);
    html! {
        span data-verdict=(verdict.name()) data-rating=[reviewed.grade().map(|it| it.name())] {
            (badge(ctx, verdict))
        }
    }
}

pub fn badge(ctx: &PageContext, verdict: Verdict) -> Markup {
    let text = match verdict {
        Verdict::BestChoice => t!(ctx, "words-best-choice"),
        Verdict::ByPoints(grade) => wording::grade(ctx, grade),
        Verdict::LostSpread => t!(ctx, "words-verdict-spread"),
        Verdict::Costly => t!(ctx, "words-verdict-costly"),
        Verdict::CostTheGame => t!(ctx, "words-verdict-decisive"),
        Verdict::Phony => t!(ctx, "words-verdict-phony"),
        Verdict::Unrated => t!(ctx, "words-unrated"),
    };
    html! { span class={ "words-rating " (verdict.name()) } { (text) } }
}
