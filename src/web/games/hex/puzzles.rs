//! A Hex puzzle's question and form: in a set, and by itself as a drill or a lesson.

use std::sync::Arc;

use maud::{Markup, html};

use super::solution::Solution;
use super::{board, play, wording};
use crate::games::hex::puzzle::{Analysis, HexPuzzle, Question, SET_SIZE, SetRules};
use crate::games::hex::{Cell, Move, MoveError};
use crate::games::puzzle::{Attempt, Puzzle};
use crate::runtime::jobs::PoolError;
use crate::web::games::Exercise;
use crate::web::games::puzzles::{AnswerForm, PuzzlePages};
use crate::web::http::{Fields, PageContext, RequestContext, WebError};
use crate::web::ui::parts::{hidden, notice, tap_guard};
use crate::web::ui::regions::Regions;
use crate::wording::t;

const FORM: &str = "hex-form";
/// The name of the button that swaps.
const SWAP: &str = "swap";

impl PuzzlePages for HexPuzzle {
    const STYLES: &'static [&'static str] = &["hex-puzzles.css"];

    fn daily_title(ctx: &PageContext) -> String {
        t!(ctx, "hex-daily-title")
    }

    fn variant(ctx: &PageContext, _: &SetRules) -> String {
        t!(ctx, "hex-puzzles")
    }

    fn tagline(ctx: &PageContext, _: &SetRules) -> String {
        t!(ctx, "hex-puzzles-tagline")
    }

    fn score_text(_: &PageContext, score: i32) -> String {
        format!("{score}/{SET_SIZE}")
    }

    fn read_answer(question: &Question, fields: &Fields) -> Result<Option<Cell>, MoveError> {
        read(question, fields).map(Some)
    }

    fn explain(ctx: &PageContext, _: &Question, error: &MoveError) -> String {
        wording::illegal(ctx, *error)
    }

    fn draw_question(
        form: &AnswerForm,
        question: &Question,
        previous: Option<&Attempt<Self>>,
    ) -> Markup {
        let asked = html! {
            div.play.hex-puzzle.dark[question.hidden() > 0] {
                (task(form.ctx, question))
                (board_and_form(form, question, &[], form.notice.clone()))
            }
        };
        // Someone whose answer was refused has already left the last solution behind.
        match previous.filter(|_| form.sent.is_none()) {
            Some(previous) => {
                let solution = Self::draw_solution(form.ctx, previous);
                behind(solution, &t!(form.ctx, "hex-puzzle-next"), asked)
            }
            None => asked,
        }
    }

    fn draw_solution(ctx: &PageContext, attempt: &Attempt<Self>) -> Markup {
        let solution =
            Solution { puzzle: &attempt.puzzle, answer: attempt.answer, shows_right: true };
        html! {
            div.play.hex-puzzle.solved data-solution {
                @if attempt.answer.is_none() { (task(ctx, &attempt.puzzle.question())) }
                (solution.draw(ctx, None))
            }
        }
    }

    fn written(attempt: &Attempt<Self>) -> [String; 2] {
        let best = attempt.puzzle.right_answers().first().copied();
        [attempt.answer, best].map(|cell| cell.map(String::from).unwrap_or_default())
    }
}

fn read(question: &Question, fields: &Fields) -> Result<Cell, MoveError> {
    let is_swap = fields.filled(SWAP).is_some();
    question.answer(if is_swap { Move::Swap } else { play::read_move(fields)? })
}

fn task(ctx: &PageContext, question: &Question) -> Markup {
    let mover = question.mover();
    html! {
        p.hex-news data-hidden-stones=(question.hidden()) {
            strong {
                (board::chip(mover)) (t!(ctx, "hex-drill", colour = wording::colour(ctx, mover)))
            }
            " "
            @match question.hidden() {
                0 => (t!(ctx, "hex-puzzle-task")),
                count => (t!(ctx, "hex-puzzle-task-dark", count = count)),
            }
        }
    }
}

/// Shows `solution`, and a button with this `label` that puts `question` in its place.
fn behind(solution: Markup, label: &str, question: Markup) -> Markup {
    html! {
        div.hex-onward.last-first {
            details { summary.button.primary { (label) } (question) (tap_guard()) }
            (solution)
        }
    }
}

/// The board with a dot on each `marked` cell, and the form under it with `refusal` in it.
fn board_and_form(
    form: &AnswerForm,
    question: &Question,
    marked: &[Cell],
    refusal: Markup,
) -> Markup {
    let ctx = form.ctx;
    let observation = question.observation();
    let layers = html! {
        @if !marked.is_empty() { (board::layer(question.size(), dots(marked))) }
        (board::choice(ctx, &observation, (question.mover(), FORM), &mut Regions::of_page(None)))
    };
    let was_refused = !refusal.0.is_empty();
    let typed = form.sent.and_then(|sent| sent.filled("move")).filter(|_| was_refused);
    let inputs = html! {
        (refusal)
        @if let Some(typed) = typed { (hidden("refused", typed)) }
        div.hex-move {
            input #hex-typed name="move" value=[typed] maxlength="20"
                placeholder=(t!(ctx, "hex-type-short")) aria-label=(t!(ctx, "hex-type"))
                autocapitalize="none" spellcheck="false";
            button.primary { (t!(ctx, "drill-check")) }
            @if question.swap().is_some() {
                button name=(SWAP) value="on" title=(t!(ctx, "hex-swap")) {
                    (t!(ctx, "hex-swap-short"))
                }
            }
        }
    };
    html! { (board::covered(ctx, &observation, layers)) (form.draw(FORM, inputs)) }
}

fn dots(cells: &[Cell]) -> Markup {
    html! {
        @for (x, y) in cells.iter().copied().map(board::centre) {
            circle.hex-dot cx=(x) cy=(y) r="6" {}
        }
    }
}

/// A puzzle on a page of its own, which can be tried until it is solved.
pub struct SinglePuzzle {
    pub question: Question,
    /// Cells that the page's text points at.
    pub marked: Vec<Cell>,
    /// What to say after the refutation of a wrong answer.
    pub advice: Option<String>,
}

impl SinglePuzzle {
    /// There is no such page if the position has no right answer.
    pub async fn exercise(
        self,
        request: &RequestContext,
        form: &AnswerForm<'_>,
    ) -> Result<Exercise, WebError> {
        let ctx = form.ctx;
        let verdicts = verdicts(request, &self.question).await?;
        let puzzle = Option::as_ref(&verdicts).ok_or(WebError::NoSuchPage)?;
        let sent = form.sent.map(|fields| read(&self.question, fields));
        let error = sent.and_then(Result::err);
        let answer = sent.and_then(Result::ok);
        let is_right = answer.map(|answer| puzzle.mark(&answer) == Ok(puzzle.top_points()));

        let refusal = error.map(|error| notice(&wording::illegal(ctx, error))).unwrap_or_default();
        let asked = html! {
            div.play.hex-puzzle { (board_and_form(form, &self.question, &self.marked, refusal)) }
        };
        let solution = |shows_right, advice| {
            let solution = Solution { puzzle, answer, shows_right };
            html! { div.play.hex-puzzle.solved { (solution.draw(ctx, advice)) } }
        };
        let body = match is_right {
            None => asked,
            Some(true) => solution(true, None),
            Some(false) => {
                behind(solution(false, self.advice), &t!(ctx, "hex-puzzle-again"), asked)
            }
        };
        Ok(Exercise { body, is_right, is_refused: error.is_some() })
    }
}

async fn verdicts(
    request: &RequestContext,
    question: &Question,
) -> Result<Arc<Option<HexPuzzle>>, WebError> {
    let analysis =
        request.jobs().with_long_wait().get(Analysis::new(question.clone()), None).await?;
    Ok(analysis.output.ok_or(PoolError::Busy)?)
}
