//! A finished game at its permanent link. Each game renders its own review.

use actix_web::web::Path;

use crate::app::contests::ContestError;
use crate::app::reviews::Finished;
use crate::table::ContestId;
use crate::web::ui::htmx::fragment;

use crate::games::with_kind;
use crate::web::games::ReviewPages;
use crate::web::http::{Fields, Flash, Reply, RequestContext, WebError};
use crate::web::ui::{paths, review};

pub async fn show(request: RequestContext, key: Path<String>, query: Fields) -> Reply {
    let key = key.parse().map_err(|_| WebError::NoSuchGame)?;
    let kind = request.app().reviews.finished_kind(key).await?.unwrap_or_default();
    let review = async {
        with_kind!(&kind, G => {
            answer(&request, review::load::<G>(&request, key).await?, &query).await
        })
        .unwrap_or(Err(WebError::NoSuchGame))
    };
    match review.await {
        // The link may have been shared before its game became a challenge.
        Err(WebError::Contest(ContestError::NotPlayedYet(ContestId::Challenge(challenge)))) => {
            Ok(request.redirect_with(paths::CHALLENGE.of(challenge), Flash::PlayFirst))
        }
        reply => reply,
    }
}

async fn answer<G: ReviewPages>(
    request: &RequestContext,
    game: Finished<G>,
    query: &Fields,
) -> Reply {
    let Some(seat) = query.parsed::<u8>("headline").and_then(|number| number.try_into().ok())
    else {
        return G::review(request, game, query).await;
    };
    let sentence = G::headline(request.jobs().with_long_wait(), &request.page, &game, seat).await?;
    Ok(fragment(review::headline(
        sentence,
        G::result_to_share(
            &request.page,
            &game.view,
            seat,
            game.key,
            game.round.filter(|_| game.players().count() == 1),
        ),
    )))
}
