//! One rule as people see it: in a form, a summary or the log.

use std::fmt::Display;
use std::ops::RangeInclusive;

use maud::{Markup, html};

use crate::games::Seat;
use crate::web::http::Fields;

/// A field with more options than this is a `select`, and not a row of chips.
const MAX_CHIPS: usize = 8;
/// So is one whose labels have more characters than this in all.
const MAX_CHIP_CHARACTERS: usize = 56;

pub struct RuleField {
    pub name: String,
    pub label: String,
    /// An empty value stands for "nothing special", and is left out of summaries.
    pub value: String,
    /// Each value that the form offers, with its label.
    pub options: Vec<(String, String)>,
    /// The one seat that the rule is for, if it is not for all.
    pub seat: Option<Seat>,
    /// If false, the rule has no effect at this table. It is still parsed, but not shown.
    pub matters: bool,
    /// Whether a change applies to the running game. If not, it applies from the next.
    pub is_at_once: bool,
    /// Whether few players want it, so that it stands in the form's fold.
    pub is_folded: bool,
}

impl RuleField {
    pub fn new(name: &str, label: String, value: String, options: Vec<(String, String)>) -> Self {
        Self {
            name: name.into(),
            label,
            value,
            options,
            seat: None,
            matters: true,
            is_at_once: false,
            is_folded: false,
        }
    }

    pub fn number(
        name: &str,
        label: String,
        value: impl Display,
        range: RangeInclusive<u8>,
    ) -> Self {
        let options = range.map(|number| (number.to_string(), number.to_string())).collect();
        Self::new(name, label, value.to_string(), options)
    }

    /// Adds to the label the name of the player in the seat that the rule is for.
    pub fn label_for_player(&mut self, name: &str) {
        self.label = format!("{} ({name})", self.label);
    }

    /// The label of the value in force.
    pub fn shown(&self) -> &str {
        self.options
            .iter()
            .find(|(value, _)| *value == self.value)
            .map_or(&self.value, |(_, label)| label)
    }

    pub(super) fn input(&self, typed: &Fields) -> Markup {
        let typed = typed
            .get(&self.name)
            .filter(|typed| self.options.iter().any(|(value, _)| value == typed));
        let chosen = typed.unwrap_or(&self.value);
        let length: usize = self.options.iter().map(|(_, label)| label.chars().count()).sum();
        let fits_chips = self.options.len() <= MAX_CHIPS && length <= MAX_CHIP_CHARACTERS;
        html! {
            @if fits_chips && self.seat.is_none() {
                div.rule role="radiogroup" aria-label=(self.label) {
                    span aria-hidden="true" { (self.label) }
                    div.options {
                        @for (value, label) in &self.options {
                            label {
                                input
                                    type="radio"
                                    name=(self.name)
                                    value=(value)
                                    checked[value == chosen];
                                span { (label) }
                            }
                        }
                    }
                }
            } @else {
                label.rule {
                    span { (self.label) }
                    select name=(self.name) {
                        @for (value, label) in &self.options {
                            option value=(value) selected[value == chosen] { (label) }
                        }
                    }
                }
            }
        }
    }
}

/// An input for each field that is not folded. A valid choice in `typed` is selected in place of
/// the field's value.
pub fn inputs<'a>(fields: impl IntoIterator<Item = &'a RuleField>, typed: &Fields) -> Markup {
    html! { @for field in fields { @if !field.is_folded { (field.input(typed)) } } }
}

pub fn summary(fields: &[RuleField]) -> Markup {
    html! {
        dl.summary {
            @for field in fields.iter().filter(|field| !field.value.is_empty()) {
                div { dt { (field.label) } dd { (field.shown()) } }
            }
        }
    }
}
