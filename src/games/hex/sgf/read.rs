//! Builds a game from a file's properties, and checks every move against the rules.

use std::borrow::Cow;

use super::notes::{Notes, Quota, Variation};
use super::syntax::{self, Branch, Property};
use super::{File, FormatError, MAX_BYTES, ReadError, other_game, quoted, rules_name};
use crate::games::hex::{
    Cell, Colour, Ending, Move, MoveError, Ply, Position, Size, Start, Transcript, Variant,
};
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
    let start = Start::new(size(find("SZ"))?, variant(text("RU")), swap);
    let mut reader = SgfReader {
        position: Position::new(start),
        may_swap: start.swap,
        // Little Golem names no game, and writes its first player's moves as White's.
        is_reversed: find("GM").is_none() && first_stone.is_some_and(|first| first.name == "W"),
        swaps_sides: is_old_hexgui(text("AP")),
        swapped_sides: false,
        ending: None,
    };
    let mut quota = Quota::FULL;
    let notes = reader.follow(branches, 0, &mut quota)?;
    let SgfReader { position, swapped_sides, ending, .. } = reader;
    let mut names = [text("PB"), text("PW")].map(str::to_owned);
    if swapped_sides {
        names.reverse();
    }
    let stated = result(text("RE"), position.plies().len(), swapped_sides);
    let date = text("DT").get(..10).and_then(|date| date.parse().ok());
    let transcript = Transcript::new(&position, ending.or(stated));
    let is_abridged = quota.is_abridged || find("LO").is_some();
    Ok(File { transcript, names, date, notes, is_abridged })
}

/// HexGui up to 0.9 wrote `swap-pieces` for a swap of sides.
fn is_old_hexgui(program: &str) -> bool {
    let minor = program.strip_prefix("HexGui:0.");
    minor.is_some_and(|minor| minor.chars().take_while(char::is_ascii_digit).count() == 1)
}

impl Property {
    pub(super) fn error(&self, cause: FormatError) -> ReadError {
        ReadError { line: self.line, cause }
    }

    /// The colour that moves, if this property is a move.
    fn mover(&self) -> Option<Colour> {
        match self.name.as_str() {
            "B" | "HB" => Some(Colour::Red),
            "W" | "HW" => Some(Colour::Blue),
            _ => None,
        }
    }

    fn is_swap(&self) -> bool {
        self.mover().is_some() && self.value.to_ascii_lowercase().starts_with("swap")
    }

    /// The stone that this sets up, or `Some(None)` if it clears a cell.
    fn setting(&self) -> Option<Option<Colour>> {
        match self.name.as_str() {
            "AB" => Some(Some(Colour::Red)),
            "AW" => Some(Some(Colour::Blue)),
            "AE" => Some(None),
            _ => None,
        }
    }

    pub(super) fn is_on_the_board(&self) -> bool {
        self.mover().is_some() || self.setting().is_some()
    }

    pub(super) fn in_letters(&self) -> Option<Cell> {
        let [column @ b'a'..=b'z', row @ b'a'..=b'z'] = *self.value.as_bytes() else { return None };
        Some(Cell { column: column - b'a', row: row - b'a' })
    }

    /// The value as `a13`, or as Little Golem's `am`.
    fn cell(&self) -> Result<Cell, FormatError> {
        self.in_letters()
            .or(self.value.parse().ok())
            .ok_or_else(|| FormatError::InvalidCell(quoted(&self.value)))
    }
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

fn colour(text: &str) -> Option<Colour> {
    match text.to_ascii_lowercase().as_str() {
        "b" | "black" => Some(Colour::Red),
        "w" | "white" => Some(Colour::Blue),
        _ => None,
    }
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

#[derive(Clone)]
struct SgfReader {
    position: Position,
    /// Whether the file's rules leave room for a swap.
    may_swap: bool,
    is_reversed: bool,
    /// Whether the file's `swap-pieces` means a swap of sides.
    swaps_sides: bool,
    /// Whether the players have changed colours, even before a set-up that started the game anew.
    swapped_sides: bool,
    ending: Option<Ending>,
}

impl SgfReader {
    /// Plays the branch at `index` to its end, and returns its notes.
    fn follow(
        &mut self,
        branches: &[Branch],
        index: usize,
        quota: &mut Quota,
    ) -> Result<Notes, ReadError> {
        let Branch { properties, forks } = &branches[index];
        let mut forks = forks.clone();
        forks.sort_unstable();
        let mut forks = forks.into_iter().peekable();
        let mut notes = Notes::default();
        for (done, property) in properties.iter().enumerate() {
            while let Some((_, branch)) = forks.next_if(|&(fork, _)| fork == done) {
                notes.variations.extend(self.variation(branches, branch, quota));
            }
            self.take(property, &properties[done + 1..]).map_err(|cause| property.error(cause))?;
            if property.setting().is_some() {
                notes.restart();
            } else if property.name == "C" && quota.admits_comment(&property.value) {
                notes.add_comment(self.position.plies().len(), &property.value);
            }
        }
        // A fork that is left has no move of this branch to stand beside.
        quota.is_abridged |= forks.next().is_some();
        quota.trim(&mut notes.variations, &Transcript::new(&self.position, None));
        notes.variations.sort_by_key(|variation| variation.fork);
        Ok(notes)
    }

    /// The branch at `index`, played from here. A fault in it does not cost the game.
    fn variation(&self, branches: &[Branch], index: usize, quota: &mut Quota) -> Option<Variation> {
        let mut reader = quota.admits_variation().then(|| self.clone())?;
        let notes = reader.follow(branches, index, quota).ok();
        quota.is_abridged |= notes.is_none();
        let transcript = Transcript::new(&reader.position, None);
        Some(Variation { fork: self.position.plies().len(), transcript, notes: notes? })
    }

    fn take(&mut self, property: &Property, later: &[Property]) -> Result<(), FormatError> {
        if let Some(stone) = property.setting() {
            return self.set_up(property.cell()?, stone);
        } else if property.name == "PL" {
            let mover = colour(&property.value)
                .ok_or_else(|| FormatError::InvalidPlayer(quoted(&property.value)))?;
            return Ok(self.give_turn_to(mover)?);
        }
        let Some(written) = property.mover() else { return Ok(()) };
        let mover = if self.is_reversed { written.other() } else { written };
        let forfeit = |why| Some(Ending::Forfeited { winner: mover.other(), why });
        let value = property.value.to_ascii_lowercase();
        match value.as_str() {
            _ if self.ending.is_some() => return Err(MoveError::Over.into()),
            "resign" => self.ending = forfeit(Forfeit::Resigned),
            "forfeit" => self.ending = forfeit(Forfeit::Removed),
            "swap" | "swap-pieces" | "swap-sides" if mover != self.position.mover() => {
                return Err(MoveError::OutOfTurn.into());
            }
            "swap-sides" => self.swap(true)?,
            // benzene writes this for a swap of sides too. The same colour then moves again.
            "swap" | "swap-pieces" => {
                self.swap(
                    self.swaps_sides || later.iter().find_map(Property::mover) == Some(written),
                )?;
            }
            "" | "pass" => self.give_turn_to(mover).and_then(|()| self.position.pass())?,
            _ => {
                self.give_turn_to(mover)?;
                self.try_cell(property.cell()?, property.name.starts_with('H'))?;
            }
        }
        Ok(())
    }

    /// Either colour may begin. Later, if a colour moves twice in a row, the other has passed.
    fn give_turn_to(&mut self, mover: Colour) -> Result<(), MoveError> {
        if self.position.plies().is_empty() {
            self.position = Position::new(Start { mover, ..self.position.start() });
        }
        match self.position.give_turn_to(mover) {
            Err(MoveError::DarkPass) => Err(MoveError::OutOfTurn),
            given => given,
        }
    }

    /// Sets up or clears a cell. The game restarts from the resulting board, so earlier moves
    /// become part of the set-up.
    fn set_up(&mut self, cell: Cell, stone: Option<Colour>) -> Result<(), FormatError> {
        let variant = self.position.start().variant;
        let mut board = *self.position.board();
        if variant.is_dark() {
            return Err(FormatError::DarkSetup);
        } else if !board.size().holds(cell) {
            return Err(MoveError::OffBoard { cell, last: board.size().last_cell() }.into());
        }
        board.set(cell, stone);
        let swap = self.may_swap && board.count() == 0;
        self.position = Position::new(Start { variant, swap, board, mover: self.position.mover() });
        Ok(())
    }

    fn swap(&mut self, sides: bool) -> Result<(), MoveError> {
        let ply = self.position.resolve(Move::Swap)?;
        match (self.swapped_sides, sides) {
            (true, _) => return Err(MoveError::LateSwap),
            (false, true) => {
                self.position.swap_sides()?;
                self.swapped_sides = true;
            }
            (false, false) => self.position.apply(ply),
        }
        Ok(())
    }

    fn try_cell(&mut self, cell: Cell, is_hit: bool) -> Result<(), FormatError> {
        match (self.position.resolve(Move::Try(cell))?, is_hit) {
            (Ply::Stone(_), true) => return Err(FormatError::FalseHit(cell)),
            (Ply::Hit(_), false) => return Err(MoveError::Taken(cell).into()),
            (ply, _) => self.position.apply(ply),
        }
        Ok(())
    }
}
