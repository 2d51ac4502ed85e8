//! The words of Hex's course, and its boards.

use super::puzzles::SinglePuzzle;
use crate::games::hex::puzzle::Lesson;
use crate::web::games::puzzles::AnswerForm;
use crate::web::games::{self, Exercise};
use crate::web::http::{PageContext, RequestContext, WebError};
use crate::wording::t;

/// A lesson's title, its text, and what it says of a wrong answer.
fn words(ctx: &PageContext, lesson: Lesson) -> [String; 3] {
    match lesson {
        Lesson::Edges => [
            t!(ctx, "hex-lesson-edges"),
            t!(ctx, "hex-lesson-edges-text"),
            t!(ctx, "hex-lesson-edges-why"),
        ],
        Lesson::Blocking => [
            t!(ctx, "hex-lesson-blocking"),
            t!(ctx, "hex-lesson-blocking-text"),
            t!(ctx, "hex-lesson-blocking-why"),
        ],
        Lesson::Bridges => [
            t!(ctx, "hex-lesson-bridges"),
            t!(ctx, "hex-lesson-bridges-text"),
            t!(ctx, "hex-lesson-bridges-why"),
        ],
        Lesson::SavingBridges => [
            t!(ctx, "hex-lesson-saving"),
            t!(ctx, "hex-lesson-saving-text"),
            t!(ctx, "hex-lesson-saving-why"),
        ],
        Lesson::Ladders => [
            t!(ctx, "hex-lesson-ladders"),
            t!(ctx, "hex-lesson-ladders-text"),
            t!(ctx, "hex-lesson-ladders-why"),
        ],
        Lesson::Templates => [
            t!(ctx, "hex-lesson-templates"),
            t!(ctx, "hex-lesson-templates-text"),
            t!(ctx, "hex-lesson-templates-why"),
        ],
        Lesson::Swap => [
            t!(ctx, "hex-lesson-swap"),
            t!(ctx, "hex-lesson-swap-text"),
            t!(ctx, "hex-lesson-swap-why"),
        ],
        Lesson::Hits => [
            t!(ctx, "hex-lesson-hits"),
            t!(ctx, "hex-lesson-hits-text"),
            t!(ctx, "hex-lesson-hits-why"),
        ],
        Lesson::Dark => [
            t!(ctx, "hex-lesson-dark"),
            t!(ctx, "hex-lesson-dark-text"),
            t!(ctx, "hex-lesson-dark-why"),
        ],
    }
}

pub fn lessons(ctx: &PageContext) -> Vec<games::Lesson> {
    let listed = |lesson: Lesson| {
        let [title, text, _] = words(ctx, lesson);
        games::Lesson { slug: lesson.slug(), title, text }
    };
    Lesson::ALL.map(listed).into()
}

pub async fn lesson(
    request: &RequestContext,
    slug: &str,
    form: &AnswerForm<'_>,
) -> Result<Exercise, WebError> {
    let lesson = Lesson::ALL.into_iter().find(|lesson| lesson.slug() == slug);
    let lesson = lesson.ok_or(WebError::NoSuchPage)?;
    let [_, _, why] = words(form.ctx, lesson);
    let puzzle =
        SinglePuzzle { question: lesson.question(), marked: lesson.marked(), advice: Some(why) };
    puzzle.exercise(request, form).await
}
