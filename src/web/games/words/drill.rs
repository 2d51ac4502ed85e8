//! A drill: a board, a rack, and a bingo or a winning move to find.

use maud::{Markup, html};

use super::picture::{self, TileStyle};
use super::training::Training;
use super::{endgame, wording};
use crate::games::words::drill::{Drill, Task};
use crate::games::words::jobs::EndgameTry;
use crate::games::words::{Move, Play, Position, Words};
use crate::runtime::jobs::PoolError;
use crate::web::games::puzzles::AnswerForm;
use crate::web::games::{DrillPage, Exercise};
use crate::web::http::{Fields, PageContext, RequestContext, WebError};
use crate::web::ui::parts::{hidden, notice};
use crate::wording::t;

pub fn task(ctx: &PageContext, Drill { task, position }: &Drill) -> (String, String) {
    let task = match task {
        Task::Bingo => t!(ctx, "words-drill-bingo"),
        Task::Endgame => t!(ctx, "words-drill-endgame"),
    };
    (task, format!("{} · {}", t!(ctx, "words-title"), wording::tiles(ctx, &position.rack)))
}

pub async fn page(
    request: &RequestContext,
    drill: Drill,
    form: &AnswerForm<'_>,
) -> Result<DrillPage, WebError> {
    let answer = form.sent;
    let ctx = &request.page;
    let position = drill.to_string();
    let Position { board, rack, .. } = &drill.position;
    request.require_not_in_play::<Words>(|game| game.resembles(board, rack)).await?;
    let training = Training::new(ctx, board, rack, answer.unwrap_or(Fields::NONE));
    let tried = training.tried();
    let is_refused = matches!(tried, Some(Err(_)));
    let studied = match tried {
        Some(Ok(play)) => Some(judge(request, &drill, play).await?),
        _ => None,
    };
    let is_right = studied.as_ref().map(|(is_right, _)| *is_right);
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
    };
    let url = form.action.clone();
    let body = html! {
        @match tried.and_then(Result::ok).filter(|_| is_right == Some(true)) {
            Some(play) => (training.draw_solved(&play, say)),
            None => (training.draw("post", &url, hidden("lang", ctx.language.tag()), say)),
        }
        @if let Some((_, lesson)) = studied { (lesson) }
    };
    let (task, _) = task(ctx, &drill);
    Ok(DrillPage { position, task, exercise: Exercise { body, is_right, is_refused } })
}

/// Whether `play` solves the drill, and the explanation to show.
async fn judge(
    request: &RequestContext,
    drill: &Drill,
    play: Play,
) -> Result<(bool, Markup), WebError> {
    let ctx = &request.page;
    let jobs = request.jobs().with_long_wait();
    let board = &drill.position.board;
    let answer = |best: Option<&Play>| {
        html! {
            @if let Some(best) = best {
                details.words-answer {
                    summary { (t!(ctx, "words-show-best")) }
                    p.centred {
                        strong data-best=(board.main_word(best)) { (board.main_word(best)) }
                    }
                    @let offered = Some((best, TileStyle::Offered));
                    (picture::board(ctx, board, offered, Markup::default()))
                }
            }
        }
    };
    if drill.task == Task::Bingo {
        let lexicon = ctx.library.word_lists.for_engines(board.set()).filter(|_| !play.is_bingo());
        return Ok((
            play.is_bingo(),
            answer(lexicon.and_then(|lexicon| drill.best_bingo(lexicon)).as_ref()),
        ));
    }
    let job = EndgameTry::new(drill, play, jobs.library()).ok_or(WebError::NoSuchPage)?;
    let solved = jobs.get(job, None).await?.output.ok_or(PoolError::Busy)?;
    let best = match solved.line.first() {
        Some(Move::Play(best)) if solved.is_thrown() => Some(best),
        _ => None,
    };
    let lesson = html! {
        p { (endgame::outcomes(ctx, &solved, solved.made_lead < solved.best_lead)) } (answer(best))
    };
    Ok((!solved.is_thrown(), lesson))
}
