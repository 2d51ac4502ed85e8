//! The pages of the puzzle that has no value.

use maud::Markup;

use super::{AnswerForm, PuzzlePages};
use crate::games::puzzle::Attempt;
use crate::games::puzzle::none::NoPuzzle;
use crate::web::http::{Fields, PageContext};

impl PuzzlePages for NoPuzzle {
    fn daily_title(_: &PageContext) -> String {
        String::new()
    }
    fn variant(_: &PageContext, _: &()) -> String {
        String::new()
    }
    fn tagline(_: &PageContext, _: &()) -> String {
        String::new()
    }
    fn score_text(_: &PageContext, _: i32) -> String {
        String::new()
    }
    fn read_answer(_: &(), _: &Fields) -> Result<Option<()>, ()> {
        Err(())
    }
    fn explain(_: &PageContext, _: &(), _: &()) -> String {
        String::new()
    }
    fn draw_question(form: &AnswerForm, _: &(), _: Option<&Attempt<Self>>) -> Markup {
        form.draw("none", form.notice.clone())
    }
    fn draw_solution(_: &PageContext, attempt: &Attempt<Self>) -> Markup {
        match *attempt.puzzle {}
    }
    fn written(attempt: &Attempt<Self>) -> [String; 2] {
        match *attempt.puzzle {}
    }
}
