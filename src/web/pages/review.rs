//! A finished game by its lasting link. Each game draws its own review.

use actix_web::web::Path;

use crate::app::tables::Finished;
use crate::web::ui::htmx::fragment;

use crate::games::with_game;
use crate::web::games::GamePages;
use crate::web::http::{Fields, Reply, Visit, WebError};
use crate::web::ui::review;

pub async fn show(visit: Visit, key: Path<String>, query: Fields) -> Reply {
    let key = key.parse().map_err(|_| WebError::NoSuchGame)?;
    let kind = visit.records().finished_kind(key).await?.unwrap_or_default();
    with_game!(&kind, G => answer(&visit, review::load::<G>(&visit, key).await?, &query).await)
        .unwrap_or(Err(WebError::NoSuchGame))
}

async fn answer<G: GamePages>(visit: &Visit, game: Finished<G>, query: &Fields) -> Reply {
    let Some(seat) = query.parsed::<u8>("headline").and_then(|number| number.try_into().ok())
    else {
        return G::review(visit, game, query).await;
    };
    let sentence = G::headline(visit.analyst(), &visit.reader, &game, seat).await?;
    Ok(fragment(review::headline(
        sentence,
        G::result_to_share(&visit.reader, &game.view, seat, game.key, game.round),
    )))
}
