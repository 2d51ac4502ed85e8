//! The house rules of Words as form fields, and back.

use super::wording;
use crate::games::words::{HouseRules, TileSet, UnknownWord, Words};
use crate::table::Policy;
use crate::web::http::{Fields, Reader};
use crate::web::ui::rule_fields::{Choices, RuleField, RuleReader};
use crate::wording::t;

const UNKNOWN_WORD: &Choices<UnknownWord> =
    &[("retry", UnknownWord::Retry), ("lose_turn", UnknownWord::LoseTurn)];

fn tile_sets() -> [(&'static str, TileSet); TileSet::ALL.len()] {
    TileSet::ALL.map(|set| (set.key(), set))
}

pub fn fields(reader: &Reader, rules: &HouseRules, policy: Policy) -> Vec<RuleField> {
    let mut sets = tile_sets().to_vec();
    sets.retain(|&(_, set)| reader.library.word_lists.has(set) || set == rules.tiles);
    let unknown_word = |rule| match rule {
        UnknownWord::Retry => t!(reader, "words-unknown-retry"),
        UnknownWord::LoseTurn => t!(reader, "words-unknown-lose-turn"),
    };
    let mut fields = vec![
        RuleField::choice("tiles", t!(reader, "words-rule-tiles"), rules.tiles, &sets, |set| {
            wording::tile_set(reader, set)
        }),
        RuleField::choice(
            "unknown_word",
            t!(reader, "words-rule-unknown"),
            rules.unknown_word,
            UNKNOWN_WORD,
            unknown_word,
        ),
        RuleField::clock(reader, rules.clock),
    ];
    if policy.is_lone() {
        fields.insert(0, RuleField::level::<Words>(reader, rules.level));
    }
    fields
}

pub fn read(reader: &Reader, rules: &HouseRules, fields: &Fields) -> Result<HouseRules, String> {
    let read = RuleReader { reader, fields };
    let tiles =
        read.choice("tiles", &t!(reader, "words-rule-tiles"), &tile_sets())?.unwrap_or(rules.tiles);
    if !reader.library.word_lists.has(tiles) {
        return Err(wording::no_list(reader, tiles));
    }
    let unknown_word =
        read.choice("unknown_word", &t!(reader, "words-rule-unknown"), UNKNOWN_WORD)?;
    Ok(HouseRules {
        tiles,
        unknown_word: unknown_word.unwrap_or(rules.unknown_word),
        clock: read.clock(rules.clock)?,
        level: read.level(rules.level)?,
    })
}
