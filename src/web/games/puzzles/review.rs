//! A finished set: its score, and each puzzle with its solution.

use maud::html;
use serde_json::json;

use super::{PuzzlePages, share};
use crate::app::reviews::Finished;
use crate::games::puzzle::{Attempt, PuzzleSet};
use crate::web::games::ReviewPages;
use crate::web::http::{Fields, Reply, RequestContext};
use crate::web::ui::page::Page;
use crate::web::ui::parts::tabs;
use crate::web::ui::{paths, review};
use crate::wording::t;

impl<P: PuzzlePages> ReviewPages for PuzzleSet<P> {
    /// It shows one puzzle, which `move` in the `query` numbers. The first that was missed is the
    /// default.
    async fn review(request: &RequestContext, game: Finished<Self>, query: &Fields) -> Reply {
        let ctx = &request.page;
        let attempts = &game.view.attempts;
        let asked = query.parsed::<usize>("move").and_then(|number| number.checked_sub(1));
        let first_missed = attempts.iter().position(|attempt| !attempt.mark().is_top());
        let shown = asked.filter(|&index| index < attempts.len()).or(first_missed).unwrap_or(0);
        let tab = |(index, attempt): (usize, &Attempt<P>)| {
            let (_, sign) = share::class_and_sign(attempt.mark());
            let href = paths::REVIEW.of(game.key).with("move", index + 1);
            (href, format!("{} {sign}", index + 1), index == shown)
        };
        let title = P::variant(ctx, &game.view.rules);
        let body = html! {
            div.narrow {
                (review::way_back(request, game.key).await?)
                h1 data-score=(game.view.score) {
                    (title) ": " (P::score_text(ctx, game.view.score))
                }
                (tabs(ctx, &t!(ctx, "puzzles-title"), attempts.iter().enumerate().map(tab)))
                @if let Some(attempt) = attempts.get(shown) {
                    div.play { (P::draw_solution(ctx, attempt)) }
                }
                details.card {
                    summary { (t!(ctx, "review-share")) }
                    (share::result(ctx, &game.view, game.key, game.round))
                }
            }
        };
        let page = Page::new(title, body).of_game::<Self>().with_style(review::STYLE);
        Ok(page.unlisted().answer(request).await)
    }

    fn export(game: &Finished<Self>) -> serde_json::Value {
        let answers = game.view.attempts.iter().map(|attempt| {
            let [answer, best] = P::written(attempt);
            let top = attempt.puzzle.top_points();
            json!({ "answer": answer, "points": attempt.points, "best": best, "top": top })
        });
        json!({ "rules": game.view.rules, "answers": answers.collect::<Vec<_>>() })
    }
}
