//! The offer to call a game off, which needs every player's agreement.

use maud::{Markup, html};

use super::forms::TableCommand;
use super::{BoardProps, Regions, TableUi};
use crate::table::SeatView;
use crate::web::ui::parts::with_confirmation;
use crate::wording::t;

fn offerers<'a, G: TableUi>(props: &BoardProps<'a, G>) -> Vec<&'a SeatView> {
    props.table.roster.seats.iter().filter(|occupant| occupant.offers_call_off).collect()
}

/// An open offer to call the game off, shown to its players.
pub fn open_offer<G: TableUi>(props: &BoardProps<G>) -> Markup {
    let ctx = props.ctx;
    let forms = props.forms();
    let offerers = offerers(props);
    let names = ctx.language.list(offerers.iter().map(|occupant| G::name(ctx, &occupant.who)));
    html! {
        @if !offerers.is_empty() && props.game.seat.is_some() {
            section.card.banner data-call-off {
                @if offerers.iter().any(|occupant| occupant.is_you) {
                    p { (t!(ctx, "call-off-waiting")) }
                    (forms.form(TableCommand::PlayOn, html! {
                        button { (t!(ctx, "call-off-withdraw")) }
                    }))
                } @else {
                    p { (t!(ctx, "call-off-offered", count = offerers.len(), names = names)) }
                    div.pair {
                        (forms.form(TableCommand::CallOff, html! {
                            button { (t!(ctx, "call-off-agree")) }
                        }))
                        (forms.form(TableCommand::PlayOn, html! {
                            button { (t!(ctx, "call-off-decline")) }
                        }))
                    }
                }
            }
        }
    }
}

/// The form that makes such an offer.
pub fn offer_form<G: TableUi>(props: &BoardProps<G>, regions: &mut Regions) -> Markup {
    let ctx = props.ctx;
    let may_offer = props.table.permissions.offer_call_off && offerers(props).is_empty();
    regions.lazy("call-off", may_offer, || {
        if !may_offer {
            return Markup::default();
        }
        let button = html! { button { (t!(ctx, "call-off-confirm")) } };
        let form = props.forms().form(TableCommand::CallOff, button);
        with_confirmation(ctx, &t!(ctx, "call-off"), &t!(ctx, "call-off-cost"), form)
    })
}
