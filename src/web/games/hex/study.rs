//! A board to try lines on. The whole line is in the address, so nothing is stored.

use actix_web::http::StatusCode;
use maud::{Markup, html};

use super::wording::percent;
use super::{board, steps, wording};
use crate::games::hex::jobs::HexTopMoves;
use crate::games::hex::line::Line;
use crate::games::hex::robot::TopMoves;
use crate::games::hex::{Colour, Ending, Hex, Move, Perspective, Ply, Position, Size, Variant};
use crate::games::{Game, Level};
use crate::web::http::{Fields, Href, PageContext, Reply, RequestContext, Route};
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::{back_link, board_heading, hidden, notice, post_form};
use crate::web::ui::share;
use crate::web::ui::{paths, review};
use crate::wording::t;

pub const PATH: Route = Route::new("/hex/study");

const FORM: &str = "study-form";

pub fn address(line: &Line) -> Href {
    let variant = Some(line.position().start().variant).filter(|&variant| variant != Variant::Open);
    PATH.href().with_all(variant.map(|variant| ("variant", variant.key()))).with("line", line)
}

/// Reads the line and the move in the query. On an error it returns what could be read, and the
/// message.
fn read(ctx: &PageContext, query: &Fields) -> (Line, Option<String>) {
    let variant = query.parsed("variant").unwrap_or(Variant::Open);
    let empty = Line::empty(Size::DEFAULT, variant);
    let line = match query.filled("line").map(|text| Line::read(text, variant)) {
        None => empty,
        Some(Ok(line)) => line,
        Some(Err(error)) => return (empty, Some(wording::bad_line(ctx, error))),
    };
    let Some(word) = query.filled("move") else { return (line, None) };
    let next = line.after_word(word);
    next.map_or_else(|why| (line, Some(wording::illegal(ctx, why))), |next| (next, None))
}

pub async fn show(request: RequestContext, query: Fields) -> Reply {
    let ctx = &request.page;
    let (line, error) = read(ctx, &query);
    let position = line.position();
    let size = position.board().size();
    request.require_not_in_play::<Hex>(|game| game.resembles(size, line.plies())).await?;
    let (top_moves, is_done) = match HexTopMoves::new(&position) {
        Some(job) => {
            request.jobs().get(job, None).await.map(|found| (found.output, found.is_done))?
        }
        None => (None, true),
    };
    let observation = position.observation(Perspective::All);
    let url = |place| ctx.url(address(&line.at(place)));
    let marks = html! {
        @for (rank, &(cell, chance)) in
            top_moves.iter().flat_map(|top_moves| &top_moves.candidates).enumerate()
        {
            (board::mark(cell, &short(chance), rank == 0))
        }
    };
    let layers = html! {
        (review::second_pending_section(board::layer(observation.board().size(), marks)))
        (board::last_move(ctx, &observation, true))
        @if position.winner().is_none() { (board::buttons(ctx, &observation, FORM)) }
    };
    let review_markup = html! {
        @if let Some(top_moves) = &top_moves { (candidates(ctx, &line, top_moves)) }
        @if !is_done { (review::working(ctx)) }
    };
    let title =
        t!(ctx, "hex-study-title", variant = wording::variant(ctx, position.start().variant));
    let body = html! {
        (board_heading(back_link(ctx, paths::LEARN, &t!(ctx, "learn-title")), &title, html! {}))
        div.columns {
            div.play.stepped {
                nav #steps aria-label=(t!(ctx, "hex-steps")) {
                    @if let Some(error) = &error { (notice(error)) }
                    (steps::buttons(ctx, line.cursor(), line.plies().len(), url))
                }
                (caption(ctx, &position))
                (board::covered(ctx, &observation, layers))
                (other_moves(ctx, &line))
            }
            div.aside {
                (review::pending_section(ctx, is_done, review_markup))
                @if position.winner().is_none() { (playing_on(ctx, &line)) }
                details.card {
                    summary { (t!(ctx, "review-share")) }
                    (share::link(ctx, &ctx.link(address(&line))))
                }
                (new_board(ctx, &position))
                nav.tools aria-label=(t!(ctx, "hex-title")) {
                    a href=(line.hexworld_url()) { (t!(ctx, "hex-hexworld")) }

                }
            }
        }
    };
    let page = Page::new(title, body)
        .of_game::<Hex>()
        .in_section(Section::Learn)
        .refreshing_until(ctx, is_done);
    let mut response = page.shown_at(address(&line)).unlisted().answer(&request).await;
    if error.is_some() {
        *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
    }
    Ok(response)
}

/// A chance, short enough to fit in a cell.
fn short(chance: f32) -> String {
    match chance {
        1.0 => "✓".into(),
        0.0 => "✗".into(),
        _ => percent(chance).clamp(1, 99).to_string(),
    }
}

fn caption(ctx: &PageContext, position: &Position) -> Markup {
    let mover = position.mover();
    let observation = position.observation(Perspective::All);
    html! {
        p.hex-news {
            @match position.winner() {
                Some(winner) => strong {
                    (wording::ending(ctx, position.start().variant, Ending::Joined { winner }))
                },
                None => strong {
                    (board::chip(mover))
                    (t!(ctx, "hex-study-to-move", colour = wording::colour(ctx, mover)))
                },
            }
            " "
            span {
                @if let Some(&(by, seen)) = observation.history().last() {
                    (wording::ply(ctx, by, seen))
                }
            }
        }
    }
}

/// The form that the board's buttons submit, with the buttons for a pass and a swap.
fn other_moves(ctx: &PageContext, line: &Line) -> Markup {
    let position = line.position();
    html! {
        form.chips.tabs id=(FORM) action=(ctx.url(PATH)) {
            @if position.start().variant != Variant::Open {
                (hidden("variant", position.start().variant.key()))
            }
            (hidden("line", line))
            @if position.winner().is_none() {
                button.small name="move" value=(Ply::Pass) { (t!(ctx, "hex-study-pass")) }
            }
            @if position.resolve(Move::Swap).is_ok() {
                button.small name="move" value=(Move::Swap) { (t!(ctx, "hex-swap-short")) }
            }
        }
    }
}

fn candidates(ctx: &PageContext, line: &Line, top_moves: &TopMoves) -> Markup {
    html! {
        section.card {
            h2 { (t!(ctx, "hex-study-best")) }
            @if let Some(winner) = top_moves.winner {
                p data-proved=(winner.key()) {
                    (t!(ctx, "hex-study-proved", colour = wording::colour(ctx, winner)))
                }
            }
            ol.hex-swings {
                @for &(cell, chance) in &top_moves.candidates {
                    @if let Ok(next) = line.after(Some(Move::Try(cell))) {
                        li data-candidate=(cell) {
                            a.roomy href=(ctx.url(address(&next))) rel="nofollow" {
                                (cell)
                            }
                            ": "
                            @match chance {
                                1.0 => (t!(ctx, "hex-study-wins")),
                                0.0 => (t!(ctx, "hex-study-loses")),
                                _ => {
                                    (t!(
                                        ctx,
                                        "hex-study-chance",
                                        chance = percent(chance).clamp(1, 99)
                                    ))
                                }
                            }
                        }
                    }
                }
            }
            p.hint { (t!(ctx, "hex-study-hint")) }
        }
    }
}

/// Opens a solo table at this position, where the reader has the move.
fn playing_on(ctx: &PageContext, line: &Line) -> Markup {
    let position = line.position();
    let form = html! {
        (hidden("game", Hex::KIND)) (hidden("variant", position.start().variant.key()))
        (hidden("from", line.truncated()))
        (hidden("first", if position.mover() == Colour::Red { "host" } else { "guest" }))
        div.chips {
            @for (number, level) in (1..).zip([Level::Low, Level::Middle, Level::Top]) {
                button.small name="level" value=(number) { (Hex::robot_name(ctx, level)) }
            }
        }
    };
    html! {
        section.card {
            h2 { (t!(ctx, "hex-study-play-on", colour = wording::colour(ctx, position.mover()))) }
            (post_form(ctx, paths::TABLES, form))
        }
    }
}

fn new_board(ctx: &PageContext, position: &Position) -> Markup {
    let side = position.board().size().get();
    html! {
        details.card {
            summary { (t!(ctx, "hex-study-new")) }
            form action=(ctx.url(PATH)) {
                label.rule {
                    span { (t!(ctx, "hex-rule-size")) }
                    select name="line" {
                        @for size in Size::RANGE {
                            option value=(size) selected[size == side] { (size) "×" (size) }
                        }
                    }
                }
                div.pair {
                    @for variant in [Variant::Open, Variant::Rex] {
                        button name="variant" value=(variant.key()) {
                            (wording::variant(ctx, variant))
                        }
                    }
                }
            }
        }
    }
}
