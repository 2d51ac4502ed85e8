//! Hex's house rules as form fields, and back.

use super::wording;
use crate::games::hex::{Hex, HouseRules, Size, Variant};
use crate::games::{FirstTurn, Level, TimeControl};
use crate::language::t;
use crate::table::Mode;
use crate::web::fields::Fields;
use crate::web::games::GameUi;
use crate::web::reader::Reader;
use crate::web::rule_fields::{Choices, RuleField, RuleReader, SWITCH};

const FIRST: &Choices<FirstTurn> =
    &[("random", FirstTurn::Random), ("host", FirstTurn::Host), ("guest", FirstTurn::Guest)];
const LEVELS: &Choices<Level> = &[("1", Level::Low), ("2", Level::Middle), ("3", Level::Top)];
/// What the form offers. Any other clock can be posted.
const CLOCKS: [&str; 7] = ["3m+2s", "5m+3s", "10m+5s", "30m+15s", "1d", "3d", "7d"];
const NO_CLOCK: &str = "off";

fn variants() -> [(&'static str, Variant); 4] {
    Variant::ALL.map(|variant| (variant.key(), variant))
}

pub fn fields(reader: &Reader, rules: &HouseRules, mode: Mode) -> Vec<RuleField> {
    let variant = |variant| wording::variant(reader, variant);
    let level = |level: Level| format!("{} · {}", level.number(), Hex::robot_name(reader, level));
    let first = |first| first_turn(reader, first, mode);
    let mut fields = vec![
        RuleField::choice(
            "variant",
            t!(reader, "hex-rule-variant"),
            rules.variant,
            &variants(),
            variant,
        ),
        size(reader, rules.size),
        RuleField::switch(reader, "swap", t!(reader, "hex-rule-swap"), rules.swap),
        RuleField::choice("first", t!(reader, "hex-rule-first"), rules.first, FIRST, first),
        clock(reader, rules.clock),
    ];
    if mode == Mode::Solo {
        fields.insert(
            2,
            RuleField::choice("level", t!(reader, "hex-rule-level"), rules.level, LEVELS, level),
        );
    }
    fields
}

fn size(reader: &Reader, size: Size) -> RuleField {
    let mut field = RuleField::number("size", t!(reader, "hex-rule-size"), size.get(), Size::RANGE);
    for (side, (_, label)) in Size::RANGE.zip(&mut field.options) {
        *label = format!("{side}×{side}");
        if side < Size::DEFAULT.get() {
            *label = t!(reader, "hex-size-learners", size = label.as_str());
        }
    }
    field
}

fn first_turn(reader: &Reader, first: FirstTurn, mode: Mode) -> String {
    match (first, mode) {
        (FirstTurn::Random, _) => t!(reader, "hex-first-random"),
        (FirstTurn::Host, Mode::Solo) => t!(reader, "hex-first-you"),
        (FirstTurn::Guest, Mode::Solo) => t!(reader, "hex-first-computer"),
        (FirstTurn::Host, Mode::HotSeat) => t!(reader, "player-number", number = 1),
        (FirstTurn::Guest, Mode::HotSeat) => t!(reader, "player-number", number = 2),
        (FirstTurn::Host, Mode::Online) => t!(reader, "hex-first-host"),
        (FirstTurn::Guest, Mode::Online) => t!(reader, "hex-first-guest"),
    }
}

fn clock(reader: &Reader, chosen: Option<TimeControl>) -> RuleField {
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
            t!(reader, "hex-clock-increment", minutes = minutes, seconds = seconds)
        }
        Some(TimeControl::PerMove { days }) => t!(reader, "hex-clock-days", days = days),
    };
    let options = clocks.into_iter().map(|clock| (value(clock), label(clock))).collect();
    RuleField {
        name: "clock".into(),
        label: t!(reader, "hex-rule-clock"),
        value: value(chosen),
        options,
        seat: None,
    }
}

pub fn read(reader: &Reader, rules: &HouseRules, fields: &Fields) -> Result<HouseRules, String> {
    let read = RuleReader { reader, fields };
    let size = read.number("size", &t!(reader, "hex-rule-size"), Size::RANGE)?;
    Ok(HouseRules {
        size: size.and_then(|side| side.try_into().ok()).unwrap_or(rules.size),
        variant: read
            .choice("variant", &t!(reader, "hex-rule-variant"), &variants())?
            .unwrap_or(rules.variant),
        swap: read.choice("swap", &t!(reader, "hex-rule-swap"), SWITCH)?.unwrap_or(rules.swap),
        first: read.choice("first", &t!(reader, "hex-rule-first"), FIRST)?.unwrap_or(rules.first),
        clock: fields.filled("clock").map_or(Ok(rules.clock), |typed| read_clock(reader, typed))?,
        level: read.choice("level", &t!(reader, "hex-rule-level"), LEVELS)?.unwrap_or(rules.level),
    })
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
            "hex-bad-clock",
            typed = typed,
            minutes = minutes,
            seconds = seconds,
            days = days
        )
    })
}
