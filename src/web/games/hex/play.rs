//! A game at a table: the board, what has just happened, and the form that makes a move.

use maud::{Markup, html};

use super::{board, hint, wording};
use crate::games::Seat;
use crate::games::hex::{Colour, Ending, Hex, Move, MoveError, Variant, View};
use crate::web::http::{Fields, PageContext};
use crate::web::table::{BoardProps, Regions, advice};
use crate::web::ui::entered_moves::{EnteredMoves, PRESSED};
use crate::web::ui::parts::hidden;
use crate::wording::t;

const FORM: &str = "hex-form";
/// The largest board that needs no scrolling at 320 px.
const MAX_SIDE_ON_A_PHONE: u8 = 11;

/// Typed text wins over a tapped cell, unless it is only left over from a refused move.
pub fn read_move(fields: &Fields) -> Result<Move, MoveError> {
    let typed = fields.filled("move");
    let fresh = typed.filter(|&typed| fields.filled("refused") != Some(typed));
    Ok(fresh.or(fields.filled("cell")).or(typed).unwrap_or_default().parse()?)
}

pub fn entered_moves(fields: &Fields) -> EnteredMoves {
    let whole = |text: Option<&str>| Some(text?.parse::<Move>().ok()?.to_string());
    let typed =
        whole(fields.filled("move").filter(|&typed| fields.filled("refused") != Some(typed)));
    EnteredMoves { is_by_keyboard: typed.is_some(), typed, shown: whole(fields.filled("cell")) }
}

/// Nothing in the view changes during the viewer's own turn, so a tapped cell is never wiped. The
/// frame is never replaced, so a board that has been dragged stays where it is.
pub fn table(props: &BoardProps<Hex>, regions: &mut Regions) -> Markup {
    let ctx = props.ctx;
    let view = &props.game.view;
    let is_hit = view.ending.is_none()
        && view.observation.history().last().is_some_and(|(_, seen)| seen.is_hit());
    let size = view.observation.board().size();
    html! {
        (regions.lazy("hex-news", (view, props.game.must_hand_over), || html! {
            p.hex-news.hit[is_hit] {
                @if !props.game.must_hand_over { (heading(ctx, view)) " " }
                span { (wording::news(ctx, view)) }
            }
        }))
        (board::frame(
            ctx,
            regions.keyed(
                "hex",
                size,
                |regions| board::plane(&view.observation, choice(props, regions), regions)
            )
        ))
        (regions.lazy("hex-move", props.move_token(), || html! {
            @if props.move_token().is_some() { (move_form(props)) }
        }))
        (advice::hint_and_undo(props, regions))
        (regions.keyed(
            "hex-words",
            size,
            |regions| board::in_words(ctx, &view.observation, regions)
        ))
        (regions.region("hex-notes", notes(ctx, view)))
    }
}

/// A large board's buttons are too many to send at each turn, so a player keeps them, hidden, while
/// they wait.
fn choice(props: &BoardProps<Hex>, regions: &mut Regions) -> Markup {
    let view = &props.game.view;
    let chance = props.move_token();
    let is_large = view.observation.board().size().get() > MAX_SIDE_ON_A_PHONE;
    let is_kept = is_large && props.game.token.is_some() && !props.table.policy.shares_device();
    // A page gives the focus to one element, but an update gives it to each in turn, so that a
    // typist both sees the move and keeps the focus. Someone who only waits is not pulled back.
    let takes_focus = match regions.is_update() {
        true => is_large || chance.is_some(),
        false => !props.uses_keyboard,
    };
    let last_move = regions.lazy("hex-latest", view.observation.last_cell(), || {
        board::last_move(props.ctx, &view.observation, takes_focus)
    });
    let own = view.own.filter(|_| is_kept || chance.is_some());
    let buttons = regions.keyed("hex-choice", (own, chance.filter(|_| !is_kept)), |regions| {
        let draw = |colour| board::choice(props.ctx, &view.observation, (colour, FORM), regions);
        own.map(draw).unwrap_or_default()
    });
    html! {
        (last_move)
        @if props.table.policy.is_solo() {
            (regions.lazy(hint::LAYER, chance, || advice::marks(props).unwrap_or_default()))
        }
        (buttons)
    }
}

fn notes(ctx: &PageContext, view: &View) -> Markup {
    html! {
        (board::legend(ctx, &view.observation))
        @if view.ending.is_none() && view.observation.board().size().get() > MAX_SIDE_ON_A_PHONE {
            p.hint.centred { (t!(ctx, "hex-drag")) }
        }
        @if view.rules.variant.is_dark() {
            @match (view.ending, view.own) {
                (Some(Ending::Forfeited { .. }), _) => p.hint { (t!(ctx, "hex-still-covered")) },
                (None, None) => p.hint { (t!(ctx, "hex-spectator-dark")) },
                _ => {}
            }
        }
    }
}

/// The viewer's aim, or how the game ended.
fn heading(ctx: &PageContext, view: &View) -> Markup {
    let aim = |colour| match (colour, view.rules.variant == Variant::Rex) {
        (Colour::Red, false) => t!(ctx, "hex-aim-red"),
        (Colour::Blue, false) => t!(ctx, "hex-aim-blue"),
        (Colour::Red, true) => t!(ctx, "hex-aim-red-rex"),
        (Colour::Blue, true) => t!(ctx, "hex-aim-blue-rex"),
    };
    html! {
        @match (view.ending, view.own) {
            (Some(ending), _) => strong { (wording::ending(ctx, view.rules.variant, ending)) },
            (None, Some(colour)) => strong { (board::chip(colour)) (aim(colour)) },
            (None, None) => strong { (wording::variant(ctx, view.rules.variant)) },
        }
    }
}

fn move_form(props: &BoardProps<Hex>) -> Markup {
    let ctx = props.ctx;
    let observation = &props.game.view.observation;
    let typed = props.typed().filled("move");
    let inputs = html! {
        (props.move_notice())
        @if let Some(typed) = typed { (hidden("refused", typed)) }
        div.hex-move {
            input #hex-typed name="move" value=[typed] maxlength="20"
                placeholder=(t!(ctx, "hex-type-short"))
                aria-label=(t!(ctx, "hex-type")) autocapitalize="none" spellcheck="false"
                autofocus[props.uses_keyboard];
            button #go .primary { (t!(ctx, "hex-confirm")) }
            @if observation.check(Move::Swap).is_ok() {
                button.hex-swap name=(PRESSED) value="swap" title=(t!(ctx, "hex-swap")) {
                    (t!(ctx, "hex-swap-short"))
                }
            }
        }
    };
    props.move_form_with(Some(FORM), None, inputs)
}

/// A player's colour, and in the dark the counts that both players know.
pub fn progress(ctx: &PageContext, view: &View, seat: Seat) -> Markup {
    let colour = Colour::BOTH.into_iter().find(|colour| view.seats[colour.index()] == seat);
    html! {
        @if let Some(colour) = colour {
            (board::chip(colour)) (wording::colour(ctx, colour))
            @if view.rules.variant.is_dark() {
                " · "
                (t!(
                    ctx,
                    "hex-counts",
                    stones = view.observation.stones_of(colour),
                    hits = view.observation.hits_by(colour)
                ))
            }
        }
    }
}
