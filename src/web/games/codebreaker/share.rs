//! Sharing a result: the grid that gives nothing away, and the form that makes a challenge.

use maud::{Markup, html};

pub use crate::games::codebreaker::ResultGrid;
use crate::games::codebreaker::{Board, HouseRules};
use crate::table::{ContestId, RoundId};
use crate::web::http::{Href, PageContext};
use crate::web::ui::parts::post_form;
use crate::web::ui::share::{self, GRID_FIELD};
use crate::web::ui::{contests, paths};
use crate::wording::t;

impl ResultGrid {
    fn text(&self, title: &str, rules: &HouseRules) -> String {
        let lines = self.answers.iter().map(|answer| {
            let black = usize::from(answer.black);
            let white = usize::from(answer.white);
            let rest = rules.setup.pegs() - black - white;
            format!("\n{}{}{}", "⚫".repeat(black), "⚪".repeat(white), "➖".repeat(rest))
        });
        format!("{title} {}{}", self.score(rules), lines.collect::<String>())
    }
}

/// The grid, with the link to the game's contest if it has one, and else to its `review`.
pub fn result(
    ctx: &PageContext,
    rules: &HouseRules,
    board: &Board,
    review: Href,
    round: Option<RoundId>,
) -> Markup {
    let grid = ResultGrid::of(board);
    let setup = rules.setup;
    let title = format!("{} {}×{}", t!(ctx, "code-title"), setup.pegs(), setup.colours());
    let (title, link, hint) = match round.map(|round| round.contest) {
        Some(ContestId::Daily(_, date)) => {
            let day = paths::DAY.of(date).with(GRID_FIELD, &grid);
            (format!("{} {date}", t!(ctx, "daily-title")), day, None)
        }
        Some(contest @ ContestId::Challenge(_)) => {
            (title, contests::page(contest), Some(t!(ctx, "challenge-link")))
        }
        _ => (title, review, Some(t!(ctx, "review-share-link"))),
    };
    html! {
        (share::grid(ctx, &grid.text(&title, rules), &ctx.link(link), hint))
        @if grid.is_consistent { p.hint data-consistent { (t!(ctx, "code-grid-consistent")) } }
    }
}

pub fn challenge_form(ctx: &PageContext, to: Href) -> Markup {
    let hint = t!(ctx, "challenge-hint");
    post_form(ctx, to, contests::challenge_inputs(ctx, &hint, &t!(ctx, "challenge-make"), None))
}
