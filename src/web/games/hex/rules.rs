//! Hex's house rules as form fields, and back.

use super::wording;
use crate::games::hex::line::Line;
use crate::games::hex::{CustomStart, Hex, HouseRules, Size, Variant};
use crate::games::{FirstTurn, Level};
use crate::table::{Policy, Seating};
use crate::web::http::PageContext;
use crate::web::ui::field_reader::Choices;
use crate::web::ui::rule_form::{GameRules, RuleForm};
use crate::wording::t;

const FIRST: &Choices<FirstTurn> =
    &[("random", FirstTurn::Random), ("host", FirstTurn::Host), ("guest", FirstTurn::Guest)];

impl GameRules for Hex {
    const VARIANT_FIELDS: &'static [&'static str] = &["variant", "size"];

    fn visit_rules(
        form: &mut RuleForm,
        rules: &mut HouseRules,
        policy: Policy,
    ) -> Result<(), String> {
        let ctx = form.ctx;
        let variants = Variant::ALL.map(|variant| (variant.key(), variant));
        let variant = |variant| wording::variant(ctx, variant);
        form.choice(
            "variant",
            t!(ctx, "hex-rule-variant"),
            &mut rules.variant,
            &variants,
            variant,
        )?;
        put_size(form, &mut rules.size)?;
        put_position(form, rules, policy)?;
        form.level::<Self>(&mut rules.level, policy)?;
        form.switch("swap", t!(ctx, "hex-rule-swap"), &mut rules.swap)?;
        let first = |first| first_turn(ctx, first, policy);
        form.choice("first", t!(ctx, "hex-rule-first"), &mut rules.first, FIRST, first)?.matters =
            !policy.is_paired();
        form.clock(&mut rules.clock, policy).map(drop)
    }

    fn first_solo_rules(_: &PageContext) -> HouseRules {
        HouseRules {
            level: Level::Low,
            swap: false,
            first: FirstTurn::Host,
            ..HouseRules::default()
        }
    }
}

/// A position to start from brings its own size, and lasts until the board or the variant no longer
/// fits it.
fn put_position(form: &RuleForm, rules: &mut HouseRules, policy: Policy) -> Result<(), String> {
    let ctx = form.ctx;
    if let Some(text) = form.text("from") {
        let line =
            Line::read(text, rules.variant).map_err(|error| wording::bad_line(ctx, error))?;
        let position = line.position();
        if !policy.is_lone() || rules.variant.is_dark() || position.winner().is_some() {
            return Err(t!(ctx, "hex-from-unfit"));
        }
        rules.size = position.board().size();
        rules.from = Some(CustomStart::of(&position));
    }
    rules.from = rules.from.take().filter(|from| from.fits(rules));
    Ok(())
}

fn put_size(form: &mut RuleForm, size: &mut Size) -> Result<(), String> {
    let ctx = form.ctx;
    let mut side = size.get();
    let field = form.number("size", t!(ctx, "hex-rule-size"), &mut side, Size::RANGE)?;
    *size = side.try_into().unwrap_or(*size);
    for (side, (_, label)) in Size::RANGE.zip(&mut field.options) {
        *label = format!("{side}×{side}");
        if side < Size::DEFAULT.get() {
            *label = t!(ctx, "hex-size-learners", size = label.as_str());
        }
    }
    Ok(())
}

fn first_turn(ctx: &PageContext, first: FirstTurn, policy: Policy) -> String {
    match (first, policy.seating) {
        (FirstTurn::Random, _) => t!(ctx, "hex-first-random"),
        (FirstTurn::Host, Seating::Lone) => t!(ctx, "hex-first-you"),
        (FirstTurn::Guest, Seating::Lone) => t!(ctx, "hex-first-computer"),
        (FirstTurn::Host, Seating::SharedDevice) => t!(ctx, "player-number", number = 1),
        (FirstTurn::Guest, Seating::SharedDevice) => t!(ctx, "player-number", number = 2),
        (FirstTurn::Host, Seating::OwnDevices) => t!(ctx, "hex-first-host"),
        (FirstTurn::Guest, Seating::OwnDevices) => t!(ctx, "hex-first-guest"),
    }
}
