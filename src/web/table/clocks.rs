//! The players' clocks.

use maud::{Markup, html};

use super::{BoardProps, Regions, TableUi, two_player};
use crate::games::{Rules, TimeControl};
use crate::table::TableAccess;
use crate::web::ui::countdown::time_left;
use crate::wording::t;

pub fn are_shown<G: TableUi>(props: &BoardProps<G>) -> bool {
    let is_per_guess =
        matches!(props.game.rules.time_control(), Some(TimeControl::PerGuess { .. }));
    props.game.round_left.is_some()
        || !(props.game.clocks.is_empty() || is_per_guess && props.game.outcome.is_some())
}

/// The clocks. They count down in the browser, and are sent afresh whenever the view changes.
pub fn clocks<G: TableUi>(
    props: &BoardProps<G>,
    access: &TableAccess<G>,
    regions: &mut Regions,
) -> Markup {
    if !are_shown(props) {
        return Markup::default();
    }
    let is_awaited =
        |seat| props.game.players.iter().any(|player| player.seat == seat && player.is_awaited);
    regions.lazy("clocks", access.version(), || {
        html! {
            ul.clocks aria-label=(t!(props.ctx, "clocks")) {
                @for &(seat, left) in &props.game.clocks {
                    li.awaited[is_awaited(seat)] {
                        @if !props.table.policy.is_same_deal() {
                            bdi { (props.name(seat)) } " "
                        }
                        (time_left(props.ctx, left, is_awaited(seat)))
                    }
                }
                (two_player::first_move(props))
                @if let Some(left) = props.game.round_left {
                    li.first-move data-round-left {
                        (t!(props.ctx, "round-ends-in")) " " (time_left(props.ctx, left, true))
                    }
                }
            }
        }
    })
}
