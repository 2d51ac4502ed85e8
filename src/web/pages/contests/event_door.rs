//! The way into an event: joining, asking for one's place back, and the host's answer to that.

use maud::{Markup, html};

use super::event::RejectedForm;
use super::event_forms::{COMMAND, EventCommand};
use super::event_renderer::EventRenderer;
use crate::app::contests::{Admission, ContestError, EventStage, EventView};
use crate::base::ids::TableCode;
use crate::web::http::{PageContext, WebError};
use crate::web::ui::form_error::FormError;
use crate::web::ui::parts::{name_field, notice, post_form};
use crate::web::ui::regions::Regions;
use crate::web::ui::{claims, contests};
use crate::wording::t;

/// For someone who has not entered: the form to join, or why they cannot.
pub fn door(renderer: &EventRenderer, rejected: RejectedForm, regions: &mut Regions) -> Markup {
    let EventRenderer { ctx, code, view, .. } = *renderer;
    let is_claiming = matches!(view.admission, Admission::Claiming(..));
    let is_shown = is_claiming || view.you().is_none() && !view.is_host;
    let is_over = view.stage == EventStage::Over;
    regions.holds_inputs |= is_shown && !is_claiming;
    let is_taken = matches!(
        rejected.error,
        Some(FormError::Refused(WebError::Contest(ContestError::NameTaken)))
    );
    let claim = COMMAND.of(code, EventCommand::Claim);
    regions.lazy("door", is_shown.then_some((&view.admission, is_over)), || {
        html! {
            @match &view.admission {
                _ if !is_shown => {}
                Admission::Claiming(name, number) => (claims::waiting(ctx, name, *number)),
                admission => {
                    @if let Some(name) = rejected.typed_name.filter(|_| is_taken) {
                        (claims::offer(ctx, claim.clone(), name))
                    }
                    @match admission {
                        _ if is_over => {}
                        Admission::Barred => (notice(&t!(ctx, "denied-barred"))),
                        Admission::Closed => (notice(&t!(ctx, "denied-door-closed"))),
                        _ => section.card { (join_form(ctx, code, view, rejected.typed_name)) },
                    }
                    (claims::form(ctx, claim))
                }
            }
        }
    })
}

pub fn join_form(
    ctx: &PageContext,
    code: TableCode,
    view: &EventView,
    typed_name: Option<&str>,
) -> Markup {
    let content = html! {
        @if let Admission::AsMember(name) = &view.admission {
            button.primary { (t!(ctx, "event-join-as", name = name.to_string())) }
        } @else {
            (name_field(&t!(ctx, "your-name"), typed_name.or(ctx.name.as_deref()), true))
            button.primary { (t!(ctx, "event-join")) }
        }
        @if view.plan.is_rated { p.hint { (t!(ctx, "tournament-rated")) } }
    };
    post_form(ctx, COMMAND.of(code, EventCommand::Join), content)
}

/// For a host: who asks for whose place.
pub fn requests(&EventRenderer { ctx, code, view, .. }: &EventRenderer) -> Markup {
    let answers = [EventCommand::Admit, EventCommand::Refuse].map(|it| COMMAND.of(code, it));
    html! {
        @for claim in &view.claims {
            @let holder = view.people.iter().find(|person| person.id == claim.holder);
            @let name = contests::entrant_name(ctx, holder.and_then(|it| it.name.as_ref()));
            (claims::request(ctx, &name, "entrant", claim, &answers))
        }
    }
}
