//! Before a game: the invitation, the way in, and the rules.

use maud::{Markup, html};

use super::forms::{Forms, Post};
use super::{Objection, Regions, Rejection, TableUi, company, log};
use crate::games::Level;
use crate::table::{Door, Place, Refusal, TableView, Watch};
use crate::web::http::Fields;
use crate::web::ui::parts::{hidden, local_only_hint, name_field, password_field, shared_link};
use crate::web::ui::paths;
use crate::web::ui::qr::qr_code;
use crate::web::ui::rule_field::{self, RuleField};
use crate::web::ui::rule_form::RuleForm;
use crate::wording::t;

pub fn waiting_room<G: TableUi>(
    forms: Forms,
    table: &TableView<G>,
    rejection: Option<&Rejection<G>>,
    regions: &mut Regions,
) -> Markup {
    let reader = forms.reader;

    let typed = Rejection::typed_in(rejection, &[Post::Rules]);
    regions.holds_inputs |= table.may.change_rules;
    let rules_key = (table.may.change_rules, table.company.is_locked, &table.settings);
    let start = html! {
        @if table.may.start { (forms.form(Post::Start, html! { button #go .primary { (t!(reader, "start-game")) } })) }
        @else if table.company.is_host { p.hint { (t!(reader, "lobby-needs-players")) } }
    };
    html! {
        div.columns {
            div {
                (door(forms, &table.door, true, rejection, regions))
                (regions.region("requests", company::requests(forms, table)))
                (regions.keyed("invitation", table.door.place == Place::Seated, |_| html! {
                    @if table.door.place == Place::Seated { (invitation(forms)) }
                }))
                (regions.region("players", company::players(forms, table)))
                (regions.region("next", start))
            }
            div.aside {
                (regions.keyed("robots", table.may.seat_robot, |_| html! {
                    @if table.may.seat_robot { section.card { (forms.form(Post::Robot, robot_buttons::<G>(forms))) } }
                }))
                (regions.keyed("rules", rules_key, |regions| html! {
                    section.card {
                        h2 { (G::title(reader)) }
                        (rules_summary(forms, table))
                        @if table.may.change_rules {
                            details open[typed.is_some()] {
                                summary { (t!(reader, "rules-change")) }
                                (forms.form(Post::Rules, rules_inputs(forms, table, typed.as_ref().unwrap_or(Fields::NONE), |selects| regions.region("seat-rules", selects))))
                            }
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
    let reader = forms.reader;
    let link = reader.link(paths::TABLE.of(forms.code));
    html! {
        section.card.invitation {
            p.hint { (t!(reader, "invite-hint")) }
            p.code { (forms.code) }
            (shared_link(&link))
            details { summary { (t!(reader, "invite-qr")) } (qr_code(&link, &t!(reader, "qr-label"))) }
            (local_only_hint(reader))
        }
    }
}

pub fn robot_buttons<G: TableUi>(forms: Forms) -> Markup {
    html! {
        h2 { (t!(forms.reader, "robot-add")) }
        div.chips {
            @for level in Level::ALL { button.small name="level" value=(level.number()) { (G::robot_name(forms.reader, level)) } }
        }
        p.hint { (t!(forms.reader, "robot-hint")) }
    }
}

pub fn rules_summary<G: TableUi>(forms: Forms, table: &TableView<G>) -> Markup {
    html! {
        (rule_field::summary(&RuleForm::of_settings::<G>(forms.reader, &table.settings, table.policy).fields))
        @if table.company.is_locked { p.hint { "🔒 " (t!(forms.reader, "rules-locked")) } }
    }
}

/// The inputs of the rules form. `for_seats` wraps those that change as players come and go.
pub fn rules_inputs<G: TableUi>(
    forms: Forms,
    table: &TableView<G>,
    typed: &Fields,
    for_seats: impl FnOnce(Markup) -> Markup,
) -> Markup {
    let RuleForm { mut fields, presets, .. } =
        RuleForm::of_settings::<G>(forms.reader, &table.settings, table.policy);
    fields.retain_mut(|field| name_seat(forms, table, field));
    let (own, common): (Vec<_>, Vec<_>) =
        fields.into_iter().partition(|field| field.seat.is_some());
    html! {
        div.last-first {
            button.primary { (t!(forms.reader, "rules-save")) }
            div {
                (rule_field::selects(&common, typed))
                (for_seats(rule_field::selects(&own, typed)))
                (rule_field::presets(forms.reader, &presets))
            }
        }
    }
}

/// Adds the player's name to a rule for one seat, and says whether the rule is worth showing.
fn name_seat<G: TableUi>(forms: Forms, table: &TableView<G>, field: &mut RuleField) -> bool {
    let Some(seat) = field.seat else { return true };
    let sitter =
        table.company.seats.iter().find(|sitter| sitter.seat == seat && !sitter.who.is_robot());
    if let Some(sitter) = sitter {
        field.label = format!("{} ({})", field.label, G::name(forms.reader, &sitter.who));
    }
    sitter.is_some() || !field.value.is_empty()
}

/// The ways in for someone without a seat.
pub fn door<G: TableUi>(
    forms: Forms,
    door: &Door,
    is_inside: bool,
    rejection: Option<&Rejection<G>>,
    regions: &mut Regions,
) -> Markup {
    let typed = Rejection::typed_in(rejection, &[Post::Join, Post::Watch, Post::Claim]);
    let typed_name = typed.as_ref().and_then(|typed| typed.get("name"));
    let taken_name = typed_name.filter(|_| {
        rejection.is_some_and(|rejection| {
            matches!(
                rejection.objection,
                Objection::Table(Refusal::NameTaken) | Objection::Forbidden(_)
            )
        })
    });
    regions.keyed(
        "door",
        (&door.place, door.can_sit, is_inside || door.watch == Watch::Nobody),
        |regions| { html! {
                @if door.place != Place::Seated && (door.takes_newcomers || !is_inside) {
                    section.card { (ways_in::<G>(forms, door, is_inside, typed_name, taken_name, &mut regions.holds_inputs)) }
                }
            }
        },
    )
}

fn ways_in<G: TableUi>(
    forms: Forms,
    door: &Door,
    is_inside: bool,
    typed_name: Option<&str>,
    taken_name: Option<&str>,
    holds_inputs: &mut bool,
) -> Markup {
    let reader = forms.reader;
    let may_ask = !is_inside && door.watch == Watch::Approved && door.place == Place::Stranger;
    let mut name_input = |label: String| {
        *holds_inputs = true;
        name_field(&label, typed_name.or(reader.name.as_deref()), true)
    };
    let join = |name_input: Markup, label: String| {
        html! {
            (name_input)
            (password_field(&t!(reader, "password-optional")))
            button.primary { (label) }
        }
    };
    html! {
        h2 { (G::title(reader)) " · " (forms.code) }
        @match &door.place {
            Place::Claiming(who) => {
                p { (t!(reader, "door-claiming", name = G::name(reader, who))) }
                (forms.form(Post::Leave, html! { button { (t!(reader, "door-withdraw")) } }))
            }
            Place::Watching if !is_inside && door.watch == Watch::Approved => {
                p { (t!(reader, "door-asked")) }
                (forms.form(Post::Leave, html! { button { (t!(reader, "door-withdraw")) } }))
            }
            Place::Watching if !door.can_sit => { p { (t!(reader, "door-full")) } }
            _ => {
                @if !is_inside && door.watch == Watch::Nobody { p { (t!(reader, "door-no-watching")) } }
                @if door.can_sit {
                    (forms.form(Post::Join, join(name_input(t!(reader, "your-name")), t!(reader, "door-take-seat"))))
                } @else if door.takes_newcomers {
                    p { (t!(reader, "door-full")) }
                    details open[typed_name.is_some()] {
                        summary { (t!(reader, "door-have-seat")) }
                        (forms.form(Post::Join, join(name_input(t!(reader, "your-name")), t!(reader, "door-take-back"))))
                    }
                }
                @if let Some(name) = taken_name {
                    p.hint { (t!(reader, "door-claim-hint")) }
                    (forms.form(Post::Claim, html! { (hidden("name", name)) button { (t!(reader, "door-claim", name = name)) } }))
                }
                @if may_ask {
                    (forms.form(Post::Watch, html! {
                        (name_input(t!(reader, "door-watch-as")))
                        button { (t!(reader, "door-ask-to-watch")) }
                    }))
                }
            }
        }
    }
}
