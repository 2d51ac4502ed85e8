//! A drill with no board: letters to make one word of.

use maud::html;

use super::{book, picture, wording};
use crate::games::words::Words;
use crate::games::words::anagram_drill::AnagramDrill;
use crate::web::games::puzzles::AnswerForm;
use crate::web::games::{DrillPage, Exercise};
use crate::web::http::{PageContext, RequestContext, WebError};
use crate::web::ui::parts::notice;
use crate::wording::t;

pub fn task(ctx: &PageContext, drill: &AnagramDrill) -> (String, String) {
    let letters = wording::tiles(ctx, &drill.letters);
    (t!(ctx, "words-drill-anagram"), format!("{} · {letters}", t!(ctx, "words-title")))
}

/// Any word of the list that uses all the letters is right.
pub async fn page(
    request: &RequestContext,
    drill: AnagramDrill,
    form: &AnswerForm<'_>,
) -> Result<DrillPage, WebError> {
    let ctx = &request.page;
    let AnagramDrill { set, ref letters } = drill;
    request.require_not_in_play::<Words>(|game| letters.holds(&game.rack())).await?;
    let lists = &ctx.library.word_lists;
    let (for_play, named) =
        lists.for_play(set).zip(lists.for_engines(set)).ok_or(WebError::NoSuchPage)?;
    let typed =
        form.sent.map(|sent| sent.filled("word").or(sent.filled("move")).unwrap_or_default());
    let word = typed.map(str::to_uppercase);
    let is_refused = word.as_ref().is_some_and(|word| set.read(word).as_ref() != Ok(letters));
    let is_right = word.as_ref().filter(|_| !is_refused).map(|word| for_play.contains(word));
    let answers = html! {
        @for word in named.anagrams_of(letters) {
            p data-best=(word) { strong { (word) } " " (book::definition(ctx, set, &word)) }
        }
    };
    let inputs = html! {
        @if is_refused { (notice(&t!(ctx, "words-anagram-other-letters"))) }
        div.inline {
            label.field {
                span { (t!(ctx, "words-anagram-label")) }
                input name="word" value=[typed] maxlength="30" autofocus
                    autocapitalize="characters" autocorrect="off" spellcheck="false";
            }
            button.primary { (t!(ctx, "drill-check")) }
        }
    };
    let body = html! {
        div.words-anagram { @for tile in letters.iter() { (picture::tile(set, tile)) } }
        @match is_right {
            Some(true) => section.card { (answers) },
            _ => (form.draw("anagram", inputs)),
        }
        @if is_right == Some(false) {
            details.card { summary { (t!(ctx, "words-anagram-show")) } (answers) }
        }
    };
    let (task, _) = task(ctx, &drill);
    Ok(DrillPage {
        position: drill.to_string(),
        task,
        exercise: Exercise { body, is_right, is_refused },
    })
}
