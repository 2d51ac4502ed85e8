//! A drill: some rows, and a guess to find.

use maud::{Markup, html};

use super::practice::Practice;
use super::{deductions, guess, retry, rows};
use crate::games::codebreaker::drill::{Drill, Task};
use crate::games::codebreaker::review::GuessReview;
use crate::games::codebreaker::{Author, Codebreaker, Turn, engine};
use crate::games::{Game, Seat};
use crate::web::games::DrillPage;
use crate::web::http::{Fields, PageContext, RequestContext, WebError};

use crate::web::ui::paths;
use crate::wording::t;

pub fn task(ctx: &PageContext, Drill { known, task }: &Drill) -> (String, String) {
    let count = engine::count_possible(known);
    let task = match task {
        Task::Fit => t!(ctx, "drill-fit", count = count),
        Task::Best => t!(ctx, "drill-best"),
    };
    let possible = t!(ctx, "code-possible", count = count);
    (task, format!("{}×{} · {possible}", known.setup.pegs(), known.setup.colours()))
}

pub async fn page(
    request: &RequestContext,
    drill: Drill,
    answer: Option<&Fields>,
) -> Result<DrillPage, WebError> {
    let ctx = &request.page;
    request.require_not_in_play::<Codebreaker>(|game| game.resembles(&drill.known)).await?;
    let setup = drill.known.setup;
    let position = drill.to_string();
    let turn = |&row| Turn { row, author: Author::Player, last_allowed: false };
    let turns: Vec<_> = drill.known.rows.iter().map(turn).collect();
    let practice = Practice::new(ctx, setup, &turns, answer);
    let judged = match practice.guess {
        Some(guess) => retry::judge(request, drill.clone(), vec![guess]).await?.pop(),
        None => None,
    };
    let is_right = judged.map(|judged| !judged.is_mistake());
    let count = html! {
        @if drill.task == Task::Best {
            p.count { (t!(ctx, "code-possible", count = engine::count_possible(&drill.known))) }
        }
    };
    let url = ctx.url(paths::DRILL.of(Codebreaker::KIND, position.clone()));
    let form = html! {
        @if is_right != Some(true) {
            (practice.form("post", &url, Markup::default(), &t!(ctx, "drill-check")))
        }
    };
    let body = html! {
        @if let Some(judged) = &judged { (verdict(ctx, &drill, judged)) }
        (practice.board(Seat::FIRST, count, form))
        (rows::legend(ctx))
    };
    Ok(DrillPage { position, body, is_right, is_refused: practice.is_refused() })
}

fn verdict(ctx: &PageContext, drill: &Drill, judged: &GuessReview) -> Markup {
    let tried = judged.turn.row.guess;
    let against = drill.known.contradicting_row(tried).filter(|_| judged.is_mistake());
    html! {
        section.card.guess {
            div.line { (rows::pegs(ctx, tried)) (guess::mark(ctx, judged, true)) }
            @if let Some(number) = against {
                p { (deductions::ruled_out(ctx, &drill.known.rows, number, tried)) }
            }
            @if drill.task == Task::Best { dl.facts { (guess::skill(ctx, judged)) } }
            @if !judged.is_best() { (guess::best(ctx, judged)) }
        }
    }
}
