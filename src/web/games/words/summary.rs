//! The two cards that sum a game up: its statistics, and the players' brilliance.

use maud::{Markup, html};

use super::sheet::Sheet;
use super::{graph, wording};
use crate::games::words::review::{Feats, Grade, Review, TurningPoint};
use crate::web::http::Reader;
use crate::web::ui::review::working;
use crate::wording::t;

/// A ring around the origin, with a radius of 40, that is filled as far as `brilliance`.
pub fn ring(brilliance: Option<u8>, track: &str, colour: &str, ink: &str) -> Markup {
    let filled = f32::from(brilliance.unwrap_or(0)) / 100.0 * std::f32::consts::TAU * 40.0;
    html! {
        g fill="none" stroke-width="10" {
            circle r="40" stroke=(track) {}
            circle r="40" stroke=(colour) stroke-dasharray={ (format!("{filled:.1}")) " 252" } transform="rotate(-90)" {}
        }
        text y="10" font-size="29" text-anchor="middle" fill=(ink) { @match brilliance { Some(share) => (share), None => "–" } }
    }
}

/// Each player's brilliance and count of grades, as far as they are known.
pub fn brilliance(reader: &Reader, sheet: &Sheet, review: Option<&Review>) -> Markup {
    let (set, title) = (sheet.transcript().set, html! { h2 { (t!(reader, "words-brilliance")) } });
    html! {
        @match review {
            Some(review) => { section.card { (title) (grades(reader, sheet, review)) } }
            None if !reader.library.word_lists.has(set) => { section.card { (title) p.hint { (wording::no_list(reader, set)) } } }
            None => { section.card { (title) (working(reader)) } }
        }
    }
}

fn grades(reader: &Reader, sheet: &Sheet, review: &Review) -> Markup {
    let players = 0..sheet.transcript().players;
    html! {
        table.words-ratings {
            thead { tr {
                td {}
                @for player in players.clone() {
                    @let share = review.brilliance(player);
                    th scope="col" data-brilliance=[share] {
                        svg viewBox="-46 -46 92 92" { (ring(share, "#8884", "currentColor", "currentColor")) }
                        bdi { (sheet.name(player)) }
                    }
                }
            } }
            tbody {
                @for grade in Grade::ALL {
                    tr {
                        th scope="row" { span class={ "words-rating " (grade.name()) } { (wording::grade(reader, grade)) } }
                        @for player in players.clone() { td { (review.count(player, grade)) } }
                    }
                }
            }
        }
    }
}

pub fn statistics(reader: &Reader, sheet: &Sheet) -> Markup {
    html! {
        section.card.words-statistics {
            h2 { (t!(reader, "words-statistics")) }
            (graph::scores(reader, sheet))
            dl {
                (turning_point(reader, sheet))
                @for player in 0..sheet.transcript().players {
                    dt { bdi { (sheet.name(player)) } }
                    dd { (feats(reader, Feats::of(sheet.transcript(), player))) }
                }
            }
        }
    }
}

fn turning_point(reader: &Reader, sheet: &Sheet) -> Markup {
    let point = TurningPoint::of(sheet.transcript());
    let point =
        point.and_then(|point| Some((sheet.transcript().moments().nth(point.turn)?, point)));
    html! {
        @if let Some((moment, point)) = point {
            dt { (t!(reader, "words-turning-point")) }
            dd {
                a href=(reader.url(sheet.turn_path(point.turn))) { (wording::act(reader, &moment.board, &moment.turn.act)) } ": "
                (t!(reader, "words-swing", name = sheet.name(moment.turn.player), before = signed(point.lead_before), after = signed(point.lead_after)))
            }
        }
    }
}

pub fn signed(points: i32) -> String {
    if points == 0 { "0".into() } else { format!("{points:+}").replace('-', "−") }
}

fn feats(reader: &Reader, feats: Feats) -> String {
    let best = feats.best_word.map(|(word, points)| {
        t!(reader, "words-feat-best", word = word.letters(), points = points)
    });
    let bingos = t!(reader, "words-feat-bingos", count = feats.bingos);
    let run = (feats.bingo_run > 1).then(|| t!(reader, "words-feat-run", count = feats.bingo_run));
    let leftover = feats.leftover.map(|(tiles, points)| match points {
        1.. => t!(reader, "words-feat-gained", tiles = tiles.to_string(), points = points),
        _ => t!(reader, "words-feat-lost", tiles = tiles.to_string(), points = points.abs()),
    });
    [best, Some(bingos), run, leftover].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
