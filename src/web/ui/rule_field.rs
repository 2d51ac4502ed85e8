//! One rule as people see it: in a form, a summary or the log.

use std::fmt::Display;
use std::ops::RangeInclusive;

use maud::{Markup, html};

use crate::games::Seat;
use crate::web::http::{Fields, Reader};
use crate::wording::t;

pub struct RuleField {
    pub name: String,
    pub label: String,
    /// An empty value stands for "nothing special", and is left out of summaries.
    pub value: String,
    /// Each value that the form offers, with its label.
    pub options: Vec<(String, String)>,
    /// The one seat that the rule is for, if it is not for all.
    pub seat: Option<Seat>,
    /// A rule that does not matter at this table is still read, but not drawn.
    pub matters: bool,
}

impl RuleField {
    pub fn new(name: &str, label: String, value: String, options: Vec<(String, String)>) -> Self {
        Self { name: name.into(), label, value, options, seat: None, matters: true }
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

    /// The label of the value in force.
    pub fn shown(&self) -> &str {
        self.options
            .iter()
            .find(|(value, _)| *value == self.value)
            .map_or(&self.value, |(_, label)| label)
    }

    fn select(&self, typed: &Fields) -> Markup {
        let typed = typed
            .get(&self.name)
            .filter(|typed| self.options.iter().any(|(value, _)| value == typed));
        let chosen = typed.unwrap_or(&self.value);
        html! {
            label.rule {
                span { (self.label) }
                select name=(self.name) {
                    @for (value, label) in &self.options { option value=(value) selected[value == chosen] { (label) } }
                }
            }
        }
    }
}

/// A list to choose from for each field, set to what was typed if it offers that.
pub fn selects(fields: &[RuleField], typed: &Fields) -> Markup {
    html! { @for field in fields { (field.select(typed)) } }
}

/// A button for each preset. They must come after the form's main button, which Enter presses.
pub fn presets(reader: &Reader, presets: &[(&str, String)]) -> Markup {
    html! {
        @if !presets.is_empty() {
            p.hint { (t!(reader, "presets-hint")) }
            div.chips { @for (value, label) in presets { button.small name="preset" value=(value) { (label) } } }
        }
    }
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
