//! "Try again from here": another guess in a finished game's position, judged like the one played.

use actix_web::http::StatusCode;
use maud::{Markup, html};

use super::practice::Practice;
use super::{guess, review, rows};
use crate::app::reviews::Finished;
use crate::games::codebreaker::drill::{Drill, Task};
use crate::games::codebreaker::jobs::CodeAttempts;
use crate::games::codebreaker::review::GuessReview;
use crate::games::codebreaker::{Board, Code, Codebreaker, Knowledge};
use crate::runtime::jobs::{Analysis, PoolError};
use crate::web::http::{Fields, JobClient, Reply, RequestContext, WebError};
use crate::web::ui::page::Page;
use crate::web::ui::parts::{back_link, board_heading, hidden};
use crate::web::ui::paths;
use crate::web::ui::review::STYLE as REVIEW_STYLE;
use crate::wording::t;

/// The position before guess `number` of `board`, with the try in `query` if there is one.
pub async fn page(
    request: &RequestContext,
    game: &Finished<Codebreaker>,
    board: &Board,
    number: usize,
    query: &Fields,
) -> Reply {
    let ctx = &request.page;
    let setup = game.view.rules.setup;
    let (&played, before) =
        board.turns.get(..number).and_then(<[_]>::split_last).ok_or(WebError::NoSuchPage)?;
    let practice = Practice::new(ctx, setup, before, query.get("move").map(|_| query));
    let judged = match practice.guess {
        Some(guess) => {
            let task = if played.last_allowed { Task::Fit } else { Task::Best };
            judge(
                request.jobs().with_long_wait(),
                Drill { known: Knowledge::after(setup, before), task },
                vec![guess],
            )
            .await?
            .pop()
        }
        None => None,
    };
    let back = back_link(ctx, review::address(game.key, board.seat), &t!(ctx, "review-title"));
    let more = html! { (hidden("seat", board.seat.number())) (hidden("turn", number)) };
    let url = ctx.url(paths::REVIEW.of(game.key));
    let form = practice.form("get", &url, more, &t!(ctx, "review-judge"));
    let body = html! {
        div.stage {
            (board_heading(back, &t!(ctx, "review-try-title", number = number), Markup::default()))
            @if let Some(judged) = &judged {
                section.card.guess {
                    h2 { (t!(ctx, "review-your-try")) }
                    div.line {
                        (rows::pegs(ctx, judged.turn.row.guess)) (guess::mark(ctx, judged, true))
                    }
                    dl.facts { (guess::skill(ctx, judged)) }
                    (guess::best(ctx, judged))
                }
            }
            (practice.board(board.seat, Markup::default(), form))
        }
    };
    let mut response = Page::new(t!(ctx, "review-title"), body)
        .of_game::<Codebreaker>()
        .with_style(REVIEW_STYLE)
        .unlisted()
        .answer(request)
        .await;
    if practice.is_refused() {
        *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
    }
    Ok(response)
}

/// Reviews each of `guesses` as if it had been played in the position of `drill`.
pub async fn judge(
    jobs: JobClient<'_>,
    drill: Drill,
    guesses: Vec<Code>,
) -> Result<Vec<GuessReview>, WebError> {
    match jobs.get(CodeAttempts::new(drill, guesses), None).await? {
        Analysis { output: Some(judged), is_done: true } => Ok(judged.to_vec()),
        _ => Err(PoolError::Busy.into()),
    }
}
