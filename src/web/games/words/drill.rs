//! A drill: a board, a rack, and the top play, a bingo or a winning move to find.

use std::sync::Arc;

use maud::{Markup, html};
use rand::RngExt;

use super::training::{Destination, Training};
use super::{endgame, wording};
use crate::base::chance;
use crate::games::puzzle::{Difficulty, Puzzle};
use crate::games::words::drill::{Drill, Task};
use crate::games::words::jobs::EndgameTry;
use crate::games::words::puzzle::PuzzleMaker;
use crate::games::words::{Move, Play, Position, Words};
use crate::runtime::jobs::PoolError;
use crate::web::games::puzzles::AnswerForm;
use crate::web::games::{DrillPage, Exercise};
use crate::web::http::{Fields, PageContext, RequestContext, WebError};
use crate::web::ui::parts::notice;
use crate::web::ui::rule_form::GameRules;
use crate::wording::t;

/// What came of a legal play.
struct Verdict {
    is_right: bool,
    comment: Markup,
    /// The play that was to be found, if this was not it.
    best: Option<Play>,
}

pub fn task(ctx: &PageContext, Drill { task, position }: &Drill) -> (String, String) {
    let task = match task {
        Task::Bingo => t!(ctx, "words-drill-bingo"),
        Task::Endgame => t!(ctx, "words-drill-endgame"),
        Task::Top => t!(ctx, "words-drill-top"),
    };
    (task, format!("{} · {}", t!(ctx, "words-title"), wording::tiles(ctx, &position.rack)))
}

/// An endless puzzle, with the tiles of the reader's language if the server has a list for them.
pub async fn make(request: &RequestContext, difficulty: Difficulty) -> Result<Drill, WebError> {
    let jobs = request.jobs().with_long_wait();
    let set = Words::first_rules(&request.page).tiles;
    let maker = PuzzleMaker::of_one(set, difficulty, chance::rng().random(), jobs.library());
    let made = jobs.get(maker.ok_or(WebError::NoSuchPage)?, None).await?.output;
    let puzzle = made.as_ref().and_then(|made| made.first()).ok_or(PoolError::Busy)?;
    Drill::of_question(&puzzle.question()).map_err(|_| WebError::Internal)
}

pub async fn page(
    request: &RequestContext,
    drill: Drill,
    form: &AnswerForm<'_>,
) -> Result<DrillPage, WebError> {
    let ctx = &request.page;
    let Position { board, rack, .. } = &drill.position;
    request.require_not_in_play::<Words>(|game| game.resembles(board, rack)).await?;
    let training = Training::new(ctx, board, rack, form.sent.unwrap_or(Fields::NONE));
    let tried = training.tried();
    let is_refused = matches!(tried, Some(Err(_)));
    let verdict = match (&tried, drill.task) {
        (Some(Ok(play)), Task::Endgame) => Some(judge_endgame(request, &drill, *play).await?),
        (Some(Ok(play)), _) => Some(judge_by_points(request, &drill, *play).await?),
        _ => None,
    };
    let is_right = verdict.as_ref().map(|verdict| verdict.is_right);
    let say = html! {
        @if let Some(Err(error)) = &tried { (notice(error)) }
        @if drill.task == Task::Endgame {
            p.words-made {
                (t!(
                    ctx,
                    "words-drill-standing",
                    lead = super::summary::signed(drill.position.lead()),
                    tiles = wording::tiles(ctx, &drill.position.unseen())
                ))
            }
        }
        @if let Some(verdict) = &verdict { (verdict.comment) }
    };
    let body = html! {
        @match tried.and_then(Result::ok).filter(|_| is_right == Some(true)) {
            Some(play) => (training.draw_solved(&play, say)),
            None => (training.draw(Destination::Form(form), say)),
        }
        @if let Some(best) = verdict.and_then(|verdict| verdict.best) {
            (training.folded_answer(&t!(ctx, "words-show-best"), &best))
        }
    };
    let (task, _) = task(ctx, &drill);
    let exercise = Exercise { body, is_right, is_refused };
    Ok(DrillPage { position: drill.to_string(), task, exercise })
}

/// Any bingo solves a drill that asks for one, and any play with the top score the other kind.
async fn judge_by_points(
    request: &RequestContext,
    drill: &Drill,
    play: Play,
) -> Result<Verdict, WebError> {
    let ctx = &request.page;
    if drill.task == Task::Bingo && play.is_bingo() {
        return Ok(Verdict { is_right: true, comment: Markup::default(), best: None });
    }
    let library = Arc::clone(&ctx.library);
    let asked = drill.clone();
    let best = request.compute(move |_| asked.best_play(&library.word_lists)).await?;
    let board = &drill.position.board;
    let points = board.score(&play);
    let top = best.map_or(0, |best| board.score(&best));
    let is_right = drill.task == Task::Top && points >= top;
    let comment = html! {
        @if is_right {
            p.centred { (t!(ctx, "words-try-found", points = points)) }
        } @else if drill.task == Task::Top {
            p.words-made { (t!(ctx, "words-try-scored", points = points, top = top)) }
        }
    };
    Ok(Verdict { is_right, comment, best: best.filter(|_| !is_right) })
}

async fn judge_endgame(
    request: &RequestContext,
    drill: &Drill,
    play: Play,
) -> Result<Verdict, WebError> {
    let jobs = request.jobs().with_long_wait();
    let job = EndgameTry::new(drill, play, jobs.library()).ok_or(WebError::NoSuchPage)?;
    let solved = jobs.get(job, None).await?.output.ok_or(PoolError::Busy)?;
    let best = match solved.line.first() {
        Some(Move::Play(best)) if solved.is_thrown() => Some(*best),
        _ => None,
    };
    let outcomes = endgame::outcomes(&request.page, &solved, solved.made_lead < solved.best_lead);
    Ok(Verdict { is_right: !solved.is_thrown(), comment: html! { p { (outcomes) } }, best })
}
