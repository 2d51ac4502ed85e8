//! The two columns of a table that has a game: the board with its controls, and the players.

use std::hash::Hash;

use maud::{Markup, html};

use super::{
    BoardProps, Regions, TableUi, call_off, clocks, curtain, door, log, next_step, reactions,
    roster, two_player,
};
use crate::table::{Phase, TableAccess};
use crate::web::ui::parts::tap_guard;

/// `layout` is a key that changes with the phase, the game and the viewer's seat.
pub fn columns<G: TableUi>(
    props: &BoardProps<G>,
    access: &TableAccess<G>,
    layout: impl Hash,
    regions: &mut Regions,
) -> Markup {
    let play = regions.inside("play", outline(props), |regions| play(props, access, regions));
    html! {
        div.columns.alone[props.table.is_alone()] {
            div #play .play { (play) }
            div.aside { (aside(props, layout, regions)) }
        }
    }
}

fn play<G: TableUi>(
    props: &BoardProps<G>,
    access: &TableAccess<G>,
    regions: &mut Regions,
) -> Markup {
    let table = props.table;
    let clocks = clocks::clocks(props, access, regions);
    html! {
        (guard(props, regions))
        @if table.phase == Phase::Curtain {
            (clocks)
            (regions.region("curtain", curtain::between_turns(props)))
        } @else {
            (door::requests(props.forms(), table, regions))
            @if table.policy.has_own_devices() {
                (regions.region("offers", html! {
                    (call_off::open_offer(props))
                    (two_player::claim(props))
                }))
            }
            (clocks)
            (G::board(props, regions))
            (props.either_move_form())
            (next_step::next_step(props, regions))
            (regions.region("afterword", html! {
                @if table.phase == Phase::Over { (G::after_game(props)) }
            }))
        }
    }
}

/// The column beside the board. Only the forms for leaving the game depend on `layout`, so the rest
/// is not sent again when that changes.
fn aside<G: TableUi>(props: &BoardProps<G>, layout: impl Hash, regions: &mut Regions) -> Markup {
    let forms = props.forms();
    let table = props.table;
    html! {
        (regions.region("players", roster::players(forms, table, &props.details.ratings)))
        @if table.policy.has_own_devices() {
            (reactions::picker(props, regions))
            (reactions::toasts(props, regions))
        }
        (roster::tools(forms, table, regions))
        (regions.keyed("ways-out", layout, |regions| html! {
            @if table.policy.has_own_devices() {
                (two_player::more_time(props, regions))
                (call_off::offer_form(props, regions))
            }
            (roster::resign_form(props, regions))
        }))
        (log::recent(forms, table, regions))
    }
}

/// The key of the playing area: all that decides which regions it holds.
fn outline<G: TableUi>(props: &BoardProps<G>) -> impl Hash {
    let phase = match props.table.phase {
        Phase::Over if G::KEEPS_ITS_BOARD => Phase::Playing,
        phase => phase,
    };
    let game = props.game;
    (phase, game.number, game.seat, game.awaits_round(), clocks::are_shown(props))
}

/// A new guard with each of the viewer's moves, and at the end, since those put other controls
/// under the finger. A whole page, and the answer to any other form, brings its own.
fn guard<G: TableUi>(props: &BoardProps<G>, regions: &mut Regions) -> Markup {
    let BoardProps { table, game, .. } = *props;
    // At a shared device the next controls are another player's, so each turn gets a guard.
    let awaited = game
        .players
        .iter()
        .position(|player| player.is_awaited)
        .filter(|_| table.policy.shares_device());
    let is_needed = regions.is_update() && (game.seat.is_some() || table.policy.shares_device());
    regions.lazy("tap-guard", (game.token, awaited), || html! { @if is_needed { (tap_guard()) } })
}
