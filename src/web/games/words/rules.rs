//! The house rules of Words as form fields, and back.

use super::{position_input, wording};
use crate::games::Level;
use crate::games::words::{Challenge, CustomStart, HouseRules, TileSet, UnknownWord, Words};
use crate::table::Policy;
use crate::web::http::PageContext;
use crate::web::ui::field_reader::Choices;
use crate::web::ui::rule_form::{GameRules, RuleForm};
use crate::wording::t;

const UNKNOWN_WORD: &Choices<UnknownWord> =
    &[("retry", UnknownWord::Retry), ("lose_turn", UnknownWord::LoseTurn)];

const CHALLENGE: &Choices<Option<Challenge>> = &[
    ("off", None),
    ("single", Some(Challenge::Single)),
    ("five", Some(Challenge::Five)),
    ("five_per_word", Some(Challenge::FivePerWord)),
    ("ten", Some(Challenge::Ten)),
    ("lose_ten", Some(Challenge::LoseTen)),
    ("double", Some(Challenge::Double)),
];

/// What becomes of an unknown word. Under a challenge rule, that is up to the next player.
const CHECK: &Choices<(UnknownWord, Option<Challenge>)> = &[
    ("retry", (UnknownWord::Retry, None)),
    ("lose_turn", (UnknownWord::LoseTurn, None)),
    ("single", (UnknownWord::Retry, Some(Challenge::Single))),
    ("five", (UnknownWord::Retry, Some(Challenge::Five))),
    ("five_per_word", (UnknownWord::Retry, Some(Challenge::FivePerWord))),
    ("ten", (UnknownWord::Retry, Some(Challenge::Ten))),
    ("lose_ten", (UnknownWord::Retry, Some(Challenge::LoseTen))),
    ("double", (UnknownWord::Retry, Some(Challenge::Double))),
];

impl GameRules for Words {
    const VARIANT_FIELDS: &'static [&'static str] = &["tiles"];

    fn visit_rules(
        form: &mut RuleForm,
        rules: &mut HouseRules,
        policy: Policy,
    ) -> Result<(), String> {
        let ctx = form.ctx;
        form.level::<Self>(&mut rules.level, policy)?;
        put_tiles(form, &mut rules.tiles)?;
        put_position(form, rules, policy)?;
        put_check(form, rules)?;
        form.clock(&mut rules.clock, policy)?;
        form.switch("overtime", t!(ctx, "words-rule-overtime"), &mut rules.overtime)?.is_folded =
            true;
        form.fold = Some(t!(ctx, "words-tournament-options"));
        let label = t!(ctx, "words-preset-tournament");
        if form.preset(&t!(ctx, "code-rule-preset"), &[("tournament", ())], [label])?.is_some() {
            *rules = rules.for_tournament();
        }
        Ok(())
    }

    fn first_rules(ctx: &PageContext) -> HouseRules {
        let own = TileSet::named(ctx.language.tag());
        let tiles = own.filter(|&set| ctx.library.word_lists.has(set)).unwrap_or_default();
        HouseRules { tiles, ..HouseRules::default() }
    }

    fn first_solo_rules(ctx: &PageContext) -> HouseRules {
        HouseRules { level: Level::Low, ..Self::first_rules(ctx) }
    }
}

/// A position to start from brings its own tiles, and lasts until others are chosen.
fn put_position(form: &RuleForm, rules: &mut HouseRules, policy: Policy) -> Result<(), String> {
    let ctx = form.ctx;
    if let Some(line) = form.text("from") {
        let position = position_input::read(ctx, line)?;
        rules.tiles = position.board.set();
        let start = CustomStart::new(position).filter(|_| policy.is_lone());
        rules.from = Some(start.ok_or_else(|| t!(ctx, "words-from-unfit"))?);
    }
    rules.from.take_if(|start| start.position().board.set() != rules.tiles);
    Ok(())
}

/// One choice for two rules. A script can also set each by itself.
fn put_check(form: &mut RuleForm, rules: &mut HouseRules) -> Result<(), String> {
    let ctx = form.ctx;
    let label = || t!(ctx, "words-rule-unknown");
    let word = |check| match check {
        (UnknownWord::Retry, None) => t!(ctx, "words-unknown-retry"),
        (UnknownWord::LoseTurn, None) => t!(ctx, "words-unknown-lose-turn"),
        (_, Some(Challenge::Single)) => t!(ctx, "words-challenge-single"),
        (_, Some(Challenge::Double)) => t!(ctx, "words-challenge-double"),
        (_, Some(rule @ Challenge::FivePerWord)) => {
            t!(ctx, "words-challenge-per-word", points = rule.bonus(1))
        }
        (_, Some(rule @ Challenge::LoseTen)) => {
            t!(ctx, "words-challenge-own-points", points = rule.penalty())
        }
        (_, Some(rule)) => t!(ctx, "words-challenge-points", points = rule.bonus(1)),
    };
    let unknown_word = rules.challenge.map_or(rules.unknown_word, |_| UnknownWord::Retry);
    let mut check = (unknown_word, rules.challenge);
    form.choice("check", label(), &mut check, CHECK, word)?;
    if check != (unknown_word, rules.challenge) {
        (rules.unknown_word, rules.challenge) = check;
    }
    form.unlisted("unknown_word", &label(), &mut rules.unknown_word, UNKNOWN_WORD)?;
    form.unlisted("challenge", &label(), &mut rules.challenge, CHALLENGE)
}

/// Only tile sets with a word list are offered. A request for another is told how to get its list.
pub fn put_tiles(form: &mut RuleForm, tiles: &mut TileSet) -> Result<(), String> {
    let ctx = form.ctx;
    let lists = &form.ctx.library.word_lists;
    let mut sets = TileSet::ALL.map(|set| (set.key(), set)).to_vec();
    sets.retain(|&(_, set)| form.is_being_read() || lists.has(set) || set == *tiles);
    form.choice("tiles", t!(ctx, "words-rule-tiles"), tiles, &sets, |set| {
        wording::tile_set(ctx, set)
    })?;
    if form.is_being_read() && !lists.has(*tiles) {
        return Err(wording::no_list(ctx, *tiles));
    }
    Ok(())
}
