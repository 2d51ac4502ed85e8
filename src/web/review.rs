//! Finished games by their lasting links. Each game draws its own review.

use actix_web::web::Path;

use super::error::{Reply, WebError};
use super::fields::Fields;
use super::games::{GameUi, with_game};
use super::visit::Visit;
use crate::games::Game;
use crate::ids::GameKey;
use crate::table::Finished;

pub fn path(key: GameKey) -> String {
    format!("/r/{key}")
}

/// The finished game of kind `G` that `key` names.
pub async fn load<G: Game>(visit: &Visit, key: &str) -> Result<Finished<G>, WebError> {
    let key = key.parse().map_err(|_| WebError::NoSuchGame)?;
    visit.site.store.read(move |db| Finished::load(db, key)).await?.ok_or(WebError::NoSuchGame)
}

pub async fn show(visit: Visit, key: Path<String>, query: Fields) -> Reply {
    let parsed = key.parse().map_err(|_| WebError::NoSuchGame)?;
    let kind = visit.site.store.read(move |db| db.finished_kind(parsed)).await?.unwrap_or_default();
    with_game!(&kind, G => G::review(&visit, load::<G>(&visit, &key).await?, &query).await)
        .unwrap_or(Err(WebError::NoSuchGame))
}
