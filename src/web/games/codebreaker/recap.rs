//! What an event's projector shows after a round: the best-played game, everyone's openings, and
//! how two of them split the codes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};

use super::contests::only_board;
use super::{comparison, partitions, retry, rows, skill};
use crate::app::contests::FinishedEntry;
use crate::games::codebreaker::drill::{Drill, Task};
use crate::games::codebreaker::engine::{CanonicalForm, has_par};
use crate::games::codebreaker::review::GuessReview;
use crate::games::codebreaker::{Code, Codebreaker, Knowledge, Partition, Setup};
use crate::web::http::{PageContext, RequestContext};
use crate::web::ui::contests::entrant_name;
use crate::wording::t;

pub async fn render(
    request: &RequestContext,
    setup: Setup,
    entries: &[FinishedEntry<Codebreaker>],
) -> Markup {
    html! {
        (best_game(&request.page, setup, entries))
        (openings(request, setup, entries).await)
    }
}

fn best_game(ctx: &PageContext, setup: Setup, entries: &[FinishedEntry<Codebreaker>]) -> Markup {
    let best = entries
        .iter()
        .filter_map(|entry| Some((&entry.name, only_board(&entry.view)?, entry.skill?)))
        .filter(|(_, board, _)| board.is_cracked())
        .min_by_key(|(_, board, skill)| (skill.rank(), board.turns.len()));
    let Some((name, board, skill)) = best else { return Markup::default() };
    html! {
        section #best-game .board.small {
            h2 { (t!(ctx, "event-best-game")) " " bdi { (entrant_name(ctx, name.as_ref())) } }
            (rows::turns(ctx, board.seat, &board.turns, None))
            p.amounts { (skill::figures(ctx, setup, skill)) }
        }
    }
}

/// The first guesses grouped by their shape, such as 1122, the most played shape first.
fn by_shape(entries: &[FinishedEntry<Codebreaker>]) -> Vec<(Code, Vec<Code>)> {
    let mut shapes: BTreeMap<Code, Vec<Code>> = BTreeMap::new();
    for turn in entries.iter().filter_map(|entry| only_board(&entry.view)?.turns.first()) {
        let guess = turn.row.guess;
        shapes.entry(CanonicalForm::of(guess).lowest).or_default().push(guess);
    }
    let mut shapes: Vec<_> = shapes.into_iter().collect();
    shapes.sort_by_key(|(_, guesses)| Reverse(guesses.len()));
    shapes
}

fn most_played(guesses: &[Code]) -> Option<Code> {
    let count = |code| guesses.iter().filter(|&&guess| guess == code).count();
    guesses.iter().copied().max_by_key(|&code| (count(code), Reverse(code)))
}

/// A table of the shapes that were opened with and what each loses, above the best opening.
async fn openings(
    request: &RequestContext,
    setup: Setup,
    entries: &[FinishedEntry<Codebreaker>],
) -> Markup {
    let ctx = &request.page;
    let shapes = by_shape(entries);
    if shapes.is_empty() {
        return Markup::default();
    }
    let start = Drill { known: Knowledge::after(setup, &[]), task: Task::Best };
    let codes = shapes.iter().map(|(shape, _)| *shape).collect();
    // If the engine is busy, the projector still shows the standings. The next poll asks again.
    let reviews = retry::judge(request.jobs(), start, codes).await.unwrap_or_default();
    let loss = |index: usize| {
        let lost = reviews.get(index)?.skill(setup)?.lost;
        Some(skill::amount(ctx, setup, lost))
    };
    let best_label = match has_par(setup) {
        true => t!(ctx, "advice-optimal"),
        false => t!(ctx, "event-best-by-one-step"),
    };
    html! {
        section #first-guesses .card {
            h2 { (t!(ctx, "event-first-guesses")) }
            table.openings {
                thead {
                    tr {
                        th scope="col" { (t!(ctx, "event-shape")) }
                        th scope="col" { (t!(ctx, "players-title")) }
                        th scope="col" { (skill::lost_label(ctx, setup)) }
                    }
                }
                tbody {
                    @for (index, (shape, guesses)) in shapes.iter().enumerate() {
                        @let example = most_played(guesses).unwrap_or(*shape);
                        tr data-opening=(shape) {
                            th scope="row" { (rows::pegs(ctx, example)) }
                            td { (guesses.len()) }
                            td { (loss(index).unwrap_or_default()) }
                        }
                    }
                }
            }
            @if let Some(first) = reviews.first() {
                @let best = first.optimal().unwrap_or(first.best);
                p.offer data-optimal=(best) { (rows::pegs(ctx, best)) " " strong { (best_label) } }
            }
        }
        (splits(ctx, setup, &shapes, reviews.first()))
    }
}

/// How the most played opening splits the codes, beside the best. Where that is the best, it stands
/// beside the next most played.
fn splits(
    ctx: &PageContext,
    setup: Setup,
    shapes: &[(Code, Vec<Code>)],
    review: Option<&GuessReview>,
) -> Markup {
    let best = review.map(|review| review.optimal().unwrap_or(review.best));
    let best_shape = best.map(|best| CanonicalForm::of(best).lowest);
    let others = shapes.iter().filter(|(shape, _)| Some(*shape) != best_shape);
    let played = others.filter_map(|(_, guesses)| most_played(guesses)).next();
    let guesses: Vec<_> = played.into_iter().chain(best).collect();
    let start = Knowledge::after(setup, &[]);
    let partitions: Vec<_> = guesses.iter().map(|&guess| Partition::of(&start, guess)).collect();
    let large = comparison::address(ctx, &start, guesses.into_iter());
    html! {
        section #split .card {
            h2 { (t!(ctx, "split-title")) }
            p { a href=(ctx.url(large)) { (t!(ctx, "split-others")) } }
            (partitions::chart(ctx, &partitions))
        }
    }
}
