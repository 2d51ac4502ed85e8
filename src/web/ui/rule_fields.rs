//! House rules as people see them. One list of fields gives the form, the summary and the log's lines.

use std::fmt::Display;
use std::ops::RangeInclusive;

use maud::{Markup, html};

use crate::games::{Level, Seat, TimeControl};
use crate::table::{Policy, Settings, Watch};
use crate::web::http::{Fields, Reader};
use crate::web::table::GameUi;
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
}

/// The values that a rule takes, with what each means.
pub type Choices<T> = [(&'static str, T)];

pub const SWITCH: &Choices<bool> = &[("on", true), ("off", false)];
const WATCH: &Choices<Watch> =
    &[("anyone", Watch::Anyone), ("approved", Watch::Approved), ("nobody", Watch::Nobody)];
const LEVELS: &Choices<Level> = &[("1", Level::Low), ("2", Level::Middle), ("3", Level::Top)];
/// What the form offers. Any other clock can be posted.
const CLOCKS: [&str; 7] = ["3m+2s", "5m+3s", "10m+5s", "30m+15s", "1d", "3d", "7d"];
const NO_CLOCK: &str = "off";

impl RuleField {
    pub fn number(
        name: &str,
        label: String,
        value: impl Display,
        range: RangeInclusive<u8>,
    ) -> Self {
        let options = range.map(|number| (number.to_string(), number.to_string())).collect();
        Self { name: name.into(), label, value: value.to_string(), options, seat: None }
    }

    pub fn choice<T: Copy + PartialEq>(
        name: &str,
        label: String,
        value: T,
        choices: &Choices<T>,
        word: impl Fn(T) -> String,
    ) -> Self {
        let chosen = choices.iter().find(|(_, meaning)| *meaning == value);
        let options =
            choices.iter().map(|&(text, meaning)| (text.to_owned(), word(meaning))).collect();
        Self {
            name: name.into(),
            label,
            value: chosen.map_or("", |(text, _)| text).into(),
            options,
            seat: None,
        }
    }

    pub fn switch(reader: &Reader, name: &str, label: String, is_on: bool) -> Self {
        Self::choice(name, label, is_on, SWITCH, |is_on| {
            if is_on { t!(reader, "rule-on") } else { t!(reader, "rule-off") }
        })
    }

    pub fn clock(reader: &Reader, chosen: Option<TimeControl>) -> RuleField {
        let mut clocks: Vec<_> = CLOCKS.iter().map(|clock| clock.parse().ok()).collect();
        clocks.insert(0, None);
        if !clocks.contains(&chosen) {
            clocks.push(chosen);
        }
        let value =
            |clock: Option<TimeControl>| clock.map_or(NO_CLOCK.into(), |clock| clock.to_string());
        let label = |clock| match clock {
            None => t!(reader, "rule-off"),
            Some(TimeControl::Increment { minutes, seconds }) => {
                t!(reader, "rule-clock-increment", minutes = minutes, seconds = seconds)
            }
            Some(TimeControl::PerMove { days }) => t!(reader, "rule-clock-days", days = days),
        };
        let options = clocks.into_iter().map(|clock| (value(clock), label(clock))).collect();
        Self {
            name: "clock".into(),
            label: t!(reader, "rule-clock"),
            value: value(chosen),
            options,
            seat: None,
        }
    }

    /// The robot that a lone player meets.
    pub fn level<G: GameUi>(reader: &Reader, level: Level) -> Self {
        let word = |level: Level| format!("{} · {}", level.number(), G::robot_name(reader, level));
        Self::choice("level", t!(reader, "rule-level"), level, LEVELS, word)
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

/// Reads the rules that a form names, and words what is wrong with any of them.
pub struct RuleReader<'a> {
    pub reader: &'a Reader,
    pub fields: &'a Fields,
}

impl RuleReader<'_> {
    /// The clock that the form names, or else `old`.
    pub fn clock(&self, old: Option<TimeControl>) -> Result<Option<TimeControl>, String> {
        self.fields.filled("clock").map_or(Ok(old), |typed| read_clock(self.reader, typed))
    }

    /// The level that the form names, or else `old`.
    pub fn level(&self, old: Level) -> Result<Level, String> {
        Ok(self.choice("level", &t!(self.reader, "rule-level"), LEVELS)?.unwrap_or(old))
    }

    pub fn number(
        &self,
        name: &str,
        label: &str,
        range: RangeInclusive<u8>,
    ) -> Result<Option<u8>, String> {
        let read = |typed: &str| {
            typed.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                let (least, most) = range.clone().into_inner();
                t!(
                    self.reader,
                    "bad-rule-number",
                    rule = label,
                    least = least,
                    most = most,
                    typed = typed
                )
            })
        };
        self.fields.filled(name).map(read).transpose()
    }

    pub fn choice<T: Copy>(
        &self,
        name: &str,
        label: &str,
        choices: &Choices<T>,
    ) -> Result<Option<T>, String> {
        let read = |typed: &str| {
            let chosen = choices.iter().find(|(text, _)| text.eq_ignore_ascii_case(typed));
            chosen.map(|(_, meaning)| *meaning).ok_or_else(|| {
                let choices = choices.iter().map(|(text, _)| *text).collect::<Vec<_>>().join(", ");
                t!(self.reader, "bad-rule-choice", rule = label, choices = choices, typed = typed)
            })
        };
        self.fields.filled(name).map(read).transpose()
    }
}

fn read_clock(reader: &Reader, typed: &str) -> Result<Option<TimeControl>, String> {
    if typed.eq_ignore_ascii_case(NO_CLOCK) {
        return Ok(None);
    }
    let [minutes, seconds, days] =
        [TimeControl::MINUTES, TimeControl::SECONDS, TimeControl::DAYS].map(|range| *range.end());
    typed.parse().map(Some).map_err(|_| {
        t!(
            reader,
            "bad-rule-clock",
            typed = typed,
            minutes = minutes,
            seconds = seconds,
            days = days
        )
    })
}

/// `settings` as changed by `fields`, or a sentence on what is wrong.
pub fn read_settings<G: GameUi>(
    reader: &Reader,
    settings: &Settings<G::Rules>,
    fields: &Fields,
) -> Result<Settings<G::Rules>, String> {
    let watch = RuleReader { reader, fields }.choice("watch", &t!(reader, "rule-watch"), WATCH)?;
    Ok(Settings {
        rules: G::read_rules(reader, &settings.rules, fields)?,
        watch: watch.unwrap_or(settings.watch),
    })
}

/// The game's fields, and then who may watch.
pub fn setting_fields<G: GameUi>(
    reader: &Reader,
    settings: &Settings<G::Rules>,
    policy: Policy,
) -> Vec<RuleField> {
    let mut fields = G::rule_fields(reader, &settings.rules, policy);
    fields.push(RuleField::choice(
        "watch",
        t!(reader, "rule-watch"),
        settings.watch,
        WATCH,
        |watch| match watch {
            Watch::Anyone => t!(reader, "watch-anyone"),
            Watch::Approved => t!(reader, "watch-approved"),
            Watch::Nobody => t!(reader, "watch-nobody"),
        },
    ));
    fields
}

/// A list to choose from for each field, set to what was typed if it offers that.
pub fn selects(fields: &[RuleField], typed: &Fields) -> Markup {
    html! { @for field in fields { (field.select(typed)) } }
}

/// A button for each preset. They must come after the form's main button, which Enter presses.
pub fn presets<G: GameUi>(reader: &Reader) -> Markup {
    let presets = G::presets(reader);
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
