//! Before a game: the invitation, the players, and the rules.

use maud::{Markup, html};

use super::forms::{TableCommand, TableForms};
use super::{Regions, Rejection, TableUi, door, log, roster, rules};
use crate::games::Level;
use crate::table::{TableView, VisitorStatus};
use crate::web::http::Fields;
use crate::web::ui::{parts, paths};
use crate::wording::t;

const RULES_FORM: &str = "rules-form";

/// The waiting room. For whoever may change the rules, the buttons that start the game and seat
/// robots submit the rules form, so that the rules on screen are the ones played.
pub fn waiting_room<G: TableUi>(
    forms: TableForms,
    table: &TableView<G>,
    rejection: Option<&Rejection<G>>,
    regions: &mut Regions,
) -> Markup {
    let ctx = forms.ctx;
    let permissions = table.permissions;
    let typed = Rejection::typed_in(
        rejection,
        &[TableCommand::Rules, TableCommand::Start, TableCommand::Robot],
    );
    regions.holds_inputs |= permissions.change_rules;
    let owner = permissions.change_rules.then_some(RULES_FORM);
    let in_form = |command, buttons: Markup| {
        if permissions.change_rules { buttons } else { forms.form(command, buttons) }
    };
    let start = html! {
        @if permissions.start {
            (in_form(TableCommand::Start, html! {
                button #go .primary
                    type="submit"
                    form=[owner]
                    formaction=(forms.post_url(TableCommand::Start))
                {
                    (t!(ctx, "start-game"))
                }
            }))
        } @else if table.roster.is_host && table.roster.autostarts {
            p.hint.centred { (t!(ctx, "lobby-starts-when-paired")) }
        } @else if table.roster.is_host {
            p.hint.centred { (t!(ctx, "lobby-needs-players")) }
        }
    };
    let is_seated = table.door.status == VisitorStatus::Seated;
    let robots_key = (permissions.seat_robot, permissions.change_rules);
    let rules_key = (permissions.change_rules, table.roster.is_locked, &table.settings);
    let typed = typed.as_ref().unwrap_or(Fields::NONE);
    html! {
        // Enter in the form presses its first button, which must only save.
        @if permissions.change_rules { button hidden type="submit" form=(RULES_FORM) {} }
        div.columns.waiting-room {
            div {
                (door::requests(forms, table, regions))
                (regions.lazy("invitation", is_seated, || html! {
                    @if is_seated { (invitation(forms)) }
                }))
                (regions.region("players", roster::players(forms, table, &[])))
                (regions.region("start", start))
                (regions.lazy("robots", robots_key, || html! {
                    @if permissions.seat_robot {
                        section.card {
                            (in_form(TableCommand::Robot, robot_buttons::<G>(forms, owner)))
                        }
                    }
                }))
            }
            div.aside {
                (regions.keyed("rules", rules_key, |regions| html! {
                    section.card {
                        h2 { (t!(ctx, "rules-title")) }
                        @if permissions.change_rules {
                            @let inputs = rules::inputs(forms, table, typed, regions);
                            (forms.form_with(TableCommand::Rules, owner, None, inputs))
                        } @else {
                            (rules::summary(forms, table))
                        }
                    }
                }))
                (roster::tools(forms, table, regions))
                (log::recent(forms, table, regions))
            }
        }
    }
}

pub fn invitation(forms: TableForms) -> Markup {
    parts::invitation(forms.ctx, Some(forms.code), paths::TABLE.of(forms.code))
}

/// A button for each level of robot. They submit the form with the id `owner`, or else the one that
/// encloses them.
pub fn robot_buttons<G: TableUi>(forms: TableForms, owner: Option<&str>) -> Markup {
    html! {
        h2 { (t!(forms.ctx, "robot-add")) }
        div.chips {
            @for level in Level::ALL {
                button.small
                    type="submit"
                    form=[owner]
                    formaction=(forms.post_url(TableCommand::Robot))
                    name="level"
                    value=(level.number())
                {
                    (G::robot_name(forms.ctx, level))
                }
            }
        }
        p.hint { (t!(forms.ctx, "robot-hint")) }
    }
}
