//! Codebreaker's house rules as fields of a form.

use std::cmp::Reverse;

use crate::games::Seat;
use crate::games::codebreaker::{BadSetup, Help, HouseRules, Pace, Setup};
use crate::table::{Policy, Seating};
use crate::web::http::{Fields, Reader};
use crate::web::ui::rule_fields::{Choices, RuleField, RuleReader, SWITCH};
use crate::wording::t;

const PACE: &Choices<Pace> = &[("turns", Pace::Turns), ("together", Pace::Together)];
const HELP: &Choices<Help> =
    &[("0", Help::None), ("1", Help::Guard), ("2", Help::Count), ("3", Help::Advice)];
const PRESETS: &Choices<Setup> =
    &[("classic", Setup::CLASSIC), ("super", Setup::SUPER), ("bulls", Setup::BULLS_AND_COWS)];

pub fn presets(reader: &Reader) -> Vec<(&'static str, String)> {
    let labels = [
        t!(reader, "code-preset-classic"),
        t!(reader, "code-preset-super"),
        t!(reader, "code-preset-bulls"),
    ];
    PRESETS.iter().map(|(value, _)| *value).zip(labels).collect()
}

fn help_name(reader: &Reader, help: Help) -> String {
    let name = match help {
        Help::None => t!(reader, "code-help-none"),
        Help::Guard => t!(reader, "code-help-guard"),
        Help::Count => t!(reader, "code-help-count"),
        Help::Advice => t!(reader, "code-help-advice"),
    };
    format!("{} {name}", help.level())
}

pub fn setup_fields(reader: &Reader, setup: Setup) -> Vec<RuleField> {
    vec![
        RuleField::number("pegs", t!(reader, "code-rule-pegs"), setup.pegs(), Setup::PEGS),
        RuleField::number(
            "colours",
            t!(reader, "code-rule-colours"),
            setup.colours(),
            Setup::COLOURS,
        ),
        RuleField::switch(reader, "repeats", t!(reader, "code-rule-repeats"), setup.repeats()),
    ]
}

pub fn fields(reader: &Reader, rules: &HouseRules, policy: Policy) -> Vec<RuleField> {
    let mut fields = setup_fields(reader, rules.setup);
    fields.push(RuleField::number(
        "guesses",
        t!(reader, "code-rule-guesses"),
        rules.guesses,
        HouseRules::GUESSES,
    ));
    if policy.seating == Seating::OwnDevices {
        fields.push(RuleField::choice(
            "pace",
            t!(reader, "code-rule-pace"),
            rules.pace,
            PACE,
            |pace| match pace {
                Pace::Turns => t!(reader, "code-pace-turns"),
                Pace::Together => t!(reader, "code-pace-together"),
            },
        ));
    }
    let help = |name: &str, label, help| {
        RuleField::choice(name, label, help, HELP, |help| help_name(reader, help))
    };
    if policy.is_lone() {
        fields.push(help("help", t!(reader, "code-rule-help"), rules.help_for(Seat::FIRST)));
        return fields;
    }
    fields.push(RuleField::switch(
        reader,
        "autopilot",
        t!(reader, "code-rule-autopilot"),
        rules.autopilot,
    ));

    // The level that most seats have is shown as the table's, and the rest as exceptions. A tie
    // goes to the last seats, which are the likeliest to be empty and so never set apart.
    let seats_with =
        |level: &&Help| Reverse(rules.help.iter().filter(|help| help == level).count());
    let common = rules.help.iter().rev().min_by_key(seats_with).copied().unwrap_or(Help::Guard);
    fields.push(help("help", t!(reader, "code-rule-help"), common));
    for seat in Seat::ALL {
        let label = t!(reader, "code-rule-help-seat", seat = seat.number());
        let mut field = help(&format!("help_{}", seat.number()), label, rules.help_for(seat));
        field
            .options
            .insert(0, (String::new(), t!(reader, "code-help-as-all", level = common.level())));
        if rules.help_for(seat) == common {
            field.value.clear();
        }
        fields.push(RuleField { seat: Some(seat), ..field });
    }
    fields
}

pub fn read_setup(reader: &Reader, setup: Setup, fields: &Fields) -> Result<Setup, String> {
    let form = RuleReader { reader, fields };
    if let Some(preset) = form.choice("preset", &t!(reader, "code-rule-preset"), PRESETS)? {
        return Ok(preset);
    }
    let pegs = form
        .number("pegs", &t!(reader, "code-rule-pegs"), Setup::PEGS)?
        .unwrap_or(setup.pegs() as u8);
    let colours = form
        .number("colours", &t!(reader, "code-rule-colours"), Setup::COLOURS)?
        .unwrap_or(setup.colours() as u8);
    let repeats = form
        .choice("repeats", &t!(reader, "code-rule-repeats"), SWITCH)?
        .unwrap_or(setup.repeats());
    // Each number is in its range by now, so only the two together can be at fault.
    Setup::new(pegs, colours, repeats).map_err(|_: BadSetup| {
        t!(reader, "code-bad-too-few-colours", pegs = pegs, colours = colours)
    })
}

pub fn read(reader: &Reader, rules: &HouseRules, fields: &Fields) -> Result<HouseRules, String> {
    let form = RuleReader { reader, fields };
    let mut help = form
        .choice("help", &t!(reader, "code-rule-help"), HELP)?
        .map_or(rules.help, |all| [all; Seat::COUNT]);
    for seat in Seat::ALL {
        let label = t!(reader, "code-rule-help-seat", seat = seat.number());
        if let Some(own) = form.choice(&format!("help_{}", seat.number()), &label, HELP)? {
            help[seat.index()] = own;
        }
    }
    Ok(HouseRules {
        setup: read_setup(reader, rules.setup, fields)?,
        guesses: form
            .number("guesses", &t!(reader, "code-rule-guesses"), HouseRules::GUESSES)?
            .unwrap_or(rules.guesses),
        pace: form.choice("pace", &t!(reader, "code-rule-pace"), PACE)?.unwrap_or(rules.pace),
        autopilot: form
            .choice("autopilot", &t!(reader, "code-rule-autopilot"), SWITCH)?
            .unwrap_or(rules.autopilot),
        help,
    })
}

/// `4 pegs, 6 colours, 10 guesses`.
pub fn describe(reader: &Reader, rules: &HouseRules) -> String {
    let (pegs, colours, guesses) = (rules.setup.pegs(), rules.setup.colours(), rules.guesses);
    match rules.setup.repeats() {
        true => t!(reader, "code-setup", pegs = pegs, colours = colours, guesses = guesses),
        false => {
            t!(reader, "code-setup-no-repeats", pegs = pegs, colours = colours, guesses = guesses)
        }
    }
}
