//! From a file's properties to a game, with every move put before the referee.

use super::syntax::{Property, main_line};
use super::{BadFile, Cause, File, quoted, rules_name};
use crate::games::Forfeit;
use crate::games::hex::{
    Cell, Colour, Ending, Illegal, Move, Ply, Position, Size, Start, Transcript, Variant,
};

pub fn read(bytes: &[u8]) -> Result<File, BadFile> {
    let properties = main_line(bytes)?;
    let find = |name: &str| properties.iter().find(|property| property.name == name);
    let text = |name| find(name).map_or("", |property| &property.value);
    if let Some(game) = find("GM").filter(|game| game.value != "11") {
        return Err(game.fault(Cause::OtherGame(quoted(&game.value))));
    }
    let first_move = properties.iter().position(|property| property.mover().is_some());
    let (header, moves) = properties.split_at(first_move.unwrap_or(properties.len()));
    let mut start = set_up(header, size(find("SZ"))?, variant(text("RU")))?;
    let first_mover = moves.first().and_then(Property::mover);
    // Little Golem names no game, and writes its first player's moves as White's.
    let is_reversed =
        find("GM").is_none() && first_mover == Some(Colour::Blue) && start.board.count() == 0;
    if let Some(mover) = first_mover.filter(|_| !is_reversed) {
        start.mover = mover;
    }

    let mut reader =
        Reader { position: Position::new(start), is_reversed, swapped_sides: false, ending: None };
    for (index, property) in moves.iter().enumerate() {
        reader.take(property, &moves[index + 1..]).map_err(|cause| property.fault(cause))?;
    }
    let mut names = [text("PB"), text("PW")].map(str::to_owned);
    if reader.swapped_sides {
        names.reverse();
    }
    let transcript = Transcript::new(&reader.position, reader.ending.or(result(text("RE"))));
    Ok(File { transcript, names, swapped_sides: reader.swapped_sides })
}

impl Property {
    fn fault(&self, cause: Cause) -> BadFile {
        BadFile { line: self.line, cause }
    }

    /// Whose move this is, if it is one.
    fn mover(&self) -> Option<Colour> {
        match self.name.as_str() {
            "B" | "HB" => Some(Colour::Red),
            "W" | "HW" => Some(Colour::Blue),
            _ => None,
        }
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

    /// The value as `a13`, or as Little Golem's `am`.
    fn cell(&self) -> Result<Cell, Cause> {
        match *self.value.as_bytes() {
            [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
                Ok(Cell { column: column - b'a', row: row - b'a' })
            }
            _ => self.value.parse().map_err(|_| Cause::BadCell(quoted(&self.value))),
        }
    }
}

fn size(property: Option<&Property>) -> Result<Size, BadFile> {
    let Some(property) = property else { return Ok(Size::STANDARD) };
    let text = property.value.as_str();
    let (columns, rows) = text.split_once(':').unwrap_or((text, text));
    let size = columns.parse().ok().filter(|&size| rows.parse() == Ok(size));
    size.ok_or_else(|| property.fault(Cause::BadSize(quoted(text))))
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

fn set_up(header: &[Property], size: Size, variant: Variant) -> Result<Start, BadFile> {
    let mut start = Start::new(size, variant, true);
    for property in header {
        if property.name == "PL" {
            let unknown = || property.fault(Cause::BadPlayer(quoted(&property.value)));
            start.mover = colour(&property.value).ok_or_else(unknown)?;
        } else if let Some(stone) = property.setting() {
            let cell = property.cell().map_err(|cause| property.fault(cause))?;
            if variant.is_dark() {
                return Err(property.fault(Cause::LateSetup));
            }
            if !size.holds(cell) {
                return Err(
                    property.fault(Illegal::OffBoard { cell, last: size.last_cell() }.into())
                );
            }
            start.board.set(cell, stone);
            start.swap = false;
        }
    }
    Ok(start)
}

/// The ending that `RE` states, such as `W`, `B+Resign` or `Void`.
fn result(text: &str) -> Option<Ending> {
    if text.eq_ignore_ascii_case("void") {
        return Some(Ending::Cancelled);
    }
    let (winner, how) = text.split_once('+').unwrap_or((text, ""));
    let winner = colour(winner)?;
    let why = match how.chars().next().map(|initial| initial.to_ascii_uppercase()) {
        Some('R') => Forfeit::Resigned,
        Some('T') => Forfeit::TimedOut,
        Some('F') => Forfeit::Removed,
        _ => return Some(Ending::Declared { winner }),
    };
    Some(Ending::Forfeited { winner, why })
}

struct Reader {
    position: Position,
    is_reversed: bool,
    swapped_sides: bool,
    ending: Option<Ending>,
}

impl Reader {
    fn take(&mut self, property: &Property, later: &[Property]) -> Result<(), Cause> {
        if property.setting().is_some() {
            return Err(Cause::LateSetup);
        }
        let Some(written) = property.mover() else { return Ok(()) };
        let mover = if self.is_reversed { written.other() } else { written };
        let forfeit = |why| Some(Ending::Forfeited { winner: mover.other(), why });
        match property.value.to_ascii_lowercase().as_str() {
            _ if self.ending.is_some() => return Err(Illegal::Over.into()),
            "resign" => self.ending = forfeit(Forfeit::Resigned),
            "forfeit" => self.ending = forfeit(Forfeit::Removed),
            _ if mover != self.position.mover() => return Err(Illegal::OutOfTurn.into()),
            "swap-sides" => self.swap(true)?,
            // HexGui and benzene say this when they mean sides: the same colour then moves again.
            "swap" | "swap-pieces" => {
                self.swap(later.iter().find_map(Property::mover) == Some(written))?;
            }
            _ => self.try_cell(property.cell()?, property.name.starts_with('H'))?,
        }
        Ok(())
    }

    fn swap(&mut self, sides: bool) -> Result<(), Illegal> {
        let ply = self.position.judge(Move::Swap)?;
        match (self.swapped_sides, sides) {
            (true, _) => return Err(Illegal::LateSwap),
            (false, true) => self.swapped_sides = true,
            (false, false) => self.position.apply(ply),
        }
        Ok(())
    }

    fn try_cell(&mut self, cell: Cell, is_hit: bool) -> Result<(), Cause> {
        match (self.position.judge(Move::Try(cell))?, is_hit) {
            (Ply::Stone(_), true) => return Err(Cause::FalseHit(cell)),
            (Ply::Hit(_), false) => return Err(Illegal::Taken(cell).into()),
            (ply, _) => self.position.apply(ply),
        }
        Ok(())
    }
}
