//! "Try again from here": another guess in a finished game's position, judged like the one played.

use actix_web::http::StatusCode;
use maud::html;

use super::picker::{self, Picker};
use super::{REVIEW_STYLE, guess, review, rows};
use crate::app::jobs::{Analysis, CodeTries, PoolError};
use crate::app::tables::Finished;
use crate::games::codebreaker::drill::{Drill, Task};
use crate::games::codebreaker::review::GuessReview;
use crate::games::codebreaker::{Board, Code, Codebreaker, Knowledge};
use crate::web::http::{Fields, Reply, Visit, WebError};
use crate::web::ui::page::Page;
use crate::web::ui::parts::{hidden, notice};
use crate::web::ui::paths;
use crate::wording::pegs::explain_code;
use crate::wording::t;

/// The position before guess `number` of `board`, with the try in `query` if there is one.
pub async fn page(
    visit: &Visit,
    game: &Finished<Codebreaker>,
    board: &Board,
    number: usize,
    query: &Fields,
) -> Reply {
    let (reader, setup) = (&visit.reader, game.view.rules.setup);
    let (&played, before) =
        board.turns.get(..number).and_then(<[_]>::split_last).ok_or(WebError::NoSuchPage)?;
    let last = before.last().map(|turn| turn.row.guess);
    let tried = query.get("move").map(|_| picker::read(setup, last, query));
    let judged = match tried {
        Some(Ok(guess)) => {
            let task = if played.last_allowed { Task::Fit } else { Task::Best };
            judge(visit, Drill { known: Knowledge::after(setup, before), task }, vec![guess])
                .await?
                .pop()
        }
        _ => None,
    };
    let fault =
        tried.and_then(Result::err).map(|fault| explain_code(reader.language, setup, fault));
    let buttons = html! {
        @if let Some(fault) = &fault { (notice(fault)) }
        button.primary { (t!(reader, "review-judge")) }
    };
    let body = html! {
        div.narrow {
            a.back href=(reader.url(review::address(game.key, board.seat))) { (t!(reader, "review-back")) }
            h1 { (t!(reader, "review-try-title", number = number)) }
            @if let Some(judged) = &judged {
                section.card.guess {
                    h2 { (t!(reader, "review-your-try")) }
                    div.line { (rows::pegs(reader, judged.turn.row.guess)) (guess::mark(reader, judged, true)) }
                    dl.facts { (guess::skill(reader, judged)) }
                    (guess::best(reader, judged))
                }
            }
            div class=(rows::board_class(setup)) {
                (rows::turns(reader, board.seat, before, None))
                form action=(reader.url(paths::REVIEW.of(game.key))) autocomplete="off" {
                    (hidden("seat", board.seat.number())) (hidden("turn", number)) (hidden("lang", reader.language.tag()))
                    (Picker { reader, setup, last, typed: if fault.is_some() { query } else { Fields::NONE }, takes_focus: false }.draw(buttons))
                }
            }
        }
    };
    let mut response = Page::new(t!(reader, "review-title"), body)
        .of_game::<Codebreaker>()
        .with_style(REVIEW_STYLE)
        .unlisted()
        .answer(visit)
        .await;
    if fault.is_some() {
        *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
    }
    Ok(response)
}

/// Each of `guesses` as if it had been played in the position of `drill`.
pub async fn judge(
    visit: &Visit,
    drill: Drill,
    guesses: Vec<Code>,
) -> Result<Vec<GuessReview>, WebError> {
    let setup = drill.known.setup;
    let job = |openings| CodeTries::new(drill, guesses, openings);
    match visit.analyst().patient().get_with_openings(setup, job, None).await? {
        Analysis { output: Some(judged), is_done: true } => Ok(judged.to_vec()),
        _ => Err(PoolError::Busy.into()),
    }
}
