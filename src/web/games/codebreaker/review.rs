//! The review of a finished game, one player at a time.

use maud::{Markup, html};

use super::advice::caveat;
use super::{curve, retry, rows, rules};
use crate::app::jobs::{Analysis, CodeAnalysis, CodeReview};
use crate::app::tables::Finished;
use crate::base::ids::GameKey;
use crate::games::Seat;
use crate::games::codebreaker::review::{GuessReview, Mark};
use crate::games::codebreaker::{Author, Board, Codebreaker, HouseRules};
use crate::web::http::{Fields, Href, Reader, Reply, Visit, WebError};
use crate::web::ui::face::GameFace;
use crate::web::ui::page::Page;
use crate::web::ui::parts::{date, shared_link};
use crate::web::ui::paths;
use crate::web::ui::review::{back_to_table, filling, working};
use crate::wording::pegs::mark_name;
use crate::wording::t;

/// An answer within this share of the average is called neither lucky nor unlucky.
const EVEN_LUCK: f64 = 0.005;

pub fn address(key: GameKey, seat: Seat) -> Href {
    paths::REVIEW.of(key).with("seat", seat.number())
}

pub async fn page(visit: &Visit, game: &Finished<Codebreaker>, query: &Fields) -> Reply {
    let reader = &visit.reader;
    let ending = game.view.ending.as_ref().ok_or(WebError::NoSuchGame)?;
    let asked = query.parsed::<u8>("seat").and_then(|number| number.try_into().ok());
    let seat = asked.or(game.seat_of(visit.visitor.record));
    let board =
        ending.boards.iter().find(|board| Some(board.seat) == seat).or(ending.boards.first());
    let board = board.ok_or(WebError::NoSuchGame)?;
    if let Some(number) = query.parsed("turn") {
        return retry::page(visit, game, board, number, query).await;
    }

    let setup = game.view.rules.setup;
    let job = CodeReview::new(setup, board, &ending.boards);
    let Analysis { output, is_done } = visit.analyst().get(job, Some(game.key)).await?;
    let CodeAnalysis { guesses, curves } = &*output.unwrap_or_default();
    let name = |seat| Codebreaker::name(reader, game.who(seat));
    let body = html! {
        (back_to_table(visit, game.key).await?)
        h1 { (t!(reader, "review-title")) }
        p.hint { (rules::describe(reader, &game.view.rules)) " · " (date(game.ended_on)) }
        @if ending.boards.len() > 1 {
            nav.chips.tabs aria-label=(t!(reader, "players-title")) {
                @for (seat, _) in game.players() {
                    a.button.small href=(reader.url(address(game.key, seat))) aria-current=[(seat == board.seat).then_some("page")] { bdi { (name(seat)) } }
                }
            }
        }
        (filling(reader, is_done, html! { div.columns {
            div {
                div.board { (rows::secret(reader, ending.secret)) }
                @if is_done { (verdict(reader, guesses)) } @else { section.card { (working(reader)) } }
                @for (number, guess) in (1..).zip(guesses) { (guess_card(reader, game.key, board.seat, number, guess)) }
                @if guesses.len() < board.turns.len() { div.board { (rows::turns(reader, board.seat, &board.turns, None)) } }
            }
            div.aside {
                @if !curves.is_empty() { (curve::figure(reader, setup, curves, name)) }
                section.card {
                    h2 { (t!(reader, "review-share")) }
                    (grid(reader, &game.view.rules, board))
                    (shared_link(&reader.link(address(game.key, board.seat))))
                }
                details.card { summary { (t!(reader, "review-method-title")) } p { (t!(reader, "review-method")) } }
            }
        } }))
    };
    Ok(Page::new(t!(reader, "review-title"), body)
        .of_game::<Codebreaker>()
        .filling_in(reader, is_done)
        .unlisted()
        .answer(visit)
        .await)
}

/// Names the guess that gave most away, if any got a bad mark.
pub async fn headline(
    visit: &Visit,
    game: &Finished<Codebreaker>,
    seat: Seat,
) -> Result<Option<String>, WebError> {
    let (reader, ending) = (&visit.reader, game.view.ending.as_ref().ok_or(WebError::NoSuchGame)?);
    let board =
        ending.boards.iter().find(|board| board.seat == seat).ok_or(WebError::NoSuchGame)?;
    let job = CodeReview::new(game.view.rules.setup, board, &ending.boards);
    let Analysis { output: Some(analysis), is_done: true } =
        visit.analyst().get(job, Some(game.key)).await?
    else {
        return Ok(None);
    };
    let marked = || {
        (1..)
            .zip(&analysis.guesses)
            .filter_map(|(number, guess)| Some((number, guess.mark?, guess.loss)))
    };
    let worst = marked()
        .filter(|&(_, mark, _)| mark != Mark::Sound)
        .max_by(|one, other| one.2.total_cmp(&other.2));
    Ok(Some(match worst {
        Some((number, mark, _)) => t!(
            reader,
            "code-headline-worst",
            number = number,
            mark = mark_name(reader.language, mark)
        ),
        None if marked().next().is_some() => t!(reader, "code-headline-sound"),
        None => String::new(),
    }))
}

/// The marks counted, with the sums of what the guesses cost and of what the answers gave.
fn verdict(reader: &Reader, guesses: &[GuessReview]) -> Markup {
    let own = guesses.iter().filter(|guess| guess.mark.is_some());
    let costs: Vec<_> =
        own.filter_map(|guess| guess.true_cost).map(|cost| cost.guesses_lost).collect();
    html! {
        section.card {
            @if guesses.is_empty() { p { (t!(reader, "review-no-guesses")) } }
            dl.figures {
                @for mark in [Mark::Sound, Mark::Inaccuracy, Mark::Mistake, Mark::Blunder] {
                    div { dt { (mark_name(reader.language, mark)) } dd { (guesses.iter().filter(|guess| guess.mark == Some(mark)).count()) } }
                }
            }
            @if !costs.is_empty() {
                p.hint.centred { (t!(reader, "review-total-cost", lost = reader.language.decimal(costs.iter().sum(), 2), count = costs.len())) }
            }
        }
    }
}

fn guess_card(
    reader: &Reader,
    key: GameKey,
    seat: Seat,
    number: usize,
    guess: &GuessReview,
) -> Markup {
    let percent = |share: f64| reader.language.decimal(100.0 * share.abs(), 0);
    let luck = match guess.luck {
        luck if luck > EVEN_LUCK => t!(reader, "review-lucky", percent = percent(luck)),
        luck if luck < -EVEN_LUCK => t!(reader, "review-unlucky", percent = percent(luck)),
        _ => t!(reader, "review-even"),
    };
    html! {
        section.card.guess {
            (heading(reader, t!(reader, "review-guess", number = number), guess))
            dl.facts {
                (skill(reader, guess))
                dt { (t!(reader, "review-luck")) }
                dd { (t!(reader, "review-answer-left", count = guess.after)) " " (luck) }
            }
            @if guess.candidates > 1 || !guess.could_win {
                a.button.small href=(reader.url(address(key, seat).with("turn", number))) { (t!(reader, "review-try-again")) }
            }
            (best(reader, guess))
        }
    }
}

/// A guess with its answer and its mark.
pub fn heading(reader: &Reader, title: String, guess: &GuessReview) -> Markup {
    html! {
        h2 {
            (title) " "
            @match (guess.mark, guess.turn.author) {
                (Some(mark), _) => { span class={ "mark " (mark.name()) } data-mark=(mark.name()) { (mark_name(reader.language, mark)) } }
                (None, Author::Autopilot) => { span.mark { "🤖 " (t!(reader, "code-by-autopilot")) } }
                (None, _) => { span.mark { (t!(reader, "code-by-advice")) } }
            }
        }
        div.board.small { div.row { (rows::row(reader, guess.turn.row)) } }
    }
}

/// What was known before a guess, and how well it was chosen.
pub fn skill(reader: &Reader, guess: &GuessReview) -> Markup {
    let decimal = |number| reader.language.decimal(number, 3);
    html! {
        dt { (t!(reader, "review-before")) }
        dd { (t!(reader, "code-possible", count = guess.candidates)) @if !guess.could_win { " " (t!(reader, "review-could-not-win")) } }
        dt { (t!(reader, "review-skill")) }
        dd {
            (t!(reader, "review-leaves", left = decimal(guess.left), best = decimal(guess.best_left), loss = reader.language.decimal(100.0 * guess.loss, 1)))
            @if guess.turn.last_allowed { " " (t!(reader, "review-last-allowed")) }
            (caveat(reader, guess.coverage))
        }
        @if let Some(cost) = guess.true_cost {
            dt { (t!(reader, "review-cost")) }
            dd { (t!(reader, "review-guesses-lost", lost = decimal(cost.guesses_lost))) }
        }
    }
}

/// The best guess, folded away so that the player can try first.
pub fn best(reader: &Reader, guess: &GuessReview) -> Markup {
    html! {
        details {
            summary { (t!(reader, "review-show-best")) }
            div.offer data-best=(guess.best) { (rows::pegs(reader, guess.best)) span.hint { (t!(reader, "advice-expected")) } }
            @if let Some(cost) = guess.true_cost.filter(|cost| cost.optimal != guess.best) {
                div.offer { (rows::pegs(reader, cost.optimal)) span.hint { (t!(reader, "advice-optimal")) } }
            }
        }
    }
}

/// The answers without the guesses, which says nothing of the secret.
pub fn grid(reader: &Reader, rules: &HouseRules, board: &Board) -> Markup {
    let is_cracked = board.turns.last().is_some_and(|turn| turn.row.is_hit());
    let score = if is_cracked { board.turns.len().to_string() } else { "X".to_owned() };
    let (pegs, colours) = (rules.setup.pegs(), rules.setup.colours());
    let lines = board.turns.iter().map(|turn| {
        let (black, white) =
            (usize::from(turn.row.answer.black), usize::from(turn.row.answer.white));
        format!(
            "\n{}{}{}",
            "⚫".repeat(black),
            "⚪".repeat(white),
            "➖".repeat(pegs - black - white)
        )
    });
    html! {
        p.hint { (t!(reader, "review-share-grid")) }
        pre.grid { (t!(reader, "code-title")) " " (pegs) "×" (colours) " " (score) "/" (rules.guesses) @for line in lines { (line) } }
        p.hint { (t!(reader, "review-share-link")) }
    }
}
