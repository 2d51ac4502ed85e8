//! The facts and faults of Words, put into the reader's words.

use maud::{Markup, html};

use super::coach::is_wise;
use crate::games::Forfeit;
use crate::games::words::review::{Grade, MoveReview};
use crate::games::words::study::Judged;
use crate::games::words::{
    Act, Board, Deed, Illegal, Misfit, Move, Premium, Seen, Tile, TileSet, Tiles, View, Word, Words,
};
use crate::web::http::Reader;
use crate::web::table::Scene;
use crate::wording::t;

pub fn tile_set(reader: &Reader, set: TileSet) -> String {
    match set {
        TileSet::English => t!(reader, "words-tiles-en"),
        TileSet::Norwegian => t!(reader, "words-tiles-nb"),
        TileSet::Swedish => t!(reader, "words-tiles-sv"),
        TileSet::Danish => t!(reader, "words-tiles-da"),
    }
}

pub fn no_list(reader: &Reader, set: TileSet) -> String {
    format!(
        "{} {}",
        t!(reader, "words-no-list"),
        t!(reader, "words-no-list-remedy", key = set.key())
    )
}

/// A tile for a screen reader.
pub fn tile(reader: &Reader, set: TileSet, tile: Tile) -> String {
    if tile.is_blank() { t!(reader, "words-blank") } else { format!("{tile} {}", set.points(tile)) }
}

/// A word with its blanks underlined and in small letters.
pub fn spelling(reader: &Reader, word: &Word) -> Markup {
    html! {
        @for tile in &word.tiles {
            @if tile.is_blank() { u title=(t!(reader, "words-blank")) { (tile) } } @else { (tile) }
        }
    }
}

/// `AE and a blank`.
pub fn tiles(reader: &Reader, tiles: &Tiles) -> String {
    let letters: String = tiles.iter().filter(|tile| !tile.is_blank()).map(Tile::symbol).collect();
    let blanks = Some(tiles.count(Tile::BLANK)).filter(|&count| count > 0);
    let blanks = blanks.map(|count| t!(reader, "words-blanks", count = count));
    reader
        .language
        .list(Some(letters).filter(|letters| !letters.is_empty()).into_iter().chain(blanks))
}

/// A move of the engine's, in a few words.
pub fn advised(reader: &Reader, board: &Board, advised: &Move) -> String {
    match advised {
        Move::Play(play) => board.main_word(play).to_string(),
        Move::Exchange(given) => t!(reader, "words-act-exchange", tiles = tiles(reader, given)),
        Move::Pass | Move::Challenge => t!(reader, "words-act-pass"),
    }
}

pub fn kept(reader: &Reader, kept: &Tiles) -> String {
    match kept.is_empty() {
        true => t!(reader, "words-keeps-none"),
        false => t!(reader, "words-keeps", tiles = tiles(reader, kept)),
    }
}

pub fn premium(reader: &Reader, premium: Premium) -> String {
    match premium {
        Premium::DoubleLetter => t!(reader, "words-double-letter"),
        Premium::TripleLetter => t!(reader, "words-triple-letter"),
        Premium::DoubleWord => t!(reader, "words-double-word"),
        Premium::TripleWord => t!(reader, "words-triple-word"),
    }
}

pub fn grade(reader: &Reader, grade: Grade) -> String {
    match grade {
        Grade::Brilliant => t!(reader, "words-brilliant"),
        Grade::Strong => t!(reader, "words-strong"),
        Grade::Solid => t!(reader, "words-solid"),
        Grade::Fair => t!(reader, "words-fair"),
        Grade::Missed => t!(reader, "words-missed"),
        Grade::Oversight => t!(reader, "words-oversight"),
    }
}

pub fn badge(reader: &Reader, mark: Option<Grade>) -> Markup {
    html! {
        @match mark {
            Some(mark) => { span class={ "words-rating " (mark.name()) } data-rating=(mark.name()) { (grade(reader, mark)) } }
            None => { span.words-rating { (t!(reader, "words-unrated")) } }
        }
    }
}

/// The grade, after the word that the move was best if it gave up points and was.
pub fn badges(reader: &Reader, reviewed: &MoveReview, judged: Option<&Judged>) -> Markup {
    html! {
        @match reviewed.grade().filter(|_| is_wise(reviewed, judged)) {
            Some(mark) => {
                span {
                    span.words-rating.brilliant { (t!(reader, "words-best-choice")) } " "
                    small data-rating=(mark.name()) { (t!(reader, "words-by-points", grade = grade(reader, mark))) }
                }
            }
            None => (badge(reader, reviewed.grade())),
        }
    }
}

pub fn unknown_words(reader: &Reader, words: &[String]) -> String {
    t!(reader, "words-unknown", words = reader.language.list(words.to_vec()), count = words.len())
}

pub fn illegal(reader: &Reader, view: Option<&View>, illegal: &Illegal) -> String {
    match illegal {
        Illegal::OutOfTurn => t!(reader, "refusal-out-of-turn"),
        Illegal::Misfit(fault) => {
            misfit_of(reader, &view.map(View::rack).unwrap_or_default(), fault)
        }
        Illegal::NothingToChallenge => t!(reader, "words-nothing-to-challenge"),
        Illegal::MustAnswer => t!(reader, "words-must-answer"),
        Illegal::UnknownWords(words) => unknown_words(reader, words),
        Illegal::NothingToExchange => t!(reader, "words-nothing-to-exchange"),
        Illegal::BagTooLow => t!(reader, "words-bag-too-low"),
        Illegal::NoWordList => t!(reader, "words-no-list"),
    }
}

/// Tells a tile that `rack` has too few of from one that it has none of.
pub fn misfit_of(reader: &Reader, rack: &Tiles, fault: &Misfit) -> String {
    let Misfit::NotOnRack(lacking) = fault else { return misfit(reader, fault) };
    let (few, none): (Vec<_>, Vec<_>) =
        lacking.kinds().partition(|&(tile, _)| rack.count(tile) > 0);
    let none = Misfit::NotOnRack(
        none.iter().flat_map(|&(tile, count)| std::iter::repeat_n(tile, count)).collect(),
    );
    let none = (few.len() < lacking.kinds().count()).then(|| misfit(reader, &none));
    let few = few.iter().map(|&(tile, more)| {
        let held = rack.count(tile);
        t!(
            reader,
            "words-too-few",
            tile = tile_name(reader, tile),
            needed = (held + more),
            held = held
        )
    });
    none.into_iter().chain(few).collect::<Vec<_>>().join(" ")
}

fn tile_name(reader: &Reader, tile: Tile) -> String {
    if tile.is_blank() { t!(reader, "words-blank") } else { tile.to_string() }
}

pub fn misfit(reader: &Reader, misfit: &Misfit) -> String {
    match misfit {
        Misfit::Unreadable => t!(reader, "words-unreadable"),
        Misfit::NoSuchLetter('?') => t!(reader, "words-bare-blank"),
        Misfit::NoSuchLetter(letter) => {
            t!(reader, "words-no-such-letter", letter = letter.to_string())
        }
        Misfit::OffBoard => t!(reader, "words-off-board"),
        Misfit::Clash(square, tile) => {
            t!(
                reader,
                "words-clash",
                square = square.to_string(),
                letter = tile.letter().to_string()
            )
        }
        Misfit::NothingAt(square) => t!(reader, "words-nothing-at", square = square.to_string()),
        Misfit::NoTile => t!(reader, "words-no-tile"),
        Misfit::TooManyTiles => t!(reader, "words-too-many-tiles"),
        Misfit::OneLetter => t!(reader, "words-one-letter"),
        Misfit::OffCentre => t!(reader, "words-off-centre"),
        Misfit::Apart => t!(reader, "words-apart"),
        Misfit::NotOnRack(tiles) => {
            let name = |tile| tile_name(reader, tile);
            t!(reader, "words-not-on-rack", tiles = reader.language.list(tiles.iter().map(name)))
        }
    }
}

/// A turn as the table saw it, in a sentence.
pub fn news(scene: &Scene<Words>, before: &Board, seen: &Seen) -> String {
    let (reader, name) = (scene.reader, scene.name(seen.seat));
    match seen.deed {
        Deed::Played(play) => {
            let word = before.main_word(&play);
            t!(
                reader,
                "words-news-played",
                name = name,
                word = word.letters(),
                square = word.start(),
                points = seen.score
            )
        }
        Deed::LostTurn => t!(reader, "words-news-lost-turn", name = name),
        Deed::TakenOff(play) => t!(
            reader,
            "words-news-taken-off",
            name = name,
            word = before.main_word(&play).letters()
        ),
        Deed::Upheld if seen.score > 0 => {
            t!(reader, "words-news-bonus", name = name, points = seen.score)
        }
        Deed::Upheld => t!(reader, "words-news-upheld", name = name),
        Deed::LostChallenge => t!(reader, "words-news-lost-challenge", name = name),
        Deed::Exchanged(count) => t!(reader, "words-news-exchanged", name = name, count = count),
        Deed::Passed => t!(reader, "words-news-passed", name = name),
        Deed::Left(_) => t!(reader, "words-news-left", name = name),
    }
}

/// A line of the score sheet, in a few words.
pub fn act(reader: &Reader, before: &Board, act: &Act) -> String {
    match act {
        Act::Play(play) => before.main_word(play).to_string(),
        Act::Withdrawn(play) => {
            t!(reader, "words-act-withdrawn", play = before.main_word(play).to_string())
        }
        Act::Exchange { count, tiles } => {
            let tiles =
                if tiles.is_empty() { count.to_string() } else { self::tiles(reader, tiles) };
            t!(reader, "words-act-exchange", tiles = tiles)
        }
        Act::Pass => t!(reader, "words-act-pass"),
        Act::Left(Forfeit::TimedOut) => t!(reader, "words-act-timed-out"),
        Act::Left(_) => t!(reader, "words-act-left"),
        Act::Leftover(tiles) => {
            t!(reader, "words-act-leftover", tiles = self::tiles(reader, tiles))
        }
        Act::LostChallenge => t!(reader, "words-act-lost-challenge"),
        Act::ChallengeBonus => t!(reader, "words-act-challenge"),
        Act::TimePenalty => t!(reader, "words-act-overtime"),
    }
}
