//! Before a game: the invitation, the players, and the rules.

use maud::{Markup, html};

use super::forms::{Forms, Post};
use super::{Regions, Rejection, TableUi, company, door, log, rules};
use crate::games::Level;
use crate::table::{Place, TableView};
use crate::web::http::Fields;
use crate::web::ui::{parts, paths};
use crate::wording::t;

const RULES_FORM: &str = "rules-form";

/// Whoever may change the rules starts the game and seats robots with the rules form, so that what
/// it shows is what is played.
pub fn waiting_room<G: TableUi>(
    forms: Forms,
    table: &TableView<G>,
    rejection: Option<&Rejection<G>>,
    regions: &mut Regions,
) -> Markup {
    let (reader, may) = (forms.reader, table.may);
    let typed = Rejection::typed_in(rejection, &[Post::Rules, Post::Start, Post::Robot]);
    regions.holds_inputs |= may.change_rules;
    let owner = may.change_rules.then_some(RULES_FORM);
    let posting =
        |post, buttons: Markup| if may.change_rules { buttons } else { forms.form(post, buttons) };
    let start = html! {
        @if may.start {
            (posting(Post::Start, html! { button #go .primary type="submit" form=[owner] formaction=(forms.post_url(Post::Start)) { (t!(reader, "start-game")) } }))
        } @else if table.company.is_host && table.company.starts_when_paired {
            p.hint.centred { (t!(reader, "lobby-starts-when-paired")) }
        } @else if table.company.is_host {
            p.hint.centred { (t!(reader, "lobby-needs-players")) }
        }
    };
    html! {
        // Enter in the form presses its first button, which must only save.
        @if may.change_rules { button hidden type="submit" form=(RULES_FORM) {} }
        div.columns.waiting-room {
            div {
                (door::requests(forms, table, regions))
                (regions.lazy("invitation", table.door.place == Place::Seated, || html! { @if table.door.place == Place::Seated { (invitation(forms)) } }))
                (regions.region("players", company::players(forms, table)))
                (regions.region("start", start))
                (regions.lazy("robots", (may.seat_robot, may.change_rules), || html! {
                    @if may.seat_robot { section.card { (posting(Post::Robot, robot_buttons::<G>(forms, owner))) } }
                }))
            }
            div.aside {
                (regions.keyed("rules", (may.change_rules, table.company.is_locked, &table.settings), |regions| html! {
                    section.card {
                        h2 { (t!(reader, "rules-title")) }
                        @if may.change_rules {
                            (forms.form_with(Post::Rules, owner, None, rules::inputs(forms, table, typed.as_ref().unwrap_or(Fields::NONE), regions)))
                        } @else {
                            (rules::summary(forms, table))
                        }
                    }
                }))
                (company::tools(forms, table, regions))
                (log::recent(forms, table, regions))
            }
        }
    }
}

pub fn invitation(forms: Forms) -> Markup {
    parts::invitation(forms.reader, forms.code, paths::TABLE.of(forms.code))
}

/// They belong to the form with the id `owner`, or else to the one that they stand in.
pub fn robot_buttons<G: TableUi>(forms: Forms, owner: Option<&str>) -> Markup {
    html! {
        h2 { (t!(forms.reader, "robot-add")) }
        div.chips {
            @for level in Level::ALL {
                button.small type="submit" form=[owner] formaction=(forms.post_url(Post::Robot)) name="level" value=(level.number()) { (G::robot_name(forms.reader, level)) }
            }
        }
        p.hint { (t!(forms.reader, "robot-hint")) }
    }
}
