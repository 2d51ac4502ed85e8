//! The review's main page, and its downloads.

use actix_web::HttpResponse;

use maud::{Markup, html};

use super::sheet::{ScoreSheet, Source};
use super::{
    analysis, book, card, coach, doubts, editor, guide, picture, position_input, progress, replay,
    study, summary, verdict, wording,
};
use crate::games::words::anagram_drill::AnagramDrill;
use crate::games::words::drill::Drill;
use crate::games::words::review::{MoveReview, Review};
use crate::games::words::study::{StudiedMove, Study};
use crate::games::words::{Board, Position, RACK, Tile, Tiles, Transcript, Words};
use crate::runtime::jobs::Analysis;
use crate::web::games::drills;
use crate::web::http::attachment;
use crate::web::http::{Fields, PageContext, Reply, RequestContext, WebError};
use crate::web::ui::card::{HEIGHT, WIDTH, preview};
use crate::web::ui::htmx::fragment;
use crate::web::ui::page::Page;
use crate::web::ui::review::{pending_section, second_pending_section};
use crate::web::ui::share;
use crate::wording::t;

pub async fn answer(request: &RequestContext, sheet: &ScoreSheet, query: &Fields) -> Reply {
    match (query.get("format"), query.parsed::<usize>("turn")) {
        (Some("gcg"), _) => Ok(HttpResponse::Ok()
            .content_type("text/plain; charset=utf-8")
            .insert_header(attachment(sheet.file.names.iter().cloned(), "gcg"))
            .body(sheet.gcg().ok_or(WebError::NoSuchPage)?)),
        (Some("png"), _) => card::answer(request, sheet).await,
        (Some("brilliance"), _) => Ok(match sheet.review(request.jobs()).await?.output {
            Some(review) => fragment(html! {
                div #brilliance hx-swap-oob="true" {
                    (summary::brilliance(&request.page, sheet, Some(&review)))
                }
            }),
            None => HttpResponse::NoContent().finish(),
        }),
        (_, Some(number)) => replay::page(request, sheet, number, query).await,
        _ => page(request, sheet).await,
    }
}

async fn page(request: &RequestContext, sheet: &ScoreSheet) -> Reply {
    let ctx = &request.page;
    let transcript = sheet.transcript();
    let Analysis { output: review, is_done } = sheet.review(request.jobs()).await?;
    let Analysis { output: study, is_done: is_studied } =
        if is_done { sheet.study(request.jobs()).await? } else { Analysis::PENDING };
    let study = is_studied.then(|| study.unwrap_or_default());
    let review = review.as_deref();
    let study = study.as_deref();
    let is_done = is_done && is_studied;
    let records = match sheet.source {
        Source::Played(key) => book::records(request, Some(key)).await?,
        Source::Uploaded(_) => Markup::default(),
    };
    let drills = match sheet.key() {
        Some(key) => {
            let move_of = |drill: &str| move_of(transcript, drill);
            drills::from_game::<Words>(request, key, is_done, move_of).await?
        }
        None => Markup::default(),
    };
    let outcome = sheet.outcome(ctx, |player| sheet.name(player).to_owned());
    let body = html! {
        @if let Source::Played(key) = sheet.source {
            (crate::web::ui::review::way_back(request, key).await?)
        }
        h1 { (t!(ctx, "review-title")) }
        (crate::web::ui::review::practice_note(ctx, sheet.is_practice))
        @if let Some(outcome) = &outcome { p.words-result { (outcome) } }
        p.words-result[outcome.is_none()] { (result(sheet)) }
        div.words-pair {
            (second_pending_section(summary::brilliance(ctx, sheet, review)))
            (card_link(ctx, sheet))
        }
        (doubts::notes(ctx, sheet))
        (unfinished(ctx, sheet))
        div.columns {
            div {
                (pending_section(ctx, is_done, html! {
                    (study::overview(ctx, sheet, study))
                    (drills)
                    (summary::statistics(ctx, sheet, review, study))
                    (moves(ctx, sheet, review, study))
                }))
            }
            div.aside {
                (progress::keep_form(ctx, sheet))
                (sharing(ctx, sheet))
                (picture::board(ctx, &transcript.board(), None, Markup::default()))
                (records)
                (guide::review_method(ctx))
            }
        }
    };
    let head = preview(ctx, &result(sheet), outcome.as_deref(), sheet.path().with("format", "png"));
    let page =
        Page::new(t!(ctx, "review-title"), body).of_game::<Words>().with_style(super::REVIEW_STYLE);
    Ok(page.with_head(head).refreshing_until(ctx, is_done).unlisted().answer(request).await)
}

/// The number of the turn that `drill` comes from: the one in its position, or for an anagram the
/// first whose rack could go into it.
fn move_of(transcript: &Transcript, drill: &str) -> Option<usize> {
    let mut turns = transcript.snapshots();
    let index = if let Ok(AnagramDrill { letters, .. }) = drill.parse() {
        let is_used_up = |rack: &Tiles| {
            rack.len() == RACK && rack.without(&letters).iter().all(|tile| tile == Tile::BLANK)
        };
        turns.position(|turn| turn.rack().is_some_and(is_used_up))
    } else {
        let Position { board, rack, .. } = drill.parse::<Drill>().ok()?.position;
        turns.position(|turn| turn.board == board && turn.rack() == Some(&rack))
    };
    Some(index? + 1)
}

/// For an uploaded game that stops in the middle, the way on to its last position.
fn unfinished(ctx: &PageContext, sheet: &ScoreSheet) -> Markup {
    if sheet.key().is_some() || sheet.transcript().is_finished() {
        return Markup::default();
    }
    let line = sheet.file.next_cgp();
    let page = match position_input::read(ctx, &line) {
        Ok(position) => analysis::address(&position),
        Err(_) => editor::address(&line),
    };
    html! { a.button.primary href=(ctx.url(page)) { (t!(ctx, "words-study-last")) } }
}

/// `Ann 412 – Bob 380`.
fn result(sheet: &ScoreSheet) -> String {
    let scores = sheet.file.names.iter().zip(sheet.transcript().scores());
    scores.map(|(name, score)| format!("{name}\u{A0}{score}")).collect::<Vec<_>>().join(" – ")
}

fn moves(
    ctx: &PageContext,
    sheet: &ScoreSheet,
    review: Option<&Review>,
    study: Option<&Study>,
) -> Markup {
    let lines = sheet.transcript().snapshots().zip(sheet.transcript().running_scores()).enumerate();
    html! {
        section.card {
            h2 { (t!(ctx, "words-moves")) }
            ol.words-sheet {
                @for (index, (snapshot, totals)) in lines {
                    @let turn = snapshot.turn;
                    @let reviewed = review.and_then(|review| review.of_turn(index));
                    @let studied = study.and_then(|study| study.of_turn(index));
                    @let line = html! {
                        span.words-line {
                            strong { (wording::action(ctx, &snapshot.board, &turn.action)) } " "
                            b { (summary::signed(turn.score)) }
                        }
                        span.words-line.hint {
                            span { bdi { (sheet.name(turn.player)) } " · " (totals[turn.player]) }
                            " "
                            @if let Some(reviewed) = reviewed {
                                (verdict::of_move(ctx, reviewed, studied))
                            }
                        }
                        @if let Some(reviewed) = reviewed {
                            (note(ctx, &snapshot.board, reviewed, studied))
                        }
                    };
                    li {
                        @if turn.action.is_move() {
                            a href=(ctx.url(sheet.turn_path(index))) { (line) }
                        } @else {
                            (line)
                        }
                    }
                }
            }
        }
    }
}

/// The coach's comment, unless it would give away a play that is worth finding.
fn note(
    ctx: &PageContext,
    board: &Board,
    reviewed: &MoveReview,
    studied: Option<&StudiedMove>,
) -> Markup {
    html! {
        @match coach::play_to_find(reviewed, studied) {
            Some(best) => { span.words-find-it { (t!(ctx, "words-find-it", points = best.score)) } }
            None => { span.hint { (coach::comment(ctx, board, reviewed, studied)) } }
        }
    }
}

fn card_link(ctx: &PageContext, sheet: &ScoreSheet) -> Markup {
    let card = ctx.url(sheet.path().with("format", "png"));
    html! {
        a href=(card) download="game.png" {
            img.words-card src=(card) width=(WIDTH) height=(HEIGHT)
                alt=(t!(ctx, "words-card-save"));
        }
    }
}

fn sharing(ctx: &PageContext, sheet: &ScoreSheet) -> Markup {
    html! {
        section.card {
            h2 { (t!(ctx, "review-share")) }
            p.hint { (t!(ctx, "words-share-hint")) }
            @if let Source::Played(_) = sheet.source { (share::link(ctx, &ctx.link(sheet.path()))) }
            ul.links {
                @if sheet.transcript().start.is_none() {
                    li {
                        a href=(ctx.url(sheet.path().with("format", "gcg"))) {
                            (t!(ctx, "words-export"))
                        }
                    }
                }
            }
        }
    }
}
