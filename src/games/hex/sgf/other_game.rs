//! Tells a file of another game from one of Hex, before its moves are taken for cells.

use super::property::Property;
use super::{FormatError, ReadError, quoted};

/// Little Golem writes no `GM`, but starts an event's name with its game, as in `twixt.ch.1`.
const LITTLE_GOLEM_GAMES: &str = "amazons breakthrough chess connect6 dots draughts dvonn einstein \
    fir gomoku havannah loa lyngk reversi shogi slither twixt tzaar";
const GO_EVENTS: [&str; 4] = ["go", "go9", "go13", "go19"];
const GO_RULES: [&str; 6] = ["aga", "chinese", "goe", "japanese", "korean", "nz"];

/// Fails if `properties` are those of another game.
pub fn check(properties: &[Property]) -> Result<(), ReadError> {
    let find = |name: &str| properties.iter().find(|property| property.name == name);
    match find("GM") {
        Some(game) if game.value == "11" => return Ok(()),
        Some(game) => return Err(game.error(FormatError::OtherGame(quoted(&game.value)))),
        None => {}
    }
    if let Some(event) = find("EV")
        && let Some((game, _)) = event.value.split_once('.')
    {
        if GO_EVENTS.contains(&game) {
            return Err(event.error(FormatError::Go));
        } else if LITTLE_GOLEM_GAMES.split(' ').any(|known| known == game) {
            return Err(event.error(FormatError::OtherEvent(game.into())));
        }
    }
    sign_of_go(properties).map_or(Ok(()), |sign| Err(sign.error(FormatError::Go)))
}

/// What gives away a game of Go, which SGF assumes where no game is named: komi, a handicap, its
/// rules, or a first stone for Black that is written in two letters.
fn sign_of_go(properties: &[Property]) -> Option<&Property> {
    let tells_of_hex = |property: &Property| {
        let value = property.value.to_ascii_lowercase();
        !matches!(&property.name[..], "PB" | "PW" | "C")
            && (value.contains("hex") || value.starts_with("swap"))
    };
    let is_from_little_golem =
        properties.iter().any(|it| it.name == "SO" && it.value.contains("littlegolem"));
    let first_stone = properties.iter().find(|property| property.is_on_the_board());
    let in_letters = first_stone
        .filter(|first| first.name != "W" && first.in_letters().is_some() && !is_from_little_golem);
    let setting = properties.iter().find(|property| match &property.name[..] {
        "RU" => GO_RULES.iter().any(|rules| rules.eq_ignore_ascii_case(&property.value)),
        name => name == "KM" || name == "HA",
    });
    setting.or(in_letters).filter(|_| !properties.iter().any(tells_of_hex))
}
