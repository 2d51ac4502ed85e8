//! Par, skill and luck in words and figures.

use maud::{Markup, html};

use crate::games::Skill;
use crate::games::codebreaker::engine::has_par;
use crate::games::codebreaker::review::{GuessReview, Mark};
use crate::games::codebreaker::{Board, Setup};
use crate::web::http::PageContext;
use crate::wording::t;

/// An amount of skill or luck: in guesses where there is a par, and else as a share of the codes.
pub fn amount(ctx: &PageContext, setup: Setup, amount: f64) -> String {
    match has_par(setup) {
        true => ctx.language.decimal(amount, 2),
        false => t!(ctx, "skill-percent", percent = ctx.language.decimal(100.0 * amount, 0)),
    }
}

/// What the amounts that were lost are called.
pub fn lost_label(ctx: &PageContext, setup: Setup) -> String {
    if has_par(setup) { t!(ctx, "skill-guesses-lost") } else { t!(ctx, "skill-one-step") }
}

/// `Guesses wasted: 0.42` and `Luck +0.30`.
pub fn figures(ctx: &PageContext, setup: Setup, skill: Skill) -> Markup {
    let sign = if skill.lucky < 0.0 { '−' } else { '+' };
    html! {
        span { (lost_label(ctx, setup)) ": " (amount(ctx, setup, skill.lost)) } " "
        span {
            (t!(
                ctx,
                "skill-luck",
                luck = format!("{sign}{}", amount(ctx, setup, skill.lucky.abs()))
            ))
        }
    }
}

/// One sentence on how a game went. It addresses the reader, unless `name` says whose game it was.
pub fn sentence(
    ctx: &PageContext,
    setup: Setup,
    board: &Board,
    guesses: &[GuessReview],
    name: Option<&str>,
) -> String {
    let count = guesses.len();
    let skill = guesses.iter().map(|guess| guess.skill(setup)).sum::<Option<Skill>>();
    let Some((first, skill)) = guesses.first().zip(skill) else {
        return t!(ctx, "review-no-guesses");
    };
    let took = match (name, board.is_cracked()) {
        (None, true) => t!(ctx, "review-you-took", count = count),
        (None, false) => t!(ctx, "review-you-missed", count = count),
        (Some(name), true) => t!(ctx, "review-took", name = name, count = count),
        (Some(name), false) => t!(ctx, "review-missed", name = name, count = count),
    };
    let Some(cost) = first.true_cost.filter(|_| has_par(setup)) else {
        let marks: Vec<_> = guesses.iter().filter_map(|guess| guess.mark).collect();
        let good = marks.iter().filter(|&&mark| mark == Mark::Sound).count();
        return match marks.len() {
            0 => took,
            count => {
                format!("{took} {}", t!(ctx, "review-good-guesses", good = good, count = count))
            }
        };
    };
    let [par, lost, lucky] = in_tenths(cost.par, skill, board.is_cracked().then_some(count));
    let [par, lost, luck] =
        [par, lost, lucky.abs()].map(|tenths| ctx.language.decimal(f64::from(tenths) / 10.0, 1));
    let account = match (name, lucky > 0) {
        (None, true) => t!(ctx, "review-your-par-lucky", par = par, lost = lost, luck = luck),
        (None, false) => t!(ctx, "review-your-par", par = par, lost = lost, luck = luck),
        (Some(_), true) => t!(ctx, "review-par-lucky", par = par, lost = lost, luck = luck),
        (Some(_), false) => t!(ctx, "review-par", par = par, lost = lost, luck = luck),
    };
    format!("{took} {account}")
}

/// Par, lost and lucky in tenths. For a win that `took` so many guesses, luck is adjusted so that
/// the rounded figures still add up.
fn in_tenths(par: f64, skill: Skill, took: Option<usize>) -> [i32; 3] {
    let [par, lost, lucky] =
        [par, skill.lost, skill.lucky].map(|guesses| (10.0 * guesses).round() as i32);
    [par, lost, took.map_or(lucky, |took| par + lost - 10 * took as i32)]
}
