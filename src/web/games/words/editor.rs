//! Setting up a position for the analysis board, by taps, by typing or by pasting.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use maud::{Markup, html};

use super::letter_entry::LetterEntry;
use super::position_input::{self, FIELD};
use super::{analysis, import, sheet_entry, tray, wording};
use crate::games::words::{Board, PlacementError, Square, TileSet, Tiles, Words, WrittenPlay, cgp};
use crate::web::http::{Fields, Href, PageContext, RequestContext, Route};
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::{back_link, board_heading, hidden, notice};
use crate::web::ui::paths;
use crate::web::ui::rule_form::GameRules;
use crate::wording::t;

pub const PATH: Route = Route::new("/words/study/edit");
/// The field of the form's buttons.
const ACTION: &str = "do";
const SCORES: [&str; 2] = ["own", "other"];

pub fn address(cgp: &str) -> Href {
    PATH.href().with(FIELD, cgp)
}

/// Does what the button says. "Analyse" lays a word that has been entered, too.
pub async fn edit(request: RequestContext, query: Fields) -> HttpResponse {
    let ctx = &request.page;
    let edited = match query.get(ACTION) {
        Some(action) => edited(ctx, &query, action),
        None => return page(&request, &query, None).await,
    };
    match edited {
        Ok(line) if query.get(ACTION) == Some("analyse") => {
            request.redirect(analysis::PATH.href().with(FIELD, line))
        }
        Ok(line) => request.redirect(address(&line)),
        Err(error) => page(&request, &query, Some(error)).await,
    }
}

/// The board and the rack in the address, or else an empty board with the reader's tiles.
fn position_in(ctx: &PageContext, query: &Fields) -> Option<(Board, Tiles)> {
    match query.filled(FIELD) {
        Some(line) => cgp::read(TileSet::default(), line).ok(),
        None => Some((Board::new(Words::first_rules(ctx).tiles), Tiles::default())),
    }
}

/// The position that the form makes, as CGP.
fn edited(ctx: &PageContext, query: &Fields, action: &str) -> Result<String, String> {
    let (mut board, _) = position_in(ctx, query).ok_or_else(|| t!(ctx, "words-cgp-players"))?;
    let misplaced = |error| wording::placement_error(ctx, &error);
    let written = LetterEntry::new(ctx, &board, query).written();
    match (action, query.parsed::<Square>("square"), written) {
        ("remove", Some(square), _) => board = board.with(square, None),
        ("remove", None, _) => return Err(t!(ctx, "words-edit-no-square")),
        (_, _, Some(written)) => board = lay(board, &written).map_err(misplaced)?,
        _ if query.filled("word").is_some() => return Err(misplaced(PlacementError::Unreadable)),
        _ => {}
    }
    let rack = board.set().read(query.filled("rack").unwrap_or_default());
    let rack = rack.map_err(|letter| misplaced(PlacementError::NoSuchLetter(letter)))?;
    let mut scores = cgp::scores(query.get(FIELD).unwrap_or_default());
    for (score, typed) in scores.iter_mut().zip(SCORES.map(|field| query.filled(field))) {
        let typed = typed.unwrap_or("0");
        let number = typed.replace('−', "-").parse::<i16>();
        *score = number.map_err(|_| t!(ctx, "results-no-number", typed = typed))?.into();
    }
    let line = cgp::write(&board, &rack, &scores, 0);
    cgp::read(board.set(), &line).map_err(|error| position_input::explain(ctx, error))?;
    Ok(line)
}

/// Writes a word over whatever lies there, so that words can be entered in any order.
fn lay(mut board: Board, written: &WrittenPlay) -> Result<Board, PlacementError> {
    let mut squares = written.square.onward(written.direction);
    for letter in written.word.chars().filter(|letter| !letter.is_whitespace()) {
        let square = squares.next().ok_or(PlacementError::OffBoard)?;
        if letter != '.' {
            let tile = board.set().played(letter).ok_or(PlacementError::NoSuchLetter(letter))?;
            // A blank that a word is written through stays a blank.
            let there = board.get(square).filter(|there| there.letter() == letter);
            board = board.with(square, there.or(Some(tile)));
        }
    }
    Ok(board)
}

/// The editor, with as much of the position in `query` as can be read, and with what is wrong.
pub async fn page(request: &RequestContext, query: &Fields, error: Option<String>) -> HttpResponse {
    let ctx = &request.page;
    let position = position_in(ctx, query);
    let unread = query.filled(FIELD).filter(|_| position.is_none());
    let error = error.or_else(|| position_input::read(ctx, unread?).err());
    let (board, rack) = position.unwrap_or((Board::new(TileSet::default()), Tiles::default()));
    let scores = cgp::scores(query.get(FIELD).unwrap_or_default());
    let sent = match query.get("rack") {
        Some(_) => query.clone(),
        None => query.clone().with("rack", &rack.to_string()),
    };
    let entry = LetterEntry::new(ctx, &board, &sent);
    let button = |action: &str, label: String| {
        html! { button.primary[action == "analyse"] name=(ACTION) value=(action) { (label) } }
    };
    let labels = [t!(ctx, "words-edit-own-score"), t!(ctx, "words-edit-other-score")];
    let title = t!(ctx, "words-study");
    let body = html! {
        (board_heading(back_link(ctx, paths::LEARN, &t!(ctx, "learn-title")), &title, html! {}))
        @if let Some(error) = &error { (notice(error)) }
        div.words-pair {
            div.play { div #words { (entry.board()) } }
            div {
                form.card id=(tray::FORM) action=(ctx.url(PATH)) autocomplete="off" {
                    (hidden(FIELD, cgp::write(&board, &rack, &scores, 0)))
                    @if rack.is_empty() && !board.is_empty() {
                        p { strong { (t!(ctx, "words-edit-needs-rack")) } }
                    }
                    @let lay = button("lay", t!(ctx, "words-edit-lay"));
                    (entry.inputs(lay, &t!(ctx, "words-edit-rack")))
                    div.pair {
                        @for ((field, label), score) in SCORES.iter().zip(labels).zip(&scores) {
                            label.field {
                                span { (label) }
                                input name=(field) inputmode="numeric" maxlength="5"
                                    value=(query.get(field).map_or(score.to_string(), Into::into));
                            }
                        }
                    }
                    (button("analyse", t!(ctx, "words-study-here")))
                    @if !board.is_empty() { (button("remove", t!(ctx, "words-edit-remove"))) }
                }
                (other_ways(ctx, unread))
            }
        }
    };
    let page = Page::new(title, body).of_game::<Words>().with_style(super::REVIEW_STYLE);
    let mut response = page.in_section(Section::Learn).unlisted().answer(request).await;
    if error.is_some() {
        *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
    }
    response
}

/// The form for a pasted position, refilled with one that was `unread`, and the links for a game.
fn other_ways(ctx: &PageContext, unread: Option<&str>) -> Markup {
    html! {
        form.card action=(ctx.url(analysis::PATH)) {
            div.inline {
                label.field {
                    span { (t!(ctx, "words-edit-paste")) }
                    input name=(FIELD) value=[unread] required spellcheck="false";
                }
                button { (t!(ctx, "words-show")) }
            }
        }
        p.tools {
            a href=(ctx.url(sheet_entry::PATH)) { (t!(ctx, "words-sheet-title")) }
            a href=(ctx.url(import::PATH)) { (t!(ctx, "words-import-title")) }
        }
    }
}
