//! A table's rules: their summary, their form, and their page.

use maud::{Markup, html};

use super::forms::{SidePage, TableCommand, TableForms, WITH_RULES};
use super::{Regions, TableUi};
use crate::games::Seat;
use crate::table::{GameView, TableView};
use crate::web::http::Fields;
use crate::web::ui::parts::hidden;
use crate::web::ui::rule_field::{self, RuleField};
use crate::web::ui::rule_form::RuleForm;
use crate::wording::t;

fn running<G: TableUi>(table: &TableView<G>) -> Option<&GameView<G>> {
    table.game.as_ref().filter(|game| game.outcome.is_none())
}

/// The next game's rules. A rule for a single seat is labelled with its player's name.
fn fields<'a, G: TableUi>(forms: TableForms<'a>, table: &TableView<G>) -> RuleForm<'a> {
    let mut form = RuleForm::of_settings::<G>(forms.ctx, &table.settings, table.policy);
    form.fields.retain_mut(|field| {
        let Some(seat) = field.seat else { return true };
        let occupant = table
            .roster
            .seats
            .iter()
            .find(|occupant| occupant.seat == seat && !occupant.who.is_robot());
        if let Some(occupant) = occupant {
            field.label_for_player(&G::name(forms.ctx, &occupant.who));
        }
        occupant.is_some() || !field.value.is_empty()
    });
    form
}

pub fn summary<G: TableUi>(forms: TableForms, table: &TableView<G>) -> Markup {
    html! {
        (rule_field::summary(&fields(forms, table).fields))
        @if table.roster.is_locked { p.hint { "🔒 " (t!(forms.ctx, "rules-locked")) } }
    }
}

/// The inside of the rules form. Each seat's rule is a region of its own, so that someone who joins
/// disturbs no other choice.
pub fn inputs<G: TableUi>(
    forms: TableForms,
    table: &TableView<G>,
    typed: &Fields,
    regions: &mut Regions,
) -> Markup {
    let ctx = forms.ctx;
    let form = fields(forms, table);
    let fields = &form.fields;
    let waits = |field: &&RuleField| running(table).is_some() && !field.is_at_once;
    let for_seat = |seat: Seat| {
        rule_field::inputs(fields.iter().filter(|field| field.seat == Some(seat)), typed)
    };
    let at_once = fields.iter().filter(|field| field.seat.is_none() && !waits(field));
    html! {
        (hidden(WITH_RULES, 1))
        div.last-first {
            button #save-rules { (t!(ctx, "rules-save")) }
            div {
                @if running(table).is_some() { h2 { (t!(ctx, "rules-at-once")) } }
                (rule_field::inputs(at_once, typed))
                @for seat in Seat::ALL.into_iter().take(G::SEATS) {
                    (regions.region(&format!("rules-of-{}", seat.number()), for_seat(seat)))
                }
                @if running(table).is_some() { h2 { (t!(ctx, "rules-from-next-game")) } }
                (rule_field::inputs(fields.iter().filter(waits), typed))
                (form.extras(typed))
            }
        }
    }
}

/// The rules page. `would_end` is a command that needs confirming, since it would end the running
/// game.
pub fn page<G: TableUi>(
    forms: TableForms,
    table: &TableView<G>,
    typed: &Fields,
    would_end: Option<TableCommand>,
) -> Markup {
    let ctx = forms.ctx;
    let differing =
        running(table).map(|game| &game.rules).filter(|rules| **rules != table.settings.rules);
    let form = html! {
        @if let Some(command) = would_end {
            div.pair {
                a.button href=(forms.side_url(SidePage::Rules)) { (t!(ctx, "door-withdraw")) }
                button.danger formaction=(forms.post_url(command)) name="anyway" value="1" {
                    (t!(ctx, "rules-end-game"))
                }
            }
        }
        (inputs(forms, table, typed, &mut Regions::new(forms.code, None)))
        @if table.permissions.lock {
            p.hint { (t!(ctx, "rules-lock-hint")) }
            button formaction=(forms.post_url(TableCommand::Lock)) { (t!(ctx, "rules-lock")) }
        }
    };
    html! {
        @if table.permissions.change_rules {
            section.card { (forms.plain_form(TableCommand::Rules, form)) }
        } @else {
            section.card {
                @if differing.is_some() { h2 { (t!(ctx, "rules-next-game")) } }
                (summary(forms, table))
            }
        }
        @if let Some(rules) = differing {
            section.card {
                h2 { (t!(ctx, "rules-this-game")) }
                (rule_field::summary(&RuleForm::of_rules::<G>(ctx, rules, table.policy).fields))
            }
        }
    }
}
