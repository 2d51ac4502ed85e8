//! Each game's own pages.

mod codebreaker;
mod hex;
mod words;

use actix_web::web::ServiceConfig;
use maud::Markup;

use crate::app::tables::Finished;
use crate::games::Seat;
use crate::web::http::{Fields, Reply, Visit, WebError};
use crate::web::table::TableUi;

/// A game's pages away from its table.
pub trait GamePages: TableUi {
    /// What stands under the solo button, given the rules that it would start.
    async fn start_page_section(_visit: &Visit, _rules: &Self::Rules) -> Result<Markup, WebError> {
        Ok(Markup::default())
    }

    /// The game's part of the record page.
    async fn record_section(_visit: &Visit) -> Result<Markup, WebError> {
        Ok(Markup::default())
    }

    /// The page at `/r/KEY`.
    async fn review(visit: &Visit, game: Finished<Self>, query: &Fields) -> Reply;

    /// What the review has to tell `seat` in one sentence, which may be empty, once it is worked out.
    async fn headline(
        visit: &Visit,
        game: &Finished<Self>,
        seat: Seat,
    ) -> Result<Option<String>, WebError>;

    /// The game's own part of a line in a player's download.
    fn export(game: &Finished<Self>) -> serde_json::Value;

    fn routes(_routes: &mut ServiceConfig) {}
}
