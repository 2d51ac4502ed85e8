//! How guesses split the possible codes: a bar for each answer, with the guesses side by side.

use maud::{Markup, html};

use super::rows;
use crate::games::codebreaker::{Answer, Partition};
use crate::web::http::PageContext;
use crate::wording::t;

pub const STYLE: &str = "partitions.css";

/// All bars have the same scale.
pub fn chart(ctx: &PageContext, partitions: &[Partition]) -> Markup {
    let parts = || partitions.iter().flat_map(|partition| &partition.parts);
    let largest = parts().map(|&(_, size)| size).max().unwrap_or(1);
    let mut answers: Vec<Answer> = parts().map(|&(answer, _)| answer).collect();
    answers.sort_by_key(|answer| (answer.black, answer.white));
    answers.dedup();
    let Some(pegs) = partitions.first().map(|partition| partition.guess.pegs().len()) else {
        return Markup::default();
    };
    let figure = |label: String, of: &dyn Fn(&Partition) -> String| {
        html! {
            tr {
                th scope="row" { (label) } @for partition in partitions { td { (of(partition)) } }
            }
        }
    };
    html! {
        table.partitions {
            thead {
                tr {
                    th scope="col" { (t!(ctx, "split-answer")) }
                    @for partition in partitions {
                        th scope="col" data-split=(partition.guess)
                            data-most=(partition.most_left())
                        {
                            (rows::pegs(ctx, partition.guess))
                        }
                    }
                }
            }
            tbody {
                @for &answer in &answers {
                    tr {
                        th scope="row" { (rows::keys(ctx, answer, pegs)) }
                        @for partition in partitions {
                            td { (bar(partition.size(answer), largest)) }
                        }
                    }
                }
            }
            tfoot {
                (figure(t!(ctx, "split-most"), &|it| it.most_left().to_string()))
                (figure(t!(ctx, "split-mean"), &|it| ctx.language.decimal(it.mean_left(), 1)))
                (figure(t!(ctx, "split-bits"), &|it| ctx.language.decimal(it.bits(), 2)))
            }
        }
    }
}

fn bar(size: usize, largest: usize) -> Markup {
    html! {
        @if size > 0 {
            svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true" {
                rect width=((100 * size).div_ceil(largest)) height="1" {}
            }
            span { (size) }
        }
    }
}
