//! Each game's own pages, and the lists of the games that have contests.

mod codebreaker;
pub mod contests;
mod hex;
mod words;

use actix_web::web::ServiceConfig;
use maud::Markup;

use crate::app::reviews::Finished;

use crate::games::Game;
use crate::games::codebreaker::Codebreaker;
use crate::web::http::{Fields, Href, PageContext, Reply, RequestContext, WebError};
use crate::web::table::TableUi;

/// The game of `/daily` and `/events`, whatever order the site offers its games in. Those
/// addresses have no field that names another.
pub const DEFAULT_CONTEST_GAME: &str = Codebreaker::KIND;

/// Like `with_game!`, among the games that have a `daily`, a `challenge` or an `event`. It gives
/// `None` for a game that has no such contest.
macro_rules! with_contest_game {
    (daily, $($rest:tt)*) => {
        with_contest_game!([codebreaker::Codebreaker], $($rest)*)
    };
    (challenge, $($rest:tt)*) => {
        with_contest_game!([codebreaker::Codebreaker], $($rest)*)
    };
    (event, $($rest:tt)*) => {
        with_contest_game!([codebreaker::Codebreaker], $($rest)*)
    };
    ([$($module:ident::$name:ident),+], $kind:expr, $game:ident => $body:expr) => {{
        let kind: &str = $kind;
        $(if kind == <$crate::games::$module::$name as $crate::games::Game>::KIND {
            type $game = $crate::games::$module::$name;
            Some($body)
        } else)+ {
            None
        }
    }};
}
pub(crate) use with_contest_game;

pub struct DrillPage {
    /// The position in its canonical spelling.
    pub position: String,
    /// What the reader is to find.
    pub task: String,
    pub body: Markup,
    /// Whether the answer was right, once one has been read.
    pub is_right: Option<bool>,
    /// Whether the answer that was sent could not be read as a move.
    pub is_refused: bool,
}

/// One of a game's pages for study, as "Learn" lists it.
pub struct Tool {
    pub href: Href,
    /// A character that stands for it.
    pub sign: &'static str,
    pub title: String,
    pub hint: String,
}

/// A game's pages away from its table.
pub trait GamePages: TableUi {
    /// The stylesheets that [`Self::record_section`] needs.
    const RECORD_STYLES: &'static [&'static str] = &[];

    fn tools(ctx: &PageContext) -> Vec<Tool>;

    /// A line under the solo button on how the visitor has done by the rules that it would use.
    async fn solo_record(
        _request: &RequestContext,
        _rules: &Self::Rules,
    ) -> Result<Markup, WebError> {
        Ok(Markup::default())
    }

    /// The game's part of the record page.
    async fn record_section(_request: &RequestContext) -> Result<Markup, WebError> {
        Ok(Markup::default())
    }

    /// The page at `/r/KEY`.
    async fn review(request: &RequestContext, game: Finished<Self>, query: &Fields) -> Reply;

    /// The game's own part of a line in a player's download.
    fn export(game: &Finished<Self>) -> serde_json::Value;

    /// The task of the drill at a position, and a label that tells it from others. It is `None` if
    /// there is no such drill.
    fn drill_task(_ctx: &PageContext, _position: &str) -> Option<(String, String)> {
        None
    }

    /// A random drill's position, for someone who has no drills of their own.
    fn made_up_drill() -> Option<String> {
        None
    }

    /// The page of the drill at a position, with the answer that its form sent, if any.
    async fn drill(
        _request: &RequestContext,
        _position: &str,
        _answer: Option<&Fields>,
    ) -> Result<DrillPage, WebError> {
        Err(WebError::NoSuchPage)
    }

    fn routes(_routes: &mut ServiceConfig) {}
}
