//! The Go Text Protocol as HexGui speaks it. Black is Red, and either colour may move at any time.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use crate::base::chance;
use crate::games::hex::robot::{self, Effort};
use crate::games::hex::{
    Board, Cell, Colour, Move, Observation, ObservedPly, Ply, Size, Start, Variant,
};

/// A failure, in the words of GTP version 2, which controllers compare exactly.
#[derive(Clone, Copy, Debug, thiserror::Error)]
enum GtpError {
    #[error("unknown command")]
    UnknownCommand,
    #[error("syntax error")]
    Syntax,
    #[error("unacceptable size")]
    UnacceptableSize,
    #[error("illegal move")]
    IllegalMove,
    #[error("cannot undo")]
    CannotUndo,
    #[error("cannot score")]
    CannotScore,
}

type Response = Result<String, GtpError>;
type Handler = fn(&mut Session, &[&str]) -> Response;

const COMMANDS: [(&str, Handler); 17] = [
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |_, _| Ok(env!("CARGO_PKG_NAME").into())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
    ("known_command", |_, words| {
        Ok(words.first().and_then(|name| handler(name)).is_some().to_string())
    }),
    ("list_commands", |_, _| Ok(COMMANDS.map(|(name, _)| name).join("\n"))),
    ("quit", |_, _| Ok(String::new())),
    ("hexgui-analyze_commands", |_, _| Ok(String::new())),
    ("boardsize", Session::resize),
    ("clear_board", |session, _| session.clear(session.board.size())),
    ("komi", |_, words| komi(words)),
    ("allow_swap", Session::allow_swap),
    ("play", Session::play),
    ("genmove", Session::generate),
    ("undo", Session::undo),
    ("showboard", Session::show),
    ("all_legal_moves", Session::legal_moves),
    ("final_score", Session::score),
];

fn handler(name: &str) -> Option<Handler> {
    COMMANDS.into_iter().find(|(known, _)| *known == name).map(|(_, handler)| handler)
}

/// Answers commands until `quit` or the end of `input`, thinking for `time` about each move.
pub fn serve(input: impl BufRead, mut output: impl Write, time: Duration) -> io::Result<()> {
    let board = Board::empty(Size::STANDARD);
    let mut session =
        Session { time, board, earlier: Vec::new(), may_swap: false, has_opened: false };
    for line in input.split(b'\n') {
        let line = String::from_utf8_lossy(&line?).to_lowercase();
        let line = line.trim_start_matches('\u{feff}').split('#').next().unwrap_or_default();
        let mut words = line.split_whitespace().peekable();
        let id = words.next_if(|word| word.parse::<u64>().is_ok()).unwrap_or_default();
        let Some(name) = words.next() else { continue };
        let arguments: Vec<_> = words.collect();
        match handler(name)
            .map_or(Err(GtpError::UnknownCommand), |run| run(&mut session, &arguments))
        {
            Ok(result) => write!(output, "={id} {result}\n\n")?,
            Err(cause) => write!(output, "?{id} {cause}\n\n")?,
        }
        output.flush()?;
        if name == "quit" {
            break;
        }
    }
    Ok(())
}

struct Session {
    time: Duration,
    board: Board,
    /// The board before each move so far.
    earlier: Vec<Board>,
    /// Whether `genmove` reckons with the swap rule. `play` always accepts a swap.
    may_swap: bool,
    /// Whether the first move was the engine's own.
    has_opened: bool,
}

fn colour(words: &[&str]) -> Result<Colour, GtpError> {
    match words.first().copied() {
        Some("b" | "black" | "red") => Ok(Colour::Red),
        Some("w" | "white" | "blue") => Ok(Colour::Blue),
        _ => Err(GtpError::Syntax),
    }
}

/// Hex has no score for a komi to change, but the standard has an engine accept any.
fn komi(words: &[&str]) -> Response {
    match words {
        [komi] if komi.parse::<f32>().is_ok() => Ok(String::new()),
        _ => Err(GtpError::Syntax),
    }
}

impl Session {
    fn resize(&mut self, words: &[&str]) -> Response {
        let sides: Result<Vec<u32>, _> = words.iter().map(|side| side.parse()).collect();
        let (columns, rows) = match sides.as_deref() {
            Ok(&[side]) => (side, side),
            Ok(&[columns, rows]) => (columns, rows),
            _ => return Err(GtpError::Syntax),
        };
        let side = u8::try_from(columns).ok().filter(|_| columns == rows);
        self.clear(side.and_then(|side| side.try_into().ok()).ok_or(GtpError::UnacceptableSize)?)
    }

    fn clear(&mut self, size: Size) -> Response {
        self.board = Board::empty(size);
        self.earlier = Vec::new();
        Ok(String::new())
    }

    fn allow_swap(&mut self, words: &[&str]) -> Response {
        self.may_swap = match words {
            ["1" | "on" | "true"] => true,
            ["0" | "off" | "false"] => false,
            _ => return Err(GtpError::Syntax),
        };
        Ok(String::new())
    }

    /// Whether the one move so far was a stone, so that a swap can answer it.
    fn is_after_first_stone(&self) -> bool {
        self.earlier.len() == 1 && self.board.count() == 1
    }

    /// Records a move that leaves the board as `after`.
    fn push(&mut self, after: Board) {
        self.earlier.push(std::mem::replace(&mut self.board, after));
    }

    fn make(&mut self, mover: Colour, attempt: Move) -> Result<(), GtpError> {
        let mut board = self.board;
        match attempt {
            Move::Swap if self.is_after_first_stone() => board = board.swapped(),
            Move::Try(cell) if board.size().holds(cell) && board.at(cell).is_none() => {
                board.set(cell, Some(mover));
            }
            _ => return Err(GtpError::IllegalMove),
        }
        self.push(board);
        Ok(())
    }

    fn play(&mut self, words: &[&str]) -> Response {
        let mover = colour(words)?;
        self.has_opened &= !self.earlier.is_empty();
        match words.get(1).copied().unwrap_or_default() {
            "pass" | "resign" => self.push(self.board),
            "swap-sides" if self.is_after_first_stone() => self.push(self.board),
            "swap-sides" | "swap-pieces" => self.make(mover, Move::Swap)?,
            attempt => self.make(mover, attempt.parse().map_err(|_| GtpError::Syntax)?)?,
        }
        Ok(String::new())
    }

    fn generate(&mut self, words: &[&str]) -> Response {
        let mover = colour(words)?;
        match self.board.joined() {
            Some(winner) if winner == mover => {
                self.push(self.board);
                return Ok("pass".into());
            }
            Some(_) => return Ok("resign".into()),
            None => {}
        }
        let best =
            robot::advise(&self.game_for(mover), Effort::of_time(self.time), &mut chance::rng())
                .best;
        self.has_opened |= self.earlier.is_empty();
        self.make(mover, best)?;
        Ok(if best == Move::Swap { "swap-pieces".into() } else { best.to_string() })
    }

    /// The position to search. If `mover` may still swap, the first stone is given as a ply and not
    /// as a set-up stone, so that the engine considers the swap.
    ///
    /// HexGui sends no swap. After one of pieces it clears the board and plays the white stone, so
    /// only a black one can be swapped. After one of sides it just asks for White's move, so the
    /// engine never swaps a stone of its own making.
    fn game_for(&self, mover: Colour) -> Observation {
        let empty = Start::new(self.board.size(), Variant::Open, self.may_swap);
        let may_answer = mover == Colour::Blue && self.is_after_first_stone() && !self.has_opened;
        let opening = self.board.stones(Colour::Red).next().filter(|_| may_answer);
        let game = opening.and_then(|cell| {
            Observation::from_history(empty, &[ObservedPly::Ply(Ply::Stone(cell))]).ok()
        });
        let swap = self.may_swap && self.earlier.is_empty() && mover == Colour::Red;
        game.unwrap_or_else(|| Observation::new(Start { swap, board: self.board, mover, ..empty }))
    }

    fn undo(&mut self, _: &[&str]) -> Response {
        self.board = self.earlier.pop().ok_or(GtpError::CannotUndo)?;
        Ok(String::new())
    }

    fn show(&mut self, _: &[&str]) -> Response {
        let size = self.board.size();
        let stone = |cell| self.board.at(cell).map_or(" .", |colour| [" B", " W"][colour.index()]);
        let letters: String = size.row(0).flat_map(|cell| [' ', cell.letter()]).collect();
        let rows = (0..size.get()).map(|row| {
            let stones: String = size.row(row).map(stone).collect();
            format!("\n{:>width$}{stones}", row + 1, width = usize::from(row) + 2)
        });
        Ok(format!("\n {letters}{}", rows.collect::<String>()))
    }

    fn legal_moves(&mut self, _: &[&str]) -> Response {
        let free = self.board.size().cells().filter(|&cell| self.board.at(cell).is_none());
        Ok(free.map(Cell::into).collect::<Vec<String>>().join(" "))
    }

    fn score(&mut self, _: &[&str]) -> Response {
        let winner = self.board.joined().ok_or(GtpError::CannotScore)?;
        Ok(["B+", "W+"][winner.index()].into())
    }
}
