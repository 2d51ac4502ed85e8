//! A drill: some rows, and a guess to find.

use maud::{Markup, html};

use super::practice::Practice;
use super::{deductions, guess, partitions, retry, rows};
use crate::games::Seat;
use crate::games::codebreaker::drill::{Drill, Task};
use crate::games::codebreaker::review::GuessReview;
use crate::games::codebreaker::{Author, Codebreaker, Partition, Turn, engine};
use crate::web::games::puzzles::AnswerForm;
use crate::web::games::{DrillPage, Exercise};
use crate::web::http::{PageContext, RequestContext, WebError};

use crate::wording::t;

pub fn task(ctx: &PageContext, Drill { known, task }: &Drill) -> (String, String) {
    let count = engine::count_possible(known);
    let possible = t!(ctx, "code-possible", count = count);
    (
        instruction(ctx, *task, count),
        format!("{}×{} · {possible}", known.setup.pegs(), known.setup.colours()),
    )
}

fn instruction(ctx: &PageContext, task: Task, count: usize) -> String {
    match task {
        Task::Fit => t!(ctx, "drill-fit", count = count),
        Task::Best => t!(ctx, "drill-best"),
    }
}

pub async fn page(
    request: &RequestContext,
    drill: Drill,
    form: &AnswerForm<'_>,
) -> Result<DrillPage, WebError> {
    let task = instruction(&request.page, drill.task, engine::count_possible(&drill.known));
    Ok(DrillPage {
        position: drill.to_string(),
        task,
        exercise: exercise(request, drill, form).await?,
    })
}

pub async fn exercise(
    request: &RequestContext,
    drill: Drill,
    form: &AnswerForm<'_>,
) -> Result<Exercise, WebError> {
    let ctx = &request.page;
    request.require_not_in_play::<Codebreaker>(|game| game.resembles(&drill.known)).await?;
    let setup = drill.known.setup;
    let turn = |&row| Turn { row, author: Author::Player, last_allowed: false };
    let turns: Vec<_> = drill.known.rows.iter().map(turn).collect();
    let practice = Practice::new(ctx, setup, &turns, form.sent);
    let judged = match practice.guess {
        Some(guess) => {
            retry::judge(request.jobs().with_long_wait(), drill.clone(), vec![guess]).await?.pop()
        }
        None => None,
    };
    let is_right = judged.map(|judged| !judged.is_mistake());
    let count = engine::count_possible(&drill.known);
    let possible = html! {
        @if drill.task == Task::Best { p.count { (t!(ctx, "code-possible", count = count)) } }
    };
    let form = html! {
        @if is_right != Some(true) {
            (practice.form("post", &form.action, Markup::default(), &t!(ctx, "drill-check")))
        }
    };
    let body = html! {
        @if let Some(judged) = &judged { (verdict(ctx, &drill, judged)) }
        (practice.board(Seat::FIRST, possible, form))
        (rows::legend(ctx))
    };
    Ok(Exercise { body, is_right, is_refused: practice.is_refused() })
}

fn verdict(ctx: &PageContext, drill: &Drill, judged: &GuessReview) -> Markup {
    let tried = judged.turn.row.guess;
    // Where the best guess is asked for, being ruled out is no fault.
    let against = drill.known.contradicting_row(tried).filter(|_| drill.task == Task::Fit);
    html! {
        section.card.guess {
            div.line { (rows::pegs(ctx, tried)) (guess::mark(ctx, judged, true)) }
            @if let Some(number) = against {
                p { (deductions::ruled_out(ctx, &drill.known.rows, number, tried)) }
            }
            @if drill.task == Task::Best {
                dl.facts { (guess::skill(ctx, judged)) }
                (partitions::chart(ctx, &[Partition::of(&drill.known, tried)]))
            }
            @if !judged.is_best() { (guess::best(ctx, judged)) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::table::testing::ctx;

    #[test]
    fn a_drills_label_says_that_it_counts_codes() {
        let label = |drill: &str| task(&ctx(), &drill.parse().unwrap()).1;
        assert_eq!(label("4x6-best-1235.3.0-1236.3.0"), "4×6 · 4 codes possible.");
        assert_eq!(
            label("4x6-fit-1445.3.0-1446.3.0-1441.3.0-1442.3.0-1443.3.0"),
            "4×6 · 1 code possible."
        );
    }
}
