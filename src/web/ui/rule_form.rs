//! House rules as a form. A game lists its rules once, in [`GameRules::visit_rules`]. That one pass
//! both parses a submitted form and collects the fields for forms, summaries and the log.

use std::ops::RangeInclusive;

use maud::{Markup, html};

use super::field_reader::{Choices, FieldReader};
use super::game_info::GameInfo;
use super::rule_field::RuleField;
use crate::games::{Level, TimeControl};
use crate::table::{Policy, Settings, Spectators};
use crate::web::http::{Fields, PageContext};
use crate::wording::t;

pub const SWITCH: &Choices<bool> = &[("on", true), ("off", false)];
const WATCH: &Choices<Spectators> = &[
    ("anyone", Spectators::Anyone),
    ("approved", Spectators::Approved),
    ("nobody", Spectators::Nobody),
];
const LEVELS: &Choices<Level> = &[("1", Level::Low), ("2", Level::Middle), ("3", Level::Top)];
/// The clocks that the form offers. Any other can be posted.
const CLOCKS: [&str; 7] = ["3m+2s", "5m+3s", "10m+5s", "30m+15s", "1d", "3d", "7d"];
const NO_CLOCK: &str = "off";

pub trait GameRules: GameInfo {
    /// The fields of the rules that [`GameInfo::variant`] spells out. A seek does not repeat them.
    const VARIANT_FIELDS: &'static [&'static str];

    /// Calls a method of `form` for each rule. If the form was submitted, that updates `rules` from
    /// it, and a bad value fails with a translated message.
    fn visit_rules(
        form: &mut RuleForm,
        rules: &mut Self::Rules,
        policy: Policy,
    ) -> Result<(), String>;

    /// The rules that this reader's forms start with. A post that names none gets the default.
    fn first_rules(_ctx: &PageContext) -> Self::Rules {
        Self::Rules::default()
    }

    /// The rules that the start page gives someone who has not yet played alone.
    fn first_solo_rules(ctx: &PageContext) -> Self::Rules {
        Self::first_rules(ctx)
    }
}

pub struct RuleForm<'a> {
    pub ctx: &'a PageContext,
    /// The submitted fields, if the form is being parsed.
    sent: Option<&'a Fields>,
    pub fields: Vec<RuleField>,
    /// Values for the field `preset`, with their labels.
    presets: Vec<(&'static str, String)>,
    /// The label of the fold that holds the folded fields and the presets, if there is one.
    pub fold: Option<String>,
}

/// The field that was just added, for the caller to adjust, or a translated error.
pub type FieldResult<'a> = Result<&'a mut RuleField, String>;

impl<'a> RuleForm<'a> {
    /// The form that shows the rules as they are, with the fields that `visit` adds.
    pub fn drawn(
        ctx: &'a PageContext,
        visit: impl FnOnce(&mut Self) -> Result<(), String>,
    ) -> Self {
        let mut form = Self { sent: None, ..Self::sent(ctx, Fields::NONE) };
        let _ = visit(&mut form);
        form.fields.retain(|field| field.matters);
        form
    }

    /// The form that parses the submitted `fields`.
    pub fn sent(ctx: &'a PageContext, fields: &'a Fields) -> Self {
        Self { ctx, sent: Some(fields), fields: Vec::new(), presets: Vec::new(), fold: None }
    }

    pub fn of_rules<G: GameRules>(ctx: &'a PageContext, rules: &G::Rules, policy: Policy) -> Self {
        Self::drawn(ctx, |form| G::visit_rules(form, &mut rules.clone(), policy))
    }

    pub fn of_settings<G: GameRules>(
        ctx: &'a PageContext,
        settings: &Settings<G::Rules>,
        policy: Policy,
    ) -> Self {
        Self::drawn(ctx, |form| form.settings::<G>(&mut settings.clone(), policy))
    }

    /// The game's rules, and then who may watch.
    pub fn settings<G: GameRules>(
        &mut self,
        settings: &mut Settings<G::Rules>,
        policy: Policy,
    ) -> Result<(), String> {
        G::visit_rules(self, &mut settings.rules, policy)?;
        let ctx = self.ctx;
        let word = |watch| match watch {
            Spectators::Anyone => t!(ctx, "watch-anyone"),
            Spectators::Approved => t!(ctx, "watch-approved"),
            Spectators::Nobody => t!(ctx, "watch-nobody"),
        };
        let watch =
            self.choice("watch", t!(ctx, "rule-watch"), &mut settings.watch, WATCH, word)?;
        watch.matters = !policy.is_paired();
        watch.is_at_once = true;
        Ok(())
    }

    /// The folded fields, and a button for each preset. This must come after the form's main
    /// button, which Enter presses.
    pub fn extras(&self, typed: &Fields) -> Markup {
        let extras = html! {
            @for field in self.fields.iter().filter(|field| field.is_folded) {
                (field.input(typed))
            }
            @if !self.presets.is_empty() {
                p.hint { (t!(self.ctx, "presets-hint")) }
                div.chips {
                    @for (value, label) in &self.presets {
                        button.small name="preset" value=(value) { (label) }
                    }
                }
            }
        };
        html! {
            @match &self.fold {
                Some(label) => details { summary { (label) } (extras) },
                None => (extras),
            }
        }
    }

    pub fn is_being_read(&self) -> bool {
        self.sent.is_some()
    }

    pub fn was_sent(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    /// The submitted value of a rule that has no input on the form.
    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.sent?.filled(name)
    }

    pub fn number(
        &mut self,
        name: &str,
        label: String,
        value: &mut u8,
        range: RangeInclusive<u8>,
    ) -> FieldResult<'_> {
        *value = self.read().number(name, &label, range.clone())?.unwrap_or(*value);
        self.add(RuleField::number(name, label, *value, range))
    }

    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        name: &str,
        label: String,
        value: &mut T,
        choices: &Choices<T>,
        word: impl Fn(T) -> String,
    ) -> FieldResult<'_> {
        *value = self.read().choice(name, &label, choices)?.unwrap_or(*value);
        let chosen =
            choices.iter().find(|(_, meaning)| meaning == value).map_or("", |(text, _)| text);
        let options = choices.iter().map(|&(text, meaning)| (text.to_owned(), word(meaning)));
        self.add(RuleField::new(name, label, chosen.into(), options.collect()))
    }

    /// A choice that can be posted, but has no input on the form.
    pub fn unlisted<T: Copy>(
        &self,
        name: &str,
        label: &str,
        value: &mut T,
        choices: &Choices<T>,
    ) -> Result<(), String> {
        *value = self.read().choice(name, label, choices)?.unwrap_or(*value);
        Ok(())
    }

    /// Adds buttons for presets, and returns the one that was pressed.
    pub fn preset<T: Copy>(
        &mut self,
        label: &str,
        choices: &Choices<T>,
        labels: impl IntoIterator<Item = String>,
    ) -> Result<Option<T>, String> {
        self.presets.extend(choices.iter().map(|(text, _)| *text).zip(labels));
        self.read().choice("preset", label, choices)
    }

    pub fn switch(&mut self, name: &str, label: String, is_on: &mut bool) -> FieldResult<'_> {
        let ctx = self.ctx;
        let word = |is_on| if is_on { t!(ctx, "rule-on") } else { t!(ctx, "rule-off") };
        self.choice(name, label, is_on, SWITCH, word)
    }

    pub fn clock(&mut self, chosen: &mut Option<TimeControl>, policy: Policy) -> FieldResult<'_> {
        let minutes = *TimeControl::MINUTES.end();
        let seconds = *TimeControl::SECONDS.end();
        let days = *TimeControl::DAYS.end();
        let ctx = self.ctx;
        let error = |typed: &str| {
            t!(
                ctx,
                "bad-rule-clock",
                typed = typed,
                minutes = minutes,
                seconds = seconds,
                days = days
            )
        };
        self.custom_clock(chosen, policy, CLOCKS, |text| text.parse().map_err(|_| error(text)))
    }

    /// A clock of a game's own kind, which `read` parses. The form lists those in `offered`.
    pub fn custom_clock(
        &mut self,
        chosen: &mut Option<TimeControl>,
        policy: Policy,
        offered: [&str; 7],
        read: impl Fn(&str) -> Result<TimeControl, String>,
    ) -> FieldResult<'_> {
        let ctx = self.ctx;
        match self.read().fields.filled("clock") {
            Some(typed) if !typed.eq_ignore_ascii_case(NO_CLOCK) => *chosen = Some(read(typed)?),
            Some(_) if policy.pairs_strangers => return Err(t!(ctx, "seek-needs-clock")),
            Some(_) => *chosen = None,
            None => {}
        }
        let off = (!policy.pairs_strangers).then_some(None);
        let mut clocks: Vec<_> =
            off.into_iter().chain(offered.map(|clock| read(clock).ok())).collect();
        if !clocks.contains(chosen) {
            clocks.push(*chosen);
        }
        let value =
            |clock: Option<TimeControl>| clock.map_or(NO_CLOCK.into(), |clock| clock.to_string());
        let options = clocks.into_iter().map(|clock| (value(clock), clock_in_words(ctx, clock)));
        self.add(RuleField::new("clock", t!(ctx, "rule-clock"), value(*chosen), options.collect()))
    }

    /// The level of the robot in a solo game.
    pub fn level<G: GameInfo>(&mut self, level: &mut Level, policy: Policy) -> Result<(), String> {
        let ctx = self.ctx;
        let word = |level: Level| format!("{} · {}", level.number(), G::robot_name(ctx, level));
        self.choice("level", t!(ctx, "rule-level"), level, LEVELS, word)?.matters =
            policy.is_lone();
        Ok(())
    }

    fn read(&self) -> FieldReader<'a> {
        FieldReader { ctx: self.ctx, fields: self.sent.unwrap_or(Fields::NONE) }
    }

    fn add(&mut self, field: RuleField) -> FieldResult<'_> {
        let index = self.fields.len();
        self.fields.push(field);
        Ok(&mut self.fields[index])
    }
}

pub fn clock_in_words(ctx: &PageContext, clock: Option<TimeControl>) -> String {
    match (clock, clock.and_then(TimeControl::days)) {
        (_, Some(days)) => t!(ctx, "rule-clock-days", days = days),
        (Some(TimeControl::Increment { minutes, seconds }), _) => {
            t!(ctx, "rule-clock-increment", minutes = minutes, seconds = seconds)
        }
        (Some(TimeControl::PerGuess { seconds }), _) => {
            t!(ctx, "rule-clock-guess", seconds = seconds)
        }
        _ => t!(ctx, "rule-off"),
    }
}

/// The fields in which `rules` differ from `others`.
pub fn differences<G: GameRules>(
    ctx: &PageContext,
    rules: &G::Rules,
    others: &G::Rules,
    policy: Policy,
) -> Vec<RuleField> {
    let [mut own, others] =
        [rules, others].map(|rules| RuleForm::of_rules::<G>(ctx, rules, policy).fields);
    own.retain(|field| {
        others.iter().all(|other| other.name != field.name || other.value != field.value)
    });
    own
}
