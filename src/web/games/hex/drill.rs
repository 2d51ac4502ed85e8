//! A Hex drill: a position in which the player must find a winning move.

use maud::{Markup, html};

use super::{board, study, wording};
use crate::games::hex::drill::Drill;
use crate::games::hex::jobs::HexTopMoves;
use crate::games::hex::line::Line;
use crate::games::hex::{Cell, Colour, Hex, Move, Perspective, Variant};
use crate::runtime::jobs::PoolError;
use crate::web::games::puzzles::AnswerForm;
use crate::web::games::{DrillPage, Exercise};
use crate::web::http::{PageContext, RequestContext, WebError};
use crate::web::ui::parts::notice;
use crate::web::ui::regions::Regions;
use crate::wording::t;

const FORM: &str = "drill-form";

pub fn task(ctx: &PageContext, drill: &Drill) -> (String, String) {
    let side = drill.line().position().board().size().get();
    let ply = drill.line().cursor() + 1;
    let game = format!(
        "{} {side}×{side} · {}",
        wording::variant(ctx, Variant::Open),
        t!(ctx, "hex-swing-move", number = ply)
    );
    (t!(ctx, "hex-drill", colour = wording::colour(ctx, drill.mover())), game)
}

pub async fn page(
    request: &RequestContext,
    drill: Drill,
    form: &AnswerForm<'_>,
) -> Result<DrillPage, WebError> {
    let answer = form.sent;
    let ctx = &request.page;
    let position = drill.to_string();
    let line = drill.line();
    let size = line.position().board().size();
    request.require_not_in_play::<Hex>(|game| game.resembles(size, line.plies())).await?;
    let asked = drill.clone();
    let known = request.compute(move |_| asked.answer()).await?.ok_or(WebError::NoSuchPage)?;
    let tried = answer.map(|fields| {
        line.after(Some(Move::Try(
            fields.filled("move").or(fields.get("cell")).unwrap_or_default().parse::<Cell>()?,
        )))
    });
    let winner = match &tried {
        Some(Ok(after)) if *after == line.after(Some(Move::Try(known))).unwrap_or(line.clone()) => {
            Some(Some(drill.mover()))
        }
        Some(Ok(after)) => Some(proved_winner(request, after).await?),
        _ => None,
    };
    let is_right = winner.map(|winner| winner == Some(drill.mover()));
    let solved =
        tried.as_ref().and_then(|tried| tried.as_ref().ok()).filter(|_| is_right == Some(true));
    let observation = solved.unwrap_or(line).position().observation(Perspective::All);
    let choice = if solved.is_none() {
        board::choice(ctx, &observation, (observation.mover(), FORM), &mut Regions::of_page(None))
    } else {
        Markup::default()
    };
    let body = html! {
        @if let Some(Err(why)) = tried { (notice(&wording::illegal(ctx, why))) }

        div.play.hex-drill {
            (board::covered(ctx, &observation, choice))
            @if solved.is_none() {
                form id=(FORM) method="post"
                    action=(form.action.clone())
                {
                    button.primary { (t!(ctx, "drill-check")) }
                }
            }
            @if winner == Some(None) { p.hint { (t!(ctx, "hex-drill-unproved")) } }
        }
        @if is_right.is_some() {
            a.button href=(ctx.url(study::address(line))) { (t!(ctx, "hex-study-here")) }
        }
    };
    let (task, _) = task(ctx, &drill);
    Ok(DrillPage {
        position,
        task,
        exercise: Exercise { body, is_right, is_refused: matches!(tried, Some(Err(_))) },
    })
}

async fn proved_winner(request: &RequestContext, line: &Line) -> Result<Option<Colour>, WebError> {
    let position = line.position();
    let Some(job) = HexTopMoves::new(&position) else { return Ok(position.winner()) };
    Ok(request.jobs().with_long_wait().get(job, None).await?.output.ok_or(PoolError::Busy)?.winner)
}
