//! Hex's house rules as form fields, and back.

use super::wording;
use crate::games::FirstTurn;
use crate::games::hex::{Hex, HouseRules, Size, Variant};
use crate::table::{Policy, Seating};
use crate::web::http::{Fields, Reader};
use crate::web::ui::rule_fields::{Choices, RuleField, RuleReader, SWITCH};
use crate::wording::t;

const FIRST: &Choices<FirstTurn> =
    &[("random", FirstTurn::Random), ("host", FirstTurn::Host), ("guest", FirstTurn::Guest)];

fn variants() -> [(&'static str, Variant); 4] {
    Variant::ALL.map(|variant| (variant.key(), variant))
}

pub fn fields(reader: &Reader, rules: &HouseRules, policy: Policy) -> Vec<RuleField> {
    let variant = |variant| wording::variant(reader, variant);
    let first = |first| first_turn(reader, first, policy);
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
        RuleField::clock(reader, rules.clock),
    ];
    if policy.is_lone() {
        fields.insert(2, RuleField::level::<Hex>(reader, rules.level));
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

fn first_turn(reader: &Reader, first: FirstTurn, policy: Policy) -> String {
    match (first, policy.seating) {
        (FirstTurn::Random, _) => t!(reader, "hex-first-random"),
        (FirstTurn::Host, Seating::Lone) => t!(reader, "hex-first-you"),
        (FirstTurn::Guest, Seating::Lone) => t!(reader, "hex-first-computer"),
        (FirstTurn::Host, Seating::SharedDevice) => t!(reader, "player-number", number = 1),
        (FirstTurn::Guest, Seating::SharedDevice) => t!(reader, "player-number", number = 2),
        (FirstTurn::Host, Seating::OwnDevices) => t!(reader, "hex-first-host"),
        (FirstTurn::Guest, Seating::OwnDevices) => t!(reader, "hex-first-guest"),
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
        clock: read.clock(rules.clock)?,
        level: read.level(rules.level)?,
    })
}
