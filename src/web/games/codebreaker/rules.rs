//! Codebreaker's house rules as fields of a form.

use crate::games::Seat;
use crate::games::TimeControl;
use crate::games::codebreaker::{Codebreaker, Help, HouseRules, Pace, Setup, SetupError};
use crate::table::Policy;
use crate::web::http::PageContext;
use crate::web::ui::field_reader::Choices;
use crate::web::ui::rule_form::{FieldResult, GameRules, RuleForm};
use crate::wording::t;

/// The clocks that the form offers. Any other can be posted.
const CLOCKS: [&str; 7] = ["30s", "60s", "90s", "180s", "1d", "3d", "7d"];
const PACE: &Choices<Pace> = &[("turns", Pace::Turns), ("together", Pace::Together)];
const HELP: &Choices<Help> =
    &[("0", Help::None), ("1", Help::Guard), ("2", Help::Count), ("3", Help::Advice)];
const PRESETS: &Choices<Setup> =
    &[("classic", Setup::CLASSIC), ("super", Setup::SUPER), ("bulls", Setup::BULLS_AND_COWS)];

pub fn help_name(ctx: &PageContext, help: Help) -> String {
    let name = match help {
        Help::None => t!(ctx, "code-help-none"),
        Help::Guard => t!(ctx, "code-help-guard"),
        Help::Count => t!(ctx, "code-help-count"),
        Help::Advice => t!(ctx, "code-help-advice"),
    };
    format!("{} {name}", help.level())
}

impl GameRules for Codebreaker {
    const VARIANT_FIELDS: &'static [&'static str] = &["pegs", "colours", "repeats", "guesses"];

    fn visit_rules(
        form: &mut RuleForm,
        rules: &mut HouseRules,
        policy: Policy,
    ) -> Result<(), String> {
        let ctx = form.ctx;
        visit_setup(form, &mut rules.setup)?;
        form.number(
            "guesses",
            t!(ctx, "code-rule-guesses"),
            &mut rules.guesses,
            HouseRules::GUESSES,
        )?
        .is_at_once = true;
        let pace = |pace| match pace {
            Pace::Turns => t!(ctx, "code-pace-turns"),
            Pace::Together => t!(ctx, "code-pace-together"),
        };
        let pace = form.choice("pace", t!(ctx, "code-rule-pace"), &mut rules.pace, PACE, pace)?;
        pace.matters = policy.has_own_devices();
        let autopilot =
            form.switch("autopilot", t!(ctx, "code-rule-autopilot"), &mut rules.autopilot)?;
        autopilot.matters = !policy.is_lone();
        autopilot.is_at_once = true;
        visit_clock(form, &mut rules.clock, policy)?.matters = !policy.is_lone();
        visit_help(form, rules, policy)
    }
}

pub fn visit_setup(form: &mut RuleForm, setup: &mut Setup) -> Result<(), String> {
    let ctx = form.ctx;
    let labels = [
        t!(ctx, "code-preset-classic"),
        t!(ctx, "code-preset-super"),
        t!(ctx, "code-preset-bulls"),
    ];
    if let Some(preset) = form.preset(&t!(ctx, "code-rule-preset"), PRESETS, labels)? {
        *setup = preset;
        return Ok(());
    }
    let mut pegs = setup.pegs() as u8;
    let mut colours = setup.colours() as u8;
    let mut repeats = setup.repeats();
    form.number("pegs", t!(ctx, "code-rule-pegs"), &mut pegs, Setup::PEGS)?;
    form.number("colours", t!(ctx, "code-rule-colours"), &mut colours, Setup::COLOURS)?;
    form.switch("repeats", t!(ctx, "code-rule-repeats"), &mut repeats)?;
    // Each number has been checked by itself, so this fails only on too few colours for a code with
    // no repeats.
    *setup = Setup::new(pegs, colours, repeats).map_err(|_: SetupError| {
        t!(ctx, "code-bad-too-few-colours", pegs = pegs, colours = colours)
    })?;
    Ok(())
}

/// The level that most seats have is shown as the table's, and the rest as exceptions.
fn visit_help(form: &mut RuleForm, rules: &mut HouseRules, policy: Policy) -> Result<(), String> {
    let ctx = form.ctx;
    let word = |help| help_name(ctx, help);
    let mut common =
        if policy.is_lone() { rules.help_for(Seat::FIRST) } else { rules.common_help() };
    let help = &mut rules.help;
    form.choice("help", t!(ctx, "code-rule-help"), &mut common, HELP, word)?.is_at_once = true;
    if form.was_sent("help") {
        help.fill(common);
    }
    for (seat, own) in Seat::ALL.into_iter().zip(help) {
        let label = t!(ctx, "code-rule-help-seat", seat = seat.number());
        let field = form.choice(&format!("help_{}", seat.number()), label, own, HELP, word)?;
        field
            .options
            .insert(0, (String::new(), t!(ctx, "code-help-as-all", level = common.level())));
        if *own == common {
            field.value.clear();
        }
        field.seat = Some(seat);
        field.matters = !policy.is_lone() && !policy.is_paired();
        field.is_at_once = true;
    }
    Ok(())
}

/// `4 pegs, 6 colours, 10 guesses`.
pub fn describe(ctx: &PageContext, rules: &HouseRules) -> String {
    let pegs = rules.setup.pegs();
    let colours = rules.setup.colours();
    let guesses = rules.guesses;
    match rules.setup.repeats() {
        true => t!(ctx, "code-setup", pegs = pegs, colours = colours, guesses = guesses),
        false => {
            t!(ctx, "code-setup-no-repeats", pegs = pegs, colours = colours, guesses = guesses)
        }
    }
}

/// The clock, which here is a time for each guess.
fn visit_clock<'a>(
    form: &'a mut RuleForm,
    clock: &mut Option<TimeControl>,
    policy: Policy,
) -> FieldResult<'a> {
    let ctx = form.ctx;
    let (least, most) = TimeControl::GUESS_SECONDS.into_inner();
    let days = *TimeControl::DAYS.end();
    let error = |typed: &str| {
        t!(ctx, "bad-rule-guess-clock", typed = typed, least = least, most = most, days = days)
    };
    form.custom_clock(clock, policy, CLOCKS, |text| {
        TimeControl::per_guess(text).map_err(|_| error(text))
    })
}
