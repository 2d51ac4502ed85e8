//! What all reviews share.

use maud::{Markup, html};

use super::paths;
use crate::app::tables::Finished;
use crate::base::ids::GameKey;
use crate::games::Game;
use crate::web::http::{Visit, WebError};
use crate::wording::t;

/// A link back to the game's table, for one of its players, while it still shows that game.
pub async fn back_to_table(visit: &Visit, key: GameKey) -> Result<Markup, WebError> {
    let (reader, code) = (&visit.reader, visit.records().table_showing(visit.visitor, key).await?);
    Ok(
        html! { @if let Some(code) = code { a.back href=(reader.url(paths::TABLE.of(code))) { (t!(reader, "back-to-table")) } } },
    )
}

/// The finished game of kind `G` that `key` names.
pub async fn load<G: Game>(visit: &Visit, key: GameKey) -> Result<Finished<G>, WebError> {
    visit.records().finished(key).await?.ok_or(WebError::NoSuchGame)
}
