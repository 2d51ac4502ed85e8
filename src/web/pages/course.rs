//! A game's course: the list of its lessons, and one lesson.

use actix_web::web::Path;
use maud::{Markup, html};

use super::drills::endless_link;
use super::exercise::{self, may_store_progress};
use crate::games::with_game;
use crate::web::games::puzzles::AnswerForm;
use crate::web::games::{GamePages, Lesson};
use crate::web::http::{Fields, Reply, RequestContext, WebError};
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::{back_link, board_heading, line};
use crate::web::ui::paths;
use crate::wording::t;

pub async fn show(request: RequestContext, kind: Path<String>) -> Reply {
    with_game!(&kind, G => course::<G>(&request).await).unwrap_or(Err(WebError::NoSuchPage))
}

pub async fn show_lesson(request: RequestContext, path: Path<(String, String)>) -> Reply {
    with_game!(&path.0, G => lesson::<G>(&request, &path.1, None).await)
        .unwrap_or(Err(WebError::NoSuchPage))
}

pub async fn answer(request: RequestContext, path: Path<(String, String)>, sent: Fields) -> Reply {
    with_game!(&path.0, G => lesson::<G>(&request, &path.1, Some(&sent)).await)
        .unwrap_or(Err(WebError::NoSuchPage))
}

/// The lessons of `G`, each with whether the visitor has done it.
async fn progress<G: GamePages>(request: &RequestContext) -> Result<Vec<(Lesson, bool)>, WebError> {
    if !request.page.is_offered::<G>() {
        return Err(WebError::NotOffered);
    }
    let done = request.app().learning.lessons(request.player_id(), G::KIND).await?;
    let with_state = |lesson: Lesson| {
        let is_done = done.iter().any(|slug| slug == lesson.slug);
        (lesson, is_done)
    };
    Ok(G::lessons(&request.page).into_iter().map(with_state).collect())
}

/// The list item that leads to the course of `G`, and says how much of it is done.
pub async fn link<G: GamePages>(request: &RequestContext) -> Result<Markup, WebError> {
    let ctx = &request.page;
    let lessons = progress::<G>(request).await?;
    let hint = match lessons.iter().filter(|(_, is_done)| *is_done).count() {
        0 => t!(ctx, "course-tagline", count = lessons.len()),
        done => t!(ctx, "course-done", done = done, count = lessons.len()),
    };
    Ok(line(ctx, paths::COURSE.of(G::KIND), html! { "1" }, &t!(ctx, "course"), html! { (hint) }))
}

async fn course<G: GamePages>(request: &RequestContext) -> Reply {
    let ctx = &request.page;
    let lessons = progress::<G>(request).await?;
    let next = lessons.iter().position(|(_, is_done)| !is_done);
    let title = t!(ctx, "course-of", game = G::family(ctx));
    let body = html! {
        div.narrow {
            (back_link(ctx, paths::LEARN, &t!(ctx, "learn-title")))
            h1 { (title) }
            @match next {
                Some(index) => {
                    @let href = paths::LESSON.of(G::KIND, lessons[index].0.slug);
                    a.button.primary href=(ctx.url(href)) {
                        (t!(ctx, "course-begin", number = (index + 1)))
                    }
                }
                None => (play_button::<G>(request)),
            }
            ol.card.lines {
                @for ((lesson, is_done), number) in lessons.iter().zip(1..) {
                    @let token = html! { @if *is_done { "✓" } @else { (number) } };
                    @let hint = html! {
                        @if *is_done { span data-done { (t!(ctx, "lesson-done")) } }
                    };
                    (line(ctx, paths::LESSON.of(G::KIND, lesson.slug), token, &lesson.title, hint))
                }
            }
            ul.card.lines { (endless_link(request, G::KIND, &t!(ctx, "drills-endless")).await?) }
        }
    };
    Ok(Page::new(title, body).in_section(Section::Learn).answer(request).await)
}

fn play_button<G: GamePages>(request: &RequestContext) -> Markup {
    let ctx = &request.page;
    html! { a.button.primary href=(ctx.url(paths::PLAY.of(G::KIND))) { (t!(ctx, "course-play")) } }
}

async fn lesson<G: GamePages>(
    request: &RequestContext,
    slug: &str,
    sent: Option<&Fields>,
) -> Reply {
    let ctx = &request.page;
    let lessons = progress::<G>(request).await?;
    let index = lessons.iter().position(|(lesson, _)| lesson.slug == slug);
    let index = index.ok_or(WebError::NoSuchPage)?;
    let (lesson, was_done) = &lessons[index];
    let here = paths::LESSON.of(G::KIND, lesson.slug);
    let exercise = G::lesson(request, slug, &AnswerForm::on_page(ctx, here.clone(), sent)).await?;
    let is_solved = exercise.is_right == Some(true);
    if is_solved && !was_done && may_store_progress(request) {
        request.app().learning.note_lesson(&request.identity, G::KIND, lesson.slug).await?;
    }
    let onward = match lessons.get(index + 1) {
        Some((next, _)) => html! {
            a.button.primary[is_solved] href=(ctx.url(paths::LESSON.of(G::KIND, next.slug))) {
                @if is_solved { (t!(ctx, "lesson-next")) } @else { (t!(ctx, "lesson-skip")) }
            }
        },
        None => html! { @if is_solved { (play_button::<G>(request)) } },
    };
    let back = back_link(ctx, paths::COURSE.of(G::KIND), &t!(ctx, "course"));
    let heading = format!("{}/{} {}", index + 1, lessons.len(), lesson.title);
    let body = html! {
        div.stage data-lesson=(lesson.slug) {
            (board_heading(back, &heading, Markup::default()))
            (exercise::verdict(ctx, &exercise, Markup::default()))
            @if !is_solved { p.lesson-text { (lesson.text) } }
            (exercise.body)
            (onward)
        }
    };
    let page = Page::new(format!("{} · {}", lesson.title, G::family(ctx)), body).shown_at(here);
    Ok(exercise::answer::<G>(request, page, &exercise).await)
}
