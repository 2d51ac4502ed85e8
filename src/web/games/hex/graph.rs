//! The graph of winning chances in an open game, with the largest swings marked.

use maud::{Markup, html};

use super::replay::Step;
use super::wording;
use crate::games::hex::review::{Review, review};
use crate::games::hex::{Colour, Seen, Transcript};
use crate::web::http::Visit;
use crate::web::http::memo::Memo;
use crate::wording::t;

const WIDTH: f32 = 300.0;
const HEIGHT: f32 = 100.0;
/// Room for a mark that stands on the graph's border.
const MARGIN: f32 = 9.0;

/// Every step through a game shows the same review.
static REVIEWS: Memo<Transcript, Option<Review>> = Memo::new();

/// The graph, or why there is none just now. The replay works without it.
pub async fn section(visit: &Visit, transcript: &Transcript, step: &Step<'_>) -> Markup {
    if transcript.start().variant.is_dark() || transcript.plies().is_empty() {
        return Markup::default();
    }
    let (reader, game) = (step.reader, transcript.clone());
    let reviewed =
        REVIEWS.get(visit, transcript.clone(), move |budget| review(&game, budget)).await;
    html! {
        section.card {
            h2 { (t!(reader, "hex-graph-title")) }
            @match reviewed {
                Ok(review) => @if let Some(review) = &*review { (graph(review, step)) (findings(review, step)) },
                Err(error) => p.hint { (error.message(reader)) },
            }
        }
    }
}

fn graph(review: &Review, step: &Step) -> Markup {
    let x = |ply: usize| (WIDTH * ply as f32 / (review.chances.len() - 1).max(1) as f32).round();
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
