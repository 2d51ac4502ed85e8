//! One reviewed guess: its line, its figures, and the best guess in its place.

use maud::{Markup, html};

use super::advice::caveat;
use super::rows;
use crate::games::codebreaker::Author;
use crate::games::codebreaker::review::GuessReview;
use crate::web::http::Reader;
use crate::wording::pegs::mark_name;
use crate::wording::t;

/// An answer within this share of the average is called neither lucky nor unlucky.
const EVEN_LUCK: f64 = 0.005;

/// Its mark, with `data-mark` if it `is_listed`: a page says each guess's mark once.
pub fn mark(reader: &Reader, guess: &GuessReview, is_listed: bool) -> Markup {
    html! {
        @match (guess.mark, guess.turn.author) {
            (Some(mark), _) => {
                span class={ "mark " (mark.name()) } data-mark=[is_listed.then(|| mark.name())] { (mark_name(reader.language, mark)) }
            }
            (None, Author::Autopilot) => { span.mark { "🤖 " (t!(reader, "code-by-autopilot")) } }
            (None, _) => { span.mark { (t!(reader, "code-by-advice")) } }
        }
    }
}

/// What was known before it, and how well it was chosen.
pub fn skill(reader: &Reader, guess: &GuessReview) -> Markup {
    let decimal = |number, places| reader.language.decimal(number, places);
    let codes = |average: f64| decimal(average, usize::from(average < 20.0));
    html! {
        dt { (t!(reader, "review-before")) }
        dd {
            (t!(reader, "code-possible", count = guess.candidates))
            @if let Some(cost) = guess.true_cost { " " (t!(reader, "review-par-from-here", par = decimal(cost.par, 1))) }
            @if !guess.could_win { " " (t!(reader, "review-could-not-win")) }
        }
        dt { (t!(reader, "review-skill")) }
        dd {
            (t!(reader, "review-leaves", left = codes(guess.left), best = codes(guess.best_left), loss = decimal(100.0 * guess.loss, 0)))
            @if guess.turn.last_allowed { " " (t!(reader, "review-last-allowed")) }
            (caveat(reader, guess.coverage))
        }
        @if let Some(cost) = guess.true_cost {
            dt { (t!(reader, "review-cost")) }
            dd { (t!(reader, "review-guesses-lost", lost = decimal(cost.guesses_lost, 2))) }
        }
    }
}

/// What its answer gave.
pub fn luck(reader: &Reader, guess: &GuessReview) -> Markup {
    let percent = reader.language.decimal(100.0 * guess.luck.abs(), 0);
    let guesses = |lucky: f64| reader.language.decimal(lucky.abs(), 2);
    html! {
        dt { (t!(reader, "review-luck")) }
        dd {
            @if guess.after == 0 { (t!(reader, "review-answer-cracked")) } @else { (t!(reader, "review-answer-left", count = guess.after)) } " "
            @match guess.luck {
                luck if luck > EVEN_LUCK => (t!(reader, "review-lucky", percent = percent)),
                luck if luck < -EVEN_LUCK => (t!(reader, "review-unlucky", percent = percent)),
                _ => (t!(reader, "review-even")),
            }
            @match guess.true_cost.map(|cost| cost.guesses_lucky) {
                Some(lucky) if lucky > EVEN_LUCK => { " " (t!(reader, "review-luck-saved", guesses = guesses(lucky))) }
                Some(lucky) if lucky < -EVEN_LUCK => { " " (t!(reader, "review-luck-cost", guesses = guesses(lucky))) }
                _ => {}
            }
        }
    }
}

/// The best guess, folded away so that the player can try first.
pub fn best(reader: &Reader, guess: &GuessReview) -> Markup {
    let optimal = guess.optimal();
    let by_size = if guess.turn.last_allowed {
        t!(reader, "review-could-win")
    } else if optimal == Some(guess.best) {
        t!(reader, "advice-optimal")
    } else {
        t!(reader, "advice-expected")
    };
    html! {
        details {
            summary { (t!(reader, "review-show-best")) }
            @if let Some(optimal) = optimal.filter(|&optimal| optimal != guess.best) {
                div.offer { (rows::pegs(reader, optimal)) span.hint { (t!(reader, "advice-optimal")) } }
            }
            div.offer data-best=(guess.best) { (rows::pegs(reader, guess.best)) span.hint { (by_size) } }
        }
    }
}
