//! A drill: a board, and the stone that wins to find.

use maud::{Markup, html};

use super::{board, study, wording};
use crate::app::jobs::{HexSurvey, PoolError};
use crate::games::Game;
use crate::games::hex::drill::Drill;
use crate::games::hex::line::Line;
use crate::games::hex::{Cell, Colour, Eyes, Hex, Move, Variant};
use crate::web::games::DrillSheet;
use crate::web::http::{Fields, Reader, Visit, WebError};
use crate::web::ui::parts::notice;
use crate::web::ui::paths;
use crate::web::ui::regions::Regions;
use crate::wording::t;

const FORM: &str = "drill-form";

pub fn task(reader: &Reader, drill: &Drill) -> (String, String) {
    let (side, ply) = (drill.line().position().board().size().get(), drill.line().place() + 1);
    let game = format!(
        "{} {side}×{side} · {}",
        wording::variant(reader, Variant::Open),
        t!(reader, "hex-swing-move", number = ply)
    );
    (t!(reader, "hex-drill", colour = wording::colour(reader, drill.mover())), game)
}

pub async fn sheet(
    visit: &Visit,
    drill: Drill,
    answer: Option<&Fields>,
) -> Result<DrillSheet, WebError> {
    let (reader, position, line) = (&visit.reader, drill.to_string(), drill.line());
    let asked = drill.clone();
    let known = visit.compute(move |_| asked.answer()).await?.ok_or(WebError::NoSuchPage)?;
    let tried = answer.map(|fields| {
        line.then(Some(Move::Try(
            fields.filled("move").or(fields.get("cell")).unwrap_or_default().parse::<Cell>()?,
        )))
    });
    let winner = match &tried {
        Some(Ok(after)) if *after == line.then(Some(Move::Try(known))).unwrap_or(line.clone()) => {
            Some(Some(drill.mover()))
        }
        Some(Ok(after)) => Some(proved_winner(visit, after).await?),
        _ => None,
    };
    let is_right = winner.map(|winner| winner == Some(drill.mover()));
    let solved =
        tried.as_ref().and_then(|tried| tried.as_ref().ok()).filter(|_| is_right == Some(true));
    let sight = solved.unwrap_or(line).position().sight(Eyes::All);
    let choice = if solved.is_none() {
        board::choice(reader, &sight, (sight.mover(), FORM), &mut Regions::of_page(None))
    } else {
        Markup::default()
    };
    let body = html! {
        @if let Some(Err(why)) = tried { (notice(&wording::illegal(reader, why))) }
        @if winner == Some(None) { p.hint { (t!(reader, "hex-drill-unproved")) } }
        div.play { (board::covered(reader, &sight, choice)) }
        @if solved.is_none() {
            form id=(FORM) method="post" action=(reader.url(paths::DRILL.of(Hex::KIND, position.clone()))) { button.primary { (t!(reader, "drill-check")) } }
        }
        @if is_right.is_some() { a.button href=(reader.url(study::address(line))) { (t!(reader, "hex-study-here")) } }
    };
    Ok(DrillSheet { position, body, is_right, is_refused: matches!(tried, Some(Err(_))) })
}

async fn proved_winner(visit: &Visit, line: &Line) -> Result<Option<Colour>, WebError> {
    let position = line.position();
    let Some(job) = HexSurvey::new(&position) else { return Ok(position.winner()) };
    Ok(visit.analyst().patient().get(job, None).await?.output.ok_or(PoolError::Busy)?.winner)
}
