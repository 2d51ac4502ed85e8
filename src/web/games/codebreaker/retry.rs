//! "Try again from here": another guess in a finished game's position, judged like the one played.

use actix_web::http::StatusCode;
use maud::html;

use super::picker::{self, Picker};
use super::{review, rows};
use crate::app::tables::Finished;
use crate::games::codebreaker::review::review_guess;
use crate::games::codebreaker::{Author, Board, Codebreaker, Knowledge, Row, Turn};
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
    let secret = game.view.ending.as_ref().ok_or(WebError::NoSuchGame)?.secret;
    let (&played, before) =
        board.turns.get(..number).and_then(<[_]>::split_last).ok_or(WebError::NoSuchPage)?;
    let last = before.last().map(|turn| turn.row.guess);
    let tried = query.get("move").map(|_| picker::read(setup, last, query));
    let judged = match tried {
        Some(Ok(guess)) => {
            let known = Knowledge { setup, rows: before.iter().map(|turn| turn.row).collect() };
            let turn = Turn {
                row: Row { guess, answer: secret.answer(guess) },
                author: Author::Player,
                ..played
            };
            visit.compute(move |budget| review_guess(&known, turn, budget)).await?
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
                    (review::heading(reader, t!(reader, "review-your-try"), judged))
                    dl.facts { (review::skill(reader, judged)) }
                    (review::best(reader, judged))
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
        .unlisted()
        .answer(visit)
        .await;
    if fault.is_some() {
        *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
    }
    Ok(response)
}
