//! The graph of winning chances in an open game, with the largest swings marked.

use maud::{Markup, html};

use super::replay::{ReplayPage, ReviewMarkup};
use super::wording::percent;
use super::{board, wording};
use crate::app::reviews::Finished;
use crate::runtime::jobs::Analysis;

use crate::games::Seat;
use crate::games::hex::jobs::{AnyReview, HexReview};
use crate::games::hex::review::{Review, Swing};
use crate::games::hex::{Colour, Hex, Move, ObservedPly, Transcript};
use crate::web::http::{JobClient, PageContext, WebError};

use crate::web::ui::ratings::change;
use crate::wording::t;

pub const WIDTH: f32 = 300.0;
pub const HEIGHT: f32 = 100.0;
/// Room for a mark that stands on the graph's border.
const MARGIN: f32 = 9.0;

/// A graph of `content` over the plies, with a line at the one that is shown.
pub fn frame(label: &str, page: &ReplayPage, content: Markup) -> Markup {
    let now = (WIDTH * page.ply as f32 / page.transcript().plies().len() as f32).round();
    let view_box =
        format!("-{MARGIN} -{MARGIN} {} {}", WIDTH + 2.0 * MARGIN, HEIGHT + 2.0 * MARGIN);
    html! {
        svg.hex-graph viewBox=(view_box) role="img" aria-label=(label) {
            (content)
            path.even d={ "M0 " (HEIGHT / 2.0) "H" (WIDTH) } {}
            path.now d={ "M" (now) " -6V" (HEIGHT + 6.0) } {}
        }
    }
}

/// The review of an open game, as far as it has come. The replay works without it.
pub async fn review_markup(jobs: JobClient<'_>, page: &ReplayPage<'_>) -> ReviewMarkup {
    let ctx = page.ctx;
    let plies = page.transcript().plies().len();
    let Some(reviewer) = HexReview::new(page.transcript()).filter(|_| plies > 0) else {
        return ReviewMarkup::default();
    };
    let card = |content| html! { section.card { h2 { (t!(ctx, "hex-graph-title")) } (content) } };
    let Analysis { output, is_done } = match jobs.get(reviewer, page.replay.key).await {
        Ok(analysis) => analysis,
        Err(error) => {
            return ReviewMarkup {
                card: card(html! { p.hint { (error.message(ctx)) } }),
                ..ReviewMarkup::default()
            };
        }
    };
    let output = output.as_deref().and_then(AnyReview::open);
    let swing =
        output.iter().flat_map(|review| &review.swings).find(|swing| swing.number == page.ply);
    ReviewMarkup {
        marks: html! {
            @if let Some(Move::Try(cell)) = swing.map(|swing| swing.better) {
                (board::mark(cell, "★", true))
            }
        },
        grade: html! {
            @if let Some(swing) = swing {
                span.hex-grade.mistake { (change(-percent(swing.loss))) }
            }
        },
        verdict: html! { @if let Some(swing) = swing { p.card { (cost(ctx, swing)) } } },
        card: card(html! {
            @if let Some(review) = &output {
                (graph(review, plies, page)) (swings(review, page))
            }
        }),
        is_pending: !is_done,
    }
}

fn cost(ctx: &PageContext, swing: &Swing) -> String {
    let better = if let Move::Try(cell) = swing.better {
        format!("{cell}\u{a0}★")
    } else {
        t!(ctx, "hex-swap-short")
    };
    let cost = t!(ctx, "hex-swing", points = percent(swing.loss), better = better);
    if swing.invites_swap { format!("{} {cost}", t!(ctx, "hex-swing-invites-swap")) } else { cost }
}

/// A one-line summary for `seat`: its worst move in an open game, or the stones that it found in a
/// dark one.
pub async fn headline(
    jobs: JobClient<'_>,
    ctx: &PageContext,
    game: &Finished<Hex>,
    seat: Seat,
) -> Result<Option<String>, WebError> {
    let view = &game.view;
    let colour = Colour::BOTH.into_iter().find(|colour| view.seats[colour.index()] == seat);
    let (colour, transcript) = colour.zip(Transcript::of(view)).ok_or(WebError::NoSuchGame)?;
    if view.observation.stones_of(colour) == 0 {
        return Ok(Some(String::new()));
    }
    let Some(reviewer) = HexReview::new(&transcript).filter(|_| !view.rules.variant.is_dark())
    else {
        return Ok(Some(t!(
            ctx,
            "hex-headline-dark",
            hits = view.observation.hits_by(colour),
            stones = view.observation.stones_of(colour.other())
        )));
    };
    let Analysis { output: Some(review), is_done: true } =
        jobs.get(reviewer, Some(game.key)).await?
    else {
        return Ok(None);
    };
    let swings = review.open().into_iter().flat_map(|review| &review.swings);
    let own = swings.filter(|swing| swing.by == colour);
    Ok(Some(match own.max_by(|one, other| one.loss.total_cmp(&other.loss)) {
        Some(swing) if swing.invites_swap => {
            t!(ctx, "hex-headline-invites-swap", better = swing.better.to_string())
        }
        Some(swing) => {
            t!(ctx, "hex-headline-swing", number = swing.number, better = swing.better.to_string())
        }
        None => t!(ctx, "hex-headline-steady"),
    }))
}

fn graph(review: &Review, plies: usize, page: &ReplayPage) -> Markup {
    let x = |ply: usize| (WIDTH * ply as f32 / plies as f32).round();
    let y = |ply: usize| (HEIGHT * (1.0 - review.chances.get(ply).unwrap_or(&0.5))).round();
    let line: String =
        (0..review.chances.len()).map(|ply| format!(" {} {}", x(ply), y(ply))).collect();
    let content = html! {
        rect.blue width=(WIDTH) height=(HEIGHT) {}
        path.red d={ "M0 " (HEIGHT) (line) "V" (HEIGHT) "z" } {}
        text.side x=(WIDTH / 2.0) y="13" { (wording::colour(page.ctx, Colour::Blue)) }
        text.side x=(WIDTH / 2.0) y=(HEIGHT - 5.0) { (wording::colour(page.ctx, Colour::Red)) }
        @for (index, swing) in review.swings.iter().enumerate() {
            circle cx=(x(swing.number)) cy=(y(swing.number)) r="8" data-swing=(swing.number) {}
            text x=(x(swing.number)) y=(y(swing.number) + 4.0) { (index + 1) }
        }
    };
    frame(&t!(page.ctx, "hex-graph-label"), page, content)
}

fn swings(review: &Review, page: &ReplayPage) -> Markup {
    let ctx = page.ctx;
    let start = page.transcript().start();
    html! {
        @if let Some(&chance) = review.chances.get(page.ply) {
            p { (t!(ctx, "hex-chance-now", red = percent(chance), blue = (100 - percent(chance)))) }
        }
        @if !review.swings.is_empty() {
            ol.hex-swings {
                @for swing in &review.swings {
                    li {
                        a href=(page.url(swing.number)) {
                            (t!(ctx, "hex-swing-move", number = swing.number))
                        }
                        ": "
                        (wording::ply(ctx, swing.by, ObservedPly::Ply(swing.played))) " "
                        (cost(ctx, swing))
                    }
                }
            }
        }
        p.hint {
            @if !start.swap && start.board.count() == 0 { (t!(ctx, "hex-graph-no-swap")) " " }
            (t!(ctx, "hex-graph-hint")) @if review.is_hurried { " " (t!(ctx, "hex-graph-hurried")) }
        }
    }
}
