//! The achievements of Words: new words for the players' word books, and personal records.

use serde::{Deserialize, Serialize};

use super::review::PlayerStats;
use super::{Board, Direction, PublicMove, Square, TileSet, View, Word, cgp};
use crate::games::{Achievement, Rules};

pub const WORD_BOOK: &str = "word_book";
pub const RECORDS: &str = "records";

pub const BEST_WORD: &str = "best_word";
pub const HIGHEST_SCORE: &str = "highest_score";
pub const BINGO_RUN: &str = "bingo_run";

/// A word in a word book, on the board just after it was played.
#[derive(Clone, Serialize, Deserialize)]
pub struct WordBookEntry {
    pub tiles: TileSet,
    /// The board, as the rows of a CGP line.
    rows: String,
    square: Square,
    direction: Direction,
    /// What the whole play scored.
    pub score: i32,
}

impl WordBookEntry {
    pub fn word_on_board(&self) -> Option<(Word, Board)> {
        let board = cgp::read_rows(self.tiles, &self.rows).ok()?;
        Some((board.word_at(self.square, self.direction), board))
    }
}

/// The name of a word in a word book. It sorts by the word.
pub fn entry_name(word: &str, set: TileSet) -> String {
    format!("{word} {}", set.key())
}

/// The achievements that the latest event has earned. `finalised` is the turn whose play it made
/// final. Only a game that is decided, and was not practice, sets records.
pub(super) fn earned(view: &View, finalised: Option<usize>, is_decided: bool) -> Vec<Achievement> {
    let words = finalised.and_then(|turn| new_words(view, turn));
    let records = records(view).filter(|_| is_decided && !view.rules.is_practice());
    [words, records].into_iter().flatten().flatten().collect()
}

fn new_words(view: &View, turn: usize) -> Option<Vec<Achievement>> {
    let (before, seen) = view.history().nth(turn)?;
    let PublicMove::Played(play) = &seen.public_move else { return None };
    let tiles = before.set();
    let rows = cgp::write_rows(&before.after(play));
    let achievement = |word: Word| {
        let Word { square, direction, .. } = word;
        let entry =
            WordBookEntry { tiles, rows: rows.clone(), square, direction, score: seen.score };
        let name = entry_name(&word.letters(), tiles);
        Achievement::new(seen.seat, WORD_BOOK, name, 0, entry)
    };
    Some(before.words(play).into_iter().map(achievement).collect())
}

fn records(view: &View) -> Option<Vec<Achievement>> {
    let transcript = view.transcript.as_ref()?;
    let mut achievements = Vec::new();
    for (index, player) in view.players.iter().enumerate() {
        let PlayerStats { best_word, bingo_run, .. } =
            PlayerStats::of(transcript, index, |turn| view.phonies.contains(&turn));
        let (word, points) = best_word.map(|(word, points)| (word.letters(), points)).unzip();
        let stats = [
            (BEST_WORD, points.unwrap_or(0), word),
            (HIGHEST_SCORE, player.score, None),
            (BINGO_RUN, bingo_run as i32, None),
        ];
        for (name, worth, word) in stats.into_iter().filter(|&(_, worth, _)| worth > 0) {
            achievements.push(Achievement::new(player.seat, RECORDS, name.into(), worth, word));
        }
    }
    Some(achievements)
}
