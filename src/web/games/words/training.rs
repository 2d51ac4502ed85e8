//! A position to try again, in a review or as a drill.

use maud::{Markup, html};

use super::picture::{self, TileStyle};
use super::play_input::PlayInput;
use super::tray::{self, Tray};
use super::{arranging, wording};
use crate::games::words::{Board, Play, Tiles};
use crate::web::http::{Fields, PageContext};
use crate::wording::t;

const SHOW: &str = "show";

pub struct Training<'a> {
    ctx: &'a PageContext,
    board: &'a Board,
    rack: &'a Tiles,
    typed: Fields,
    entered: PlayInput,
    /// Whether the button that was pressed only moved the rack's tiles, or showed them on the
    /// board.
    is_arranging: bool,
}

impl<'a> Training<'a> {
    pub fn new(ctx: &'a PageContext, board: &'a Board, rack: &'a Tiles, typed: &Fields) -> Self {
        let moved = arranging::after_button(board, rack, typed);
        let is_arranging = moved.is_some();
        let typed = moved.unwrap_or_else(|| typed.clone());
        let lexicon = ctx.library.word_lists.for_play(board.set());
        let is_sound = |play: &Play| {
            lexicon.is_some_and(|lexicon| lexicon.unknown_words(board, play).is_empty())
        };
        let entered = PlayInput::read(board, rack, &typed, is_sound);
        let is_arranging = is_arranging || typed.get(SHOW).is_some();
        Self { ctx, board, rack, entered, typed, is_arranging }
    }

    /// The play that was tried, or what is wrong with it.
    pub fn tried(&self) -> Option<Result<Play, String>> {
        let Self { ctx, board, rack, .. } = *self;
        let lexicon = ctx.library.word_lists.for_play(board.set());
        Some(match (self.entered.play.as_ref().filter(|_| !self.is_arranging)?, lexicon) {
            (Err(placement_error), _) => {
                Err(wording::placement_error_for_rack(ctx, rack, placement_error))
            }
            (_, None) => Err(wording::no_list(ctx, board.set())),
            (Ok(play), Some(lexicon)) => match lexicon.unknown_words(board, play) {
                unknown if unknown.is_empty() => Ok(*play),
                unknown => Err(wording::unknown_words(ctx, &unknown)),
            },
        })
    }

    /// The board, the form that goes to `url` with the extra fields in `more`, and under them what
    /// there is to `say` of the task or the try. It is laid out as at a table.
    pub fn draw(&self, method: &str, url: &str, more: Markup, say: Markup) -> Markup {
        let Self { ctx, board, rack, ref typed, .. } = *self;
        let layers = html! {
            div #words-ghost { (tray::ghost(board, &self.entered)) }
            div { (tray::picker(ctx, typed)) }
            div { (tray::cleared_picker(ctx, typed)) }
        };
        let button = html! { button.primary { (t!(ctx, "words-try")) } };
        html! {
            div.play {
                div #words {
                    (picture::board(ctx, board, None, layers))
                    form id=(tray::FORM) method=(method) action=(url) autocomplete="off" {
                        (more)
                        (Tray { ctx, board, rack, typed, preview: None }.draw(button, false))
                    }
                    div #words-preview { (say) (tray::put_back(ctx, None)) }
                    noscript {
                        button form=(tray::FORM) name=(SHOW) value="1" { (t!(ctx, "words-show")) }
                    }
                    button hidden name=(SHOW) value="1" hx-get=[(method == "get").then_some(url)]
                        hx-post=[(method == "post").then_some(url)]
                        hx-include={ "#" (tray::FORM) } hx-select-oob="#words-ghost"
                        hx-trigger="input from:#words delay:250ms" hx-sync="this:replace" {}
                }
            }
        }
    }

    /// The board with the `play` that solved the task, and what there is to `say` of it.
    pub fn draw_solved(&self, play: &Play, say: Markup) -> Markup {
        let solved = Some((play, TileStyle::Fresh));
        html! {
            div.play data-found=(self.board.main_word(play)) {
                div #words {
                    (picture::board(self.ctx, self.board, solved, Markup::default()))
                    div { (say) }
                }
            }
        }
    }
}
