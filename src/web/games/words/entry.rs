//! The inputs that a word is entered with, at a table and in training, and how they are read.

use maud::{Markup, html};

use crate::games::words::{
    Board, Direction, Illegal, Misfit, Move, Play, Square, Tiles, View, Written,
};
use crate::web::http::{Fields, Reader};
use crate::web::table::Entries;
use crate::wording::t;

/// The id of the form that the inputs belong to.
pub const FORM: &str = "words-draft";
/// Room for a square and the longest word, with brackets.
const LONGEST_TEXT: usize = 40;

/// The board's top layer: a radio button on each square.
pub fn picker(reader: &Reader, board: &Board, typed: &Fields) -> Markup {
    let chosen = typed.parsed("square").or(board.is_empty().then_some(Square::CENTRE));
    html! {
        div.words-picker role="radiogroup" aria-label=(t!(reader, "words-start-square")) {
            @for square in Square::all() {
                input type="radio" form=(FORM) name="square" checked[chosen == Some(square)] value=(square) aria-label=(square);
            }
        }
    }
}

fn direction(typed: &Fields) -> Direction {
    if typed.get("direction") == Some("down") { Direction::Down } else { Direction::Across }
}

/// The direction, the word, and a button that says `action`.
pub fn inputs(reader: &Reader, typed: &Fields, action: &str, takes_focus: bool) -> Markup {
    let ways = [
        (Direction::Across, "across", "→", t!(reader, "words-across")),
        (Direction::Down, "down", "↓", t!(reader, "words-down")),
    ];
    let refused = typed.get("move").filter(|&text| text != "exchange");
    html! {
        div.words-entry {
            @for (way, value, arrow, label) in ways {
                label.words-way {
                    input.unseen type="radio" name="direction" value=(value) checked[way == direction(typed)] aria-label=(label);
                    span aria-hidden="true" title=(label) { (arrow) }
                }
            }
            input #words-word name="word" value=[typed.get("word").or(refused)] maxlength=(LONGEST_TEXT) autofocus[takes_focus]
                aria-label=(t!(reader, "words-word-label")) placeholder=(t!(reader, "words-word"))
                autocapitalize="characters" autocorrect="off" spellcheck="false" enterkeyhint="go";
            button #words-show { (action) }
        }
    }
}

/// The play that the inputs ask of `rack`, if a word has been typed. `8H WORD` needs no other input.
pub fn read(board: &Board, rack: &Tiles, typed: &Fields) -> Option<Result<Play, Misfit>> {
    // Phones choose the case, so it says nothing of blanks here.
    let word = typed.filled("word")?.to_uppercase();
    let tapped = || {
        let square = typed.parsed("square").ok_or(Misfit::Unreadable)?;
        Ok(Written { square, direction: direction(typed), word: word.clone() })
    };
    let play = word
        .parse()
        .or_else(|_| tapped())
        .and_then(|written: Written| written.lay_from(board, rack));
    let respelled = |play: Play| {
        // A shuffle keeps the choice that was showing.
        let field = if typed.get("shuffle").is_some() { "spelled" } else { "spelling" };
        let chosen = typed.parsed::<usize>(field);
        chosen
            .and_then(|index| play.without_blanks().spellings(board, rack).get(index).copied())
            .unwrap_or(play)
    };
    Some(play.map(respelled))
}

/// A preview's button is sent with the inputs, which may have changed while the next preview was on its way.
pub fn entries(view: &View, fields: &Fields) -> Entries {
    let is_by_keyboard =
        fields.filled("word").is_some_and(|word| word.to_uppercase().parse::<Written>().is_ok());
    let Ok(Move::Play(previewed)) = read_move(view, fields) else { return Entries::default() };
    let written = |play: &Play| view.board.main_word(play).to_string();
    let typed = match read(&view.board, &view.rack(), fields) {
        Some(Ok(play)) if play.without_blanks() != previewed.without_blanks() => {
            Some(written(&play))
        }
        Some(Err(_)) => fields.filled("word").map(str::to_uppercase),
        _ => None,
    };
    Entries { shown: typed.is_some().then(|| written(&previewed)), typed, is_by_keyboard }
}

/// Reads `move`, or else the tiles that were ticked for an exchange.
pub fn read_move(view: &View, fields: &Fields) -> Result<Move, Illegal> {
    let exchange = |tiles: &str| {
        let tiles = view.board.set().read(tiles).map_err(Misfit::NoSuchLetter)?;
        Ok(Move::Exchange(tiles))
    };
    let text = fields.filled("move").ok_or(Misfit::Unreadable)?;
    let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    match verb.to_lowercase().as_str() {
        "pass" if rest.is_empty() => Ok(Move::Pass),
        "exchange" => exchange(&fields.all("tile").chain([rest]).collect::<String>()),
        _ => Ok(Move::Play(text.parse::<Written>()?.lay_from(&view.board, &view.rack())?)),
    }
}
