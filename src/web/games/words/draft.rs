//! A word tried on the board before it is played, and the shuffling of the rack. Neither is kept.

use actix_web::HttpRequest;
use actix_web::http::{Method, StatusCode};
use actix_web::web::Path;
use maud::{Markup, html};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;

use super::picture::{self, Tone};
use super::{entry, wording};
use crate::base::ids::TableCode;
use crate::games::words::lists::Lists;
use crate::games::words::{Illegal, Play, Tile, UnknownWord, View, Words};
use crate::web::http::{Fields, Reply, Route, Visit};
use crate::web::table::{OpenTable, Scene};
use crate::web::ui::htmx::fragment;
use crate::web::ui::parts::hidden;
use crate::web::ui::paths;
use crate::wording::t;

pub const PATH: Route<(TableCode,)> = Route::new("/t/{code}/draft");

pub async fn answer(
    visit: Visit,
    request: HttpRequest,
    code: Path<String>,
    typed: Fields,
) -> Reply {
    let table = OpenTable::<Words>::find(&visit, &code).await?;
    let mut look = table.look().await?;
    look.extras.draft = typed;
    // An old form may be another player's, in hot seat.
    let is_current = |scene: &Scene<Words>| {
        scene.game.token.is_some() && scene.game.token == scene.extras.draft.parsed("token")
    };
    match Scene::of(&visit.reader, &look).filter(is_current) {
        Some(scene) if visit.is_htmx => Ok(fragment(update(&scene))),
        Some(scene) if request.method() == Method::POST => {
            let mut response = table.show_with(&look);
            if Draft::of(&scene).objection.is_some() {
                *response.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
            }
            Ok(response)
        }
        _ if visit.is_htmx => Ok(fragment(Markup::default())),
        _ => Ok(visit.redirect(paths::TABLE.of(table.code))),
    }
}

/// The parts of the page that a draft changes. The inputs stay as they are.
fn update(scene: &Scene<Words>) -> Markup {
    let draft = Draft::of(scene);
    html! {
        @if scene.extras.draft.get("shuffle").is_some() {
            div #words-rack hx-swap-oob="innerHTML" { (rack(scene)) }
        }
        div #words-ghost hx-swap-oob="innerHTML" { (draft.ghost(scene)) }
        div #words-preview hx-swap-oob="innerHTML" { (draft.preview(scene)) }
    }
}

/// The viewer's rack. Its order travels in the form, as the number of times that it was shuffled.
pub fn rack(scene: &Scene<Words>) -> Markup {
    let (view, typed) = (&scene.game.view, &scene.extras.draft);
    let shuffles = typed
        .parsed::<u64>("order")
        .unwrap_or(0)
        .wrapping_add(typed.get("shuffle").is_some().into());
    let mut tiles = view.rack().as_slice().to_vec();
    if shuffles > 0 {
        tiles.shuffle(&mut SmallRng::seed_from_u64(shuffles));
    }
    html! { (picture::rack(scene.reader, view.board.set(), &tiles)) (hidden("order", shuffles)) }
}

#[derive(Default)]
pub struct Draft {
    play: Option<Play>,
    objection: Option<Illegal>,
}

impl Draft {
    pub fn of(scene: &Scene<Words>) -> Self {
        let view = &scene.game.view;
        match entry::read(&view.board, &view.rack(), &scene.extras.draft) {
            Some(Ok(play)) => Self {
                play: Some(play),
                objection: unknown_words(&scene.reader.library.word_lists, view, &play),
            },
            Some(Err(misfit)) => Self { play: None, objection: Some(misfit.into()) },
            None => Self::default(),
        }
    }

    pub fn ghost(&self, scene: &Scene<Words>) -> Markup {
        let board = &scene.game.view.board;
        let tiles =
            |play| picture::layer(picture::tiles(board.set(), board.placed(play), Tone::Offered));
        self.play.as_ref().map(tiles).unwrap_or_default()
    }

    /// What the word would score, with the button that plays it; or what is wrong with it.
    pub fn preview(&self, scene: &Scene<Words>) -> Markup {
        let (reader, board) = (scene.reader, &scene.game.view.board);
        match (&self.objection, &self.play) {
            (Some(illegal), _) => html! { p.notice { (wording::illegal(reader, illegal)) } },
            (None, Some(play)) => {
                let (word, points) = (board.main_word(play), board.score(play));
                html! {
                    @if scene.chance().is_some() {
                        (scene.move_form_with(None, Some(entry::FORM), html! {
                            (hidden("move", &word))
                            button #words-confirm .primary { (t!(reader, "words-confirm", word = word.letters(), points = points)) }
                        }))
                    } @else {
                        p.news { (t!(reader, "words-would-score", word = word.letters(), points = points)) }
                    }
                    (blank_choices(scene, play))
                }
            }
            (None, None) => {
                html! { @if scene.chance().is_some() { p.hint.centred { (t!(reader, "words-entry-hint")) } } }
            }
        }
    }
}

/// Where an unknown word costs the turn, the preview must not give it away.
fn unknown_words(lists: &Lists, view: &View, play: &Play) -> Option<Illegal> {
    let Some(lexicon) = lists.for_play(view.board.set()) else { return Some(Illegal::NoWordList) };
    let unknown = lexicon.unknown_words(&view.board, play);
    (view.rules.unknown_word == UnknownWord::Retry && !unknown.is_empty())
        .then_some(Illegal::UnknownWords(unknown))
}

fn blank_choices(scene: &Scene<Words>, play: &Play) -> Markup {
    let (reader, view) = (scene.reader, &scene.game.view);
    let spellings = play.without_blanks().spellings(&view.board, &view.rack());
    html! {
        @if spellings.len() > 1 {
            input type="hidden" form=(entry::FORM) name="spelled" value=[spellings.iter().position(|spelling| spelling == play)];
            details.words-blanks open[play.spent().count(Tile::BLANK) > 0] {
                summary { (t!(reader, "words-choose-blank")) }
                div.chips {
                    @for (index, spelling) in spellings.iter().enumerate() {
                        // htmx sends a button from outside its form only if the type is spelled out.
                        button.small type="submit" form=(entry::FORM) name="spelling" value=(index) aria-pressed=(spelling == play) {
                            (wording::spelling(reader, &view.board.main_word(spelling))) " " (view.board.score(spelling))
                        }
                    }
                }
            }
        }
    }
}
