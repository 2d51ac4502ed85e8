//! The cards that sum a game up: the players' brilliance, their moves' verdicts and their
//! statistics.

use maud::{Markup, html};

use super::sheet::ScoreSheet;
use super::{graph, verdict, wording};
use crate::games::words::review::{MoveReview, PlayerStats, Review, Verdict};
use crate::games::words::study::Study;
use crate::web::http::PageContext;
use crate::web::ui::review::working;
use crate::wording::t;

/// A ring around the origin, with a radius of 40, that is filled as far as `brilliance`.
pub fn ring(brilliance: Option<u8>, track: &str, colour: &str, ink: &str) -> Markup {
    let filled = f32::from(brilliance.unwrap_or(0)) / 100.0 * std::f32::consts::TAU * 40.0;
    html! {
        g fill="none" stroke-width="10" {
            circle r="40" stroke=(track) {}
            circle r="40" stroke=(colour) stroke-dasharray={ (format!("{filled:.1}")) " 252" }
                transform="rotate(-90)" {}
        }
        text y="10" font-size="29" text-anchor="middle" fill=(ink) {
            @match brilliance { Some(share) => (share), None => "–" }
        }
    }
}

/// Each player's brilliance, as far as it is known.
pub fn brilliance(ctx: &PageContext, sheet: &ScoreSheet, review: Option<&Review>) -> Markup {
    let set = sheet.transcript().set;
    html! {
        section.card {
            h2 { (t!(ctx, "words-brilliance")) }
            @match review {
                Some(review) => {
                    ul.words-rings {
                        @for player in 0..sheet.transcript().players {
                            (own_ring(ctx, sheet, review, player))
                        }
                    }
                    (wording::word_list(ctx, set))
                    @if review.is_mostly_unknown() {
                        p { strong { (t!(ctx, "words-list-unfit")) } }
                    }
                }
                None if !ctx.library.word_lists.has(set) => {
                    p.hint { (wording::no_list(ctx, set)) }
                }
                None => (working(ctx)),
            }
        }
    }
}

fn own_ring(ctx: &PageContext, sheet: &ScoreSheet, review: &Review, player: usize) -> Markup {
    let (rated, moves) = review.coverage(player);
    let share = review.reliable_brilliance(player);
    html! {
        li data-brilliance=[review.brilliance(player)] {
            @if share.is_some() {
                svg viewBox="-46 -46 92 92" {
                    (ring(share, "#8884", "currentColor", "currentColor"))
                }
            }
            @else { p.hint { (t!(ctx, "words-too-few-rated")) } }
            bdi { (sheet.name(player)) }
            small { (t!(ctx, "words-rests-on", rated = rated, moves = moves)) }
        }
    }
}

/// How many of each player's moves have each verdict. One that no move has is left out.
fn verdicts(
    ctx: &PageContext,
    sheet: &ScoreSheet,
    review: &Review,
    study: Option<&Study>,
) -> Markup {
    let verdict_on =
        |it: &MoveReview| Verdict::on(it, study.and_then(|study| study.of_turn(it.turn)));
    let given: Vec<_> = review.moves.iter().map(|it| (it.player, verdict_on(it))).collect();
    let count = |player, verdict| given.iter().filter(|&&it| it == (player, verdict)).count();
    let occurring = Verdict::all().filter(|&verdict| given.iter().any(|&(_, it)| it == verdict));
    let players = 0..sheet.transcript().players;
    html! {
        table.words-ratings {
            thead {
                tr {
                    td {}
                    @for player in players.clone() {
                        th scope="col" { bdi { (sheet.name(player)) } }
                    }
                }
            }
            tbody {
                @for verdict in occurring {
                    tr {
                        th scope="row" { (verdict::badge(ctx, verdict)) }
                        @for player in players.clone() { td { (count(player, verdict)) } }
                    }
                }
            }
        }
    }
}

pub fn statistics(
    ctx: &PageContext,
    sheet: &ScoreSheet,
    review: Option<&Review>,
    study: Option<&Study>,
) -> Markup {
    html! {
        section.card.words-statistics {
            h2 { (t!(ctx, "words-statistics")) }
            @if let Some(review) = review { (verdicts(ctx, sheet, review, study)) }
            (graph::scores(ctx, sheet))
            dl {
                @for player in 0..sheet.transcript().players {
                    dt { bdi { (sheet.name(player)) } }
                    @for line in stats(ctx, sheet.stats(player, review)) {
                        dd { (line) }
                    }
                }
            }
        }
    }
}

pub fn signed(points: i32) -> String {
    if points == 0 { "0".into() } else { format!("{points:+}").replace('-', "−") }
}

fn stats(ctx: &PageContext, stats: PlayerStats) -> impl Iterator<Item = String> {
    let best = stats
        .best_word
        .map(|(word, points)| t!(ctx, "words-feat-best", word = word.letters(), points = points));
    let bingos = match stats.bingo_run {
        run @ 2.. => t!(ctx, "words-feat-bingo-run", count = stats.bingos, run = run),
        _ => t!(ctx, "words-feat-bingos", count = stats.bingos),
    };
    let leftover = stats.leftover.map(|(tiles, points)| match points {
        1.. => {
            t!(ctx, "words-feat-gained", tiles = wording::tiles(ctx, &tiles), points = points)
        }
        _ => t!(ctx, "words-feat-lost", tiles = wording::tiles(ctx, &tiles), points = points.abs()),
    });
    [best, Some(bingos), leftover].into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::table::testing::ctx;
    use crate::wording::Language;

    #[test]
    fn no_language_sets_a_run_of_bingos_against_their_count_like_a_decimal() {
        let line = |language, bingo_run| {
            let played = PlayerStats { best_word: None, bingos: 3, bingo_run, leftover: None };
            stats(&PageContext { language, ..ctx() }, played).collect::<String>()
        };
        assert_eq!(line(Language::English, 1), "Bingos: 3.");
        assert_eq!(line(Language::English, 2), "Bingos: 3, with 2 in a row.");
        for text in Language::ALL.map(|language| line(language, 2)) {
            let between = text.split(['3', '2']).nth(1).unwrap();
            assert!(between.contains(char::is_alphabetic), "{text}");
        }
    }
}
