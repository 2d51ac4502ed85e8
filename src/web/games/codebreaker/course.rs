//! The words of Codebreaker's lessons.

use crate::web::games::Lesson;
use crate::web::http::PageContext;
use crate::wording::t;

pub fn lessons(ctx: &PageContext) -> Vec<Lesson> {
    let lessons = [
        ("no-keys", t!(ctx, "code-lesson-no-keys"), t!(ctx, "code-lesson-no-keys-text")),
        ("white-keys", t!(ctx, "code-lesson-white-keys"), t!(ctx, "code-lesson-white-keys-text")),
        ("black-keys", t!(ctx, "code-lesson-black-keys"), t!(ctx, "code-lesson-black-keys-text")),
        ("counting", t!(ctx, "code-lesson-counting"), t!(ctx, "code-lesson-counting-text")),
        ("every-row", t!(ctx, "code-lesson-every-row"), t!(ctx, "code-lesson-every-row-text")),
        ("opening", t!(ctx, "code-lesson-opening"), t!(ctx, "code-lesson-opening-text")),
        ("splitting", t!(ctx, "code-lesson-splitting"), t!(ctx, "code-lesson-splitting-text")),
        ("cannot-win", t!(ctx, "code-lesson-cannot-win"), t!(ctx, "code-lesson-cannot-win-text")),
    ];
    lessons.map(|(slug, title, text)| Lesson { slug, title, text }).into()
}
