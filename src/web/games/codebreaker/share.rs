//! Sharing a result: the grid that gives nothing away, and the form that makes a challenge.

use maud::{Markup, html};

pub use crate::games::codebreaker::ResultGrid;
use crate::games::codebreaker::{Board, HouseRules};
use crate::table::{ContestId, RoundId};
use crate::web::http::{Href, PageContext};
use crate::web::ui::parts::{name_field, post_form};
use crate::web::ui::share;
use crate::web::ui::{contests, paths};
use crate::wording::t;

impl ResultGrid {
    /// The query field that carries a grid, so that a link's preview shows only what the player
    /// chose to share.
    pub const FIELD: &str = "grid";

    fn text(&self, title: &str, rules: &HouseRules) -> String {
        let lines = self.0.iter().map(|answer| {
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
            let day = paths::DAY.of(date).with(ResultGrid::FIELD, &grid);
            (format!("{} {date}", t!(ctx, "daily-title")), day, None)
        }
        Some(contest @ ContestId::Challenge(_)) => {
            (title, contests::page(contest), Some(t!(ctx, "challenge-link")))
        }
        _ => (title, review, Some(t!(ctx, "review-share-link"))),
    };
    let text = grid.text(&title, rules);
    let link = ctx.link(link);
    html! {
        p.hint { (t!(ctx, "review-share-grid")) }
        @match hint {
            Some(hint) => { pre.grid { (text) } p.hint { (hint) } (share::selectable(&link)) }
            None => pre.grid { (text) "\n" a href=(link) tabindex="-1" { (link) } },
        }
        (share::apps(ctx, &format!("{text}\n{link}")))
    }
}

pub fn challenge_form(ctx: &PageContext, to: Href, typed: Option<&str>) -> Markup {
    let content = html! {
        p.hint { (t!(ctx, "challenge-hint")) }
        div.inline {
            (name_field(&t!(ctx, "your-name"), typed.or(ctx.name.as_deref()), false))
            button { (t!(ctx, "challenge-make")) }
        }
    };
    post_form(ctx, to, content)
}
