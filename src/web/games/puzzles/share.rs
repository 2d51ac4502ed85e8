//! How a set went, in forms that give no answer away: a row of marks, and the grid to share.

use maud::{Markup, html};

use super::PuzzlePages;
use crate::base::ids::GameKey;
use crate::games::puzzle::{Grid, Mark, Square, View};
use crate::table::{ContestId, RoundId};
use crate::web::http::PageContext;
use crate::web::ui::share::{self, GRID_FIELD};
use crate::web::ui::{contests, paths};
use crate::wording::t;

/// A square for each puzzle: how its answer went, or its number if it has had none.
pub fn marks<P: PuzzlePages>(ctx: &PageContext, view: &View<P>) -> Markup {
    let in_hand = view.question.as_ref().map(|_| view.marks.len());
    html! {
        ol.marks data-score=(view.score) {
            @for index in 0..view.count {
                @match view.marks.get(index) {
                    Some(&mark) => {
                        @let (class, sign) = class_and_sign(mark);
                        li class=(class) data-earned=(mark.points) data-top=(mark.top) {
                            span aria-hidden="true" { (sign) }
                            span.unseen { (mark_in_words(ctx, mark)) }
                        }
                    }
                    None => li aria-current=[(in_hand == Some(index)).then_some("step")] {
                        (index + 1)
                    },
                }
            }
        }
    }
}

pub fn class_and_sign(mark: Mark) -> (&'static str, &'static str) {
    match mark.into() {
        Square::Top => ("top", "✓"),
        Square::Near => ("near", "½"),
        Square::Far => ("far", "✕"),
    }
}

pub fn mark_in_words(ctx: &PageContext, mark: Mark) -> String {
    match mark {
        _ if mark.is_top() => t!(ctx, "drill-right"),
        Mark { points: 0, .. } => t!(ctx, "puzzle-missed"),
        Mark { points, top } => t!(ctx, "puzzle-points", points = points, top = top),
    }
}

/// The grid, with the link to the set's daily or challenge, or else to its review.
pub fn result<P: PuzzlePages>(
    ctx: &PageContext,
    view: &View<P>,
    key: GameKey,
    round: Option<RoundId>,
) -> Markup {
    let grid = Grid::of(view);
    let variant = P::variant(ctx, &view.rules);
    let (title, link, hint) = match round.map(|round| round.contest) {
        Some(day @ ContestId::Daily(_, date)) => {
            let link = contests::page(day).with(GRID_FIELD, &grid);
            (format!("{} {date}", P::daily_title(ctx)), link, None)
        }
        Some(challenge @ ContestId::Challenge(_)) => {
            (variant, contests::page(challenge), Some(t!(ctx, "puzzle-challenge-link")))
        }
        _ => (variant, paths::REVIEW.of(key), Some(t!(ctx, "review-share-link"))),
    };
    let square = |square: &Square| ["⬜", "🟨", "🟩"][*square as usize];
    let squares: String = grid.squares.iter().map(square).collect();
    let text = format!("{title} {}\n{squares}", P::score_text(ctx, view.score));
    share::grid(ctx, &text, &ctx.link(link), hint)
}

/// The score and the squares on the picture of a link to a daily.
pub fn card(score: &str, squares: &[Square]) -> Markup {
    html! {
        text x="66" y="500" font-size="150" fill="#7fdcb2" { (score) }
        @for (index, &square) in squares.iter().enumerate() {
            @let fill = ["#9c7c4f", "#f8d636", "#2a9d4a"][square as usize];
            rect x=(620 + 105 * (index % 5)) y=(390 + 105 * (index / 5)) width="90" height="90"
                rx="16" fill=(fill) {}
        }
    }
}
