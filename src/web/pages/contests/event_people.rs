//! The host's page of an event's entrants and its door.

use actix_web::web::Path;
use maud::{Markup, html};

use super::contest_page;
use super::event::{OpenEvent, RejectedForm, with_event_game};
use super::event_forms::{COMMAND, EventCommand, join_form};
use crate::app::contests::{ContestError, EntrantView};
use crate::base::ids::TableCode;
use crate::table::ContestId;
use crate::web::games::contests::EventPages;
use crate::web::http::{PageContext, Reply, RequestContext};
use crate::web::ui::parts::{hidden, name_field, post_form, with_confirmation};
use crate::web::ui::{contests, paths};
use crate::wording::t;

pub async fn show(request: RequestContext, code: Path<String>) -> Reply {
    let event = OpenEvent::find(request, &code).await?;
    with_event_game!(event, G => page::<G>(&event, RejectedForm::default(), None).await)
}

/// `renamed` is the entrant whose form was refused, if one was.
pub async fn page<G: EventPages>(
    event: &OpenEvent,
    rejected: RejectedForm<'_>,
    renamed: Option<i64>,
) -> Reply {
    let view = event.view::<G>().await?;
    if !view.is_host {
        return Err(ContestError::NotHost.into());
    }
    let ctx = &event.request.page;
    let code = event.code;
    let body = html! {
        div.narrow {
            (contests::back_to(ctx, ContestId::Event(code)))
            h1 { (t!(ctx, "event-people")) }
            @if let Some(error) = rejected.error { (error.notice(ctx)) }
            (door_card(ctx, code, view.is_closed))
            section.card.roster {
                h2 { (t!(ctx, "contest-players", count = view.people.len())) }
                @for entrant in &view.people {
                    @let typed_name = rejected.typed_name.filter(|_| renamed == Some(entrant.id));
                    (entrant_forms(ctx, code, entrant, typed_name))
                }
                p.hint { (t!(ctx, "names-are-chosen")) }
            }
            @if view.you().is_none() && !view.is_barred {
                details.card {
                    summary { (t!(ctx, "event-play-too")) }
                    (join_form(ctx, code, None))
                }
            }
        }
    };
    let page = contest_page::<G>(t!(ctx, "event-people"), body);
    Ok(page.shown_at(paths::EVENT_PEOPLE.of(code)).unlisted().answer(&event.request).await)
}

fn door_card(ctx: &PageContext, code: TableCode, is_closed: bool) -> Markup {
    let (state, next, label) = match is_closed {
        true => (t!(ctx, "denied-door-closed"), "open", t!(ctx, "door-open")),
        false => (t!(ctx, "event-door-open"), "closed", t!(ctx, "door-close")),
    };
    let toggle = html! { (hidden("door", next)) button { (label) } };
    html! {
        section.card {
            p { (state) }
            (post_form(ctx, COMMAND.of(code, EventCommand::Door), toggle))
        }
    }
}

fn entrant_forms(
    ctx: &PageContext,
    code: TableCode,
    entrant: &EntrantView,
    typed_name: Option<&str>,
) -> Markup {
    let name = contests::entrant_name(ctx, entrant.name.as_ref());
    let form = |command, content: Markup| {
        let content = html! { (hidden("entrant", entrant.id)) (content) };
        post_form(ctx, COMMAND.of(code, command), content)
    };
    let confirm = html! { button.danger { (t!(ctx, "seat-remove-confirm")) } };
    let remove = form(EventCommand::Remove, confirm);
    html! {
        details open[typed_name.is_some()] data-entrant=(entrant.id) {
            summary { bdi { (name) } }
            (form(EventCommand::Rename, html! {
                div.inline {
                    (name_field(&t!(ctx, "event-new-name"), typed_name.or(Some(&name)), true))
                    button { (t!(ctx, "event-rename")) }
                }
            }))
            (with_confirmation(ctx, &t!(ctx, "seat-remove"), &t!(ctx, "event-remove-cost"), remove))
        }
    }
}
