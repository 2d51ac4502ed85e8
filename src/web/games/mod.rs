//! Each game's own pages, and what the shared pages need from a game.

mod codebreaker;
pub mod contests;
mod drills;
mod hex;
pub mod puzzles;
mod words;

use actix_web::web::ServiceConfig;
use maud::Markup;

use crate::app::reviews::Finished;

use crate::games::Game;
use crate::games::codebreaker::Codebreaker;
use crate::games::puzzle::Difficulty;
use crate::web::http::{Fields, Href, PageContext, Reply, RequestContext, WebError};
use crate::web::table::TableUi;
use puzzles::AnswerForm;

/// The game of a `/daily` or an `/events` that names none, whatever order the site offers its games
/// in.
pub const DEFAULT_CONTEST_GAME: &str = Codebreaker::KIND;

/// One puzzle on a page of its own, with what came of the answer that was sent, if any was.
pub struct Exercise {
    /// The board and its form. After an answer it also says why that was right or wrong.
    pub body: Markup,
    /// Whether the answer was right, once one has been read.
    pub is_right: Option<bool>,
    /// Whether the answer that was sent could not be read as a move.
    pub is_refused: bool,
}

pub struct DrillPage {
    /// The position in its canonical spelling.
    pub position: String,
    /// What the reader is to find.
    pub task: String,
    pub exercise: Exercise,
}

/// One step of a game's course.
pub struct Lesson {
    /// Its name in its address, and in the list of those that a player has done.
    pub slug: &'static str,
    pub title: String,
    /// The sentence or two above its board.
    pub text: String,
}

/// One of a game's pages for study, as "Learn" lists it.
pub struct Tool {
    pub href: Href,
    /// A character that stands for it.
    pub sign: &'static str,
    pub title: String,
    pub hint: String,
}

/// What there is to show of a finished game, or of a finished set of puzzles.
pub trait ReviewPages: TableUi {
    /// The page at `/r/KEY`.
    async fn review(request: &RequestContext, game: Finished<Self>, query: &Fields) -> Reply;

    /// The game's own part of a line in a player's download.
    fn export(game: &Finished<Self>) -> serde_json::Value;
}

/// A game's other pages away from its table.
pub trait GamePages: ReviewPages {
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

    /// The task of the drill at a position, and a label that tells it from others. It is `None` if
    /// there is no such drill.
    fn drill_task(ctx: &PageContext, position: &str) -> Option<(String, String)>;

    /// The page of the drill at a position.
    async fn drill(
        request: &RequestContext,
        position: &str,
        form: &AnswerForm<'_>,
    ) -> Result<DrillPage, WebError>;

    /// The position of a new drill, for someone who has none of their own due.
    async fn new_drill(
        request: &RequestContext,
        difficulty: Difficulty,
    ) -> Result<String, WebError>;

    /// The game's course, in order.
    fn lessons(ctx: &PageContext) -> Vec<Lesson>;

    /// The board of the lesson with this `slug`.
    async fn lesson(
        request: &RequestContext,
        slug: &str,
        form: &AnswerForm<'_>,
    ) -> Result<Exercise, WebError>;

    fn routes(_routes: &mut ServiceConfig) {}
}
