//! One reviewed guess: its line, its figures, and the best guess in its place.

use maud::{Markup, html};

use super::advice::caveat;
use super::wording::mark_name;
use super::{rows, skill};
use crate::games::codebreaker::engine::has_par;
use crate::games::codebreaker::review::GuessReview;
use crate::games::codebreaker::{Author, Setup};
use crate::web::http::PageContext;
use crate::wording::t;

/// An answer within this much of the average is called neither lucky nor unlucky.
const EVEN_LUCK: f64 = 0.005;

/// The guess's mark. Only the `is_listed` copy has `data-mark`, so that a page holds that once for
/// each guess.
pub fn mark(ctx: &PageContext, guess: &GuessReview, is_listed: bool) -> Markup {
    html! {
        @match (guess.mark, guess.turn.author) {
            (Some(mark), _) => {
                span class={ "mark " (mark.name()) } data-mark=[is_listed.then(|| mark.name())] {
                    (mark_name(ctx.language, mark))
                }
            }
            (None, Author::Autopilot) => { span.mark { "🤖 " (t!(ctx, "code-by-autopilot")) } }
            (None, _) => { span.mark { (t!(ctx, "code-by-advice")) } }
        }
    }
}

/// What was known before the guess, and how well it was chosen.
pub fn skill(ctx: &PageContext, guess: &GuessReview) -> Markup {
    let decimal = |number, places| ctx.language.decimal(number, places);
    let codes = |average: f64| decimal(average, usize::from(average < 20.0));
    html! {
        dt { (t!(ctx, "review-before")) }
        dd {
            (t!(ctx, "code-possible", count = guess.candidates))
            @if let Some(cost) = guess.true_cost {
                " " (t!(ctx, "review-par-from-here", par = decimal(cost.par, 1)))
            }
            @if !guess.could_win { " " (t!(ctx, "review-could-not-win")) }
        }
        dt { (t!(ctx, "review-skill")) }
        dd {
            (t!(
                ctx,
                "review-leaves",
                left = codes(guess.left),
                best = codes(guess.best_left),
                loss = decimal(100.0 * guess.loss, 0)
            ))
            @if guess.turn.last_allowed { " " (t!(ctx, "review-last-allowed")) }
            (caveat(ctx, guess.coverage))
        }
        @if let Some(cost) = guess.true_cost {
            dt { (t!(ctx, "review-cost")) }
            dd { (t!(ctx, "review-guesses-lost", lost = decimal(cost.guesses_lost, 2))) }
        }
    }
}

/// How lucky the guess's answer was, by the one measure that the whole review uses on this board.
pub fn luck(ctx: &PageContext, setup: Setup, guess: &GuessReview) -> Markup {
    let verdict = |lucky: f64| {
        let amount = skill::amount(ctx, setup, lucky.abs());
        match (lucky > 0.0, has_par(setup)) {
            _ if lucky.abs() <= EVEN_LUCK => t!(ctx, "review-even"),
            (true, true) => t!(ctx, "review-luck-saved", guesses = amount),
            (false, true) => t!(ctx, "review-luck-cost", guesses = amount),
            (true, false) => t!(ctx, "review-lucky", share = amount),
            (false, false) => t!(ctx, "review-unlucky", share = amount),
        }
    };
    html! {
        dt { (t!(ctx, "review-luck")) }
        dd.luck {
            @if guess.after == 0 {
                (t!(ctx, "review-answer-cracked"))
            } @else {
                (t!(ctx, "review-answer-left", count = guess.after))
            }
            @if let Some(skill) = guess.skill(setup) { " " (verdict(skill.lucky)) }
        }
    }
}

/// The best guess, folded away so that the player can try first.
pub fn best(ctx: &PageContext, guess: &GuessReview) -> Markup {
    let optimal = guess.optimal();
    let by_size = if guess.turn.last_allowed {
        t!(ctx, "review-could-win")
    } else if optimal == Some(guess.best) {
        t!(ctx, "advice-optimal")
    } else {
        t!(ctx, "advice-expected")
    };
    html! {
        details {
            summary { (t!(ctx, "review-show-best")) }
            @if let Some(optimal) = optimal.filter(|&optimal| optimal != guess.best) {
                div.offer { (rows::pegs(ctx, optimal)) span.hint { (t!(ctx, "advice-optimal")) } }
            }
            div.offer data-best=(guess.best) {
                (rows::pegs(ctx, guess.best)) span.hint { (by_size) }
            }
        }
    }
}
