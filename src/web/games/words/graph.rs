//! The players' scores from turn to turn.

use maud::{Markup, html};

use super::sheet::Sheet;
use crate::games::words::review::TurningPoint;
use crate::web::http::Reader;
use crate::wording::t;

const WIDTH: i32 = 260;
const HEIGHT: i32 = 110;
const MOST_GRID_LINES: i32 = 6;

pub fn scores(reader: &Reader, sheet: &Sheet) -> Markup {
    let transcript = sheet.transcript();
    let steps: Vec<_> =
        [vec![0; transcript.players]].into_iter().chain(transcript.running_scores()).collect();
    let all = steps.iter().flatten().copied();
    let (low, high) = (all.clone().min().unwrap_or(0), all.max().unwrap_or(0).max(100));
    let x = |step: usize| step as i32 * WIDTH / (steps.len() as i32 - 1).max(1);
    let y = |score: i32| i64::from(high - score) * i64::from(HEIGHT) / i64::from(high - low);
    let line = |player: usize| {
        let points = steps
            .iter()
            .enumerate()
            .map(|(step, scores)| format!("{},{}", x(step), y(scores[player])));
        points.collect::<Vec<_>>().join(" ")
    };
    let grid = (0..=high).step_by(100 * (1 + high / (100 * MOST_GRID_LINES)) as usize);
    html! {
        figure.words-graph {
            svg viewBox={ "-28 -8 " (WIDTH + 34) " " (HEIGHT + 16) } role="img" aria-label=(t!(reader, "words-graph")) {
                @for score in grid {
                    path.grid d={ "M0 " (y(score)) "h" (WIDTH) } {}
                    text x="-4" y=(y(score) + 3) { (score) }
                }
                @for player in 0..transcript.players { polyline class={ "line-" (player) } points=(line(player)) {} }
                @if let Some(point) = TurningPoint::of(transcript) {
                    circle cx=(x(point.turn + 1)) cy=(y(steps[point.turn + 1][transcript.turns[point.turn].player])) r="4" {}
                }
            }
            figcaption {
                @for (player, score) in transcript.scores().into_iter().enumerate() {
                    span {
                        svg viewBox="0 0 24 8" aria-hidden="true" { polyline class={ "line-" (player) } points="0,4 24,4" {} }
                        " " bdi { (sheet.name(player)) } " " b { (score) }
                    } " "
                }
            }
        }
    }
}
