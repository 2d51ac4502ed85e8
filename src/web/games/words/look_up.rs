//! Looking words up, as the judge of a challenge does at a real board.

use actix_web::http::StatusCode;
use maud::{Markup, html};
use unicode_normalization::UnicodeNormalization;

use super::{book, rules, wording};
use crate::games::words::{
    Lexicon, PlacementError, Square, Tile, TileSet, Tiles, View, Word, Words,
};
use crate::web::http::{Fields, Href, PageContext, Reply, RequestContext, Route};
use crate::web::ui::page::{Page, Section};
use crate::web::ui::parts::{back_link, news, notice};
use crate::web::ui::rule_form::{GameRules, RuleForm};
use crate::web::ui::{paths, rule_field};
use crate::wording::t;

pub const PATH: Route = Route::new("/words/look-up");
/// As many as one play can make.
const MAX_WORDS: usize = 8;
const MAX_BLANKS: usize = 2;
const MAX_ANAGRAMS: usize = 100;

/// What the list says of one word.
struct Entry {
    word: String,
    /// It is `None` for letters with a blank among them.
    is_valid: Option<bool>,
    hooks: [String; 2],
    anagrams: Vec<String>,
}

pub fn address(set: TileSet, word: &str) -> Href {
    PATH.href().with("word", word).with("tiles", set.key())
}

/// `word` may hold all the words of a play. Without `tiles` they are English.
pub async fn page(request: RequestContext, query: Fields) -> Reply {
    let ctx = &request.page;
    let mut set = match query.filled("word") {
        Some(_) => TileSet::default(),
        None => Words::first_rules(ctx).tiles,
    };
    let read = rules::put_tiles(&mut RuleForm::sent(ctx, &query), &mut set)
        .and_then(|()| read(ctx, set, query.get("word").unwrap_or_default()));
    let words = read.clone().unwrap_or_default();
    request.require_not_in_play::<Words>(|game| words.iter().any(|it| helps(game, &it.1))).await?;
    let library = ctx.library.clone();
    let look_up = move |_| {
        let lists = library.word_lists.for_play(set).zip(library.word_lists.for_engines(set));
        lists.map(|lists| words.into_iter().map(|word| Entry::new(lists, word)).collect())
    };
    let entries: Vec<_> = match read.as_ref().is_ok_and(|words| !words.is_empty()) {
        true => request.compute(look_up).await?.unwrap_or_default(),
        false => Vec::new(),
    };
    let choice = RuleForm::drawn(ctx, |form| rules::put_tiles(form, &mut { set })).fields;
    let title = t!(ctx, "words-look-up-title");
    let body = html! {
        div.narrow {
            (back_link(ctx, paths::LEARN, &t!(ctx, "learn-title")))
            h1 { (title) }
            @if let Err(error) = &read { (notice(error)) }
            form.card action=(ctx.url(PATH)) autocomplete="off" {
                div.inline {
                    label.field {
                        span { (t!(ctx, "words-look-up-label")) }
                        input name="word" value=[query.get("word")] maxlength="150" required
                            autofocus[entries.is_empty()] autocapitalize="characters"
                            autocorrect="off" spellcheck="false";
                    }
                    button.primary { (t!(ctx, "words-look-up-go")) }
                }
                @if choice.iter().any(|field| field.options.len() > 1) {
                    (rule_field::inputs(&choice, Fields::NONE))
                }
            }
            (ruling(ctx, &entries))
            @for entry in &entries { (entry.card(ctx, set)) }
            (wording::word_list(ctx, set))
        }
    };
    let page = Page::new(title, body).of_game::<Words>().with_style(super::REVIEW_STYLE);
    let mut response = page.in_section(Section::Learn).answer(&request).await;
    if read.is_err() {
        *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
    }
    Ok(response)
}

/// The one answer to a challenge of several words.
fn ruling(ctx: &PageContext, entries: &[Entry]) -> Markup {
    let verdicts: Option<Vec<_>> = entries.iter().map(|entry| entry.is_valid).collect();
    match verdicts.filter(|verdicts| verdicts.len() > 1) {
        Some(verdicts) if verdicts.contains(&false) => news(&t!(ctx, "words-ruling-invalid")),
        Some(_) => news(&t!(ctx, "words-ruling-valid")),
        None => Markup::default(),
    }
}

/// Each word that was typed, in capitals, with its tiles.
fn read(ctx: &PageContext, set: TileSet, typed: &str) -> Result<Vec<(String, Tiles)>, String> {
    let typed = typed.nfc().collect::<String>().to_uppercase();
    let words = typed.split(|it: char| it.is_whitespace() || it == ',').filter(|it| !it.is_empty());
    let with_tiles = |word: &str| {
        Ok((word.to_owned(), set.read(word).map_err(|letter| unknown_letter(ctx, letter))?))
    };
    let words = words.map(with_tiles).collect::<Result<Vec<_>, String>>()?;
    let fits =
        |tiles: &Tiles| tiles.len() <= Square::SIDE && tiles.count(Tile::BLANK) <= MAX_BLANKS;
    match words.len() <= MAX_WORDS && words.iter().all(|(_, tiles)| fits(tiles)) {
        true => Ok(words),
        false => Err(t!(ctx, "words-look-up-too-much", words = MAX_WORDS, blanks = MAX_BLANKS)),
    }
}

/// Why a `letter` that the chosen tiles lack cannot be looked up.
fn unknown_letter(ctx: &PageContext, letter: char) -> String {
    let mut sets = TileSet::ALL.into_iter().filter(|set| set.played(letter).is_some()).peekable();
    match sets.peek().is_some() && !sets.any(|set| ctx.library.word_lists.has(set)) {
        true => t!(ctx, "words-look-up-no-list", letter = letter.to_string()),
        false => wording::placement_error(ctx, &PlacementError::NoSuchLetter(letter)),
    }
}

/// Whether looking `letters` up would help in a running `game`: they are a word that can be
/// challenged there, or come mostly from the player's rack.
fn helps(game: &View, letters: &Tiles) -> bool {
    let open = game.open_play().map(|(board, play)| board.words(&play)).unwrap_or_default();
    let is_open =
        |word: &Word| game.board.set().read(&word.letters()).is_ok_and(|tiles| tiles == *letters);
    let from_elsewhere = letters.without(&game.rack()).len();
    open.iter().any(is_open) || 3 * from_elsewhere <= letters.len()
}

impl Entry {
    /// A word is judged by the list for play. Others are named only from that of the engines.
    fn new((for_play, named): (&Lexicon, &Lexicon), (word, tiles): (String, Tiles)) -> Self {
        let mut anagrams = named.anagrams_of(&tiles);
        anagrams.retain(|other| *other != word);
        anagrams.truncate(MAX_ANAGRAMS);
        let is_valid = (tiles.count(Tile::BLANK) == 0).then(|| for_play.contains(&word));
        Self { hooks: named.hooks(&word), word, is_valid, anagrams }
    }

    fn card(&self, ctx: &PageContext, set: TileSet) -> Markup {
        let Self { word, is_valid, hooks: [front, back], anagrams } = self;
        let hooks = [(t!(ctx, "words-hooks-front"), front), (t!(ctx, "words-hooks-back"), back)];
        html! {
            section.card data-word=(word) data-valid=[is_valid] {
                h2.words-line {
                    span lang=(set.key()) { (word) } " "
                    @match is_valid {
                        Some(true) => span.words-rating.strong { "✓ " (t!(ctx, "words-valid")) },
                        Some(false) => span.words-rating.oversight {
                            "✕ " (t!(ctx, "words-verdict-phony"))
                        },
                        None => {}
                    }
                }
                @if *is_valid == Some(true) { p { (book::definition(ctx, set, word)) } }
                dl.words-book {
                    @for (label, letters) in hooks.iter().filter(|(_, it)| !it.is_empty()) {
                        dt { (label) }
                        dd data-hooks=(letters) { @for letter in letters.chars() { (letter) " " } }
                    }
                    dt { (t!(ctx, "words-anagrams")) }
                    dd {
                        @for other in anagrams {
                            a href=(ctx.url(address(set, other))) data-anagram=(other) { (other) }
                            " "
                        }
                        @if anagrams.is_empty() { "–" }
                    }
                }
            }
        }
    }
}
