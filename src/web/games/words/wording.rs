//! The events and errors of Words in each language.

use maud::{Markup, html};

use crate::games::Forfeit;
use crate::games::words::review::Grade;
use crate::games::words::{
    BINGO, Board, Move, MoveError, PlacementError, Play, Premium, PublicMove, PublicTurn, Tile,
    TileSet, Tiles, TurnAction, View, Word, Words,
};
use crate::web::http::PageContext;
use crate::web::table::BoardProps;
use crate::wording::t;

pub fn tile_set(ctx: &PageContext, set: TileSet) -> String {
    match set {
        TileSet::English => t!(ctx, "words-tiles-en"),
        TileSet::Norwegian => t!(ctx, "words-tiles-nb"),
        TileSet::Swedish => t!(ctx, "words-tiles-sv"),
        TileSet::Danish => t!(ctx, "words-tiles-da"),
    }
}

pub fn no_list(ctx: &PageContext, set: TileSet) -> String {
    format!("{} {}", t!(ctx, "words-no-list"), t!(ctx, "words-no-list-remedy", key = set.key()))
}

/// Names the list that the server has for these tiles.
pub fn word_list(ctx: &PageContext, set: TileSet) -> Markup {
    let text = match ctx.library.word_lists.name(set) {
        Some(name) => t!(ctx, "words-list-supplied", name = name, set = tile_set(ctx, set)),
        None if set == TileSet::English => t!(ctx, "words-list-built-in"),
        None => t!(ctx, "words-no-list"),
    };
    html! { p.hint.words-list { (text) } }
}

/// A tile for a screen reader.
pub fn tile(ctx: &PageContext, set: TileSet, tile: Tile) -> String {
    if tile.is_blank() { t!(ctx, "words-blank") } else { format!("{tile} {}", set.points(tile)) }
}

/// A word with its blanks underlined and in small letters.
pub fn spelling(ctx: &PageContext, word: &Word) -> Markup {
    html! {
        @for tile in &word.tiles {
            @if tile.is_blank() { u title=(t!(ctx, "words-blank")) { (tile) } } @else { (tile) }
        }
    }
}

/// `AE and a blank`.
pub fn tiles(ctx: &PageContext, tiles: &Tiles) -> String {
    let letters: String = tiles.iter().filter(|tile| !tile.is_blank()).map(Tile::symbol).collect();
    let blanks = Some(tiles.count(Tile::BLANK)).filter(|&count| count > 0);
    let blanks = blanks.map(|count| t!(ctx, "words-blanks", count = count));
    ctx.language.list(Some(letters).filter(|letters| !letters.is_empty()).into_iter().chain(blanks))
}

/// A move of the engine's, in a few words.
pub fn advised(ctx: &PageContext, board: &Board, advised: &Move) -> String {
    match advised {
        Move::Play(play) => board.main_word(play).to_string(),
        Move::Exchange(given) => t!(ctx, "words-act-exchange", tiles = tiles(ctx, given)),
        Move::Pass | Move::Challenge => t!(ctx, "words-act-pass"),
    }
}

pub fn kept(ctx: &PageContext, kept: &Tiles) -> String {
    match kept.is_empty() {
        true => t!(ctx, "words-keeps-none"),
        false => t!(ctx, "words-keeps", tiles = tiles(ctx, kept)),
    }
}

pub fn premium(ctx: &PageContext, premium: Premium) -> String {
    match premium {
        Premium::DoubleLetter => t!(ctx, "words-double-letter"),
        Premium::TripleLetter => t!(ctx, "words-triple-letter"),
        Premium::DoubleWord => t!(ctx, "words-double-word"),
        Premium::TripleWord => t!(ctx, "words-triple-word"),
    }
}

pub fn grade(ctx: &PageContext, grade: Grade) -> String {
    match grade {
        Grade::Brilliant => t!(ctx, "words-brilliant"),
        Grade::Strong => t!(ctx, "words-strong"),
        Grade::Solid => t!(ctx, "words-solid"),
        Grade::Fair => t!(ctx, "words-fair"),
        Grade::Missed => t!(ctx, "words-missed"),
        Grade::Oversight => t!(ctx, "words-oversight"),
    }
}

/// What a play's score is made of, if that is more than one word.
pub fn words_made(ctx: &PageContext, board: &Board, play: &Play) -> Markup {
    let made = board
        .words(play)
        .into_iter()
        .map(|word| format!("{}\u{A0}{}", word.letters(), board.word_score(&word)));
    let parts: Vec<_> =
        made.chain(play.is_bingo().then(|| t!(ctx, "words-bingo-bonus", points = BINGO))).collect();
    html! { @if parts.len() > 1 { p.words-made { (parts.join(" + ")) } } }
}

pub fn unknown_words(ctx: &PageContext, words: &[String]) -> String {
    t!(ctx, "words-unknown", words = ctx.language.list(words.to_vec()), count = words.len())
}

pub fn illegal(ctx: &PageContext, view: Option<&View>, illegal: &MoveError) -> String {
    match illegal {
        MoveError::OutOfTurn => t!(ctx, "refusal-out-of-turn"),
        MoveError::Placement(error) => {
            placement_error_for_rack(ctx, &view.map(View::rack).unwrap_or_default(), error)
        }
        MoveError::NothingToChallenge => t!(ctx, "words-nothing-to-challenge"),
        MoveError::MustAnswer => t!(ctx, "words-must-answer"),
        MoveError::UnknownWords(words) => unknown_words(ctx, words),
        MoveError::NothingToExchange => t!(ctx, "words-nothing-to-exchange"),
        MoveError::BagTooLow => t!(ctx, "words-bag-too-low"),
        MoveError::NoWordList => t!(ctx, "words-no-list"),
    }
}

/// Explains `error`, distinguishing a tile that `rack` has too few of from one that it has none of.
pub fn placement_error_for_rack(ctx: &PageContext, rack: &Tiles, error: &PlacementError) -> String {
    let PlacementError::NotOnRack(lacking) = error else { return placement_error(ctx, error) };
    let (few, none): (Vec<_>, Vec<_>) =
        lacking.kinds().partition(|&(tile, _)| rack.count(tile) > 0);
    let none = PlacementError::NotOnRack(
        none.iter().flat_map(|&(tile, count)| std::iter::repeat_n(tile, count)).collect(),
    );
    let none = (few.len() < lacking.kinds().count()).then(|| placement_error(ctx, &none));
    let few = few.iter().map(|&(tile, more)| {
        let held = rack.count(tile);
        t!(ctx, "words-too-few", tile = tile_name(ctx, tile), needed = (held + more), held = held)
    });
    none.into_iter().chain(few).collect::<Vec<_>>().join(" ")
}

fn tile_name(ctx: &PageContext, tile: Tile) -> String {
    if tile.is_blank() { t!(ctx, "words-blank") } else { tile.to_string() }
}

pub fn placement_error(ctx: &PageContext, placement_error: &PlacementError) -> String {
    match placement_error {
        PlacementError::Unreadable => t!(ctx, "words-unreadable"),
        PlacementError::NoSuchLetter('?') => t!(ctx, "words-bare-blank"),
        PlacementError::NoSuchLetter(letter) => {
            t!(ctx, "words-no-such-letter", letter = letter.to_string())
        }
        PlacementError::OffBoard => t!(ctx, "words-off-board"),
        PlacementError::Clash(square, tile) => {
            t!(ctx, "words-clash", square = square.to_string(), letter = tile.letter().to_string())
        }
        PlacementError::NothingAt(square) => {
            t!(ctx, "words-nothing-at", square = square.to_string())
        }
        PlacementError::NoTile => t!(ctx, "words-no-tile"),
        PlacementError::TooManyTiles => t!(ctx, "words-too-many-tiles"),
        PlacementError::OneLetter => t!(ctx, "words-one-letter"),
        PlacementError::OffCentre => t!(ctx, "words-off-centre"),
        PlacementError::Apart => t!(ctx, "words-apart"),
        PlacementError::NotOnRack(tiles) => {
            let name = |tile| tile_name(ctx, tile);
            t!(ctx, "words-not-on-rack", tiles = ctx.language.list(tiles.iter().map(name)))
        }
    }
}

/// A turn as the table saw it, in a sentence.
pub fn news(props: &BoardProps<Words>, before: &Board, seen: &PublicTurn) -> String {
    let ctx = props.ctx;
    let name = props.name(seen.seat);
    match seen.public_move {
        PublicMove::Played(play) => {
            let word = before.main_word(&play);
            t!(
                ctx,
                "words-news-played",
                name = name,
                word = word.letters(),
                square = word.start(),
                points = seen.score
            )
        }
        PublicMove::LostTurn => t!(ctx, "words-news-lost-turn", name = name),
        PublicMove::TakenOff(play) => {
            t!(ctx, "words-news-taken-off", name = name, word = before.main_word(&play).letters())
        }
        PublicMove::Upheld if seen.score > 0 => {
            t!(ctx, "words-news-bonus", name = name, points = seen.score)
        }
        PublicMove::Upheld => t!(ctx, "words-news-upheld", name = name),
        PublicMove::LostChallenge => t!(ctx, "words-news-lost-challenge", name = name),
        PublicMove::ChallengePenalty => {
            t!(ctx, "words-news-challenge-penalty", name = name, points = seen.score.abs())
        }
        PublicMove::Exchanged(count) => t!(ctx, "words-news-exchanged", name = name, count = count),
        PublicMove::Passed => t!(ctx, "words-news-passed", name = name),
        PublicMove::Left(_) => t!(ctx, "words-news-left", name = name),
    }
}

/// A line of the score sheet, in a few words.
pub fn action(ctx: &PageContext, before: &Board, action: &TurnAction) -> String {
    match action {
        TurnAction::Play(play) => before.main_word(play).to_string(),
        TurnAction::Withdrawn(play) => {
            t!(ctx, "words-act-withdrawn", play = before.main_word(play).to_string())
        }
        TurnAction::Exchange { count, tiles } => {
            let tiles = if tiles.is_empty() { count.to_string() } else { self::tiles(ctx, tiles) };
            t!(ctx, "words-act-exchange", tiles = tiles)
        }
        TurnAction::Pass => t!(ctx, "words-act-pass"),
        TurnAction::Left(Forfeit::Absent | Forfeit::Adjudicated) => t!(ctx, "lost-by-forfeit"),
        TurnAction::Left(Forfeit::TimedOut) => t!(ctx, "words-act-timed-out"),
        TurnAction::Left(_) => t!(ctx, "words-act-left"),
        TurnAction::Leftover(tiles) => {
            t!(ctx, "words-act-leftover", tiles = self::tiles(ctx, tiles))
        }
        TurnAction::LostChallenge | TurnAction::ChallengePenalty => {
            t!(ctx, "words-act-lost-challenge")
        }
        TurnAction::ChallengeBonus => t!(ctx, "words-act-challenge"),
        TurnAction::TimePenalty => t!(ctx, "words-act-overtime"),
    }
}
