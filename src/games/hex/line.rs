//! A line of play in an open game, with a cursor in it, written as in HexWorld's links.
//!
//! `9,e5:sg6,c6` is on 9×9, with the cursor after three plies and one more to come.

use std::fmt;

use super::link::{self, Link};
use super::sgf::File;
use super::{
    Cell, Colour, Ending, Move, MoveError, ObservedPly, Perspective, Ply, Position, Size, Start,
    Transcript, Variant,
};
use crate::games::Forfeit;

const HEXWORLD: &str = "https://hexworld.org/board/#";

/// A sequence of plies and a cursor. It always starts from the empty board with Red to move, so
/// set-up stones become moves, with passes between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    transcript: Transcript,
    /// How many of its plies have been played.
    cursor: usize,
}

/// Why some text is not a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseLineError {
    #[error("it starts with no square board of 3 to 19 cells a side")]
    Size,
    #[error("it has more than two commas")]
    Commas,
    #[error("move {0}: {1}")]
    Move(usize, MoveError),
}

impl Line {
    pub fn empty(size: Size, variant: Variant) -> Self {
        Self::at_end(&Position::new(Start::new(size, variant.opened(), true)))
    }

    fn at_end(position: &Position) -> Self {
        Self { transcript: Transcript::new(position, None), cursor: position.plies().len() }
    }

    /// Converts a game of any variant to a line, with the cursor after `plies` of the game's plies.
    pub fn of(game: &Transcript, plies: usize) -> Self {
        let start = game.start();
        let observation = game.observation(Perspective::All, usize::MAX);
        let mut position = Self::empty(start.board.size(), start.variant).position();
        let put = |position: &mut Position, colour, attempt| {
            // A set-up may hold a whole chain, and the line ends there.
            let _ = position.give_turn_to(colour).and_then(|()| position.play(attempt));
        };
        let mut stones = Colour::BOTH.map(|colour| start.board.stones(colour));
        for colour in Colour::BOTH.into_iter().cycle().take(2 * start.board.count()) {
            if let Some(cell) = stones[colour.index()].next() {
                put(&mut position, colour, Move::Try(cell));
            }
        }
        let mut cursor = None;
        for (index, &(by, seen)) in observation.history().iter().enumerate() {
            let _ = position.give_turn_to(by);
            cursor = cursor.or((index == plies).then_some(position.plies().len()));
            match seen {
                ObservedPly::Ply(Ply::Stone(cell)) => put(&mut position, by, Move::Try(cell)),
                ObservedPly::Ply(Ply::Swap) => put(&mut position, by, Move::Swap),
                _ => {}
            }
            if index == 0 && game.swapped_sides() {
                // A line cannot hold the swap of a game that Blue began, which has a pass first.
                let _ = position.swap_sides();
            }
        }
        let _ = position.give_turn_to(observation.mover());
        let line = Self::at_end(&position);
        line.at(cursor.unwrap_or(usize::MAX))
    }

    /// Reads a line, or the first link in `text` that holds one.
    pub fn read(text: &str, variant: Variant) -> Result<Self, ParseLineError> {
        match link::find_all(text).next() {
            Some(link) => Self::of_link(&link, variant),
            None => Self::parse(text.trim().trim_start_matches('#'), variant),
        }
    }

    /// The line that `link` shows, as `variant` unless it names one.
    pub(super) fn of_link(link: &Link, variant: Variant) -> Result<Self, ParseLineError> {
        let line = Self::parse(&link.line, link.variant.unwrap_or(variant))?;
        let Some(word) = &link.next_move else { return Ok(line) };
        let next = Move::or_pass(word).map_err(MoveError::from).and_then(|next| line.after(next));
        next.map_err(|why| ParseLineError::Move(line.cursor + 1, why))
    }

    /// Reads a line by itself. Letters after the size say how HexWorld draws the board.
    pub(super) fn parse(text: &str, variant: Variant) -> Result<Self, ParseLineError> {
        let mut parts = text.split(',');
        let size = read_size(parts.next().unwrap_or_default()).ok_or(ParseLineError::Size)?;
        let mut position = Self::empty(size, variant).position();
        let mut cursor = 0;
        let mut ending = None;
        for (is_past, mut rest) in [true, false].into_iter().zip(&mut parts) {
            while !rest.is_empty() {
                let number = position.plies().len() + 1;
                let taken = Self::take(&mut rest, &mut position, &mut ending);
                taken.map_err(|why| ParseLineError::Move(number, why))?;
            }
            if is_past {
                cursor = position.plies().len();
            }
        }
        if parts.any(|part| !part.is_empty()) {
            return Err(ParseLineError::Commas);
        }
        Ok(Self { transcript: Transcript::new(&position, ending), cursor })
    }

    /// Plays the move at the start of `rest`, and advances `rest` past it.
    fn take(
        rest: &mut &str,
        position: &mut Position,
        ending: &mut Option<Ending>,
    ) -> Result<(), MoveError> {
        let length = match rest.as_bytes() {
            [b':', b'r' | b'f', ..] => 3,
            [b':', ..] => 2,
            bytes => 1 + bytes.iter().skip(1).take_while(|byte| byte.is_ascii_digit()).count(),
        };
        let word;
        (word, *rest) = rest.split_at_checked(length).ok_or(super::ParseCellError)?;
        let why = if word.starts_with(":r") { Forfeit::Resigned } else { Forfeit::TimedOut };
        match word {
            ":s" => position.play(Move::Swap)?,
            ":S" => position.swap_sides()?,
            ":p" => position.pass()?,
            ":rb" | ":fb" => *ending = Some(Ending::Forfeited { winner: Colour::Blue, why }),
            ":rw" | ":fw" => *ending = Some(Ending::Forfeited { winner: Colour::Red, why }),
            cell => position.play(Move::Try(cell.parse::<Cell>()?))?,
        }
        Ok(())
    }

    pub fn variant(&self) -> Variant {
        self.transcript.start().variant
    }

    pub fn plies(&self) -> &[Ply] {
        self.transcript.plies()
    }

    /// How many of the plies have been played.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The position at the cursor.
    pub fn position(&self) -> Position {
        self.transcript.position(self.cursor)
    }

    /// The same line with the cursor moved, at most to its end.
    pub fn at(&self, cursor: usize) -> Self {
        Self { cursor: cursor.min(self.plies().len()), ..self.clone() }
    }

    /// The line after one more move, or after a pass for `None`. The plies beyond the cursor are
    /// kept only if this move is the next of them.
    pub(super) fn after(&self, attempt: Option<Move>) -> Result<Self, MoveError> {
        let mut position = self.position();
        match attempt {
            Some(attempt) => position.play(attempt)?,
            None => position.pass()?,
        }
        let is_followed = self.plies().starts_with(position.plies());
        Ok(if is_followed { self.at(self.cursor + 1) } else { Self::at_end(&position) })
    }

    /// The line without the plies beyond the cursor.
    pub fn truncated(&self) -> Self {
        Self::at_end(&self.position())
    }

    /// The whole line as a game, for [`sgf::write`](super::sgf::write). A line states no rules,
    /// so the game has the swap rule only if it has a swap.
    pub fn into_file(self) -> File {
        File::of(self.transcript.with_swap_as_shown())
    }

    /// A link that opens it at HexWorld, in red and blue.
    pub fn hexworld_url(&self) -> String {
        let text = self.to_string();
        let (size, moves) = text.split_at(text.find(',').unwrap_or(text.len()));
        format!("{HEXWORLD}{size}c1{moves}")
    }
}

/// Parses the size in a link: `11`, `11x11` or nothing, followed by HexWorld's display options.
fn read_size(text: &str) -> Option<Size> {
    const OPTIONS: [char; 4] = ['r', 'm', 'n', 'c'];
    let (size, options) = text.split_at(text.find(OPTIONS).unwrap_or(text.len()));
    if !options.chars().all(|symbol| OPTIONS.contains(&symbol) || symbol.is_ascii_digit()) {
        return None;
    }
    let (columns, rows) = size.split_once('x').unwrap_or((size, size));
    if size.is_empty() {
        Some(Size::STANDARD)
    } else {
        columns.parse().ok().filter(|_| columns == rows)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let word = |ply: &Ply| match ply {
            Ply::Swap => ":s".into(),
            Ply::Pass => ":p".into(),
            stone => stone.to_string(),
        };
        let mut words: Vec<String> = self.plies().iter().map(word).collect();
        if self.transcript.swapped_sides() {
            words[0] += ":S";
        }
        let (past, future) = words.split_at(self.cursor);
        let [past, future] = [past, future].map(<[_]>::concat);
        let text = format!("{},{past},{future}", self.transcript.start().board.size().get());
        out.write_str(text.trim_end_matches(','))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hex::sgf;

    fn read(text: &str) -> Result<Line, ParseLineError> {
        Line::read(text, Variant::Open)
    }

    #[test]
    fn hexworld_links_are_read_and_written() {
        let line = read("https://hexworld.org/board/#11r9nc1,b4:sh4,:pk11").unwrap();
        assert_eq!(
            (line.to_string().as_str(), line.position().board().count()),
            ("11,b4:sh4,:pk11", 2)
        );
        assert_eq!(line.hexworld_url(), "https://hexworld.org/board/#11c1,b4:sh4,:pk11");
        let file = read("#5x5,a1:Sb2:rb").unwrap().into_file();
        assert!(
            file.transcript.swapped_sides()
                && file.transcript.ending().unwrap().winner() == Some(Colour::Blue)
        );
        assert_eq!(["#", "7,,a1"].map(|text| read(text).unwrap().to_string()), ["11", "7,,a1"]);
    }

    #[test]
    fn a_line_is_found_among_words_and_keeps_its_cursor() {
        for text in ["try hexworld.org/board/#5c1%2ca1%2cb2 now", "/hex/study?line=5,,a1b2&move=a1"]
        {
            assert_eq!(read(text).unwrap().to_string(), "5,a1,b2");
        }
    }

    #[test]
    fn a_line_keeps_a_swap_of_sides_and_its_game_has_no_swap_that_it_does_not_show() {
        let game = read("5,c3:Sb2").unwrap().into_file().transcript;
        assert_eq!([0, 1].map(|ply| Line::of(&game, ply).to_string()), ["5,,c3:Sb2", "5,c3:S,b2"]);
        assert_eq!(Line::of(&game, 1).after(Some(Move::Swap)), Err(MoveError::LateSwap));
        let has_swap = |text| read(text).unwrap().into_file().transcript.start().swap;
        assert_eq!(["5,c3b2", "5,c3:sb2", "5,c3:Sb2"].map(has_swap), [false, true, true]);
    }

    #[test]
    fn a_bad_line_names_the_move() {
        assert_eq!(["30", "7x9", "hello"].map(read), [const { Err(ParseLineError::Size) }; 3]);
        for (text, message) in [
            ("5,a1a1", "move 2: a1 is taken"),
            ("5,a1,b2:s", "move 3: a swap"),
            ("5,a1:S:s", "move 2: a swap"),
            ("5,å1", "move 1: a cell"),
            ("5,:x", "move 1: a cell"),
        ] {
            assert!(read(text).unwrap_err().to_string().starts_with(message), "{text}");
        }
    }

    #[test]
    fn a_new_move_cuts_off_what_was_to_come() {
        let line = read("5,a1,b2c3").unwrap();
        let after = |cell: &str| line.after(cell.parse().ok()).unwrap().to_string();
        assert_eq!([after("b2"), after("e5"), after("pass")], ["5,a1b2,c3", "5,a1e5", "5,a1:p"]);
    }

    #[test]
    fn any_game_becomes_a_line_with_the_same_stones_and_the_same_mover() {
        for text in [
            "(;GM[11]SZ[5]AB[a1][a2][a3]AW[e1]PL[W];W[c3];B[b2])",
            "(;SZ[5]RU[Abrupt Dark Hex];B[a1];HW[a1];B[b2];HW[b2])",
            "(;SZ[5]RU[Dark Hex];B[a1];HW[a1];W[c3])",
            "(;GM[11]SZ[5];B[b1];W[swap-pieces];B[c3])",
        ] {
            let game = sgf::read(text.as_bytes()).unwrap().transcript;
            for plies in 0..=game.plies().len() {
                let [real, studied] = [
                    game.position(plies),
                    read(&Line::of(&game, plies).to_string()).unwrap().position(),
                ];
                assert_eq!(
                    (real.board(), real.mover()),
                    (studied.board(), studied.mover()),
                    "{text} {plies}"
                );
            }
        }
    }
}
