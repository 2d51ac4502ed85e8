//! The word book, which holds the words that a player has met, and their personal records.

use std::num::NonZeroUsize;
use std::sync::LazyLock;

use lru::LruCache;
use maud::{Markup, html};
use parking_lot::Mutex;

use super::picture::{self, TileStyle};
use super::progress;
use crate::app::history::SavedAchievement;
use crate::base::ids::GameKey;
use crate::games::Game;
use crate::games::words::achievements::{
    BEST_WORD, BINGO_RUN, HIGHEST_SCORE, RECORDS, WORD_BOOK, WordBookEntry,
};
use crate::games::words::definitions::{Definition, define};
use crate::games::words::{TileSet, Words};
use crate::web::http::{
    Fields, PageContext, Reply, RequestContext, Route, WebError, encode_segment,
};
use crate::web::ui::page::Page;
use crate::web::ui::parts::date;
use crate::web::ui::paths;
use crate::wording::t;

pub const PATH: Route = Route::new("/words/book");
const WORDS_PER_PAGE: usize = 50;

/// The definitions last looked up. Every viewer of a table is shown the same few on each move, and
/// each look-up unpacks a block of the extract.
static RECENT: LazyLock<Mutex<LruCache<String, Option<Definition>>>> =
    LazyLock::new(|| Mutex::new(LruCache::new(const { NonZeroUsize::new(2_048).unwrap() })));

fn look_up(word: &str) -> Option<Definition> {
    RECENT.lock().get_or_insert_ref(word, || define(word)).clone()
}

/// A language's online dictionary: its name, and the URL to which the word is appended.
fn dictionary(set: TileSet) -> (&'static str, &'static str) {
    match set {
        TileSet::English => ("Wiktionary", "https://en.wiktionary.org/wiki/"),
        TileSet::Norwegian => ("Bokmålsordboka", "https://ordbokene.no/bm/"),
        TileSet::Swedish => ("svenska.se", "https://svenska.se/tre/?sok="),
        TileSet::Danish => ("Den Danske Ordbog", "https://ordnet.dk/ddo/ordbog?query="),
    }
}

/// What a word in capitals means, or where to look it up. The operator's definition comes first.
pub fn definition(ctx: &PageContext, set: TileSet, word: &str) -> Markup {
    let supplied = ctx.library.word_lists.glossary(set).and_then(|glossary| glossary.sense(word));
    html! {
        @if let Some(sense) = supplied {
            span lang=(set.key()) { (sense) }
        } @else if let Some(Definition { base, sense }) =
            (set == TileSet::English).then(|| look_up(word)).flatten()
        {
            span lang="en" {
                @if let Some(base) = base { "(" (base) ") " } (sense.replace('`', "'"))
            }
        } @else {
            @let (name, address) = dictionary(set);
            a href={ (address) (encode_segment(&word.to_lowercase())) } rel="noreferrer" {
                (t!(ctx, "words-look-up", dictionary = name))
            }
        }
    }
}

fn address(ctx: &PageContext, field: &str, name: &str) -> String {
    ctx.url(PATH.href().with(field, name))
}

/// The book from the word `from` on, or the page of one `word`.
pub async fn page(request: RequestContext, query: Fields) -> Reply {
    let ctx = &request.page;
    let player = request.player_id();
    let one = query.filled("word");
    let from =
        one.map_or_else(|| query.filled("from").unwrap_or_default().to_uppercase(), str::to_owned);
    let most = if one.is_some() { 1 } else { WORDS_PER_PAGE as u32 + 1 };
    let rows = request.app().history.achievements(player, WORD_BOOK, from, most).await?;
    let count = request.app().history.count_achievements(player, WORD_BOOK).await?;
    let body = match one {
        Some(name) => {
            let row = rows.first().filter(|row| row.name == name);
            row.and_then(|row| word_page(ctx, row)).ok_or(WebError::NoSuchPage)?
        }
        None => list(ctx, &rows, count, &query),
    };
    let page = Page::new(t!(ctx, "words-book-title"), html! { div.narrow { (body) } });
    Ok(page.of_game::<Words>().with_style(super::REVIEW_STYLE).answer(&request).await)
}

fn list(
    ctx: &PageContext,
    rows: &[SavedAchievement<WordBookEntry>],
    count: u32,
    query: &Fields,
) -> Markup {
    html! {
        h1 { (t!(ctx, "words-book-title")) }
        p.hint { (t!(ctx, "words-book-hint")) " " (t!(ctx, "words-book-count", count = count)) }
        @if count as usize > WORDS_PER_PAGE {
            form.inline action=(ctx.url(PATH)) {
                label.field {
                    span { (t!(ctx, "words-book-from")) }
                    input name="from" value=[query.get("from")];
                }
                button { (t!(ctx, "words-show")) }
            }
        }
        dl.words-book {
            @for row in rows.iter().take(WORDS_PER_PAGE) {
                @let word = row.name.split(' ').next().unwrap_or_default();
                dt { a href=(address(ctx, "word", &row.name)) data-word=(word) { (word) } }
                dd { (definition(ctx, row.content.tiles, word)) }
            }
        }
        @if let Some(next) = rows.get(WORDS_PER_PAGE) {
            a.button href=(address(ctx, "from", &next.name)) { (t!(ctx, "words-book-more")) }
        }
        @if count == 0 && ctx.is_offered::<Words>() {
            a.button.primary href=(ctx.url(paths::PLAY.of(Words::KIND))) { (t!(ctx, "guide-play")) }
        }
    }
}

fn word_page(ctx: &PageContext, row: &SavedAchievement<WordBookEntry>) -> Option<Markup> {
    let (word, board) = row.content.word_on_board()?;
    let marked = picture::layer(picture::tiles(board.set(), word.squares(), TileStyle::Fresh));
    Some(html! {
        a.back href=(ctx.url(PATH)) { "← " (t!(ctx, "words-book-title")) }
        h1 { (word.letters()) }
        p { (definition(ctx, board.set(), &word.letters())) }
        (picture::board(ctx, &board, None, html! { div { (marked) } }))
        p.hint {
            (date(ctx, row.saved_on)) " · " (word) " · "
            (t!(ctx, "words-points", points = row.content.score))
        }
        @if let Some(game) = row.game {
            a.button href=(ctx.url(paths::REVIEW.of(game))) { (t!(ctx, "review-open")) }
        }
    })
}

/// The visitor's personal records, with a badge on those that `game` set. It is empty until they
/// have played.
pub async fn records(request: &RequestContext, game: Option<GameKey>) -> Result<Markup, WebError> {
    let ctx = &request.page;
    let player = request.player_id();
    let labels = [
        (BEST_WORD, t!(ctx, "words-record-word")),
        (HIGHEST_SCORE, t!(ctx, "words-record-score")),
        (BINGO_RUN, t!(ctx, "words-record-run")),
    ];
    let most = labels.len() as u32;
    let rows = request.app().history.achievements(player, RECORDS, String::new(), most).await?;
    let words = request.app().history.count_achievements(player, WORD_BOOK).await?;
    let has_kept = words == 0 && request.app().history.has_kept(player, Words::KIND).await?;
    let to_progress =
        html! { a.button href=(ctx.url(progress::PATH)) { (t!(ctx, "words-progress-title")) } };
    let line = |row: &SavedAchievement<Option<String>>| {
        html! {
            @if game.is_some() && row.game == game {
                span.badge { (t!(ctx, "words-record-new")) } " "
            }
            @let feat = html! { @if let Some(word) = &row.content { (word) " " } (row.worth) };
            @match row.game {
                Some(game) => { a href=(ctx.url(paths::REVIEW.of(game))) { (feat) } }
                None => (feat),
            }
        }
    };
    Ok(html! {
        @if words > 0 {
            section.card {
                h2 { (t!(ctx, "words-records")) }
                dl.summary {
                    @for (name, label) in labels {
                        div {
                            dt { (label) }
                            dd data-record=(name) {
                                (
                                    rows.iter().find(|row| row.name == name)
                                        .map_or(html! { "–" }, line)
                                )
                            }
                        }
                    }
                }
                a.button href=(ctx.url(PATH)) { (t!(ctx, "words-book-title")) " (" (words) ")" }
                (to_progress)
            }
        } @else if has_kept {
            section.card { h2 { (t!(ctx, "words-title")) } (to_progress) }
        }
    })
}
