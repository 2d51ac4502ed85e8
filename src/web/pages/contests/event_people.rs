//! The host's page of an event's entrants and its door.

use actix_web::web::Path;
use maud::{Markup, html};

use super::event::{OpenEvent, RejectedForm, Screen, event_page};
use super::event_forms::{COMMAND, EventCommand, FROM_PEOPLE};
use super::event_renderer::{EventRenderer, FormatParts};
use super::{event_controls, event_door};
use crate::app::contests::{ContestError, EntrantRole, EntrantView, EventStage, Order};
use crate::table::ContestId;
use crate::web::http::{Reply, RequestContext};
use crate::web::ui::parts::{hidden, name_field, post_form, with_confirmation};
use crate::web::ui::{contests, paths};
use crate::wording::t;

pub async fn show(request: RequestContext, code: Path<String>) -> Reply {
    page(&OpenEvent::find(request, &code).await?, RejectedForm::default(), None).await
}

/// `refused` is the entrant whose form was refused, if one was.
pub async fn page(event: &OpenEvent, rejected: RejectedForm<'_>, refused: Option<i64>) -> Reply {
    let view = &event.view(Order::Points).await?;
    if !view.is_host {
        return Err(ContestError::NotHost.into());
    }
    let ctx = &event.request.page;
    let code = event.code;
    let renderer = &EventRenderer { ctx, code, view, screen: Screen::Phone(Order::Points) };
    let is_over = view.stage == EventStage::Over;
    let body = html! {
        div.narrow {
            (contests::back_to(ctx, ContestId::Event(code)))
            h1 { (t!(ctx, "event-people")) }
            @if let Some(error) = rejected.error { (error.notice(ctx)) }
            (event_door::requests(renderer))
            @if !is_over { (add_card(renderer, rejected.typed_name.filter(|_| refused.is_none()))) }
            @if view.stage == EventStage::Waiting && view.plan.is_on_boards {
                (event_controls::main_button(renderer, &FormatParts::default()))
            }
            section.card.roster {
                h2 { (t!(ctx, "contest-players", count = view.entrants().count())) }
                @for entrant in &view.people {
                    @let typed_name = rejected.typed_name.filter(|_| refused == Some(entrant.id));
                    (entrant_forms(renderer, entrant, typed_name))
                }
                p.hint { (t!(ctx, "names-are-chosen")) }
            }
            @if !is_over { (door_card(renderer)) }
            @if view.you().is_none() && !is_over {
                details.card {
                    summary { (t!(ctx, "event-play-too")) }
                    (event_door::join_form(ctx, code, view, None))
                }
            }
            (event_controls::finish(renderer))
        }
    };
    let page = event_page(view, t!(ctx, "event-people"), body);
    Ok(page.shown_at(paths::EVENT_PEOPLE.of(code)).answer(&event.request).await)
}

fn form(renderer: &EventRenderer, command: EventCommand, content: Markup) -> Markup {
    let content = html! { (hidden(FROM_PEOPLE, 1)) (content) };
    post_form(renderer.ctx, COMMAND.of(renderer.code, command), content)
}

fn add_card(renderer: &EventRenderer, typed: Option<&str>) -> Markup {
    let EventRenderer { ctx, view, .. } = *renderer;
    let content = html! {
        (hidden("after", view.people.last().map_or(0, |last| last.id)))
        label.field {
            span { (t!(ctx, "event-add-names")) }
            textarea name="name" rows="4" required dir="auto" autocapitalize="words" {
                (typed.unwrap_or_default())
            }
        }
        button.primary[view.plan.is_on_boards && view.people.is_empty()] { (t!(ctx, "event-add")) }
    };
    html! {
        details.card open[view.plan.is_on_boards || typed.is_some()] {
            summary { (t!(ctx, "event-add-title")) }
            (form(renderer, EventCommand::Add, content))
        }
    }
}

fn door_card(renderer: &EventRenderer) -> Markup {
    let ctx = renderer.ctx;
    let (state, next, label) = match renderer.view.is_closed {
        true => (t!(ctx, "denied-door-closed"), "open", t!(ctx, "door-open")),
        false => (t!(ctx, "event-door-open"), "closed", t!(ctx, "door-close")),
    };
    let toggle = html! { (hidden("door", next)) button { (label) } };
    html! { section.card { p { (state) } (form(renderer, EventCommand::Door, toggle)) } }
}

fn entrant_forms(renderer: &EventRenderer, entrant: &EntrantView, typed: Option<&str>) -> Markup {
    let EventRenderer { ctx, view, .. } = *renderer;
    let name = contests::entrant_name(ctx, entrant.name.as_ref());
    let form = |command, content: Markup| {
        form(renderer, command, html! { (hidden("entrant", entrant.id)) (content) })
    };
    let asking = |command, label: String, cost: String, confirm: String| {
        with_confirmation(ctx, &label, &cost, form(command, html! { button.danger { (confirm) } }))
    };
    let state = match entrant.role {
        EntrantRole::Resting => Some(t!(ctx, "entrant-rests")),
        EntrantRole::Withdrawn => Some(t!(ctx, "entrant-left")),
        EntrantRole::Barred => Some(t!(ctx, "entrant-removed")),
        _ => None,
    };
    let leaving_cost = match view.plan.is_league() {
        true => t!(ctx, "league-withdraw-cost"),
        false => t!(ctx, "event-withdraw-cost"),
    };
    let withdraw = asking(
        EventCommand::Withdraw,
        t!(ctx, "entrant-withdraw"),
        leaving_cost,
        t!(ctx, "event-withdraw-confirm"),
    );
    let remove = asking(
        EventCommand::Remove,
        t!(ctx, "seat-remove"),
        t!(ctx, "event-remove-cost"),
        t!(ctx, "seat-remove-confirm"),
    );
    html! {
        details open[typed.is_some()] data-entrant=(entrant.id) {
            summary {
                bdi { (name) }
                @if let Some(state) = &state { " " span.badge { (state) } }
                @if !entrant.has_device { " " span.badge { (t!(ctx, "entrant-no-device")) } }
            }
            (form(EventCommand::Rename, html! {
                div.inline {
                    (name_field(&t!(ctx, "event-new-name"), typed.or(Some(&name)), true))
                    button { (t!(ctx, "event-rename")) }
                }
            }))
            @if state.is_some() {
                (form(EventCommand::Admit, html! { button { (t!(ctx, "door-let-back")) } }))
            } @else if view.stage != EventStage::Over {
                @if view.may_sit_out {
                    (form(EventCommand::Withdraw, html! {
                        (hidden("rounds", 1)) button { (t!(ctx, "entrant-rest")) }
                    }))
                }
                (withdraw)
            }
            @if entrant.role != EntrantRole::Barred { (remove) }
        }
    }
}
