//! A Hex drill: a position in which the player must find a winning move.

use maud::html;
use rand::RngExt;

use super::puzzles::SinglePuzzle;
use super::{study, wording};
use crate::base::chance;
use crate::games::hex::drill::Drill;
use crate::games::hex::puzzle::PuzzleMaker;
use crate::games::hex::{Hex, Variant};
use crate::games::puzzle::{Difficulty, Puzzle};
use crate::runtime::jobs::PoolError;
use crate::web::games::DrillPage;
use crate::web::games::puzzles::AnswerForm;
use crate::web::http::{PageContext, RequestContext, WebError};
use crate::wording::t;

pub fn task(ctx: &PageContext, drill: &Drill) -> (String, String) {
    let side = drill.line().position().board().size().get();
    let game = format!(
        "{} {side}×{side} · {}",
        wording::variant(ctx, Variant::Open),
        t!(ctx, "hex-swing-move", number = drill.move_number())
    );
    (t!(ctx, "hex-drill", colour = wording::colour(ctx, drill.mover())), game)
}

/// A new puzzle, as a drill.
pub async fn make(request: &RequestContext, difficulty: Difficulty) -> Result<Drill, WebError> {
    let maker = PuzzleMaker::single(difficulty, chance::rng().random());
    let made = request.jobs().with_long_wait().get(maker, None).await?.output;
    let puzzle = made.as_ref().and_then(|made| made.first()).ok_or(PoolError::Busy)?;
    Ok(Drill::of(&puzzle.question()))
}

pub async fn page(
    request: &RequestContext,
    drill: Drill,
    form: &AnswerForm<'_>,
) -> Result<DrillPage, WebError> {
    let ctx = &request.page;
    let line = drill.line();
    let question = drill.question();
    request.require_not_in_play::<Hex>(|game| game.resembles(line.position().board())).await?;
    let puzzle = SinglePuzzle { question, marked: Vec::new(), advice: None };
    let mut exercise = puzzle.exercise(request, form).await?;
    exercise.body = html! {
        (exercise.body)
        @if exercise.is_right.is_some() {
            a.button href=(ctx.url(study::of_line(line))) { (t!(ctx, "hex-study-here")) }
        }
    };
    let (task, _) = task(ctx, &drill);
    Ok(DrillPage { position: drill.to_string(), task, exercise })
}
