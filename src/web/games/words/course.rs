//! The course: what each lesson says, and why a wrong play is wrong.

use maud::{Markup, html};

use super::training::{Destination, Training};
use super::wording;
use crate::games::words::course::{Lesson, Mistake, PREMIUM_POINTS};
use crate::games::words::{BINGO, Position};
use crate::web::games::puzzles::AnswerForm;
use crate::web::games::{self, Exercise};
use crate::web::http::{Fields, PageContext, WebError};
use crate::wording::t;

pub fn lessons(ctx: &PageContext) -> Vec<games::Lesson> {
    let in_words = |lesson: Lesson| {
        let (title, text) = match lesson {
            Lesson::FirstPlay => {
                (t!(ctx, "words-lesson-first-play"), t!(ctx, "words-lesson-first-play-text"))
            }
            Lesson::Crossing => {
                (t!(ctx, "words-lesson-crossing"), t!(ctx, "words-lesson-crossing-text"))
            }
            Lesson::Hooks => (t!(ctx, "words-lesson-hooks"), t!(ctx, "words-lesson-hooks-text")),
            Lesson::Premiums => (
                t!(ctx, "words-lesson-premiums"),
                t!(ctx, "words-lesson-premiums-text", points = PREMIUM_POINTS),
            ),
            Lesson::Twos => (t!(ctx, "words-lesson-twos"), t!(ctx, "words-lesson-twos-text")),
            Lesson::Leaves => (t!(ctx, "words-lesson-leaves"), t!(ctx, "words-lesson-leaves-text")),
            Lesson::Bingos => (
                t!(ctx, "words-lesson-bingos"),
                t!(ctx, "words-lesson-bingos-text", points = BINGO),
            ),
            Lesson::Endgame => {
                (t!(ctx, "words-lesson-endgame"), t!(ctx, "words-lesson-endgame-text"))
            }
        };
        games::Lesson { slug: lesson.slug(), title, text }
    };
    Lesson::ALL.map(in_words).into()
}

pub fn exercise(slug: &str, form: &AnswerForm) -> Result<Exercise, WebError> {
    let ctx = form.ctx;
    let lesson = Lesson::ALL.into_iter().find(|lesson| lesson.slug() == slug);
    let lesson = lesson.ok_or(WebError::NoSuchPage)?;
    let position = lesson.position().map_err(|_| WebError::Internal)?;
    let Position { board, rack, .. } = &position;
    let lexicon = Some(ctx.library.word_lists.built_in());
    let training = Training::by_list(ctx, board, rack, form.sent.unwrap_or(Fields::NONE), lexicon);
    let tried = training.tried();
    let checked = tried.iter().flatten().next().map(|play| (play, lesson.check(&position, play)));
    let ask_again = |why: &str| {
        html! {
            p.notice.words-why role="alert" { (why) }
            (training.draw(Destination::Form(form), Markup::default()))
            @if let Some(answer) = lesson.answer(board) {
                (training.folded_answer(&t!(ctx, "words-show-answer"), &answer))
            }
        }
    };
    let body = match (&tried, &checked) {
        (Some(Err(error)), _) => ask_again(error),
        (_, Some((_, Err(mistake)))) => ask_again(&explain(ctx, lesson, mistake)),
        (_, Some((play, Ok(())))) => {
            let word = board.main_word(play).letters();
            let points = board.score(play);
            let say = html! {
                p.centred { (t!(ctx, "words-play-scores", word = word, points = points)) }
                (wording::words_made(ctx, board, play))
            };
            training.draw_solved(play, say)
        }
        (_, None) => training.draw(Destination::Form(form), Markup::default()),
    };
    let is_right = checked.map(|(_, checked)| checked.is_ok());
    Ok(Exercise { body, is_right, is_refused: matches!(tried, Some(Err(_))) })
}

fn explain(ctx: &PageContext, lesson: Lesson, mistake: &Mistake) -> String {
    let list = |tiles| wording::tiles(ctx, tiles);
    match mistake {
        Mistake::NotCrossing => t!(ctx, "words-mistake-not-crossing"),
        Mistake::NoHook => t!(ctx, "words-mistake-no-hook"),
        Mistake::TooFewPoints(points) => t!(ctx, "words-mistake-few-points", points = points),
        Mistake::TooFewWords(count) => t!(ctx, "words-mistake-few-words", count = count),
        Mistake::KeepsBad(tiles) => t!(ctx, "words-mistake-keeps", tiles = list(tiles)),
        Mistake::SpendsGood(tiles) => t!(ctx, "words-mistake-spends", tiles = list(tiles)),
        Mistake::TilesLeft(tiles) if lesson == Lesson::Endgame => {
            t!(ctx, "words-mistake-not-out", tiles = list(tiles))
        }
        Mistake::TilesLeft(tiles) => t!(ctx, "words-mistake-no-bingo", tiles = list(tiles)),
    }
}
