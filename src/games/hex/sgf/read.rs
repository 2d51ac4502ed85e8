//! Reads the games of a file, and what each says of its rules, players and result.

use std::borrow::Cow;

use super::branches::{self, Dialect};
use super::property::{Property, colour};
use super::syntax::{self, Branch};
use super::{File, FormatError, MAX_BYTES, ReadError, other_game, quoted, rules_name};
use crate::games::hex::{Ending, Size, Start, Variant};
use crate::games::{Forfeit, text};

/// The line on which a game starts, and the game or its error.
type ParsedGame = (usize, Result<File, ReadError>);

/// Reads each game of a file, with the line on which it starts. Bad syntax fails the whole file.
pub fn read_all(bytes: &[u8]) -> Result<Vec<ParsedGame>, ReadError> {
    read_text(&decode(bytes)?)
}

/// The text of a file that is not too large.
pub(in crate::games::hex) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    match bytes.len() {
        ..=MAX_BYTES => Ok(text::decode(bytes)),
        _ => Err(ReadError { line: 1, cause: FormatError::TooLarge }),
    }
}

pub(in crate::games::hex) fn read_text(text: &str) -> Result<Vec<ParsedGame>, ReadError> {
    Ok(syntax::games(text)?.into_iter().map(|(line, branches)| (line, game(&branches))).collect())
}

fn game(branches: &[Branch]) -> Result<File, ReadError> {
    let properties = &branches[0].properties;
    let find = |name: &str| properties.iter().find(|property| property.name == name);
    let text = |name| find(name).map_or("", |property| &property.value);
    other_game::check(properties)?;
    let first_stone = properties.iter().find(|property| property.is_on_the_board());
    let shows_swap = || branches.iter().flat_map(|it| &it.properties).any(Property::is_swap);
    let swap = find("SW").map(swap_rule).transpose()?.unwrap_or_else(shows_swap);
    let dialect = Dialect {
        // Little Golem names no game, and writes its first player's moves as White's.
        is_reversed: find("GM").is_none() && first_stone.is_some_and(|first| first.name == "W"),
        swaps_sides: is_old_hexgui(text("AP")),
    };
    let start = Start::new(size(find("SZ"))?, variant(text("RU")), swap);
    let mut file = branches::read(branches, start, dialect)?;
    let swapped_sides = file.swapped_sides();
    file.names = [text("PB"), text("PW")].map(str::to_owned);
    if swapped_sides {
        file.names.reverse();
    }
    let stated = result(text("RE"), file.transcript.plies().len(), swapped_sides);
    file.transcript = file.transcript.or_ending(stated);
    file.date = text("DT").get(..10).and_then(|date| date.parse().ok());
    file.is_abridged |= find("LO").is_some();
    Ok(file)
}

/// HexGui up to 0.9 wrote `swap-pieces` for a swap of sides.
fn is_old_hexgui(program: &str) -> bool {
    let minor = program.strip_prefix("HexGui:0.");
    minor.is_some_and(|minor| minor.chars().take_while(char::is_ascii_digit).count() == 1)
}

fn size(property: Option<&Property>) -> Result<Size, ReadError> {
    let Some(property) = property else { return Ok(Size::STANDARD) };
    let text = property.value.as_str();
    let (columns, rows) = text.split_once(':').unwrap_or((text, text));
    let size = columns.parse().ok().filter(|&size| rows.parse() == Ok(size));
    size.ok_or_else(|| property.error(FormatError::InvalidSize(quoted(text))))
}

fn swap_rule(property: &Property) -> Result<bool, ReadError> {
    match property.value.to_ascii_lowercase().as_str() {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => Err(property.error(FormatError::InvalidSwapRule(quoted(&property.value)))),
    }
}

fn variant(rules: &str) -> Variant {
    let is_named = |&variant: &Variant| rules_name(variant).eq_ignore_ascii_case(rules);
    Variant::ALL.into_iter().find(is_named).unwrap_or(Variant::Open)
}

/// The ending that `RE` states, such as `W`, `B+Resign` or `Void`. Its letter is that of `PB` or
/// `PW`, as benzene's tournaments write it, and so names the other colour after a swap of sides.
fn result(text: &str, plies: usize, swapped_sides: bool) -> Option<Ending> {
    if text.eq_ignore_ascii_case("void") {
        return Some(if plies < 2 { Ending::Cancelled } else { Ending::CalledOff });
    }
    let (winner, how) = text.split_once('+').unwrap_or((text, ""));
    let winner = colour(winner).map(|named| if swapped_sides { named.other() } else { named })?;
    let why = match how.chars().next().map(|initial| initial.to_ascii_uppercase()) {
        Some('R') => Forfeit::Resigned,
        Some('T') => Forfeit::TimedOut,
        Some('F') => Forfeit::Removed,
        _ => return Some(Ending::Declared { winner }),
    };
    Some(Ending::Forfeited { winner, why })
}
