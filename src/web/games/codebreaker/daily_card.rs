//! The score and the grid of key pegs on the daily code's share card.

use maud::{Markup, html};

use crate::games::codebreaker::{Answer, HouseRules, ResultGrid};
use crate::web::ui::card::HEIGHT;

/// The daily code's length.
const PEGS: u8 = 4;

/// Draws a shared result, or an empty board for a link that carries none.
pub fn draw(grid: Option<ResultGrid>) -> Markup {
    let score = grid.as_ref().map_or("????".into(), |grid| grid.score(&HouseRules::default()));
    let answers = grid.map_or(vec![Answer { black: 0, white: 0 }; 4], |grid| grid.answers);
    html! {
        text x="66" y="500" font-size="150" fill="#7fdcb2" { (score) }
        (key_pegs(&answers))
    }
}

fn key_pegs(answers: &[Answer]) -> Markup {
    let rows = answers.len().max(1) as u32;
    let side = ((HEIGHT - 110) / rows).min(90);
    let width = u32::from(PEGS) * side;
    let height = rows * side;
    let left = 950 - width / 2;
    let top = (HEIGHT - height) / 2;
    html! {
        rect
            x=(left - 20)
            y=(top - 20)
            width=(width + 40)
            height=(height + 40)
            rx="28"
            fill="#c9a877" {}
        @for (row, &answer) in (0..).zip(answers) {
            @for place in 0..PEGS {
                @let (fill, radius) = peg_style(answer, place);
                @let x = left + u32::from(place) * side + side / 2;
                @let y = top + row * side + side / 2;
                circle cx=(x) cy=(y) r=(side * radius / 100) fill=(fill) {}
            }
        }
    }
}

/// The colour of a black peg, a white peg or an empty hole, and its radius in percent of a cell.
fn peg_style(answer: Answer, place: u8) -> (&'static str, u32) {
    if place < answer.black {
        ("#120c06", 38)
    } else if place < answer.black + answer.white {
        ("#fff", 38)
    } else {
        ("#9c7c4f", 14)
    }
}
