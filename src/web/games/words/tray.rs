//! The inputs that a play is entered with. They are radio buttons, which the stylesheet makes into
//! a rack and a row, so a tap needs neither a script nor a request. `play_input` reads them.

use maud::{Markup, html};

use super::arranging;
use super::picture::{self, TileStyle};
use super::play_input::{self, EITHER_WAY, PlayInput};
use crate::games::words::{Board, Direction, Square, Tile, Tiles};
use crate::web::http::{Fields, PageContext};
use crate::web::table::REQUEST_TIMEOUT;
use crate::web::ui::parts::hidden;
use crate::wording::t;

/// The id of the form that the inputs belong to.
pub const FORM: &str = "words-draft";
/// The id of the board's layer with the tiles that are not yet played.
pub const GHOST: &str = "words-ghost";
/// Room for a square and the longest word, with brackets.
const MAX_TEXT_LEN: usize = 40;

/// The board's top layer: a radio button on each square. A tap on the chosen square falls through
/// to the direction's buttons.
pub fn picker(ctx: &PageContext, typed: &Fields) -> Markup {
    let chosen = typed.parsed("square");
    let ways = [("across", t!(ctx, "words-across")), ("down", t!(ctx, "words-down"))];
    html! {
        @for (way, label) in ways {
            input.words-way id={ "words-" (way) } type="radio" form=(FORM) name="direction"
                value=(way) checked[typed.get("direction") == Some(way)] aria-label=(label);
        }
        div.words-picker role="radiogroup" aria-label=(t!(ctx, "words-start-square")) {
            @for square in Square::all() {
                input type="radio" form=(FORM) name="square" checked[chosen == Some(square)]
                    value=(square) aria-label=(square);
            }
        }
    }
}

/// The buttons for no square and no direction. Sending these again clears the picker, which is too
/// large to send each turn.
pub fn cleared_picker(ctx: &PageContext, typed: &Fields) -> Markup {
    let has_way = matches!(typed.get("direction"), Some("across" | "down"));
    html! {
        input.words-unpicked type="radio" form=(FORM) name="direction" value=(EITHER_WAY)
            checked[!has_way] aria-label=(t!(ctx, "words-either-way"));
        input.words-unpicked #words-no-square type="radio" form=(FORM) name="square" value=""
            checked[typed.parsed::<Square>("square").is_none()]
            aria-label=(t!(ctx, "words-no-square"));
    }
}

/// The layer with the tiles that have been entered, and an arrow where the next would go.
pub fn ghost(board: &Board, entered: &PlayInput) -> Markup {
    let tiles = entered.laid.iter().map(|&(square, tile, _)| (square, tile));
    let is_down = entered.pointer.is_some_and(|(_, direction)| direction == Direction::Down);
    html! {
        @if !entered.laid.is_empty() || entered.pointer.is_some() {
            (picture::layer(html! {
                (picture::tiles(board.set(), tiles, TileStyle::Offered))
                @if let Some((square, direction)) = entered.pointer {
                    (picture::arrow(square, direction))
                }
            }))
        }
        // When down was guessed and not chosen, a tap must select across, which is not the picker's
        // default.
        @if is_down { label.words-way for="words-across" aria-hidden="true" {} }
        (lock(board, entered))
        // A tap takes a tile back, any of them, since the next preview may be slow. But a tap on
        // the first of several changes their direction.
        @for (place, &(square, _, slot)) in
            entered.laid.iter().enumerate().skip(usize::from(entered.laid.len() > 1))
        {
            @if let Some(slot) = slot {
                @let is_last = place + 1 == entered.laid.len();
                (square_label(square, &format!("words-empty-{slot}"), is_last))
            }
        }
    }
}

/// Once a tile is down, its word stays put: this cover takes the taps on other squares. A tap where
/// the second tile could go chooses that direction, and one on the first square turns the word.
fn lock(board: &Board, entered: &PlayInput) -> Markup {
    let Some((start, direction)) = entered.start else { return Markup::default() };
    let button =
        |direction| if direction == Direction::Down { "words-down" } else { "words-across" };
    html! {
        div.words-lock.is-laid[entered.is_tapped] {
            (square_label(start, button(direction.other()), false))
            @for way in [Direction::Across, Direction::Down] {
                @let second = board.free_from(start, way).nth(1);
                @if let Some(second) = second.filter(|_| entered.laid.len() < 2) {
                    (square_label(second, button(way), false))
                }
            }
        }
    }
}

/// A label over `square` for the radio button with the id `button`.
fn square_label(square: Square, button: &str, is_last_tile: bool) -> Markup {
    let last = if is_last_tile { " words-last" } else { "" };
    html! {
        label class={ "words-laid r" (square.row()) " c" (square.column()) (last) }
            for=(button) aria-hidden="true" {}
    }
}

/// A button that redraws the rack. While htmx fetches that from `preview`, the tiles ignore taps.
fn rack_button(
    preview: Option<&str>,
    (class, name): (&str, &str),
    label: String,
    sign: Option<&str>,
) -> Markup {
    let form = preview.map(|_| format!("#{FORM}"));
    html! {
        button class=(class) type="submit" form=(FORM) name=(name) value="1"
            title=[sign.map(|_| &label)] aria-label=[sign.map(|_| &label)]
            hx-get=[preview] hx-include=[&form]
            hx-sync=[form.as_ref().map(|form| format!("{form}:replace"))]
            hx-indicator=[preview.map(|_| "#words")] hx-request=[preview.map(|_| REQUEST_TIMEOUT)]
        {
            (sign.unwrap_or(&label))
        }
    }
}

pub struct Tray<'a> {
    pub ctx: &'a PageContext,
    pub board: &'a Board,
    pub rack: &'a Tiles,
    pub typed: &'a Fields,
    /// The URL from which htmx reloads the tray, at a table.
    pub preview: Option<&'a str>,
}

impl Tray<'_> {
    /// The rack, and over it the row, where text is typed until a tile is tapped. `action` is the
    /// form's first button.
    pub fn draw(&self, action: Markup, takes_focus: bool) -> Markup {
        let Self { ctx, board, rack, typed, preview } = *self;
        let order = arranging::order(board.set(), rack, typed);
        let refused =
            typed.get("move").filter(|&text| !matches!(text, "exchange" | "challenge" | "pass"));
        html! {
            div.words-entry {
                div.words-tray {
                    input #words-word name="word" value=[typed.get("word").or(refused)]
                        maxlength=(MAX_TEXT_LEN) autofocus[takes_focus]
                        aria-label=(t!(ctx, "words-word-label")) placeholder=(t!(ctx, "words-word"))
                        autocapitalize="characters" autocorrect="off" spellcheck="false"
                        enterkeyhint="go";
                    (picture::rack(ctx, board.set(), &order))
                    (self.slots(&order))
                }
                (action)
                @let label = t!(ctx, "words-shuffle");
                (rack_button(preview, ("words-shuffle", "shuffle"), label, Some("⇄")))
                (hidden("order", arranging::written(&order)))
            }
        }
    }

    /// Each slot of the row has a button that empties it, and one over each tile of the rack. A
    /// keyboard and a screen reader have the text instead.
    fn slots(&self, order: &[Tile]) -> Markup {
        let tapped = play_input::tapped(self.board, self.typed);
        let mut unused = order.iter().map(Some).collect::<Vec<_>>();
        let mut slot = |slot| {
            let held = tapped.iter().find(|(other, _)| *other == slot).and_then(|&(_, tile)| {
                let place = unused.iter().position(|other| *other == Some(&tile.on_rack()))?;
                unused[place] = None;
                Some((place, tile))
            });
            let name = play_input::slot_field(slot);
            let button = |place, tile: Tile| {
                html! {
                    input type="radio" tabindex="-1" name=(name) value=(tile)
                        checked[held == Some((place, tile))];
                }
            };
            html! {
                div {
                    input id={ "words-empty-" (slot) } type="radio" tabindex="-1" name=(name)
                        value="" checked[held.is_none()];
                    i {}
                    @for (place, &tile) in order.iter().enumerate() {
                        span {
                            (button(place, tile))
                            @if tile.is_blank() {
                                b {
                                    @for letter in self.board.set().blank_letters() {
                                        (button(place, letter))
                                    }
                                    u {}
                                }
                            }
                        }
                    }
                }
            }
        };
        html! {
            div.words-slots aria-hidden="true" { @for number in 0..order.len() { (slot(number)) } }
        }
    }
}

/// The buttons that put the entered tiles back, as they were or in the order that they stand in,
/// and the one that frees them to go on another square.
pub fn put_back(ctx: &PageContext, preview: Option<&str>) -> Markup {
    html! {
        div.words-put-back {
            (rack_button(preview, ("small", "clear"), t!(ctx, "words-clear"), None))
            label.button.small for="words-no-square" aria-hidden="true" { (t!(ctx, "words-move")) }
            (rack_button(preview, ("small", "arrange"), t!(ctx, "words-arrange"), None))
        }
    }
}
