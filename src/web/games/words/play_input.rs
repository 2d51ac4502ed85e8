//! Reading the inputs that a play is entered with, at a table and in training. `tray` draws them.

use crate::games::words::{
    Board, Direction, Move, MoveError, PlacementError, Play, RACK, Square, Tile, Tiles, View,
    WrittenPlay,
};
use crate::web::http::Fields;
use crate::web::ui::entered_moves::EnteredMoves;

/// The value of `direction` that leaves it to be guessed.
pub const EITHER_WAY: &str = "either";

/// The field that holds the tile in this slot of the row.
pub fn slot_field(slot: usize) -> String {
    format!("tile{}", slot + 1)
}

/// What has been tapped or typed. Tapped tiles hide the text box, so they take precedence.
#[derive(Default)]
pub struct PlayInput {
    /// Set once a word or a tile has been entered.
    pub play: Option<Result<Play, PlacementError>>,
    /// Each tile that has gone down, with its slot if it was tapped. They need not make a play yet.
    pub laid: Vec<(Square, Tile, Option<usize>)>,
    /// The square that was tapped, and the way that the word runs from it.
    pub start: Option<(Square, Direction)>,
    /// Where the next tile would go.
    pub pointer: Option<(Square, Direction)>,
    pub is_tapped: bool,
}

impl PlayInput {
    /// Reads the form. `8H WORD` needs no other input. If no direction is chosen, it prefers the
    /// one in which the play fits, and then the one in which it `is_sound`.
    pub fn read(
        board: &Board,
        rack: &Tiles,
        fields: &Fields,
        is_sound: impl Fn(&Play) -> bool,
    ) -> Self {
        let square = fields.parsed("square").or(board.is_empty().then_some(Square::CENTRE));
        let tapped = tapped(board, fields);
        let word = fields.filled("word");
        let towards = |direction| match word.filter(|_| tapped.is_empty()) {
            Some(word) => {
                Self::typed(board, rack, square, direction, word).respelled(board, rack, fields)
            }
            None => Self::tapped(board, rack, square, direction, &tapped),
        };
        match fields.get("direction") {
            Some("down") => towards(Direction::Down),
            Some(EITHER_WAY) => {
                let likely =
                    square.map_or(Direction::Across, |square| board.likely_direction(square));
                let first = towards(likely);
                let other = towards(likely.other());
                let merit = |entered: &Self| {
                    entered.play.as_ref().map(|play| play.as_ref().ok().map(&is_sound))
                };
                if merit(&other) > merit(&first) { other } else { first }
            }
            _ => towards(Direction::Across),
        }
    }

    fn typed(
        board: &Board,
        rack: &Tiles,
        square: Option<Square>,
        direction: Direction,
        word: &str,
    ) -> Self {
        // A phone's keyboard chooses the case, so here a small letter does not mean a blank.
        let word = word.to_uppercase();
        let names_a_square = word.contains(|typed: char| typed.is_ascii_digit());
        let at_square = |placement_error| {
            Ok(WrittenPlay {
                square: square.filter(|_| !names_a_square).ok_or(placement_error)?,
                direction,
                word: word.clone(),
            })
        };
        let play = word
            .parse()
            .or_else(at_square)
            .and_then(|written: WrittenPlay| written.to_play_from_rack(board, rack));
        Self { play: Some(play), ..Self::default() }
    }

    /// A typed word's blanks go where they were asked for, until another word is typed.
    fn respelled(self, board: &Board, rack: &Tiles, fields: &Fields) -> Self {
        let Some(Ok(play)) = self.play else { return self };
        let plain = play.without_blanks();
        let is_same =
            fields.get("spelled_as").is_none_or(|word| word == board.main_word(&plain).to_string());
        let chosen =
            fields.parsed::<usize>("spelling").or(fields.parsed("spelled").filter(|_| is_same));
        let play = chosen
            .and_then(|index| plain.spellings(board, rack).get(index).copied())
            .unwrap_or(play);
        let laid = board.placed(&play).map(|(square, tile)| (square, tile, None)).collect();
        Self { play: Some(Ok(play)), laid, ..self }
    }

    fn tapped(
        board: &Board,
        rack: &Tiles,
        square: Option<Square>,
        direction: Direction,
        tapped: &[(usize, Tile)],
    ) -> Self {
        let tiles: Vec<_> = tapped.iter().map(|&(_, tile)| tile).collect();
        let lay = || {
            let play = WrittenPlay::of_tiles(
                board,
                square.ok_or(PlacementError::Unreadable)?,
                direction,
                &tiles,
            )
            .to_play(board)?;
            let lacking = play.spent().without(rack);
            if lacking.is_empty() { Ok(play) } else { Err(PlacementError::NotOnRack(lacking)) }
        };
        let mut free = square.into_iter().flat_map(|square| board.free_from(square, direction));
        Self {
            play: (!tiles.is_empty()).then(lay),
            laid: tapped
                .iter()
                .zip(&mut free)
                .map(|(&(slot, tile), square)| (square, tile, Some(slot)))
                .collect(),
            start: square.map(|square| (square, direction)),
            pointer: free.next().map(|square| (square, direction)),
            is_tapped: !tiles.is_empty(),
        }
    }
}

/// The slots that hold tiles. A blank is `?` until it is given a letter.
pub fn tapped(board: &Board, fields: &Fields) -> Vec<(usize, Tile)> {
    let tile = |slot| match fields.parsed::<char>(&slot_field(slot))? {
        symbol if symbol == Tile::BLANK.symbol() => Some(Tile::BLANK),
        letter => board.set().played(letter),
    };
    (0..RACK).filter_map(|slot| Some((slot, tile(slot)?))).collect()
}

/// Compares the previewed move with the inputs. They are sent together, and the inputs may have
/// changed while the next preview was on its way.
pub fn entered_moves(view: &View, fields: &Fields) -> EnteredMoves {
    let Ok(Move::Play(previewed)) = read_move(view, fields) else { return EnteredMoves::default() };
    let is_previewed = |play: &Play| play.without_blanks() == previewed.without_blanks();
    let entered = PlayInput::read(&view.board, &view.rack(), fields, is_previewed);
    let word = fields.filled("word").map(str::to_uppercase).filter(|_| !entered.is_tapped);
    let is_by_keyboard = word.as_ref().is_some_and(|word| word.parse::<WrittenPlay>().is_ok());
    let written = |play: &Play| view.board.main_word(play).to_string();
    let differs = |play: Play| match entered.is_tapped {
        true => play != previewed,
        false => !is_previewed(&play),
    };
    let typed = match entered.play {
        Some(Ok(play)) => differs(play).then(|| written(&play)),
        Some(Err(_)) => word.or_else(|| {
            Some(tapped(&view.board, fields).iter().map(|(_, tile)| tile.symbol()).collect())
        }),
        None => None,
    };
    EnteredMoves { shown: typed.is_some().then(|| written(&previewed)), typed, is_by_keyboard }
}

/// Reads `move`, or else the tiles that were ticked for an exchange.
pub fn read_move(view: &View, fields: &Fields) -> Result<Move, MoveError> {
    let exchange = |tiles: &str| {
        let tiles = view.board.set().read(tiles).map_err(PlacementError::NoSuchLetter)?;
        Ok(Move::Exchange(tiles))
    };
    let text = fields.filled("move").ok_or(PlacementError::Unreadable)?;
    let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    match verb.to_lowercase().as_str() {
        "pass" if rest.is_empty() => Ok(Move::Pass),
        "challenge" if rest.is_empty() => Ok(Move::Challenge),
        "exchange" => exchange(&fields.all("tile").chain([rest]).collect::<String>()),
        _ => Ok(Move::Play(read_play(&view.board, &view.rack(), text)?)),
    }
}

/// Reads a play as scripts write it: `8D WORDING`.
pub fn read_play(board: &Board, rack: &Tiles, text: &str) -> Result<Play, PlacementError> {
    text.parse::<WrittenPlay>()?.to_play_from_rack(board, rack)
}
