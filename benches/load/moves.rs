//! Legal moves for each game, chosen only from what the players have been shown.

use std::sync::LazyLock;

use nopeek::games::words::lists::Lists;
use nopeek::games::words::{Board, TileSet, best_plays};
use rand::seq::SliceRandom;

use crate::Error;

static LISTS: LazyLock<Lists> = LazyLock::new(Lists::default);

pub enum MoveSource {
    /// Random guesses, so that nearly every game runs to its last row.
    Codebreaker,
    /// For each player, the cells not yet tried, in a random order.
    DarkHex([Vec<String>; 2]),
    /// The board so far, on which to find the play with the top score.
    Words(Box<Board>),
}

impl MoveSource {
    /// Half of all tables play Codebreaker, and a quarter each of the others.
    pub fn for_table(number: usize) -> Self {
        match number % 4 {
            0 => Self::DarkHex([(); 2].map(|()| shuffled_cells(7))),
            1 => Self::Words(Board::new(TileSet::English).into()),
            _ => Self::Codebreaker,
        }
    }

    /// The game's name in forms.
    pub fn game(&self) -> &'static str {
        match self {
            Self::Codebreaker => "codebreaker",
            Self::DarkHex(_) => "hex",
            Self::Words(_) => "words",
        }
    }

    /// How many of a table's four browsers play. The rest watch.
    pub fn players(&self) -> usize {
        match self {
            Self::Codebreaker | Self::Words(_) => 4,
            Self::DarkHex(_) => 2,
        }
    }

    /// The next move of `player`, as they would type it. Only Words uses `rack`.
    pub fn next(&mut self, player: usize, rack: &str) -> Result<String, Error> {
        match self {
            Self::Codebreaker => Ok(random_code(4, 6)),
            Self::DarkHex(untried) => Ok(untried[player].pop().ok_or("no cell is left")?),
            Self::Words(board) => {
                let lexicon = LISTS.for_play(TileSet::English).ok_or("no word list")?;
                let rack = TileSet::English.read(rack).map_err(|_| "not a rack")?;
                let Some(play) =
                    best_plays(lexicon, board, &rack).first().map(|found| found.play())
                else {
                    return Ok("pass".into());
                };
                let word = board.main_word(&play).to_string();
                **board = board.after(&play);
                Ok(word)
            }
        }
    }
}

pub fn random_code(pegs: usize, colours: u8) -> String {
    (0..pegs).map(|_| rand::random_range(1..=colours).to_string()).collect()
}

/// The names of all cells of a Hex board, in a random order.
pub fn shuffled_cells(size: u8) -> Vec<String> {
    let row = |row| (0..size).map(move |column| format!("{}{row}", char::from(b'a' + column)));
    let mut cells: Vec<_> = (1..=size).flat_map(row).collect();
    cells.shuffle(&mut rand::rng());
    cells
}
