//! Positions as one line of CGP: the rows, the racks with the mover's first, and more that we pass over.

use std::fmt::Write;

use super::{Board, RACK, Square, Tile, TileSet, Tiles};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPosition {
    #[error("a board has 15 rows joined by /, and this has {0}")]
    Rows(usize),
    #[error("row {0} does not have 15 squares")]
    RowLength(usize),
    #[error("{0:?} is not a letter of this tile set")]
    NoSuchLetter(char),
    #[error("the racks are missing; write them after the board, like AEINRS?/")]
    NoRack,
    #[error("a rack has at most 7 tiles")]
    LongRack,
    #[error("the rack has more blanks than the tile set")]
    TooManyBlanks,
    #[error("{0:?} is not a tile set; there are english, norwegian, swedish and danish")]
    NoSuchTileSet(String),
}

/// The board and the mover's rack. The tiles are `set`, unless the option `ld` names others.
pub fn read(set: TileSet, line: &str) -> Result<(Board, Tiles), BadPosition> {
    let mut fields = line.split_whitespace();
    let (rows, racks) = (fields.next().unwrap_or_default(), fields.next());
    let set = match fields.skip_while(|&field| field != "ld").nth(1) {
        Some(name) => TileSet::named(name.trim_end_matches(';'))
            .ok_or_else(|| BadPosition::NoSuchTileSet(name.chars().take(20).collect()))?,
        None => set,
    };
    let board = read_rows(set, rows)?;
    let rack = racks.and_then(|racks| racks.split('/').next()).ok_or(BadPosition::NoRack)?;
    let rack = set.read(rack).map_err(BadPosition::NoSuchLetter)?;
    if rack.len() > RACK {
        return Err(BadPosition::LongRack);
    }
    if rack.count(Tile::BLANK) > set.bag().count(Tile::BLANK) {
        return Err(BadPosition::TooManyBlanks);
    }
    Ok((board, rack))
}

pub(super) fn read_rows(set: TileSet, rows: &str) -> Result<Board, BadPosition> {
    let count = rows.split('/').count();
    if count != Square::SIDE {
        return Err(BadPosition::Rows(count));
    }
    let (mut board, mut squares) = (Board::new(set), Square::all());
    for (number, row) in (1..).zip(rows.split('/')) {
        let tiles = read_row(set, row)?.ok_or(BadPosition::RowLength(number))?;
        for (tile, square) in tiles.into_iter().zip(&mut squares) {
            tile.into_iter().for_each(|tile| board.put(square, tile));
        }
    }
    Ok(board)
}

/// What lies on each square of a row, unless it has too many or too few.
fn read_row(set: TileSet, row: &str) -> Result<Option<[Option<Tile>; Square::SIDE]>, BadPosition> {
    let (mut tiles, mut done, mut gap) = ([None; Square::SIDE], 0, 0);
    for symbol in row.chars() {
        let digit = symbol.to_digit(10);
        gap = digit.map_or(gap, |digit| gap * 10 + digit as usize);
        if done + gap + usize::from(digit.is_none()) > Square::SIDE {
            return Ok(None);
        }
        if digit.is_none() {
            tiles[done + gap] = Some(set.played(symbol).ok_or(BadPosition::NoSuchLetter(symbol))?);
            (done, gap) = (done + gap + 1, 0);
        }
    }
    Ok((done + gap == Square::SIDE).then_some(tiles))
}

pub(super) fn write_rows(board: &Board) -> String {
    let squares: Vec<_> = Square::all().map(|square| board.get(square)).collect();
    let rows = squares.chunks(Square::SIDE).map(|row| {
        row.chunk_by(|a, b| a.or(*b).is_none()).fold(String::new(), |mut text, run| {
            let _ = match run[0] {
                Some(tile) => write!(text, "{tile}"),
                None => write!(text, "{}", run.len()),
            };
            text
        })
    });
    rows.collect::<Vec<_>>().join("/")
}
