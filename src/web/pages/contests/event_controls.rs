//! The buttons of an event's pages: the host's, and an entrant's own for resting and leaving.

use maud::{Markup, html};

use super::event_door::join_form;
use super::event_forms::{COMMAND, EventCommand};
use super::event_renderer::{EventRenderer, FormatParts};
use super::event_rules::has_rules;
use crate::app::contests::{EntrantRole, EventStage, HOST_AWAY};
use crate::web::http::Href;
use crate::web::ui::parts::{hidden, post_form, with_confirmation};
use crate::web::ui::paths;
use crate::wording::t;

impl EventRenderer<'_> {
    /// A form that leads back to the screen that it stands on.
    fn form(&self, command: EventCommand, content: Markup) -> Markup {
        let content = html! { @if !self.screen.is_phone() { (hidden("screen", 1)) } (content) };
        post_form(self.ctx, COMMAND.of(self.code, command), content)
    }
}

/// The next thing for whoever runs the event to do.
pub fn main_button(renderer: &EventRenderer, parts: &FormatParts) -> Markup {
    let EventRenderer { ctx, code, view, .. } = *renderer;
    let next = view.round + 1;
    let awaits_slips = view.pairings.iter().any(|one| !one.is_decided() && one.table.is_none());
    html! {
        @if let Some(sequel) = view.sequel {
            a.button.primary href=(ctx.url(paths::EVENT.of(sequel))) {
                (t!(ctx, "event-to-sequel"))
            }
        } @else if view.may_run {
            @if !view.is_host { p.hint.centred { (t!(ctx, "event-standing-in")) } }
            @match view.stage {
                EventStage::Over => (renderer.form(EventCommand::Again, html! {
                    button #go .primary { (t!(ctx, "event-again")) }
                })),
                EventStage::Running { .. } => {
                    @if awaits_slips {
                        a #go .button.primary href=(ctx.url(paths::EVENT_PAIRINGS.of(code))) {
                            (t!(ctx, "results-enter"))
                        }
                    }
                    @if view.is_host { (stop(renderer, &parts.stop_warning)) }
                }
                EventStage::Waiting if view.plan.is_on_boards && view.active().count() < 2 => {}
                EventStage::Waiting | EventStage::Between => {
                    (renderer.form(EventCommand::Start, html! {
                        (hidden("round", next))
                        button #go .primary {
                            @if view.plan.is_league() {
                                (t!(ctx, "league-start"))
                            } @else if view.plan.is_homework() {
                                (t!(ctx, "homework-start"))
                            } @else {
                                (t!(ctx, "event-start", round = next))
                            }
                        }
                    }))
                    @if view.round > 0 && view.active().count() < 2 { (finish(renderer)) }
                }
            }
        }
    }
}

fn stop(renderer: &EventRenderer, warning: &str) -> Markup {
    let EventRenderer { ctx, view, .. } = *renderer;
    let label = match view.plan {
        plan if plan.is_league() => t!(ctx, "league-stop"),
        plan if plan.is_homework() => t!(ctx, "homework-stop"),
        _ => t!(ctx, "event-stop"),
    };
    let form = renderer.form(
        EventCommand::Stop,
        html! { (hidden("round", view.round)) button.danger { (t!(ctx, "event-stop-confirm")) } },
    );
    html! { div.request { (with_confirmation(ctx, &label, warning, form)) } }
}

/// Ends the event between rounds, or deletes one that has not begun.
pub fn finish(renderer: &EventRenderer) -> Markup {
    let ctx = renderer.ctx;
    let (label, cost) = match renderer.view.stage {
        EventStage::Waiting => (t!(ctx, "event-cancel"), t!(ctx, "event-cancel-cost")),
        EventStage::Between => (t!(ctx, "event-finish"), t!(ctx, "event-finish-cost")),
        EventStage::Running { .. } | EventStage::Over => return Markup::default(),
    };
    let confirm = html! { button.danger { (t!(ctx, "event-stop-confirm")) } };
    with_confirmation(ctx, &label, &cost, renderer.form(EventCommand::Finish, confirm))
}

/// The event's other pages, as far as the reader has any use for them.
pub fn links(&EventRenderer { ctx, code, view, .. }: &EventRenderer) -> Markup {
    let button = |to: Href, label: String| html! { a.button href=(ctx.url(to)) { (label) } };
    let has_begun = view.round > 0;
    let is_tournament = view.plan.is_tournament();
    let people = match view.plan.is_on_boards && view.stage != EventStage::Over {
        true => t!(ctx, "event-add-people"),
        false => t!(ctx, "event-people"),
    };

    html! {
        @if view.is_host {
            div.pair {
                (button(paths::EVENT_SCREEN.of(code), t!(ctx, "event-projector")))
                (button(paths::EVENT_PEOPLE.of(code), people))
            }
        }
        @let has_rounds_left = view.round < view.plan.rounds;
        @if view.is_host && !is_tournament && has_rounds_left && has_rules(ctx, view) {
            (button(paths::EVENT_RULES.of(code), t!(ctx, "event-round-rules")))
        }
        @if has_begun && is_tournament {
            div.pair {
                (button(paths::EVENT_PAIRINGS.of(code), t!(ctx, "pairings-title")))
                (button(paths::EVENT_CROSSTABLE.of(code), t!(ctx, "crosstable-title")))
            }
        } @else if has_begun && view.is_host {
            (button(paths::EVENT_CROSSTABLE.of(code), t!(ctx, "event-all-games")))
        }
        p.tools {
            @if view.is_running() && view.plan.days.is_some() {
                a href=(ctx.url(paths::EVENT_CALENDAR.of(code))) { (t!(ctx, "league-calendar")) }
            }
            @if view.may_run && has_begun {
                a href=(ctx.url(paths::EVENT_CSV.of(code))) download { (t!(ctx, "event-download")) }
                @if !view.plan.is_on_boards {
                    a href=(ctx.url(paths::EVENT_MOVES.of(code))) download {
                        (t!(ctx, "event-download-moves"))
                    }
                }
            }
        }
    }
}

/// For an entrant: sitting a round out, leaving, coming back, and going on without the host. A host
/// who has not entered is offered that.
pub fn own_place(renderer: &EventRenderer) -> Markup {
    let EventRenderer { ctx, code, view, .. } = *renderer;
    let back = |state: String| {
        let form =
            renderer.form(EventCommand::Join, html! { button { (t!(ctx, "event-come-back")) } });
        html! { section.card { p { (state) } (form) } }
    };
    let cost = match view.plan.is_league() {
        true => t!(ctx, "league-withdraw-cost"),
        false => t!(ctx, "event-withdraw-cost"),
    };
    let confirm = html! { button.danger { (t!(ctx, "event-withdraw-confirm")) } };
    let withdraw = renderer.form(EventCommand::Withdraw, confirm);
    html! {
        @match view.you().map(|you| you.role) {
            _ if view.stage == EventStage::Over => {}
            None if view.is_host && view.group.is_some() => {
                details.card {
                    summary { (t!(ctx, "event-play-too")) }
                    (join_form(ctx, code, view, None))
                }
            }
            None => {}
            Some(EntrantRole::Resting) => (back(t!(ctx, "event-you-rest"))),
            Some(EntrantRole::Withdrawn) => (back(t!(ctx, "event-you-left"))),
            Some(_) => {
                @if view.may_sit_out {
                    (renderer.form(EventCommand::Withdraw, html! {
                        (hidden("rounds", 1)) button { (t!(ctx, "event-rest")) }
                    }))
                }
                (with_confirmation(ctx, &t!(ctx, "event-withdraw"), &cost, withdraw))
                (vote(renderer))
            }
        }
    }
}

fn vote(renderer: &EventRenderer) -> Markup {
    let EventRenderer { ctx, view, .. } = *renderer;
    let Some((votes, needed)) = view.votes else { return Markup::default() };
    let minutes = HOST_AWAY.as_secs() / 60;
    let hint = t!(ctx, "event-host-gone-hint", minutes = minutes, votes = votes, needed = needed);
    html! {
        details.card open[votes > 0] data-votes=(votes) {
            summary { (t!(ctx, "event-host-gone")) }
            p { (hint) }
            @if view.you().is_some_and(|you| !you.misses_host) {
                (renderer.form(EventCommand::GoOn, html! { button { (t!(ctx, "event-go-on")) } }))
            }
        }
    }
}
