//! How a game is named and pictured, wherever it is mentioned.

use maud::Markup;

use crate::games::{Game, Level};
use crate::table::Who;
use crate::web::http::Reader;
use crate::wording::t;

pub trait GameFace: Game {
    /// The game's own stylesheet, in `assets/static`.
    const STYLESHEET: &'static str;

    fn title(reader: &Reader) -> String;

    /// What all its variants are called together.
    fn family(reader: &Reader) -> String {
        Self::title(reader)
    }

    /// The game that is played by `rules`, such as Rex 9×9.
    fn variant(reader: &Reader, rules: &Self::Rules) -> String;

    /// A game's [`Game::scores`] in a few words, the reader's first.
    fn scores_in_words(reader: &Reader, scores: &[i32]) -> String;

    /// One line that says what the game is.
    fn tagline(reader: &Reader) -> String;

    /// A small picture of the game, for decoration.
    fn emblem(reader: &Reader) -> Markup;

    fn how_to_play(reader: &Reader) -> Markup;

    fn robot_name(reader: &Reader, level: Level) -> String;

    /// What `who` is called on a page.
    fn name(reader: &Reader, who: &Who) -> String {
        match who {
            Who::Person { name } => name.to_string(),
            Who::Unnamed => t!(reader, "unnamed-player"),
            Who::Robot { level, twin: 1 } => Self::robot_name(reader, *level),
            Who::Robot { level, twin } => format!("{} ({twin})", Self::robot_name(reader, *level)),
        }
    }
}
