//! The lobby: its page, its seeks, and the players who are blocked from it.

mod blocks;
mod form;
mod page;
mod poll;
mod presets;
mod seeks;

use actix_web::middleware::from_fn;
use actix_web::web::{ServiceConfig, get, post};

pub use seeks::{challenges, link, own_seeks};

use crate::app::lobby::LobbyError;
use crate::base::handle::Handle;

use crate::app::players::PlayerRef;
use crate::web::http::{Fields, RequestContext, WebError, polling};
use crate::web::table;
use crate::web::ui::lobby::OpponentRef;
use crate::web::ui::paths;

pub fn routes(routes: &mut ServiceConfig) {
    routes
        .route(paths::LOBBY.pattern, get().to(page::show))
        .route(paths::LOBBY_POLL.pattern, get().to(poll::page).wrap(from_fn(polling::shed_headers)))
        .route(paths::SEEKS.pattern, get().to(form::show))
        .route(paths::SEEKS.pattern, post().to(form::post))
        .route(paths::ACCEPT_SEEK.pattern, get().to(page::redirect_to_lobby))
        .route(paths::ACCEPT_SEEK.pattern, post().to(page::accept))
        .route(paths::WITHDRAW_SEEK.pattern, post().to(page::withdraw))
        .route(paths::BLOCKS.pattern, get().to(blocks::show))
        .route(paths::BLOCKS.pattern, post().to(blocks::add))
        .route(paths::UNBLOCK.pattern, post().to(blocks::lift));
}

/// The opponent that a form names, if it names one.
async fn opponent_in(
    request: &RequestContext,
    fields: &Fields,
) -> Result<Option<PlayerRef>, WebError> {
    let found = match OpponentRef::FIELDS.map(|field| fields.filled(field)) {
        [Some(typed), ..] => match Handle::new(typed) {
            Ok(handle) => request.app().players.find_by_handle(handle).await?,
            Err(_) => None,
        },
        [_, Some(code), _] => table::opponent_at(request, code).await?,
        [.., Some(id)] => match id.parse() {
            Ok(id) => request.app().groups.fellow_member(id, request.player_id()).await?,
            Err(_) => None,
        },
        [None, None, None] => return Ok(None),
    };
    Ok(Some(found.ok_or(LobbyError::NoSuchPlayer)?))
}
