//! Reads and writes positions in CGP (Crossword Game Position), macondo's one-line format.
//!
//! A line holds the rows, the racks and the scores with the mover's first, the number of scoreless
//! turns, and options.

use std::fmt::Write;

use super::rules::SCORELESS_ROUNDS;
use super::{BINGO, Board, Opponent, Position, RACK, Square, Tile, TileSet, Tiles, Words};
use crate::games::Game;

/// Why a line is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CgpError {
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
    #[error("{0:?} is a word list of another language than English, Norwegian, Swedish or Danish")]
    OtherLanguage(String),
    #[error("the option {0:?} asks for rules that we do not play by")]
    OtherRules(String),
    #[error("a game has 2 to 4 players, each with a rack and a score, like AEINRS?/ 310/295")]
    Players,
    #[error("{0:?} is not a score or a number of scoreless turns")]
    NotANumber(String),
    #[error("the board and the rack hold more of {0} than the tile set")]
    TooManyOf(Tile),
    #[error("the game is over, since a player has no tiles")]
    Over,
}

/// A line's fields, of which those after the racks may be left out.
struct Fields<'a> {
    rows: &'a str,
    racks: Option<&'a str>,
    numbers: Vec<&'a str>,
    options: String,
}

impl<'a> Fields<'a> {
    fn of(line: &'a str) -> Self {
        let mut fields = line.split_whitespace().peekable();
        let rows = fields.next().unwrap_or_default();
        let racks = fields.next();
        let is_number =
            |field: &&str| !field.starts_with(char::is_alphabetic) || field.contains('/');
        let numbers = std::iter::from_fn(|| fields.next_if(is_number)).collect();
        Self { rows, racks, numbers, options: fields.collect::<Vec<_>>().join(" ") }
    }

    /// Reads the board. Its tile set is `set`, unless the option `ld` or else `lex` names another.
    fn board(&self, set: TileSet) -> Result<Board, CgpError> {
        let mut named = None;
        for option in self.options.split(';').map(str::trim) {
            let (name, value) = option.split_once(' ').unwrap_or((option, ""));
            let is_ours = match name {
                "ld" => {
                    let unknown = || CgpError::NoSuchTileSet(short(value));
                    named = Some(TileSet::named(value).ok_or_else(unknown)?);
                    true
                }
                "lex" => {
                    let other = |_| CgpError::OtherLanguage(short(value));
                    named = named.or(TileSet::of_lexicon(value).map_err(other)?);
                    true
                }
                "bb" => value.parse() == Ok(BINGO),
                "var" => value.eq_ignore_ascii_case("classic"),
                "bdn" => ["CrosswordGame", "standard15"]
                    .iter()
                    .any(|ours| ours.eq_ignore_ascii_case(value)),
                "etl" => value.parse() == Ok(RACK),
                "mcnz" => value.parse() == Ok(2 * SCORELESS_ROUNDS),
                _ => true,
            };
            if !is_ours {
                return Err(CgpError::OtherRules(short(option)));
            }
        }
        read_rows(named.unwrap_or(set), self.rows)
    }

    fn racks(&self) -> impl Iterator<Item = &str> {
        self.racks.into_iter().flat_map(|racks| racks.split('/'))
    }
}

fn short(text: &str) -> String {
    text.chars().take(20).collect()
}

fn read_rack(set: TileSet, rack: &str) -> Result<Tiles, CgpError> {
    let rack = set.read(rack).map_err(CgpError::NoSuchLetter)?;
    if rack.len() > RACK {
        return Err(CgpError::LongRack);
    }
    if rack.count(Tile::BLANK) > set.blanks() {
        return Err(CgpError::TooManyBlanks);
    }
    Ok(rack)
}

/// The board and the mover's rack. The tiles are `set`, unless the line names others.
pub fn read(set: TileSet, line: &str) -> Result<(Board, Tiles), CgpError> {
    let fields = Fields::of(line);
    let board = fields.board(set)?;
    let rack = read_rack(board.set(), fields.racks().next().ok_or(CgpError::NoRack)?)?;
    Ok((board, rack))
}

/// The second rack, as far as the line gives it.
pub fn other_rack(set: TileSet, line: &str) -> Result<Tiles, CgpError> {
    read_rack(set, Fields::of(line).racks().nth(1).unwrap_or_default())
}

/// Reads what the mover knows. The other racks are ignored, and assumed to be as full as the unseen
/// tiles allow.
pub fn position(set: TileSet, line: &str) -> Result<Position, CgpError> {
    let (board, rack) = read(set, line)?;
    let fields = Fields::of(line);
    let shown: Tiles = board.tiles().map(|(_, tile)| tile).chain(rack.iter()).collect();
    if let Some(tile) = shown.without(&board.set().bag()).iter().next() {
        return Err(CgpError::TooManyOf(tile));
    }
    let number = |text: &str| {
        text.parse::<i16>().map(i32::from).map_err(|_| CgpError::NotANumber(short(text)))
    };
    let scores = match fields.numbers.first() {
        Some(scores) => scores.split('/').map(number).collect::<Result<_, _>>()?,
        None => vec![0; fields.racks().count().max(2)],
    };
    if !(2..=Words::SEATS).contains(&scores.len()) || fields.racks().count() > scores.len() {
        return Err(CgpError::Players);
    }
    let scoreless = fields.numbers.get(1).map_or(Ok(0), |turns| number(turns))?;
    let unseen = board.unplayed().without(&rack).len();
    let others = scores.len() - 1;
    if rack.is_empty() || unseen < others {
        return Err(CgpError::Over);
    }
    let opponent = |(place, &score): (usize, _)| Opponent {
        score,
        tiles: ((unseen + place) / others).min(RACK),
    };
    Ok(Position {
        board,
        rack,
        score: scores[0],
        opponents: (0..).zip(&scores[1..]).map(opponent).collect(),
        pass_ends_game: scoreless + 1 >= i32::from(SCORELESS_ROUNDS) * scores.len() as i32,
    })
}

pub(super) fn read_rows(set: TileSet, rows: &str) -> Result<Board, CgpError> {
    let count = rows.split('/').count();
    if count != Square::SIDE {
        return Err(CgpError::Rows(count));
    }
    let mut board = Board::new(set);
    let mut squares = Square::all();
    for (number, row) in (1..).zip(rows.split('/')) {
        let tiles = read_row(set, row)?.ok_or(CgpError::RowLength(number))?;
        for (tile, square) in tiles.into_iter().zip(&mut squares) {
            tile.into_iter().for_each(|tile| board.put(square, tile));
        }
    }
    Ok(board)
}

/// The tile on each square of a row, or `None` if the row has the wrong length.
fn read_row(set: TileSet, row: &str) -> Result<Option<[Option<Tile>; Square::SIDE]>, CgpError> {
    let mut tiles = [None; Square::SIDE];
    let mut done = 0;
    let mut gap = 0;
    for symbol in row.chars() {
        let digit = symbol.to_digit(10);
        gap = digit.map_or(gap, |digit| gap * 10 + digit as usize);
        if done + gap + usize::from(digit.is_none()) > Square::SIDE {
            return Ok(None);
        }
        if digit.is_none() {
            tiles[done + gap] = Some(set.played(symbol).ok_or(CgpError::NoSuchLetter(symbol))?);
            done = done + gap + 1;
            gap = 0;
        }
    }
    Ok((done + gap == Square::SIDE).then_some(tiles))
}

/// A whole line, with the mover's rack alone, and the mover's score first among `scores`.
pub fn write(board: &Board, rack: &Tiles, scores: &[i32], scoreless_turns: usize) -> String {
    let others = "/".repeat(scores.len().saturating_sub(1));
    let scores = scores.iter().map(i32::to_string).collect::<Vec<_>>().join("/");
    let set = board.set().name();
    format!("{} {rack}{others} {scores} {scoreless_turns} ld {set};", write_rows(board))
}

/// The mover's score and the others', as far as the line gives them. There are at least two.
pub fn scores(line: &str) -> Vec<i32> {
    let written = Fields::of(line).numbers.first().copied().unwrap_or_default();
    let mut scores: Vec<_> = written.split('/').map(|it| it.parse().unwrap_or(0)).collect();
    scores.resize(scores.len().clamp(2, Words::SEATS), 0);
    scores
}

impl Position {
    pub fn scores(&self) -> Vec<i32> {
        [self.score].into_iter().chain(self.opponents.iter().map(|it| it.score)).collect()
    }

    pub fn cgp(&self) -> String {
        let scores = self.scores();
        let last_turn = usize::from(SCORELESS_ROUNDS) * scores.len() - 1;
        write(&self.board, &self.rack, &scores, if self.pass_ends_game { last_turn } else { 0 })
    }
}

/// The first field of a CGP line: the board's rows, joined by `/`.
pub fn write_rows(board: &Board) -> String {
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
