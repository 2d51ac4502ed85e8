//! Reads the form that opens an event. Whatever cannot be honoured is refused, with the cause.

use std::time::Duration;

use crate::app::contests::{Format, Plan};
use crate::base::ids::GroupKey;
use crate::games::{Rules, Tempo};
use crate::table::{Mode, Policy};
use crate::web::http::{Fields, PageContext};
use crate::web::ui::field_reader::{Choices, FieldReader};
use crate::web::ui::rule_form::{GameRules, RuleForm, SWITCH};
use crate::wording::t;

pub const DEFAULT_ROUNDS: u8 = 3;
pub const DEFAULT_SECONDS: u16 = 180;
pub const FORMATS: &Choices<Format> = &[
    ("same_deal", Format::SameDeal),
    ("swiss", Format::Swiss),
    ("round_robin", Format::RoundRobin),
];

/// The rules that a form starts from, and the policy of the tables that they are for.
pub fn base_rules<G: GameRules>(format: Format) -> (G::Rules, Policy) {
    match format {
        Format::SameDeal => (G::Rules::default(), Mode::Contest.policy()),
        _ => (G::Rules::for_strangers(Tempo::Live), Mode::Tournament.policy()),
    }
}

pub fn read_rules<G: GameRules>(
    ctx: &PageContext,
    fields: &Fields,
    plan: Plan,
) -> Result<G::Rules, String> {
    let (mut rules, policy) = base_rules::<G>(plan.format);
    let mut fields = fields.clone();
    if (plan.is_league() || plan.is_on_boards) && fields.filled("clock").is_none() {
        fields = fields.with("clock", "off");
    }
    G::visit_rules(&mut RuleForm::sent(ctx, &fields), &mut rules, policy)?;
    if plan.is_tournament() {
        rules = rules.evened();
    }
    if plan.is_league() && !plan.is_on_boards && rules.tempo() == Some(Tempo::Live) {
        Err(t!(ctx, "bad-plan-live-league"))
    } else if plan.is_rated && !rules.is_fair() {
        Err(t!(ctx, "rated-impossible"))
    } else {
        Ok(rules)
    }
}

pub fn read_plan(ctx: &PageContext, fields: &Fields) -> Result<Plan, String> {
    let reader = FieldReader { ctx, fields };
    let format = reader.choice("format", &t!(ctx, "event-format"), FORMATS)?;
    let format = format.unwrap_or(Format::SameDeal);
    let rounds = reader.number("rounds", &t!(ctx, "event-rounds"), Plan::ROUNDS)?;
    let seconds = reader.number("seconds", &t!(ctx, "event-seconds"), Plan::SECONDS)?;
    let days = reader.number("days", &t!(ctx, "event-days"), Plan::DAYS)?;
    let is_on_boards = reader.choice("board", &t!(ctx, "event-on-boards"), SWITCH)? == Some(true);
    let is_rated = reader.choice("rated", &t!(ctx, "rated"), SWITCH)? == Some(true);
    let refusal = match format {
        _ if days.is_some() && seconds.is_some() => t!(ctx, "bad-plan-days-and-seconds"),
        Format::Swiss if days.is_some() => t!(ctx, "bad-plan-days"),
        Format::SameDeal if is_on_boards || is_rated => t!(ctx, "bad-plan-needs-pairs"),
        Format::RoundRobin if rounds.is_some() => t!(ctx, "bad-plan-rounds"),
        _ if is_on_boards && is_rated => t!(ctx, "bad-plan-rated-on-boards"),
        _ => {
            let needs_timer = format == Format::SameDeal && days.is_none();
            let seconds = seconds.or(needs_timer.then_some(DEFAULT_SECONDS));
            return Ok(Plan {
                format,
                rounds: if format == Format::RoundRobin {
                    0
                } else {
                    rounds.unwrap_or(DEFAULT_ROUNDS)
                },
                round_time: seconds.map(|seconds| Duration::from_secs(seconds.into())),
                days,
                is_on_boards,
                is_rated,
            });
        }
    };
    Err(refusal)
}

pub fn read_group(ctx: &PageContext, fields: &Fields) -> Result<Option<GroupKey>, String> {
    let key = fields.filled("group").map(str::parse).transpose();
    key.map_err(|_| t!(ctx, "group-none"))
}
