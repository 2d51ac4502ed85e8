//! What looking ahead adds to a review: the move that mattered, the chances, and the moves that
//! cost the game.

use maud::{Markup, html};

use super::graph::{self, percent};
use super::sheet::ScoreSheet;
use super::summary::signed;
use super::{endgame, wording};
use crate::games::words::chances::{Chances, Swing, TurningPoint};
use crate::games::words::review::Verdict;
use crate::games::words::study::{StudiedMove, Study};
use crate::web::http::PageContext;
use crate::web::ui::review::working;
use crate::wording::t;

const MAX_COSTLY: usize = 3;
/// A swing came mostly of one thing if that gave this many times as much as the other.
const MOSTLY: i32 = 2;
/// A move from an unknown rack counts as luck, so luck is named only if this share is known.
const MIN_KNOWN_RACKS: f32 = 0.75;

/// The study's cards. `study` is `None` until the job is done.
pub fn overview(ctx: &PageContext, sheet: &ScoreSheet, study: Option<&Study>) -> Markup {
    let title = html! { h2 { (t!(ctx, "words-turning-point")) } };
    let Some(study) = study else { return html! { section.card { (title) (working(ctx)) } } };
    let transcript = sheet.transcript();
    let chances = Chances::of(sheet.transcript(), study);
    let Some(swing) = chances.swing(transcript, study) else { return Markup::default() };
    let point = swing.turning_point;
    let snapshots: Vec<_> = transcript.snapshots().collect();
    let name = |turn: usize| sheet.name(transcript.turns[turn].player);
    let link = |turn: usize| {
        html! {
            a href=(ctx.url(sheet.turn_path(turn))) {
                (t!(
                    ctx,
                    "words-move-title",
                    number = transcript.move_number(turn),
                    name = name(turn)
                ))
                ", "
                (wording::action(ctx, &snapshots[turn].board, &snapshots[turn].turn.action))
            }
        }
    };
    let costly = study.costly();
    let moves = transcript.turns.iter().filter(|turn| turn.action.is_move()).count();
    let racks = snapshots.iter().filter(|it| it.turn.action.is_move() && it.rack().is_some());
    let racks = racks.count();
    let knows_luck = racks as f32 >= MIN_KNOWN_RACKS * moves as f32;
    html! {
        section.card #chances {
            (title)
            p data-turning-point=(point.turn() + 1) {
                (link(point.turn())) ". "
                @match point {
                    TurningPoint::Choice { turn } => {
                        @if let Some(studied) = study.of_turn(turn) { (cost(ctx, studied)) }
                    }
                    TurningPoint::Draw { before, after, .. } if !knows_luck => (t!(
                        ctx,
                        "words-swing-unexplained",
                        name = sheet.name(swing.player),
                        before = percent(before),
                        after = percent(after)
                    )),
                    TurningPoint::Draw { before, after, .. } => (t!(
                        ctx,
                        "words-swing",
                        name = sheet.name(swing.player),
                        before = percent(before),
                        after = percent(after)
                    )),
                }
            }
            (graph::chances(ctx, sheet, &chances, point.turn()))
            @if knows_luck {
                (skill_and_luck(ctx, sheet, &swing, moves - study.moves.len()))
            } @else {
                p.hint { (t!(ctx, "words-too-few-racks", known = racks, count = moves)) }
            }
        }
        @if !study.moves.is_empty() {
            section.card #costly {
                h2 { (t!(ctx, "words-costly")) }
                @if costly.is_empty() { p.hint { (t!(ctx, "words-none-costly")) } }
                @for studied in costly.into_iter().take(MAX_COSTLY) {
                    p data-costly=(studied.turn + 1) {
                        (link(studied.turn)) ". " (cost(ctx, studied))
                    }
                }
                @if let Some(first) = study.moves.iter().find(|studied| studied.endgame.is_some()) {
                    a.button href=(ctx.url(endgame::path(sheet, first.turn, 1))) {
                        (t!(ctx, "words-step-through"))
                    }
                }
            }
        }
    }
}

/// Whether choices or draws put the winner ahead, in words and then in figures.
fn skill_and_luck(
    ctx: &PageContext,
    sheet: &ScoreSheet,
    swing: &Swing,
    unstudied: usize,
) -> Markup {
    let name = sheet.name(swing.player);
    let [choices, draws] = [swing.by_choices, swing.by_draws].map(|it| (100.0 * it).round() as i32);
    let [by_choices, by_draws] = [choices, draws].map(signed);
    html! {
        p data-choices=(choices) data-draws=(draws) {
            @if !sheet.transcript().is_played_out() {
                (t!(ctx, "words-not-played-out", name = name, chance = percent(swing.chance))) " "
            }
            strong {
                @if choices >= MOSTLY * draws {
                    (t!(ctx, "words-by-skill", name = name))
                } @else if draws >= MOSTLY * choices {
                    (t!(ctx, "words-by-luck", name = name))
                } @else {
                    (t!(ctx, "words-by-both", name = name))
                }
            }
            " "
            (t!(ctx, "words-swing-parts", name = name, choices = by_choices, draws = by_draws))
            @if unstudied > 0 { " " (t!(ctx, "words-swing-unstudied", count = unstudied)) }
        }
    }
}

fn cost(ctx: &PageContext, studied: &StudiedMove) -> String {
    t!(ctx, "words-cost", made = percent(studied.win), best = percent(studied.best.win))
}

/// What looking ahead says of one move, beside its replay. It names no rival to a move whose
/// `verdict` is that it was as good as any.
pub fn of_move(
    ctx: &PageContext,
    sheet: &ScoreSheet,
    studied: &StudiedMove,
    verdict: Verdict,
) -> Markup {
    let chance = percent(studied.win);
    html! {
        section.card data-win=(chance) {
            h2 { (t!(ctx, "words-looking-ahead")) }
            p {
                @if studied.is_best || verdict.is_top() {
                    (t!(ctx, "words-engine-agrees", chance = chance))
                } @else if verdict == Verdict::LostSpread {
                    (t!(ctx, "words-result-stands"))
                } @else if studied.is_costly() {
                    (cost(ctx, studied))
                } @else {
                    (t!(ctx, "words-cost-little", chance = chance))
                }
            }
            @if let Some(solved) = &studied.endgame {
                p { (endgame::outcomes(ctx, solved, !studied.is_best)) }
                a.button href=(ctx.url(endgame::path(sheet, studied.turn, 1))) {
                    (t!(ctx, "words-step-through"))
                }
            }
        }
    }
}
