//! The graph of winning chances in an open game, with the largest swings marked.

use maud::{Markup, html};

use super::replay::Step;
use super::wording;
use crate::app::jobs::Analysis;
use crate::app::tables::Finished;
use crate::base::ids::GameKey;
use crate::games::Seat;
use crate::games::hex::review::{Review, Reviewer};
use crate::games::hex::{Colour, Hex, Seen, Transcript};
use crate::web::http::{Analyst, Reader, WebError};
use crate::web::ui::review::{filling, working};
use crate::wording::t;

const WIDTH: f32 = 300.0;
const HEIGHT: f32 = 100.0;
/// Room for a mark that stands on the graph's border.
const MARGIN: f32 = 9.0;

/// The graph as far as it has come, and whether that is all. The replay works without it.
pub async fn section(
    analyst: Analyst<'_>,
    transcript: &Transcript,
    game: Option<GameKey>,
    step: &Step<'_>,
) -> (Markup, bool) {
    let (reader, plies) = (step.reader, transcript.plies().len());
    let Some(reviewer) = Reviewer::new(transcript).filter(|_| plies > 0) else {
        return (Markup::default(), true);
    };
    let analysis = analyst.get(reviewer, game).await;
    let is_done = analysis.as_ref().map_or(true, |analysis| analysis.is_done);
    let content = html! {
        section.card {
            h2 { (t!(reader, "hex-graph-title")) }
            @match analysis {
                Ok(analysis) => @if let Some(review) = analysis.output { (graph(&review, plies, step)) (findings(&review, step)) },
                Err(error) => p.hint { (error.message(reader)) },
            }
            @if !is_done { (working(reader)) }
        }
    };
    (filling(reader, is_done, content), is_done)
}

/// The move by which `seat` lost most in an open game, and the stones that it found in a dark one.
pub async fn headline(
    analyst: Analyst<'_>,
    reader: &Reader,
    game: &Finished<Hex>,
    seat: Seat,
) -> Result<Option<String>, WebError> {
    let view = &game.view;
    let colour = Colour::BOTH.into_iter().find(|colour| view.seats[colour.index()] == seat);
    let (colour, transcript) = colour.zip(Transcript::of(view)).ok_or(WebError::NoSuchGame)?;
    if view.sight.stones_of(colour) == 0 {
        return Ok(Some(String::new()));
    }
    let Some(reviewer) = Reviewer::new(&transcript) else {
        return Ok(Some(t!(
            reader,
            "hex-headline-dark",
            hits = view.sight.hits_by(colour),
            stones = view.sight.stones_of(colour.other())
        )));
    };
    let Analysis { output: Some(review), is_done: true } =
        analyst.get(reviewer, Some(game.key)).await?
    else {
        return Ok(None);
    };
    let own = review.swings.iter().filter(|swing| swing.by == colour);
    Ok(Some(match own.max_by(|one, other| one.loss.total_cmp(&other.loss)) {
        Some(swing) => t!(
            reader,
            "hex-headline-swing",
            number = swing.number,
            better = swing.better.to_string()
        ),
        None => t!(reader, "hex-headline-steady"),
    }))
}

fn graph(review: &Review, plies: usize, step: &Step) -> Markup {
    let x = |ply: usize| (WIDTH * ply as f32 / plies as f32).round();
    let y = |ply: usize| (HEIGHT * (1.0 - review.chances.get(ply).unwrap_or(&0.5))).round();
    let line: String =
        (0..review.chances.len()).map(|ply| format!(" {} {}", x(ply), y(ply))).collect();
    let view_box =
        format!("-{MARGIN} -{MARGIN} {} {}", WIDTH + 2.0 * MARGIN, HEIGHT + 2.0 * MARGIN);
    html! {
        svg.hex-graph viewBox=(view_box) role="img" aria-label=(t!(step.reader, "hex-graph-label")) {
            rect.blue width=(WIDTH) height=(HEIGHT) {}
            path.red d={ "M0 " (HEIGHT) (line) "V" (HEIGHT) "z" } {}
            path.even d={ "M0 " (HEIGHT / 2.0) "H" (WIDTH) } {}
            path.now d={ "M" (x(step.ply)) " -6V" (HEIGHT + 6.0) } {}
            text.side x=(WIDTH / 2.0) y="13" { (wording::colour(step.reader, Colour::Blue)) }
            text.side x=(WIDTH / 2.0) y=(HEIGHT - 5.0) { (wording::colour(step.reader, Colour::Red)) }
            @for (index, swing) in review.swings.iter().enumerate() {
                circle cx=(x(swing.number)) cy=(y(swing.number)) r="8" data-swing=(swing.number) {}
                text x=(x(swing.number)) y=(y(swing.number) + 4.0) { (index + 1) }
            }
        }
    }
}

fn findings(review: &Review, step: &Step) -> Markup {
    let reader = step.reader;
    let percent = |chance: f32| (100.0 * chance).round() as u8;
    html! {
        @if let Some(&chance) = review.chances.get(step.ply) {
            p { (t!(reader, "hex-chance-now", red = percent(chance), blue = (100 - percent(chance)))) }
        }
        @if !review.swings.is_empty() {
            ol.hex-swings {
                @for swing in &review.swings {
                    li {
                        a href=(step.url(swing.number)) { (t!(reader, "hex-swing-move", number = swing.number)) } ": "
                        (wording::ply(reader, swing.by, Seen::Ply(swing.played))) " "
                        (t!(reader, "hex-swing", points = percent(swing.loss), better = swing.better.to_string()))
                    }
                }
            }
        }
        p.hint { (t!(reader, "hex-graph-hint")) @if review.is_hurried { " " (t!(reader, "hex-graph-hurried")) } }
    }
}
