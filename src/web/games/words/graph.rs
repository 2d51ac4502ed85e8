//! The players' scores, and their chances of winning, from turn to turn.

use maud::{Markup, html};

use super::sheet::ScoreSheet;
use crate::games::words::advice;
use crate::games::words::chances::Chances;
use crate::web::http::PageContext;
use crate::wording::t;

const WIDTH: i32 = 260;
const HEIGHT: i32 = 110;
const MAX_GRID_LINES: i32 = 6;

struct Graph {
    label: String,
    /// Each line's value, at each step.
    steps: Vec<Vec<i32>>,
    /// The name that goes with each line that is drawn.
    keys: Vec<Markup>,
    grid_step: i32,
    unit: &'static str,
    /// The point to mark, as a step and a line.
    mark: Option<(usize, usize)>,
}

pub fn scores(ctx: &PageContext, sheet: &ScoreSheet) -> Markup {
    let transcript = sheet.transcript();
    let steps: Vec<_> =
        [transcript.first_scores()].into_iter().chain(transcript.running_scores()).collect();
    let high = steps.iter().flatten().copied().max().unwrap_or(0);
    let key = |(player, score)| html! { bdi { (sheet.name(player)) } " " b { (score) } };
    draw(&Graph {
        label: t!(ctx, "words-graph"),
        keys: transcript.scores().into_iter().enumerate().map(key).collect(),
        grid_step: 100 * (1 + high / (100 * MAX_GRID_LINES)),
        unit: "",
        mark: None,
        steps,
    })
}

/// The graph of the chances of winning. With two players, one line shows both.
pub fn chances(
    ctx: &PageContext,
    sheet: &ScoreSheet,
    chances: &Chances,
    marked_turn: usize,
) -> Markup {
    let transcript = sheet.transcript();
    let lines = if transcript.players == 2 { 1 } else { transcript.players };
    let all = [&chances.at_start].into_iter().chain(chances.after.iter().map(|(_, after)| after));
    draw(&Graph {
        label: t!(ctx, "words-chances-graph"),
        steps: all.map(|step| step.iter().copied().map(percent).collect()).collect(),
        keys: (0..lines)
            .map(|player| html! { (t!(ctx, "words-chance-of", name = sheet.name(player))) })
            .collect(),
        grid_step: 50,
        unit: "%",
        mark: Some((
            transcript.move_number(marked_turn),
            transcript.turns[marked_turn].player % lines,
        )),
    })
}

pub fn percent(chance: f32) -> i32 {
    advice::percent(chance).into()
}

fn draw(Graph { label, steps, keys, grid_step, unit, mark }: &Graph) -> Markup {
    let all = steps.iter().flatten().copied();
    let low = all.clone().min().unwrap_or(0).min(0);
    let high = all.max().unwrap_or(0).max(100);
    let x = |step: usize| step as i32 * WIDTH / (steps.len() as i32 - 1).max(1);
    let y = |value: i32| i64::from(high - value) * i64::from(HEIGHT) / i64::from(high - low);
    let points = |line: usize| {
        let points = steps
            .iter()
            .enumerate()
            .map(|(step, values)| format!("{},{}", x(step), y(values[line])));
        points.collect::<Vec<_>>().join(" ")
    };
    html! {
        figure.words-graph {
            svg viewBox={ "-30 -8 " (WIDTH + 36) " " (HEIGHT + 16) } role="img" aria-label=(label) {
                @for value in (0..=high).step_by(*grid_step as usize) {
                    path.grid d={ "M0 " (y(value)) "h" (WIDTH) } {}
                    text x="-4" y=(y(value) + 3) { (value) (unit) }
                }
                @for line in 0..keys.len() {
                    polyline class={ "line-" (line) } points=(points(line)) {}
                }
                @if let Some((step, line)) = *mark {
                    circle cx=(x(step)) cy=(y(steps[step][line])) r="4" {}
                }
            }
            figcaption {
                @for (line, key) in keys.iter().enumerate() {
                    span {
                        svg viewBox="0 0 24 8" aria-hidden="true" {
                            polyline class={ "line-" (line) } points="0,4 24,4" {}
                        }
                        " " (key)
                    }
                    " "
                }
            }
        }
    }
}
